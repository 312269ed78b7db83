//! The catalogue of known mistakes.

use grid_core::Pos;
use grid_judge::draw::Sketch;
use grid_judge::{Mistake, Prediction, Test};

use super::model::{Blasts, Impossible, Reading};
use super::{ENTRANCE, FLOOR, LIMIT, MOUSE, WALL};

const RIGHT: Reading = Reading::RIGHT;

pub(super) fn all() -> Vec<Mistake> {
    [prices(), planning(), outline()].into_iter().flatten().collect()
}

fn printed(cost: Option<Result<u32, Impossible>>) -> Prediction {
    let answer = |cost: Result<u32, _>| cost.is_ok_and(|cost| cost < LIMIT).to_string();
    cost.map(answer).map_or(Prediction::Unsure, Prediction::Prints)
}

/// A mistake whose forms each find the least cost under some other rules.
fn misreading<const FORMS: usize>(
    name: &'static str,
    explanation: &'static str,
    forms: [Reading; FORMS],
) -> Mistake {
    Mistake::with_variants(name, explanation, FORMS, move |test, form| {
        printed(forms[form].least_cost(&test.maze))
    })
}

fn prices() -> Vec<Mistake> {
    vec![
        Mistake::new(
            "limit-inclusive",
            "A cost of exactly 1000 is accepted. The alarm goes off when 1000 is reached: the \
             answer is true only below it.",
            |test| {
                let less_one = |cost: Result<u32, _>| cost.map(|cost| cost.saturating_sub(1));
                printed(RIGHT.least_cost(&test.maze).map(less_one))
            },
        ),
        misreading(
            "entrance-charged",
            "The step onto the entrance is charged. It costs nothing, with or without a load.",
            [Reading { pays_to_enter: true, ..RIGHT }],
        ),
        misreading(
            "leaving-is-free",
            "The step off the entrance is not charged. Only the step onto it is free.",
            [Reading { pays_to_leave: false, ..RIGHT }],
        ),
        misreading(
            "load-weighs-nothing",
            "A step with a load costs 1. Carrying dynamite or a mouse makes each step cost 2.",
            [
                Reading { dynamite_step: 1, ..RIGHT },
                Reading { mouse_step: 1, ..RIGHT },
                Reading { dynamite_step: 1, mouse_step: 1, ..RIGHT },
            ],
        ),
        misreading(
            "every-step-costs-two",
            "A step with empty paws costs 2. It costs 1; only a load makes it 2.",
            [Reading { empty_step: 2, ..RIGHT }],
        ),
        misreading(
            "way-home-not-counted",
            "A walk back to the entrance is not counted. Every trip ends there, and is paid for.",
            [Reading { mouse_step: 0, ..RIGHT }, Reading { walks_back_empty: false, ..RIGHT }],
        ),
        misreading(
            "blasts-are-free",
            "Blasts are not charged. Each adds 50 to the counter.",
            [Reading { blast: 0, ..RIGHT }],
        ),
        misreading(
            "dynamite-not-fetched",
            "Walls are paid for, but not the walks with dynamite. Each blast takes its own trip \
             from the entrance, at 2 a step.",
            [Reading {
                dynamite_step: 0,
                walks_back_empty: false,
                returns_with_mice: false,
                ..RIGHT
            }],
        ),
    ]
}

