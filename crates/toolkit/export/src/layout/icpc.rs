//! The package of DOMjudge and Kattis.

use super::{Parts, input_and_answer};
use crate::package::Manifest;
use crate::statement;
use crate::store::Files;
use crate::suite::NamedTest;

pub(super) fn files(parts: Parts<'_>) -> Files {
    let (seconds, solution) = (parts.terms.limits.time.as_secs_f64(), parts.solution());
    let statements = parts.statements();
    let fixed = [
        ("problem.yaml", metadata(parts)),
        // The legacy format has no place for a time limit, so DOMjudge reads it here.
        ("domjudge-problem.ini", format!("timelimit = {seconds}\n")),
        (".timelimit", format!("{seconds}\n")),
        // DOMjudge shows this one, unless there is a problem.pdf.
        ("problem.html", statement::page(&statements)),
        ("input_validators/validate.cpp", parts.validator()),
        ("submissions/accepted/solution.cpp", solution.clone()),
    ];
    let mut files = Files::from(fixed.map(|(path, text)| (path.to_owned(), text)));
    for one in statements.chunks(1) {
        let stem = format!("problem_statement/problem.{}", one[0].language.0);
        files.push((format!("{stem}.tex"), one[0].latex()));
        files.push((format!("{stem}.html"), statement::page(one)));
    }
    files
        .extend(parts.package.manifest().faulty.iter().map(|it| (it.path(), it.source(&solution))));
    // The statement's template finds samples by these bare numbers.
    for (number, named) in (1..).zip(&parts.suite.samples) {
        files.extend(described(&format!("data/sample/{number}"), named));
    }
    for (number, named) in (1..).zip(&parts.suite.secret) {
        files.extend(described(&format!("data/secret/{number:03}-{}", named.name), named));
    }
    files
}

fn described(stem: &str, named: &NamedTest) -> impl Iterator<Item = (String, String)> + use<> {
    let description = (format!("{stem}.desc"), format!("{}\n", named.purpose));
    input_and_answer(stem, "in", named).into_iter().chain([description])
}

fn metadata(Parts { package, terms, .. }: Parts<'_>) -> String {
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
        megabytes = terms.limits.megabytes,
    )
}
