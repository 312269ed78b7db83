//! Runs the Windows archive's programs under Wine. `docs/development.md` says what that can show.

mod double_click;
mod judge;
mod prefix;
mod twins;

use std::time::Instant;

use anyhow::{Result, ensure};

use self::prefix::Prefix;

type Check = fn(&Prefix) -> Result<()>;

pub(crate) fn run() -> Result<()> {
    let prefix = Prefix::new()?;
    let checks: [(&str, Check); 7] = [
        ("every case has its answer or its error", twins::cases),
        ("the commands print and write what they do on Linux", twins::commands),
        ("a double-click waits, and a script does not", double_click::check),
        ("judge tells right, wrong, crashing and endless programs apart", judge::verdicts),
        ("judge finds a compiler off PATH, and enlarges the stack", judge::compiler),
        ("judge passes over the Store's Python", judge::python),
        ("judge grades a class", judge::class),
    ];
    let mut failures = 0;
    for (what, check) in checks {
        let started = Instant::now();
        let outcome = check(&prefix);
        println!("{:5.1} s  {what}", started.elapsed().as_secs_f64());
        if let Err(error) = outcome {
            println!("FAILED: {error:#}");
            failures += 1;
        }
    }
    ensure!(failures == 0, "{failures} checks failed");
    Ok(())
}
