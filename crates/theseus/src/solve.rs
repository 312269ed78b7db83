//! Three searches at most: to the border, else to the key, and from there to the border again.

use std::fmt;

use grid_core::{Goal, Leg, Move, Route, Search};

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

impl Answer {
    /// From the moves to the key, and from there to the border.
    fn by_key(legs: Option<(u32, Option<u32>)>) -> Self {
        match legs {
            None => Self::NoKey,
            Some((to_key, None)) => Self::Trapped { to_key },
            Some((to_key, Some(to_border))) => {
                Self::EscapesWithKey { to_key, from_key: to_border + 1 }
            }
        }
    }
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
        // Bytes are gathered several times faster than characters, and a route can have millions.
        let letters = self.route.iter().map(|step| step.letter() as u8).collect();
        String::from_utf8(letters).expect("the letters of moves are ASCII")
    }
}

/// The answer alone, which is quicker to find than with its route.
pub fn solve(maze: &Maze) -> Answer {
    let mut search = Search::new();
    if let Some(to_border) = search.distance(maze.without_key(), &[maze.start()], Goal::Border) {
        return Answer::Escapes { moves: to_border + 1 };
    }
    let to_key = Leg::new(maze.without_key(), maze.start(), maze.key());
    Answer::by_key(search.two_legs(to_key, Leg::new(maze.with_key(), maze.key(), Goal::Border)))
}

/// The answer and its route.
pub fn solve_with_route(maze: &Maze) -> Solution {
    let mut search = Search::new();
    let length = |route: &Route| route.moves().len() as u32;
    if let Some(out) = search.route(maze.without_key(), &[maze.start()], Goal::Border) {
        return Solution {
            answer: Answer::Escapes { moves: length(&out) + 1 },
            route: off_the_map(maze, out),
        };
    }
    let Some(to_key) = search.route(maze.without_key(), &[maze.start()], maze.key()) else {
        return Solution { answer: Answer::NoKey, route: Vec::new() };
    };
    let out = search.route(maze.with_key(), &[maze.key()], Goal::Border);
    let answer = Answer::by_key(Some((length(&to_key), out.as_ref().map(length))));
    let mut route = to_key.into_moves();
    route.append(&mut out.map_or(Vec::new(), |out| off_the_map(maze, out)));
    Solution { answer, route }
}

/// The moves of a route to the border, and one more.
fn off_the_map(maze: &Maze, route: Route) -> Vec<Move> {
    let last = Move::FLAT.into_iter().find(|&step| maze.size().step(route.end(), step).is_none());
    let mut moves = route.into_moves();
    moves.extend(last);
    moves
}
