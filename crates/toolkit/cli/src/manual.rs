//! The words that clap adds to help by itself, in the user's language.

use clap::builder::{PossibleValuesParser, StyledStr};
use clap::{Arg, ArgAction, Command};
use grid_text::{Message, say, width};

use crate::wording::{languages, word};

/// clap's own heading, under which it lines up a second way to run a command.
const USAGE: &str = "Usage:";

/// A program's whole interface, with the options that every command has.
pub(crate) fn complete(program: Command) -> Command {
    let option = |name: &'static str, help| {
        Arg::new(name).long(name).help(word(help)).display_order(usize::MAX)
    };
    let codes = PossibleValuesParser::new(languages().into_iter().map(|language| language.0));
    let program = program.disable_help_flag(true).disable_version_flag(true).args([
        option("lang", say!(help_lang)).value_name("LANGUAGE").value_parser(codes).global(true),
        option("help", say!(help_help)).short('h').action(ArgAction::Help).global(true),
        option("version", say!(help_version)).short('V').action(ArgAction::Version),
    ]);
    let mut program = translated(program);
    program.build();
    program
}

fn translated(command: Command) -> Command {
    // Under a heading of our own, clap would sort the arguments by name.
    let mut places = 0..;
    let in_order = |argument: Arg| match argument.is_positional() {
        true => argument.display_order(places.next()),
        false => argument,
    };
    let style = *command.get_styles().get_usage();
    let usage = format!("{style}{}{style:#} {{usage}}", word(say!(heading_usage)));
    command
        .help_template(format!("{{about-with-newline}}\n{usage}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading(lasting(word(say!(heading_commands))))
        .subcommand_value_name(lasting(value_name("COMMAND")))
        .mut_args(in_order)
        .mut_args(translated_argument)
        .mut_subcommands(translated)
}

fn translated_argument(argument: Arg) -> Arg {
    let heading =
        if argument.is_positional() { say!(heading_arguments) } else { say!(heading_options) };
    let argument = argument.help_heading(lasting(word(heading)));
    if !argument.get_action().takes_values() {
        return argument;
    }
    let mut help = Message::from(argument.get_help().map(ToString::to_string).unwrap_or_default());
    let choices = argument.get_possible_values();
    if !choices.is_empty() {
        let values = Message::list(", ", choices.iter().map(|choice| choice.get_name()));
        help = say!(with_choices, help, values);
    }
    if let [value] = argument.get_default_values() {
        help = say!(with_default, help, value = &*value.to_string_lossy());
    }
    let names = argument.get_value_names().unwrap_or_default();
    let names: Vec<_> = names.iter().map(|name| lasting(value_name(name))).collect();
    argument.help(word(help)).value_names(names).hide_possible_values(true).hide_default_value(true)
}

/// A name such as `DIR|NAME.zip`, word by word.
fn value_name(name: &str) -> String {
    let parts = name.split_inclusive(['|', '.']).map(|part| {
        let name = part.trim_end_matches(['|', '.']);
        word(say!(value_name, name)) + &part[name.len()..]
    });
    parts.collect()
}

/// clap keeps only static names, and a process describes itself once.
fn lasting(text: String) -> &'static str {
    text.leak()
}

/// Help as clap sets it, with its styles, and with the last English word replaced.
pub(crate) fn finished(help: &StyledStr) -> String {
    mended(&help.ansi().to_string())
}

/// The usage that clap adds to an error.
pub(crate) fn usage(usage: &StyledStr) -> String {
    mended(&usage.to_string().replacen(USAGE, &word(say!(heading_usage)), 1))
}

fn mended(text: &str) -> String {
    let [old, new] = [USAGE, &word(say!(heading_usage))].map(|it| " ".repeat(width(it) + 1));
    let line = |line: &str| match line.strip_prefix(&old).filter(|rest| !rest.starts_with(' ')) {
        Some(second_way) => new.clone() + second_way,
        None => line.to_owned(),
    };
    let text: String = text.split_inclusive('\n').map(line).collect();
    text.replace("[OPTIONS]", &format!("[{}]", value_name("OPTIONS")))
}
