//! `gen` as a user meets it. The shapes themselves are tested beside each problem's code.

use std::process::{Command, Output};

fn generate(arguments: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_jaffar"));
    command.arg("gen").args(arguments.split_whitespace()).output().unwrap()
}

#[test]
fn prints_the_shape_asked_for() {
    assert_eq!(generate("--shape open --size 2x2x3").stdout, b"2 2 3\n1..\n...\n\n...\n..2\n");
}

#[test]
fn the_seed_alone_changes_a_random_maze() {
    assert_eq!(generate("").stdout, generate("--shape random --size 3x9x15 --seed 1").stdout);
    assert_ne!(generate("").stdout, generate("--seed 2").stdout);
}

#[test]
fn every_listed_shape_can_be_drawn_beyond_the_statement() {
    let list = String::from_utf8(generate("--list").stdout).unwrap();
    assert!(list.lines().count() > 10);
    for name in list.lines().filter_map(|line| line.split(' ').next()) {
        let maze = generate(&format!("--shape {name} --size 3x2x70")).stdout;
        assert!(jaffar::Maze::parse(maze).is_ok(), "{name}");
    }
}

#[test]
fn refusals_say_what_would_do() {
    for (arguments, advice) in [
        ("--shape cube", "choose from random, "),
        ("--size 5x5", "write LEVELSxROWSxCOLUMNS"),
        ("--size 5x-5x5", "write LEVELSxROWSxCOLUMNS"),
        ("--size 1x5x5", "smaller than 2x2x2"),
        ("--size 4000000000x4000000000x4000000000", "more than 100000000 cells"),
    ] {
        let output = generate(arguments);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{arguments}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(advice), "{output:?}");
    }
}
