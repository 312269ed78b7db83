//! The launcher's descendants as `/proc` shows them, those that left the process group included.

use std::fs;
use std::path::Path;
use std::time::Duration;

use rustix::process::{self, Pid, Signal, WaitOptions};

use super::{Sample, Usage};

/// The fields of a `stat` file that matter here; see proc_pid_stat(5).
struct Stat {
    id: i32,
    parent: i32,
    is_active: bool,
    /// Its own, and those of the children that it has waited for.
    cpu_ticks: u64,
    resident_pages: u64,
}

impl Stat {
    fn read(folder: &Path) -> Option<Self> {
        let id = folder.file_name()?.to_str()?.parse().ok()?;
        let bytes = fs::read(folder.join("stat")).ok()?;
        let text = String::from_utf8_lossy(&bytes);
        // The second field is a name in brackets, which may hold anything.
        let fields: Vec<&str> = text.rsplit_once(") ")?.1.split(' ').collect();
        let field = |number: usize| fields.get(number - 3).copied();
        let count = |number| field(number)?.parse::<u64>().ok();
        Some(Self {
            id,
            parent: field(4)?.parse().ok()?,
            is_active: matches!(field(3)?, "R" | "D"),
            cpu_ticks: (14..=17).map(count).sum::<Option<u64>>()?,
            resident_pages: count(24)?,
        })
    }

    fn all_in(folder: &str) -> impl Iterator<Item = Self> + use<> {
        fs::read_dir(folder)
            .into_iter()
            .flatten()
            .filter_map(|entry| Self::read(&entry.ok()?.path()))
    }
}

fn descendants() -> Vec<Stat> {
    let mut others: Vec<Stat> = Stat::all_in("/proc").collect();
    let mut found = Vec::new();
    let mut parents = vec![process::getpid().as_raw_pid()];
    while let Some(parent) = parents.pop() {
        for child in others.extract_if(.., |other| other.parent == parent) {
            parents.push(child.id);
            found.push(child);
        }
    }
    found
}

pub(super) fn sample() -> Option<Sample> {
    let family = descendants();
    let pages = family.iter().map(|member| member.resident_pages).max()?;
    let ticks: u64 = family.iter().map(|member| member.cpu_ticks).sum();
    let mut threads =
        family.iter().flat_map(|member| Stat::all_in(&format!("/proc/{}/task", member.id)));
    Some(Sample {
        usage: Usage {
            cpu: Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second()),
            bytes: pages * rustix::param::page_size() as u64,
        },
        is_active: threads.any(|thread| thread.is_active),
    })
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
        for id in descendants().iter().filter_map(|member| Pid::from_raw(member.id)) {
            let _ = process::kill_process(id, Signal::KILL);
        }
        std::thread::sleep(Duration::from_millis(1));
    }
}
