//! What a student learns a problem from. Internal to the toolkit.
//!
//! A statement or a hint is a message whose words are Markdown, which [`render`] sets as terminal
//! text, HTML or LaTeX.

#[cfg(feature = "audit")]
mod audit;
mod course;
mod demo;
pub mod render;
mod template;
pub mod topic;

mod messages {
    use grid_core::text;
    grid_text::catalogue!("locales/learn.ftl");
}

#[cfg(feature = "audit")]
pub use audit::audit;
pub use course::{Course, Hint, Retelling};
pub use demo::{Demo, listing};
pub use template::{Edition, ProgrammingLanguage};
