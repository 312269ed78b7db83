//! The report, for a reader. It fits one screen.

use std::path::Path;

use grid_judge::{Cause, Finding, Limits, Passed, Report, SourceLine, Standing, Trial, Verdict};
use grid_text::{Message, printable, say, wrap};
use grid_view::Exhibit;
use grid_view::terminal::{self, PROSE_WIDTH, Screen};

use super::Sitting;
use crate::console;
use crate::problem::Show;
use crate::status::Failure;
use crate::task::Task;
use crate::wording::{language, word};

/// A taller screen is not filled, and a lower one is taken for this high.
const SCREEN_LINES: std::ops::RangeInclusive<usize> = 24..=48;

/// Those that the first failure takes, and the prompt after the report.
const OTHER_LINES: usize = 3;

const LISTED_LINES: usize = 14;
const COMPILER_LINES: usize = 12;
const SHOWN_CHARACTERS: usize = 76;

/// What is said as soon as a test fails. `file` is where the test is from, if the user chose it.
pub(super) fn first_failure(number: usize, trial: &Trial, file: Option<&Message>) -> String {
    let test = file
        .cloned()
        .unwrap_or_else(|| say!(maze_of_size, size = trial.test.maze.size().to_string()));
    let (expected, got) = (&*trial.test.answer, got(trial, SHOWN_CHARACTERS / 4));
    prose(say!(failed_on, verdict = trial.verdict, number, test, expected, got))
}

/// The report, with styles. It has a picture if `screen` has room for one.
pub(super) fn text<P: Show>(
    report: &Report,
    sitting: &Sitting,
    saved: Option<&Path>,
    screen: Screen,
) -> Result<String, Failure> {
    let (limits, hints) = (sitting.exam.settings.limits, sitting.hints);
    let verdict = word(report.verdict().into());
    let is_built = report.verdict() != Verdict::CompileError;
    let dialect = report.dialect.clone().map(|dialect| prose(say!(built_as, dialect, is_built)));
    let dialect = dialect.unwrap_or_default();
    let causes = report.causes.iter().map(|it| explained(it, say!(cause, text = &it.text)));
    let causes: String = causes.chain(hints.pointer(report).map(prose)).collect();
    let is_new = |warning: &&Cause| {
        let is_same = |cause: &Cause| match &warning.line {
            Some(_) => cause.line == warning.line,
            None => cause.name == warning.name,
        };
        !report.causes.iter().any(is_same)
    };
    let warnings = report.warnings.iter().filter(is_new);
    let warnings: String =
        warnings.map(|it| explained(it, say!(caution, text = &it.text))).collect();
    let (passed, finding) = match &report.standing {
        Standing::Rejected(messages, line) => {
            let messages: Vec<_> = indented(&word(messages.clone()))
                .lines()
                .map(|it| shortened(it, 200) + "\n")
                .collect();
            let line = line
                .as_ref()
                .filter(|_| causes.is_empty())
                .map(|it| format!("\n{}", quoted(it)))
                .unwrap_or_default();
            let messages = messages[..messages.len().min(COMPILER_LINES)].concat();
            return Ok(format!("{verdict}\n{dialect}\n{messages}{line}{causes}"));
        }
        Standing::Accepted(passed) => {
            let (how_far, stderr) = (how_far(passed, limits), stderr(&passed.stderr));
            return Ok(format!("{verdict}\n{how_far}{dialect}{stderr}{warnings}"));
        }
        Standing::Failed(passed, finding) => (passed, finding),
    };
    let trial = &finding.counterexample;
    let heading = match (sitting.file_of(&trial.test), saved) {
        (None, _) => heading(finding, saved),
        (Some(_), Some(file)) => prose(say!(own_test_saved, file)) + "\n",
        (Some(_), None) => String::new(),
    };
    let above =
        format!("{}{dialect}\n{heading}{}", how_far(passed, limits), listing(&trial.test.input));
    let comparison =
        word(say!(comparison, expected = &*trial.test.answer, got = got(trial, SHOWN_CHARACTERS)));
    let detail = trial.detail.clone().map(|detail| indented(&word(detail))).unwrap_or_default();
    let causes =
        if causes.is_empty() { format!("\n{}", prose(no_cause(trial.verdict))) } else { causes };
    let below = format!("{comparison}\n{detail}{}{causes}{warnings}", stderr(&trial.last_words()));

    let rows = screen.rows.clamp(*SCREEN_LINES.start(), *SCREEN_LINES.end());
    let room = rows.saturating_sub(OTHER_LINES + above.lines().count() + below.lines().count());
    let may_fit = trial.test.input.lines().count() < room
        && trial.test.maze.size().columns < screen.columns / 2;
    let picture = may_fit.then(|| picture::<P>(&trial.test.input, screen)).transpose()?;
    let picture = picture.filter(|it| it.lines().count() < room).map(|it| it + "\n");
    Ok([above, picture.unwrap_or_default(), below].concat())
}

