//! The report, for a script.

use std::path::Path;

use grid_judge::{Cause, Report, Standing};
use grid_text::{Message, file_name, say};
use serde::Serialize;

use super::hints::Hints;
use crate::wording::word;

#[derive(Default, Serialize)]
struct Json<'a> {
    verdict: &'static str,
    counterexample: Option<Counterexample<'a>>,
    diagnosis: Option<String>,
    mistake: Option<&'static str>,
    line: Option<usize>,
    hint: Option<usize>,
    warnings: Vec<String>,
    source: String,
    dialect: Option<String>,
    detail: Option<String>,
    stderr: String,
    tests_passed: usize,
    cpu_seconds: f64,
    memory_bytes: u64,
}

#[derive(Serialize)]
struct Counterexample<'a> {
    input: &'a str,
    expected: &'a str,
    got: &'a str,
    minimal: bool,
    file: Option<String>,
}

pub(super) fn line(report: &Report, source: &Path, saved: Option<&Path>, hints: Hints) -> String {
    let causes = &report.causes;
    let diagnosis = causes.iter().map(whole).chain(hints.pointer(report));
    let mut json = Json {
        verdict: report.verdict().code(),
        diagnosis: (!causes.is_empty()).then(|| word(Message::list(" ", diagnosis))),
        hint: hints.number(report),
        mistake: causes.first().map(|cause| cause.name),
        line: causes.iter().find_map(|cause| Some(cause.line.as_ref()?.number)),
        warnings: report.warnings.iter().map(whole).map(word).collect(),
        source: file_name(source),
        dialect: report.dialect.clone().map(word),
        ..Json::default()
    };
    if let Standing::Accepted(passed) | Standing::Failed(passed, _) = &report.standing {
        (json.tests_passed, json.stderr) = (passed.tests, passed.stderr.clone());
        (json.cpu_seconds, json.memory_bytes) = (passed.peak.cpu.as_secs_f64(), passed.peak.bytes);
    }
    match &report.standing {
        Standing::Accepted(_) => {}
        Standing::Rejected(messages, line) => {
            json.detail = Some(word(messages.clone()));
            json.line = json.line.or(line.as_ref().map(|line| line.number));
        }
        Standing::Failed(_, finding) => {
            let trial = &finding.counterexample;
            json.stderr = trial.last_words();
            json.detail = trial
                .detail
                .clone()
                .map(|it| format!("{}\n{}", word(it), json.stderr).trim_end().to_owned());
            json.counterexample = Some(Counterexample {
                input: &trial.test.input,
                expected: &trial.test.answer,
                got: &trial.output,
                minimal: finding.is_minimal,
                file: saved.map(file_name),
            });
        }
    }
    serde_json::to_string(&json).expect("it holds only strings and numbers") + "\n"
}

fn whole(cause: &Cause) -> Message {
    let text = Message::list(" ", [&cause.text].into_iter().chain(&cause.evidence));
    cause.line.as_ref().map_or(text.clone(), |line| say!(at_line, line = line.number, text))
}
