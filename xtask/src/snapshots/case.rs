//! The cases that a problem's `cases.toml` lists.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::workspace;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CasesFile {
    case: Vec<Case>,
}

/// `testdata/README.md` describes the fields.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Case {
    #[serde(skip)]
    pub(super) problem: &'static str,
    pub(super) file: String,
    name: Option<String>,
    #[serde(default)]
    pub(super) rules: Vec<String>,
    pub(super) answer: Option<String>,
    pub(super) error: Option<Vec<String>>,
    source: String,
    pub(super) valid: Option<bool>,
    #[serde(default)]
    pub(super) show: bool,
}

impl Case {
    pub(super) fn folder(&self) -> PathBuf {
        folder(self.problem)
    }

    /// The name of its snapshot.
    pub(super) fn name(&self) -> String {
        self.name.clone().unwrap_or_else(|| self.file.trim_end_matches(".txt").replace('/', "-"))
    }
}

fn folder(problem: &str) -> PathBuf {
    workspace::root().join("testdata").join(problem)
}

pub(super) fn load(problem: &'static str) -> Result<Vec<Case>> {
    let path = folder(problem).join("cases.toml");
    let read = || -> Result<CasesFile> { Ok(toml::from_str(&fs::read_to_string(&path)?)?) };
    let mut cases = read().with_context(|| path.display().to_string())?.case;
    let mut names = BTreeSet::new();
    for case in &mut cases {
        case.problem = problem;
        let name = case.name();
        ensure!(
            case.answer.is_some() != case.error.is_some(),
            "{problem}/{name} needs an answer or an error"
        );
        ensure!(
            !case.source.is_empty(),
            "{problem}/{name} does not say where its answer comes from"
        );
        ensure!(names.insert(name.clone()), "{problem} has two cases named {name}");
    }
    for subfolder in ["", "forms/"] {
        for entry in fs::read_dir(folder(problem).join(subfolder))? {
            let file = format!("{subfolder}{}", entry?.file_name().to_string_lossy());
            let is_listed = cases.iter().any(|case| case.file == file);
            ensure!(is_listed || !file.ends_with(".txt"), "{problem}/{file} is not in cases.toml");
        }
    }
    Ok(cases)
}
