//! What a solver may know of the run that it is part of.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use signal_hook::consts::SIGINT;

/// Work that is over sooner than this shows no status line.
const QUIET_TIME: Duration = Duration::from_millis(300);
const REDRAW_TIME: Duration = Duration::from_millis(100);

static INTERRUPT: OnceLock<Arc<AtomicBool>> = OnceLock::new();

/// Whether Ctrl-C has asked a solver to stop.
pub(crate) fn is_interrupted() -> bool {
    INTERRUPT.get().is_some_and(|flag| flag.load(Ordering::Relaxed))
}

/// The solving of one maze.
pub struct Task<'a> {
    /// Whether the route or plan is wanted, or just the answer.
    pub wants_details: bool,
    /// This maze's share of the processor, where others are being solved too.
    pub threads: Option<usize>,
    name: &'a str,
    status: Mutex<String>,
}

impl<'a> Task<'a> {
    pub(crate) fn new(name: &'a str, wants_details: bool, threads: Option<usize>) -> Self {
        Self { wants_details, threads, name, status: Mutex::default() }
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
        *self.status.lock().unwrap_or_else(PoisonError::into_inner) = status;
    }

    /// Does `work`. If it takes long and standard error is a terminal, shows the status meanwhile.
    pub fn with_status_line<T>(&self, work: impl FnOnce() -> T) -> T {
        if !io::stderr().is_terminal() {
            return work();
        }
        let (done, is_done) = mpsc::channel::<()>();
        thread::scope(|scope| {
            scope.spawn(move || self.draw_until(&is_done));
            let result = work();
            drop(done);
            result
        })
    }

    fn draw_until(&self, is_done: &mpsc::Receiver<()>) {
        // There is one line, so in a batch the maze that came first has it.
        static LINE: Mutex<()> = Mutex::new(());
        let (started, mut pause, mut line) = (Instant::now(), QUIET_TIME, None);
        let name_start = self.name.char_indices().rev().nth(27).map_or(0, |(at, _)| at);
        while is_done.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
            pause = REDRAW_TIME;
            line = line.or_else(|| LINE.try_lock().ok());
            if line.is_some() {
                let status = self.status.lock().unwrap_or_else(PoisonError::into_inner).clone();
                let seconds = started.elapsed().as_secs_f64();
                draw(&format!("{}: {status} ({seconds:.1} s)", &self.name[name_start..]));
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
