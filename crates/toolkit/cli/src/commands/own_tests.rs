//! The user's own mazes as tests, with the solver's answers.

use std::path::PathBuf;

use grid_gen::Sketch;
use grid_judge::{Contest, Test};
use grid_text::{Message, say};

use crate::input::Input;
use crate::problem::Problem;
use crate::status::Failure;
use crate::task::Task;
use crate::{console, folder};

/// Writes a maze in the contest's own symbols.
pub(crate) type Sketcher<P> = fn(&<P as Problem>::Maze) -> Sketch;

/// What becomes of a maze that the statement does not allow.
#[derive(Clone, Copy)]
pub(super) enum IfInvalid {
    Warn,
    Refuse,
}

/// The mazes of some files and folders, as a judge would write them, each with the name of its file.
pub(super) fn read<P: Problem>(
    arguments: &[PathBuf],
    contest: &Contest,
    sketch: Sketcher<P>,
    if_invalid: IfInvalid,
) -> Result<Vec<(Message, Test)>, Failure> {
    let (problem, mut tests) = (P::default(), Vec::new());
    for file in Input::all_named(&files(arguments)?)? {
        for maze in file.read_mazes(&problem)? {
            let task = Task::new((&file).into(), false, None);
            let (answer, maze) = (problem.solve(&maze, &task).line, sketch(&maze));
            if task.finish().is_some() {
                return Err(file.about(say!(test_unproven)).into());
            }
            let input = contest.generator.input(&maze);
            match ((contest.right_answer)(&input, None), if_invalid) {
                (Some(_), _) => {}
                (None, IfInvalid::Refuse) => return Err(file.about(say!(test_not_valid)).into()),
                (None, IfInvalid::Warn) => {
                    console::tell(say!(warning, text = file.about(say!(test_not_valid))));
                }
            }
            tests.push(((&file).into(), Test { maze, input, answer }));
        }
    }
    Ok(tests)
}

/// A folder stands for its files, since a Windows shell expands no `*`.
fn files(arguments: &[PathBuf]) -> Result<Vec<PathBuf>, Failure> {
    let mut files = Vec::new();
    for argument in arguments {
        let found = folder::files_in(argument)?;
        if found.is_empty() {
            return Err(say!(no_mazes_in, folder = argument.as_path()).into());
        }
        files.extend(found);
    }
    Ok(files)
}
