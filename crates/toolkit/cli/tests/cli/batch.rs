use crate::*;

fn folder() -> Folder {
    Folder::with(&[("a.txt", RIVER), ("bad.txt", NO_CAMP), ("c.txt", NEXT_DOOR)])
}

#[test]
fn answers_come_in_the_order_given() {
    let run = folder().run(&["c.txt", "a.txt"].repeat(50));
    run.code(0).stdout("c.txt: 1\na.txt: 6\n".repeat(50));
}

#[test]
fn a_bad_file_does_not_stop_the_rest() {
    let run = folder().run(&["a.txt", "bad.txt", "c.txt"]);
    run.code(2).stdout("a.txt: 6\nc.txt: 1\n").stderr(starts_with("error: bad.txt: line 2"));
}

#[test]
fn json_has_a_line_for_each_file() {
    let run = folder().run(&["--json", "bad.txt", "a.txt"]).code(2).printed();
    let lines: Vec<&str> = run.lines().collect();
    assert_eq!(lines.len(), 2);
    assert!(lines[0].starts_with(r#"{"file":"bad.txt","error":"line 2, column 1: no B"#));
    assert_eq!(lines[1], r#"{"file":"a.txt","answer":"6","route":"DRRRRD"}"#);
}

#[test]
fn validate_tells_wrong_from_unusable() {
    folder().run(&["validate", "a.txt", "c.txt"]).code(0);
    let run = folder().run(&["validate", "bad.txt", "a.txt"]);
    run.code(1).stdout("bad.txt: not valid\na.txt: valid\n");
    folder().run(&["validate", "bad.txt", "missing.txt"]).code(2);
}

#[cfg(unix)]
#[test]
fn a_file_name_stays_text() {
    let folder = Folder::with(&[("a\n\x1b\".txt", NEXT_DOOR), ("b.txt", NEXT_DOOR)]);
    assert_eq!(
        folder.run(&["a\n\x1b\".txt", "b.txt"]).printed(),
        "a\\n\\u{1b}\".txt: 1\nb.txt: 1\n"
    );
    assert!(
        folder
            .run(&["--json", "a\n\x1b\".txt"])
            .printed()
            .starts_with(r#"{"file":"a\n\u001b\".txt""#)
    );
}

#[cfg(target_os = "linux")]
#[test]
fn names_in_another_encoding_stay_distinct() {
    use std::os::unix::ffi::OsStrExt;

    let folder = Folder::with(&[]);
    let names = [b"\xeb.txt", b"\xec.txt"].map(|name| std::ffi::OsStr::from_bytes(name));
    names.iter().for_each(|name| fs::write(folder.0.path().join(name), NEXT_DOOR).unwrap());
    folder.command(&[]).args(names).assert().stdout("\\xeb.txt: 1\n\\xec.txt: 1\n");
    folder.command(&["--json"]).args(names).assert().stdout(contains(r#""\\xec.txt""#));
}

#[test]
fn json_lists_the_lines_that_were_skipped() {
    let run = Folder::with(&[]).pipe(&["--json"], "\nTest one\n1 2\nAB\n");
    run.stdout(contains(r#""route":"R","skipped":[{"line":2,"text":"Test one"}]}"#));
}
