//! Runs a command, and prints its peak memory in bytes.
//!
//! The system charges a child with its parent's earlier peak, so this parent must stay small.

use std::io;
use std::process::{Command, Stdio};

use wait4::Wait4;

fn main() -> io::Result<()> {
    let mut arguments = std::env::args_os().skip(1);
    let program = arguments.next().ok_or(io::Error::other("name a command"))?;
    let used = Command::new(program).args(arguments).stdout(Stdio::null()).spawn()?.wait4()?;
    println!("{}", used.rusage.maxrss);
    Ok(())
}
