//! A walk on a grid, and the checking of somebody else's.

use std::fmt::{self, Write};

use crate::{Move, Pos};

/// A start and the moves made from it. It prints as their letters, such as `DDRRU`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    start: Pos,
    end: Pos,
    moves: Vec<Move>,
}

impl Route {
    pub(crate) fn new(start: Pos, end: Pos, moves: Vec<Move>) -> Self {
        Self { start, end, moves }
    }

    /// The first cell.
    pub fn start(&self) -> Pos {
        self.start
    }

    /// The last cell.
    pub fn end(&self) -> Pos {
        self.end
    }

    /// The moves, in order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The moves, without copying them.
    pub fn into_moves(self) -> Vec<Move> {
        self.moves
    }

    /// Every cell walked on, both ends included.
    pub fn positions(&self) -> impl Iterator<Item = Pos> {
        let later = self.moves.iter().scan(self.start, |at, &step| {
            *at = at.step(step)?;
            Some(*at)
        });
        std::iter::once(self.start).chain(later)
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves.iter().try_for_each(|step| f.write_char(step.letter()))
    }
}

/// Why a route or plan does not solve its maze.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// One step breaks the rules.
    #[error("step {number} ({letter:?}) is illegal: {reason}")]
    IllegalStep {
        /// Which step, counting from 1 and leaving out white space.
        number: usize,
        /// The step as written.
        letter: char,
        /// The rule that it breaks.
        reason: String,
    },
    /// Every step is legal, but the goal is not reached.
    #[error("it stops short of the goal: {reason}")]
    Unfinished {
        /// What is left to do.
        reason: String,
    },
}

/// Hands each letter of a written route to `step`, which makes the move or says why it cannot.
/// White space is skipped. Returns the number of steps.
///
/// # Errors
/// [`ReplayError::IllegalStep`] for the first letter that `step` refuses.
pub fn replay_letters(
    route: &str,
    mut step: impl FnMut(char) -> Result<(), String>,
) -> Result<usize, ReplayError> {
    let mut number = 0;
    for letter in route.chars().filter(|letter| !letter.is_whitespace()) {
        number += 1;
        step(letter).map_err(|reason| ReplayError::IllegalStep { number, letter, reason })?;
    }
    Ok(number)
}
