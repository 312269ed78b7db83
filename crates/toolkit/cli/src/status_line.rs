//! Lines on the terminal that tell how long work is going.

use std::io::{self, IsTerminal};
use std::sync::OnceLock;
use std::time::Duration;

use grid_text::Message;
use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};

use crate::wording::language;

const REDRAW_TIME: Duration = Duration::from_millis(100);

static LINES: OnceLock<MultiProgress> = OnceLock::new();

/// It appears when it is first set, if standard error is a terminal, and goes when it is dropped.
#[derive(Default)]
pub(crate) struct StatusLine(OnceLock<Option<ProgressBar>>);

impl StatusLine {
    /// `share` is the work done and the work in all, where those are known.
    pub(crate) fn set(&self, status: &Message, share: Option<(usize, usize)>) {
        let Some(bar) = self.0.get_or_init(start) else { return };
        let template = match share {
            Some(_) => "{elapsed:>3} {bar:32} {pos}/{len} {wide_msg}",
            None => "{elapsed:>3} {wide_msg}",
        };
        bar.set_style(
            ProgressStyle::with_template(template).expect("the templates are well formed"),
        );
        let (done, total) = share.unwrap_or_default();
        bar.set_length(total as u64);
        bar.set_position(done as u64);
        bar.set_message(language().word(status));
    }

    /// For a line that others may still hold.
    pub(crate) fn clear(&self) {
        self.0.get().into_iter().flatten().for_each(ProgressBar::finish_and_clear);
    }
}

fn start() -> Option<ProgressBar> {
    let lines = io::stderr().is_terminal().then(|| LINES.get_or_init(MultiProgress::new))?;
    let bar = lines.add(ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear));
    bar.enable_steady_tick(REDRAW_TIME);
    Some(bar)
}

/// Takes any status lines off the terminal while `write` writes there.
pub(crate) fn suspended<T>(write: impl FnOnce() -> T) -> T {
    match LINES.get() {
        Some(lines) => lines.suspend(write),
        None => write(),
    }
}
