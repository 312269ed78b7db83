//! Three searches at most: to the border, else to the key, and from there to the border again.

use std::fmt;

use grid_core::{Goal, Grid, Move, Pos, Search};

use crate::Maze;

/// How the escape ends. It prints as the statement's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Answer {
    /// `MOVES`: there is an exit that needs no door.
    Escapes {
        /// The moves to the nearest such exit, the step off the map included.
        moves: u32,
    },
    /// `No way No key`: neither an exit nor the key can be reached without doors.
    NoKey,
    /// `No way TO_KEY FROM_KEY`: he gets out once he has the key.
    EscapesWithKey {
        /// The moves to the key.
        to_key: u32,
        /// The moves from there, the step off the map included.
        from_key: u32,
    },
    /// `No way TO_KEY No way`: even the key does not get him out.
    Trapped {
        /// The moves to the key.
        to_key: u32,
    },
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Escapes { moves } => write!(f, "{moves}"),
            Self::NoKey => write!(f, "No way No key"),
            Self::EscapesWithKey { to_key, from_key } => write!(f, "No way {to_key} {from_key}"),
            Self::Trapped { to_key } => write!(f, "No way {to_key} No way"),
        }
    }
}

/// An answer, and a walk that bears it out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The answer.
    pub answer: Answer,
    /// Every move from the start, the step off the map included. It ends on the key for
    /// [`Answer::Trapped`], and is empty for [`Answer::NoKey`].
    pub route: Vec<Move>,
}

impl Solution {
    /// The route as the letters `U`, `D`, `L` and `R`.
    pub fn letters(&self) -> String {
        self.route.iter().map(|step| step.letter()).collect()
    }
}

/// The answer alone, which is quicker to find than with its route.
pub fn solve(maze: &Maze) -> Answer {
    let mut search = Search::new();
    follow_tactic(maze, |grid, from, goal| search.distance(grid, &[from], goal))
}

/// The answer and its route.
pub fn solve_with_route(maze: &Maze) -> Solution {
    let (mut search, mut route, mut end) = (Search::new(), Vec::new(), maze.start());
    let answer = follow_tactic(maze, |grid, from, goal| {
        let leg = search.route(grid, &[from], goal)?;
        route.extend(leg.moves());
        end = leg.end();
        Some(leg.moves().len() as u32)
    });
    if matches!(answer, Answer::Escapes { .. } | Answer::EscapesWithKey { .. }) {
        route.extend(Move::FLAT.into_iter().find(|&step| maze.size().step(end, step).is_none()));
    }
    Solution { answer, route }
}

/// `walk` gives the fewest moves on a grid from a cell to a goal.
fn follow_tactic(maze: &Maze, mut walk: impl FnMut(&Grid, Pos, Goal<'_>) -> Option<u32>) -> Answer {
    if let Some(to_border) = walk(maze.without_key(), maze.start(), Goal::Border) {
        return Answer::Escapes { moves: to_border + 1 };
    }
    let Some(to_key) = walk(maze.without_key(), maze.start(), maze.key().into()) else {
        return Answer::NoKey;
    };
    match walk(maze.with_key(), maze.key(), Goal::Border) {
        Some(to_border) => Answer::EscapesWithKey { to_key, from_key: to_border + 1 },
        None => Answer::Trapped { to_key },
    }
}
