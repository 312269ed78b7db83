//! What a problem tells the judge about itself.

use std::time::Duration;

use grid_core::Size;

use crate::Mistake;
use crate::draw::{Rng, Sketch};

/// A problem as a contest sets it: limits, tests, and the mistakes that they must catch.
pub trait Contest {
    /// What the statement allows a solution on one maze.
    const LIMITS: Limits;
    /// The least size of a valid maze. One level means that mazes are flat.
    const SMALLEST: Size;
    /// The size that `gen` draws unless told otherwise.
    const USUAL_SIZE: Size;
    /// The symbol of an empty cell.
    const FLOOR: u8;
    /// The symbols that stand exactly once in a maze.
    const MARKERS: &'static [u8];

    /// The shapes that `gen` draws; the first is its default.
    fn shapes() -> Vec<Shape>;

    /// Small mazes, each made to show one thing, simplest first.
    fn designed_cases() -> Vec<Case>;

    /// A small maze at random. An invalid one is passed over.
    fn random_maze(rng: &mut Rng) -> Sketch;

    /// The largest and nastiest mazes, easiest first.
    fn large_cases() -> Vec<Case>;

    /// The catalogue of known mistakes.
    fn mistakes() -> Vec<Mistake>;

    /// A maze as the text of an input file.
    fn input(maze: &Sketch) -> String;

    /// The proven answer, or `None` if the statement forbids the input or no proof is at hand.
    fn right_answer(input: &str) -> Option<String>;

    /// A program's output, already with single spaces, in the form of [`Self::right_answer`].
    fn canonical(output: String) -> String {
        output
    }
}

/// What a program may use on one maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Limits {
    /// CPU time.
    pub time: Duration,
    /// Peak resident memory, in units of 2²⁰ bytes.
    pub megabytes: u64,
}

/// A named family of mazes.
pub struct Shape {
    /// The name that `--shape` takes.
    pub name: &'static str,
    /// One line on what it looks like.
    pub about: &'static str,
    draw: Box<Draw>,
}

type Draw = dyn Fn(Size, &mut Rng) -> Sketch;

impl Shape {
    /// A shape whose `draw` gives a valid maze at every size from [`Contest::SMALLEST`] up.
    pub fn new(
        name: &'static str,
        about: &'static str,
        draw: impl Fn(Size, &mut Rng) -> Sketch + 'static,
    ) -> Self {
        Self { name, about, draw: Box::new(draw) }
    }

    /// The maze of this size and seed, the same on every platform and in every release.
    pub fn draw(&self, size: Size, seed: u64) -> Sketch {
        (self.draw)(size, &mut Rng::new(seed))
    }
}

/// A maze with a name and a reason. It is drawn only when asked for.
pub struct Case {
    /// Lower-case letters, digits and hyphens; unique within the problem.
    pub name: String,
    /// One line on what the maze is for.
    pub purpose: &'static str,
    draw: Box<dyn Fn() -> Sketch>,
}

impl Case {
    /// A case that `draw` builds.
    pub fn new(name: &str, purpose: &'static str, draw: impl Fn() -> Sketch + 'static) -> Self {
        Self { name: name.to_owned(), purpose, draw: Box::new(draw) }
    }

    /// A case written out as for [`Sketch::from_picture`].
    pub fn pictured(name: &str, purpose: &'static str, picture: &'static str) -> Self {
        Self::new(name, purpose, move || Sketch::from_picture(picture))
    }

    /// What `gen --shape SHAPE --size SIZE` prints, named `SHAPE-SIZE`.
    ///
    /// # Panics
    /// If the problem has no such shape.
    pub fn generated<C: Contest>(shape: &str, size: Size, purpose: &'static str) -> Self {
        let found = C::shapes().into_iter().find(|known| known.name == shape);
        let found = found.unwrap_or_else(|| panic!("no shape is called {shape}"));
        Self::new(&format!("{shape}-{size}"), purpose, move || found.draw(size, 1))
    }

    /// The maze.
    pub fn maze(&self) -> Sketch {
        (self.draw)()
    }

    /// The maze with its input and answer; `None` as for [`Contest::right_answer`].
    pub fn test<C: Contest>(&self) -> Option<Test> {
        Test::new::<C>(self.maze())
    }
}

/// A valid maze with its proven answer.
#[derive(Clone, Debug)]
pub struct Test {
    /// The cells.
    pub maze: Sketch,
    /// The text of the input file.
    pub input: String,
    /// The right answer, without a line end.
    pub answer: String,
}

impl Test {
    /// Solves a maze; `None` as for [`Contest::right_answer`].
    pub fn new<C: Contest>(maze: Sketch) -> Option<Self> {
        let input = C::input(&maze);
        let answer = C::right_answer(&input)?;
        Some(Self { maze, input, answer })
    }
}
