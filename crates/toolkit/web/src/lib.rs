//! The playground. Internal to the toolkit.
//!
//! A problem describes itself as a [`Playground`]. The page's script, in the `site` folder, keeps
//! the maze that is being drawn, and asks [`reply`] for all that needs the rules or the words.

mod draft;
mod engine;
mod link;
mod playground;
mod setup;
#[cfg(test)]
mod types;

mod messages {
    use grid_core::text;
    grid_text::catalogue!("locales/site.ftl");
}

pub use engine::reply;
pub use playground::{Look, OnBounds, Playground, Setting, Solved, Walked};
