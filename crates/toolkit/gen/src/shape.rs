//! What a problem tells `gen`.

use grid_core::Size;
use grid_core::random::Rng;
use grid_text::Message;

use crate::sketch::Sketch;

/// The mazes that a problem can draw.
pub struct Generator {
    /// The least size of a valid maze. One level means that mazes are flat.
    pub smallest: Size,
    /// The size that `gen` draws unless told otherwise.
    pub usual_size: Size,
    /// Whether an input starts with a line of its sizes.
    pub has_header: bool,
    /// The shapes; the first is the default.
    pub shapes: fn() -> Vec<Shape>,
}

impl Generator {
    pub fn shape(&self, name: &str) -> Option<Shape> {
        (self.shapes)().into_iter().find(|shape| shape.name == name)
    }

    /// A maze as the text of an input file.
    pub fn input(&self, maze: &Sketch) -> String {
        let Size { levels, rows, columns } = maze.size();
        match (self.has_header, self.smallest.levels) {
            (false, _) => maze.lines(),
            (true, 1) => format!("{rows} {columns}\n{}", maze.lines()),
            (true, _) => format!("{levels} {rows} {columns}\n{}", maze.lines()),
        }
    }
}

/// A named family of mazes.
pub struct Shape {
    /// The name that `--shape` takes.
    pub name: &'static str,
    /// One line on what it looks like.
    pub about: Message,
    draw: Box<Draw>,
}

type Draw = dyn Fn(Size, &mut Rng) -> Sketch + Send;

impl Shape {
    /// A shape whose `draw` gives a valid maze at every size from [`Generator::smallest`] up.
    pub fn new(
        name: &'static str,
        about: Message,
        draw: impl Fn(Size, &mut Rng) -> Sketch + Send + 'static,
    ) -> Self {
        Self { name, about, draw: Box::new(draw) }
    }

    /// The maze of this size and seed, the same on every platform and in every release.
    pub fn draw(&self, size: Size, seed: u64) -> Sketch {
        (self.draw)(size, &mut Rng::new(seed))
    }
}
