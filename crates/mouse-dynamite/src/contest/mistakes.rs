//! The known mistakes.

use grid_core::Pos;
use grid_gen::Sketch;
use grid_judge::{Mistake, Prediction, Test};
use grid_text::{Message, say};

use super::model::{Blasts, Impossible, Reading};
use crate::shapes::{ENTRANCE, FLOOR, LIMIT, MOUSE, WALL};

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
    explanation: Message,
    forms: [Reading; FORMS],
) -> Mistake {
    Mistake::in_forms(name, explanation, FORMS, move |test, form| {
        printed(forms[form].least_cost(&test.maze))
    })
}

fn prices() -> Vec<Mistake> {
    vec![
        Mistake::new("limit-inclusive", say!(limit_inclusive), |test| {
            let less_one = |cost: Result<u32, _>| cost.map(|cost| cost.saturating_sub(1));
            printed(RIGHT.least_cost(&test.maze).map(less_one))
        }),
        misreading(
            "entrance-charged",
            say!(entrance_charged),
            [Reading { pays_to_enter: true, ..RIGHT }],
        ),
        misreading(
            "leaving-is-free",
            say!(leaving_is_free),
            [Reading { pays_to_leave: false, ..RIGHT }],
        ),
        misreading(
            "load-weighs-nothing",
            say!(load_weighs_nothing),
            [
                Reading { dynamite_step: 1, ..RIGHT },
                Reading { mouse_step: 1, ..RIGHT },
                Reading { dynamite_step: 1, mouse_step: 1, ..RIGHT },
            ],
        ),
        misreading(
            "every-step-costs-two",
            say!(every_step_costs_two),
            [Reading { empty_step: 2, ..RIGHT }],
        ),
        misreading(
            "way-home-not-counted",
            say!(way_home_not_counted),
            [Reading { mouse_step: 0, ..RIGHT }, Reading { walks_back_empty: false, ..RIGHT }],
        ),
        misreading("blasts-are-free", say!(blasts_are_free), [Reading { blast: 0, ..RIGHT }]),
        misreading(
            "dynamite-not-fetched",
            say!(dynamite_not_fetched),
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
            say!(never_blasts),
            [Reading { blasts: Blasts::Never, ..RIGHT }],
        ),
        Mistake::in_forms("no-short-cuts", say!(no_short_cuts), 2, |test, form| {
            let fewest = Reading { blast: RIGHT.blast + DETERRENT, ..RIGHT };
            let reading = [Reading { blasts: Blasts::WhileMiceAreShutIn, ..RIGHT }, fewest][form];
            printed(reading.least_cost(&test.maze).map(|cost| Ok(cost? % DETERRENT)))
        }),
        misreading(
            "returns-empty",
            say!(returns_empty),
            [Reading { returns_with_mice: false, ..RIGHT }],
        ),
        misreading(
            "mice-block-the-way",
            say!(mice_block_the_way),
            [Reading { mice_block: true, ..RIGHT }],
        ),
        Mistake::new("each-mouse-alone", say!(each_mouse_alone), |Test { maze, .. }| {
            let empty = maze.clone().replaced(MOUSE, FLOOR);
            let alone = |mouse| {
                let mut maze = empty.clone();
                maze[mouse] = MOUSE;
                RIGHT.least_cost(&maze)
            };
            printed(maze.all(MOUSE).map(alone).sum())
        }),
        misreading(
            "unreachable-mice-ignored",
            say!(unreachable_mice_ignored),
            [Reading { skips_unreachable_mice: true, ..RIGHT }],
        ),
        Mistake::new("no-mice-is-false", say!(no_mice_is_false), |test| {
            match test.maze.find(MOUSE) {
                Some(_) => Prediction::Right,
                None => Prediction::Prints("false".to_owned()),
            }
        }),
    ]
}

fn outline() -> Vec<Mistake> {
    let derails_if = |is_hard: bool| if is_hard { Prediction::Derails } else { Prediction::Right };
    vec![
        Mistake::new("blasts-exterior-walls", say!(blasts_exterior_walls), |test| {
            if test.answer == "true" {
                Prediction::Right
            } else if cost_through_any_wall(&test.maze) < LIMIT {
                Prediction::Prints("true".to_owned())
            } else {
                Prediction::Unsure
            }
        }),
        misreading(
            "spares-corner-walls",
            say!(spares_corner_walls),
            [Reading { blasts: Blasts::AwayFromCorners, ..RIGHT }],
        ),
        Mistake::new("assumes-a-rectangle", say!(assumes_a_rectangle), move |test| {
            let width = test.maze.size().columns;
            derails_if(test.input.lines().any(|line| line.len() != width))
        }),
        Mistake::new("leading-spaces-lost", say!(leading_spaces_lost), move |test| {
            derails_if(test.input.lines().any(|line| line.starts_with(' ')))
        }),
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
