//! The language of this process.

use std::ffi::OsString;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use grid_text::{Language, Message, say};

static LANGUAGE: OnceLock<Language> = OnceLock::new();
static IS_HELP_WANTED: AtomicBool = AtomicBool::new(false);

/// Those that have catalogues.
pub(crate) fn languages() -> Vec<Language> {
    Language::all_of(&say!(help_lang))
}

fn known(code: &str) -> Option<Language> {
    languages().into_iter().find(|language| language.0.eq_ignore_ascii_case(code))
}

/// That of `--lang`, else of the variable LANGUAGE on any system, else the system's own.
pub(crate) fn language() -> Language {
    *LANGUAGE.get_or_init(|| {
        let setting = std::env::var("LANGUAGE").ok().filter(|setting| !setting.is_empty());
        let locale = setting.or_else(sys_locale::get_locale).unwrap_or_default();
        Language::of_locale(&locale, &languages()).unwrap_or(Language::ENGLISH)
    })
}

/// Takes `--lang` out of the arguments and obeys it, since help and usage errors are worded while
/// the rest is parsed. One without a known language is left for that parsing to refuse.
pub(crate) fn take_language(arguments: &mut Vec<OsString>) {
    let (mut at, mut chosen) = (1, None);
    while let Some(argument) = arguments.get(at).filter(|argument| *argument != "--") {
        let (code, length) = match argument.to_str() {
            Some("--lang") => (arguments.get(at + 1).and_then(|code| code.to_str()), 2),
            other => (other.and_then(|it| it.strip_prefix("--lang=")), 1),
        };
        match code.and_then(known) {
            Some(language) => {
                chosen = Some(language);
                arguments.drain(at..at + length);
            }
            None => at += 1,
        }
    }
    if let Some(language) = chosen {
        LANGUAGE.get_or_init(|| language);
    }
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
