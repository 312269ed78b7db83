//! `judge` on a real process, with no compiler but Rust's. Other languages: `cargo xtask judge`.

use std::path::Path;
use std::sync::LazyLock;

use serde_json::{Value, json};

use crate::*;

const SOURCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/unruly.rs");

static UNRULY: LazyLock<PathBuf> = LazyLock::new(|| {
    let name = format!("unruly{}", std::env::consts::EXE_SUFFIX);
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let built = Command::new("rustc").args(["--edition=2021", SOURCE, "-o"]).arg(&program).status();
    assert!(built.unwrap().success());
    program
});

/// A user's folder, with the system's temporary folder inside it.
fn desk() -> Folder {
    let desk = Folder::with(&[]);
    fs::create_dir(desk.path("tmp")).unwrap();
    desk
}

impl Folder {
    fn judge(&self, flags: &str) -> Command {
        let mut command = self.command(&["judge"]);
        command.args(flags.split_whitespace()).env("TMPDIR", self.path("tmp"));
        command
    }

    fn judge_fault(&self, flags: &str, fault: &str) -> Command {
        let mut command = self.judge(flags);
        command.arg("--").arg(&*UNRULY).arg(fault).arg(self.path("orphan"));
        command
    }

    fn report(&self, flags: &str, fault: &str) -> Value {
        let output = self.judge_fault(&format!("--json {flags}"), fault).assert().code(1);
        self.assert_tidy();
        serde_json::from_str(&output.printed()).unwrap()
    }

    fn assert_tidy(&self) {
        assert_eq!(fs::read_dir(self.path("tmp")).unwrap().count(), 0);
        if let Ok(id) = fs::read_to_string(self.path("orphan")) {
            assert!(!Path::new("/proc").join(id.trim()).exists(), "process {id} is left");
        }
    }
}

#[track_caller]
fn assert_says(run: Assert, status: i32, words: &[&str]) {
    words.iter().fold(run.code(status), |run, &word| match status {
        2 => run.stderr(contains(word)),
        _ => run.stdout(contains(word)),
    });
}

#[test]
fn accepts_an_untidy_source_that_uses_files_and_streams() {
    let desk = desk();
    let output = desk.judge("--time-limit 60").arg(SOURCE).assert();
    assert_says(output, 0, &["Accepted (AC)", "up to 50x50", "limits: 60 s,", "Standard error:\n"]);
    desk.assert_tidy();
    assert!(!desk.path("counterexample.txt").exists());
}

#[test]
fn shrinks_names_draws_and_saves_without_overwriting() {
    let desk = desk();
    fs::write(desk.path("counterexample.txt"), "mine").unwrap();
    let output = desk.judge_fault("--time-limit 60 --shrink-time 600", "cut-corners").assert();
    let words =
        ["Wrong answer", "counterexample-2.txt", "The right solution", "Got:", "Diagonal moves"];
    assert_says(output, 1, &words);
    assert_eq!(fs::read_to_string(desk.path("counterexample.txt")).unwrap(), "mine");
    desk.run(&["validate", "counterexample-2.txt"]).success();
    assert!(desk.read("counterexample-2.txt").starts_with("2 2\n"));

    desk.judge_fault("--time-limit 60 --shrink-time 600", "cut-corners").assert().code(1);
    assert_eq!(desk.names(), ["counterexample-2.txt", "counterexample.txt", "tmp"]);
}

#[test]
fn chosen_mazes_are_the_only_tests() {
    let desk = desk();
    fs::write(desk.path("line.txt"), "A..B").unwrap();
    fs::write(desk.path("square.txt"), "2x2\na.\n.b").unwrap();
    let run = |files| {
        desk.judge_fault(&format!("--time-limit 60 --test {files}"), "cut-corners").assert()
    };
    assert_says(run("line.txt"), 0, &["Passed 1 test "]);
    assert_says(run("line.txt square.txt"), 1, &["on test 2, square.txt: expected 2, got 1"]);
    assert_says(run("missing.txt"), 2, &["missing.txt: cannot read it"]);
    assert!(!desk.path("counterexample.txt").exists());
}

#[test]
fn does_not_guess() {
    let report = desk().report("--time-limit 60 --shrink-time 0", "quirk");
    let found = &report["counterexample"];
    assert_eq!([&found["expected"], &found["got"]], ["7", "8"]);
    assert_eq!([&report["verdict"], &report["diagnosis"]], [&json!("WA"), &Value::Null]);
}

#[test]
fn each_misbehaviour_gets_its_verdict() {
    for (fault, seconds, verdict, detail, cause) in [
        ("spin", 0.1, "TLE", "CPU time", json!("never-ends")),
        ("sleep", 0.1, "TLE", "waiting", json!("never-ends")),
        ("flood", 60.0, "WA", "more than 32 MB", json!("extra-output")),
        ("hoard", 60.0, "MLE", "it used", json!("too-much-memory")),
        ("crash", 60.0, "RE", "exit code 3\nlast words", json!("exit-code")),
    ] {
        let report = desk().report(&format!("--time-limit {seconds} --shrink-time 0"), fault);
        assert_eq!([&report["verdict"], &report["mistake"]], [&json!(verdict), &cause]);
        assert!(report["detail"].as_str().unwrap().contains(detail), "{report}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn leftover_children_are_killed() {
    let desk = desk();
    assert_eq!(desk.report("--time-limit 60 --shrink-time 0", "orphan")["verdict"], "WA");
    assert!(desk.path("orphan").exists());
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_c_leaves_nothing_behind() {
    use std::os::unix::process::ExitStatusExt;

    let desk = desk();
    let mut judge = desk.judge_fault("--time-limit 600", "orphan-and-sleep").spawn().unwrap();
    while !fs::read_to_string(desk.path("orphan")).is_ok_and(|id| id.ends_with('\n')) {
        assert_eq!(judge.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    let interrupt = format!("kill -INT {}", judge.id());
    assert!(Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());
    assert_eq!(judge.wait().unwrap().signal(), Some(2));
    desk.assert_tidy();
}

#[test]
fn what_cannot_be_judged_is_explained() {
    let desk = desk();
    fs::write(desk.path("a.rs"), "fn main() { oops }").unwrap();
    fs::write(desk.path("a.bas"), "").unwrap();
    let run = |flags| desk.judge(flags).assert();
    assert_says(run("a.rs"), 1, &["Compile error", "oops"]);
    assert_says(
        run("--json a.rs"),
        1,
        &[r#""verdict":"CE","counterexample":null,"diagnosis":null"#],
    );
    assert_says(run("a.bas"), 2, &["cannot tell the language", ".pas"]);
    assert_says(run("b.rs"), 2, &["cannot read b.rs"]);
    assert_says(run("-- ./no-such-program"), 2, &["cannot start ./no-such-program"]);
    assert_says(run(""), 2, &["SOURCE"]);
    let without_compiler = desk.judge("a.rs").env("PATH", desk.path("tmp")).assert();
    assert_says(without_compiler, 2, &["needs rustc, which was not found"]);
    desk.assert_tidy();
}
