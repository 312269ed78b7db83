//! A maze problem of your own: a traveller `A` must reach a camp `B`, and wades through water `~`
//! only if there is no dry way. Run it with `cargo run --example wading`.

use grid_core::{Alphabet, Error, Format, Search};

const MAP: &str = "3 9\nA..#~~#..\n.#..~~..B\n...#~~#..\n";

fn main() -> Result<(), Error> {
    let alphabet = Alphabet::new(('#', "rock"), ('.', "grass")).terrain('~', "water");
    let map = Format::flat(alphabet.marker('A', "traveller").marker('B', "camp")).parse(MAP)?;
    let (start, camp) = (map.marker('A'), map.marker('B'));

    let mut search = Search::new();
    let dry = search.route(map.floor(), &[start], camp);
    match dry.or_else(|| search.route(map.floor_and('~'), &[start], camp)) {
        Some(route) => println!("{} moves: {route}", route.moves().len()),
        None => println!("no way"),
    }
    Ok(())
}
