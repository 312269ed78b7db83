//! What the cells of a maze are made of.

use grid_core::{Matrix, Pos, Size};
use grid_text::Message;
use serde::Serialize;

use crate::palette::{DARK, LIGHT, Rgb};

/// A kind of cell, and how it looks. Start from one of the constructors, and change what differs.
#[derive(Clone, Copy, Debug)]
pub struct Terrain {
    pub name: fn() -> Message,
    pub passage: Passage,
    /// Its colour on a light page and on a dark one.
    pub colours: [Rgb; 2],
    /// What is drawn on it where cells are large.
    pub texture: Texture,
    /// What fills it in a terminal.
    pub glyph: char,
    /// The glyph's colour and the background's, of a terminal's 256.
    pub shades: [u8; 2],
}

/// Whether a terrain can be walked on.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Passage {
    /// It is no part of the maze.
    Outside,
    Free,
    /// At times. A route across it is drawn apart in a terminal, under this name.
    Conditional(#[serde(skip)] fn() -> Message),
    /// Not while it stands.
    Blocked,
}

/// Faint lines on a cell, so that terrains differ by more than colour.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Texture {
    Plain,
    /// Between the cells.
    Ruled,
    /// Diagonal ones.
    Hatched,
    /// A square inside the cell.
    Inset,
}

impl Terrain {
    pub const fn floor(name: fn() -> Message) -> Self {
        let (colours, texture) = ([LIGHT.floor, DARK.floor], Texture::Ruled);
        Self { name, passage: Passage::Free, colours, texture, glyph: ' ', shades: [234; 2] }
    }

    pub const fn wall(name: fn() -> Message) -> Self {
        let (colours, texture) = ([Rgb::hex(0x363f54), Rgb::hex(0x6f7a93)], Texture::Plain);
        Self { name, passage: Passage::Blocked, colours, texture, glyph: '█', shades: [245; 2] }
    }

    /// What lies around a maze that is not a rectangle.
    pub const fn outside(name: fn() -> Message) -> Self {
        let (colours, texture) = ([LIGHT.paper, DARK.paper], Texture::Plain);
        Self { passage: Passage::Outside, colours, texture, ..Self::floor(name) }
    }

    pub(crate) fn is_free(&self) -> bool {
        matches!(self.passage, Passage::Free)
    }
}

/// The terrain of every cell.
#[derive(Debug)]
pub struct Ground {
    /// Those that some cell has.
    pub(crate) terrains: Vec<&'static Terrain>,
    /// Indices into `terrains`.
    pub(crate) cells: Matrix<u8>,
}

impl Ground {
    /// `terrains` are statics, in the legend's order, and `at` gives one of them for each cell.
    ///
    /// # Panics
    /// If it gives another.
    pub fn new(
        size: Size,
        terrains: &[&'static Terrain],
        at: impl Fn(Pos) -> &'static Terrain,
    ) -> Self {
        let mut terrains = terrains.to_vec();
        terrains.retain(|&terrain| size.positions().any(|pos| std::ptr::eq(at(pos), terrain)));
        let index = |pos| terrains.iter().position(|&terrain| std::ptr::eq(at(pos), terrain));
        let cells = Matrix::from_fn(size, |pos| index(pos).expect("a listed terrain") as u8);
        Self { terrains, cells }
    }

    pub fn size(&self) -> Size {
        self.cells.size()
    }

    pub(crate) fn at(&self, pos: Pos) -> &'static Terrain {
        self.terrains[usize::from(self.cells[pos])]
    }
}
