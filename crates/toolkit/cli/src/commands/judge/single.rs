//! Tests one solution, and shows the smallest maze that it gets wrong.

use std::io;
use std::path::{Path, PathBuf};

use grid_judge::{Error, Progress, Submission, Verdict};
use grid_text::say;

use super::{Sitting, end_interrupted, json, report};
use crate::problem::Show;
use crate::status::{Outcome, Status};
use crate::status_line::StatusLine;
use crate::{console, output};

pub(super) fn judge<P: Show>(sitting: &Sitting, submission: &Submission) -> Outcome {
    let (line, total) = (StatusLine::default(), sitting.exam.size());
    let judged = sitting.exam.judge(submission, &|progress| match progress {
        Progress::Building => line.set(&say!(building), None),
        Progress::Testing { passed } => line.set(&say!(testing), Some((passed, total))),
        Progress::Failed(number, trial) => {
            if !sitting.is_json {
                // If it cannot be printed, nor can the report, which then says so.
                let file = sitting.file_of(&trial.test);
                let _ = console::print(report::first_failure(number, trial, file));
            }
            line.set(&say!(investigating), None);
        }
    });
    drop(line);
    let report = judged.map_err(|error| match error {
        Error::Impossible(reason) => reason.into(),
        Error::Interrupted => end_interrupted(),
    })?;

    let found = report.counterexample().filter(|trial| sitting.file_of(&trial.test).is_none());
    let saved = found.and_then(|trial| {
        save(&sitting.save_in, &trial.test.input)
            .map_err(|cause| console::tell(say!(warning, text = say!(cannot_save, cause))))
            .ok()
    });
    console::even_if_unread(if sitting.is_json {
        console::print(
            json::Json::new(&report, submission.name(), saved.as_deref(), sitting.hints).line(),
        )
    } else {
        let text = report::text::<P>(&report, sitting, saved.as_deref(), console::screen())?;
        console::print_styled(&text)
    })?;
    Ok(if report.verdict() == Verdict::Accepted { Status::Success } else { Status::Wrong })
}

/// Writes a maze under the first name that is free, unless an earlier name has it already.
fn save(folder: &Path, maze: &str) -> io::Result<PathBuf> {
    output::under_free_name(folder, "counterexample", ".txt", |path| {
        let has_it = path.is_file() && std::fs::read(path).is_ok_and(|old| old == maze.as_bytes());
        if has_it { Ok(()) } else { output::create(path, maze) }
    })
}
