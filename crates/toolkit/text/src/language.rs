//! Words messages with Fluent. A catalogue is parsed when its first entry is needed.

use std::cell::RefCell;
use std::collections::HashMap;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use grid_core::text::{Entry, Message};

/// Fluent's numbers are `f64`, so a greater one would be rounded.
const GREATEST_EXACT: u64 = 1 << f64::MANTISSA_DIGITS;

thread_local! {
    /// By the address of their source.
    static BUNDLES: RefCell<HashMap<*const str, FluentBundle<FluentResource>>> = RefCell::default();
}

/// A language, by the name of its folder of catalogues. Where there is none, it is English.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(pub &'static str);

impl Language {
    /// The language that every catalogue has.
    pub const ENGLISH: Self = Self("en");

    /// The languages that a message has words in, English first.
    pub fn all_of(message: &Message) -> Vec<Self> {
        let Message::Entry(entry) = message else { return vec![Self::ENGLISH] };
        entry.catalogue.iter().map(|&(code, _)| Self(code)).collect()
    }

    /// The one of `known` that a locale such as `ru_RU.UTF-8` or `ru-RU` names.
    pub fn of_locale(locale: &str, known: &[Self]) -> Option<Self> {
        let code = locale.split(|it: char| !it.is_alphabetic()).next()?;
        known.iter().copied().find(|language| language.0.eq_ignore_ascii_case(code))
    }

    pub fn word(self, message: &Message) -> String {
        message.worded(&|entry| self.word_entry(entry))
    }

    fn word_entry(self, entry: &Entry) -> String {
        let value = |fact: &Message| match *fact {
            Message::Number(number @ ..GREATEST_EXACT) => FluentValue::from(number),
            _ => self.word(fact).into(),
        };
        let facts: FluentArgs =
            entry.facts.iter().map(|(name, fact)| (*name, value(fact))).collect();
        let own = entry.catalogue.iter().find(|(code, _)| *code == self.0);
        let &(code, source) = own.unwrap_or(&entry.catalogue[0]);
        BUNDLES.with_borrow_mut(|bundles| {
            let bundle = bundles.entry(source).or_insert_with(|| load(code, source));
            let pattern = bundle.get_message(entry.id).and_then(|message| message.value());
            let pattern = pattern.expect("entries are checked at compile time");
            bundle.format_pattern(pattern, Some(&facts), &mut Vec::new()).into_owned()
        })
    }
}

/// How `Display` words the entries of [`catalogue!`](crate::catalogue).
pub fn english(entry: &Entry) -> String {
    Language::ENGLISH.word_entry(entry)
}

fn load(code: &str, source: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(vec![code.parse().unwrap_or_default()]);
    // Terminals print the marks that would isolate a fact, and no language here needs them.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(source.to_owned());
    bundle.add_resource_overriding(resource.expect("the syntax is checked at compile time"));
    bundle
}
