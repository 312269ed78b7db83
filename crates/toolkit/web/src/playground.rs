//! What a problem tells the playground.

use std::ops::RangeInclusive;

use grid_core::{Error, Note, Pos, Refusal, Size};
use grid_gen::Sketch;
use grid_learn::Course;
use grid_text::{Message, say};
use grid_view::{Ground, Mark, Passage, Piece, Presence, Scene, Terrain, Tone};

/// Is told a proven lower bound and the cost of the best plan, whenever either improves. It says
/// whether to go on.
pub type OnBounds = fn(u64, Option<u64>) -> bool;

/// The mazes of a file, each with the lines that were skipped above it.
type Mazes = Vec<(Sketch, Vec<Note>)>;

/// What the hero can do besides stepping: its letter in a route, and its name.
type Action = (char, fn() -> Message);

pub struct Playground {
    /// The program's name. Links hold it, so it never changes.
    pub name: &'static str,
    pub course: &'static Course,
    /// Stands for the problem where there is no room for its title.
    pub emblem: &'static Piece,
    /// The shape, size and seed of the maze that is shown first.
    pub opening: (&'static str, Size, u64),
    /// All that a maze is written in, in the order of the palette. One is a free terrain.
    pub symbols: &'static [(u8, Look)],
    pub settings: &'static [Setting],

    pub actions: &'static [Action],
    /// Whether solving must be left to a worker.
    pub is_slow: bool,
    pub read: fn(&[u8]) -> Result<Mazes, Error>,
    /// Takes a maze and a value for each setting.
    pub solve: fn(&Sketch, &[u32], OnBounds) -> Result<Solved, Error>,
    /// Takes the same, and a route as for `replay`.
    pub walk: fn(&Sketch, &[u32], &str) -> Result<Walked, Error>,
}

#[derive(Clone, Copy)]
pub enum Look {
    Terrain(&'static Terrain),
    /// A piece on the floor, of which there may be any number.
    Piece(&'static Piece),
    /// One of which there is exactly one. The hero starts on the first.
    Marker(&'static Piece),
}

/// A number of the rules that the user may change.
pub struct Setting {
    pub name: fn() -> Message,
    pub usual: u32,
    pub range: RangeInclusive<u32>,
}

pub struct Solved {
    pub scene: Scene,
    /// Whether its walk is proven to be the best.
    pub is_best: bool,
    /// Whether it was told to stop, and more time would help.
    pub may_improve: bool,
}

impl Solved {
    pub fn proven(scene: Scene) -> Self {
        Self { scene, is_best: true, may_improve: false }
    }
}

/// What `replay` makes of a route that may be unfinished.
pub enum Walked {
    /// A step is illegal, for this reason.
    Refused(Message),
    Legal {
        scene: Box<Scene>,
        is_finished: bool,
    },
}

impl Walked {
    pub fn new(replayed: Result<u64, Refusal>, scene: impl FnOnce() -> Scene) -> Self {
        match replayed {
            Err(Refusal { step: Some(_), reason }) => Self::Refused(reason),
            _ => Self::Legal { scene: Box::new(scene()), is_finished: replayed.is_ok() },
        }
    }
}

static FAULT: Piece =
    Piece { name: || say!(piece_fault), symbol: '?', icon: Piece::ALERT, tone: Tone::Red };

impl Playground {
    pub(crate) fn look(&self, symbol: u8) -> Option<Look> {
        self.symbols.iter().find(|it| it.0 == symbol).map(|it| it.1)
    }

    pub(crate) fn floor(&self) -> (u8, &'static Terrain) {
        let free = |&(symbol, look): &(u8, Look)| match look {
            Look::Terrain(it @ Terrain { passage: Passage::Free, .. }) => Some((symbol, it)),
            _ => None,
        };
        self.symbols.iter().find_map(free).expect("a problem has a floor")
    }

    pub(crate) fn markers(&self) -> impl Iterator<Item = (u8, &'static Piece)> {
        self.symbols.iter().filter_map(|&(symbol, look)| match look {
            Look::Marker(piece) => Some((symbol, piece)),
            _ => None,
        })
    }

    /// A drawing that the reader refuses, symbol by symbol, with the cell that it blames.
    pub(crate) fn refused(&self, sketch: &Sketch, blamed: Option<Pos>) -> Scene {
        let terrain = |symbol| match self.look(symbol) {
            Some(Look::Terrain(terrain)) => terrain,
            _ => self.floor().1,
        };
        let listed = self.symbols.iter().filter(|(_, look)| matches!(look, Look::Terrain(_)));
        let terrains: Vec<_> = listed.map(|&(symbol, _)| terrain(symbol)).collect();
        let ground = Ground::new(sketch.size(), &terrains, |pos| terrain(sketch[pos]));

        let pieces = sketch.iter().filter_map(|(pos, &symbol)| match self.look(symbol)? {
            Look::Piece(piece) | Look::Marker(piece) => Some((pos, piece)),
            Look::Terrain(_) => None,
        });
        let pieces = pieces.chain(blamed.map(|pos| (pos, &FAULT)));
        let (start, hero) = self.markers().next().expect("a problem has a start");
        let presence =
            |piece| if std::ptr::eq(piece, hero) { Presence::Until(0) } else { Presence::Always };
        let marks = pieces.map(|(pos, piece)| Mark::new(pos, piece, presence(piece))).collect();
        Scene::unsolved(ground, hero, sketch.marker(start), marks)
    }
}
