//! Finds the form of input that a program expects, by rewriting the mazes that it fails.
//!
//! If it answers them rightly once they are written otherwise, its reading is at fault.

use std::collections::HashSet;

use grid_text::say;

use crate::case::Test;
use crate::contest::Contest;
use crate::error::Result;
use crate::report::Cause;
use crate::run::Limits;
use crate::subject::Subject;
use crate::verdict::Trial;

/// The failures tried in each form. It is given up on when the first few still fail.
const TRIES: usize = 12;
const PATIENCE: usize = 3;

/// A mistake's name, and the input that would suit it, from the header and the rest.
type Form = (&'static str, fn(&str, &str) -> String);

const FORMS: [Form; 10] = [
    ("empty-line-not-read", |header, rows| format!("{header}\n{}", rows.replace("\n\n", "\n"))),
    ("empty-line-read-after-last-level", |header, rows| format!("{header}\n{rows}\n")),
    ("empty-line-read-before-first-row", |header, rows| format!("{header}\n\n{rows}")),
    ("rest-of-header-read-as-row", |header, rows| format!("{header}{rows}")),
    ("line-ends-read-as-cells", |header, rows| format!("{header}\n{}\n", rows.replace('\n', ""))),
    ("line-ends-read-as-cells", |header, rows| format!("{header}{}\n", rows.replace('\n', ""))),
    ("header-read-by-lines", |header, rows| format!("{}\n{rows}", header.replace(' ', "\n"))),
    ("cells-split-by-spaces", |header, rows| {
        let spaced = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(" ") + "\n";
        format!("{header}\n{}", rows.lines().map(spaced).collect::<String>())
    }),
    ("header-order", |header, rows| {
        let mut sizes: Vec<&str> = header.split(' ').collect();
        let last = sizes.len() - 1;
        sizes.swap(last, last.saturating_sub(1));
        format!("{}\n{rows}", sizes.join(" "))
    }),
    ("header-order", |header, rows| {
        let (first, rest) = header.split_once(' ').unwrap_or_default();
        format!("{rest} {first}\n{rows}")
    }),
];

pub(super) fn is_form(name: &str) -> bool {
    FORMS.iter().any(|form| form.0 == name && name != "header-order")
}

pub(super) fn expected(
    contest: &Contest,
    subject: &mut dyn Subject,
    sample: &[Trial],
    limits: Limits,
) -> Result<Option<Cause>> {
    let failed = || sample.iter().filter(|trial| trial.failed()).map(|trial| &trial.test);

    for (name, rewrite) in FORMS.into_iter().filter(|_| contest.generator.has_header) {
        let rewritten = failed().filter_map(|test| {
            let (header, rows) = test.input.split_once('\n')?;
            let input = rewrite(header, rows);
            // A marker that is a digit must not run into the header's last number.
            let after_header = input.strip_prefix(header).unwrap_or_default();
            let is_new =
                input != test.input && !after_header.starts_with(|it: char| it.is_ascii_digit());
            is_new.then(|| Test { input, ..test.clone() })
        });
        let (mut tried, mut mended, mut answers) = (0, 0, HashSet::new());
        for test in rewritten.take(TRIES) {
            let trial = subject.try_on(test, limits)?;
            tried += 1;
            if !trial.failed() {
                mended += 1;
                answers.insert(trial.test.answer);
            } else if tried - mended >= PATIENCE + mended {
                break;
            }
        }
        // Several different answers cannot be right by luck.
        if answers.len() >= 3 && 3 * mended >= 2 * tried {
            return Ok(Some(Cause::new(name, say!(input_form, name)).shown_by(say!(
                mended_by_form,
                mended,
                tried
            ))));
        }
    }
    Ok(None)
}
