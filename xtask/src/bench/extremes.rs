//! Mazes for theseus that are unlike the usual shapes, each drawn with about so many cells.

type Draw = fn(usize) -> String;

pub(super) const ALL: [(&str, Draw); 8] = [
    ("2 rows", |cells| strip(2, cells / 2)),
    ("2 columns", |cells| strip(cells / 2, 2)),
    ("a corridor in 3 rows", |cells| strip(3, cells / 3)),
    ("a corridor in 3 columns", |cells| strip(cells / 3, 3)),
    ("a hall in 4 columns", |cells| strip(cells / 4, 4)),
    ("exits all round", |cells| field(cells, false, false)),
    ("exits all round, behind a wall", |cells| field(cells, true, false)),
    ("the key walled in too", |cells| field(cells, true, true)),
];

fn text(rows: usize, columns: usize, symbol: impl Fn(usize, usize) -> char) -> String {
    let mut text = format!("{rows} {columns}\n");
    for row in 0..rows {
        text.extend((0..columns).map(|column| symbol(row, column)).chain(['\n']));
    }
    text
}

/// Fenced, with the start beside the only door and the key at the far end.
fn strip(rows: usize, columns: usize) -> String {
    let key = ((rows - 2).max(1), (columns - 2).max(1));
    text(rows, columns, |row, column| match (row, column) {
        (1, 1) => 'T',
        (0, 1) => '-',
        place if place == key => 'K',
        _ if row == 0 || column == 0 || row == rows - 1 || column == columns - 1 => '#',
        _ => '.',
    })
}

/// A quarter walls at random, with the start in the middle and the key near a corner.
fn field(cells: usize, is_walled: bool, is_key_walled: bool) -> String {
    let side = cells.isqrt();
    text(side, side, |row, column| {
        let from_edge = row.min(column).min(side - 1 - row).min(side - 1 - column);
        let from = |centre: usize| row.abs_diff(centre).max(column.abs_diff(centre));
        match (from(side / 2), from(20), from_edge) {
            (0, _, _) => 'T',
            (_, 0, _) => 'K',
            (_, 1, _) if is_key_walled => '#',
            (_, _, 1) if is_walled => '#',
            (..8, _, _) | (_, ..8, _) | (_, _, 0) => '.',
            _ if scrambled(row * side + column).is_multiple_of(4) => '#',
            _ => '.',
        }
    })
}

fn scrambled(number: usize) -> u64 {
    let mix = |bits: u64| (bits ^ bits >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mix(mix(mix(number as u64))) >> 40
}
