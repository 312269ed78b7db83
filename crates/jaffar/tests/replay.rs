//! What `replay` accepts and refuses.

use jaffar::{Maze, ReplayError, replay};

fn maze() -> Maze {
    Maze::parse("2 2 3\n1o.\n...\n\noo2\nooo\n").unwrap()
}

#[test]
fn a_route_takes_five_seconds_a_move() {
    assert_eq!(replay(&maze(), "DRRUF"), Ok(25));
    assert_eq!(replay(&maze(), "DU DRR\nUF"), Ok(35));
}

#[test]
fn the_first_illegal_step_is_named() {
    for (route, step) in [("R", 1), ("F", 1), ("DD", 2), ("L", 1), ("DRRUFF", 6), ("Dr", 2)] {
        let error = replay(&maze(), route).unwrap_err();
        assert!(
            matches!(error, ReplayError::IllegalStep { number, .. } if number == step),
            "{route}"
        );
    }
}

#[test]
fn standing_above_her_is_not_enough() {
    assert!(matches!(replay(&maze(), "DRRU"), Err(ReplayError::Unfinished { .. })));
}
