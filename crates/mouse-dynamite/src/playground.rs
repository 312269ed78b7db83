//! The problem in the browser. Not part of the library's API.

use std::sync::atomic::{AtomicBool, Ordering};

use grid_core::{Error, Refusal, Size};
use grid_gen::Sketch;
use grid_text::say;
use grid_web::{Look, OnBounds, Playground, Setting, Solved, Walked};

use crate::course::COURSE;
use crate::rules::{MAX_BLAST, MAX_STEP};
use crate::scene::pieces;
use crate::{Answer, Costs, Maze, Options, Plan, Progress, Rules, Stopped, Symbols};
use crate::{replay, scene, shapes, solve};

/// What the page needs of the problem.
pub static PLAYGROUND: Playground = Playground {
    name: "mouse-dynamite",
    course: &COURSE,
    emblem: &pieces::MOUSE,
    opening: ("perfect", Size::new(11, 21), 24),
    symbols: &[
        (shapes::WALL, Look::Terrain(&pieces::INTERIOR_WALL)),
        (shapes::MOUSE, Look::Piece(&pieces::MOUSE)),
        (shapes::FLOOR, Look::Terrain(&pieces::FLOOR)),
        (shapes::ENTRANCE, Look::Marker(&pieces::ENTRANCE)),
        (shapes::EXTERIOR_WALL, Look::Terrain(&pieces::EXTERIOR_WALL)),
    ],
    // Links hold them in this order.
    settings: &[
        Setting { name: || say!(setting_limit), usual: 1000, range: 0..=1_000_000_000 },
        Setting { name: || say!(setting_step), usual: 1, range: 1..=MAX_STEP },
        Setting { name: || say!(setting_loaded_step), usual: 2, range: 1..=MAX_STEP },
        Setting { name: || say!(setting_blast), usual: 50, range: 0..=MAX_BLAST },
    ],
    actions: &[('+', || say!(action_mouse)), ('*', || say!(action_dynamite))],
    is_slow: true,
    read: |bytes| {
        let mazes = Maze::read_all(bytes, &Symbols::default())?;
        Ok(mazes.iter().map(|maze| (shapes::sketch(maze), maze.notes().into())).collect())
    },
    solve: search,
    walk: |sketch, settings, route| {
        let (maze, rules) = parse(sketch, settings)?;
        let check = |plan: &Plan| replay::check(&maze, &rules, plan);
        Ok(match Plan::parse(route) {
            Ok(plan) => Walked::new(check(&plan), || scene::walked(&maze, &rules, &plan)),
            Err(Refusal { reason, .. }) => Walked::Refused(reason),
        })
    },
};

fn parse(sketch: &Sketch, settings: &[u32]) -> Result<(Maze, Rules), Error> {
    let &[limit, step, loaded_step, blast] = settings else { unreachable!("a draft has them all") };
    let rules = Rules::default().with_limit(limit.into());
    let rules = rules.with_costs(Costs::new(step, loaded_step, blast))?;
    // With dots, no empty row or column of the drawing is lost.
    let (dotted, symbols) = (sketch.clone().replaced(shapes::FLOOR, b'.'), Symbols::default());
    let mut mazes = Maze::read_all(dotted.lines().as_bytes(), &Symbols { floor: '.', ..symbols })?;
    Ok((mazes.swap_remove(0), rules))
}

fn search(sketch: &Sketch, settings: &[u32], on_bounds: OnBounds) -> Result<Solved, Error> {
    let ((maze, rules), is_enough) = (parse(sketch, settings)?, AtomicBool::new(false));
    let report = |Progress { lower_bound, cost, .. }| {
        is_enough.fetch_or(!on_bounds(lower_bound, cost), Ordering::Relaxed);
    };
    let options = Options::default().optimal(true).threads(1);
    let solution = solve(&maze, &rules, &options.cancel(&is_enough).on_progress(&report));
    let mut scene = scene::describe(&maze, &rules, &solution);
    let may_improve = solution.stopped() == Some(Stopped::Cancelled);
    if may_improve && solution.answer() == Answer::Unknown {
        // Its last reason says that the search was interrupted, but another one follows.
        scene.headline = say!(not_yet_decided);
        scene.reasons.pop();
    }
    Ok(Solved { scene, is_best: solution.is_optimal(), may_improve })
}
