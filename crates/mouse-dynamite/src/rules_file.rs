//! The file that `--rules` names.

use std::ops::Range;

use grid_core::{Error, ErrorKind};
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
#[serde(deny_unknown_fields, expecting = "a [costs] table")]
struct CostsTable {
    step: Setting<u32>,
    loaded_step: Setting<u32>,
    blast: Setting<u32>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [symbols] table")]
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
    let file: RulesFile = toml::from_str(text).map_err(|error| {
        let message =
            error.message().replace("u32", "a whole number").replace("u64", "a whole number");
        let message = message.replace("unknown field", "unknown key");
        place(text, error.span(), ErrorKind::Rule.because(message.into()))
    })?;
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

fn place(text: &str, span: Option<Range<usize>>, error: Error) -> Error {
    let Some(before) = span.and_then(|span| text.get(..span.start)) else { return error };
    let line_start = before.rfind('\n').map_or(0, |at| at + 1);
    let line = text[line_start..].lines().next().unwrap_or_default();
    error.at(before.matches('\n').count() + 1, before[line_start..].chars().count() + 1, line)
}
