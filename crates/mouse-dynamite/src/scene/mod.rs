//! What `show` draws: what is in reach without dynamite, and the trips of the best plan.

pub(crate) mod pieces;
mod reasons;
mod trips;

use std::collections::HashMap;

use grid_core::{Grid, Pos};
use grid_text::say;
use grid_view::{Ground, Mark, Meter, Presence, Scene, Stage, Wave};

use self::pieces::{BLAST, ENTRANCE, HERO, MOUSE, SEALED_MOUSE};
use self::pieces::{EXTERIOR_WALL, FLOOR, INTERIOR_WALL, OUTSIDE};
use self::reasons::Findings;
#[cfg(feature = "cli")]
pub(crate) use self::reasons::cause;
use self::trips::Trip;
use crate::{Maze, Plan, Rules, Solution, Tile};

/// A longer plan is only priced: drawing it would take gigabytes.
const MOST_DRAWN_ACTIONS: usize = 2_000_000;

/// The scene of a solved maze.
pub(crate) fn describe(maze: &Maze, rules: &Rules, solution: &Solution) -> Scene {
    let plan = solution.plan().filter(|plan| plan.actions().len() <= MOST_DRAWN_ACTIONS);
    let trips = plan.map_or(Vec::new(), |plan| trips::split(maze, rules.costs(), plan));
    let floor = Grid::from_fn(maze.size(), |pos| maze.tile(pos) == Tile::Floor);

    let (wave, title, wave_name, (headline, reasons)) = match solution.lower_bound() {
        Some(lower_bound) => {
            let on_foot = Wave::new(say!(steps_on_foot), &floor, maze.entrance());
            let (cost, stopped) = (solution.cost(), solution.stopped());
            let findings = Findings {
                maze,
                rules,
                on_foot: &on_foot,
                cost,
                trips: &trips,
                lower_bound,
                stopped,
            };
            let explanation = findings.explain();
            (on_foot, say!(search_on_foot), say!(reachable_on_foot), explanation)
        }
        None => {
            let is_inside = |pos| matches!(maze.tile(pos), Tile::Floor | Tile::Wall);
            let inside = Grid::from_fn(maze.size(), is_inside);
            let wave = Wave::new(say!(steps_through_walls), &inside, maze.entrance());
            let explanation = reasons::sealed_off(solution.sealed_off());
            (wave, say!(search_through_walls), say!(reachable_through_walls), explanation)
        }
    };
    let marks = marks(maze, &trips, solution.sealed_off());
    let extra_distances = after_blasts(maze, floor, &trips).into_iter().collect();
    let table = (!trips.is_empty()).then(|| trips::table(&trips, rules.limit()));
    let stage = Stage::new(wave, trips::parts(trips));
    let stage =
        Stage { title, wave_name, route_name: say!(the_trips), follows_wave: false, ..stage };
    let scene =
        Scene::new(solution.answer().to_string(), headline, ground(maze), &HERO, vec![stage]);
    Scene { reasons, marks, extra_distances, meter: meter(rules), table, ..scene }
}

/// The scene of somebody's own legal plan, which may be empty or unfinished.
pub(crate) fn walked(maze: &Maze, rules: &Rules, plan: &Plan) -> Scene {
    let trips = trips::split(maze, rules.costs(), plan);
    let scene = Scene::unsolved(ground(maze), &HERO, maze.entrance(), marks(maze, &trips, &[]));
    let steps = trips::parts(trips).into_iter().flat_map(|trip| trip.steps).collect();
    Scene { meter: meter(rules), ..scene.walked(steps) }
}

fn meter(rules: &Rules) -> Meter {
    Meter { name: say!(counter), limit: Some(rules.limit()) }
}

fn ground(maze: &Maze) -> Ground {
    let terrains = [&OUTSIDE, &FLOOR, &INTERIOR_WALL, &EXTERIOR_WALL];
    Ground::new(maze.size(), &terrains, |pos| match maze.tile(pos) {
        Tile::Outside => &OUTSIDE,
        Tile::Floor => &FLOOR,
        Tile::Wall => &INTERIOR_WALL,
        Tile::ExteriorWall => &EXTERIOR_WALL,
    })
}

/// The least important first, since a scaled-down picture shows only the last mark of a place.
fn marks(maze: &Maze, trips: &[Trip], sealed: &[Pos]) -> Vec<Mark> {
    let lifted: HashMap<Pos, usize> =
        trips.iter().filter_map(|trip| trip.mouse).map(|it| (it.pos, it.step)).collect();
    let presence = |pos| lifted.get(&pos).map_or(Presence::Always, |&step| Presence::Until(step));
    let others = maze.mice().iter().filter(|mouse| sealed.binary_search(mouse).is_err());
    let mut marks: Vec<Mark> = others.map(|&pos| Mark::new(pos, &MOUSE, presence(pos))).collect();
    for (blast, number) in trips.iter().filter_map(|trip| trip.blast).zip(1..) {
        let mark = Mark::new(blast.pos, &BLAST, Presence::Breach(blast.step));
        marks.push(Mark { number: Some(number), ..mark });
    }
    marks.extend(sealed.iter().map(|&pos| Mark::new(pos, &SEALED_MOUSE, Presence::Always)));
    marks.push(Mark::new(maze.entrance(), &ENTRANCE, Presence::Always));
    marks
}

/// The distances in the maze as the plan leaves it, if it blasts anything.
fn after_blasts(maze: &Maze, mut floor: Grid, trips: &[Trip]) -> Option<Wave> {
    let mut walls = trips.iter().filter_map(|trip| trip.blast).peekable();
    walls.peek()?;
    walls.for_each(|wall| floor.set(wall.pos, true));
    Some(Wave::new(say!(steps_after_blasts), &floor, maze.entrance()))
}
