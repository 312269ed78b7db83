//! What `show` draws: what is in reach without dynamite, and the trips of the best plan.

mod pieces;
mod reasons;
mod trips;

use std::time::{Duration, Instant};

use grid_cli::Task;
use grid_cli::view::{Map, Mark, Meter, Presence, Scene, Show, Stage, Terrain, Tone, Wave};
use grid_core::{Grid, Pos};

use self::pieces::{BLAST, ENTRANCE, HERO, MOUSE, SEALED_MOUSE, TERRAINS};
use self::reasons::Rescue;
use self::trips::Trip;
use crate::cli::{MouseDynamite, SolveOptions, unproven};
use crate::{Maze, Rules, Solution, Tile};

/// The first plan that settles the answer is often clumsy, and a `false` may come with no plan at
/// all. So the search goes on for up to this long, to have a plan worth looking at.
const POLISHING_TIME: Duration = Duration::from_secs(2);
/// A longer plan is only priced: drawing it would take gigabytes.
const MOST_DRAWN_ACTIONS: usize = 2_000_000;

impl Show for MouseDynamite {
    fn scene(&self, maze: &Maze, options: &SolveOptions, task: &Task<'_>) -> Scene {
        let started = Instant::now();
        let mut solution = self.search(maze, options, task);
        let unproven = unproven(&solution, options);
        if unproven.is_none() && !solution.is_optimal() {
            let left = options.time_limit.map(|limit| limit.saturating_sub(started.elapsed()));
            let time_limit = Some(left.unwrap_or(Duration::MAX).min(POLISHING_TIME));
            let polished = self.search(maze, &SolveOptions { optimal: true, time_limit }, task);
            let price = |solution: &Solution| solution.cost().unwrap_or(u64::MAX);
            if polished.answer() == solution.answer() && price(&polished) <= price(&solution) {
                solution = polished;
            }
        }
        Scene { unproven, ..describe(maze, &self.rules, &solution) }
    }
}

fn describe(maze: &Maze, rules: &Rules, solution: &Solution) -> Scene {
    let plan = solution.plan().filter(|plan| plan.actions().len() <= MOST_DRAWN_ACTIONS);
    let trips = plan.map_or(Vec::new(), |plan| trips::split(maze, rules.costs(), plan));
    let floor = Grid::from_fn(maze.size(), |pos| maze.tile(pos) == Tile::Floor);

    let (stage, (headline, reasons)) = if let Some(lower_bound) = solution.lower_bound() {
        let on_foot = Wave::new("Steps from the entrance, no blasts", &floor, maze.entrance());
        let cost = solution.cost();
        let rescue = Rescue { maze, rules, on_foot: &on_foot, cost, trips: &trips, lower_bound };
        let explanation = rescue.explain();
        (stage(maze, "Without dynamite", "reachable without dynamite", on_foot), explanation)
    } else {
        let is_inside = |pos| matches!(maze.tile(pos), Tile::Floor | Tile::Wall);
        let inside = Grid::from_fn(maze.size(), is_inside);
        let wave = Wave::new("Steps from the entrance, through walls", &inside, maze.entrance());
        let stage = stage(maze, "With any amount of dynamite", "reachable with dynamite", wave);
        (stage, reasons::sealed_off(solution.sealed_off()))
    };

    Scene {
        answer: solution.answer().to_string(),
        unproven: None,
        headline,
        reasons,
        map: Map::new(maze.size(), TERRAINS, |pos| terrain(maze.tile(pos))),
        hero: &HERO,
        marks: marks(maze, &trips, solution.sealed_off()),
        extra_distances: after_blasts(maze, floor, &trips).into_iter().collect(),
        meter: Meter { name: "Counter", limit: Some(rules.limit()) },
        table: (!trips.is_empty()).then(|| trips::table(&trips, rules.limit())),
        stages: vec![Stage { legs: trips::legs(trips), ..stage }],
    }
}

fn stage(maze: &Maze, title: &'static str, wave_name: &'static str, wave: Wave) -> Stage {
    Stage {
        title,
        tone: Tone::Blue,
        wave,
        wave_name,
        route_name: "the trips",
        start: maze.entrance(),
        legs: Vec::new(),
        follows_wave: false,
    }
}

fn terrain(tile: Tile) -> Terrain {
    match tile {
        Tile::Outside => Terrain::Void,
        Tile::Floor => Terrain::Floor,
        Tile::Wall => Terrain::WeakWall,
        Tile::ExteriorWall => Terrain::Wall,
    }
}

/// The least important first, since a scaled-down picture shows only the last mark of a place.
fn marks(maze: &Maze, trips: &[Trip], sealed: &[Pos]) -> Vec<Mark> {
    let always = |piece| move |&pos: &Pos| Mark::new(pos, piece, Presence::Always);
    let mut marks: Vec<Mark> = if trips.is_empty() {
        let others = maze.mice().iter().filter(|mouse| sealed.binary_search(mouse).is_err());
        others.map(always(&MOUSE)).collect()
    } else {
        let rescued = trips.iter().filter_map(|trip| trip.mouse);
        rescued.map(|mouse| Mark::new(mouse.pos, &MOUSE, Presence::Until(mouse.step))).collect()
    };
    for (blast, number) in trips.iter().filter_map(|trip| trip.blast).zip(1..) {
        let mark = Mark::new(blast.pos, &BLAST, Presence::Breach(blast.step));
        marks.push(Mark { number: Some(number), ..mark });
    }
    marks.extend(sealed.iter().map(always(&SEALED_MOUSE)));
    marks.push(Mark::new(maze.entrance(), &ENTRANCE, Presence::Always));
    marks
}

/// The distances in the maze as the plan leaves it, if it blasts anything.
fn after_blasts(maze: &Maze, mut floor: Grid, trips: &[Trip]) -> Option<Wave> {
    let mut walls = trips.iter().filter_map(|trip| trip.blast).peekable();
    walls.peek()?;
    walls.for_each(|wall| floor.set(wall.pos, true));
    Some(Wave::new("After the blasts", &floor, maze.entrance()))
}
