//! The solver as a whole. Each part has tests of its own, since a good first plan can hide an
//! unsound bound.

pub(crate) mod cases;
mod metamorphic;
mod oracle;

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use crate::{Answer, Costs, Maze, Options, Pos, Progress, Rules, Solution, Stopped, replay, solve};
use cases::TINY;

fn optimal() -> Options<'static> {
    Options::default().optimal(true).threads(1)
}

fn assert_plan_has_its_cost(maze: &Maze, rules: &Rules, solution: &Solution) {
    assert_eq!(solution.plan().map(|plan| replay(maze, rules, plan).unwrap()), solution.cost());
}

/// A closed maze with the given inside.
fn drawn(rows: usize, columns: usize, symbol: impl Fn(usize, usize) -> char) -> Maze {
    let edge = "#".repeat(columns + 2);
    let line = |row| format!("#{}#\n", String::from_iter((0..columns).map(|it| symbol(row, it))));
    Maze::parse(format!("{edge}\n{}{edge}\n", String::from_iter((0..rows).map(line)))).unwrap()
}

/// Needs many jobs, and has many equally cheap plans.
fn tangle() -> Maze {
    drawn(9, 15, |row, column| match (row * 15 + column) * 37 % 101 {
        0 if row == 0 => 'E',
        1..6 => 'M',
        6..34 => ' ',
        _ => '#',
    })
}

#[test]
fn the_cases_are_of_every_kind() {
    let some = |is: &dyn Fn(&cases::Solved) -> bool| TINY.iter().filter(|it| is(it)).count() >= 10;
    assert!(some(&|it| it.least.is_none()));
    assert!(some(&|it| it.least.is_some() && it.blasts == 0));
    assert!(some(&|it| it.blasts >= 4));
    assert!(some(&|it| it.blasts >= 2 && it.case.rules.costs().blast == 0));
    assert!(some(&|it| it.blasts >= 2 && it.case.rules.costs().loaded_step == 1));
}

#[test]
fn the_least_cost_is_the_oracles() {
    for cases::Solved { case, least, .. } in &*TINY {
        let solution = solve(&case.maze, &case.rules, &optimal());
        assert_eq!((solution.cost(), solution.lower_bound()), (*least, *least), "{case}");
        assert!(solution.is_optimal());
        assert_eq!(solution.sealed_off().is_empty(), least.is_some());
        assert_plan_has_its_cost(&case.maze, &case.rules, &solution);
    }
}

#[test]
fn the_answer_turns_just_above_the_least_cost() {
    for (case, _, least) in cases::solvable() {
        for (limit, answer) in [(least, Answer::False), (least + 1, Answer::True)] {
            let rules = case.rules.with_limit(limit);
            let solution = solve(&case.maze, &rules, &Options::default().threads(1));
            assert_eq!(solution.answer(), answer, "limit {limit}, {case}");
            assert!(solution.lower_bound() <= Some(least), "limit {limit}, {case}");
            assert_plan_has_its_cost(&case.maze, &rules, &solution);
        }
    }
}

#[test]
fn no_mice_cost_nothing_and_no_cost_is_below_a_limit_of_0() {
    let maze = Maze::parse("#####\n#E# #\n#####\n").unwrap();
    let solution = solve(&maze, &Rules::default(), &Options::default());
    assert_eq!((solution.answer(), solution.cost()), (Answer::True, Some(0)));
    let solution = solve(&maze, &Rules::default().with_limit(0), &Options::default());
    assert_eq!(solution.answer(), Answer::False);
}

#[test]
fn sealed_off_mice_are_named() {
    let maze = Maze::parse("########\n#M%EM%M#\n########\n").unwrap();
    let solution = solve(&maze, &Rules::default(), &Options::default());
    assert_eq!(solution.sealed_off(), [Pos::new(1, 1), Pos::new(1, 6)]);
    assert_eq!((solution.answer(), solution.lower_bound()), (Answer::False, None));
}

#[test]
fn threads_do_not_change_the_solution() {
    let (maze, rules) = (tangle(), Rules::default());
    let alone = solve(&maze, &rules, &optimal());
    assert!(alone.is_optimal());
    for threads in [2, 5] {
        assert_eq!(solve(&maze, &rules, &optimal().threads(threads)), alone);
    }
}

