use grid_core::Size;
use grid_gen::Sketch;
use grid_judge::audit;

use super::CONTEST;
use super::ballast::weighed;
use super::model::Reading;
use crate::{Maze, Options, Rules, solve};

fn least_cost(maze: &Sketch) -> Option<u64> {
    let options = Options::default().optimal(true).threads(1);
    solve(&Maze::parse(maze.lines()).unwrap(), &Rules::default(), &options).cost()
}

#[test]
fn shapes_are_valid_at_every_size() {
    let mut sizes: Vec<_> =
        (3..=14).flat_map(|rows| (3..=14).map(move |n| Size::new(rows, n))).collect();
    for thin in 3..=7 {
        sizes.extend([Size::new(thin, 300), Size::new(300, thin), Size::new(40 + thin, 64)]);
    }
    audit::shapes_are_valid(&CONTEST, &sizes, |input| {
        // The narrowest have no room for a cell beside the entrance, and their bytes are frozen.
        let is_narrow = input.lines().count() == 3 && input.len() <= 3 * 8;
        crate::validate(input)
            .iter()
            .all(|breach| is_narrow && breach.message().contains("no free cell"))
    });
}

#[test]
fn shapes_keep_their_bytes() {
    let sizes = [(3, 3), (3, 9), (8, 4), (11, 25), (40, 64)].map(|(r, c)| Size::new(r, c));
    assert_eq!(audit::fingerprints(&CONTEST, &sizes), include_str!("fingerprints.txt"));
}

#[test]
fn the_limit_shapes_cost_999_and_1000() {
    for (name, cost) in [("under-limit", 999), ("at-limit", 1000)] {
        let shape = CONTEST.generator.shape(name).unwrap();
        for size in [Size::new(3, 40), Size::new(11, 25), Size::new(150, 150)] {
            assert_eq!(least_cost(&shape.draw(size, 3)), Some(cost), "{name} at {size}");
        }
    }
}

#[test]
fn ballast_gives_the_cost_asked_for() {
    for room in [" ", "MM# ", "M## /##M ", "M#  /##  /M#  "].map(Sketch::from_picture) {
        for (cost, walls) in [(998, 3), (999, 6), (1000, 14), (998, 0), (999, 0), (1000, 0)] {
            assert_eq!(least_cost(&weighed(&room, cost, walls).unwrap()), Some(cost.into()));
        }
    }
}

#[test]
fn the_model_without_mistakes_agrees_with_the_solver() {
    for test in audit::small_tests(&CONTEST).take(300) {
        let cost = Reading::RIGHT.least_cost(&test.maze).unwrap().ok().map(u64::from);
        assert_eq!(cost, least_cost(&test.maze), "{}", test.input);
    }
}

#[test]
fn truth_may_be_spelt_in_several_ways() {
    let read = ["1", "TRUE", "True", "0", "False", "2"].map(|it| (CONTEST.canonical)(it.into()));
    assert_eq!(read, ["true", "true", "true", "false", "false", "2"]);
}

#[test]
fn cases_catch_every_mistake() {
    audit::cases_catch_every_mistake(&CONTEST);
}

#[test]
fn mistakes_are_diagnosed_and_oddities_are_not() {
    audit::mistakes_are_diagnosed(&CONTEST);
    audit::oddities_are_not_diagnosed(&CONTEST, "true");
}

#[test]
fn failures_shrink_until_nothing_can_go() {
    audit::shrinks_to(&CONTEST, "never-blasts", 18);
    audit::shrinks_to(&CONTEST, "limit-inclusive", 60);
}

#[test]
fn two_mistakes_are_both_named() {
    audit::pair_is_diagnosed(&CONTEST, ["onto the entrance is charged", "never used"]);
}

#[test]
fn a_mistake_loses_the_groups_that_show_it() {
    let scores = audit::scores(&CONTEST);
    assert!(scores.values().all(|&score| score < 100), "{scores:?}");
    assert_eq!(scores["never-blasts"], 20);
    assert_eq!(scores["limit-inclusive"], 0);
}
