//! The mazes that a solution is tried on.

use grid_core::Size;
use grid_gen::{Generator, Sketch};
use grid_text::Message;

/// A maze with a name and a reason. It is drawn only when asked for.
pub struct Case {
    /// Lower-case letters, digits and hyphens; unique within the problem.
    pub name: String,
    /// One line on what the maze is for.
    pub purpose: Message,
    draw: Box<dyn Fn(u64) -> Sketch + Send>,
}

impl Case {
    pub fn new(
        name: &str,
        purpose: impl Into<Message>,
        draw: impl Fn() -> Sketch + Send + 'static,
    ) -> Self {
        Self { name: name.to_owned(), purpose: purpose.into(), draw: Box::new(move |_| draw()) }
    }

    /// A case written out as for [`Sketch::from_picture`].
    pub fn pictured(name: &str, purpose: impl Into<Message>, picture: &str) -> Self {
        let maze = Sketch::from_picture(picture);
        Self::new(name, purpose, move || maze.clone())
    }

    /// What `gen --shape SHAPE --size SIZE` prints, named `SHAPE-SIZE`.
    ///
    /// # Panics
    /// If the problem has no such shape.
    pub fn generated(
        generator: &Generator,
        shape: &str,
        size: Size,
        purpose: impl Into<Message>,
    ) -> Self {
        let found = generator.shape(shape).unwrap_or_else(|| panic!("no shape is called {shape}"));
        let draw = Box::new(move |seed| found.draw(size, seed));
        Self { name: format!("{shape}-{size}"), purpose: purpose.into(), draw }
    }

    pub fn maze(&self) -> Sketch {
        self.seeded_maze(1)
    }

    /// Another maze of the same kind, if the case is a shape of `gen` that leaves anything to chance.
    pub fn seeded_maze(&self, seed: u64) -> Sketch {
        (self.draw)(seed)
    }

    /// The same maze under another name, as [`Sketch::turned`] turns it.
    #[must_use]
    pub fn turned(self, name: &str, way: usize) -> Self {
        let draw = Box::new(move |seed| (self.draw)(seed).turned(way));
        Self { name: name.to_owned(), purpose: self.purpose, draw }
    }
}

/// A valid maze with its proven answer.
#[derive(Clone, Debug)]
pub struct Test {
    pub maze: Sketch,
    pub input: String,
    /// The right answer, without a line end.
    pub answer: String,
}
