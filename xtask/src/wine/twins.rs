//! The Windows programs answer as the testdata says, and do all else as the Linux ones do.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use rayon::prelude::*;

use super::Prefix;
use crate::dist::{self, Platform};
use crate::problems::Problem;
use crate::workspace;

pub(super) fn cases(prefix: &Prefix) -> Result<()> {
    for Problem { name, folder, solve, cases, .. } in workspace::problems()? {
        cases.par_iter().try_for_each(|case| {
            let mut program = prefix.wine(prefix.program(&name));
            program.current_dir(&folder).args(&solve).args(&case.rules);
            let output = program.stdin(File::open(folder.join(&case.file))?).output()?;
            let is_right = match &case.answer {
                Some(answer) => String::from_utf8_lossy(&output.stdout).trim_end() == answer,
                None => output.status.code() == Some(2),
            };
            ensure!(is_right, "{name} on {}: {output:?}", case.file);
            Ok(())
        })?;
    }
    Ok(())
}

const MAZE: &str = "Лабиринт №1.txt";

/// Run in order in one folder, with a maze on standard input.
const COMMANDS: [&[&str]; 13] = [
    &[],
    &["--files"],
    &[MAZE, "-o", "Ответ ученика.txt"],
    &["--lang", "ru", "нет такого.txt"],
    &["--lang", "ru", "show", MAZE],
    &["show", MAZE, "-o", "Страница.html"],
    &["validate", MAZE],
    &["--lang", "ru", "learn", "statement"],
    &["learn", "starter", "pascal", "-o", "Заготовка.pas"],
    &["gen", "--seed", "7"],
    &["gen", "--seed", "18446744073709551615"],
    &["--lang", "ru", "worksheet", "Листы", "--count", "3"],
    &["export", "Задачи/maze", "--seed", "48151623"],
];

pub(super) fn commands(prefix: &Prefix) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let linux = dist::unpack(Platform::Linux, scratch.path())?;
    for problem in workspace::problems()? {
        let name = &problem.name;
        let maze = problem.folder.join(&problem.first_answered()?.0.file);
        let native = || {
            let mut program = Command::new(linux.join(name));
            program.env("LANGUAGE", "en");
            program
        };
        let windows = || prefix.wine(prefix.program(name));
        let mut commands: Vec<Vec<String>> =
            COMMANDS.iter().map(|words| words.iter().map(|&word| word.into()).collect()).collect();
        let shapes = workspace::output(native().args(["gen", "--list"]))?;
        let shapes = shapes.lines().filter_map(|line| line.split_whitespace().next());
        commands.extend(shapes.map(|shape| ["gen", "--shape", shape].map(String::from).into()));

        let (due, given) = rayon::join(
            || traces(&commands, &maze, &scratch.path().join(name), native),
            || traces(&commands, &maze, &prefix.path(&format!("Класс 9Б/{name}")), windows),
        );
        let (due, given) = (due?, given?);
        for what in due.keys().chain(given.keys()) {
            let text = |traces: &Traces| {
                traces.get(what).map(|it| String::from_utf8_lossy(it).into_owned())
            };
            ensure!(
                due.get(what) == given.get(what),
                "{name}, {what}:\n{:.600}\nOn Linux:\n{:.600}",
                text(&given).unwrap_or_default(),
                text(&due).unwrap_or_default(),
            );
        }
    }
    Ok(())
}

/// What each command printed and how it ended, and each file that is left.
type Traces = BTreeMap<String, Vec<u8>>;

fn traces(
    commands: &[Vec<String>],
    maze: &Path,
    folder: &Path,
    program: impl Fn() -> Command,
) -> Result<Traces> {
    fs::create_dir_all(folder.join("Задачи"))?;
    [MAZE, "INPUT.TXT"].iter().try_for_each(|name| fs::copy(maze, folder.join(name)).map(drop))?;
    let mut traces = Traces::new();
    for words in commands {
        let output = program().current_dir(folder).args(words).stdin(File::open(maze)?).output()?;
        let is_refused = output.status.code() == Some(2);
        ensure!(is_refused == words.contains(&"нет такого.txt".into()), "{words:?}: {output:?}");
        traces.insert(format!("the status of {words:?}"), output.status.to_string().into());
        let printed = String::from_utf8([output.stdout, output.stderr].concat())?;
        traces.insert(format!("the output of {words:?}"), printed.replace('\\', "/").into());
    }
    let mut waiting: Vec<PathBuf> = vec![folder.into()];
    while let Some(path) = waiting.pop() {
        if path.is_dir() {
            waiting.extend(fs::read_dir(path)?.flatten().map(|entry| entry.path()));
        } else {
            traces.insert(path.strip_prefix(folder)?.display().to_string(), fs::read(&path)?);
        }
    }
    Ok(traces)
}
