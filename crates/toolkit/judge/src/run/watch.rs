//! Watches one job from start to end.

use std::fs::{self, File};
use std::io::{self, Read};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use wait4::Wait4;

use super::family::{self, Family};
use super::job::{Ending, Job, MEGABYTE, Run, Usage};
use crate::source::decode;

/// The time between two looks at a running job.
const TICK: Duration = Duration::from_millis(25);
/// Where the system does not say who is asleep, a job is once it has had no processor for so long.
const STALL: Duration = Duration::from_millis(500);
/// A sanitiser needs a while to name the lines of a trace.
const TRACE_TIME: Duration = Duration::from_secs(2);

/// How much of each end of standard error is kept.
const KEPT_BYTES: usize = 4096;

/// Runs a job and leaves none of its processes behind. `None` if `stop` was raised first.
pub(super) fn run(job: &Job, stop: &AtomicBool) -> io::Result<Option<Run>> {
    let mut family = spawn(job)?;
    let pipe = family.child().stderr.take().expect("it was piped");
    let (sender, stderr) = mpsc::channel();
    thread::spawn(move || sender.send(both_ends(pipe)));

    let mut gauge = Gauge::new(job);
    let (mut breach, mut is_stopped, mut asked) = (None, false, None);
    let exit = loop {
        if let Some(exit) = family.child().try_wait4()? {
            break exit;
        }
        breach = breach.or_else(|| gauge.look(&mut family));
        let child = family.child();
        is_stopped = stop.load(Ordering::Relaxed);
        let is_tracing = job.is_traced && breach.is_some() && {
            let ask = || {
                family::ask_for_trace(child);
                Instant::now()
            };
            asked.get_or_insert_with(ask).elapsed() < TRACE_TIME
        };
        if (breach.is_some() && !is_tracing) || is_stopped {
            // This fails only where it has just ended by itself.
            let _ = child.kill();
        }
        // Most runs take a millisecond, so the first naps are short.
        thread::sleep((gauge.started.elapsed() / 8).clamp(TICK / 250, TICK / 2));
    };
    let usage = gauge.usage.max(family.final_usage(exit.rusage));
    drop(family);

    let ending = breach.unwrap_or(family::ending(exit.status));
    Ok((!is_stopped).then(|| Run {
        ending: if is_flooding(job) { Ending::Flooded } else { ending },
        usage,
        // A process that escaped may keep the pipe open for ever.
        stderr: stderr.recv_timeout(Duration::from_secs(2)).unwrap_or_default(),
    }))
}

fn spawn(job: &Job) -> io::Result<Family> {
    let stdin = job.stdin.as_ref().map(File::open).transpose()?;
    let mut command = Command::new(&job.command[0]);

    command
        .args(&job.command[1..])
        .envs(job.environment.iter().cloned())
        .current_dir(&job.folder)
        .stdin(stdin.map_or_else(Stdio::null, Stdio::from))
        .stdout(File::create(&job.stdout)?)
        .stderr(Stdio::piped());
    family::set_stack(job.stack_bytes);
    Family::spawn(command, job.limits.megabytes)
}

/// Keeps count of what a running job has used.
struct Gauge<'a> {
    job: &'a Job,
    started: Instant,
    last_look: Instant,
    last_progress: Instant,
    usage: Usage,
    asleep: Duration,
}

impl<'a> Gauge<'a> {
    fn new(job: &'a Job) -> Self {
        let now = Instant::now();
        Self {
            job,
            started: now,
            last_look: now,
            last_progress: now,
            usage: Usage::default(),
            asleep: Duration::ZERO,
        }
    }

    /// Why the job must be killed, if it must.
    fn look(&mut self, family: &mut Family) -> Option<Ending> {
        let since = self.last_look.elapsed();
        if since < TICK {
            return None;
        }
        self.last_look = Instant::now();
        let limits = self.job.limits;
        // Waiting for a processor is not sleeping, so a busy machine harms nobody. Where the two
        // cannot be told apart, only a generous time by the clock is left.
        let mut patience = limits.time * 4 + Duration::from_secs(2);
        if let Some((usage, is_active)) = family.sample() {
            if usage.cpu > self.usage.cpu {
                self.last_progress = self.last_look;
            } else if !is_active.unwrap_or(self.last_progress.elapsed() < STALL) {
                self.asleep += since.min(TICK * 4);
            }
            self.usage = self.usage.max(usage);
            patience *= if is_active.is_some() { 20 } else { 2 };
        }
        if self.usage.cpu > limits.time || self.usage.bytes / MEGABYTE >= limits.megabytes {
            Some(Ending::OverLimit)
        } else if self.asleep > limits.time || self.started.elapsed() > patience {
            Some(Ending::Asleep)
        } else {
            is_flooding(self.job).then_some(Ending::Flooded)
        }
    }
}

fn is_flooding(job: &Job) -> bool {
    let files = fs::read_dir(&job.folder).into_iter().flatten().flatten().map(|file| file.path());
    files
        .chain([job.stdout.clone()])
        .any(|file| fs::metadata(file).is_ok_and(|file| file.len() > job.file_bytes))
}

/// Drains a stream, keeping its start and its end. It is cut between lines or words, so as to split
/// no character.
fn both_ends(mut stream: impl Read) -> String {
    let mut kept = Vec::new();
    let mut block = [0; 16 * 1024];
    while let Ok(length @ 1..) = stream.read(&mut block) {
        kept.extend_from_slice(&block[..length]);
        if kept.len() > 2 * KEPT_BYTES {
            let cut = |near: usize| {
                near + kept[near..][..200]
                    .iter()
                    .position(|byte| b"\n ".contains(byte))
                    .unwrap_or(0)
            };
            let middle = cut(KEPT_BYTES - 200)..cut(kept.len() - KEPT_BYTES);
            kept.splice(middle, *b"\n...");
        }
    }
    decode(&kept)
}
