//! What `show` draws: the search without the key, and then, if it comes to that, the one with it.

use grid_core::{Move, Search};
use grid_text::{Message, say};
use grid_view::{
    Ground, Load, Mark, Part, Passage, Piece, Presence, Rgb, Scene, Stage, Step, Terrain, Texture,
    Tone, Wave, place,
};

use crate::{Answer, Maze, Solution};

pub(crate) static THESEUS: Piece =
    Piece { name: || say!(theseus), symbol: 'T', icon: Piece::PERSON, tone: Tone::Ink };
pub(crate) static KEY: Piece = Piece {
    name: || say!(piece_key),
    symbol: 'K',
    icon: "M7.5 7.6a4.4 4.4 0 1 1 0 8.8a4.4 4.4 0 1 1 0-8.8zm0 2.6a1.8 1.8 0 1 0 0 3.6a1.8 1.8 0 1 0 \
           0-3.6zM11 10.8h10v5h-2.2v-2.6h-1.3v2h-2.2v-2H11z",
    tone: Tone::Gold,
};
static CARRIED_KEY: Load = Load { piece: &KEY, caption: || say!(carrying_key) };

pub(crate) static FLOOR: Terrain = Terrain::floor(|| say!(floor));
pub(crate) static WALL: Terrain = Terrain::wall(|| say!(wall));
pub(crate) static DOOR: Terrain = Terrain {
    name: || say!(door),
    passage: Passage::Conditional(|| say!(through_a_door)),
    colours: [Rgb::hex(0xf2bb4b), Rgb::hex(0xb98620)],
    texture: Texture::Inset,
    glyph: '▒',
    shades: [178, 136],
};

/// The scene of a solved maze.
pub(crate) fn describe(maze: &Maze, &Solution { answer, ref route }: &Solution) -> Scene {
    let to_key = match answer {
        Answer::EscapesWithKey { to_key, .. } | Answer::Trapped { to_key } => Some(to_key as usize),
        Answer::Escapes { .. } | Answer::NoKey => None,
    };
    let (before_key, after_key) = route.split_at(to_key.unwrap_or(route.len()));
    let mut stages = vec![without_key(maze, answer, before_key)];
    stages.extend(to_key.map(|_| with_key(maze, answer, after_key)));
    let (headline, reasons) = explain(maze, answer, route, &stages);
    let scene = Scene::new(answer.to_string(), headline, ground(maze), &THESEUS, stages);
    Scene { reasons, marks: marks(maze, to_key), ..scene }
}

/// The scene of somebody's own legal moves.
pub(crate) fn walked(maze: &Maze, moves: &[Move]) -> Scene {
    let (mut at, mut to_key, mut steps) = (maze.start(), None, Vec::new());
    for &step in moves {
        at = maze.size().step(at, step).unwrap_or(at);
        to_key = to_key.or((at == maze.key()).then_some(steps.len() + 1));
        steps.push(Step { movement: Some(step), cost: 1, load: to_key.map(|_| &CARRIED_KEY) });
    }
    Scene::unsolved(ground(maze), &THESEUS, maze.start(), marks(maze, to_key)).walked(steps)
}

fn marks(maze: &Maze, to_key: Option<usize>) -> Vec<Mark> {
    vec![
        Mark::new(maze.start(), &THESEUS, Presence::Until(0)),
        Mark::new(maze.key(), &KEY, to_key.map_or(Presence::Always, Presence::Until)),
    ]
}

fn ground(maze: &Maze) -> Ground {
    Ground::new(maze.size(), &[&FLOOR, &WALL, &DOOR], |pos| {
        match (maze.without_key().get(pos), maze.with_key().get(pos)) {
            (true, _) => &FLOOR,
            (false, true) => &DOOR,
            (false, false) => &WALL,
        }
    })
}

fn without_key(maze: &Maze, answer: Answer, moves: &[Move]) -> Stage {
    let wave = Wave::new(say!(from_the_start), maze.without_key(), maze.start());
    let (wave, wave_name, route_name, part) = if let Answer::Escapes { moves: total } = answer {
        let part = Part::of_moves(say!(way_out_title), moves, 1, None);
        (wave.stopped_at(total - 1), say!(searched_without_key), say!(way_out), part)
    } else {
        let mut part = Part::of_moves(say!(way_to_key_title), moves, 1, None);
        part.steps.last_mut().into_iter().for_each(|last| last.load = Some(&CARRIED_KEY));
        (wave, say!(reachable_without_key), say!(way_to_key), part)
    };
    let (caption, title) = (say!(without_key), say!(search_without_key));
    Stage { caption, title, wave_name, route_name, ..Stage::new(wave, vec![part]) }
}

fn with_key(maze: &Maze, answer: Answer, moves: &[Move]) -> Stage {
    let wave = Wave::new(say!(from_the_key), maze.with_key(), maze.key());
    let (wave, wave_name) = match answer {
        Answer::EscapesWithKey { from_key, .. } => {
            (wave.stopped_at(from_key - 1), say!(searched_with_key))
        }
        _ => (wave, say!(reachable_with_key)),
    };
    let part = Part::of_moves(say!(way_out_title), moves, 1, Some(&CARRIED_KEY));
    let (caption, title, route_name) = (say!(with_key), say!(search_with_key), say!(way_out));
    Stage {
        caption,
        title,
        tone: Tone::Green,
        wave_name,
        route_name,
        ..Stage::new(wave, vec![part])
    }
}

/// The headline and the reasons.
fn explain(
    maze: &Maze,
    answer: Answer,
    route: &[Move],
    stages: &[Stage],
) -> (Message, Vec<Message>) {
    let (shut_in, key) = (say!(shut_in, cells = stages[0].wave.covered()), place(maze.key()));
    let exit = place(
        route.iter().fold(maze.start(), |at, &step| maze.size().step(at, step).unwrap_or(at)),
    );
    let (headline, mut reasons) = match answer {
        Answer::Escapes { moves } => {
            let how = say!(free_exit, exit, walk = moves - 1, moves);
            (say!(walks_out, moves), vec![how, say!(exit_comes_first)])
        }
        Answer::NoKey => {
            let no_key = match Search::new().distance(maze.with_key(), &[maze.start()], maze.key())
            {
                Some(_) => say!(key_behind_door, key),
                None => say!(key_walled_off, key),
            };
            (say!(reaches_nothing), vec![shut_in, no_key])
        }
        Answer::EscapesWithKey { to_key, from_key } => {
            let out = say!(exit_with_key, exit, walk = from_key - 1, moves = from_key);
            (say!(needs_key), vec![shut_in, say!(key_in_reach, key, moves = to_key), out])
        }
        Answer::Trapped { to_key } => {
            let trapped = say!(shut_in_with_key, cells = stages[1].wave.covered());
            (say!(key_is_useless), vec![shut_in, say!(key_in_reach, key, moves = to_key), trapped])
        }
    };
    reasons.push(say!(by_breadth_first));
    (headline, reasons)
}
