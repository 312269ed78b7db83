//! What `replay` accepts and refuses.

use theseus::{Maze, replay};

// The statement's second example.
const NEEDS_KEY: &str = "5 5\n-----\n-T-K-\n-.-.-\n-...-\n-----\n";
const TRAPPED: &str = "3 5\n#####\n#T.K#\n#####\n";
const KEY_BEHIND_DOOR: &str = "3 6\n######\n#T.-K-\n######\n";

fn walk(maze: &str, route: &str) -> Result<u64, String> {
    replay(&Maze::parse(maze).unwrap(), route).map_err(|error| error.to_string())
}

#[test]
fn a_route_ends_off_the_map_or_else_on_the_key_or_else_is_empty() {
    assert_eq!(walk(NEEDS_KEY, "DDRRUUUU"), Ok(8));
    assert_eq!(walk(NEEDS_KEY, "DDRR UU\r\nLLLL"), Ok(10));
    assert_eq!(walk("2 2\nT#\n#K\n", "U"), Ok(1));
    assert_eq!(walk(TRAPPED, "RR"), Ok(2));
    assert_eq!(walk(KEY_BEHIND_DOOR, ""), Ok(0));
}

#[test]
fn a_wrong_route_is_refused_with_the_reason() {
    for (maze, route, reason) in [
        (NEEDS_KEY, "UU", "step 1 ('U') is illegal: the door at row 1, column 2 needs the key"),
        (NEEDS_KEY, "DDRRUUUUU", "step 9"),
        (NEEDS_KEY, "DF", "step 2"),
        (NEEDS_KEY, "", "stops short"),
        (NEEDS_KEY, "DDRRUU", "has not stepped off"),
        (NEEDS_KEY, "DDRRUUU", "has not stepped off"),
        ("2 2\nT#\n#K\n", "R", "a wall at row 1, column 2"),
        ("2 2\nT#\n#K\n", "", "has not stepped off"),
        (TRAPPED, "R", "the goal is the key"),
        (KEY_BEHIND_DOOR, "RL", "the route is empty"),
    ] {
        let error = walk(maze, route).unwrap_err();
        assert!(error.contains(reason), "{route}: {error}");
    }
}