fn planning() -> Vec<Mistake> {
    /// More than any plan here costs, so that it counts blasts in the high bits.
    const DETERRENT: u32 = 1 << 20;
    vec![
        misreading(
            "never-blasts",
            "Dynamite is never used. An interior wall can be blasted, for 50 and the trip.",
            [Reading { blasts: Blasts::Never, ..RIGHT }],
        ),
        Mistake::with_variants(
            "no-short-cuts",
            "Walls are blasted only when a mouse cannot be reached otherwise. A blast can also pay \
             for itself as a short cut.",
            2,
            |test, form| {
                let fewest = Reading { blast: RIGHT.blast + DETERRENT, ..RIGHT };
                let reading =
                    [Reading { blasts: Blasts::WhileMiceAreShutIn, ..RIGHT }, fewest][form];
                printed(reading.least_cost(&test.maze).map(|cost| Ok(cost? % DETERRENT)))
            },
        ),
        misreading(
            "returns-empty",
            "After a blast the hero always walks back empty. He may walk on to a mouse and carry \
             it home on the same trip.",
            [Reading { returns_with_mice: false, ..RIGHT }],
        ),
        misreading(
            "mice-block-the-way",
            "Mice are obstacles, or must be picked up when stepped on. The hero may walk over a \
             mouse, even with dynamite, and fetch it later.",
            [Reading { mice_block: true, ..RIGHT }],
        ),
        Mistake::new(
            "each-mouse-alone",
            "Each mouse is costed as if it were the only one. A blasted wall stays open, and is \
             paid for once.",
            |Test { maze, .. }| {
                let empty = maze.clone().replaced(MOUSE, FLOOR);
                let alone = |mouse| {
                    let mut maze = empty.clone();
                    maze[mouse] = MOUSE;
                    RIGHT.least_cost(&maze)
                };
                printed(maze.all(MOUSE).map(alone).sum())
            },
        ),
        misreading(
            "unreachable-mice-ignored",
            "A mouse that no blasting can reach is left out of the count. It makes the answer false.",
            [Reading { skips_unreachable_mice: true, ..RIGHT }],
        ),
        Mistake::new(
            "no-mice-is-false",
            "A maze without mice is answered false. There is nobody to rescue, at a cost of 0: true.",
            |test| match test.maze.find(MOUSE) {
                Some(_) => Prediction::Right,
                None => Prediction::Prints("false".to_owned()),
            },
        ),
    ]
}

fn outline() -> Vec<Mistake> {
    let derails_if = |is_hard: bool| if is_hard { Prediction::Derails } else { Prediction::Right };
    vec![
        Mistake::new(
            "blasts-exterior-walls",
            "Exterior walls are blasted. A wall that shares a side with the outside cannot be, \
             even away from the edge of the drawing.",
            |test| {
                if test.answer == "true" {
                    Prediction::Right
                } else if cost_through_any_wall(&test.maze) < LIMIT {
                    Prediction::Prints("true".to_owned())
                } else {
                    Prediction::Unsure
                }
            },
        ),
        misreading(
            "spares-corner-walls",
            "A wall that touches the outside only at a corner is taken for exterior. It is \
             interior unless it shares a side with the outside.",
            [Reading { blasts: Blasts::AwayFromCorners, ..RIGHT }],
        ),
        Mistake::new(
            "assumes-a-rectangle",
            "Rows are taken to be equally long: the program fails only where they are not. Pad \
             them with spaces after reading.",
            move |test| {
                let width = test.maze.size().columns;
                derails_if(test.input.lines().any(|line| line.len() != width))
            },
        ),
        Mistake::new(
            "leading-spaces-lost",
            "Leading spaces are lost: the program fails only where a row starts with one. Read \
             whole lines, and do not trim them.",
            move |test| derails_if(test.input.lines().any(|line| line.starts_with(' '))),
        ),
    ]
}

/// The cost of one plan, not the best: tunnel to each mouse along its column, then its row.
fn cost_through_any_wall(maze: &Sketch) -> u32 {
    let mut dug = maze.clone();
    let toward = |from: usize, to: usize| from + usize::from(from < to) - usize::from(from > to);
    let mut cost = 0;
    for mouse in maze.all(MOUSE) {
        let (mut at, mut steps) = (maze.marker(ENTRANCE), 0);
        while at != mouse {
            at = match at.row == mouse.row {
                true => Pos { column: toward(at.column, mouse.column), ..at },
                false => Pos { row: toward(at.row, mouse.row), ..at },
            };
            if std::mem::replace(&mut dug[at], FLOOR) == WALL {
                cost += RIGHT.blast + 3 * steps;
            }
            steps += 1;
        }
        cost += 3 * steps;
    }
    cost
}
