//! The known mistakes.

use std::iter::successors;

use grid_core::{Pos, Size};
use grid_judge::model::{self, SIDEWAYS, Strategy, Walk, orders, reordered};
use grid_judge::{Mistake, Prediction, Test};
use grid_text::say;

use super::model::{
    FALL, SECONDS_A_MOVE, STEPS, by_nearest_holes, level_by_level, moves_by, moves_with,
    overwriting, printed, searches, sweeping, walk, with_negative_indices,
};
use crate::maze::SIDE;
use crate::shapes::{COLUMN, FLOOR, PRINCE, PRINCESS};

pub(super) fn all() -> Vec<Mistake> {
    let mut all = vec![model::swapped_axes(), model::short_arrays(SIDE)];
    all.extend(model::inefficiencies(searches));
    all.extend(searching().into_iter().chain(falling()).chain(counting()));
    all
}

pub(super) fn pairs() -> Vec<Mistake> {
    Mistake::pairs(&[searching(), falling()].concat(), &counting())
}

fn searching() -> Vec<Mistake> {
    vec![
        model::depth_first(&STEPS, 1, |Test { maze, .. }, steps, strategy, _| {
            let reached = walk(maze, steps).search(maze.marker(PRINCE), strategy);
            printed(reached.moves[maze.marker(PRINCESS)])
        }),
        model::diagonal_moves(&STEPS, |test, steps| printed(moves_with(&test.maze, steps))),
        model::missing_move(&STEPS, |test, steps| printed(moves_with(&test.maze, steps))),
        Mistake::in_forms("levels-sized-by-rows", say!(levels_sized_by_rows), 2, |test, form| {
            let size = test.maze.size();
            let room = [size.rows, size.columns][form];
            if size.levels > room { Prediction::Derails } else { Prediction::Right }
        }),
        model::swapped_start(PRINCE, |Test { maze, .. }, start| {
            let reached = walk(maze, &STEPS).search(start, Strategy::BreadthFirst);
            // Some programs enter only floor and the princess, so his true cell would block them.
            let blocked = Walk { maze, blocked: &[COLUMN, PRINCE], steps: &STEPS }
                .search(start, Strategy::BreadthFirst);
            let [moves, or] = [reached, blocked].map(|it| it.moves[maze.marker(PRINCESS)]);
            if moves == or && moves.is_some() { printed(moves) } else { Prediction::Derails }
        }),
        model::line_end_kept(|wider| printed(moves_with(wider, &STEPS))),
        Mistake::in_forms("negative-indices", say!(negative_indices), 2, |test, form| {
            with_negative_indices(&test.maze, form == 0)
        }),
        Mistake::in_forms("too-few-sweeps", say!(too_few_sweeps), 4, |test, form| {
            printed(sweeping(&test.maze, 1 + form / 2, form % 2 == 1))
        }),
        Mistake::new("columns-ignored", say!(columns_ignored), |test| {
            printed(moves_with(&test.maze.clone().replaced(COLUMN, FLOOR), &STEPS))
        }),
        Mistake::in_forms(
            "edges-wrap-around",
            say!(edges_wrap_around),
            2,
            |Test { maze, .. }, form| {
                printed(moves_by(maze, |from| {
                    let wrapped = wrapped(maze.size(), from, form).into_iter().flatten();
                    let wrapped = wrapped.filter(|&to| maze[to] != COLUMN);
                    walk(maze, &STEPS).neighbours(from).chain(wrapped)
                }))
            },
        ),
    ]
}

/// Where unchecked moves lead in a flat array: one for the maze (form 0), or one a level.
fn wrapped(size: Size, from: Pos, form: usize) -> [Option<Pos>; 4] {
    let shifted = |by: isize| {
        let index = size.index(from).checked_add_signed(by).filter(|&it| it < size.cells())?;
        Some(size.pos(index)).filter(|to| form == 0 || to.level == from.level)
    };
    [-1, 1, -size.columns.cast_signed(), size.columns.cast_signed()].map(shifted)
}

fn falling() -> Vec<Mistake> {
    const ORDERS: usize = orders(SIDEWAYS.len());
    vec![
        Mistake::new("climbs", say!(climbs), |test| {
            printed(moves_with(&test.maze, &[&STEPS[..], &[[-1, 0, 0]]].concat()))
        }),
        Mistake::in_forms(
            "drop-overwrites",
            say!(drop_overwrites),
            2 + 2 * ORDERS,
            |Test { maze, .. }, form| {
                let steps = [reordered(&SIDEWAYS, form / 2 % ORDERS), vec![FALL]].concat();
                printed(match form < 2 * ORDERS {
                    true => overwriting(maze, &steps, form % 2 == 1),
                    false => level_by_level(maze, form % 2 == 1),
                })
            },
        ),
        Mistake::in_forms(
            "falls-onto-columns",
            say!(falls_onto_columns),
            2,
            |Test { maze, .. }, form| {
                printed(moves_by(maze, |from| {
                    let may_walk = form == 0 || maze[from] != COLUMN;
                    let below = Walk { maze, blocked: &[], steps: &[] }.step(from, FALL);
                    walk(maze, &SIDEWAYS).neighbours(from).filter(move |_| may_walk).chain(below)
                }))
            },
        ),
        Mistake::in_forms(
            "falls-many-levels",
            say!(falls_many_levels),
            2,
            |Test { maze, .. }, form| {
                let walk = walk(maze, &SIDEWAYS);
                printed(moves_by(maze, |from| {
                    let mut shaft: Vec<Pos> =
                        successors(Some(from), |&at| walk.step(at, FALL)).collect();
                    let landings = shaft.split_off([0, shaft.len() - 1][form]);
                    walk.neighbours(from).chain(landings)
                }))
            },
        ),
        Mistake::in_forms(
            "falls-at-once",
            say!(falls_at_once),
            1 + ORDERS,
            |Test { maze, .. }, form| {
                printed(match form.checked_sub(1) {
                    Some(order) => by_nearest_holes(maze, &reordered(&SIDEWAYS, order)),
                    None => moves_by(maze, |from| {
                        let can_fall = walk(maze, &[]).step(from, FALL).is_some();
                        walk(maze, if can_fall { &[FALL] } else { &SIDEWAYS }).neighbours(from)
                    }),
                })
            },
        ),
    ]
}

fn counting() -> Vec<Mistake> {
    fn changed(test: &Test, change: impl Fn(i64) -> i64) -> Prediction {
        let seconds = test.answer.parse().expect("the princess of a valid maze can be reached");
        Prediction::Prints(change(seconds).to_string())
    }
    vec![
        Mistake::new("moves-not-seconds", say!(moves_not_seconds), |test| {
            changed(test, |seconds| seconds / SECONDS_A_MOVE)
        }),
        Mistake::in_forms("off-by-one-move", say!(off_by_one_move), 2, |test, form| {
            changed(test, |seconds| seconds + [1, -1][form] * SECONDS_A_MOVE)
        }),
        Mistake::in_forms(
            "fall-costs-differently",
            say!(fall_costs_differently),
            3,
            |test, form| {
                let falls = test.maze.size().levels as i64 - 1;
                changed(test, |seconds| seconds + falls * ([0, 1, 10][form] - SECONDS_A_MOVE))
            },
        ),
        model::sixteen_bits(SECONDS_A_MOVE, |test, wrap| changed(test, wrap)),
    ]
}
