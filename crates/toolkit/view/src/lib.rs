//! The pictures of `show`. Internal to the toolkit.
//!
//! A problem describes a solved maze as a [`Scene`], and three renderers draw it in a language: for
//! a [`terminal`], as a [`page`], and as an [`svg`] picture. None of them knows a problem, or needs
//! an operating system.

mod ground;
mod legend;
pub mod page;
mod palette;
mod panel;
mod piece;
mod scene;
mod stage;
pub mod svg;
mod table;
pub mod terminal;

mod messages {
    use grid_core::text;
    grid_text::catalogue!("locales/view.ftl");
}

pub use ground::{Ground, Passage, Terrain, Texture};
pub use palette::{Rgb, Tone};
pub use piece::{Load, Mark, Piece, Presence};
pub use scene::{Exhibit, Meter, Scene, place};
pub use stage::{Part, Stage, Step, Wave};
pub use table::{Alert, Column, Table};
