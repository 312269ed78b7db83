//! Writes what a coach hands out: a package for a contest system, or worksheets. Internal to the
//! toolkit.
//!
//! Every byte follows from the problem and the coach's choices: no clock, path or thread has a say.

#[cfg(feature = "audit")]
pub mod audit;
mod error;
mod faulty;
mod layout;
mod package;
mod paper;
mod statement;
mod store;
mod suite;
mod worksheet;

mod messages {
    use grid_core::text;
    grid_text::catalogue!("locales/export.ftl");
}

pub use error::Error;
pub use faulty::Faulty;
pub use layout::{Export, Layout};
pub use package::{Manifest, Package, Terms};
pub use store::{Files, Parcel, check_vacant, refused_name};
pub use worksheet::{Variant, Worksheet, climb};
