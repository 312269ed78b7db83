//! Writes the linker script that puts the code of a plain run in one place, in the Linux archive.
//!
//! The system maps a program 64 KiB at a time, as it is touched. Left alone, that code lies all
//! over 3 MB, and mapping it takes a fifth of the shortest runs. A stale script costs only time.

use std::collections::HashSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use regex_lite::Regex;

use super::Platform;
use crate::bench::RACES;
use crate::workspace::{self, Programs};

/// How much of a mangled name is kept. The rest mostly names types, and changes more often.
const NAME_LENGTH: usize = 140;

/// What a run under Valgrind does not show: the calls through a table, the search for the vDSO's
/// functions, and waiting for a lock.
const UNTRACED: [&str; 5] = [
    "*(.iplt)",
    "*.a:dl-object.o(.text*)",
    "*.a:dl-setup_hash.o(.text*)",
    "*.a:strcmp-*(.text*)",
    "*.a:lowlevellock.o(.text*)",
];

pub(super) fn script() -> PathBuf {
    workspace::root().join("xtask/src/dist/hot_code.ld")
}

pub(crate) fn run() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let (map, maze) = (scratch.path().join("map"), scratch.path().join("maze.txt"));
    let mut patterns = Vec::from(UNTRACED.map(String::from));
    for (problem, [size, _], shapes) in RACES {
        let programs = build_with_map(problem, &map)?;
        let map = fs::read_to_string(&map)?;
        for shape in shapes {
            programs.generate(problem, shape, size, &maze)?;
            let called = called_functions(programs.path(problem), &maze)?;
            patterns.extend(section_patterns(&map, &called)?);
        }
    }
    let mut seen = HashSet::new();
    patterns.retain(|pattern| seen.insert(pattern.clone()));
    let text = format!(
        "/* Written by `cargo xtask hot-code`. */\n\
         SECTIONS {{ .rodata.libc : {{ *.a:*(.rodata .rodata.cst*) }} }} INSERT BEFORE .rodata;\n\
         SECTIONS {{\n  .text.hot : {{\n    {}\n  }}\n}} INSERT BEFORE .text;\n",
        patterns.join("\n    ")
    );
    Ok(fs::write(script(), text)?)
}

fn build_with_map(problem: &str, map: &Path) -> Result<Programs> {
    let mut cargo = workspace::cargo();
    cargo.env("CARGO_ENCODED_RUSTFLAGS", Platform::Linux.encoded_flags());
    cargo.args(["rustc", "--release", "--target", &Platform::Linux.target()]);
    cargo.args(["--package", problem, "--bin", problem, Programs::AS_JSON, "--", "-Cstrip=none"]);
    Programs::reported_by(cargo.arg(format!("-Clink-arg=-Wl,--no-demangle,-Map={}", map.display())))
}

fn called_functions(program: &Path, maze: &Path) -> Result<HashSet<String>> {
    let profile = maze.with_extension("profile");
    let mut valgrind = Command::new("valgrind");
    valgrind.args(["--quiet", "--tool=callgrind", "--demangle=no", "--compress-strings=no"]);
    valgrind.arg(format!("--callgrind-out-file={}", profile.display()));
    workspace::output(valgrind.arg(program).stdin(File::open(maze)?))?;
    let profile = fs::read_to_string(profile)?;
    // A name may be followed by an apostrophe and a depth of recursion.
    let names = profile.lines().filter_map(|line| line.strip_prefix("fn=")?.split('\'').next());
    Ok(names.map(String::from).collect())
}

/// The sections that hold `called`, less what differs from one build or processor to another.
fn section_patterns(map: &str, called: &HashSet<String>) -> Result<Vec<String>> {
    let input_section = Regex::new(r"(?:\.a\((?<member>.+)\))?:\((?<name>.+)\)$")?;
    let processor = Regex::new(r"-(avx|sse).*")?;
    let incidental = Regex::new(
        r"(?x) Cs[[:alnum:]]{9,11}_ (\d+[a-z_]+$)?  # A crate's hash; last, the crate that made this copy
             | B[[:alnum:]]{0,2}_                   # A back reference
             | s[[:alnum:]]{1,2}_N                  # The number of an `impl`
             | \.\d+$                               # That of a local copy",
    )?;

    // In lld's map, a line for a section is followed by one for each symbol in it.
    let (mut section, mut patterns) = (None, Vec::new());
    for word in map.lines().filter_map(|line| line.split_whitespace().last()) {
        if word.ends_with(')') {
            section = Some(word);
        } else if called.contains(word)
            && let Some(found) = section.take().and_then(|it| input_section.captures(it))
        {
            patterns.push(match (found.name("member"), &found["name"]) {
                (Some(member), _) => {
                    format!("*.a:{}(.text*)", processor.replace(member.as_str(), "-*"))
                }
                (None, ".text") => "*crt*.o(.text)".to_owned(),
                (None, name) => {
                    let name = format!("{:.NAME_LENGTH$}*", incidental.replace_all(name, "*"));
                    format!("*({})", name.replace("**", "*"))
                }
            });
        }
    }
    ensure!(!patterns.is_empty(), "the linker's map names no function that was called");
    patterns.sort();
    Ok(patterns)
}
