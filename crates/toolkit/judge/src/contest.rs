//! What a problem tells the judge about itself.

use grid_gen::{Generator, Rng, Sketch};

use crate::case::{Case, Test};
use crate::mistake::Mistake;
use crate::run::Limits;

/// A problem as a contest sets it: limits, tests, and the mistakes that they must catch.
pub struct Contest {
    /// How its mazes are drawn and written.
    pub generator: &'static Generator,
    /// What the statement allows a solution on one maze.
    pub limits: Limits,
    pub floor: u8,
    /// The symbols that stand exactly once in a maze.
    pub markers: &'static [u8],
    /// Small mazes, each made to show one thing, simplest first.
    pub designed_cases: fn() -> Vec<Case>,
    /// A small maze at random. An invalid one is passed over.
    pub random_maze: fn(&mut Rng) -> Sketch,
    /// The largest and nastiest mazes, easiest first.
    pub large_cases: fn() -> Vec<Case>,
    pub mistakes: fn() -> Vec<Mistake>,
    /// The proven answer, or `None` if the statement forbids the input or no proof is at hand.
    pub right_answer: fn(&str) -> Option<String>,
    /// A program's output, already with single spaces, in the form of a right answer.
    pub canonical: fn(String) -> String,
}

impl Contest {
    /// A maze with its input and answer; `None` as for [`Self::right_answer`].
    pub fn test(&self, maze: Sketch) -> Option<Test> {
        let input = self.generator.input(&maze);
        Some(Test { answer: (self.right_answer)(&input)?, maze, input })
    }

    /// Whether an output has the tokens of an answer.
    pub(crate) fn is_answer(&self, output: &str, answer: &str) -> bool {
        (self.canonical)(output.split_whitespace().collect::<Vec<_>>().join(" ")) == answer
    }
}
