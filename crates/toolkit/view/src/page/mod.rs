//! The view as one HTML file that works offline.

mod data;
mod pack;
#[cfg(test)]
mod tests;
mod translate;
mod words;

use grid_text::{Language, markup};

use crate::palette::{DARK, LIGHT};
use crate::scene::Exhibit;

const STYLES: &str = include_str!("../../page/page.css");

/// `cargo xtask bundle` makes it from `page/script`.
const SCRIPT: &str = include_str!("../../page/bundle.js");

/// A page on which to choose an exhibit, and play it.
pub fn render(exhibits: &[Exhibit], language: Language) -> String {
    let scenes = exhibits.iter().map(|exhibit| translate::scene(exhibit, language)).collect();
    let data = data::PageData { scenes, words: words::Words::new(language) };
    let data = serde_json::to_string(&data).expect("it holds only strings and numbers");
    // Inside a script element only `<` can end the text, and JSON has it only in strings.
    let data = data.replace('<', "\\u003c");
    let (light, dark) = (LIGHT.css(), DARK.css());
    let head = format!(
        "<title>{}</title>\n\
         <style>\n:root{{{light}}}\n:root[data-theme=dark]{{{dark}}}\n{STYLES}</style>\n\
         <script id=\"data\" type=\"application/json\">{data}</script>\n\
         <script type=\"module\">\n{SCRIPT}</script>\n</head>",
        markup(&exhibits.first().map(|exhibit| language.word(&exhibit.name)).unwrap_or_default()),
    );
    words::template(language).replacen("</head>", &head, 1)
}
