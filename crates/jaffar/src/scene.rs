//! What `show` draws: one search through all the levels, and where the prince drops.

use grid_cli::view::{
    Leg, Map, Mark, Meter, Piece, Presence, Scene, Show, Stage, Terrain, Tone, Wave, count, place,
};
use grid_cli::{NoOptions, Task};
use grid_core::{Move, Pos, Route};

use crate::cli::Jaffar;
use crate::{Maze, SECONDS_PER_MOVE, solve_with_route};

static PRINCE: Piece = Piece { name: "prince", symbol: '1', icon: Piece::PERSON, tone: Tone::Ink };
static PRINCESS: Piece = Piece {
    name: "princess",
    symbol: '2',
    icon: "M4.6 7.4l4.2 3.8L12 5l3.2 6.2l4.2-3.8L17.6 17H6.4z",
    tone: Tone::Pink,
};
static DROP: Piece = Piece {
    name: "breaks the floor",
    symbol: '▼',
    icon: "M10 5h4v6.5h4.5L12 19.5l-6.5-8H10z",
    tone: Tone::Red,
};
static LANDING: Piece = Piece {
    name: "lands",
    symbol: '○',
    icon: "M12 5a7 7 0 1 1 0 14a7 7 0 1 1 0-14zm0 3.5a3.5 3.5 0 1 0 0 7a3.5 3.5 0 1 0 0-7z",
    tone: Tone::Green,
};
const TERRAINS: &[(Terrain, &str)] = &[(Terrain::Floor, "floor"), (Terrain::Wall, "column")];
/// More drops than this are left to the picture.
const MOST_LISTED_DROPS: usize = 6;

impl Show for Jaffar {
    fn scene(&self, maze: &Maze, _: &NoOptions, _: &Task<'_>) -> Scene {
        let solution = solve_with_route(maze);
        let route = solution.route.as_ref();
        let moves = route.map_or(&[][..], Route::moves);
        let wave = Wave::new("Moves from the prince", maze.free(), maze.prince());
        let (wave, wave_name, (headline, reasons)) = match route {
            Some(route) => (wave.stopped_at(moves.len() as u32), "searched", explain(route)),
            None => {
                let explanation = explain_no_way(maze, &wave);
                (wave, "reachable", explanation)
            }
        };

        let mut marks = Vec::new();
        for (step, from) in route.into_iter().flat_map(drops) {
            let below = Pos { level: from.level + 1, ..from };
            marks.push(Mark::new(from, &DROP, Presence::From(step)));
            if moves.get(step).is_some_and(|&next| next != Move::Fall) {
                marks.push(Mark::new(below, &LANDING, Presence::From(step)));
            }
        }
        marks.push(Mark::new(maze.prince(), &PRINCE, Presence::Until(0)));
        marks.push(Mark::new(maze.princess(), &PRINCESS, Presence::Always));

        let terrain = |pos| if maze.free().get(pos) { Terrain::Floor } else { Terrain::Wall };
        let leg = Leg::of_moves("The way to the princess", moves, SECONDS_PER_MOVE as u32, None);
        Scene {
            answer: solution.answer.to_string(),
            unproven: None,
            headline,
            reasons,
            map: Map::new(maze.size(), TERRAINS, terrain),
            hero: &PRINCE,
            marks,
            stages: vec![Stage {
                title: "From the prince",
                tone: Tone::Blue,
                wave,
                wave_name,
                route_name: "his way",
                start: maze.prince(),
                legs: vec![leg],
                follows_wave: true,
            }],
            extra_distances: Vec::new(),
            meter: Meter { name: "Seconds", limit: None },
            table: None,
        }
    }
}

/// The number of each move that is a fall, counted from 1, and the cell that it leaves.
fn drops(route: &Route) -> impl Iterator<Item = (usize, Pos)> {
    let moves = (1..).zip(route.positions()).zip(route.moves());
    moves.filter(|&(_, &step)| step == Move::Fall).map(|(drop, _)| drop)
}

/// The headline and the reasons.
fn explain(route: &Route) -> (String, Vec<String>) {
    let moves = route.moves().len();
    let seconds = SECONDS_PER_MOVE * moves as u64;
    let drops: Vec<String> = drops(route)
        .map(|(_, from)| format!("{} on level {}", place(from), from.level + 1))
        .collect();
    let mut reasons = vec![
        format!(
            "The search spreads from the prince, along each level and down but never up, \
             and first meets the princess after {}.",
            count(moves, "move")
        ),
        format!(
            "That is {} and {}, at {SECONDS_PER_MOVE} seconds each: \
             {moves} × {SECONDS_PER_MOVE} = {seconds}.",
            count(moves - drops.len(), "step"),
            count(drops.len(), "drop")
        ),
    ];
    if (1..=MOST_LISTED_DROPS).contains(&drops.len()) {
        reasons.push(format!("He breaks the floor at {}.", drops.join(", then at ")));
    }
    (format!("The prince reaches the princess in {seconds} seconds"), reasons)
}

fn explain_no_way(maze: &Maze, wave: &Wave) -> (String, Vec<String>) {
    let (princess, size) = (maze.princess(), maze.size());
    let reached = size.positions().filter(|&pos| wave.distance(pos).is_some());
    let deepest = reached.last().map_or(0, |pos| pos.level);
    let reach = format!(
        "The prince can reach {}, and the princess at {} on level {} is not in reach.",
        count(wave.covered(), "cell"),
        place(princess),
        princess.level + 1
    );
    let obstacle = if princess.level < maze.prince().level {
        "She is above him, and he cannot climb.".to_owned()
    } else if deepest < princess.level {
        let level = deepest + 1;
        format!(
            "He gets no lower than level {level}: there is a column under every cell he reaches on it."
        )
    } else {
        "He gets to her level, but columns shut her off from every cell he reaches there."
            .to_owned()
    };
    ("The prince cannot reach the princess".to_owned(), vec![reach, obstacle])
}
