//! A sentence or a fact, before words are chosen for it.

use std::fmt;

use super::sanitise::{file_name, printable};

/// Something to say. Text that converts into one is made [`printable`] on the way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// The same in every language.
    Text(String),
    /// A number, which can choose a plural form.
    Number(u64),
    /// Several messages, with this between them.
    List(&'static str, Vec<Message>),
    /// An entry of a catalogue.
    Entry(Box<Entry>),
}

/// An entry of a catalogue, and its facts. [`say!`](crate::say) makes one.
#[derive(Clone)]
pub struct Entry {
    /// Each language's code and Fluent source, English first.
    pub catalogue: &'static [(&'static str, &'static str)],
    /// The entry's identifier there.
    pub id: &'static str,
    /// The value of each of its variables.
    pub facts: Vec<(&'static str, Message)>,
    /// Words it in English.
    pub english: fn(&Entry) -> String,
}

impl Message {
    /// Several messages, with `separator` between them.
    pub fn list(separator: &'static str, items: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::List(separator, items.into_iter().map(Into::into).collect())
    }

    /// The text, with each entry as `word` puts it.
    pub fn worded(&self, word: &dyn Fn(&Entry) -> String) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Number(number) => number.to_string(),
            Self::List(separator, items) => {
                items.iter().map(|item| item.worded(word)).collect::<Vec<_>>().join(separator)
            }
            Self::Entry(entry) => word(entry),
        }
    }

    /// Whether, as a Fluent selector in English, this picks the variant with `key`.
    pub fn selects(&self, key: &str) -> bool {
        self.to_string() == key || (key == "one" && *self == Self::Number(1))
    }
}

/// In English.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(&|entry| (entry.english)(entry)))
    }
}

impl fmt::Debug for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple(self.id).field(&self.facts).finish()
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        (self.id, &self.facts, self.catalogue) == (other.id, &other.facts, other.catalogue)
    }
}

impl Eq for Entry {}

macro_rules! facts {
    ($fact:ident: $($kind:ty),* => $message:expr) => {$(
        impl From<$kind> for Message {
            fn from($fact: $kind) -> Self {
                $message
            }
        }
    )*};
}

facts!(number: u32, u64, usize => Self::Number(number as u64));
facts!(text: &str => Self::Text(printable(text)));
facts!(text: String => text.as_str().into());
facts!(value: char, bool => value.to_string().into());
facts!(path: &std::path::Path => file_name(path).into());
facts!(message: &Message => message.clone());
facts!(error: std::io::Error => {
    // Only the system's own errors are known by their kind alone.
    let kind = error.raw_os_error().map(|_| format!("{:?}", error.kind())).unwrap_or_default();
    crate::say!(system_error, kind, text = error.to_string())
});
