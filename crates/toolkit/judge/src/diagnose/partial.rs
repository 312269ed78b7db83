//! Names one known mistake of a program that has others too.
//!
//! No model foretells all that such a program prints. But where one says exactly which wrong answer
//! comes, and nearly always it does, and with many different values, chance is no explanation.

use std::collections::HashSet;

use grid_text::say;

use crate::contest::Contest;
use crate::mistake::{Mistake, Prediction};
use crate::report::Cause;
use crate::verdict::{Trial, Verdict};

const LEAST_MATCHES: usize = 8;
const LEAST_VALUES: usize = 4;

pub(super) fn mistake(contest: &Contest, sample: &[Trial]) -> Option<Cause> {
    let is_answered = |it: &&Trial| matches!(it.verdict, Verdict::Accepted | Verdict::WrongAnswer);
    let answered: Vec<&Trial> =
        sample.iter().filter(is_answered).filter(|it| it.test.input.len() < 1000).collect();
    let score = |mistake: &Mistake| {
        (0..mistake.forms).filter_map(|form| matches(contest, mistake, form, &answered)).max()
    };
    let mut scored: Vec<_> =
        (contest.mistakes)().into_iter().filter_map(|it| Some((score(&it)?, it))).collect();
    scored.sort_by_key(|(score, _)| *score);
    let ((matched, foretold), best) = scored.pop()?;
    let has_rival = scored.last().is_some_and(|((rival, _), _)| *rival == matched);
    let evidence = say!(partly_modelled, matched, foretold);
    (!has_rival).then(|| Cause::new(best.name, best.explanation).shown_by(evidence))
}

/// How many of the wrong answers that a form foretells were printed, and how many it foretells; if
/// that is evidence enough.
fn matches(
    contest: &Contest,
    mistake: &Mistake,
    form: usize,
    trials: &[&Trial],
) -> Option<(usize, usize)> {
    let (mut foretold, mut matched, mut passed, mut values) = (0, 0, 0, HashSet::new());
    for trial in trials {
        let Prediction::Prints(wrong) = mistake.predict(&trial.test, form) else { continue };
        foretold += 1;
        passed += usize::from(!trial.failed());
        if contest.is_answer(&trial.output, &wrong) {
            matched += 1;
            values.insert(wrong);
        }
    }
    let is_steady = 3 * matched >= 2 * foretold && 10 * passed <= foretold;
    (is_steady && matched >= LEAST_MATCHES && values.len() >= LEAST_VALUES)
        .then_some((matched, foretold))
}
