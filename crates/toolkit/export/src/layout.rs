//! The names and texts of a package's files.

use crate::package::{Manifest, Package};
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
                files.extend(fixed_files(package).map(|(path, text)| (path.to_owned(), text)));
                files.extend(
                    package
                        .manifest()
                        .faulty
                        .iter()
                        .map(|it| (it.path(), it.source(package.solution))),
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

fn fixed_files(package: &Package) -> [(&'static str, String); 7] {
    let (seconds, megabytes) =
        (package.contest.limits.time.as_secs_f64(), package.contest.limits.megabytes);
    let english = format!("Standard input and output; {seconds}~s and {megabytes}~MB a test.");
    let russian = format!("Стандартные ввод и вывод; {seconds}~с и {megabytes}~МБ на тест.");
    let russian = [include_str!("russian.tex"), &with_limits(package.russian, &russian)].concat();
    // One file, because not every system builds a validator that is a folder.
    let validator = package.validator.replace(STRICT_INCLUDE, include_str!("strict.h"));
    [
        ("problem.yaml", metadata(package)),
        // The legacy format has no place for a time limit, so DOMjudge reads it here.
        ("domjudge-problem.ini", format!("timelimit = {seconds}\n")),
        ("problem_statement/problem.en.tex", with_limits(package.english, &english)),
        ("problem_statement/problem.ru.tex", russian),
        ("input_validators/validate.cpp", validator),
        ("submissions/accepted/solution.cpp", package.solution.to_owned()),
        (".timelimit", format!("{seconds}\n")),
    ]
}

/// Puts a line under a statement's title.
fn with_limits(statement: &str, limits: &str) -> String {
    statement.replacen('\n', &format!("\n\n\\noindent\\emph{{{limits}}}\n\\medskip\n"), 1)
}

fn metadata(package: &Package) -> String {
    let Manifest { uuid, source, source_url, .. } = package.manifest();
    let title = package.english.split(['{', '}']).nth(1).unwrap_or_default();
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
        name = quoted(title),
        source = quoted(&source),
        url = quoted(&source_url),
        megabytes = package.contest.limits.megabytes,
    )
}
