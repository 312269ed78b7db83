//! The report, for a script.

use std::path::Path;

use grid_judge::{Cause, Group, Report, Score, Standing, Verdict};
use grid_text::{Message, file_name, say};
use serde::Serialize;

use super::hints::Hints;
use crate::wording::word;

#[derive(Default, Serialize)]
pub(super) struct Json<'a> {
    verdict: Option<&'static str>,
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
    #[serde(flatten)]
    grade: Option<Grade>,
}

/// What a line has besides, in a class.
#[derive(Default, Serialize)]
struct Grade {
    score: Option<u32>,
    groups: Vec<GroupGrade>,
    report: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

#[derive(Serialize)]
struct GroupGrade {
    name: &'static str,
    points: u32,
    verdict: &'static str,
}

#[derive(Serialize)]
struct Counterexample<'a> {
    input: &'a str,
    expected: &'a str,
    got: &'a str,
    minimal: bool,
    file: Option<String>,
}

impl<'a> Json<'a> {
    pub(super) fn new(
        report: &'a Report,
        source: &Path,
        saved: Option<&Path>,
        hints: Hints,
    ) -> Self {
        let causes = &report.causes;
        let diagnosis = causes.iter().map(whole).chain(hints.pointer(report));
        let mut json = Json {
            verdict: Some(report.verdict().code()),
            diagnosis: (!causes.is_empty()).then(|| word(Message::list(" ", diagnosis))),
            hint: hints.number(report),
            mistake: causes.first().map(|cause| cause.name),
            line: report.line(),
            warnings: report.warnings.iter().map(whole).map(word).collect(),
            source: file_name(source),
            dialect: report.dialect.clone().map(word),
            ..Json::default()
        };
        if let Standing::Accepted(passed) | Standing::Failed(passed, _) = &report.standing {
            (json.tests_passed, json.stderr) = (passed.tests, passed.stderr.clone());
            (json.cpu_seconds, json.memory_bytes) =
                (passed.peak.cpu.as_secs_f64(), passed.peak.bytes);
        }
        match &report.standing {
            Standing::Accepted(_) => {}
            Standing::Rejected(messages, _) => json.detail = Some(word(messages.clone())),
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
        json
    }

    /// With a score, and the file of the report for a reader.
    pub(super) fn graded(self, score: &Score, report: Option<&Path>) -> Self {
        let group = |&(&Group { name, points, .. }, verdict): &(&Group, Verdict)| GroupGrade {
            name,
            points,
            verdict: verdict.code(),
        };
        let (groups, report) = (score.0.iter().map(group).collect(), report.map(file_name));
        Self {
            grade: Some(Grade { score: Some(score.percent()), groups, report, error: None }),
            ..self
        }
    }

    /// For a source of a class that could not be judged.
    pub(super) fn unjudged(source: &Path, reason: Message) -> Self {
        let grade = Grade { error: Some(word(reason)), ..Grade::default() };
        Self { source: file_name(source), grade: Some(grade), ..Self::default() }
    }

    pub(super) fn line(&self) -> String {
        serde_json::to_string(self).expect("it holds only strings and numbers") + "\n"
    }
}

fn whole(cause: &Cause) -> Message {
    let text = Message::list(" ", [&cause.text].into_iter().chain(&cause.evidence));
    cause.line.as_ref().map_or(text.clone(), |line| say!(at_line, line = line.number, text))
}
