//! The last step: words for a [`Message`], and lines for the words. Internal to the toolkit.

mod language;
mod lines;

pub use grid_catalogue::catalogue;
pub use grid_core::say;
pub use grid_core::text::{Message, file_name, printable};
pub use language::{Language, english};
pub use lines::{flow, width, wrap};

/// Text that stays text in HTML and XML.
pub fn markup(text: &str) -> String {
    let text = printable(text).replace('&', "&amp;");
    text.replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// Entries of the caller's catalogues, each with its name.
#[macro_export]
macro_rules! named {
    ($($name:ident),* $(,)?) => { vec![$((stringify!($name), $crate::say!($name))),*] };
}

/// HTML with each `{{NAME}}` replaced by the words of that name, and each `{{>NAME}}` by that part.
pub fn filled(
    template: &str,
    parts: &[(&str, String)],
    words: &[(&str, Message)],
    language: Language,
) -> String {
    let parts = parts.iter().map(|(name, html)| (format!("{{{{>{name}}}}}"), html.clone()));
    let words =
        words.iter().map(|(name, it)| (format!("{{{{{name}}}}}"), markup(&language.word(it))));
    parts.chain(words).fold(template.to_owned(), |html, (blank, text)| html.replace(&blank, &text))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_cannot_steer_or_mark_up() {
        assert_eq!(Message::from("é\x1b[2J\n\u{202e}").to_string(), r"é\u{1b}[2J\n\u{202e}");
        assert_eq!(markup("a<b>&\"\0"), r"a&lt;b&gt;&amp;&quot;\u{0}");
    }
}
