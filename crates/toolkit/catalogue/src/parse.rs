//! Reads one language's catalogue.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

/// Each entry's text, by its identifier.
pub(crate) type Entries<'a> = BTreeMap<&'a str, Pattern<&'a str>>;

type Inline<'a> = InlineExpression<&'a str>;

pub(crate) fn entries(source: &str) -> Result<Entries<'_>, String> {
    let resource = fluent_syntax::parser::parse(source).map_err(|(_, errors)| {
        format!("line {}: {}", source[..errors[0].pos.start].split('\n').count(), errors[0])
    })?;
    let mut entries = Entries::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        let pattern = message.value.ok_or(format!("{id} is empty"))?;
        let is_checked = |it: &&Inline| {
            matches!(it, Inline::VariableReference { .. } | Inline::StringLiteral { .. })
        };
        if !placeables(&pattern).iter().all(is_checked) {
            return Err(format!(
                "{id} has something in braces that is neither a $fact nor a string"
            ));
        }
        if entries.insert(id, pattern).is_some() {
            return Err(format!("{id} is given twice"));
        }
    }
    Ok(entries)
}

/// All that stands in braces, in any variant.
fn placeables<'p, 'a>(pattern: &'p Pattern<&'a str>) -> Vec<&'p Inline<'a>> {
    let mut found = Vec::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        found.push(inline);
        if let Expression::Select { variants, .. } = expression {
            found.extend(variants.iter().flat_map(|variant| placeables(&variant.value)));
        }
    }
    found
}

/// The variables that a text names.
pub(crate) fn facts<'a>(pattern: &Pattern<&'a str>) -> BTreeSet<&'a str> {
    let name = |inline: &Inline<'a>| match inline {
        Inline::VariableReference { id } => Some(id.name),
        _ => None,
    };
    placeables(pattern).into_iter().filter_map(name).collect()
}

/// A translation has the same entries as the English, and names no other facts.
pub(crate) fn check_translation(english: &Entries, other: &Entries) -> Result<(), String> {
    if let Some(id) = english.keys().find(|id| !other.contains_key(*id)) {
        return Err(format!("{id} is missing"));
    }
    other.iter().try_for_each(|(id, pattern)| {
        let known = facts(english.get(id).ok_or(format!("{id} is not in the English catalogue"))?);
        let unknown = facts(pattern).difference(&known).next().copied();
        unknown.map_or(Ok(()), |fact| Err(format!("{id} has no fact ${fact}")))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const ENGLISH: &str =
        "far = { $who } is { $n ->\n [one] a move\n *[other] { $n } { $unit }\n }\n";

    #[test]
    fn facts_are_found_in_every_variant() {
        assert_eq!(facts(&entries(ENGLISH).unwrap()["far"]), ["n", "unit", "who"].into());
    }

    #[test]
    fn a_faulty_translation_is_refused() {
        let check = |text| check_translation(&entries(ENGLISH).unwrap(), &entries(text)?);
        assert_eq!(check("far = { $who }"), Ok(()));
        for (text, fault) in [
            ("", "far is missing"),
            ("far = a\nnear = b", "near is not in the English"),
            ("far = { $whom }", "far has no fact $whom"),
            ("far = { who }", "neither a $fact"),
            ("far = a\nfar = b", "given twice"),
            ("far = a\nnear = { $", "line 2"),
        ] {
            assert!(check(text).unwrap_err().contains(fault), "{text}");
        }
    }
}
