//! The evidence for one form of one mistake.

use crate::{Contest, Prediction, Trial, Verdict};

/// Failures that are looked for, and that are enough, where the model says what is printed.
const EXACT: Quota = Quota { sought: 12, needed: 4 };
/// The same where it says only that the program fails, which may take the whole time limit.
const CERTAIN: Quota = Quota { sought: 3, needed: 3 };
/// The same where it says only that the program may fail.
const POSSIBLE: Quota = Quota { sought: 6, needed: 4 };
/// Of the mazes on which it may fail, it must fail one in so many.
const CHANCES: usize = 6;

pub(super) struct Quota {
    pub sought: usize,
    pub needed: usize,
}

/// What a suspect has foretold, weakest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Evidence {
    Failures,
    /// So many wrong answers, to the letter. A rival that foretold fewer only said that it fails.
    Outputs(usize),
}

/// One form of a mistake that nothing has contradicted, with the failures that it foretold.
#[derive(Default)]
pub(super) struct Suspect {
    pub mistake: usize,
    pub form: usize,
    exact: usize,
    certain: usize,
    possible: usize,
    possible_and_seen: usize,
}

impl Suspect {
    pub(super) fn new(mistake: usize, form: usize) -> Self {
        Self { mistake, form, ..Self::default() }
    }

    pub(super) fn seeks(&self, prediction: &Prediction) -> bool {
        match prediction {
            Prediction::Prints(_) => self.exact < EXACT.sought,
            Prediction::Fails | Prediction::TooSlow | Prediction::Explodes => {
                self.certain < CERTAIN.sought
            }
            Prediction::Derails => {
                self.possible_and_seen < POSSIBLE.sought
                    && self.possible < POSSIBLE.sought * CHANCES
            }
            Prediction::Right | Prediction::Unsure => false,
        }
    }

    /// A program that prints wrong answers may be slow as well, and then there is none to compare.
    pub(super) fn overlooks(&self, trial: &Trial) -> bool {
        self.exact > 0 && trial.verdict == Verdict::TimeLimit
    }

    pub(super) fn count(&mut self, prediction: &Prediction, trial: &Trial) {
        match prediction {
            Prediction::Prints(_) => self.exact += 1,
            Prediction::Fails | Prediction::TooSlow | Prediction::Explodes => self.certain += 1,
            Prediction::Derails if self.seeks(prediction) => {
                self.possible += 1;
                self.possible_and_seen += usize::from(trial.failed());
            }
            _ => {}
        }
    }

    pub(super) fn has_foretold(&self) -> bool {
        self.exact + self.certain + self.possible_and_seen > 0
    }

    /// How good the evidence is, if it is enough.
    pub(super) fn evidence(&self) -> Option<Evidence> {
        if self.exact >= EXACT.needed {
            Some(Evidence::Outputs(self.exact))
        } else {
            let seen = self.possible_and_seen;
            let is_frequent = seen >= POSSIBLE.needed && seen * CHANCES >= self.possible;
            (self.certain >= CERTAIN.needed || is_frequent).then_some(Evidence::Failures)
        }
    }
}

pub(super) fn agrees(contest: &Contest, prediction: &Prediction, trial: &Trial) -> bool {
    use Verdict::{Accepted, MemoryLimit, RuntimeError, TimeLimit, WrongAnswer};
    match prediction {
        Prediction::Right => trial.verdict == Accepted,
        Prediction::Prints(answer) => {
            trial.verdict == WrongAnswer && contest.is_answer(&trial.output, answer)
        }
        Prediction::Derails => true,
        Prediction::Fails => trial.failed(),
        Prediction::TooSlow => trial.verdict == TimeLimit,
        Prediction::Explodes => matches!(trial.verdict, TimeLimit | MemoryLimit | RuntimeError),
        Prediction::Unsure => trial.verdict != WrongAnswer,
    }
}
