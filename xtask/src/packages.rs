//! Checks the exported packages with problemtools, and their validators against `validate`.

use std::fs;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};

use crate::problems::Problem;
use crate::workspace::{self, Programs};

const PROBLEMTOOLS: &str = "problemtools==1.20260907";
/// The exit statuses of an input validator.
const VALID: i32 = 42;
const INVALID: i32 = 43;

pub(crate) fn run() -> Result<()> {
    let verifyproblem = install_problemtools()?;
    let programs = Programs::dev()?;
    let scratch = tempfile::tempdir()?;
    for Problem { name: problem, out_of_bounds, .. } in &workspace::problems()? {
        let Some(out_of_bounds) = out_of_bounds else { continue };
        let package = scratch.path().join(problem.replace('-', ""));
        workspace::run(programs.command(problem).arg("export").arg(&package))?;
        // Left to itself, verifyproblem derives a limit from how fast this machine is.
        let seconds = fs::read_to_string(package.join(".timelimit"))?;
        workspace::run(
            Command::new(&verifyproblem)
                .arg(&package)
                .args(["--fixed_timelim", seconds.trim()])
                .args(["-p", "config", "data", "validators", "submissions", "statement"]),
        )?;
        check_ejudge_folder(&programs, problem, scratch.path())?;
        let validator = Validator::build(&package.join("input_validators/validate.cpp"))?;
        compare_validators(&programs, problem, &package, &validator)?;
        for [shape, size] in out_of_bounds {
            let arguments = ["gen", "--shape", shape, "--size", size];
            let maze = workspace::output(programs.command(problem).args(arguments))?;
            ensure!(
                validator.status(maze.as_bytes())? == INVALID,
                "{problem}: {shape} {size} passes"
            );
        }
    }
    Ok(())
}

/// Returns `verifyproblem`, in a virtual environment of its own.
fn install_problemtools() -> Result<PathBuf> {
    let home = workspace::root().join("target/problemtools");
    let python = home.join("bin/python");
    if !python.exists() {
        workspace::run(Command::new("python3").args(["-m", "venv", "--clear"]).arg(&home))?;
    }
    workspace::run(Command::new(python).args(["-m", "pip", "install", "--quiet", PROBLEMTOOLS]))?;
    Ok(home.join("bin/verifyproblem"))
}

/// A package's input validator, built.
struct Validator(PathBuf);

impl Validator {
    fn build(source: &Path) -> Result<Self> {
        build(source).map(Self)
    }

    fn status(&self, input: &[u8]) -> Result<i32> {
        status(&mut Command::new(&self.0), input)
    }
}

fn build(source: &Path) -> Result<PathBuf> {
    let program = source.with_extension("bin");
    workspace::run(Command::new("g++").args(["-O1", "-o"]).arg(&program).arg(source))?;
    Ok(program)
}

/// Under another seed, and with dots for spaces, the folder's own programs agree with its tests.
fn check_ejudge_folder(programs: &Programs, problem: &str, scratch: &Path) -> Result<()> {
    let folder = scratch.join(format!("ejudge-{problem}"));
    let flags = ["--layout", "ejudge", "--floor", "dot", "--seed", "271828"];
    workspace::run(programs.command(problem).arg("export").arg(&folder).args(flags))?;
    let validator = Validator::build(&folder.join("validate.cpp"))?;
    let solution = build(&folder.join("solution.cpp"))?;
    for number in 1..=fs::read_dir(folder.join("tests"))?.count() / 2 {
        let test = folder.join(format!("tests/{number:03}.dat"));
        let input = fs::read_to_string(&test)?;
        let is_normal = |line: &str| line == line.trim() && !line.contains("  ");
        ensure!(input.lines().all(is_normal), "Polygon would change {test:?}");
        ensure!(validator.status(input.as_bytes())? == VALID, "{test:?} is not valid");
        let answer = workspace::output(Command::new(&solution).stdin(fs::File::open(&test)?))?;
        ensure!(answer == fs::read_to_string(test.with_extension("ans"))?, "{test:?}: {answer}");
    }
    Ok(())
}

fn status(command: &mut Command, input: &[u8]) -> Result<i32> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input)?;
    file.rewind()?;
    let status = command.stdin(file).stdout(Stdio::null()).stderr(Stdio::null()).status()?;
    status.code().with_context(|| format!("{command:?} crashed on \"{}\"", input.escape_ascii()))
}

/// On spoilt copies of the first samples, the package's validator agrees with `validate`.
fn compare_validators(
    programs: &Programs,
    problem: &str,
    package: &Path,
    validator: &Validator,
) -> Result<()> {
    let mut counts = [0; 2];
    for sample in ["1.in", "2.in"] {
        for text in spoilt(&fs::read(package.join("data/sample").join(sample))?) {
            let ours = status(programs.command(problem).args(["validate", "-"]), &text)?;
            match (ours, validator.status(&text)?) {
                (0, VALID) => counts[0] += 1,
                (1, INVALID) => counts[1] += 1,
                both => bail!("{problem}: statuses {both:?} on \"{}\"", text.escape_ascii()),
            }
        }
    }
    let [valid, invalid] = counts;
    println!("{problem}: the validators agree on {valid} valid and {invalid} invalid inputs");
    ensure!(valid > 0 && invalid > 0, "the spoilt inputs test only one side");
    Ok(())
}

/// The text with CRLF, cut short, and with each byte dropped, replaced or given a neighbour.
fn spoilt(text: &[u8]) -> Vec<Vec<u8>> {
    let mut symbols = [text, b" \t\r0\0\xD0"].concat();
    symbols.sort_unstable();
    symbols.dedup();
    let mut texts = vec![String::from_utf8_lossy(text).replace('\n', "\r\n").into_bytes()];
    for at in 0..=text.len() {
        let (before, after) = text.split_at(at);
        let rest = after.get(1..).unwrap_or_default();
        texts.extend([before.to_vec(), [before, rest].concat()]);
        for symbol in symbols.chunks(1) {
            texts.extend([[before, symbol, after].concat(), [before, symbol, rest].concat()]);
        }
    }
    texts.sort_unstable();
    texts.dedup();
    texts
}
