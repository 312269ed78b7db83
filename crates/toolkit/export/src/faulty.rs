//! Rejected submissions. Each is the solution with one mistake put in, so a diff shows the mistake.

/// A submission that the tests must reject.
#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Faulty {
    pub name: String,
    /// Its folder: `wrong_answer` or `time_limit_exceeded`.
    pub verdict: String,
    /// One line.
    pub mistake: String,
    /// Each replaces its first text, which stands exactly once outside comments, with its second.
    #[serde(default)]
    pub edits: Vec<[String; 2]>,
    /// Replaces the function that has the same first line.
    pub function: Option<String>,
}

impl Faulty {
    pub(crate) fn path(&self) -> String {
        format!("submissions/{}/{}.cpp", self.verdict, self.name)
    }

    /// The solution's comments are dropped, since the edits make some of them untrue.
    ///
    /// # Panics
    /// If an edit does not fit the solution.
    pub(crate) fn source(&self, solution: &str) -> String {
        let is_code = |line: &&str| !line.trim_start().starts_with("//");
        let mut code: String = solution.split_inclusive('\n').filter(is_code).collect();
        for [old, new] in &self.edits {
            let (before, after) = around(&code, old);
            code = [before, new, after].concat();
        }
        if let Some(new) = &self.function {
            let (before, body) = around(&code, new.lines().next().unwrap_or_default());
            let (_, after) = body.split_once("\n}\n").expect("a function has a last line");
            code = [before, new, after].concat();
        }
        format!("// Faulty on purpose. {}\n{code}", self.mistake)
    }
}

fn around<'a>(code: &'a str, old: &str) -> (&'a str, &'a str) {
    assert_eq!(code.matches(old).count(), 1, "`{old}` must stand once in the solution");
    code.split_once(old).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn source(changes: &str) -> String {
        let faulty =
            format!("name = 'spin'\nverdict = 'wrong_answer'\nmistake = 'Spins.'\n{changes}");
        let solution = "// Adds 1.\nint f() {\n    {\n    }\n}\nint g = 1;\n";
        toml::from_str::<Faulty>(&faulty).unwrap().source(solution)
    }

    #[test]
    fn edits_the_code_and_drops_its_comments() {
        assert_eq!(
            source("edits = [['1', '2']]\nfunction = '''int f() {\n    spin();\n}\n'''"),
            "// Faulty on purpose. Spins.\nint f() {\n    spin();\n}\nint g = 2;\n"
        );
    }

    #[test]
    #[should_panic(expected = "must stand once")]
    fn an_ambiguous_edit_is_refused() {
        source("edits = [['int', 'short']]");
    }
}
