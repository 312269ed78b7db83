//! The strict twin lists every breach.

use grid_core::ErrorKind::*;
use grid_core::{Drawing, Error, ErrorKind};

use crate::{drawn, flat, layered};

fn places(breaches: Vec<Error>) -> Vec<(usize, ErrorKind)> {
    breaches.iter().map(|breach| (breach.line().unwrap_or(0), breach.kind())).collect()
}

#[test]
fn exact_files_have_none() {
    assert_eq!(flat().validate("2 2\r\nT.\r\n-K\r\n", 2..=9), []);
    assert_eq!(layered().validate("2 2 2\n1.\n..\n\no.\n.2\n", 2..=9), []);
    assert_eq!(Drawing::validate(&drawn(), " ###  \n##E#\n####\n"), []);
}

#[test]
fn every_breach_is_listed() {
    let breaches = flat().validate("03 10\nT........t\nT.\r\n\n..........\n..........", 2..=9);
    let expected = [
        (1, Header),
        (1, Rule),
        (2, MissingMarker),
        (2, UnknownSymbol),
        (3, DuplicateMarker),
        (3, Layout),
        (3, RowLength),
        (4, Layout),
        (6, RowCount),
        (6, Layout),
    ];
    assert_eq!(places(breaches), expected);
}

#[test]
fn levels_are_parted_by_exactly_one_empty_line() {
    let check =
        |gap: &str| places(layered().validate(format!("2 2 2\n1.\n..\n{gap}..\n.2\n"), 2..=9));
    assert_eq!(check(""), [(4, Layout)]);
    assert_eq!(check("\n\n"), [(5, Layout)]);
    assert_eq!(check(" \n"), [(4, UnknownSymbol)]);
}

#[test]
fn the_list_is_bounded() {
    let breaches = flat().validate(format!("2 2\n{}", "x\n".repeat(5000)), 2..=9);
    assert_eq!((breaches.len(), breaches[1000].kind()), (1001, TooLarge));
}
