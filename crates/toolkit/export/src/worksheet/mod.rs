//! Worksheets: mazes for a pencil, alike in difficulty, each with an answer of its own.
//!
//! Coaches keep seeds, so the mazes are frozen like those of `gen`. They depend on a solver's
//! answers alone, and never on which best route it picks.

mod pages;

use grid_gen::{Rng, Sketch};
use grid_learn::Course;
use grid_text::{Language, Message};
use grid_view::Scene;

use crate::store::Files;

/// One of a class's variants. The problem gives each rank another answer.
#[derive(Clone, Copy, Debug)]
pub struct Variant {
    /// Below `count`. It is not the number on the sheet, which would give the answer away.
    pub rank: usize,
    pub count: usize,
}

/// What a problem tells `worksheet`.
pub struct Worksheet {
    pub course: &'static Course,
    /// The rules and the question in a few lines of Markdown.
    pub task: fn() -> Message,
    pub draw: fn(Variant, &mut Rng) -> Sketch,
    /// The scene of an input, with the answer that is asked for; and its route in letters.
    pub solve: fn(&str) -> (Scene, String),
}

impl Worksheet {
    /// The files are numbered with two digits.
    pub const MOST_VARIANTS: usize = 99;

    pub fn files(&self, count: usize, seed: u64, language: Language) -> Files {
        let inputs = self.inputs(count, seed);
        let mut files = vec![
            ("sheet.html".to_owned(), pages::sheet(self, &inputs, language)),
            ("key.html".to_owned(), pages::key(self, &inputs, seed, language)),
        ];
        files.extend(
            inputs.into_iter().zip(1..).map(|(it, number)| (format!("{number:02}.txt"), it)),
        );
        files
    }

    pub(crate) fn inputs(&self, count: usize, seed: u64) -> Vec<String> {
        let (mut ranks, mut rng) = (Vec::from_iter(0..count), Rng::new(seed));
        rng.shuffle(&mut ranks);
        let mazes = ranks.into_iter().map(|rank| (self.draw)(Variant { rank, count }, &mut rng));
        mazes.map(|maze| self.course.generator.input(&maze)).collect()
    }
}

/// Finds a maze by hill climbing: a `first` one is changed by `tweak` while that does not add to
/// its `miss`, which is 0 for a maze that will do and `None` for one that is of no use.
pub fn climb(
    rng: &mut Rng,
    first: fn(&mut Rng) -> Sketch,
    tweak: fn(&mut Sketch, &mut Rng),
    miss: impl Fn(&Sketch) -> Option<u64>,
) -> Sketch {
    /// So many changes are tried on one maze before another is begun.
    const PATIENCE: usize = 120;
    loop {
        let mut best = first(rng);
        let Some(mut least) = miss(&best) else { continue };
        for _ in 0..PATIENCE {
            if least == 0 {
                return best;
            }
            let mut maze = best.clone();
            tweak(&mut maze, rng);
            if let Some(miss) = miss(&maze).filter(|&miss| miss <= least) {
                (best, least) = (maze, miss);
            }
        }
    }
}
