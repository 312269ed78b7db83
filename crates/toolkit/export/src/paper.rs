//! A page for a printer: one file, on A4, that needs no colour.

use grid_text::{Language, markup};

pub(crate) fn page(title: &str, language: Language, body: &str) -> String {
    format!(
        "<!doctype html>\n<html lang=\"{}\">\n<head>\n<meta charset=\"utf-8\">\n\
         <title>{}</title>\n<style>\n{}</style>\n</head>\n<body>\n{body}</body>\n</html>\n",
        language.0,
        markup(title),
        include_str!("paper.css"),
    )
}
