//! The options that only this program has.
#![cfg(feature = "cli")]

use std::fs;
use std::process::{Command, Stdio};

/// The statement's worked example, which costs 58.
const WORKED: &str = "######\n#M# E#\n######\n";
const SEALED: &str = "#####\n#E%M#\n#####\n";

fn run(files: &[(&str, &[u8])], arguments: &[&str]) -> (i32, String, String) {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in
        [("worked", WORKED.as_bytes()), ("sealed", SEALED.as_bytes())].iter().chain(files)
    {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    let mut program = Command::new(env!("CARGO_BIN_EXE_mouse-dynamite"));
    let output =
        program.args(arguments).current_dir(&folder).stdin(Stdio::null()).output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    (output.status.code().unwrap(), stdout, stderr)
}

#[test]
fn the_limit_itself_is_too_much() {
    assert_eq!(run(&[], &["worked", "--limit", "59"]).1, "true\n");
    assert_eq!(run(&[], &["worked", "--limit", "58"]).1, "false\n");
    let (status, _, stderr) = run(&[], &["replay", "worked", "*LlLL+RRR", "--limit", "58"]);
    assert!(status == 1 && stderr.contains("sets off the alarm"));
}

#[test]
fn json_gives_the_bounds_and_the_plan() {
    let expected = [
        r#"{"file":"worked","answer":"true","cost":58,"lower_bound":58,"optimal":true,"plan":"*LlLL+RRR"}"#,
        r#"{"file":"sealed","answer":"false","cost":null,"lower_bound":null,"optimal":true,"plan":null}"#,
    ];
    let (status, stdout, _) = run(&[], &["--json", "--optimal", "worked", "sealed"]);
    assert_eq!((status, stdout.lines().collect()), (0, expected.to_vec()));
}

#[test]
fn a_rules_file_may_come_from_powershell_and_yields_to_the_flag() {
    let text = "\u{feff}limit = 10\r\n[costs]\r\nblast = 1\r\n";
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let with_rules = |rest: &[&str]| {
        run(&[("r.toml", &bytes)], &[&["worked", "--optimal", "--rules", "r.toml"], rest].concat())
    };
    assert_eq!(with_rules(&[]).1, "true 9\n");
    assert_eq!(with_rules(&["--limit", "9"]).1, "false 9\n");
    assert!(with_rules(&["-o", "r.toml"]).2.contains("also an input"));
}

#[test]
fn out_of_time_is_exit_3_unless_an_input_is_unusable() {
    let hard: &[(&str, &[u8])] =
        &[("hard", include_bytes!("../../../testdata/mouse-dynamite/sample-7.txt"))];
    let (status, stdout, stderr) = run(hard, &["hard", "--optimal", "--time-limit", "0"]);
    assert!(
        status == 3 && stdout.contains("..") && stderr.contains("out of time"),
        "{stdout}{stderr}"
    );
    assert_eq!(run(hard, &["hard", "missing", "--optimal", "--time-limit", "0"]).0, 2);
}

#[test]
fn a_time_limit_is_a_number_of_seconds() {
    for bad in ["--time-limit=-1", "--time-limit=soon", "--time-limit=nan"] {
        assert_eq!(run(&[], &["worked", bad]).0, 2, "{bad}");
    }
    assert_eq!(run(&[], &["worked", "--time-limit=1e300"]).1, "true\n");
}
