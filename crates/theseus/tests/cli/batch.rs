use crate::*;

fn folder() -> Folder {
    Folder::with(&[("a.txt", NEEDS_KEY), ("bad.txt", NO_KEY_AT_ALL), ("c.txt", ON_BORDER)])
}

#[test]
fn answers_come_in_the_order_given() {
    let run = folder().run(&["c.txt", "a.txt"].repeat(50));
    assert_eq!(run.result(), (0, "c.txt: 1\na.txt: No way 6 2\n".repeat(50).as_str()));
}

#[test]
fn a_bad_file_does_not_stop_the_rest() {
    let run = folder().run(&["a.txt", "bad.txt", "c.txt"]);
    assert_eq!(run.result(), (2, "a.txt: No way 6 2\nc.txt: 1\n"));
    assert!(run.stderr.starts_with("error: bad.txt: line 2"));
}

#[test]
fn json_has_a_line_for_each_file() {
    let run = folder().run(&["--json", "bad.txt", "a.txt"]);
    let lines: Vec<&str> = run.stdout.lines().collect();
    assert_eq!((run.status, lines.len()), (2, 2));
    assert!(lines[0].starts_with(r#"{"file":"bad.txt","error":"line 2, column 1: no K"#));
    assert!(lines[1].starts_with(r#"{"file":"a.txt","answer":"No way 6 2","route":"DDRRUU"#));
}

#[test]
fn validate_tells_wrong_from_unusable() {
    assert_eq!(folder().run(&["validate", "a.txt", "c.txt"]).status, 0);
    let run = folder().run(&["validate", "bad.txt", "a.txt"]);
    assert_eq!(run.result(), (1, "bad.txt: not valid\na.txt: valid\n"));
    assert_eq!(folder().run(&["validate", "bad.txt", "missing.txt"]).status, 2);
}

#[cfg(unix)]
#[test]
fn a_file_name_stays_text() {
    let folder = Folder::with(&[("a\n\x1b\".txt", ON_BORDER), ("b.txt", ON_BORDER)]);
    assert_eq!(folder.run(&["a\n\x1b\".txt", "b.txt"]).stdout, "a\\n\\u{1b}\".txt: 1\nb.txt: 1\n");
    assert!(
        folder.run(&["--json", "a\n\x1b\".txt"]).stdout.starts_with(r#"{"file":"a\n\u001b\".txt""#)
    );
}