#[test]
fn the_bounds_only_close_and_a_cancelled_run_keeps_them() {
    let (maze, rules) = (tangle(), Rules::default());
    let run = |cancel_after: usize| {
        let (seen, cancel) = (Mutex::new(Vec::<Progress>::new()), AtomicBool::new(false));
        let note = |progress| {
            let mut seen = seen.lock().unwrap();
            seen.push(progress);
            cancel.store(seen.len() >= cancel_after, Ordering::Relaxed);
        };
        let solution =
            solve(&maze, &rules, &optimal().threads(2).cancel(&cancel).on_progress(&note));
        (solution, seen.into_inner().unwrap())
    };
    let (_, seen) = run(usize::MAX);
    for pair in seen.windows(2) {
        assert!(pair[0].lower_bound <= pair[1].lower_bound);
        assert!(pair[1].cost <= pair[0].cost || pair[0].cost.is_none());
    }
    let (solution, seen) = run(4);
    let last = seen[seen.len() - 1];
    assert!(!solution.is_optimal());
    assert_eq!(solution.stopped(), Some(Stopped::Cancelled));
    assert_eq!((solution.lower_bound(), solution.cost()), (Some(last.lower_bound), last.cost));
    assert_plan_has_its_cost(&maze, &rules, &solution);
}

#[test]
fn an_answer_not_proven_by_the_deadline_is_unknown() {
    let maze = tangle();
    let least = solve(&maze, &Rules::default(), &optimal()).cost().unwrap();
    let rules = Rules::default().with_limit(least);
    let solution = solve(&maze, &rules, &Options::default().deadline(Instant::now()));
    assert_eq!(
        (solution.answer(), solution.stopped()),
        (Answer::Unknown, Some(Stopped::OutOfTime))
    );
    assert!(!solution.is_plan_too_long());
}

#[test]
fn a_hall_with_walled_in_mice_needs_no_search() {
    // Each mouse has a cell of its own, walled on four sides.
    let maze = drawn(300, 300, |row, column| match (row % 30, column % 30) {
        _ if row + column == 0 => 'E',
        (10, 10) => 'M',
        (9 | 11, 10) | (10, 9 | 11) => '#',
        _ => ' ',
    });
    let depths = maze.mice().iter().map(|mouse| (mouse.row + mouse.column - 2) as u64);
    let least = depths.map(|depth| 2 * (depth - 2) + 50 + 2 + 2 * (depth - 1)).sum();
    let solution = solve(&maze, &Rules::default(), &optimal());
    assert_eq!((solution.cost(), solution.is_optimal()), (Some(least), true));
    assert_plan_has_its_cost(&maze, &Rules::default(), &solution);
}

#[test]
fn a_plan_too_long_to_write_is_still_priced() {
    let mice = 100_000;
    let maze = drawn(1, mice as usize + 1, |_, column| if column == 0 { 'E' } else { 'M' });
    let rules = Rules::default().with_costs(Costs::new(1000, 1000, 0)).unwrap();
    let solution = solve(&maze, &rules, &optimal());
    // Mouse n takes 2n − 1 steps that count.
    assert_eq!((solution.cost(), solution.plan()), (Some(1000 * mice * mice), None));
    assert!(solution.is_optimal() && solution.is_plan_too_long());
    assert_eq!(solution.stopped(), None);
}

#[test]
fn a_few_mice_in_a_mountain_of_rock_are_decided() {
    let maze = drawn(400, 400, |row, column| match (row, column) {
        (200, 200) => 'E',
        (196, 202) | (203, 197) | (205, 204) => 'M',
        _ => '#',
    });
    let least = solve(&maze, &Rules::default(), &optimal());
    let rules = Rules::default().with_limit(least.cost().unwrap());
    assert!(least.is_optimal());
    assert_eq!(solve(&maze, &rules, &Options::default()).answer(), Answer::False);
}

#[test]
fn a_maze_too_big_to_prove_says_so() {
    let maze = drawn(150, 150, |row, column| match (row * 150 + column) * 7919 % 1009 {
        _ if row + column == 0 => 'E',
        ..450 => 'M',
        _ => '#',
    });
    let solution = solve(&maze, &Rules::default(), &optimal());
    assert_eq!(solution.stopped(), Some(Stopped::OutOfMemory));
    assert!(solution.lower_bound() < solution.cost());
}
