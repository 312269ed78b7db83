//! The statement's format and promises.

use grid_core::{Error, ErrorKind, say};

use crate::maze::{Maze, SIDE, format};
use crate::solve::{Answer, solve};

/// Every way in which `text` is not a test that the statement allows. A valid test has none.
pub fn validate(text: impl AsRef<[u8]>) -> Vec<Error> {
    let mut breaches = format().validate(&text, 2..=SIDE);
    if let Ok(maze) = Maze::parse(&text) {
        let mut broken = |marker, promise| {
            breaches.push(maze.0.blame(marker, ErrorKind::Rule.because(promise)));
        };
        if maze.prince().level != 0 {
            broken('1', say!(prince_not_on_top));
        }
        if maze.princess().level + 1 != maze.size().levels {
            broken('2', say!(princess_not_at_bottom));
        }
        if solve(&maze) == Answer::NoWay {
            broken('2', say!(princess_out_of_reach));
        }
    }
    breaches
}
