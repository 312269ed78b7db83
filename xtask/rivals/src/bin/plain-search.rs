//! Solves theseus with grid-core's reader and its plain search.

use grid_core::{Alphabet, Error, Format, Goal, Search};

fn main() -> Result<(), Error> {
    let scenery = Alphabet::new(('#', "wall"), ('.', "floor")).terrain('-', "door");
    let maze =
        Format::flat(scenery.marker('T', "start").marker('K', "key")).read(std::io::stdin())?;
    let (start, key, mut search) = (maze.marker('T'), maze.marker('K'), Search::plain());
    if let Some(moves) = search.distance(maze.floor(), &[start], Goal::Border) {
        println!("{}", moves + 1);
    } else if let Some(to_key) = search.distance(maze.floor(), &[start], key) {
        let out = search.distance(maze.floor_and('-'), &[key], Goal::Border);
        println!(
            "No way {to_key} {}",
            out.map_or("No way".into(), |moves| (moves + 1).to_string())
        );
    } else {
        println!("No way No key");
    }
    Ok(())
}
