//! The checking of somebody's route.

use std::fmt;

use crate::say;
use crate::text::Message;

/// Why a route or plan does not solve its maze.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReplayError {
    /// One step breaks the rules.
    IllegalStep {
        /// Which step, counting from 1 and leaving out white space.
        number: usize,
        /// The step as written.
        letter: char,
        /// The rule that it breaks.
        reason: String,
    },
    /// Every step is legal, but the goal is not reached.
    Unfinished {
        /// What is left to do.
        reason: String,
    },
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (step, reason) = match self {
            Self::IllegalStep { number, letter, reason } => (Some((*number, *letter)), reason),
            Self::Unfinished { reason } => (None, reason),
        };
        Message::from(Refusal { step, reason: Message::Text(reason.clone()) }).fmt(f)
    }
}

impl std::error::Error for ReplayError {}

/// Hands each letter of a written route to `step`, which makes the move or says why it cannot.
/// White space is skipped. Returns the number of steps.
///
/// # Errors
/// [`ReplayError::IllegalStep`] for the first letter that `step` refuses.
pub fn replay_letters(
    route: &str,
    mut step: impl FnMut(char) -> Result<(), String>,
) -> Result<usize, ReplayError> {
    Ok(Refusal::check(route.chars(), |letter| step(letter).map_err(Message::Text))?)
}

/// A [`ReplayError`] whose reason has no words yet. Internal to the toolkit.
#[derive(Clone, Debug)]
pub struct Refusal {
    /// The number and the letter of the illegal step, if there is one.
    pub step: Option<(usize, char)>,
    /// The rule that it breaks, or else what is left to do.
    pub reason: Message,
}

impl Refusal {
    /// Every step is legal, but the goal is not reached.
    pub fn unfinished(reason: Message) -> Self {
        Self { step: None, reason }
    }

    /// As [`replay_letters`].
    pub fn check(
        letters: impl Iterator<Item = char>,
        mut step: impl FnMut(char) -> Result<(), Message>,
    ) -> Result<usize, Self> {
        letters.filter(|letter| !letter.is_whitespace()).try_fold(0, |before, letter| {
            step(letter).map_err(|reason| Self { step: Some((before + 1, letter)), reason })?;
            Ok(before + 1)
        })
    }
}

impl From<Refusal> for ReplayError {
    fn from(Refusal { step, reason }: Refusal) -> Self {
        let reason = reason.to_string();
        match step {
            Some((number, letter)) => Self::IllegalStep { number, letter, reason },
            None => Self::Unfinished { reason },
        }
    }
}

impl From<Refusal> for Message {
    fn from(Refusal { step, reason }: Refusal) -> Self {
        match step {
            Some((number, it)) => say!(illegal_step, number, letter = format!("{it:?}"), reason),
            None => say!(unfinished, reason),
        }
    }
}
