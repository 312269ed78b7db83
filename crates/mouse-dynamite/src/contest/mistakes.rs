//! The known mistakes.

use grid_core::Pos;
use grid_gen::Sketch;
use grid_judge::{Mistake, Prediction, Test};
use grid_text::{Message, say};

use super::model::{Blasts, Impossible, Reading};
use crate::shapes::{ENTRANCE, FLOOR, LIMIT, MOUSE, WALL};

const RIGHT: Reading = Reading::RIGHT;

pub(super) fn all() -> Vec<Mistake> {
    let misread = misreadings().into_iter().map(mistake).collect();
    [prices(), misread, planning(), outline()].concat()
}

pub(super) fn pairs() -> Vec<Mistake> {
    let all = misreadings();
    let pair = |first: &Misreading, second: &Misreading| {
        let forms = first.2.iter().flat_map(|form| second.2.iter().map(|&other| form.and(other)));
        let forms: Vec<Reading> = forms.collect();
        Mistake::both([first, second].map(|it| (it.0, it.1.clone())), forms.len(), model(forms))
    };
    let earlier = all
        .iter()
        .enumerate()
        .flat_map(|(at, second)| all[..at].iter().map(move |first| pair(first, second)));
    earlier.collect()
}

fn printed(cost: Option<Result<u32, Impossible>>) -> Prediction {
    let answer = |cost: Result<u32, _>| cost.is_ok_and(|cost| cost < LIMIT).to_string();
    cost.map(answer).map_or(Prediction::Unsure, Prediction::Prints)
}

/// A mistake whose forms each find the least cost under some other rules.
type Misreading = (&'static str, Message, Vec<Reading>);

fn mistake((name, explanation, forms): Misreading) -> Mistake {
    Mistake::in_forms(name, explanation, forms.len(), model(forms))
}

fn model(forms: Vec<Reading>) -> impl Fn(&Test, usize) -> Prediction {
    move |test, form| printed(forms[form].least_cost(&test.maze))
}

fn misreadings() -> Vec<Misreading> {
    vec![
        (
            "entrance-charged",
            say!(entrance_charged),
            vec![Reading { pays_to_enter: true, ..RIGHT }],
        ),
        ("leaving-is-free", say!(leaving_is_free), vec![Reading { pays_to_leave: false, ..RIGHT }]),
        (
            "load-weighs-nothing",
            say!(load_weighs_nothing),
            vec![
                Reading { dynamite_step: 1, ..RIGHT },
                Reading { mouse_step: 1, ..RIGHT },
                Reading { dynamite_step: 1, mouse_step: 1, ..RIGHT },
            ],
        ),
        (
            "every-step-costs-two",
            say!(every_step_costs_two),
            vec![Reading { empty_step: 2, ..RIGHT }],
        ),
        (
            "way-home-not-counted",
            say!(way_home_not_counted),
            vec![Reading { mouse_step: 0, ..RIGHT }, Reading { walks_back_empty: false, ..RIGHT }],
        ),
        ("blasts-are-free", say!(blasts_are_free), vec![Reading { blast: 0, ..RIGHT }]),
        (
            "dynamite-not-fetched",
            say!(dynamite_not_fetched),
            vec![Reading {
                dynamite_step: 0,
                walks_back_empty: false,
                returns_with_mice: false,
                ..RIGHT
            }],
        ),
        ("never-blasts", say!(never_blasts), vec![Reading { blasts: Blasts::Never, ..RIGHT }]),
        ("returns-empty", say!(returns_empty), vec![Reading { returns_with_mice: false, ..RIGHT }]),
        (
            "mice-block-the-way",
            say!(mice_block_the_way),
            vec![Reading { mice_block: true, ..RIGHT }],
        ),
        (
            "unreachable-mice-ignored",
            say!(unreachable_mice_ignored),
            vec![Reading { skips_unreachable_mice: true, ..RIGHT }],
        ),
        (
            "spares-corner-walls",
            say!(spares_corner_walls),
            vec![Reading { blasts: Blasts::AwayFromCorners, ..RIGHT }],
        ),
    ]
}

fn prices() -> Vec<Mistake> {
    vec![Mistake::new("limit-inclusive", say!(limit_inclusive), |test| {
        let less_one = |cost: Result<u32, _>| cost.map(|cost| cost.saturating_sub(1));
        printed(RIGHT.least_cost(&test.maze).map(less_one))
    })]
}

fn planning() -> Vec<Mistake> {
    /// More than any plan here costs, so that it counts blasts in the high bits.
    const DETERRENT: u32 = 1 << 20;
    vec![
        Mistake::in_forms("no-short-cuts", say!(no_short_cuts), 2, |test, form| {
            let fewest = Reading { blast: RIGHT.blast + DETERRENT, ..RIGHT };
            let reading = [Reading { blasts: Blasts::WhileMiceAreShutIn, ..RIGHT }, fewest][form];
            printed(reading.least_cost(&test.maze).map(|cost| Ok(cost? % DETERRENT)))
        }),
        Mistake::new("each-mouse-alone", say!(each_mouse_alone), |Test { maze, .. }| {
            let empty = maze.clone().replaced(MOUSE, FLOOR);
            let alone = |mouse| {
                let mut maze = empty.clone();
                maze[mouse] = MOUSE;
                RIGHT.least_cost(&maze)
            };
            printed(maze.all(MOUSE).map(alone).sum())
        }),
        Mistake::new("walls-ignored", say!(walls_ignored), |Test { maze, .. }| {
            let home = maze.marker(ENTRANCE);
            let steps = |it: Pos| it.row.abs_diff(home.row) + it.column.abs_diff(home.column);
            printed(Some(Ok(maze.all(MOUSE).map(|mouse| 3 * steps(mouse) as u32 - 2).sum())))
        }),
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
