//! `export`: writes a package for a contest system.

use std::path::PathBuf;

use clap::{ArgMatches, Args, Command, FromArgMatches};
use grid_export::{Error, Export, Layout, Package, refused_name};
use grid_text::say;

use crate::status::{Outcome, Status};
use crate::wording::help;
use crate::{console, signals};

#[derive(Args)]
struct Arguments {
    #[arg(value_name = "DIR|NAME.zip", help = help(say!(help_export_target)))]
    target: PathBuf,

    #[arg(long, value_enum, default_value_t = LayoutName::Icpc, help = help(say!(help_export_layout)))]
    layout: LayoutName,
}

pub(crate) fn describe(command: Command) -> Command {
    Arguments::augment_args(command).about(help(say!(help_export)))
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum LayoutName {
    Icpc,
    Plain,
}

pub(crate) fn run(matches: &ArgMatches, package: &Package, program: &str) -> Outcome {
    let Arguments { target, layout } = Arguments::from_arg_matches(matches)?;
    let target = target.as_path();
    let failure = |reason: Error| say!(cannot_export, target, reason);
    if target.as_os_str() == "-" {
        return Err(say!(export_to_stdout).into());
    }
    let layout = match layout {
        LayoutName::Icpc => Layout::Icpc,
        LayoutName::Plain => Layout::Plain,
    };
    let export = Export::prepare(package, target, layout).map_err(failure)?;
    signals::outlast().map_err(|error| failure(error.into()))?;
    export.write().map_err(failure)?;

    let (Export { samples, secret, .. }, limits) = (export, package.contest.limits);
    let (seconds, megabytes) = (limits.time.as_secs_f64().to_string(), limits.megabytes);
    console::tell(say!(exported, target, samples, secret, seconds, megabytes));
    if layout == Layout::Icpc
        && let Some(name) = refused_name(target)
    {
        let text = say!(name_refused, name, better = program.replace('-', ""));
        console::tell(say!(warning, text));
    }
    Ok(Status::Success)
}
