//! A wrong or ambiguous file is refused, at the right place and for the right reason.

use grid_core::ErrorKind::{self, *};

use crate::forms::Kind::{self, Drawn, Flat, Layered};

#[rustfmt::skip]
const FAULTS: &[(Kind, &str, ErrorKind, usize, usize, &str)] = &[
    (Flat, "2 3\nT.\n.K.\n", RowLength, 2, 3, "has 2 cells, but the header says 3"),
    (Flat, "2 3\nT..\n.K..\n", RowLength, 3, 4, "has 4 cells"),
    (Flat, "3 2\nT..\n.K\n..\n", RowLength, 2, 3, "has 3 cells, but the header says 2"),
    (Flat, "2 3\nT.\n.K\n", Header, 1, 3, "2 columns, but the header says 3"),
    (Flat, "2x3\nT.\n.K\n..\n", Header, 1, 1, "rows and columns look swapped"),
    (Flat, "T..\n.K\n", RowLength, 2, 3, "the first row has 3"),
    (Flat, "2 2\n", RowCount, 1, 1, "no rows"),
    (Flat, "2\nT.\n.K\n", Header, 1, 1, "has 1 number, but needs 2"),
    (Flat, "2 2 2\nT.\n.K\n", Header, 1, 1, "has 3 numbers"),
    (Flat, "-2 2\nT.\n.K\n", Header, 1, 1, "whole numbers"),
    (Flat, "2.0 2\nT.\n.K\n", Header, 1, 1, "whole numbers"),
    (Flat, "2 0\nT.\n.K\n", Header, 1, 3, "size of 0"),
    (Flat, "99999999999999999999999 2\nTK\n", TooLarge, 1, 1, "size limit"),
    (Flat, "2 2\nT.\n.K\nthe end\n", Layout, 4, 1, "text follows"),
    (Flat, "```\nT.\n```\n.K\n", Layout, 4, 1, "text follows"),
    (Flat, "2 2\nT.\n.K\n\n2 2\nT.\n.K\n", Layout, 5, 1, "one maze"),
    (Flat, "T.\n.K\n\x1a\n..\n", Ambiguous, 4, 1, "end-of-file"),
    (Flat, "## ##\n#T K#\n## ##\n", Ambiguous, 1, 3, "some cells"),
    (Flat, "xxxx\n#TK#\n####\n", UnknownSymbol, 1, 1, "'x'"),
    (Flat, "#x#\n#TK#\n####\n", UnknownSymbol, 1, 2, "'x'"),
    (Flat, "####\n2 2\nT.\n.K\n", UnknownSymbol, 2, 1, "if this is a header"),
    (Flat, "1 4\nT—K\n", UnknownSymbol, 2, 2, "dash"),
    (Flat, "2 4\n  . . т K\n  …T\n", DuplicateMarker, 3, 4, "first is on line 2, column 7"),
    (Flat, "2 2\nT.\n\0K\n", NotText, 3, 1, "binary"),
    (Flat, "just some\nwords\n", UnknownSymbol, 1, 1, "'j'"),
    (Layered, "2 3 2\n1.\n..\n\n..\n..\n\n..\n.2\n", Header, 1, 1, "levels and rows look swapped"),
    (Layered, "2 4 1\n1\n.\n\n.\n.\n\n.\n.\n\n.\n2\n", Header, 1, 1, "levels and rows look swapped"),
    (Layered, "2 2 3\n1.\n..\n..\n\n..\n..\n.2\n", Header, 1, 3, "rows and columns look swapped"),
    (Layered, "2 3 2\n1.\n..\n\n..\n..\n..\n.2\n", RowCount, 4, 1, "level 1, above this blank line, has 2 rows"),
    (Layered, "2 2 2\n1.\n..\n\n.2\n", RowCount, 4, 1, "level 2, below this blank line, has 1 row"),
    (Layered, "2 2 2\n1.\n..\n.2\n", RowCount, 1, 1, "3 rows"),
    (Layered, "2 2 2\n1.\n..\n\n..\n.2\n\n..\n", RowCount, 8, 1, "more rows"),
    (Layered, "1.\n..\n\n.2\n", RowCount, 3, 1, "the first has 2"),
    (Layered, "1.\n\n..\n\n..\n\n.2\n", Ambiguous, 1, 1, "where the levels end"),
    (Layered, "10.\n...\n\n...\n..2\n", UnknownSymbol, 1, 2, "digit zero"),
    (Drawn, "##x##\n#####\n#M E#\n#####\n", UnknownSymbol, 1, 3, "'x'"),
    (Drawn, "#####\nhello\n#M E#\n#####\n", UnknownSymbol, 2, 1, "'h'"),
    (Drawn, "###\n#E#\n###\n\nthat is all\n", UnknownSymbol, 5, 1, "'t'"),
    (Drawn, "####\n#E #\n\n#M #\n####\n", MissingMarker, 4, 1, "blank line"),
    (Drawn, "###\n\n#E#\n\n###\n\n\n\n###\n\n#M#\n\n###\n", MissingMarker, 9, 1, "no E"),
    (Drawn, "\t###\n#E#\n###\n", Ambiguous, 1, 1, "tab"),
    (Drawn, "  #…E#\n  #e###\n", DuplicateMarker, 2, 4, "line 1, column 5"),
];

#[test]
fn each_fault_has_its_kind_place_and_words() {
    for &(kind, text, expected, line, column, words) in FAULTS {
        let error = kind.read(text.as_bytes()).expect_err(text);
        let found = (error.kind(), error.line(), error.column());
        assert_eq!(found, (expected, Some(line), Some(column)), "{text:?} gave {error:#}");
        assert!(format!("{error:#}").contains(words), "{text:?} gave {error:#}");
    }
}

#[test]
fn a_long_line_is_trimmed_around_the_caret() {
    let text = format!("1 1000\nT{}?{}K\n", ".".repeat(600), ".".repeat(397));
    let message = format!("{:#}", Flat.read(text.as_bytes()).unwrap_err());
    let lines: Vec<&str> = message.lines().collect();
    assert!(lines[0].starts_with("line 2, column 602: "));
    assert!(lines[1].len() < 100 && lines[1].ends_with("[..]"));
    assert_eq!(lines[1].find('?'), lines[2].find('^'));
}

#[test]
fn escape_codes_do_not_reach_the_terminal() {
    let error = Flat.read(&b"1 7\nT\x1b[31mK\n"[..]).unwrap_err();
    assert_eq!(error.column(), Some(2));
    assert!(!format!("{error:#}").contains('\x1b'));
}

#[test]
fn a_file_keeps_to_one_code_page() {
    // 0xEE is the column in CP1251, and 0xAE is in CP866.
    let error = Layered.read(&b"2 1 2\n1\xee\n\n\xae2\n"[..]).unwrap_err();
    assert_eq!((error.kind(), error.line()), (UnknownSymbol, Some(4)));
}
