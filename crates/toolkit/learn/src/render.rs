//! Sets the Markdown that statements and hints are written in: headings, paragraphs, flat lists,
//! listings, code, emphasis and `$formulas$`.

use grid_text::{markup, width, wrap};
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

fn events(markdown: &str) -> Parser<'_> {
    Parser::new_ext(markdown, Options::ENABLE_MATH)
}

/// Plain text, wrapped to `columns` but for its listings.
pub fn text(markdown: &str, columns: usize) -> String {
    let (mut text, mut words) = (String::new(), String::new());
    // The number of the next item, and what stands before the lines of this one.
    let (mut number, mut marker, mut indent) = (None, String::new(), 0);
    for event in events(markdown) {
        let lines = match event {
            Event::Text(part) | Event::InlineMath(part) => {
                words += &part;
                continue;
            }
            Event::Code(code) => {
                words += &format!("`{code}`");
                continue;
            }
            Event::SoftBreak => {
                words.push(' ');
                continue;
            }
            Event::Start(Tag::List(first)) => {
                number = first;
                continue;
            }
            Event::Start(Tag::Item) => {
                marker = number.map_or("  - ".to_owned(), |number| format!("  {number}. "));
                (number, indent) = (number.map(|number| number + 1), marker.len());
                continue;
            }
            Event::End(TagEnd::List(_)) => {
                indent = 0;
                Vec::new()
            }
            Event::End(TagEnd::Heading(level)) => {
                let rule = if level == HeadingLevel::H1 { "=" } else { "-" };
                [wrap(&words, columns), vec![rule.repeat(width(&words).min(columns))]].concat()
            }
            Event::End(TagEnd::CodeBlock) => words.lines().map(|it| format!("    {it}")).collect(),
            Event::End(TagEnd::Paragraph | TagEnd::Item) if !words.is_empty() => {
                wrap(&words, columns.saturating_sub(indent))
            }
            _ => continue,
        };
        for line in lines {
            text += format!("{:indent$}{line}", std::mem::take(&mut marker)).trim_end();
            text.push('\n');
        }
        words.clear();
        if event != Event::End(TagEnd::Item) && !text.ends_with("\n\n") {
            text.push('\n');
        }
    }
    text.trim_end().to_owned() + "\n"
}

/// Elements of HTML that are well-formed XML too. What looks like a tag stays text.
pub fn html(markdown: &str) -> String {
    let plain = |event| match event {
        Event::InlineMath(formula) => {
            // Only letters are italic in a formula, and it is not broken between lines.
            let letter = |it: char| match it {
                ' ' => "\u{a0}".to_owned(),
                _ if it.is_alphabetic() => format!("<var>{it}</var>"),
                _ => markup(&it.to_string()),
            };
            Event::InlineHtml(formula.chars().map(letter).collect::<String>().into())
        }
        Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
        Event::Text(text) => Event::Text(text.replace(" —", "\u{a0}—").into()),
        other => other,
    };
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events(markdown).map(plain));
    html
}

/// The body of a LaTeX document, for an engine that reads Unicode.
pub fn latex(markdown: &str) -> String {
    let piece = |event| match event {
        Event::Text(text) => escaped(&text).replace(" —", "~---"),
        Event::Code(code) => format!("\\texttt{{{}}}", escaped(&code)),
        Event::InlineMath(formula) => format!("${}$", formula.replace('≤', "\\le")),
        Event::SoftBreak | Event::End(TagEnd::Item) => "\n".into(),
        Event::Start(Tag::Heading { .. }) => "\\section*{".into(),
        Event::End(TagEnd::Heading(_)) => "}\n\n".into(),
        Event::End(TagEnd::Paragraph) => "\n\n".into(),
        Event::Start(Tag::List(_)) => "\\begin{itemize}\n".into(),
        Event::End(TagEnd::List(_)) => "\\end{itemize}\n\n".into(),
        Event::Start(Tag::Item) => "\\item ".into(),
        Event::Start(Tag::Emphasis) => "\\emph{".into(),
        Event::End(TagEnd::Emphasis) => "}".into(),
        _ => String::new(),
    };
    events(markdown).map(piece).collect::<String>().trim_end().to_owned()
}

fn escaped(text: &str) -> String {
    let escape = |character| match character {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{character}"),
        '\\' | '^' | '~' => format!("\\symbol{{{}}}", u32::from(character)),
        _ => character.to_string(),
    };
    text.chars().map(escape).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const MARKDOWN: &str = "## Ввод\n\nЗнак `#` — _стена_,\n$2 ≤ n$:\n- раз два три четыре\n- 5%\n";

    #[test]
    fn text_is_wrapped_under_its_markers() {
        assert_eq!(
            text(MARKDOWN, 17),
            "Ввод\n----\n\nЗнак `#` — стена,\n2 ≤ n:\n\n  - раз два три\n    четыре\n  - 5%\n"
        );
        assert_eq!(
            text("```\na  b c d e\n```\n\n1. Go on now\n2. Go.\n\nEnd.", 11),
            "    a  b c d e\n\n  1. Go on\n     now\n  2. Go.\n\nEnd.\n"
        );
    }

    #[test]
    fn html_has_formulas_and_no_tags_of_the_text() {
        assert_eq!(
            html("`<` <b> $2 ≤ n$"),
            "<p><code>&lt;</code> &lt;b&gt; 2\u{a0}≤\u{a0}<var>n</var></p>\n"
        );
    }

    #[test]
    fn latex_keeps_its_special_characters_as_text() {
        assert_eq!(
            latex(MARKDOWN),
            "\\section*{Ввод}\n\nЗнак \\texttt{\\#}~--- \\emph{стена},\n$2 \\le n$:\n\n\
             \\begin{itemize}\n\\item раз два три четыре\n\\item 5\\%\n\\end{itemize}"
        );
    }
}
