use grid_core::Size;
use grid_gen::Sketch;
use grid_judge::{Prediction, audit};

use super::CONTEST;
use super::model::{STEPS, moves_with, printed};

#[test]
fn shapes_are_valid_at_every_size() {
    let sides = [2, 3, 4, 5, 6, 7, 50];
    let sizes: Vec<_> = (Size::layered(7, 7, 7).positions())
        .map(|at| Size::layered(sides[at.level], sides[at.row], sides[at.column]))
        .collect();
    audit::shapes_are_valid(&CONTEST, &sizes, |input| crate::validate(input).is_empty());
}

#[test]
fn shapes_keep_their_bytes() {
    let sizes =
        [(2, 2, 2), (5, 2, 9), (3, 9, 15), (4, 50, 34)].map(|(l, r, c)| Size::layered(l, r, c));
    assert_eq!(audit::fingerprints(&CONTEST, &sizes), include_str!("fingerprints.txt"));
}

#[test]
fn the_model_without_mistakes_agrees_with_the_solver() {
    for test in audit::small_tests(&CONTEST) {
        let said = printed(moves_with(&test.maze, &STEPS));
        assert_eq!(said, Prediction::Prints(test.answer), "{}", test.input);
    }
}

#[test]
fn a_late_drop_overwrites_15_with_25() {
    let test = CONTEST.test(Sketch::from_picture("1o./...|..2/o..")).unwrap();
    let mistake = (CONTEST.mistakes)().into_iter().find(|it| it.name == "drop-overwrites").unwrap();
    assert_eq!(test.answer, "15");
    assert_eq!(mistake.predict(&test, 0), Prediction::Prints("25".into()));
}

#[test]
fn cases_catch_every_mistake() {
    audit::cases_catch_every_mistake(&CONTEST);
}

#[test]
fn mistakes_are_diagnosed_and_oddities_are_not() {
    audit::mistakes_are_diagnosed(&CONTEST);
    audit::oddities_are_not_diagnosed(&CONTEST, "77");
}

#[test]
fn failures_shrink_until_nothing_can_go() {
    audit::shrinks_to(&CONTEST, "moves-not-seconds", 8);
    audit::shrinks_to(&CONTEST, "drop-overwrites", 12);
    audit::shrinks_to(&CONTEST, "climbs", 30);
}

#[test]
fn two_mistakes_are_both_named() {
    audit::pair_is_diagnosed(&CONTEST, ["climbs", "multiply by 5"]);
}

#[test]
fn the_longest_route_takes_nearly_half_of_the_cells() {
    let case = (CONTEST.large_cases)().into_iter().find(|it| it.name == "double-spiral").unwrap();
    let moves = moves_with(&case.maze(), &STEPS).unwrap();
    assert!(moves > 60_000, "{moves}");
}

#[test]
fn a_mistake_loses_the_groups_that_show_it() {
    let scores = audit::scores(&CONTEST);
    assert!(scores.values().all(|&score| score < 100), "{scores:?}");
    assert_eq!(scores["rescans-the-map"], 70);
    assert_eq!(scores["moves-not-seconds"], 0);
}
