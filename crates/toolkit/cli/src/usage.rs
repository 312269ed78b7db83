//! What is wrong with a command line, in the user's language.

use std::error::Error as _;
use std::ops::RangeInclusive;

use clap::error::{ContextKind, ContextValue, Error, ErrorKind};
use grid_text::{Message, say};

use crate::status::{Outcome, Status};
use crate::wording::word;
use crate::{console, manual};

/// A parser for clap. Its own would refuse a value in English.
pub fn whole_number(
    range: RangeInclusive<u64>,
) -> impl Fn(&str) -> Result<u64, String> + Clone + Send + Sync {
    move |text| {
        let refusal =
            || word(say!(not_a_whole_number, least = *range.start(), most = *range.end()));
        text.parse().ok().filter(|number| range.contains(number)).ok_or_else(refusal)
    }
}

/// Prints the help or the version, if that is why parsing stopped, and otherwise gives the fault.
pub(crate) fn conclude(error: &Error) -> Outcome {
    if !error.use_stderr() {
        return console::print_styled(&manual::finished(&error.render())).map(|()| Status::Success);
    }
    let usage = match error.get(ContextKind::Usage) {
        Some(ContextValue::StyledStr(usage)) => manual::usage(usage) + "\n\n",
        _ => String::new(),
    };
    Err(say!(usage_error, fault = fault(error), usage = Message::Text(usage)).into())
}

fn fault(error: &Error) -> Message {
    use ContextKind as Context;
    let fact = |kind| error.get(kind).map(ToString::to_string).filter(|fact| !fact.is_empty());
    let named = fact(Context::InvalidArg).or(fact(Context::InvalidSubcommand));
    let (argument, value) = (named.unwrap_or_default(), fact(Context::InvalidValue));
    let fault = match (error.kind(), value) {
        (ErrorKind::UnknownArgument, _) => say!(unknown_argument, argument),
        (ErrorKind::InvalidSubcommand, _) => say!(unknown_command, command = argument),
        (ErrorKind::MissingRequiredArgument, _) => say!(arguments_missing, arguments = argument),
        (ErrorKind::InvalidValue, None) => say!(value_missing, argument),
        (
            ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues,
            value,
        ) => {
            let reason = match (error.source(), fact(Context::ValidValue)) {
                (Some(reason), _) => reason.to_string().into(),
                (None, Some(values)) => say!(choose_from, values),
                (None, None) => say!(takes_no_value),
            };
            say!(value_refused, argument, value = value.unwrap_or_default(), reason)
        }
        (ErrorKind::ArgumentConflict, _) => match fact(Context::PriorArg) {
            Some(others) if others == argument => say!(argument_repeated, argument),
            Some(others) => say!(arguments_conflict, argument, others),
            None => say!(unknown_argument, argument),
        },
        _ => say!(not_understood),
    };
    let guesses = [Context::SuggestedArg, Context::SuggestedSubcommand, Context::SuggestedValue];
    match guesses.into_iter().find_map(fact) {
        Some(meant) => say!(did_you_mean, fault, meant),
        None => fault,
    }
}
