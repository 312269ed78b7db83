//! Grades many solutions in parallel.

mod handout;
mod roster;
mod spreadsheet;
mod table;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use grid_judge::{Cause, Error, Report, Score, Submission, Verdict};
use grid_text::{Message, say};

use self::handout::Handout;
use self::roster::Roster;
use self::table::Table;
use super::json::Json;
use super::{Sitting, end_interrupted};
use crate::commands::batch;
use crate::output::{self, OutputFile};
use crate::problem::Show;
use crate::status::{Outcome, Status};
use crate::status_line::StatusLine;
use crate::{console, folder};

/// A source of the class.
#[derive(Clone)]
struct Entrant {
    path: PathBuf,
    /// Its path below the folder that all the sources share.
    name: String,
}

/// How a source fared.
struct Row {
    name: String,
    /// Or why it could not be judged.
    grade: Result<Grade, Message>,
}

struct Grade {
    verdict: Verdict,
    score: Score,
    /// The surest first.
    causes: Vec<Cause>,
    line: Option<usize>,
    report_file: Option<PathBuf>,
}

/// `mazes` are the files and folders of the user's own tests.
pub(super) fn grade<P: Show>(
    sitting: Sitting,
    sources: &[PathBuf],
    csv: Option<&Path>,
    mazes: &[PathBuf],
) -> Outcome {
    let Roster { entrants, others } = Roster::of(sources)?;
    let mut read: Vec<PathBuf> = entrants.iter().map(|entrant| entrant.path.clone()).collect();
    for maze in mazes {
        read.extend(folder::files_in(maze)?);
    }
    let csv = csv.map(|path| spreadsheet_file(path, &read)).transpose()?;
    let reports = output::under_free_name(&sitting.save_in, "reports", "", |it| fs::create_dir(it))
        .map_err(|cause| say!(cannot_make_reports, cause))?;
    others.into_iter().for_each(|text| console::tell(say!(note, text)));

    let (sitting, line) = (Arc::new(sitting), Arc::new(StatusLine::default()));
    let (total, done) = (entrants.len(), AtomicUsize::new(0));
    line.set(&say!(grading), Some((0, total)));
    let work = {
        let (sitting, line) = (Arc::clone(&sitting), Arc::clone(&line));
        move |entrant: &Entrant, _| {
            let report = sitting.exam.grade(&Submission::Source(entrant.path.clone()));
            line.set(&say!(grading), Some((done.fetch_add(1, Ordering::Relaxed) + 1, total)));
            report
        }
    };
    let table = Table::new(&entrants);
    let print = |text: String| console::even_if_unread(console::print(text));
    if !sitting.is_json {
        print(table.heading())?;
    }
    let (mut rows, mut is_interrupted) = (Vec::new(), false);
    batch::run(&entrants, work, |entrant, judged| {
        let (grade, json) = match judged {
            Ok(report) => {
                let (grade, json) = record::<P>(report, entrant, &sitting, &reports);
                (Ok(grade), json)
            }
            Err(Error::Impossible(reason)) => {
                (Err(reason.clone()), Json::unjudged(&entrant.path, reason).line())
            }
            Err(Error::Interrupted) => {
                is_interrupted = true;
                return Ok(());
            }
        };
        let row = rows.push_mut(Row { name: entrant.name.clone(), grade });
        print(if sitting.is_json { json } else { table.line(row) })
    })?;
    line.clear();
    // It goes only if it is empty.
    if fs::remove_dir(&reports).is_err() {
        console::tell(say!(note, text = say!(reports_saved, folder = reports.as_path())));
    }
    if is_interrupted {
        return Err(end_interrupted());
    }
    if !sitting.is_json {
        print(table::summary(&rows, sitting.hints))?;
    }
    if let Some(csv) = csv {
        csv.write(spreadsheet::bytes(&rows))?;
        console::tell(say!(note, text = say!(wrote, file = csv.name())));
    }
    let status = |row: &Row| match &row.grade {
        Ok(grade) if grade.verdict == Verdict::Accepted => Status::Success,
        Ok(_) => Status::Wrong,
        Err(_) => Status::Unusable,
    };
    Ok(rows.iter().map(status).max().unwrap_or(Status::Success))
}

fn spreadsheet_file(path: &Path, read: &[PathBuf]) -> Result<OutputFile, crate::Failure> {
    // `--csv *.pas` would take the first student's work for the table.
    if grid_judge::is_source(path) {
        return Err(say!(cannot_write, file = path, reason = say!(csv_is_source)).into());
    }
    OutputFile::new(path, &[], read)
}

/// Saves what goes back to the student, and gives the grade and the line of JSON.
fn record<P: Show>(
    mut report: Report,
    entrant: &Entrant,
    sitting: &Sitting,
    reports: &Path,
) -> (Grade, String) {
    let score = report.score.take().expect("grading gives a score");
    let saved = Handout::save::<P>(&report, &score, entrant, sitting, reports);
    let Handout { report: report_file, counterexample } = saved.unwrap_or_else(|failure| {
        console::report(failure);
        Handout::default()
    });
    let json = Json::new(&report, &entrant.path, counterexample.as_deref(), sitting.hints);
    let json = json.graded(&score, report_file.as_deref()).line();
    let (verdict, line) = (report.verdict(), report.line());
    (Grade { verdict, score, causes: report.causes, line, report_file }, json)
}
