//! The view as one HTML file that works offline, and the parts of it that the playground shares.

mod data;
mod pack;
#[cfg(test)]
mod tests;
mod translate;
mod words;

use grid_text::{Language, filled, markup, named};

pub use self::data::{PieceData, SceneData};
pub use self::pack::Packing;
pub use self::translate::{piece, scene};
pub use self::words::{Words, parts};
use crate::palette::{DARK, LIGHT};
use crate::scene::Exhibit;

/// `cargo xtask bundle` makes it from `page/script`.
const SCRIPT: &str = include_str!("../../page/bundle.js");

pub fn styles() -> String {
    let (light, dark, rules) = (LIGHT.css(), DARK.css(), include_str!("../../page/page.css"));
    format!(":root{{{light}}}\n:root[data-theme=dark]{{{dark}}}\n{rules}")
}

/// A page on which to choose an exhibit, and play it.
pub fn render(exhibits: &[Exhibit], language: Language) -> String {
    let scenes = exhibits.iter().map(|it| scene(it, language, Packing::Deflated)).collect();
    let data = data::PageData { scenes, words: Words::new(language) };
    let data = serde_json::to_string(&data).expect("it holds only strings and numbers");
    // Inside a script element only `<` can end the text, and JSON has it only in strings.
    let data = data.replace('<', "\\u003c");
    let head = format!(
        "<title>{}</title>\n<style>\n{}</style>\n\
         <script id=\"data\" type=\"application/json\">{data}</script>\n\
         <script type=\"module\">\n{SCRIPT}</script>\n</head>",
        markup(&exhibits.first().map(|exhibit| language.word(&exhibit.name)).unwrap_or_default()),
        styles(),
    );
    template(language).replacen("</head>", &head, 1)
}

fn template(language: Language) -> String {
    let mut parts = parts(language);
    parts.push(("language", language.0.to_owned()));
    let words = named![page_maze, page_no_script, page_player, page_keys];
    filled(include_str!("../../page/page.html"), &parts, &words, language)
}
