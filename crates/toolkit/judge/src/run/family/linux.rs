//! The launcher's descendants as `/proc` shows them, those that left the process group included.

use std::time::Duration;

use procfs::process::{Process, Stat, all_processes};
use rustix::process::{self, Pid, Signal, WaitOptions};

use crate::run::job::Usage;

fn descendants() -> Vec<Stat> {
    let all = all_processes().into_iter().flatten().flatten();
    let mut others: Vec<Stat> = all.filter_map(|process| process.stat().ok()).collect();
    let (mut found, mut parents) = (Vec::new(), vec![process::getpid().as_raw_pid()]);
    while let Some(parent) = parents.pop() {
        for child in others.extract_if(.., |other| other.ppid == parent) {
            parents.push(child.pid);
            found.push(child);
        }
    }
    found
}

pub(super) fn sample() -> Option<(Usage, bool)> {
    let family = descendants();
    let bytes = family.iter().map(|member| member.rss).max()? * procfs::page_size();
    // A member's own time, and that of the children that it has waited for.
    let ticks = |it: &Stat| (it.utime + it.stime).saturating_add_signed(it.cutime + it.cstime);
    let ticks: u64 = family.iter().map(ticks).sum();
    let cpu = Duration::from_millis(ticks * 1000 / procfs::ticks_per_second());
    let threads = family.iter().flat_map(|member| Process::new(member.pid)?.tasks());
    let mut states = threads.flatten().flat_map(|thread| thread?.stat());
    Some((Usage { cpu, bytes }, states.any(|thread| matches!(thread.state, 'R' | 'D'))))
}

/// Kills and reaps until no child is left. Orphans become children, so that is everybody.
pub(super) fn kill_descendants() {
    const ROUNDS: usize = 1000;
    for _ in 0..ROUNDS {
        loop {
            match process::wait(WaitOptions::NOHANG) {
                Ok(Some(_)) => {}
                Ok(None) => break,
                Err(_) => return,
            }
        }
        for id in descendants().iter().filter_map(|member| Pid::from_raw(member.pid)) {
            let _ = process::kill_process(id, Signal::KILL);
        }
        std::thread::sleep(Duration::from_millis(1));
    }
}
