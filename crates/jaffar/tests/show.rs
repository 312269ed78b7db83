//! `show` on dungeons with more levels than a snapshot could hold.
#![cfg(feature = "cli")]

use assert_cmd::cargo_bin_cmd;

/// The terminal view of open square levels, with the princess straight under the prince.
fn shaft(levels: usize, side: usize) -> String {
    let level = format!("{}\n", ".".repeat(side)).repeat(side);
    let (top, middle) = (level.replacen('.', "1", 1), format!("{level}\n").repeat(levels - 2));
    let maze = format!("{levels} {side} {side}\n{top}\n{middle}{}", level.replacen('.', "2", 1));
    let mut show = cargo_bin_cmd!("jaffar");
    show.env("LANGUAGE", "en");
    show.arg("show").write_stdin(maze).envs([
        ("COLUMNS", "80"),
        ("LINES", "24"),
        ("NO_COLOR", "1"),
    ]);
    String::from_utf8(show.unwrap().stdout).unwrap()
}

#[test]
fn fifty_levels_are_all_drawn_side_by_side() {
    let text = shaft(50, 50);
    assert_eq!(text.matches("Level ").count(), 50, "{text}");
    assert!(text.contains("Scaled down") && text.ends_with("Answer: 245\n"), "{text}");
    assert!(text.lines().count() < 190 && text.lines().all(|line| line.chars().count() <= 80));
}

#[test]
fn a_deeper_dungeon_says_which_levels_are_left_out() {
    let text = shaft(200, 2);
    assert!(text.contains("Level 24") && text.contains("Level 177"), "{text}");
    assert!(text.contains("Levels 25 to 176 are left out") && !text.contains("Level 25"), "{text}");
}
