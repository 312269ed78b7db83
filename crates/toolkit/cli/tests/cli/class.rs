//! `judge` on a folder of Rust sources. `cargo xtask class` grades other languages.

use serde_json::{Value, json};

use crate::*;

/// A source that misbehaves as `unruly.rs` does with this argument.
fn source(fault: &str) -> String {
    let unruly = include_str!("../fixtures/unruly.rs");
    unruly.replace(r#"map_or("", String::as_str)"#, &format!("map_or({fault:?}, String::as_str)"))
}

fn class() -> Folder {
    let desk =
        Folder::with(&[("line.txt", "A..B"), ("long.txt", &format!("A{}B", ".".repeat(99)))]);
    fs::create_dir_all(desk.path("class/Пётр")).unwrap();
    for (name, text) in [
        ("=1+1.rs", "fn main() { oops }".to_owned()),
        ("notes.docx", String::new()),
        ("right.rs", source("")),
        ("Пётр/main.rs", source("cut-corners")),
    ] {
        fs::write(desk.path("class").join(name), text).unwrap();
    }
    desk
}

#[test]
fn a_folder_is_graded_tabled_and_handed_back() {
    let desk = class();
    fs::create_dir(desk.path("reports")).unwrap();
    let flags = ["judge", "class", "--time-limit", "60", "--csv", "marks.csv"];
    let run = desk.run(&flags).code(1).stderr(contains("notes.docx").and(contains("reports-2")));
    let table = unwrapped(&run.printed().replace('\\', "/"));
    for words in [
        "=1+1.rs CE 0 Line 1:",
        "right.rs AC 100 Пётр/main.rs WA 0 Diagonal moves are allowed.",
        "Accepted: 1 of 3. Mean score: 33.",
        "mistakes: 1 Diagonal moves are allowed. (Hint 1)",
    ] {
        assert!(table.contains(words), "{table}");
    }

    let sheet = desk.read("marks.csv");
    let lines: Vec<_> = sheet.split("\r\n").collect();
    assert!(lines[0].starts_with("\u{feff}\"Source\";\"Verdict\";\"Score\";\"Small\";\"Large\";"));
    assert!(lines[1].starts_with(r#""'=1+1.rs";"CE";0;0;0;"#), "{sheet}");
    assert!(lines[2].starts_with(r#""right.rs";"AC";100;40;60;"#), "{sheet}");

    let report = desk.read("reports-2/Пётр_main.rs/report.txt");
    assert!(report.contains("0/40  WA   Small") && !report.contains('\x1b'), "{report}");
    for words in [": 0 of 100", "saved as counterexample.txt", "Diagonal moves"] {
        assert!(unwrapped(&report).contains(words), "{report}");
    }
    desk.run(&["validate", "reports-2/Пётр_main.rs/counterexample.txt"]).success();
}

#[test]
fn a_source_that_cannot_be_judged_stops_nothing_and_has_no_score() {
    let desk = class();
    fs::write(desk.path("wide.txt"), format!("A{0}\n{0}B", ".".repeat(60))).unwrap();
    let sources = ["class/notes.docx", "gone.rs", "class/Пётр/main.rs"];
    let flags = ["--json", "--time-limit", "60", "--test", "line.txt", "wide.txt"];
    let run = desk.run(&[&["judge"][..], &sources, &flags].concat()).code(2);
    let lines: Vec<Value> = run.printed().lines().map(|it| it.parse().unwrap()).collect();
    let field = |name| Value::from_iter(lines.iter().map(|line| line[name].clone()));
    assert_eq!(field("source"), json!(sources));
    assert_eq!(field("verdict"), json!([null, null, "WA"]));
    // It cannot cut a corner in one row, and so passes the small group.
    assert_eq!(field("score"), json!([null, null, 40]));
    assert!(lines[1]["error"].as_str().unwrap().contains("cannot read gone.rs"));
}

#[test]
fn added_mazes_count_in_their_group() {
    let desk = class();
    let fussy = source("").replace("match fault {", "assert!(answer != 100); match fault {");
    fs::write(desk.path("fussy.rs"), fussy).unwrap();
    let flags = ["judge", "fussy.rs", "--time-limit", "60", "--json", "--csv", "marks.csv"];
    let run = desk.run(&[&flags[..], &["--add", "line.txt", "long.txt"]].concat()).code(1);
    let line: Value = run.printed().parse().unwrap();
    assert_eq!([&line["verdict"], &line["score"]], [&json!("RE"), &json!(40)]);
    assert_eq!(line["counterexample"]["expected"], "100");
}

#[test]
fn the_table_never_replaces_somebodys_work() {
    let desk = class();
    fs::create_dir(desk.path("empty")).unwrap();
    desk.run(&["judge", "--csv", "class/right.rs", "class/=1+1.rs"])
        .fails(2, "named like a source");
    desk.run(&["judge", "class", "--csv", "line.txt", "--add", "line.txt"])
        .fails(2, "also an input");
    desk.run(&["judge", "empty"]).fails(2, "no source in empty");
    assert_eq!(desk.names(), ["class", "empty", "line.txt", "long.txt"]);
}
