//! A job's processes, as each system lets us see and end them.

#[cfg(target_os = "linux")]
mod linux;

use std::any::Any;
use std::io;
use std::process::{Child, Command, ExitStatus};

use process_wrap::std::{ChildWrapper, CommandWrap};
#[cfg(unix)]
use rustix::process::{self, Resource, Rlimit};

use super::job::{Ending, Usage};
/// What the launcher's descendants use, and whether any thread of theirs is running, or waiting for
/// a processor or a disk; where the system shows it.
pub(super) fn sample() -> Option<(Usage, bool)> {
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

/// Sets the stack that the launcher's next children get, as far as the system allows.
#[cfg_attr(not(unix), expect(unused_variables))]
pub(super) fn set_stack(bytes: u64) {
    #[cfg(unix)]
    {
        let maximum = process::getrlimit(Resource::Stack).maximum;
        let current = Some(bytes.min(maximum.unwrap_or(u64::MAX)));
        let _ = process::setrlimit(Resource::Stack, Rlimit { current, maximum });
    }
}

/// Sends the signal on which sanitisers and most runtimes print their stack and end.
#[cfg_attr(not(unix), expect(unused_variables))]
pub(super) fn ask_for_trace(child: &Child) {
    #[cfg(unix)]
    let _ = process::kill_process(process::Pid::from_child(child), process::Signal::ILL);
}

/// A child and all that it starts: a process group, or on Windows a job object.
pub(super) struct Family(Box<dyn ChildWrapper>);

impl Family {
    pub(super) fn spawn(command: Command) -> io::Result<Self> {
        let bond = std::cfg_select! {
            unix => process_wrap::std::ProcessGroup::leader(),
            _ => process_wrap::std::JobObject,
        };
        CommandWrap::from(command).wrap(bond).spawn().map(Self)
    }

    /// The first process. It is waited for directly, since only that tells what it used.
    pub(super) fn child(&mut self) -> &mut Child {
        let child: &mut dyn Any = self.0.inner_mut();
        child.downcast_mut().expect("it has one wrapper")
    }
}

/// Kills whatever is left.
impl Drop for Family {
    fn drop(&mut self) {
        // This fails only where all have ended by themselves.
        let _ = self.0.start_kill();
        #[cfg(target_os = "linux")]
        linux::kill_descendants();
    }
}

pub(super) fn ending(status: ExitStatus) -> Ending {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return Ending::Signalled(signal);
    }
    Ending::Exited(status.code().unwrap_or(-1))
}
