//! `show` with this problem's own options. Its pictures are snapshots in `testdata`.
#![cfg(feature = "cli")]

use std::fs;

use assert_cmd::cargo_bin_cmd;

const ONE_BLAST: &str = "######\n#M# E#\n######\n";

/// The exit status, and the words that were printed with single spaces between them.
fn show(maze: &str, options: &[&str]) -> (Option<i32>, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("maze.txt"), maze).unwrap();
    fs::write(folder.path().join("rules.svg"), "limit = 30\n[costs]\nblast = 7\n").unwrap();
    let mut show = cargo_bin_cmd!("mouse-dynamite");
    show.env("LANGUAGE", "en");
    show.args(["show", "maze.txt"]).args(options).current_dir(&folder);
    let output = show.envs([("COLUMNS", "100"), ("NO_COLOR", "1")]).output().unwrap();
    let text = String::from_utf8([output.stderr, output.stdout].concat()).unwrap();
    (output.status.code(), text.split_whitespace().collect::<Vec<_>>().join(" "))
}

#[test]
fn rules_and_limit_reach_the_table() {
    let (_, text) = show(ONE_BLAST, &["--rules", "rules.svg"]);
    assert!(text.contains("(2, 2) 15 15 The") && text.contains("limit of 30"), "{text}");
    let (status, text) = show(ONE_BLAST, &["--limit", "58"]);
    assert!(text.contains("58 58 alarm") && text.ends_with("Answer: false"), "{text}");
    assert_eq!(status, Some(0));
}

#[test]
fn the_rules_file_is_never_overwritten() {
    let (status, text) = show(ONE_BLAST, &["--rules", "rules.svg", "-o", "rules.svg"]);
    assert!(status == Some(2) && text.contains("also an input"), "{text}");
}

#[test]
fn every_maze_of_a_file_is_shown() {
    let (_, text) = show(&format!("{ONE_BLAST}\n#####\n#M%E#\n#####\n"), &[]);
    let (first, second) = text.split_once("maze.txt, maze 2 of 2").unwrap();
    assert!(first.ends_with("cost of 58. Answer: true "), "{first}");
    assert!(second.contains("The mouse at (2, 2) is out of reach"), "{second}");
}

#[test]
fn a_long_table_keeps_its_last_counter_and_its_alarm() {
    let wall = "#".repeat(103);
    let (_, text) = show(&format!("{wall}\n#E{}#\n{wall}\n", "M".repeat(100)), &[]);
    // A mouse d steps away costs 3d - 2.
    let total: u32 = (1..=100).map(|distance| 3 * distance - 2).sum();
    assert!(text.contains(&format!(" {total} All 100 mice")), "{text}");
    assert!(text.contains(" more ") && text.matches(" alarm ").count() == 2, "{text}");
}

#[test]
fn running_out_of_time_is_said_and_exits_with_3() {
    let rock = |row: usize| {
        let cell = |column: usize| match (row * 7 + column * 11) % 41 {
            _ if (row, column) == (15, 15) => 'E',
            0 => 'M',
            1..=12 => ' ',
            _ => '#',
        };
        format!("#{}#\n", (0..30).map(cell).collect::<String>())
    };
    let wall = format!("{}\n", "#".repeat(32));
    let maze = format!("{wall}{}{wall}", (0..30).map(rock).collect::<String>());
    let (status, text) = show(&maze, &["--optimal", "--time-limit", "0"]);
    assert!(status == Some(3) && text.contains("out of time"), "{text}");
    assert!(text.contains("Answer: ") && !text.contains("No plan costs less,"), "{text}");
}
