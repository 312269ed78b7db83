//! What a problem tells the judge about itself.

use std::time::Duration;

use grid_gen::{Generator, Rng, Sketch};

use crate::case::{Case, Test};
use crate::mistake::Mistake;
use crate::run::Limits;
use crate::score::Group;

/// A maze met while shrinking may be too hard to prove. A named case is waited for.
const PROOF_TIME: Duration = Duration::from_secs(2);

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
    /// What a score is made of. The points add up to 100.
    pub groups: &'static [Group],
    pub mistakes: fn() -> Vec<Mistake>,
    /// Two of them at once, for a program that no single one explains.
    pub mistake_pairs: fn() -> Vec<Mistake>,
    /// The shapes of an open hall and of one long corridor, where time should be linear in the cells.
    pub growth_shapes: Option<[&'static str; 2]>,
    /// The proven answer, or `None` if the statement forbids the input or the time given runs out.
    pub right_answer: fn(&str, Option<Duration>) -> Option<String>,
    /// A program's output, already with single spaces, in the form of a right answer.
    pub canonical: fn(String) -> String,
}

impl Contest {
    /// A maze with its input and answer; `None` as for [`Self::right_answer`].
    pub fn test(&self, maze: Sketch) -> Option<Test> {
        self.test_within(maze, Some(PROOF_TIME))
    }

    /// The same, with the time for the proof.
    pub fn test_within(&self, maze: Sketch, time: Option<Duration>) -> Option<Test> {
        let input = self.generator.input(&maze);
        Some(Test { answer: (self.right_answer)(&input, time)?, maze, input })
    }

    pub(crate) fn named_test(&self, case: &Case) -> Test {
        self.test_within(case.maze(), None).expect("the audit finds a case that is not valid")
    }

    /// Whether an output has the tokens of an answer.
    pub(crate) fn is_answer(&self, output: &str, answer: &str) -> bool {
        (self.canonical)(output.split_whitespace().collect::<Vec<_>>().join(" ")) == answer
    }
}
