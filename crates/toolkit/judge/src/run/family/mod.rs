//! A job's processes, as each system lets us see and end them.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(windows)]
mod windows;

use std::any::Any;
use std::io;
use std::process::{Child, Command, ExitStatus};

use process_wrap::std::{ChildWrapper, CommandWrap};
#[cfg(unix)]
use rustix::process::{self, Resource, Rlimit};
use wait4::ResourceUsage;

use super::job::{Ending, Usage};

/// Makes the launcher the parent of its descendants' orphans, and keeps their crashes from leaving
/// core files or windows.
pub(super) fn prepare_launcher() {
    #[cfg(windows)]
    windows::silence_error_windows();
    // Judging works without these, so a refusal is no error.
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
pub(super) struct Family {
    first: Box<dyn ChildWrapper>,
    #[cfg(windows)]
    job: windows::JobObject,
}

impl Family {
    /// Only Windows takes the memory limit, since elsewhere it would count reserved address space.
    #[cfg_attr(not(windows), expect(unused_variables))]
    pub(super) fn spawn(command: Command, megabytes: u64) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        std::cfg_select! {
            windows => {
                let first = command.wrap(process_wrap::std::JobObject).spawn()?;
                let wrapper: &dyn Any = &*first;
                let wrapper: &process_wrap::std::JobObjectChild =
                    wrapper.downcast_ref().expect("it has one wrapper");
                let job = windows::JobObject::new(wrapper.job_handle().clone(), megabytes);
                Ok(Self { first, job })
            }
            _ => Ok(Self { first: command.wrap(process_wrap::std::ProcessGroup::leader()).spawn()? }),
        }
    }

    /// What they use, where the system shows it; and where it shows that too, whether any thread
    /// of theirs is running, or waiting for a processor or a disk.
    pub(super) fn sample(&mut self) -> Option<(Usage, Option<bool>)> {
        std::cfg_select! {
            target_os = "linux" => linux::sample().map(|(usage, is_active)| (usage, Some(is_active))),
            target_os = "macos" => Some((macos::usage(self.first.id()), None)),
            windows => Some((self.job.usage(), None)),
            _ => None,
        }
    }

    /// What they used in all, given what waiting for the first process told.
    pub(super) fn final_usage(&mut self, first: ResourceUsage) -> Usage {
        let memory = Usage { bytes: first.maxrss, ..Usage::default() };
        std::cfg_select! {
            // A job object keeps the time of those that have ended, but not their memory.
            windows => self.job.usage().max(memory),
            _ => Usage { cpu: first.utime + first.stime, ..memory },
        }
    }

    /// The first process. It is waited for directly, since only that tells what it used.
    pub(super) fn child(&mut self) -> &mut Child {
        let child: &mut dyn Any = self.first.inner_mut();
        child.downcast_mut().expect("it has one wrapper")
    }
}

/// Kills whatever is left.
impl Drop for Family {
    fn drop(&mut self) {
        // This fails only where all have ended by themselves.
        let _ = self.first.start_kill();
        #[cfg(windows)]
        self.job.wait_until_empty();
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
