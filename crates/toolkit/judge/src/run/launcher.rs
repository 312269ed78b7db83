//! The judge's end of the launcher: jobs go out and runs come back, one JSON line each.

use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use grid_text::say;
use serde::de::DeserializeOwned;

use super::interruption::interruption_flag;
use super::job::{Job, Run};
use crate::error::{Error, Result};

pub(crate) struct Launcher {
    process: Child,
    replies: Receiver<String>,
    interrupted: Arc<AtomicBool>,
    scratch: PathBuf,
}

impl Launcher {
    /// Starts a command that calls [`serve_as_launcher`](super::serve_as_launcher).
    pub(crate) fn start(mut command: Command) -> Result<Self> {
        let interrupted = interruption_flag()?;
        // Out of reach of the terminal's Ctrl-C, so that it can clean up.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let output = BufReader::new(process.stdout.take().expect("it was piped"));
        let (sender, replies) = mpsc::channel();
        std::thread::spawn(move || {
            output.lines().map_while(io::Result::ok).try_for_each(|line| sender.send(line))
        });
        let mut launcher = Self { process, replies, interrupted, scratch: PathBuf::new() };
        launcher.scratch = launcher.reply()?.map_err(io::Error::other)?;
        Ok(launcher)
    }

    /// A folder that lasts as long as the launcher.
    pub(crate) fn scratch(&self) -> &Path {
        &self.scratch
    }

    pub(crate) fn run(&mut self, job: &Job) -> Result<Run> {
        let line = serde_json::to_string(job).map_err(io::Error::other)? + "\n";
        self.process.stdin.as_mut().expect("it was piped").write_all(line.as_bytes())?;
        let program = Path::new(&job.command[0]);
        self.reply()?.map_err(|cause| Error::Impossible(say!(cannot_start, program, cause)))
    }

    /// Fails once Ctrl-C has been pressed.
    pub(crate) fn check_interruption(&self) -> Result<()> {
        if self.interrupted.load(Ordering::Relaxed) { Err(Error::Interrupted) } else { Ok(()) }
    }

    fn reply<T: DeserializeOwned>(&self) -> Result<std::result::Result<T, String>> {
        loop {
            let reply = self.replies.recv_timeout(Duration::from_millis(20));
            self.check_interruption()?;
            match reply {
                Ok(line) => return Ok(serde_json::from_str(&line).map_err(io::Error::other)?),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(Error::Impossible(say!(launcher_ended)));
                }
            }
        }
    }
}

impl Drop for Launcher {
    fn drop(&mut self) {
        // Waiting closes its standard input first, which tells it to clean up.
        let _ = self.process.wait();
    }
}
