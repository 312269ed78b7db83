//! Rejected submissions. Each is the solution with one mistake put in, so a diff shows the mistake.

/// A submission that the tests must reject.
#[derive(Clone, Copy, Debug)]
pub struct Faulty {
    folder: &'static str,
    name: &'static str,
    mistake: &'static str,
    edits: &'static [Edit],
}

/// A change to the solution.
#[derive(Clone, Copy, Debug)]
pub enum Edit {
    /// Replaces the first text, which stands exactly once outside comments, with the second.
    Text(&'static str, &'static str),
    /// Replaces the function that has the same first line as this one.
    Function(&'static str),
}

impl Faulty {
    /// A submission that prints a wrong answer. `mistake` is one line.
    pub const fn wrong(name: &'static str, mistake: &'static str, edits: &'static [Edit]) -> Self {
        Self { folder: "wrong_answer", name, mistake, edits }
    }

    /// A submission that is right, but too slow.
    pub const fn slow(name: &'static str, mistake: &'static str, edits: &'static [Edit]) -> Self {
        Self { folder: "time_limit_exceeded", name, mistake, edits }
    }

    pub(super) fn path(&self) -> String {
        format!("submissions/{}/{}.cpp", self.folder, self.name)
    }

    /// The solution's comments are dropped, since the edits make some of them untrue.
    ///
    /// # Panics
    /// If an edit does not fit the solution.
    pub(super) fn source(&self, solution: &str) -> String {
        let is_code = |line: &&str| !line.trim_start().starts_with("//");
        let code: String = solution.split_inclusive('\n').filter(is_code).collect();
        let code = self.edits.iter().fold(code, |code, edit| edit.apply(&code));
        format!("// Faulty on purpose. {}\n{code}", self.mistake)
    }
}

impl Edit {
    fn apply(self, code: &str) -> String {
        let find_once = |old: &str| {
            assert_eq!(code.matches(old).count(), 1, "`{old}` must stand once in the solution");
            code.split_once(old).unwrap_or_default()
        };
        match self {
            Self::Text(old, new) => {
                let (before, after) = find_once(old);
                [before, new, after].concat()
            }
            Self::Function(new) => {
                let (before, body) = find_once(new.lines().next().unwrap_or_default());
                let (_, after) = body.split_once("\n}\n").expect("a function has a last line");
                [before, new, after].concat()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOLUTION: &str = "// Adds 1.\nint f() {\n    {\n    }\n}\nint g = 1;\n";

    #[test]
    fn edits_the_code_and_drops_its_comments() {
        let edits = &[Edit::Text("1", "2"), Edit::Function("int f() {\n    spin();\n}\n")];
        assert_eq!(
            Faulty::slow("spin", "Spins.", edits).source(SOLUTION),
            "// Faulty on purpose. Spins.\nint f() {\n    spin();\n}\nint g = 2;\n"
        );
    }

    #[test]
    #[should_panic(expected = "must stand once")]
    fn an_ambiguous_edit_is_refused() {
        Faulty::wrong("short", "Overflows.", &[Edit::Text("int", "short")]).source(SOLUTION);
    }
}