fn heading(finding: &Finding, saved: Option<&Path>) -> String {
    let (is_minimal, size) =
        (finding.is_minimal, finding.counterexample.test.maze.size().to_string());
    prose(match saved {
        Some(file) => say!(smallest_saved, is_minimal, size, file),
        None => say!(smallest, is_minimal, size),
    }) + "\n"
}

/// The text of a maze, if it is small.
fn listing(input: &str) -> String {
    let fits = input.lines().count() <= LISTED_LINES
        && input.lines().all(|row| row.len() <= SHOWN_CHARACTERS);
    if fits { indented(input) + "\n" } else { String::new() }
}

/// A maze with its right route, as `show` draws it, but without the reasons.
fn picture<P: Show>(input: &str, screen: Screen) -> Result<String, Failure> {
    let (name, problem) = (say!(right_solution), P::default());
    let mazes = problem.read(&mut input.as_bytes()).map_err(|error| error.in_full())?;
    let mut scene = problem.scene(&mazes[0], &Task::new(name.clone(), true, None));
    (scene.reasons, scene.table) = Default::default();
    Ok(terminal::render(&[Exhibit { name, scene }], screen, language()))
}

fn how_far(&Passed { tests, largest, peak, .. }: &Passed, limits: Limits) -> String {
    let Some(largest) = largest else { return String::new() };
    prose(say!(
        passed,
        tests,
        largest = largest.to_string(),
        seconds = format!("{:.2}", peak.cpu.as_secs_f64()),
        megabytes = format!("{:.1}", peak.bytes as f64 / f64::from(1 << 20)),
        time_limit = limits.time.as_secs_f64().to_string(),
        memory_limit = limits.megabytes,
        has_allowance = peak.bytes > limits.megabytes << 20,
    ))
}

fn got(trial: &Trial, characters: usize) -> Message {
    match trial.output.is_empty() {
        true => say!(no_output),
        false => shortened(&trial.output, characters).into(),
    }
}

fn stderr(text: &str) -> String {
    if text.is_empty() { String::new() } else { prose(say!(standard_error)) + &indented(text) }
}

fn no_cause(verdict: Verdict) -> Message {
    match verdict {
        Verdict::TimeLimit | Verdict::MemoryLimit => say!(no_cause_over_limit),
        _ => say!(no_cause),
    }
}

fn explained(cause: &Cause, text: Message) -> String {
    let text = Message::list(" ", [text].into_iter().chain(cause.evidence.clone()));
    format!("\n{}{}", prose(text), cause.line.as_ref().map(quoted).unwrap_or_default())
}

fn quoted(line: &SourceLine) -> String {
    indented(&word(say!(
        source_line,
        line = line.number,
        text = shortened(&line.text, 2 * SHOWN_CHARACTERS)
    )))
}

pub(super) fn shortened(text: &str, characters: usize) -> String {
    let start: String = text.chars().take(characters).collect();
    if start.len() < text.len() { start + "…" } else { start }
}

pub(super) fn prose(message: Message) -> String {
    wrap(&word(message), console::screen().columns.min(PROSE_WIDTH)).join("\n") + "\n"
}

fn indented(text: &str) -> String {
    let line = |line: &str| format!("  {}\n", printable(&line.replace('\t', "    ")));
    text.lines().map(line).collect::<String>().replace("\n  \n", "\n\n")
}
