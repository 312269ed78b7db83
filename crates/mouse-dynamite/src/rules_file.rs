//! The file that `--rules` names.

use std::ops::Range;

use grid_core::{Error, ErrorKind, say};
use serde::Deserialize;
use toml::Spanned;

use crate::{Costs, Rules, Symbols};

type Setting<T> = Option<Spanned<T>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RulesFile {
    limit: Option<u64>,
    #[serde(default)]
    costs: CostsTable,
    #[serde(default)]
    symbols: SymbolsTable,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table")]
struct CostsTable {
    step: Setting<u32>,
    loaded_step: Setting<u32>,
    blast: Setting<u32>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table")]
struct SymbolsTable {
    floor: Setting<char>,
    wall: Setting<char>,
    exterior_wall: Setting<char>,
    mouse: Setting<char>,
    entrance: Setting<char>,
}

/// The settings that a file gives, by name, with where it gives them.
#[derive(Default)]
struct Given(Vec<(&'static str, Range<usize>)>);

impl Given {
    fn apply<T>(&mut self, name: &'static str, setting: Setting<T>, value: &mut T) {
        if let Some(setting) = setting {
            self.0.push((name, setting.span()));
            *value = setting.into_inner();
        }
    }

    fn first_of(&self, names: &[&str]) -> Option<Range<usize>> {
        let span =
            |name: &&str| self.0.iter().find(|given| given.0 == *name).map(|it| it.1.clone());
        names.iter().find_map(span)
    }
}

/// Reads a rules file. What it leaves out keeps the statement's value.
pub(crate) fn parse(text: &str) -> Result<(Rules, Symbols), Error> {
    let file: RulesFile =
        toml::from_str(text).map_err(|error| place(text, error.span(), explained(text, &error)))?;
    let (mut given, mut costs, mut symbols) =
        (Given::default(), Costs::default(), Symbols::default());
    given.apply("step", file.costs.step, &mut costs.step);
    given.apply("loaded_step", file.costs.loaded_step, &mut costs.loaded_step);
    given.apply("blast", file.costs.blast, &mut costs.blast);
    given.apply("floor", file.symbols.floor, &mut symbols.floor);
    given.apply("wall", file.symbols.wall, &mut symbols.wall);
    given.apply("exterior_wall", file.symbols.exterior_wall, &mut symbols.exterior_wall);
    given.apply("mouse", file.symbols.mouse, &mut symbols.mouse);
    given.apply("entrance", file.symbols.entrance, &mut symbols.entrance);
    if let Some((names, error)) = costs.fault() {
        return Err(place(text, given.first_of(names), error));
    }
    if let Some((names, error)) = symbols.fault() {
        return Err(place(text, given.first_of(&names), error));
    }
    let rules = Rules::default().with_costs(costs)?;
    Ok((rules.with_limit(file.limit.unwrap_or(rules.limit())), symbols))
}

/// Says in our own words what the parser refused.
fn explained(text: &str, error: &toml::de::Error) -> Error {
    let (message, span) = (error.message(), error.span().unwrap_or_default());
    let (_, line) = line_at(text, span.start).unwrap_or_default();
    let value = line.split_once('=').unwrap_or_default().1.trim();
    let after_digits = value.trim_start_matches(|it: char| it.is_ascii_digit());
    let is_grouped = after_digits != value
        && (after_digits.strip_prefix(|it: char| it.is_whitespace() || it == ','))
            .is_some_and(|rest| rest.bytes().take_while(u8::is_ascii_digit).count() == 3);
    let (cause, help) = match message.rsplit_once(", expected ").unwrap_or_default().1 {
        _ if message.starts_with("unknown field") => (
            say!(unknown_key, key = text.get(span).unwrap_or_default()),
            Some(say!(unknown_key_help)),
        ),
        "u32" | "u64" => (say!(needs_number), None),
        "a character" => (say!(needs_symbol), None),
        "a table" => (say!(needs_table), None),
        _ if message.starts_with("duplicate") => (say!(given_twice), None),
        _ if value.chars().take(3).any(|it| "“”„‘’«»".contains(it)) => {
            (say!(curly_quotes), Some(say!(curly_quotes_help)))
        }
        _ if is_grouped => (say!(grouped_digits), Some(say!(grouped_digits_help))),
        _ => (say!(not_toml), Some(say!(not_toml_help))),
    };
    help.into_iter().fold(ErrorKind::Rule.because(cause), Error::advising)
}

fn place(text: &str, span: Option<Range<usize>>, error: Error) -> Error {
    let Some((before, line)) = span.and_then(|span| line_at(text, span.start)) else {
        return error;
    };
    let column = before.chars().rev().take_while(|&it| it != '\n').count() + 1;
    error.at(before.matches('\n').count() + 1, column, line)
}

/// All the text before an offset, and the line that the offset is in.
fn line_at(text: &str, offset: usize) -> Option<(&str, &str)> {
    let before = text.get(..offset)?;
    let start = before.rfind('\n').map_or(0, |at| at + 1);
    Some((before, text[start..].lines().next().unwrap_or_default()))
}
