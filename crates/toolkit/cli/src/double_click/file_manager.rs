//! Tells whether a file manager started the program.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::Path;

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

const FILE_MANAGERS: [&str; 6] =
    ["explorer", "totalcmd", "totalcmd64", "doublecmd", "7zfm", "winrar"];

/// Having a console to itself would not tell: so has a program that a script runs with `start`.
pub(super) fn is_parent() -> bool {
    let is_file_manager = |parent: OsString| {
        let name = Path::new(&parent).file_stem().unwrap_or_default();
        FILE_MANAGERS.iter().any(|known| name.eq_ignore_ascii_case(known))
    };
    io::stdin().is_terminal() && io::stdout().is_terminal() && parent().is_some_and(is_file_manager)
}

/// The name of the program that started this one.
fn parent() -> Option<OsString> {
    let (mut system, own) = (System::new().ok()?, Pid::from_u32(std::process::id()));
    let mut look_up = |id: Pid| {
        let only = ProcessesToUpdate::Some(&[id]);
        system.refresh_processes_specifics(only, false, ProcessRefreshKind::nothing());
        system.process(id).map(|process| (process.name().to_owned(), process.parent()))
    };
    let (_, parent) = look_up(own)?;
    Some(look_up(parent?)?.0)
}
