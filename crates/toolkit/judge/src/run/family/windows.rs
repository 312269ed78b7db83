//! A job object, which counts and limits every process that a job starts, behind any launcher.
#![expect(unsafe_code, reason = "no crate reads a job object's processor time")]

use std::collections::BTreeMap;
use std::os::windows::io::{AsHandle, AsRawHandle, HandleOrNull, OwnedHandle};
use std::ptr;
use std::time::{Duration, Instant};

use process_wrap::std::JobObjectHandle;
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::JobObjects as job;
use windows_sys::Win32::System::ProcessStatus::{GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION};

use crate::run::job::{MEGABYTE, Usage};

/// Memory that is committed but never touched is free, up to this much. Beyond it a program could
/// starve the system between two looks.
const UNTOUCHED_BYTES: u64 = 2048 * MEGABYTE;
const LONGEST_DEATH: Duration = Duration::from_secs(2);

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for more than one.
#[derive(Default)]
#[repr(C)]
struct Members {
    assigned: u32,
    listed: u32,
    ids: [usize; 32],
}

pub(super) struct JobObject {
    handle: JobObjectHandle,
    /// An open process keeps its peak memory after it has ended.
    members: BTreeMap<usize, OwnedHandle>,
}

/// Keeps the launcher's children from opening a window about a crash or a missing library.
pub(super) fn silence_error_windows() {
    // SAFETY: it takes only flags.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
}

impl JobObject {
    pub(super) fn new(handle: JobObjectHandle, megabytes: u64) -> Self {
        let mut limits = job::JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = job::JOB_OBJECT_LIMIT_JOB_MEMORY
            | job::JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            | job::JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let bytes = megabytes.saturating_mul(MEGABYTE).saturating_add(UNTOUCHED_BYTES);
        limits.JobMemoryLimit = bytes.try_into().unwrap_or(usize::MAX);
        // SAFETY: the handle is open, and the pointer and the size are those of `limits`. If it is
        // refused, the samples still stop the job.
        unsafe {
            job::SetInformationJobObject(
                handle.as_handle().as_raw_handle(),
                job::JobObjectExtendedLimitInformation,
                ptr::from_ref(&limits).cast(),
                size_of_val(&limits) as u32,
            )
        };
        Self { handle, members: BTreeMap::new() }
    }

    /// The time of all members, living or not, and the greatest working set among those seen.
    pub(super) fn usage(&mut self) -> Usage {
        let Members { listed, ids, .. } = self.query(job::JobObjectBasicProcessIdList);
        for id in ids.into_iter().take(listed as usize) {
            if !self.members.contains_key(&id) {
                self.members.extend(open(id).map(|process| (id, process)));
            }
        }
        let account = self.account();
        // Its unit is 100 ns.
        let ticks = (account.TotalUserTime + account.TotalKernelTime).unsigned_abs();
        let bytes = self.members.values().map(peak_working_set).max().unwrap_or(0);
        Usage { cpu: Duration::from_nanos(ticks * 100), bytes }
    }

    /// Killing takes a while, and until then the job's files cannot be removed.
    pub(super) fn wait_until_empty(&self) {
        let start = Instant::now();
        while self.account().ActiveProcesses > 0 && start.elapsed() < LONGEST_DEATH {
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    fn account(&self) -> job::JOBOBJECT_BASIC_ACCOUNTING_INFORMATION {
        self.query(job::JobObjectBasicAccountingInformation)
    }

    /// `T` is made of integers alone. What the system does not fill in stays zero.
    fn query<T: Default>(&self, class: job::JOBOBJECTINFOCLASS) -> T {
        let mut answer = T::default();
        // SAFETY: the handle is open, no more than the size of `answer` is written, and any bytes
        // make valid integers.
        unsafe {
            job::QueryInformationJobObject(
                self.handle.as_handle().as_raw_handle(),
                class,
                ptr::from_mut(&mut answer).cast(),
                size_of::<T>() as u32,
                ptr::null_mut(),
            )
        };
        answer
    }
}

fn open(id: usize) -> Option<OwnedHandle> {
    // SAFETY: it takes no pointer, and gives null or a new handle that nothing else owns.
    let process = unsafe {
        HandleOrNull::from_raw_handle(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id as u32))
    };
    process.try_into().ok()
}

fn peak_working_set(process: &OwnedHandle) -> u64 {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the handle is open, and the pointer and the size are those of `counters`.
    unsafe { GetProcessMemoryInfo(process.as_raw_handle(), &raw mut counters, size) };
    counters.PeakWorkingSetSize as u64
}
