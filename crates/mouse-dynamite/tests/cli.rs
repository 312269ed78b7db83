//! The options that only this program has.
#![cfg(feature = "cli")]

use std::fs;

use assert_cmd::assert::Assert;
use assert_cmd::cargo_bin_cmd;
use predicates::str::contains;

/// The statement's worked example, which costs 58.
const WORKED: &str = "######\n#M# E#\n######\n";
const SEALED: &str = "#####\n#E%M#\n#####\n";

fn run(files: &[(&str, &[u8])], arguments: &[&str]) -> Assert {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in
        [("worked", WORKED.as_bytes()), ("sealed", SEALED.as_bytes())].iter().chain(files)
    {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    cargo_bin_cmd!("mouse-dynamite")
        .args(arguments)
        .env("LANGUAGE", "en")
        .current_dir(&folder)
        .assert()
}

#[test]
fn the_limit_itself_is_too_much() {
    run(&[], &["worked", "--limit", "59"]).stdout("true\n");
    run(&[], &["worked", "--limit", "58"]).stdout("false\n");
    run(&[], &["replay", "worked", "*LlLL+RRR", "--limit", "58"])
        .code(1)
        .stderr(contains("sets off the alarm"));
}

#[test]
fn json_gives_the_bounds_and_the_plan() {
    let expected = [
        r#"{"file":"worked","answer":"true","cost":58,"lower_bound":58,"optimal":true,"plan":"*LlLL+RRR"}"#,
        r#"{"file":"sealed","answer":"false","cost":null,"lower_bound":null,"optimal":true,"plan":null}"#,
    ];
    run(&[], &["--json", "--optimal", "worked", "sealed"])
        .success()
        .stdout(expected.join("\n") + "\n");
}

#[test]
fn a_rules_file_may_come_from_powershell_and_yields_to_the_flag() {
    let text = "\u{feff}limit = 10\r\n[costs]\r\nblast = 1\r\n";
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let with_rules = |rest: &[&str]| {
        run(&[("r.toml", &bytes)], &[&["worked", "--optimal", "--rules", "r.toml"], rest].concat())
    };
    with_rules(&[]).stdout("true 9\n");
    with_rules(&["--limit", "9"]).stdout("false 9\n");
    with_rules(&["-o", "r.toml"]).stderr(contains("also an input"));
}

#[test]
fn out_of_time_is_exit_3_unless_an_input_is_unusable() {
    let hard: &[(&str, &[u8])] =
        &[("hard", include_bytes!("../../../testdata/mouse-dynamite/sample-7.txt"))];
    let cut_short = run(hard, &["hard", "--optimal", "--time-limit", "0"]);
    cut_short.code(3).stdout(contains("..")).stderr(contains("out of time"));
    run(hard, &["hard", "missing", "--optimal", "--time-limit", "0"]).code(2);
}

#[test]
fn a_time_limit_is_a_number_of_seconds() {
    for bad in ["--time-limit=-1", "--time-limit=soon", "--time-limit=nan"] {
        run(&[], &["worked", bad]).code(2);
    }
    run(&[], &["worked", "--time-limit=1e300"]).stdout("true\n");
}

#[test]
fn a_faulty_rules_file_is_told_its_cause() {
    for (text, cause) in [
        ("[symbols]\nwall = “#”", "curly quotes"),
        ("[symbols]\nwall = «X»", "curly quotes"),
        ("[symbols]\nwall = \"X”", "curly quotes"),
        ("limit = 1 500", "parted by a space"),
        ("limit = 1\u{a0}500 # more", "parted by a space"),
        ("[costs]\nblast = 1,500", "or a comma"),
        ("u32 = 1", "unknown key `u32`"),
        ("[costs]\nu64 = 1", "unknown key `u64`"),
        ("limit = \"u32\"", "a whole number"),
        ("limit = 99999999999999999999999", "a whole number"),
        ("limit = 1.5", "a whole number"),
        ("[symbols]\nwall = 1", "a character"),
        ("costs = 1", "square brackets"),
        ("limit = 1\nlimit = 2", "given twice"),
        ("limit 5 # “five”", "not valid TOML"),
    ] {
        let run = run(&[("r.toml", text.as_bytes())], &["worked", "--rules", "r.toml"]);
        run.code(2).stderr(contains(cause));
    }
}

#[cfg(unix)]
#[test]
fn one_interrupt_ends_a_batch_that_waits_on_a_pipe() {
    use std::io::{BufRead, BufReader, Read};
    use std::process::{Command, Stdio};

    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("worked"), WORKED).unwrap();
    let mut batch = Command::new(env!("CARGO_BIN_EXE_mouse-dynamite"));
    batch.args(["worked", "-", "worked"]).env("LANGUAGE", "en").env("RAYON_NUM_THREADS", "1");
    batch.current_dir(&folder).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut batch = batch.spawn().unwrap();
    let (_idle, mut text) = (batch.stdin.take(), String::new());
    let mut answers = BufReader::new(batch.stdout.take().unwrap());
    answers.read_line(&mut text).unwrap();
    let interrupt = Command::new("sh").arg("-c").arg(format!("kill -INT {}", batch.id())).status();
    assert!(interrupt.unwrap().success());
    answers.read_to_string(&mut text).unwrap();
    assert_eq!(text, "worked: true\n");
    Assert::new(batch.wait_with_output().unwrap()).code(3).stderr(contains("2 files not solved"));
}

#[test]
fn a_worksheet_has_a_key_that_agrees_with_solve() {
    let desk = tempfile::tempdir().unwrap();
    let run = |words: &[&str]| {
        let mut command = cargo_bin_cmd!("mouse-dynamite");
        let run = command.current_dir(&desk).args(words).assert().success();
        String::from_utf8(run.get_output().stdout.clone()).unwrap()
    };
    run(&["worksheet", "a", "--count", "3", "--seed", "7", "--lang", "ru"]);
    let read = |name| fs::read_to_string(desk.path().join("a").join(name)).unwrap();
    let (sheet, key) = (read("sheet.html"), read("key.html"));
    for number in 1..=3 {
        let answer = run(&["--optimal", &format!("a/0{number}.txt")]);
        let cost = answer.trim().strip_prefix("true ").unwrap();
        assert!(key.contains(&format!("Вариант {number}: {cost}<")));
        assert!(
            sheet.contains(&format!("Вариант {number}<")) && !sheet.contains(&format!(">{cost}<"))
        );
    }
}
