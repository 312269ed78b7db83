//! A window that a file manager opens stays open, and no other run waits.

use std::fs;
use std::io::{Read, Write};
use std::process::Stdio;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::Prefix;
use crate::workspace;

/// The end of the line that asks for Enter, in each language.
const PROMPTS: [&str; 2] = ["window.", "окно."];

pub(super) fn check(prefix: &Prefix) -> Result<()> {
    let explorer = prefix.build("xtask/wine/launcher.c", "shell/explorer.exe", &["-lshlwapi"])?;
    let script = prefix.build("xtask/wine/launcher.c", "shell/script.exe", &["-lshlwapi"])?;
    let (theseus, maze) =
        (prefix.name(&prefix.program("theseus")), prefix.path("Мой лабиринт.txt"));
    fs::copy(workspace::root().join("testdata/theseus/sample-2.txt"), &maze)?;
    let answer = workspace::output(prefix.wine(&theseus).arg(prefix.name(&maze)))?;
    let expect = |words: &[&str], shown: &str, should_wait: bool| -> Result<()> {
        let (screen, has_waited) = in_console(prefix, words)?;
        let is_due = screen.contains(shown) && has_waited == should_wait;
        ensure!(is_due, "{words:?} should show {shown:?}; it waited: {has_waited}\n{screen}");
        Ok(())
    };

    expect(&[&explorer, &theseus], "INPUT.TXT", true)?;
    expect(&[&explorer, &theseus, &prefix.name(&maze)], "Theseus", true)?;
    expect(&[&script, &theseus, "--lang", "ru", "show", &prefix.name(&maze)], "Тесей", false)?;
    fs::copy(&maze, prefix.programs.join("INPUT.TXT"))?;
    expect(&[&explorer, &theseus, "--lang", "ru"], "Тесей", true)?;
    let written = fs::read_to_string(prefix.programs.join("OUTPUT.TXT"))?;
    ensure!(written == answer, "OUTPUT.TXT holds {written:?}");
    Ok(())
}

/// What a command shows on a terminal, and whether it stays until Enter is pressed.
fn in_console(prefix: &Prefix, words: &[&str]) -> Result<(String, bool)> {
    // The words reach the shell as variables, and so need no quoting.
    let names: Vec<String> = (0..words.len()).map(|at| format!("WORD{at}")).collect();
    let line: String = names.iter().map(|name| format!(" \"${name}\"")).collect();
    let mut script = prefix.command("timeout");
    script.args(["60", "script", "--quiet", "/dev/null", "--command"]);
    script.arg(format!("stty rows 50 cols 120; wine{line}")).envs(names.iter().zip(words));
    let mut child = script.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let mut terminal = child.stdout.take().context("it was piped")?;

    let (mut bytes, mut block, mut has_waited) = (Vec::new(), [0; 4096], false);
    while let length @ 1.. = terminal.read(&mut block)? {
        bytes.extend(&block[..length]);
        let screen = String::from_utf8_lossy(&bytes);
        if !has_waited && PROMPTS.iter().any(|prompt| screen.contains(prompt)) {
            thread::sleep(Duration::from_millis(500));
            has_waited = child.try_wait()?.is_none();
            child.stdin.as_ref().context("it was piped")?.write_all(b"\r")?;
        }
    }
    let screen = String::from_utf8_lossy(&bytes).into_owned();
    ensure!(child.wait()?.success(), "{words:?} never ended:\n{screen}");
    Ok((screen, has_waited))
}
