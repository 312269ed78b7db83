//! Each bound and each rule that narrows the choices, held to a plan that is known to exist.

use std::collections::BTreeSet;

use super::choices::Choices;
use super::deadlock::Group;
use super::market::Market;
use super::quick::{self, Charge};
use super::relaxation::Relaxation;
use super::tolls::{MOST_GROUPS, Tolls};
use super::{Ascent, Decision, Position};
use crate::solve::first::{Annealer, Random};
use crate::solve::model::{Board, Cell, FAR, Rescue, Rooms, Site};
use crate::solve::options::Stop;
use crate::solve::tests::cases::{self, Case};
use crate::{Maze, Rules};

/// The bound after tuning, unless the plans of at most `most_cost` were all ruled out.
fn tuned(
    board: &Board,
    mut position: Position,
    most_cost: u64,
    walks: bool,
    narrows: bool,
) -> Option<f64> {
    if walks {
        position.choices.settle(board)?;
        position.add_walks(board);
    }
    let rooms = cases::rooms(board);
    let mut ascent =
        Ascent::new((board, &rooms, Stop::default()), position, most_cost, narrows).unwrap()?;
    for slowing in [0.3, 0.2, 0.1, 0.03] {
        let gap = (most_cost + 1) as f64 - ascent.bound();
        if gap > 1.01 || slowing == 0.3 {
            ascent.lap(slowing * gap.min((board.blast + board.fetching(3)) as f64)).unwrap()?;
        }
    }
    Some(ascent.bound())
}

fn assert_the_best_plan_survives(walks: bool, narrows: bool) {
    let (mut all, mut tight) = (0, 0);
    for (case, board, least) in cases::solvable() {
        let bound = tuned(&board, Position::new(&board), least, walks, narrows);
        let bound = bound.unwrap_or_else(|| panic!("{least} is ruled out: {case}"));
        all += 1;
        tight += usize::from(bound > least as f64 - 1.0);
    }
    // A bound far below the truth would pass above whatever was wrong with it.
    assert!(2 * tight > all, "only {tight} of {all} bounds are tight");
}

#[test]
fn the_quick_bounds_hold() {
    for (case, board, least) in cases::solvable() {
        assert!(quick::fetching(&board) <= least, "{case}");
        for charge in Charge::BOTH {
            let bound = quick::with_walls(&board, charge, Stop::default()).unwrap();
            assert!(bound <= least, "{charge:?} gives {bound}, above {least}: {case}");
        }
    }
}

#[test]
fn tolls_on_ways_home_bound_the_best_plan() {
    assert_the_best_plan_survives(false, false);
}

#[test]
fn tolls_on_walks_bound_the_best_plan() {
    assert_the_best_plan_survives(true, false);
}

#[test]
fn narrowing_by_ways_home_keeps_the_best_plan() {
    assert_the_best_plan_survives(false, true);
}

#[test]
fn narrowing_by_walks_keeps_the_best_plan() {
    assert_the_best_plan_survives(true, true);
}

/// Groups of random rooms, and random tolls, many of them more than a wall's whole price.
fn scramble(market: &mut Market<'_>, random: &mut Random) {
    let (board, rooms) = (market.board, market.rooms);
    for _ in 0..random.below(MOST_GROUPS / 3) {
        let some = board.mice.iter().filter(|_| random.one_in(2)).map(|&mouse| rooms.of(mouse));
        market.tolls.groups.extend(Group::of(market, some.collect()));
    }
    let most = random.fraction() * (board.blast / 4 + board.fetching(2)) as f64;
    for &wall in market.choices.walls() {
        for index in market.tolls.row(wall).start..market.tolls.flat(wall).end {
            market.tolls.values[index] =
                if random.one_in(3) { most * random.fraction() } else { 0.0 };
        }
        for side in market.choices.parent_sides(wall) {
            let credit = market.tolls.credit(wall, side);
            market.tolls.values[credit] = (random.fraction() - 0.4) * (8 * board.step) as f64;
        }
    }
    market.reprice_all();
}

#[test]
fn any_tolls_give_a_bound_and_narrow_soundly() {
    for (case, board, least) in cases::solvable() {
        let (rooms, mut random) = (cases::rooms(&board), Random::new(case.seed));
        let mut choices = Choices::new(&board);
        choices.settle(&board).unwrap();
        let mut tolls = Tolls::new(&board, &choices);
        tolls.add_walks(&board, &choices);
        let mut relaxation =
            Relaxation::new(Market::new(&board, &rooms, choices, tolls, Stop::default()));
        for _ in 0..4 {
            relaxation.market.tolls.groups.clear();
            scramble(&mut relaxation.market, &mut random);
            let bound = relaxation.evaluate(|_, _| ()).unwrap();
            assert!(bound <= least as f64, "{bound} is above {least}: {case}");
            assert!(relaxation.narrow(least as f64 - bound).unwrap().is_some(), "{case}");
        }
    }
}

#[test]
fn deadlocks_are_charged_in_full() {
    // Only the last blast brings a mouse home, though there is one for each blast.
    let maze = Maze::parse("#############\n#E   ####MMM#\n#############\n").unwrap();
    let board = Board::new(&maze, Rules::default().costs()).unwrap();
    let least =
        4 * 50 + 2 * (3 + 4 + 5 + 6) + (2 + 3 + 4) + (2 + 2 * 7) + (3 * 9 - 2) + (3 * 10 - 2);
    assert!(tuned(&board, Position::new(&board), least, true, true).is_some());
    assert_eq!(tuned(&board, Position::new(&board), least - 1, true, true), None);
}

/// Every decision that `rescue` agrees with.
fn decisions(board: &Board, rooms: &Rooms, rescue: &Rescue) -> Vec<Decision> {
    let (mut site, mut reached) = (Site::new(board), Vec::new());
    let mut waiting: BTreeSet<Cell> = board.mice.iter().map(|&mouse| rooms.of(mouse)).collect();
    reached.extend(waiting.extract_if(.., |&room| site.depth(room) < FAR));
    for &wall in &rescue.order {
        site.blast(wall);
        reached.extend(waiting.extract_if(.., |&room| site.depth(room) < FAR));
    }
    let orders = reached.windows(2).map(|pair| Decision::ReachBefore(pair[0], pair[1]));
    let fate = |wall| {
        if rescue.order.contains(&wall) { Decision::Blast(wall) } else { Decision::Spare(wall) }
    };
    board.walls().map(fate).chain(orders).collect()
}

fn assert_decisions_keep(case: &Case, board: &Board, rescue: &Rescue) {
    let (rooms, mut random) = (cases::rooms(board), Random::new(case.seed));
    for (one_in, walks) in [(1, true), (2, true), (4, false)] {
        let mut position = Position::new(board);
        let agreed = decisions(board, &rooms, rescue).into_iter().filter(|_| random.one_in(one_in));
        agreed.for_each(|decision| position.choices.decide(decision));
        assert!(tuned(board, position, rescue.cost, walks, true).is_some(), "{rescue:?} {case}");
    }
}

#[test]
fn decisions_keep_every_plan_that_agrees_with_them() {
    for (case, board) in cases::roomy() {
        let wasteful = case.any_rescue(&board);
        assert_decisions_keep(&case, &board, &wasteful);
        let mut annealer = Annealer::new(&board, &Vec::new(), case.seed, Stop::default());
        assert_decisions_keep(&case, &board, &annealer.improve(&wasteful.order, 20).unwrap());
    }
}
