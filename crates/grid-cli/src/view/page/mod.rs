//! The view as one HTML file that works offline.

mod data;
mod pack;

use serde_json::Value;

use super::Exhibit;
use super::palette::{DARK, LIGHT};
use super::words::markup;

const TEMPLATE: &str = include_str!("assets/page.html");
const STYLES: &str = include_str!("assets/page.css");
/// Each module comes after those that it imports.
const MODULES: [&str; 13] = [
    include_str!("assets/dom.js"),
    include_str!("assets/unpack.js"),
    include_str!("assets/story.js"),
    include_str!("assets/timeline.js"),
    include_str!("assets/theme.js"),
    include_str!("assets/camera.js"),
    include_str!("assets/ground.js"),
    include_str!("assets/tokens.js"),
    include_str!("assets/painter.js"),
    include_str!("assets/board.js"),
    include_str!("assets/player.js"),
    include_str!("assets/sidebar.js"),
    include_str!("assets/main.js"),
];

pub(crate) fn render(exhibits: &[Exhibit]) -> String {
    // Inside a script element only `<` can end the text, and JSON has it only in strings.
    let data = Value::from_iter(exhibits.iter().map(data::exhibit)).to_string();
    let data = data.replace('<', "\\u003c");
    let (light, dark) = (LIGHT.css(), DARK.css());
    let head = format!(
        "<title>{}</title>\n\
         <style>\n:root{{{light}}}\n:root[data-theme=dark]{{{dark}}}\n{STYLES}</style>\n\
         <script id=\"data\" type=\"application/json\">{data}</script>\n\
         <script type=\"module\">\n{}</script>\n</head>",
        markup(exhibits.first().map_or("", |exhibit| &exhibit.name)),
        MODULES.map(without_imports).concat(),
    );
    TEMPLATE.replacen("</head>", &head, 1)
}

/// A module's text without its leading imports. Joined, the modules share one scope and need none.
fn without_imports(mut module: &str) -> &str {
    while module.starts_with("import ") {
        module = module.split_once(";\n").map_or("", |(_, rest)| rest);
    }
    module
}
