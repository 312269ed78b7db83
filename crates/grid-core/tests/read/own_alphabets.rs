//! Symbols that could be taken for a header or for white space, and text taken literally.

use grid_core::{Alphabet, Error, ErrorKind, Format, Grid, Pos, Size};

/// The rows as they were read, parted by `/`.
fn rows(format: &Format, text: &str) -> Result<String, ErrorKind> {
    let sheet = format.parse(text).map_err(|error| error.kind())?;
    let cells: Vec<char> = sheet.size().positions().filter_map(|pos| sheet.symbol(pos)).collect();
    Ok(cells.chunks(sheet.size().columns).map(String::from_iter).collect::<Vec<_>>().join("/"))
}

fn binary() -> Alphabet {
    Alphabet::new(('1', "wall"), ('0', "floor"))
}

#[test]
fn rows_of_digits_are_told_from_a_header() {
    for (text, expected) in [
        ("010\n000\n110\n", "010/000/110"),
        ("011\n010\n", "011/010"),
        ("0 1 0\n0 0 0\n", "010/000"),
        ("A maze\n```\n10\n01\n```\n", "10/01"),
        ("1\n0\n1\n", "1/0/1"),
        ("2 3\n010\n000\n", "010/000"),
        ("1 1\n0\n", "0"),
        ("1 10\n0101010101\n", "0101010101"),
        ("1\n10\n0101010101\n", "0101010101"),
        ("3x1\n1\n1\n0\n", "1/1/0"),
    ] {
        assert_eq!(rows(&Format::flat(binary()), text).as_deref(), Ok(expected), "{text:?}");
    }
    let sheet = Format::layered(binary()).parse("01\n10\n\n11\n00\n").unwrap();
    assert_eq!(sheet.size(), Size::layered(2, 2, 2));
}

#[test]
fn digits_that_read_both_ways_are_refused() {
    assert_eq!(rows(&Format::flat(binary()), "1\n1\n0\n"), Err(ErrorKind::Ambiguous));
    assert_eq!(rows(&Format::layered(binary()), "1\n1\n1\n0\n"), Err(ErrorKind::Ambiguous));
}

#[test]
fn a_space_that_is_floor_is_a_cell() {
    let format = Format::flat(Alphabet::new(('#', "wall"), (' ', "floor")));
    for (text, expected) in [
        ("# # #\n# # #\n", "# # #/# # #"),
        ("2 3\n # \n#\u{a0}#", " # /# #"),
        ("My maze\n  \n# \n", "  /# "),
        ("#.#\n...\n", "# #/   "),
    ] {
        assert_eq!(rows(&format, text).as_deref(), Ok(expected), "{text:?}");
    }
    assert_eq!(rows(&format, "# #\n#\n"), Err(ErrorKind::RowLength));
}

#[test]
fn a_sheet_gives_back_its_symbols_and_opens_several_terrains() -> Result<(), Error> {
    let land = Alphabet::new(('#', "rock"), ('.', "grass")).marker('A', "traveller");
    let format = Format::flat(
        land.terrain('~', "water").terrain('^', "hill").terrain('*', "fire").terrain('=', "road"),
    );
    assert_eq!(rows(&format, "a~^\n*.#\n").as_deref(), Ok("A~^/*.#"));
    let sheet = format.parse("A~^\n*.#\n")?;
    assert_eq!(sheet.symbol(Pos::new(0, 3)), None);
    assert_eq!(format!("{:?}", sheet.floor_and_all(&['~', '*', '='])), "Grid 2x3\n..#\n..#");
    Ok(())
}

#[test]
fn literal_text_is_neither_trimmed_nor_guessed() {
    let read = |text| Grid::from_text(text, |_, symbol| symbol == ' ');
    assert_eq!(format!("{:?}", read("2 2\r\n ж \r\n").unwrap()), "Grid 2x3\n#.#\n.#.");
    assert_eq!(read("").unwrap().size(), Size::new(0, 0));
    let error = read("###\n#\n").unwrap_err();
    assert_eq!(error.to_string(), "line 2, column 2: this row has 1 cell, but the first row has 3");
}
