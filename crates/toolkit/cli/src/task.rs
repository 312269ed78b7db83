//! What a solver may know of the run that it is part of.

use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;

use grid_text::{Message, say};

use crate::signals;
use crate::status_line::StatusLine;

/// The solving of one maze.
pub struct Task {
    /// Whether the route or plan is wanted, or just the answer.
    pub wants_details: bool,
    /// This maze's share of the processor, where others are being solved too.
    pub threads: Option<usize>,
    name: Message,
    status: StatusLine,
    shortfall: OnceLock<Message>,
}

impl Task {
    pub(crate) fn new(name: Message, wants_details: bool, threads: Option<usize>) -> Self {
        let (status, shortfall) = Default::default();
        Self { wants_details, threads, name, status, shortfall }
    }

    /// A flag that Ctrl-C sets from now on, in place of ending the program. A second one ends it.
    pub fn interrupt(&self) -> &'static AtomicBool {
        signals::interrupt()
    }

    /// Shows how the work is going, if standard error is a terminal.
    pub fn set_status(&self, status: Message) {
        self.status.set(&say!(about_file, file = &self.name, text = status), None);
    }

    /// Marks what was asked as not proven, and says why, and what is known so far.
    pub fn fall_short(&self, reason: Message) {
        self.shortfall.get_or_init(|| reason);
    }

    /// Ends the task, with a note for the user if it fell short.
    pub(crate) fn finish(self) -> Option<Message> {
        let text = self.shortfall.into_inner()?;
        Some(say!(note, text = say!(about_file, file = self.name, text)))
    }
}
