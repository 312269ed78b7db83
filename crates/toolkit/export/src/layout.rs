//! The names and texts of a package's files.

use crate::package::{Manifest, Package};
use crate::statement;
use crate::suite::{NamedTest, Suite};

const STRICT_INCLUDE: &str = "#include \"strict.h\"\n";

/// Which files are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// The ICPC problem package format, in its `legacy` version.
    Icpc,
    /// Numbered inputs and answers, the samples first.
    Plain,
}

/// Each file's path, with `/` between folders, and its text.
pub(super) type Files = Vec<(String, String)>;

impl Layout {
    pub(super) fn files(self, package: &Package, suite: Suite) -> Files {
        let mut files = Files::new();
        match self {
            Self::Icpc => {
                let solution = package.solution();
                files.extend(
                    fixed_files(package, &solution).map(|(path, text)| (path.to_owned(), text)),
                );
                files.extend(statement::all(package));
                files.extend(
                    package.manifest().faulty.iter().map(|it| (it.path(), it.source(&solution))),
                );
                // The statement's template finds samples by these bare numbers.
                for (number, named) in (1..).zip(suite.samples) {
                    files.extend(described(&format!("data/sample/{number}"), named));
                }
                for (number, named) in (1..).zip(suite.secret) {
                    let stem = format!("data/secret/{number:03}-{}", named.name);
                    files.extend(described(&stem, named));
                }
            }
            Self::Plain => {
                for (number, named) in (1..).zip(suite.samples.into_iter().chain(suite.secret)) {
                    files.extend(input_and_answer(&format!("{number:03}"), named));
                }
            }
        }
        files
    }
}

fn input_and_answer(stem: &str, named: NamedTest) -> [(String, String); 2] {
    [(format!("{stem}.in"), named.test.input), (format!("{stem}.ans"), named.test.answer + "\n")]
}

fn described(stem: &str, named: NamedTest) -> impl Iterator<Item = (String, String)> + use<> {
    let description = (format!("{stem}.desc"), format!("{}\n", named.purpose));
    input_and_answer(stem, named).into_iter().chain([description])
}

fn fixed_files(package: &Package, solution: &str) -> [(&'static str, String); 5] {
    let seconds = package.contest.limits.time.as_secs_f64();
    // One file, because not every system builds a validator that is a folder.
    let validator = package.validator.replace(STRICT_INCLUDE, include_str!("strict.h"));
    [
        ("problem.yaml", metadata(package)),
        // The legacy format has no place for a time limit, so DOMjudge reads it here.
        ("domjudge-problem.ini", format!("timelimit = {seconds}\n")),
        ("input_validators/validate.cpp", validator),
        ("submissions/accepted/solution.cpp", solution.to_owned()),
        (".timelimit", format!("{seconds}\n")),
    ]
}

fn metadata(package: &Package) -> String {
    let Manifest { uuid, source, source_url, .. } = package.manifest();
    // A JSON string is a YAML string too.
    let quoted = |text: &str| serde_json::Value::from(text).to_string();
    format!(
        "\
name: {name}
uuid: {uuid}
source: {source}
source_url: {url}
# The texts and programs here are under the MIT licence, for which the format has no word.
license: permission
rights_owner: The maze toolkit's contributors
validator_flags: case_sensitive
limits:
  memory: {megabytes}
",
        name = quoted(&(package.course.title)().to_string()),
        source = quoted(&source),
        url = quoted(&source_url),
        megabytes = package.contest.limits.megabytes,
    )
}
