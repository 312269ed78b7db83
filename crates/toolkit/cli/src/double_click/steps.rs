//! The commands that a double-click, or dropping files, stands for.

use std::ffi::{OsStr, OsString};
use std::path::Path;

/// The arguments of one run of the program.
type Step = Vec<OsString>;

fn step(words: &[&dyn AsRef<OsStr>]) -> Step {
    words.iter().map(OsString::from).collect()
}

/// Draws the statement's input, and writes its output.
pub(super) fn for_input(input: &Path, has: impl Fn(&str) -> bool) -> Vec<Step> {
    vec![opening(input, &has), step(&[&"--files"])]
}

/// Dropped files come as full paths. Any other arguments are a shortcut's, and mean what they say.
pub(super) fn for_arguments(arguments: &[OsString], has: impl Fn(&str) -> bool) -> Vec<Step> {
    let paths: Vec<&Path> = arguments.iter().map(Path::new).collect();
    if !paths.iter().all(|path| path.is_absolute() && path.exists()) {
        return vec![arguments.to_vec()];
    }
    let is_judged = |path: &&Path| has("judge") && (path.is_dir() || grid_judge::is_source(path));
    let (sources, others): (Vec<&Path>, Vec<&Path>) = paths.into_iter().partition(is_judged);
    let grading = sources.first().map(|first| {
        judging(first).into_iter().chain(sources.iter().map(OsString::from)).collect()
    });
    others.into_iter().map(|file| opening(file, &has)).chain(grading).collect()
}

fn opening(file: &Path, has: &impl Fn(&str) -> bool) -> Step {
    if has("judge") && file.extension().is_some_and(|it| it.eq_ignore_ascii_case("exe")) {
        return [judging(file), step(&[&"--", &file])].concat();
    }
    step(&[if has("show") { &"show" } else { &"solve" }, &file])
}

/// What it saves goes beside what was dropped, since the current folder may be any.
fn judging(dropped: &Path) -> Step {
    step(&[&"judge", &"--save-in", &dropped.parent().unwrap_or(dropped)])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_double_click_draws_and_then_writes_the_answer() {
        let input = Path::new("input.txt");
        assert_eq!(for_input(input, |_| true), [vec!["show", "input.txt"], vec!["--files"]]);
        assert_eq!(for_input(input, |_| false), [vec!["solve", "input.txt"], vec!["--files"]]);
    }

    #[test]
    fn what_is_dropped_chooses_the_command() {
        let folder = tempfile::tempdir().unwrap();
        let here = folder.path();
        let [maze, pascal, built, class] =
            ["Лабиринт 1.txt", "a.PAS", "a.EXE", "9Б"].map(|name| here.join(name));
        [&maze, &pascal, &built].iter().for_each(|file| std::fs::write(file, "").unwrap());
        std::fs::create_dir(&class).unwrap();

        let dropped = step(&[&pascal, &maze, &class, &built]);
        let expected = [
            step(&[&"show", &maze]),
            step(&[&"judge", &"--save-in", &here, &"--", &built]),
            step(&[&"judge", &"--save-in", &here, &pascal, &class]),
        ];
        assert_eq!(for_arguments(&dropped, |_| true), expected);

        let shortcut = step(&[&"validate", &maze]);
        assert_eq!(for_arguments(&shortcut, |_| true), [shortcut]);
    }
}
