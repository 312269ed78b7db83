//! The catalogue of known mistakes.

use std::iter::successors;

use grid_core::{Pos, Size};
use grid_judge::model::{self, SIDEWAYS, Walk, orders, reordered};
use grid_judge::{Mistake, Prediction, Test};

use super::model::{
    FALL, SECONDS_A_MOVE, STEPS, by_nearest_holes, legs, level_by_level, moves_by, moves_with,
    overwriting, printed, walk,
};
use super::{COLUMN, FLOOR, PRINCE, PRINCESS, SIDE};

pub(super) fn all() -> Vec<Mistake> {
    let mut all = vec![model::swapped_axes(), model::short_arrays(SIDE)];
    all.extend(model::inefficiencies(legs));
    all.extend(searching().into_iter().chain(falling()).chain(counting()));
    all
}

fn searching() -> Vec<Mistake> {
    vec![
        model::depth_first(&STEPS, 1, |Test { maze, .. }, steps, strategy, _| {
            let reached = walk(maze, steps).search(maze.marker(PRINCE), strategy);
            printed(reached.get(maze.marker(PRINCESS)))
        }),
        model::diagonal_moves(&STEPS, |test, steps| printed(moves_with(&test.maze, steps))),
        model::missing_move(&STEPS, |test, steps| printed(moves_with(&test.maze, steps))),
        Mistake::with_variants(
            "levels-sized-by-rows",
            "The array of levels is sized by another number of the header: the program fails only \
             where there are more levels than that. The header is levels, rows, columns.",
            2,
            |test, form| {
                let size = test.maze.size();
                let room = [size.rows, size.columns][form];
                if size.levels > room { Prediction::Derails } else { Prediction::Right }
            },
        ),
        Mistake::new(
            "columns-ignored",
            "Columns are walked through. In the tests a column is the Latin letter `o`, not a \
             zero, a capital or the Cyrillic letter of the statement.",
            |test| printed(moves_with(&test.maze.clone().replaced(COLUMN, FLOOR), &STEPS)),
        ),
        Mistake::with_variants(
            "edges-wrap-around",
            "A move off the edge of a level comes back in somewhere else, as in a flat array. \
             Check the row and the column against their bounds, not just the index.",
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
        Mistake::new(
            "climbs",
            "The prince climbs to the level above. He can only break the floor and fall.",
            |test| printed(moves_with(&test.maze, &[&STEPS[..], &[[-1, 0, 0]]].concat())),
        ),
        Mistake::with_variants(
            "drop-overwrites",
            "A fall overwrites a shorter distance on the level below, or shuts one out. A cell \
             under a hole may be reached sooner from its own level: keep the smaller distance.",
            2 + 2 * ORDERS,
            |Test { maze, .. }, form| {
                let steps = [reordered(&SIDEWAYS, form / 2 % ORDERS), vec![FALL]].concat();
                printed(match form < 2 * ORDERS {
                    true => overwriting(maze, &steps, form % 2 == 1),
                    false => level_by_level(maze, form % 2 == 1),
                })
            },
        ),
        Mistake::with_variants(
            "falls-onto-columns",
            "The prince falls without a look at the cell below. He can fall only onto a free one.",
            2,
            |Test { maze, .. }, form| {
                printed(moves_by(maze, |from| {
                    let may_walk = form == 0 || maze[from] != COLUMN;
                    let below = Walk { maze, blocked: &[], steps: &[] }.step(from, FALL);
                    walk(maze, &SIDEWAYS).neighbours(from).filter(move |_| may_walk).chain(below)
                }))
            },
        ),
        Mistake::with_variants(
            "falls-many-levels",
            "One move falls through several levels. Each level is a move of its own, and the \
             prince may stop on any of them.",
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
        Mistake::with_variants(
            "falls-at-once",
            "The prince takes the first hole that he comes to. A farther one may be better, or \
             the only one that leads to her: search all levels as one graph.",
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
        Mistake::new(
            "moves-not-seconds",
            "The number of moves is printed. The answer is in seconds: multiply by 5.",
            |test| changed(test, |seconds| seconds / SECONDS_A_MOVE),
        ),
        Mistake::with_variants(
            "off-by-one-move",
            "The count is off by one move, as when cells are counted rather than moves. The start \
             is at 0 seconds, and the move onto the princess counts.",
            2,
            |test, form| changed(test, |seconds| seconds + [1, -1][form] * SECONDS_A_MOVE),
        ),
        Mistake::with_variants(
            "fall-costs-differently",
            "A fall is not charged like a step. Breaking the floor takes 5 seconds too.",
            3,
            |test, form| {
                let falls = test.maze.size().levels as i64 - 1;
                changed(test, |seconds| seconds + falls * ([0, 1, 10][form] - SECONDS_A_MOVE))
            },
        ),
        model::sixteen_bits(SECONDS_A_MOVE, |test, wrap| changed(test, wrap)),
    ]
}
