//! Catalogue entries that any problem about a shortest route invites.

use super::effort::Effort;
use super::{DIAGONAL, Leg, SIDEWAYS, Step, Strategy, orders, reordered};
use crate::{Mistake, Prediction, Test};

/// A depth-first search with `steps` in any order; `solve` has `forms` of its own.
pub fn depth_first(
    steps: &'static [Step],
    forms: usize,
    solve: fn(&Test, &[Step], Strategy, usize) -> Prediction,
) -> Mistake {
    Mistake::with_variants(
        "depth-first",
        "The search is depth-first (recursion, or a stack), so where the maze has loops it finds \
         some route and not the shortest. Use a breadth-first search, with a queue.",
        2 * forms * orders(steps.len()),
        move |test, variant| {
            let strategy = [Strategy::Recursion, Strategy::Stack][variant % 2];
            solve(test, &reordered(steps, variant / 2 / forms), strategy, variant / 2 % forms)
        },
    )
}

/// Diagonal moves on top of the right `steps`.
pub fn diagonal_moves(steps: &'static [Step], solve: fn(&Test, &[Step]) -> Prediction) -> Mistake {
    Mistake::new(
        "diagonal-moves",
        "Diagonal moves are allowed. A move goes only to a cell that shares a side.",
        move |test| solve(test, &[steps, &DIAGONAL].concat()),
    )
}

/// The right `steps` less one sideways move, or less both up and left.
pub fn missing_move(steps: &'static [Step], solve: fn(&Test, &[Step]) -> Prediction) -> Mistake {
    Mistake::with_variants(
        "missing-move",
        "A direction is never tried. A shortest route may need all of up, down, left and right; \
         check the table of moves.",
        SIDEWAYS.len() + 1,
        move |test, form| {
            let missing = SIDEWAYS.get(form).map_or([SIDEWAYS[0], SIDEWAYS[2]], |&step| [step; 2]);
            let left: Vec<Step> =
                steps.iter().copied().filter(|it| !missing.contains(it)).collect();
            solve(test, &left)
        },
    )
}

type Wrap<'a> = &'a dyn Fn(i64) -> i64;

/// Numbers that wrap around at 16 bits; `print` is told what becomes of each. Where a move is
/// worth a `unit` above 1, it may also be the count of moves that wraps.
pub fn sixteen_bits(unit: i64, print: fn(&Test, Wrap<'_>) -> Prediction) -> Mistake {
    Mistake::with_variants(
        "sixteen-bits",
        "Distances overflow 16 bits (`short`, or Pascal's `integer` and `word`). Long routes need \
         a 32-bit type, such as `int` or `longint`.",
        if unit > 1 { 3 } else { 2 },
        move |test, form| {
            print(test, &|number| match form {
                0 => (number as i16).into(),
                1 => (number as u16).into(),
                _ => i64::from((number / unit) as i16) * unit,
            })
        },
    )
}

/// The two ways to make a breadth-first search slow. `legs` gives a solution's searches.
pub fn inefficiencies(legs: for<'a> fn(&'a Test) -> Vec<Leg<'a>>) -> [Mistake; 2] {
    [
        Mistake::new(
            "marks-when-popped",
            "Cells are marked as visited when they leave the queue, so each goes in once for \
             every shortest route to it and the queue explodes in open space. Mark a cell when it \
             is pushed.",
            move |test| {
                let efforts = legs(test).iter().map(Leg::duplicates).collect();
                foresee(efforts, 20_000, 1_000_000_000, Prediction::Explodes)
            },
        ),
        Mistake::new(
            "rescans-the-map",
            "The whole map is scanned again for each wave of the search, which is too slow where \
             the route is long. Keep the cells of the wave in a queue.",
            move |test| {
                let efforts = legs(test).iter().map(Leg::rescanning).collect();
                foresee(efforts, 30_000_000, 3_000_000_000, Prediction::TooSlow)
            },
        ),
    ]
}

/// Right if the work is `harmless` on any machine, `failure` if it is `fatal` on any.
fn foresee(efforts: Vec<Effort>, harmless: u64, fatal: u64, failure: Prediction) -> Prediction {
    if efforts.iter().any(|effort| effort.least >= fatal) {
        failure
    } else if efforts.iter().all(|effort| effort.most <= harmless) {
        Prediction::Right
    } else {
        Prediction::Unsure
    }
}

/// Rows taken for columns: harmless exactly where the two are as many.
pub fn swapped_axes() -> Mistake {
    Mistake::new(
        "swapped-axes",
        "Rows and columns are swapped somewhere: the program is right on square mazes and fails \
         on others. The header gives the number of rows before the number of columns.",
        |test| {
            let size = test.maze.size();
            if size.rows == size.columns { Prediction::Right } else { Prediction::Derails }
        },
    )
}

/// Arrays with no room for a maze whose side is the statement's `limit`.
pub fn short_arrays(limit: usize) -> Mistake {
    Mistake::new(
        "arrays-one-short",
        "An array is just too small: the program fails only where a side of the maze is at the \
         statement's limit. Leave room for counting from 1, a border, and a string's terminator.",
        move |test| {
            let size = test.maze.size();
            let is_at_limit = [size.levels, size.rows, size.columns].contains(&limit);
            if is_at_limit { Prediction::Derails } else { Prediction::Right }
        },
    )
}
