//! What `export` writes. Its programs and fixed facts are in the crate's `package` folder.

use grid_core::{Pos, Size};
use grid_export::Package;
use grid_gen::{Rng, Sketch};
use grid_judge::Case;

use crate::contest::CONTEST;
use crate::course::COURSE;
use crate::shapes::GENERATOR;

pub(crate) static PACKAGE: Package = Package {
    contest: &CONTEST,
    manifest: include_str!("../package/package.toml"),
    course: &COURSE,
    validator: include_str!("../package/validate.cpp"),
    solution: None,
    extra_cases,
    admits: |_| true,
};

fn extra_cases() -> Vec<Case> {
    let turned = |shape, [levels, rows, columns]: [usize; 3], way, purpose| {
        let size = Size::layered(levels, rows, columns);
        Case::generated(&GENERATOR, shape, size, purpose).turned(&format!("turned-{shape}"), way)
    };
    let mut cases = vec![
        turned("layers", [50, 7, 50], 1, "the most levels and columns, but few rows"),
        turned("layers", [50, 50, 7], 2, "the most levels and rows, but few columns"),
        turned("layers", [4, 50, 50], 3, "the largest levels, but few of them"),
        turned("halls", [50, 50, 50], 1, "the largest halls, each crossed in full"),
        turned("braided", [50, 50, 50], 6, "the largest mazes with loops, each crossed in full"),
        turned("dense", [50, 50, 50], 2, "the largest maze that is mostly columns"),
    ];
    for (levels, side) in
        [(3, 8), (4, 9), (5, 12), (3, 20), (9, 16), (3, 50), (21, 30), (49, 50), (50, 50)]
    {
        let size = Size::layered(levels, side, side);
        let purpose = "a detour, where he can land on a level at many different times";
        cases.push(Case::new(&format!("sieves-{size}"), purpose, move || sieves(size)));
    }
    cases
}

/// Cluttered levels with nearly solid ones between, redrawn until the way needs a detour.
fn sieves(size: Size) -> Sketch {
    let mut rng = Rng::new(1);
    loop {
        let mut maze = Sketch::from_fn(size, |pos| {
            let is_column = rng.percent(if pos.level % 2 == 0 { 36 } else { 88 });
            if is_column { b'o' } else { b'.' }
        });
        let [prince, princess] = [0, size.levels - 1]
            .map(|level| Pos::layered(level, rng.below(size.rows), rng.below(size.columns)));
        (maze[prince], maze[princess]) = (b'1', b'2');
        let straight = princess.level
            + prince.row.abs_diff(princess.row)
            + prince.column.abs_diff(princess.column);
        let seconds = CONTEST.test(maze.clone()).and_then(|test| test.answer.parse::<usize>().ok());
        if seconds.is_some_and(|seconds| seconds > 5 * (straight + 4)) {
            return maze;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tests_are_valid_and_catch_every_known_mistake() {
        let (samples, _) =
            grid_export::audit::package(&PACKAGE, |input| crate::validate(input).is_empty());
        // Two steps and a drop; then three steps, two drops and four steps.
        let answers: Vec<_> = samples.iter().map(|test| test.answer.as_str()).collect();
        assert_eq!(answers, ["15", "45"]);
    }
}
