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

/// So many changes are tried on one maze before another is begun.
const PATIENCE: usize = 4000;

/// One of a class's variants. The problem gives each rank another answer.
#[derive(Clone, Copy, Debug)]
pub struct Variant {
    /// Below `count`. It is not the number on the sheet, which would give the answer away.
    pub rank: usize,
    pub count: usize,
}

/// What a problem tells `worksheet`. A maze is found by hill climbing: a `first` one is changed
/// by `tweak` for as long as that does not add to its `miss`.
pub struct Worksheet {
    pub course: &'static Course,
    /// The rules and the question in a few lines of Markdown.
    pub task: fn() -> Message,
    pub first: fn(Variant, &mut Rng) -> Sketch,
    pub tweak: fn(&mut Sketch, &mut Rng),
    /// How far an input is from what a variant must be: 0 if it will do, `None` if it is no use.
    pub miss: fn(&str, Variant) -> Option<u64>,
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
        ranks.into_iter().map(|rank| self.climb(Variant { rank, count }, &mut rng)).collect()
    }

    fn climb(&self, variant: Variant, rng: &mut Rng) -> String {
        let input = |maze: &Sketch| self.course.generator.input(maze);
        loop {
            let mut best = (self.first)(variant, rng);
            let Some(mut least) = (self.miss)(&input(&best), variant) else { continue };
            for _ in 0..PATIENCE {
                if least == 0 {
                    return input(&best);
                }
                let mut maze = best.clone();
                (self.tweak)(&mut maze, rng);
                if let Some(miss) = (self.miss)(&input(&maze), variant).filter(|&it| it <= least) {
                    (best, least) = (maze, miss);
                }
            }
        }
    }
}
