//! The launcher process itself.

use std::io::{self, Write};
use std::sync::atomic::Ordering;
use std::sync::{Arc, mpsc};

use serde::Serialize;

use super::interruption::interruption_flag;
use super::job::Job;
use super::{family, watch};

/// Runs jobs from standard input until it closes, then cleans up.
pub fn serve_as_launcher() -> io::Result<()> {
    let stop = interruption_flag()?;
    family::prepare_launcher();
    let scratch = match tempfile::Builder::new().prefix("maze-judge-").tempdir() {
        Ok(scratch) => scratch,
        Err(error) => return reply::<()>(Err(error)),
    };
    reply(Ok(scratch.path()))?;

    let (sender, lines) = mpsc::channel();
    let input_closed = Arc::clone(&stop);
    std::thread::spawn(move || {
        let _ = io::stdin().lines().map_while(Result::ok).try_for_each(|line| sender.send(line));
        input_closed.store(true, Ordering::Relaxed);
    });
    for line in lines {
        let job: Job = serde_json::from_str(&line)?;
        match watch::run(&job, &stop).transpose() {
            Some(run) => reply(run)?,
            None => break,
        }
    }
    Ok(())
}

fn reply<T: Serialize>(result: io::Result<T>) -> io::Result<()> {
    let line = serde_json::to_string(&result.map_err(|error| error.to_string()))?;
    writeln!(io::stdout(), "{line}")
}
