//! `worksheet`: writes mazes to print and solve with a pencil, and their key.

use std::path::PathBuf;

use clap::{ArgMatches, Args, Command, FromArgMatches};
use grid_export::Worksheet;
use grid_text::say;

use crate::console;
use crate::output::Destination;
use crate::status::{Outcome, Status};
use crate::usage::whole_number;
use crate::wording::{help, language};

#[derive(Args)]
struct Arguments {
    #[arg(value_name = "DIR", help = help(say!(help_worksheet_target)))]
    target: PathBuf,

    #[arg(long, value_name = "N", value_parser = whole_number(1..=Worksheet::MOST_VARIANTS as u64))]
    #[arg(help = help(say!(help_worksheet_count, most = Worksheet::MOST_VARIANTS)))]
    count: u64,

    #[arg(long, value_name = "N", default_value_t = 1, value_parser = whole_number(0..=u64::MAX))]
    #[arg(help = help(say!(help_worksheet_seed)))]
    seed: u64,
}

pub(crate) fn describe(command: Command) -> Command {
    Arguments::augment_args(command).about(help(say!(help_worksheet)))
}

pub(crate) fn run(matches: &ArgMatches, worksheet: &Worksheet) -> Outcome {
    let Arguments { target, count, seed } = Arguments::from_arg_matches(matches)?;
    Destination::new(&target)?.write(worksheet.files(count as usize, seed, language()))?;
    console::tell(say!(note, text = say!(worksheet_written, target = target.as_path(), count)));
    Ok(Status::Success)
}
