//! Mistakes that any problem about a shortest route invites.

use grid_core::{Pos, Size};
use grid_gen::{FLOOR, Sketch};
use grid_text::say;

use super::effort::{Effort, RightSearch};
use super::walk::{DIAGONAL, Offset, SIDEWAYS, Strategy, orders, reordered};
use crate::{Mistake, Prediction, Test};

/// A depth-first search with `steps` in any order; `solve` has `ways` of its own.
pub fn depth_first(
    steps: &'static [Offset],
    ways: usize,
    solve: fn(&Test, &[Offset], Strategy, usize) -> Prediction,
) -> Mistake {
    Mistake::in_forms(
        "depth-first",
        say!(depth_first),
        2 * ways * orders(steps.len()),
        move |test, form| {
            let strategy = [Strategy::Recursion, Strategy::Stack][form % 2];
            solve(test, &reordered(steps, form / 2 / ways), strategy, form / 2 % ways)
        },
    )
}

/// Diagonal moves on top of the right `steps`.
pub fn diagonal_moves(
    steps: &'static [Offset],
    solve: fn(&Test, &[Offset]) -> Prediction,
) -> Mistake {
    Mistake::new("diagonal-moves", say!(diagonal_moves), move |test| {
        solve(test, &[steps, &DIAGONAL].concat())
    })
}

/// The right `steps` less one sideways move, or less both up and left.
pub fn missing_move(
    steps: &'static [Offset],
    solve: fn(&Test, &[Offset]) -> Prediction,
) -> Mistake {
    Mistake::in_forms("missing-move", say!(missing_move), SIDEWAYS.len() + 1, move |test, form| {
        let missing = SIDEWAYS.get(form).map_or([SIDEWAYS[0], SIDEWAYS[2]], |&step| [step; 2]);
        let left: Vec<Offset> = steps.iter().copied().filter(|it| !missing.contains(it)).collect();
        solve(test, &left)
    })
}

type Wrap<'a> = &'a dyn Fn(i64) -> i64;

/// Numbers that wrap around at 16 bits; `print` is told what becomes of each. Where a move is
/// worth a `unit` above 1, it may also be the count of moves that wraps.
pub fn sixteen_bits(unit: i64, print: fn(&Test, Wrap<'_>) -> Prediction) -> Mistake {
    Mistake::in_forms(
        "sixteen-bits",
        say!(sixteen_bits),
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

/// The two ways to make a breadth-first search slow. `searches` gives a solution's searches.
pub fn inefficiencies(searches: for<'a> fn(&'a Test) -> Vec<RightSearch<'a>>) -> [Mistake; 2] {
    [
        Mistake::new("marks-when-popped", say!(marks_when_popped), move |test| {
            let efforts = searches(test).iter().map(RightSearch::duplicates).collect();
            foresee(efforts, 20_000, 1_000_000_000, Prediction::Explodes)
        }),
        Mistake::new("rescans-the-map", say!(rescans_the_map), move |test| {
            let efforts = searches(test).iter().map(RightSearch::rescanning).collect();
            foresee(efforts, 30_000_000, 3_000_000_000, Prediction::TooSlow)
        }),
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
    Mistake::new("swapped-axes", say!(swapped_axes), |test| {
        let size = test.maze.size();
        if size.rows == size.columns { Prediction::Right } else { Prediction::Derails }
    })
}

/// Arrays with no room for a maze whose side is the statement's `limit`.
pub fn short_arrays(limit: usize) -> Mistake {
    Mistake::new("arrays-one-short", say!(arrays_one_short), move |test| {
        let size = test.maze.size();
        let is_at_limit = [size.levels, size.rows, size.columns].contains(&limit);
        if is_at_limit { Prediction::Derails } else { Prediction::Right }
    })
}

/// The start's row and column exchanged; `solve` is given the maze and that cell.
pub fn swapped_start(marker: u8, solve: fn(&Test, Pos) -> Prediction) -> Mistake {
    Mistake::new("swapped-start", say!(swapped_start), move |test| {
        let start = test.maze.marker(marker);
        let swapped = Pos { row: start.column, column: start.row, ..start };
        match test.maze.get(swapped) {
            _ if swapped == start => Prediction::Right,
            Some(&FLOOR) => solve(test, swapped),
            // Off the map or on another symbol, programs differ.
            _ => Prediction::Derails,
        }
    })
}

/// Each row is one cell too long, and that cell is no obstacle; `solve` is given such a maze.
pub fn line_end_kept(solve: fn(&Sketch) -> Prediction) -> Mistake {
    Mistake::new("line-end-kept", say!(line_end_kept), move |Test { maze, .. }| {
        let mut wider =
            Sketch::filled(Size { columns: maze.size().columns + 1, ..maze.size() }, FLOOR);
        wider.paste(Pos::default(), maze);
        solve(&wider)
    })
}
