use grid_core::Size;
use grid_judge::{Prediction, audit};

use super::CONTEST;
use super::model::Reading;

#[test]
fn shapes_are_valid_at_every_size() {
    let mut sizes: Vec<_> =
        (2..=12).flat_map(|rows| (2..=12).map(move |n| Size::new(rows, n))).collect();
    for thin in 2..=5 {
        sizes.extend([Size::new(thin, 1000), Size::new(1000, thin), Size::new(97 + thin, 64)]);
    }
    audit::shapes_are_valid(&CONTEST, &sizes, |input| crate::validate(input).is_empty());
}

#[test]
fn shapes_keep_their_bytes() {
    let sizes = [(2, 2), (3, 3), (2, 9), (8, 3), (21, 41), (90, 64)].map(|(r, c)| Size::new(r, c));
    assert_eq!(audit::fingerprints(&CONTEST, &sizes), include_str!("fingerprints.txt"));
}

#[test]
fn shapes_give_the_answers_that_they_are_named_for() {
    let form = |name: &str| {
        let shape = CONTEST.generator.shape(name).unwrap();
        let answer = CONTEST.test(shape.draw(Size::new(20, 31), 5)).unwrap().answer;
        let words = answer.split(' ').map(|word| word.parse::<u32>().map_or(word, |_| "N"));
        words.collect::<Vec<_>>().join(" ")
    };
    assert_eq!(form("exit"), "N");
    assert_eq!(form("spiral"), "No way N N");
    assert_eq!(form("no-key"), "No way No key");
    assert_eq!(form("no-exit"), "No way N No way");
}

#[test]
fn the_model_without_mistakes_agrees_with_the_solver() {
    for test in audit::small_tests(&CONTEST) {
        let said = Reading::default().solve(&test.maze).printed();
        assert_eq!(said, Prediction::Prints(test.answer), "{}", test.input);
    }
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
    audit::shrinks_to(&CONTEST, "last-step-not-counted", 4);
    audit::shrinks_to(&CONTEST, "doors-need-no-key", 9);
    audit::shrinks_to(&CONTEST, "depth-first", 16);
    audit::shrinks_to(&CONTEST, "key-before-exit", 21);
}

#[test]
fn two_mistakes_are_both_named() {
    audit::pair_is_diagnosed(&CONTEST, ["Doors are walked through", "step off the edge"]);
}

#[test]
fn a_mistake_loses_the_groups_that_show_it() {
    let scores = audit::scores(&CONTEST);
    assert!(scores.values().all(|&score| score < 100), "{scores:?}");
    assert_eq!(scores["rescans-the-map"], 70);
    assert_eq!(scores["no-key-worded-wrongly"], 35);
    assert_eq!(scores["swapped-axes"], 0);
    assert_eq!(scores["last-step-not-counted"], 15);
}
