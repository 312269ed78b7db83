//! The snapshot tests: the real programs, run on every case in `testdata`.
//!
//! A case is first held to the answer in its `cases.toml`, and only then to its snapshots. So
//! accepting a snapshot can change a message or a picture, but cannot bless a wrong answer.

mod check;

use std::panic::{self, AssertUnwindSafe};

use anyhow::{Result, ensure};
use rayon::prelude::*;

use crate::problems::Problem;
use crate::workspace::{self, Programs};
use check::Snapshot;

/// Runs every case, and fails if any does.
pub fn run() -> Result<()> {
    let programs = Programs::dev()?;
    let problems = workspace::problems()?;
    // `None` stands for the problem's course.
    let cases = problems.iter().flat_map(|problem| {
        problem.cases.iter().map(Some).chain([None]).map(move |case| (problem, case))
    });
    let cases: Vec<_> = cases.collect();
    let check = |&(problem, case): &(_, Option<_>)| match case {
        Some(case) => check::check(problem, case, &programs),
        None => check::course(problem, &programs),
    };
    let results: Vec<_> = cases.par_iter().map(check).collect();

    // insta's settings are per thread and its diffs would interleave, so this part is serial.
    let (mut wrong, mut changed) = (0, 0);
    for ((problem, case), result) in cases.iter().zip(results) {
        match result {
            Ok(snapshots) => {
                changed +=
                    usize::from(snapshots.iter().filter(|it| !matches(problem, it)).count() > 0)
            }
            Err(error) => {
                eprintln!(
                    "{}/{}: {error:#}",
                    problem.name,
                    case.map_or("learn", |case| &case.file)
                );
                wrong += 1;
            }
        }
    }
    println!("snapshots: {} passed, {} failed", cases.len() - wrong - changed, wrong + changed);
    ensure!(wrong == 0, "{wrong} cases contradict their cases.toml");
    ensure!(changed == 0, "{changed} cases differ from their snapshots; see `cargo insta review`");
    Ok(())
}

fn matches(problem: &Problem, Snapshot { name, text }: &Snapshot) -> bool {
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(problem.folder.join("snapshots"));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    // insta reports a difference by panicking, and the other cases should still have their turn.
    let assert = || settings.bind(|| insta::assert_snapshot!(name.as_str(), text));
    panic::catch_unwind(AssertUnwindSafe(assert)).is_ok()
}
