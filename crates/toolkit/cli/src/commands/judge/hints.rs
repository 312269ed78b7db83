//! From a diagnosis to the hint of `learn` that covers it.

use grid_judge::{Cause, Report};
use grid_learn::Course;
use grid_text::{Message, say};

#[derive(Clone, Copy)]
pub(crate) struct Hints {
    pub(crate) program: &'static str,
    pub(crate) course: Option<&'static Course>,
}

impl Hints {
    /// The number of the hint for the surest cause that has one.
    pub(super) fn number(self, report: &Report) -> Option<usize> {
        report.causes.iter().find_map(|cause| self.covering(cause))
    }

    pub(super) fn covering(self, cause: &Cause) -> Option<usize> {
        self.course?.hint_for(cause.name)
    }

    pub(super) fn pointer(self, report: &Report) -> Option<Message> {
        self.number(report).map(|number| say!(see_hint, program = self.program, number))
    }
}
