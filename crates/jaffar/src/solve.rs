//! One search: a fall through the floor is just a fifth move.

use std::fmt;

use grid_core::{Route, Search};

use crate::Maze;

/// How long any move takes.
pub const SECONDS_PER_MOVE: u64 = 5;

/// How soon the prince arrives. It prints as the statement's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Answer {
    /// The least time to the princess.
    Seconds(u64),
    /// `No way`: she cannot be reached.
    NoWay,
}

impl Answer {
    fn after(moves: Option<u64>) -> Self {
        moves.map_or(Self::NoWay, |moves| Self::Seconds(SECONDS_PER_MOVE * moves))
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Seconds(seconds) => write!(f, "{seconds}"),
            Self::NoWay => write!(f, "No way"),
        }
    }
}

/// An answer, and a walk that bears it out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The answer.
    pub answer: Answer,
    /// A quickest route, if there is any.
    pub route: Option<Route>,
}

/// The answer alone, which is quicker to find than with its route.
pub fn solve(maze: &Maze) -> Answer {
    let moves = Search::new().distance(maze.free(), &[maze.prince()], maze.princess());
    Answer::after(moves.map(u64::from))
}

/// The answer and its route.
pub fn solve_with_route(maze: &Maze) -> Solution {
    let route = Search::new().route(maze.free(), &[maze.prince()], maze.princess());
    Solution { answer: Answer::after(route.as_ref().map(|it| it.moves().len() as u64)), route }
}
