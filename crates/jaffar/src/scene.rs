//! What `show` draws: one search through all the levels, and where the prince drops.

use grid_core::{Move, Pos, Route};
use grid_text::{Message, say};
use grid_view::{
    Ground, Mark, Meter, Part, Piece, Presence, Scene, Stage, Terrain, Tone, Wave, place,
};

use crate::{Maze, SECONDS_PER_MOVE, Solution};

pub(crate) static PRINCE: Piece =
    Piece { name: || say!(prince), symbol: '1', icon: Piece::PERSON, tone: Tone::Ink };
pub(crate) static PRINCESS: Piece = Piece {
    name: || say!(princess),
    symbol: '2',
    icon: "M4.6 7.4l4.2 3.8L12 5l3.2 6.2l4.2-3.8L17.6 17H6.4z",
    tone: Tone::Pink,
};
static DROP: Piece = Piece {
    name: || say!(piece_drop),
    symbol: '▼',
    icon: "M10 5h4v6.5h4.5L12 19.5l-6.5-8H10z",
    tone: Tone::Red,
};
static LANDING: Piece = Piece {
    name: || say!(piece_landing),
    symbol: '○',
    icon: "M12 5a7 7 0 1 1 0 14a7 7 0 1 1 0-14zm0 3.5a3.5 3.5 0 1 0 0 7a3.5 3.5 0 1 0 0-7z",
    tone: Tone::Green,
};
pub(crate) static FLOOR: Terrain = Terrain::floor(|| say!(floor));
pub(crate) static COLUMN: Terrain = Terrain::wall(|| say!(column));
/// More drops than this are left to the picture.
const MOST_LISTED_DROPS: usize = 6;

/// The scene of a solved maze.
pub(crate) fn describe(maze: &Maze, solution: &Solution) -> Scene {
    let route = solution.route.as_ref();
    let moves = route.map_or(&[][..], Route::moves);
    let wave = Wave::new(say!(from_the_prince), maze.free(), maze.prince());
    let (wave, wave_name, (headline, reasons)) = match route {
        Some(_) => (
            wave.stopped_at(moves.len() as u32),
            say!(searched),
            explain(moves.len(), &drops(maze, moves)),
        ),
        None => {
            let explanation = explain_no_way(maze, &wave);
            (wave, say!(reachable), explanation)
        }
    };

    let (title, route_name) = (say!(search_from_the_prince), say!(his_way));
    let stages = vec![Stage { title, wave_name, route_name, ..Stage::new(wave, vec![way(moves)]) }];
    let scene = Scene::new(solution.answer.to_string(), headline, ground(maze), &PRINCE, stages);
    Scene { reasons, marks: marks(maze, moves), meter: meter(), ..scene }
}

/// The scene of somebody's own legal moves.
pub(crate) fn walked(maze: &Maze, moves: &[Move]) -> Scene {
    let scene = Scene::unsolved(ground(maze), &PRINCE, maze.prince(), marks(maze, moves));
    Scene { meter: meter(), ..scene.walked(way(moves).steps) }
}

fn way(moves: &[Move]) -> Part {
    Part::of_moves(say!(his_way_title), moves, SECONDS_PER_MOVE as u32, None)
}

fn meter() -> Meter {
    Meter { name: say!(seconds), limit: None }
}

fn ground(maze: &Maze) -> Ground {
    let terrain = |pos| if maze.free().get(pos) { &FLOOR } else { &COLUMN };
    Ground::new(maze.size(), &[&FLOOR, &COLUMN], terrain)
}

fn marks(maze: &Maze, moves: &[Move]) -> Vec<Mark> {
    let mut marks = Vec::new();
    for (step, from) in drops(maze, moves) {
        let below = Pos { level: from.level + 1, ..from };
        marks.push(Mark::new(from, &DROP, Presence::From(step)));
        if moves.get(step).is_some_and(|&next| next != Move::Fall) {
            marks.push(Mark::new(below, &LANDING, Presence::From(step)));
        }
    }
    marks.push(Mark::new(maze.prince(), &PRINCE, Presence::Until(0)));
    marks.push(Mark::new(maze.princess(), &PRINCESS, Presence::Always));
    marks
}

/// The number of each move that is a fall, counted from 1, and the cell that it leaves.
fn drops(maze: &Maze, moves: &[Move]) -> Vec<(usize, Pos)> {
    let (mut at, mut drops) = (maze.prince(), Vec::new());
    for (&step, number) in moves.iter().zip(1..) {
        drops.extend((step == Move::Fall).then_some((number, at)));
        at = maze.size().step(at, step).unwrap_or(at);
    }
    drops
}

/// The headline and the reasons.
fn explain(moves: usize, drops: &[(usize, Pos)]) -> (Message, Vec<Message>) {
    let falls = drops.len();
    let (each, seconds) = (SECONDS_PER_MOVE, SECONDS_PER_MOVE * moves as u64);
    let sum = say!(sum_of_moves, steps = moves - falls, drops = falls, moves, each, seconds);
    let mut reasons = vec![say!(search_spreads, moves), sum];
    if falls <= MOST_LISTED_DROPS {
        let places = drops
            .iter()
            .map(|&(_, from)| say!(drop_place, cell = place(from), level = from.level + 1));
        let places = places.reduce(|earlier, later| say!(then_at, earlier, later));
        reasons.extend(places.map(|places| say!(breaks_the_floor, places)));
    }
    (say!(reaches_her, seconds), reasons)
}

fn explain_no_way(maze: &Maze, wave: &Wave) -> (Message, Vec<Message>) {
    let princess = maze.princess();
    let deepest = wave.distances.iter().last().map_or(0, |(pos, _)| pos.level);
    let (cells, level) = (wave.covered(), princess.level + 1);
    let obstacle = if princess.level < maze.prince().level {
        say!(she_is_above)
    } else if deepest < princess.level {
        say!(gets_no_lower, level = deepest + 1)
    } else {
        say!(shut_off)
    };
    (
        say!(cannot_reach_her),
        vec![say!(out_of_reach, cells, cell = place(princess), level), obstacle],
    )
}
