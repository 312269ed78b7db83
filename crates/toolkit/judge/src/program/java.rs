//! The names that a Java source must be saved and started under.

#[derive(Debug, PartialEq, Eq)]
pub(super) struct JavaNames {
    /// The public class, which names the file.
    pub file: String,
    /// The class that has `main`, with its package.
    pub main: String,
}

impl JavaNames {
    pub(super) fn of(source: &[u8]) -> Self {
        let code = without_comments_and_literals(&String::from_utf8_lossy(source));
        let code = code.replace('{', " { ").replace('}', " } ");
        let is_in_word = |c: char| c.is_alphanumeric() || "_$.{}".contains(c);
        let words: Vec<&str> = code.split(|c| !is_in_word(c)).filter(|w| !w.is_empty()).collect();

        let (mut package, mut class) = (String::new(), "Main");
        let (mut public, mut main) = (None, None);
        let (mut depth, mut is_public) = (0, false);
        for pair in words.windows(2) {
            match (depth, pair[0], pair[1]) {
                (_, "{", _) => (depth, is_public) = (depth + 1, false),
                (_, "}", _) => depth -= 1,
                (0, "package", name) => package = format!("{name}."),
                (0, "public", _) => is_public = true,
                (0, "class", name) if is_public => (class, public) = (name, Some(name)),
                (0, "class", name) => class = name,
                (1, "void", "main") if main.is_none() || public == Some(class) => {
                    main = Some(class);
                }
                _ => {}
            }
        }
        let main = main.unwrap_or(class);
        Self { file: format!("{}.java", public.unwrap_or(main)), main: package + main }
    }
}

fn without_comments_and_literals(mut rest: &str) -> String {
    let mut code = String::new();
    while let Some(next) = rest.chars().next() {
        let brackets = [("//", "\n"), ("/*", "*/"), ("\"", "\""), ("'", "'")];
        let Some((open, close)) = brackets.into_iter().find(|pair| rest.starts_with(pair.0)) else {
            code.push(next);
            rest = &rest[next.len_utf8()..];
            continue;
        };
        let mut inside = rest[open.len()..].chars();
        while !inside.as_str().is_empty() && !inside.as_str().starts_with(close) {
            if inside.next() == Some('\\') && open == close {
                inside.next();
            }
        }
        rest = inside.as_str().strip_prefix(close).unwrap_or_default();
        code.push(' ');
    }
    code
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(source: &str) -> (String, String) {
        let names = JavaNames::of(source.as_bytes());
        (names.file, names.main)
    }

    #[test]
    fn finds_main_among_other_classes() {
        let source = "// public class Old\npackage a.b; class Cell { char c = '{'; }\n\
                      public final class Maze { static class In {} String s = \"\\\"}\";\n\
                      public static void main(String[] a) {} } class Last {}";
        assert_eq!(names(source), ("Maze.java".into(), "a.b.Maze".into()));
    }

    #[test]
    fn main_may_be_outside_the_public_class() {
        let source = "public class A {} class B { public static void main(String[] a) {} }";
        assert_eq!(names(source), ("A.java".into(), "B".into()));
    }
}
