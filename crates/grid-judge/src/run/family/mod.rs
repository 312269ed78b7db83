//! A job's processes, as each system lets us see and end them.

#[cfg(target_os = "linux")]
mod linux;

use std::process::{Child, Command, ExitStatus};

#[cfg(unix)]
use rustix::process::{self, Pid, Resource, Rlimit, Signal};

use super::{Ending, Usage};

/// One look at all of a job's processes.
pub(super) struct Sample {
    pub usage: Usage,
    /// Whether any thread is running, or waiting for a processor or a disk.
    pub is_active: bool,
}

/// Looks at the launcher's descendants, where the system shows them.
pub(super) fn sample() -> Option<Sample> {
    std::cfg_select! {
        target_os = "linux" => linux::sample(),
        _ => None,
    }
}

/// Makes the launcher the parent of its descendants' orphans, and spares it their core files.
pub(super) fn adopt_orphans() {
    // Judging works without either, so a refusal is no error.
    #[cfg(target_os = "linux")]
    let _ = process::set_child_subreaper(Some(process::getpid()));
    #[cfg(unix)]
    let _ = process::setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) });
}

/// Gives a command a process group of its own, out of reach of the terminal's Ctrl-C.
#[cfg_attr(not(unix), expect(unused_variables))]
pub(super) fn set_apart(command: &mut Command) {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
}

/// Kills a child that is still running.
pub(super) fn kill(child: &mut Child) {
    // These fail only where the child has just ended by itself.
    #[cfg(windows)]
    let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &child.id().to_string()]).output();
    let _ = child.kill();
}

/// Kills what a child that has ended left behind.
#[cfg_attr(not(unix), expect(unused_variables))]
pub(super) fn kill_leftovers(child: u32) {
    #[cfg(unix)]
    if let Some(group) = Pid::from_raw(child.cast_signed()) {
        let _ = process::kill_process_group(group, Signal::KILL);
    }
    #[cfg(target_os = "linux")]
    linux::kill_descendants();
}

pub(super) fn ending(status: ExitStatus) -> Ending {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return Ending::Signalled(signal);
    }
    Ending::Exited(status.code().unwrap_or(-1))
}
