//! What goes back to a student: a folder with the report and the failing maze.

use std::fs;
use std::path::{Path, PathBuf};

use grid_judge::{Report, Score, Verdict};
use grid_text::say;
use grid_view::terminal::Screen;

use super::Entrant;
use crate::commands::judge::{Sitting, report};
use crate::output;
use crate::problem::Show;
use crate::status::Failure;
use crate::wording::word;

const REPORT: &str = "report.txt";
const COUNTEREXAMPLE: &str = "counterexample.txt";

/// An editor's window, whatever the coach's terminal is.
const PAGE: Screen = Screen { columns: 100, rows: usize::MAX };

/// Leaves room for a number within the 255 bytes that systems allow a name.
const LONGEST_NAME: usize = 240;

#[derive(Default)]
pub(super) struct Handout {
    pub(super) report: Option<PathBuf>,
    pub(super) counterexample: Option<PathBuf>,
}

impl Handout {
    pub(super) fn save<P: Show>(
        report: &Report,
        score: &Score,
        entrant: &Entrant,
        sitting: &Sitting,
        reports: &Path,
    ) -> Result<Self, Failure> {
        let maze = report.counterexample().map(|trial| &trial.test.input);
        let body =
            report::text::<P>(report, sitting, maze.map(|_| Path::new(COUNTEREXAMPLE)), PAGE)?;
        let body = anstream::adapter::strip_str(&body);
        let text = format!("{}\n{}{body}", heading(entrant, score), failure(report));

        let name = entrant.name.replace(std::path::is_separator, "_");
        let name = &name[..name.floor_char_boundary(LONGEST_NAME)];
        let write = || {
            let folder = output::under_free_name(reports, name, "", |it| fs::create_dir(it))?;
            let (report, counterexample) = (folder.join(REPORT), folder.join(COUNTEREXAMPLE));
            output::create_for_editors(&report, &text)?;
            maze.map(|maze| output::create(&counterexample, maze)).transpose()?;
            Ok(Self { report: Some(report), counterexample: maze.map(|_| counterexample) })
        };
        write().map_err(|cause: std::io::Error| {
            say!(cannot_write, file = reports.join(name).as_path(), reason = cause).into()
        })
    }
}

/// The score, and where its points come from.
fn heading(entrant: &Entrant, score: &Score) -> String {
    let mut text = word(say!(score_of, source = &*entrant.name, score = score.percent())) + "\n\n";
    for &(group, verdict) in &score.0 {
        let won = if verdict == Verdict::Accepted { group.points } else { 0 };
        let about = word((group.about)());
        text += &format!("  {won:2}/{:<3} {:3}  {about}\n", group.points, verdict.code());
    }
    text
}

/// The other reports begin with their verdict.
fn failure(report: &Report) -> String {
    report.counterexample().map(|trial| word(trial.verdict.into()) + "\n").unwrap_or_default()
}
