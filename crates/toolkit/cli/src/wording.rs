//! The language of this process.

use std::sync::atomic::{AtomicBool, Ordering};

use grid_text::{Language, Message};

static IS_HELP_WANTED: AtomicBool = AtomicBool::new(false);

pub(crate) fn language() -> Language {
    Language::ENGLISH
}

/// A message in the user's language.
pub fn word(message: Message) -> String {
    language().word(&message)
}

/// The help of an option. It is left empty until some is to be shown, so that parsing a right
/// command line loads no catalogue.
pub fn help(message: Message) -> String {
    if IS_HELP_WANTED.load(Ordering::Relaxed) { word(message) } else { String::new() }
}

pub(crate) fn want_help() {
    IS_HELP_WANTED.store(true, Ordering::Relaxed);
}
