//! A new folder or zip file that a command fills.

use std::path::Path;

use grid_export::{Error, Files, Parcel, check_vacant};
use grid_text::say;

use crate::signals;
use crate::status::Failure;

pub(crate) struct Destination<'a>(&'a Path);

impl<'a> Destination<'a> {
    /// Refuses a name that is taken, before any time is spent on the work.
    pub(crate) fn new(path: &'a Path) -> Result<Self, Failure> {
        if path.as_os_str() == "-" {
            return Err(say!(export_to_stdout).into());
        }
        check_vacant(path).map_err(|error| Self(path).failure(error))?;
        Ok(Self(path))
    }

    /// Writes all the files or none.
    pub(crate) fn write(&self, files: Files) -> Result<(), Failure> {
        let write = || {
            let parcel = Parcel::new(self.0, files)?;
            signals::outlast()?;
            parcel.write(self.0)
        };
        write().map_err(|error| self.failure(error))
    }

    pub(crate) fn failure(&self, reason: Error) -> Failure {
        say!(cannot_export, target = self.0, reason).into()
    }
}
