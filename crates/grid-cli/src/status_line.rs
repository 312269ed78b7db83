//! A line on the terminal that tells how long work is going.
//!
//! A progress-bar crate would link the maths library, and loading that slows every start by a tenth.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// Work that is over sooner than this shows no status line.
const QUIET_TIME: Duration = Duration::from_millis(300);
const REDRAW_TIME: Duration = Duration::from_millis(100);

#[derive(Default)]
pub(crate) struct StatusLine(Mutex<String>);

impl StatusLine {
    /// Sets what the status line says.
    pub(crate) fn set(&self, status: String) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = status;
    }

    /// Does `work`. If it takes long and standard error is a terminal, shows the status meanwhile.
    pub(crate) fn show_during<T>(&self, name: &str, work: impl FnOnce() -> T) -> T {
        if !io::stderr().is_terminal() {
            return work();
        }
        let (done, is_done) = mpsc::channel::<()>();
        thread::scope(|scope| {
            scope.spawn(move || self.draw_until(name, &is_done));
            let result = work();
            drop(done);
            result
        })
    }

    fn draw_until(&self, name: &str, is_done: &mpsc::Receiver<()>) {
        // There is one line, so in a batch the maze that came first has it.
        static LINE: Mutex<()> = Mutex::new(());
        let (started, mut pause, mut line) = (Instant::now(), QUIET_TIME, None);
        let name = name.rsplit(std::path::is_separator).next().unwrap_or(name);
        while is_done.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
            pause = REDRAW_TIME;
            line = line.or_else(|| LINE.try_lock().ok());
            if line.is_some() {
                let status = self.0.lock().unwrap_or_else(PoisonError::into_inner).clone();
                let seconds = started.elapsed().as_secs_f64();
                draw(&format!("{name:.28}: {status} ({seconds:.1} s)"));
            }
        }
        if line.is_some() {
            draw("");
        }
    }
}

/// Overwrites the line with spaces rather than escape codes, which not every console knows.
fn draw(text: &str) {
    let _ = io::stderr().write_all(format!("\r{text:72.72}\r").as_bytes());
}
