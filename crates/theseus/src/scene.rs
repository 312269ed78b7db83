//! What `show` draws: the search without the key, and then, if it comes to that, the one with it.

use grid_cli::view::{
    Leg, Map, Mark, Meter, Piece, Presence, Scene, Show, Stage, Terrain, Tone, Wave, count, place,
};
use grid_cli::{NoOptions, Task};
use grid_core::{Move, Pos};

use crate::cli::Theseus;
use crate::{Answer, Maze, solve_with_route};

static THESEUS: Piece =
    Piece { name: "Theseus", symbol: 'T', icon: Piece::PERSON, tone: Tone::Ink };
static KEY: Piece = Piece {
    name: "the key",
    symbol: 'K',
    icon: "M7.5 7.6a4.4 4.4 0 1 1 0 8.8a4.4 4.4 0 1 1 0-8.8zm0 2.6a1.8 1.8 0 1 0 0 3.6a1.8 1.8 0 1 0 \
           0-3.6zM11 10.8h10v5h-2.2v-2.6h-1.3v2h-2.2v-2H11z",
    tone: Tone::Gold,
};
const TERRAINS: &[(Terrain, &str)] =
    &[(Terrain::Floor, "floor"), (Terrain::Wall, "wall"), (Terrain::Door, "door")];

impl Show for Theseus {
    fn scene(&self, maze: &Maze, _: &NoOptions, _: &Task<'_>) -> Scene {
        let solution = solve_with_route(maze);
        let (answer, route) = (solution.answer, &solution.route[..]);
        let to_key = match answer {
            Answer::EscapesWithKey { to_key, .. } | Answer::Trapped { to_key } => {
                Some(to_key as usize)
            }
            Answer::Escapes { .. } | Answer::NoKey => None,
        };
        let (before_key, after_key) = route.split_at(to_key.unwrap_or(route.len()));
        let mut stages = vec![without_key(maze, answer, before_key)];
        stages.extend(to_key.map(|_| with_key(maze, answer, after_key)));

        let (headline, reasons) = explain(maze, answer, route, &stages);
        Scene {
            answer: answer.to_string(),
            unproven: None,
            headline,
            reasons,
            map: Map::new(maze.size(), TERRAINS, |pos| terrain(maze, pos)),
            hero: &THESEUS,
            marks: vec![
                Mark::new(maze.start(), &THESEUS, Presence::Until(0)),
                Mark::new(maze.key(), &KEY, to_key.map_or(Presence::Always, Presence::Until)),
            ],
            stages,
            extra_distances: Vec::new(),
            meter: Meter { name: "Moves", limit: None },
            table: None,
        }
    }
}

fn terrain(maze: &Maze, pos: Pos) -> Terrain {
    match (maze.without_key().get(pos), maze.with_key().get(pos)) {
        (true, _) => Terrain::Floor,
        (false, true) => Terrain::Door,
        (false, false) => Terrain::Wall,
    }
}

fn without_key(maze: &Maze, answer: Answer, moves: &[Move]) -> Stage {
    let wave = Wave::new("Moves from the start, no doors", maze.without_key(), maze.start());
    let (wave, wave_name, route_name, mut leg) = match answer {
        Answer::Escapes { moves: total } => (
            wave.stopped_at(total - 1),
            "searched without the key",
            "the way out",
            Leg::of_moves("The way out", moves, 1, None),
        ),
        _ => (
            wave,
            "reachable without the key",
            "the way to the key",
            Leg::of_moves("The way to the key", moves, 1, None),
        ),
    };
    if let (Some(last), false) = (leg.steps.last_mut(), matches!(answer, Answer::Escapes { .. })) {
        last.load = Some(&KEY);
    }
    Stage {
        title: "Without the key",
        tone: Tone::Blue,
        wave,
        wave_name,
        route_name,
        start: maze.start(),
        legs: vec![leg],
        follows_wave: true,
    }
}

fn with_key(maze: &Maze, answer: Answer, moves: &[Move]) -> Stage {
    let wave = Wave::new("Moves from the key", maze.with_key(), maze.key());
    let (wave, wave_name) = match answer {
        Answer::EscapesWithKey { from_key, .. } => {
            (wave.stopped_at(from_key - 1), "searched with the key")
        }
        _ => (wave, "reachable with the key"),
    };
    Stage {
        title: "With the key",
        tone: Tone::Green,
        wave,
        wave_name,
        route_name: "the way out",
        start: maze.key(),
        legs: vec![Leg::of_moves("The way out", moves, 1, Some(&KEY))],
        follows_wave: true,
    }
}

/// The headline and the reasons.
fn explain(maze: &Maze, answer: Answer, route: &[Move], stages: &[Stage]) -> (String, Vec<String>) {
    let reach = |stage: &Stage| match stage.wave.covered() {
        1 => "only his own cell, which is not on the border".to_owned(),
        cells => format!("{cells} cells, and none of them is on the border"),
    };
    let shut_in = format!("Without the key he can reach {}: \"No way\".", reach(&stages[0]));
    let key = place(maze.key());
    let fetch = |to_key| format!("The key at {key} is among them, {} away.", count(to_key, "move"));
    let way_out = |moves: u32| {
        let cells = route.iter().scan(maze.start(), |at, &step| {
            *at = maze.size().step(*at, step)?;
            Some(*at)
        });
        let (exit, walk) = (place(cells.last().unwrap_or(maze.start())), count(moves - 1, "move"));
        format!(
            "the nearest border cell is {exit}, {walk} away. Stepping off the map makes {moves}."
        )
    };

    match answer {
        Answer::Escapes { moves } => {
            let how = match moves {
                1 => "He starts on the border, and stepping off the map is one move.".to_owned(),
                _ => format!("With the doors shut, {}", way_out(moves)),
            };
            let tactic = "He looks for the key only when there is no other way out, \
                          even if a door would be quicker.";
            let headline = format!("Theseus walks out in {}", count(moves, "move"));
            (headline, vec![how, tactic.to_owned()])
        }
        Answer::NoKey => {
            let obstacle = match Wave::new("", maze.with_key(), maze.start()).distance(maze.key()) {
                Some(_) => "lies behind a door that only it could open",
                None => "is walled off from him",
            };
            let no_key = format!("The key at {key} {obstacle}: \"No key\".");
            ("Theseus reaches neither an exit nor the key".to_owned(), vec![shut_in, no_key])
        }
        Answer::EscapesWithKey { to_key, from_key } => {
            let out = format!("From the key, with every door open, {}", way_out(from_key));
            ("Theseus needs the key to get out".to_owned(), vec![shut_in, fetch(to_key), out])
        }
        Answer::Trapped { to_key } => {
            let trapped = format!(
                "With every door open he can reach {}: \"No way\" again.",
                reach(&stages[1])
            );
            let headline = "Theseus finds the key, but no way out".to_owned();
            (headline, vec![shut_in, fetch(to_key), trapped])
        }
    }
}
