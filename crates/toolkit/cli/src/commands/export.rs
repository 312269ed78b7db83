//! `export`: writes a package for a contest system.

use std::path::PathBuf;

use clap::{ArgMatches, Args, Command, FromArgMatches, ValueEnum};
use grid_export::{Export, Layout, Package, Terms, refused_name};
use grid_text::say;

use super::limits::LimitOptions;
use super::own_tests::{self, IfInvalid, Sketcher};
use crate::console;
use crate::output::Destination;
use crate::problem::Problem;
use crate::status::{Outcome, Status};
use crate::usage::whole_number;
use crate::wording::help;

#[derive(Args)]
struct Arguments {
    #[arg(value_name = "DIR|NAME.zip", help = help(say!(help_export_target)))]
    target: PathBuf,

    #[arg(long, value_enum, default_value_t = LayoutName::Icpc, help = help(say!(help_export_layout)))]
    layout: LayoutName,

    #[arg(long, value_name = "N", value_parser = whole_number(0..=u64::MAX))]
    #[arg(help = help(say!(help_export_seed)))]
    seed: Option<u64>,

    #[arg(long, value_name = "FILE", num_args = 1.., help = help(say!(help_add)))]
    add: Vec<PathBuf>,

    #[command(flatten)]
    limits: LimitOptions,

    #[arg(long, value_enum, default_value_t = Floor::Space, help = help(say!(help_export_floor)))]
    floor: Floor,
}

#[derive(Clone, Copy, ValueEnum)]
enum LayoutName {
    Icpc,
    Ejudge,
    Plain,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Floor {
    Space,
    #[value(alias = ".")]
    Dot,
}

/// For a problem whose mazes have spaces, or else without a word of `--floor`.
pub(crate) fn describe<const HAS_SPACES: bool>(command: Command) -> Command {
    Arguments::augment_args(command).about(help(say!(help_export))).mut_args(|argument| {
        match argument.get_id().as_str() {
            "floor" => argument.hide(!HAS_SPACES),
            "memory_limit" => argument.help(help(say!(help_export_memory_limit))),
            _ => argument,
        }
    })
}

pub(crate) fn run<P: Problem>(
    matches: &ArgMatches,
    package: &Package,
    sketch: Sketcher<P>,
    program: &'static str,
) -> Outcome {
    let Arguments { target, layout, seed, add, limits, floor } =
        Arguments::from_arg_matches(matches)?;
    let (destination, usual) = (Destination::new(&target)?, Terms::usual(package));
    let terms = Terms {
        limits: limits.or(usual.limits),
        seed: seed.unwrap_or(usual.seed),
        has_dots: floor == Floor::Dot && package.has_spaces(),
        own_tests: own_tests::read::<P>(&add, package.contest, sketch, IfInvalid::Refuse)?,
    };
    let layout = match layout {
        LayoutName::Icpc => Layout::Icpc,
        LayoutName::Ejudge => Layout::Ejudge(program),
        LayoutName::Plain => Layout::Plain,
    };
    let Export { files, samples, secret } =
        Export::new(package, layout, &terms).map_err(|error| destination.failure(error))?;
    destination.write(files)?;

    let (seconds, megabytes) =
        (terms.limits.time.as_secs_f64().to_string(), terms.limits.megabytes);
    console::tell(say!(exported, target = target.as_path(), samples, secret, seconds, megabytes));
    let is_icpc = layout == Layout::Icpc;
    let notes = [
        seed.is_none().then(|| say!(tests_are_public)),
        matches!(layout, Layout::Ejudge(_)).then(|| say!(ejudge_next)),
        (layout == Layout::Plain && package.has_spaces() && !terms.has_dots)
            .then(|| say!(spaces_may_be_spoilt)),
    ];
    notes.into_iter().flatten().for_each(|text| console::tell(say!(note, text)));
    let warnings = [
        refused_name(&target)
            .map(|name| say!(name_refused, name, better = program.replace('-', ""))),
        (megabytes <= Terms::JVM_MEGABYTES)
            .then(|| say!(too_little_for_java, megabytes = Terms::JVM_MEGABYTES)),
    ];
    for text in warnings.into_iter().flatten().filter(|_| is_icpc) {
        console::tell(say!(warning, text));
    }
    Ok(Status::Success)
}
