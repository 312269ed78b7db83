//! From one template to a starter or a solution, with its comments in any language.

use grid_text::{Language, Message, named, wrap};

const COMMENT_WIDTH: usize = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProgrammingLanguage {
    Pascal,
    Python,
    Cpp,
}

impl ProgrammingLanguage {
    pub const ALL: [Self; 3] = [Self::Pascal, Self::Python, Self::Cpp];

    /// What a student types for it.
    pub fn name(self) -> &'static str {
        ["pascal", "python", "cpp"][self as usize]
    }

    /// What else a student may well type.
    pub fn alias(self) -> &'static str {
        ["pas", "py", "c++"][self as usize]
    }

    pub fn extension(self) -> &'static str {
        ["pas", "py", "cpp"][self as usize]
    }
}

/// One of the two programs in a template.
///
/// A comment line `@starter` or `@solution` opens lines that only that one has, and `@both` ends
/// them. Any other comment line `@NAME` stands for the words of that comment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edition {
    Starter,
    Solution,
}

impl Edition {
    fn name(self) -> &'static str {
        ["starter", "solution"][self as usize]
    }

    pub(crate) fn is_in(self, template: &str) -> bool {
        template.lines().filter_map(directive).any(|(_, name)| name == self.name())
    }
}

pub(crate) fn shared_comments() -> Vec<(&'static str, Message)> {
    named![files, dialects, array_queue, mark_when_pushed, first_is_shortest]
}

/// A line's indentation and comment sign, and the name after them.
pub(crate) fn directive(line: &str) -> Option<(&str, &str)> {
    line.split_once('@').filter(|(sign, _)| matches!(sign.trim(), "//" | "#"))
}

/// # Panics
/// If the template names a comment that is not given, which the audit of a course finds.
pub(crate) fn fill(
    template: &str,
    edition: Edition,
    comments: &[(&str, Message)],
    language: Language,
) -> String {
    let (mut source, mut is_kept) = (String::new(), true);
    for line in template.lines() {
        match directive(line) {
            Some((_, name @ ("starter" | "solution" | "both"))) => {
                is_kept = name == "both" || name == edition.name();
            }
            _ if !is_kept => {}
            Some((sign, name)) => {
                let comment = comments.iter().find(|it| it.0 == name);
                let (_, comment) = comment.unwrap_or_else(|| panic!("no comment is called {name}"));
                for words in wrap(&language.word(comment), COMMENT_WIDTH - sign.len()) {
                    source.extend([format!("{sign}{words}").trim_end(), "\n"]);
                }
            }
            None => source.extend([line, "\n"]),
        }
    }
    source
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_edition_has_its_own_lines_and_the_shared_ones() {
        let template = "a\n# @starter\n  # @note\n# @solution\n@cache\n# @both\nz\n";
        let comments = [("note", Message::Text("One.\n\nTwo.".into()))];
        let fill = |edition| fill(template, edition, &comments, Language::ENGLISH);
        assert_eq!(fill(Edition::Starter), "a\n  # One.\n  #\n  # Two.\nz\n");
        assert_eq!(fill(Edition::Solution), "a\n@cache\nz\n");
        assert!(!Edition::Solution.is_in("// @starter\n"));
    }
}
