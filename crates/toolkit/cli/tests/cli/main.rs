//! The shared command line, tried on the ford. `cargo test -p grid-cli` builds that as an example.

mod batch;
mod class;
mod export;
mod generate;
mod judge;
mod language;
mod learn;
mod output;
mod protocol;
mod replay;
mod show;
mod usage;

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use assert_cmd::assert::{Assert, OutputAssertExt};
use predicates::prelude::*;
use predicates::str::{contains, starts_with};
use tempfile::TempDir;

const NEXT_DOOR: &str = "1 2\nAB\n";
/// He must wade, and the only shortest route is `DRRRRD`.
const RIVER: &str = "3 5\nA##~#\n..~~.\n..##B\n";
const NO_CAMP: &str = "1 2\nA.\n";

fn example(name: &str) -> PathBuf {
    let test = std::env::current_exe().unwrap();
    let examples = test.parent().unwrap().with_file_name("examples");
    examples.join(name).with_extension(std::env::consts::EXE_EXTENSION)
}

/// Where a line breaks depends on the words before it, and some of those on the machine's speed.
fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

trait Outcome {
    fn fails(self, status: i32, words: &str);
    fn printed(&self) -> String;
}

impl Outcome for Assert {
    #[track_caller]
    fn fails(self, status: i32, words: &str) {
        self.code(status).stdout("").stderr(contains(words));
    }

    fn printed(&self) -> String {
        String::from_utf8(self.get_output().stdout.clone()).unwrap()
    }
}

/// A user's folder.
struct Folder(TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| fs::write(folder.path(name), text).unwrap());
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(example("ford-contest"));
        command.args(arguments).current_dir(&self.0).stdin(Stdio::null()).env("LANGUAGE", "en");
        for setting in ["COLUMNS", "LINES", "NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"] {
            command.env_remove(setting);
        }
        command
    }

    fn run(&self, arguments: &[&str]) -> Assert {
        self.command(arguments).assert()
    }

    fn pipe(&self, arguments: &[&str], input: &str) -> Assert {
        assert_cmd::Command::from_std(self.command(arguments)).write_stdin(input).assert()
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).unwrap();
        let mut names: Vec<_> =
            entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }
}
