//! What a solver may know of the run that it is part of.

use std::fmt::Display;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use signal_hook::consts::SIGINT;

use crate::console;
use crate::status_line::StatusLine;

static INTERRUPT: OnceLock<Arc<AtomicBool>> = OnceLock::new();

/// Tells the user why the work on a maze stopped short, and what is known so far.
pub(crate) fn tell_unproven(name: impl Display, so_far: &str) {
    let is_interrupted = INTERRUPT.get().is_some_and(|flag| flag.load(Ordering::Relaxed));
    let cause = if is_interrupted { "interrupted" } else { "out of time" };
    console::tell("note", format!("{name}: {cause}: {so_far}"));
}

/// The solving of one maze.
pub struct Task<'a> {
    /// Whether the route or plan is wanted, or just the answer.
    pub wants_details: bool,
    /// This maze's share of the processor, where others are being solved too.
    pub threads: Option<usize>,
    name: &'a str,
    status: StatusLine,
}

impl<'a> Task<'a> {
    pub(crate) fn new(name: &'a str, wants_details: bool, threads: Option<usize>) -> Self {
        Self { wants_details, threads, name, status: StatusLine::default() }
    }

    /// A flag that Ctrl-C sets from now on, in place of ending the program. A second one ends it.
    pub fn interrupt(&self) -> &'static AtomicBool {
        INTERRUPT.get_or_init(|| {
            let flag = Arc::new(AtomicBool::new(false));
            // If these fail, Ctrl-C still ends the program, only without the best answer so far.
            let _ = signal_hook::flag::register_conditional_default(SIGINT, Arc::clone(&flag));
            let _ = signal_hook::flag::register(SIGINT, Arc::clone(&flag));
            flag
        })
    }

    /// Sets what the status line says.
    pub fn set_status(&self, status: String) {
        self.status.set(status);
    }

    /// Does `work`. If it takes long and standard error is a terminal, shows the status meanwhile.
    pub fn with_status_line<T>(&self, work: impl FnOnce() -> T) -> T {
        self.status.show_during(self.name, work)
    }
}
