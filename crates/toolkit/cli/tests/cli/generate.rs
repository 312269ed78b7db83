//! `gen` as a user meets it. The shapes themselves are tested beside each problem's code.

use crate::*;

fn generate(arguments: &str) -> Assert {
    Folder::with(&[]).command(&["gen"]).args(arguments.split_whitespace()).assert()
}

#[test]
fn prints_the_shape_asked_for() {
    generate("--shape open --size 2x3").success().stdout("2 3\nA..\n..B\n");
}

#[test]
fn the_seed_alone_changes_a_random_maze() {
    let usual = generate("").success().printed();
    assert_eq!(usual, generate("--shape random --size 9x15 --seed 1").printed());
    assert_ne!(usual, generate("--seed 2").printed());
}

#[test]
fn every_listed_shape_can_be_drawn_beyond_the_statement() {
    generate("--list").success().stdout("random  rocks\nopen    grass\n");
    for name in ["random", "open"] {
        let maze = generate(&format!("--shape {name} --size 2x70")).printed();
        Folder::with(&[]).pipe(&[], &maze).success();
    }
}

#[test]
fn refusals_say_what_would_do() {
    generate("--shape cube").fails(2, "choose from random, open");
    generate("--size 5x5x5").fails(2, "write ROWSxCOLUMNS, such as 9x15");
    generate("--size 5x-5").fails(2, "write ROWSxCOLUMNS");
    generate("--size 5x1").fails(2, "smaller than 1x2");
    generate("--size 40000000000x40000000000").fails(2, "more than 100000000 cells");
}
