//! `export`: writes a package for a contest system.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use grid_judge::export::{self, Export, Package};

use crate::status::Status;
use crate::{Failure, Problem, console};

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Arguments {
    /// A new or empty folder, or a new zip file; contest systems want a name of a-z and 0-9 only
    #[arg(value_name = "DIR|NAME.zip")]
    target: PathBuf,

    /// Which files to write
    #[arg(long, value_enum, default_value_t = Layout::Icpc)]
    layout: Layout,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Layout {
    /// An ICPC problem package, for DOMjudge and Kattis
    Icpc,
    /// Just 001.in, 001.ans and so on, for ejudge, Polygon and the like
    Plain,
}

pub(super) fn run<P: Problem + Package>(arguments: Arguments) -> Result<Status, Failure> {
    let Arguments { target, layout } = arguments;
    let shown = console::inert(&target.to_string_lossy());
    let failure = |reason: export::Error| {
        Failure::unusable(console::inert(&format!("cannot export to {shown}: {reason}")))
    };
    if target.as_os_str() == "-" {
        return Err(Failure::unusable("export writes a folder or a zip file, not standard output"));
    }
    let layout = match layout {
        Layout::Icpc => export::Layout::Icpc,
        Layout::Plain => export::Layout::Plain,
    };
    let package = Export::prepare::<P>(&target, layout).map_err(failure)?;

    outlast_signals().map_err(|error| failure(error.into()))?;
    package.write().map_err(failure)?;

    let (samples, secret) = (package.samples, package.secret);
    let (seconds, megabytes) = (P::LIMITS.time.as_secs_f64(), P::LIMITS.megabytes);
    console::tell(
        "wrote",
        format!(
            "{shown}: {samples} samples, then {secret} secret tests; limits {seconds} s, {megabytes} MB"
        ),
    );
    if layout == export::Layout::Icpc
        && let Some(name) = export::refused_name(&target)
    {
        let (name, better) = (console::inert(&name), P::NAME.replace('-', ""));
        console::tell(
            "warning",
            format!(
                "contest systems take a problem's short name from its folder or zip file and allow \
                 only a-z and 0-9 in it, so they will refuse `{name}`; rename it, say to `{better}`"
            ),
        );
    }
    Ok(Status::Success)
}

/// Writing takes a moment and is seen through, so that Ctrl-C or a quota leaves no draft behind.
fn outlast_signals() -> std::io::Result<()> {
    use signal_hook::consts;
    #[cfg(unix)]
    let others = [consts::SIGHUP, consts::SIGXFSZ];
    #[cfg(not(unix))]
    let others = [];
    let unheeded = Arc::new(AtomicBool::new(false));
    for &signal in consts::TERM_SIGNALS.iter().chain(&others) {
        signal_hook::flag::register(signal, Arc::clone(&unheeded))?;
    }
    Ok(())
}
