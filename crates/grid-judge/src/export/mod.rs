//! Writes a problem as a package for a contest system.
//!
//! Every byte follows from the problem and the layout: no clock, path or thread has a say.

mod audit;
mod faulty;
mod layout;
mod package;
mod store;
mod suite;

use std::io;
use std::path::Path;

pub use audit::audit;
pub use faulty::{Edit, Faulty};
pub use layout::Layout;
pub use package::{Package, Source};
pub use store::refused_name;

use store::Contents;
use suite::Suite;

/// Why nothing was exported.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file or a link has the target's name.
    #[error("it already exists, and export overwrites nothing; choose another name")]
    Exists,
    /// The target folder holds the entry named.
    #[error("the folder is not empty (it holds {0}); choose a new or empty one")]
    NotEmpty(String),
    /// The case named breaks the statement, which is a fault of the toolkit.
    #[error("test {0} is not valid, which is a fault of this program")]
    InvalidTest(String),
    /// The file system failed.
    #[error(transparent)]
    System(#[from] io::Error),
}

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
    pub fn prepare<P: Package>(target: &'a Path, layout: Layout) -> Result<Self, Error> {
        store::check_vacant(target)?;
        let suite = Suite::new::<P>()?;
        let (samples, secret) = (suite.samples.len(), suite.secret.len());
        let contents = Contents::new(target, layout.files::<P>(suite))?;
        Ok(Self { samples, secret, target, contents })
    }

    /// Writes the whole package or none of it.
    pub fn write(&self) -> Result<(), Error> {
        self.contents.write(self.target)
    }
}
