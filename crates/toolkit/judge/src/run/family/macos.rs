//! A process and its living descendants, as sysinfo shows them.

use std::time::Duration;

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use crate::run::job::Usage;

pub(super) fn usage(first: u32) -> Usage {
    let Ok(mut system) = System::new() else { return Usage::default() };
    let figures = ProcessRefreshKind::nothing().with_cpu().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, figures);
    let mut others: Vec<_> = system.processes().values().collect();
    let (mut usage, mut members) = (Usage::default(), Vec::new());
    members.extend(system.process(Pid::from_u32(first)));
    while let Some(member) = members.pop() {
        usage.cpu += Duration::from_millis(member.accumulated_cpu_time());
        usage.bytes = usage.bytes.max(member.memory());
        members.extend(others.extract_if(.., |other| other.parent() == Some(member.pid())));
    }
    usage
}
