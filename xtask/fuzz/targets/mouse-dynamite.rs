//! No bytes make the reader panic, and whatever it accepts is closed.
#![no_main]

use mouse_dynamite::{Maze, Symbols, Tile};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let breaches = mouse_dynamite::validate(bytes);
    match Maze::read_all(bytes, &Symbols::default()) {
        Ok(mazes) => {
            for maze in mazes {
                assert!(
                    maze.tile(maze.entrance()) == Tile::Floor
                        && !maze.size().is_border(maze.entrance())
                );
            }
        }
        Err(error) => assert!(!format!("{error:#}").is_empty() && !breaches.is_empty()),
    }
});
