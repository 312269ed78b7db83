//! Writes a problem as a package for a contest system. Internal to the toolkit.
//!
//! Every byte follows from the problem and the layout: no clock, path or thread has a say.

#[cfg(feature = "audit")]
mod audit;
mod error;
mod faulty;
mod layout;
mod package;
mod statement;
mod store;
mod suite;

mod messages {
    use grid_core::text;
    grid_text::catalogue!("locales/export.ftl");
}

use std::path::Path;

#[cfg(feature = "audit")]
pub use audit::audit;
pub use error::Error;
pub use faulty::Faulty;
pub use layout::Layout;
pub use package::{Manifest, Package};
pub use store::refused_name;

use store::Contents;
use suite::Suite;

/// A package that is complete in memory.
pub struct Export<'a> {
    /// The number of tests that the statement shows.
    pub samples: usize,
    /// The number of the other tests.
    pub secret: usize,
    target: &'a Path,
    contents: Contents,
}

impl<'a> Export<'a> {
    /// Does all the slow work, and writes nothing. A `target` that ends in `.zip` is an archive.
    pub fn prepare(package: &Package, target: &'a Path, layout: Layout) -> Result<Self, Error> {
        store::check_vacant(target)?;
        let suite = Suite::new(package)?;
        let (samples, secret) = (suite.samples.len(), suite.secret.len());
        let contents = Contents::new(target, layout.files(package, suite))?;
        Ok(Self { samples, secret, target, contents })
    }

    /// Writes the whole package or none of it.
    pub fn write(&self) -> Result<(), Error> {
        self.contents.write(self.target)
    }
}
