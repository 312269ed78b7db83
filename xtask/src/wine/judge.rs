//! `judge` on Windows programs. Wine misreports time and memory, so those figures are not checked.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::Prefix;
use crate::workspace;

/// Under Wine a program seems to sleep all the while, so a right one needs a long time limit.
const PATIENCE: &str = "20";

fn judge(prefix: &Prefix, problem: &str, seconds: &str) -> Result<Command> {
    let desk = prefix.path("Рабочий стол");
    fs::create_dir_all(&desk)?;
    let mut judge = prefix.wine(prefix.program(problem));
    judge.current_dir(desk).args(["judge", "--json", "--shrink-time", "0.2"]);
    judge.args(["--memory-limit", "1000", "--time-limit", seconds]);
    Ok(judge)
}

/// The report has this verdict, and says these words.
fn expect(judge: &mut Command, verdict: &str, words: &str) -> Result<()> {
    let output = judge.output()?;
    let said = String::from_utf8_lossy(&output.stdout);
    let report: Value = serde_json::from_str(&said).with_context(|| format!("{output:?}"))?;
    let is_due = report["verdict"] == verdict && said.contains(words);
    ensure!(is_due, "{:?} should give {verdict} and {words:?}: {said:.900}", judge.get_args());
    Ok(())
}

pub(super) fn verdicts(prefix: &Prefix) -> Result<()> {
    let program = prefix.build("xtask/wine/habits.cpp", "Решения/моё решение.exe", &[])?;
    let launcher = prefix.build("xtask/wine/launcher.c", "launcher.exe", &["-lshlwapi"])?;
    let maze = workspace::root().join("testdata/jaffar/three-levels.txt");
    fs::copy(maze, prefix.path("maze.txt"))?;
    expect(
        judge(prefix, "jaffar", PATIENCE)?.args(["--test", "C:\\maze.txt", "--", &program]),
        "AC",
        "",
    )?;
    expect(
        judge(prefix, "jaffar", PATIENCE)?.args(["--", &program, "wrong"]),
        "WA",
        "counterexample",
    )?;
    // Wine's list of processes has no Cyrillic.
    fs::copy(prefix.path("Решения/моё решение.exe"), prefix.path("habits.exe"))?;
    let program = "C:\\habits.exe";
    for (habit, verdict, words) in [
        ("crash", "RE", "0xC0000005 (an access violation"),
        ("spin", "TLE", ""),
        ("sleep", "TLE", ""),
        ("lock", "AC", ""),
        ("orphan", "AC", ""),
    ] {
        for command in [&[program, habit][..], &[&launcher, program, habit]] {
            let mut judge =
                judge(prefix, "jaffar", if verdict == "TLE" { "0.3" } else { PATIENCE })?;
            expect(judge.args(["--test", "C:\\maze.txt", "--"]).args(command), verdict, words)?;
        }
    }
    let running = workspace::output(prefix.wine("winedbg").args(["--command", "info proc"]))?;
    ensure!(running.contains("services.exe"), "no processes are listed: {running}");
    ensure!(!running.contains("habits.exe"), "programs were left running: {running}");
    Ok(())
}

pub(super) fn compiler(prefix: &Prefix) -> Result<()> {
    let source = "testdata/programs/theseus/big-locals.cpp";
    let built = prefix.build(source, "big-locals.exe", &[])?;
    fs::copy(workspace::root().join(source), prefix.path("Решения/Иванов.cpp"))?;
    fs::copy(workspace::root().join("docs/maze.txt"), prefix.path("theseus.txt"))?;
    let judge = || -> Result<Command> {
        let mut judge = judge(prefix, "theseus", PATIENCE)?;
        judge.env("BUILT", &built).arg("--test=C:\\theseus.txt");
        Ok(judge)
    };
    expect(judge()?.args(["--", &built]), "RE", "stack overflow")?;
    prefix.build("xtask/wine/compiler.c", "Program Files/CodeBlocks/MinGW/bin/g++.exe", &[])?;
    expect(judge()?.arg("C:\\Решения\\Иванов.cpp"), "AC", "")
}

/// With the Store's stand-in on PATH, and a real Python where python.org's installer puts it.
pub(super) fn python(prefix: &Prefix) -> Result<()> {
    let stand_ins = "Local/Microsoft/WindowsApps";
    for name in ["python", "python3"] {
        prefix.build("xtask/wine/store.c", &format!("{stand_ins}/{name}.exe"), &[])?;
    }
    let python = workspace::root().join("target/windows-python");
    if !python.join("python.exe").exists() {
        let mut micromamba = Command::new("micromamba");
        micromamba.args(["create", "-q", "-y", "--platform=win-64", "-c", "conda-forge"]);
        workspace::run(micromamba.args(["python=3.11", "-p"]).arg(&python))?;
    }
    let home = workspace::output(prefix.wine("cmd").args(["/c", "echo %LOCALAPPDATA%"]))?;
    let home = prefix.path(&home.trim().trim_start_matches("C:\\").replace('\\', "/"));
    fs::create_dir_all(home.join("Programs/Python"))?;
    let mut link = Command::new("ln");
    workspace::run(link.arg("-s").arg(python).arg(home.join("Programs/Python/Python311")))?;

    let source = prefix.path("Решения/Петрова.py");
    fs::copy(workspace::root().join("testdata/programs/jaffar/lists.py"), &source)?;
    let mut judge = judge(prefix, "jaffar", PATIENCE)?;
    judge.env("WINEPATH", prefix.name(&prefix.path(stand_ins)));
    expect(judge.args([&prefix.name(&source), "--test", "C:\\maze.txt"]), "AC", "")
}

/// The compiler's stand-in makes a right program of any C++ source.
pub(super) fn class(prefix: &Prefix) -> Result<()> {
    let class = prefix.path("9Б");
    fs::create_dir_all(&class)?;
    fs::write(class.join("Иванов.cpp"), "int main() {}")?;
    fs::write(class.join("=Сидоров.py"), "print(")?;
    let mut judge = judge(prefix, "jaffar", PATIENCE)?;
    judge.env("BUILT", "C:\\habits.exe");
    let output = judge.args([&prefix.name(&class), "--csv", "C:\\Оценки.csv"]).output()?;
    let grades = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    let scores: Vec<Value> = grades.flatten().map(|grade| grade["score"].clone()).collect();
    let blames_file = String::from_utf8_lossy(&output.stdout).contains(r#"=Сидоров.py\", line 1"#);
    ensure!(scores == [0, 100] && blames_file && prefix.path("Оценки.csv").exists(), "{output:?}");
    Ok(())
}
