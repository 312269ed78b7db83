//! The problems, as `testdata` has them: each is a folder with a `cases.toml`, named after its crate.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

/// Those that the snapshots and the taught programs are checked in.
pub(crate) const LANGUAGES: [&str; 2] = ["en", "ru"];

/// `testdata/README.md` describes the fields.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Problem {
    #[serde(skip)]
    pub(crate) name: String,
    #[serde(skip)]
    pub(crate) folder: PathBuf,
    #[serde(default)]
    pub(crate) solve: Vec<String>,
    #[serde(default)]
    pub(crate) hints: usize,
    #[serde(default)]
    pub(crate) solutions: Vec<String>,
    pub(crate) out_of_bounds: Option<Vec<[String; 2]>>,
    #[serde(rename = "case")]
    pub(crate) cases: Vec<Case>,
}

impl Problem {
    /// Its first case that has an answer under the statement's rules, and that answer.
    pub(crate) fn first_answered(&self) -> Result<(&Case, &str)> {
        let mut plain = self.cases.iter().filter(|case| case.rules.is_empty());
        let first = plain.find_map(|case| Some((case, case.answer.as_deref()?)));
        first.with_context(|| format!("no case of {} has an answer", self.name))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Case {
    pub(crate) file: String,
    name: Option<String>,
    #[serde(default)]
    pub(crate) rules: Vec<String>,
    pub(crate) answer: Option<String>,
    pub(crate) error: Option<Vec<String>>,
    source: String,
    pub(crate) valid: Option<bool>,
    #[serde(default)]
    pub(crate) show: bool,
}

impl Case {
    /// The name of its snapshot.
    pub(crate) fn name(&self) -> String {
        self.name.clone().unwrap_or_else(|| self.file.trim_end_matches(".txt").replace('/', "-"))
    }
}

/// Every problem, by name.
pub(crate) fn all(testdata: PathBuf) -> Result<Vec<Problem>> {
    let mut folders: Vec<PathBuf> = fs::read_dir(testdata)?.flatten().map(|it| it.path()).collect();
    folders.retain(|folder| folder.join("cases.toml").is_file());
    folders.sort();
    let load = |folder: &PathBuf| load(folder.clone()).with_context(|| format!("in {folder:?}"));
    folders.iter().map(load).collect()
}

fn load(folder: PathBuf) -> Result<Problem> {
    let listed: Problem = toml::from_str(&fs::read_to_string(folder.join("cases.toml"))?)?;
    let mut names = BTreeSet::new();
    for case in &listed.cases {
        let name = case.name();
        ensure!(
            case.answer.is_some() != case.error.is_some(),
            "{name} needs an answer or an error"
        );
        ensure!(!case.source.is_empty(), "{name} does not say where its answer comes from");
        ensure!(names.insert(name.clone()), "two cases are named {name}");
    }
    for subfolder in ["", "forms/"] {
        for entry in fs::read_dir(folder.join(subfolder)).into_iter().flatten() {
            let file = format!("{subfolder}{}", entry?.file_name().to_string_lossy());
            let is_listed = listed.cases.iter().any(|case| case.file == file);
            ensure!(is_listed || !file.ends_with(".txt"), "{file} is not in cases.toml");
        }
    }
    let name = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
    Ok(Problem { name, folder, ..listed })
}
