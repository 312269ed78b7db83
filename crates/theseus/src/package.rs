//! What `export` writes. Its programs and fixed facts are in the crate's `package` folder.

use grid_core::{Pos, Size};
use grid_export::Package;
use grid_gen::Sketch;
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
    let turned = |shape, rows, columns, way, purpose| {
        let plain = Case::generated(&GENERATOR, shape, Size::new(rows, columns), purpose);
        plain.turned(&format!("turned-{shape}"), way)
    };
    vec![
        turned("exit", 1000, 600, 7, "a wide maze with loops and a far free exit"),
        turned("rooms", 1000, 700, 3, "tall rooms, crossed from the last corner"),
        turned("open", 1000, 1000, 3, "the largest hall, from the last corner"),
        Case::new("longest-exit", "the longest route, to a free exit", || longest(b'.')),
        Case::new("longest-no-exit", "the longest route, to a useless key", || longest(b'#')),
        Case::new("all-doors", "the largest maze, and all of it doors", || {
            largest(b'-', Pos::new(400, 600), Pos::new(400, 601))
        }),
        Case::new("no-fence", "the largest maze, with thousands of exits", || {
            largest(b'.', Pos::new(520, 530), Pos::new(0, 0))
        }),
        Case::new("last-cell", "he starts in the very last cell of the largest maze", || {
            largest(b'#', Pos::new(999, 999), Pos::new(500, 500))
        }),
    ]
}

fn largest(symbol: u8, start: Pos, key: Pos) -> Sketch {
    let mut maze = Sketch::filled(Size::new(1000, 1000), symbol);
    maze[start] = b'T';
    maze[key] = b'K';
    maze
}

/// The `staircase` shape with its one door replaced, and Theseus as far from that as he can be.
fn longest(gate: u8) -> Sketch {
    let maze = Case::generated(&GENERATOR, "staircase", Size::new(1000, 1000), "").maze();
    let (start, key) = (maze.marker(b'T'), maze.marker(b'K'));
    let mut maze = maze.replaced(b'-', gate);
    (maze[start], maze[key]) = (b'K', b'T');
    maze
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tests_are_valid_and_catch_every_known_mistake() {
        let (samples, secret) =
            grid_export::audit::package(&PACKAGE, |input| crate::validate(input).is_empty());
        let answers: Vec<_> = samples.iter().map(|test| test.answer.as_str()).collect();
        assert_eq!(answers, ["1", "No way 6 2", "No way No key", "No way 15 No way"]);

        let largest = secret.iter().filter(|test| test.maze.size() == Size::new(1000, 1000));
        let forms: std::collections::BTreeSet<_> =
            largest.map(|test| test.answer.replace(char::is_numeric, "")).collect();
        assert_eq!(forms.len(), 4, "every form of answer is tested at full size: {forms:?}");
    }
}
