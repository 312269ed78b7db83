//! The readers, through the public API, on alphabets like those of the three problems.

mod faults;
mod forms;
mod limits;
mod mutations;
mod own_alphabets;
mod punctuation;
mod spoilt;
mod strict;

use grid_core::{Alphabet, Drawing, Error, Format, Sheet};
use proptest::test_runner::{Config, RngSeed};

fn flat() -> Format {
    let alphabet = Alphabet::new(('#', "wall"), ('.', "floor")).terrain('-', "door");
    Format::flat(alphabet.marker('T', "start").marker('K', "key"))
}

fn layered() -> Format {
    let alphabet = Alphabet::new(('o', "column"), ('.', "floor"));
    Format::layered(alphabet.marker('1', "start").marker('2', "finish"))
}

fn drawn() -> Alphabet {
    Alphabet::new(('#', "wall"), (' ', "floor")).terrain('M', "mouse").marker('E', "entrance")
}

/// A maze as its rows, level by level or drawing by drawing.
type Blocks = Vec<Vec<String>>;

fn read_flat(bytes: impl std::io::Read) -> Result<Blocks, Error> {
    let sheet = flat().read(bytes)?;
    Ok(blocks(&sheet, "TK", |pos| if sheet.floor_and('-').get(pos) { '-' } else { '#' }))
}

fn read_layered(bytes: impl std::io::Read) -> Result<Blocks, Error> {
    Ok(blocks(&layered().read(bytes)?, "12", |_| 'o'))
}

fn read_drawn(bytes: impl std::io::Read) -> Result<Blocks, Error> {
    let rows = |drawing: &Drawing| {
        let cells: Vec<char> =
            drawing.size().positions().filter_map(|pos| drawing.symbol(pos)).collect();
        cells
            .chunks(drawing.size().columns)
            .map(|row| String::from_iter(row).trim_end().into())
            .collect()
    };
    Ok(Drawing::read_all(&drawn(), bytes)?.iter().map(rows).collect())
}

fn blocks(sheet: &Sheet, markers: &str, closed: impl Fn(grid_core::Pos) -> char) -> Blocks {
    let symbol = |pos| match markers.chars().find(|&marker| sheet.marker(marker) == pos) {
        _ if !sheet.floor().get(pos) => closed(pos),
        marker => marker.unwrap_or('.'),
    };
    let size = sheet.size();
    let cells: Vec<char> = size.positions().map(symbol).collect();
    let rows: Vec<String> = cells.chunks(size.columns).map(String::from_iter).collect();
    rows.chunks(size.rows).map(<[String]>::to_vec).collect()
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
