//! Any mix of the ways in which people save a maze reads as the clean maze does.

use std::io::Read;

use proptest::prelude::*;

use crate::{Blocks, read_drawn, read_flat, read_layered, seeded};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Flat,
    Layered,
    Drawn,
}

impl Kind {
    pub(crate) fn read(self, bytes: impl Read) -> Result<Blocks, grid_core::Error> {
        match self {
            Self::Flat => read_flat(bytes),
            Self::Layered => read_layered(bytes),
            Self::Drawn => read_drawn(bytes),
        }
    }
}

fn pick<T: Copy>(rng: &mut impl Rng, items: &[T]) -> T {
    items[rng.random_range(0..items.len())]
}

pub(crate) fn maze(kind: Kind, rng: &mut impl Rng) -> Blocks {
    let (rows, columns) =
        (rng.random_range(2..6), pick(rng, &[2, 3, 7, 8, 9, 31, 32, 63, 64, 65, 130]));
    let mut block = |symbols: &[u8], markers: &[u8]| -> Vec<String> {
        let mut cells: Vec<u8> = (0..rows * columns).map(|_| pick(rng, symbols)).collect();
        let first = rng.random_range(0..cells.len() - 1);
        let places = [first, rng.random_range(first + 1..cells.len())];
        places.into_iter().zip(markers).for_each(|(at, &marker)| cells[at] = marker);
        cells.chunks(columns).map(|row| String::from_utf8(row.to_vec()).unwrap()).collect()
    };
    let walled = |rows: Vec<String>| {
        let ragged = |(index, row): (usize, &String)| format!("{}#{row}#", " ".repeat(index % 3));
        rows.iter().enumerate().map(ragged).collect()
    };
    match kind {
        Kind::Flat => vec![block(b"...#-", b"TK")],
        Kind::Layered => vec![block(b"..o", b".1"), block(b"..o", b""), block(b"..o", b"2")],
        Kind::Drawn => (0..1 + rows % 2).map(|_| walled(block(b"    #M", b"E"))).collect(),
    }
}

/// The lines of a maze as somebody might type them.
fn typed(kind: Kind, maze: &Blocks, has_ellipsis: bool, rng: &mut impl Rng) -> Vec<String> {
    let [other_case, cyrillic, dots, double_spaced, title, fence, headless, unparted] =
        [(); 8].map(|()| rng.random_bool(0.3));
    let has_header = kind != Kind::Drawn && !headless;
    let separator = if kind == Kind::Drawn { "" } else { pick(rng, &["", "", "", " ", "\t"]) };
    let mut lines = Vec::new();
    if has_header {
        let sizes = [maze.len(), maze[0].len(), maze[0][0].len()].map(|size| size.to_string());
        let header = sizes[usize::from(kind == Kind::Flat)..]
            .join(pick(rng, &[" ", "x", ", ", " × ", "\n", "\t"]));
        lines.extend(
            header.replace('×', if cyrillic { "х" } else { "X" }).lines().map(String::from),
        );
    }
    for (index, block) in maze.iter().enumerate() {
        if index > 0 && !(has_header && unparted) {
            lines.push(String::new());
        }
        for row in block {
            let mut row = if dots { row.replace(' ', ".") } else { row.clone() };
            if has_ellipsis && rng.random_bool(0.5) {
                row = row.replace("...", "…");
            }
            let letter = |symbol: char| {
                let look_alike = "TKoME".find(symbol).and_then(|at| "ТКоМЕ".chars().nth(at));
                let letter = look_alike.filter(|_| cyrillic).unwrap_or(symbol);
                match letter.is_uppercase() {
                    _ if !other_case => letter.to_string(),
                    true => letter.to_lowercase().to_string(),
                    false => letter.to_uppercase().to_string(),
                }
            };
            lines.push(row.chars().map(letter).collect::<Vec<_>>().join(separator));
        }
    }
    if fence {
        lines = [vec!["```text".into()], lines, vec!["```".into()]].concat();
    }
    if title {
        lines.insert(
            0,
            pick(rng, &["Пример 2", "Test 12: the key", "# Maze one", "Input data:"]).into(),
        );
    }
    let (indent, trailing) = (pick(rng, &["", "", "    ", "\t"]), pick(rng, &["", "", "  ", "\t"]));
    let spacing = if double_spaced { "\n" } else { "" };
    let text: String =
        lines.iter().map(|line| format!("{indent}{line}{trailing}\n{spacing}")).collect();
    let text = text.replace(' ', pick(rng, &[" ", " ", "\u{a0}"]));
    format!("{0}{text}{0}", pick(rng, &["", "", "\n \n"])).lines().map(String::from).collect()
}

/// The bytes of a maze as somebody might save it.
pub(crate) fn saved(kind: Kind, maze: &Blocks, rng: &mut impl Rng) -> Vec<u8> {
    let encoding = pick(rng, &["utf-8", "utf-8", "utf-16le", "utf-16be", "cp1251", "cp866"]);
    let has_ellipsis = encoding != "cp866" && rng.random_bool(0.4);
    let endings = pick(rng, &[&["\n"][..], &["\r\n"], &["\r"], &["\n", "\r\n"], &["\r", "\r\n"]]);
    let lines = typed(kind, maze, has_ellipsis, rng);
    let mut text: String =
        lines.iter().flat_map(|line| [line.as_str(), pick(rng, endings)]).collect();
    if rng.random_bool(0.3) {
        text.truncate(text.trim_end_matches(['\r', '\n']).len());
    }
    text += pick(rng, &["", "", "\x1a"]);
    if encoding.starts_with("utf") && rng.random_bool(0.6) {
        text.insert(0, '\u{feff}');
    }
    match encoding {
        "utf-16le" => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        "utf-16be" => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        label => encoding_rs::Encoding::for_label(label.as_bytes()).unwrap().encode(&text).0.into(),
    }
}

/// Hands over a few bytes at a time, as a slow pipe does.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let most = buffer.len().min(self.1);
        self.0.read(&mut buffer[..most])
    }
}

fn check(kind: Kind, mut rng: impl Rng) {
    let maze = maze(kind, &mut rng);
    let bytes = saved(kind, &maze, &mut rng);
    let read = kind.read(Trickle(&bytes, pick(&mut rng, &[1, 7, usize::MAX])));
    assert_eq!(read, Ok(maze), "{}", bytes.escape_ascii());
}

pub(crate) fn rng() -> impl Strategy<Value = proptest::test_runner::TestRng> {
    Just(()).prop_perturb(|(), rng| rng)
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn flat_mazes(rng in rng()) {
        check(Kind::Flat, rng);
    }

    #[test]
    fn layered_mazes(rng in rng()) {
        check(Kind::Layered, rng);
    }

    #[test]
    fn drawings(rng in rng()) {
        check(Kind::Drawn, rng);
    }
}

#[test]
fn rows_longer_than_the_buffer() {
    let rows = vec![format!("T{}", ".#-".repeat(30_000)), format!("{}K", "-.#".repeat(30_000))];
    let text = format!("2 90001\r\n{}\r\n{}\r\n", rows[0], rows[1]);
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).chain([0x1a]).collect();
    assert_eq!(read_flat(text.as_bytes()), Ok(vec![rows.clone()]));
    assert_eq!(read_flat(&utf16[..]), Ok(vec![rows]));
}

#[test]
fn planes_grow_with_a_large_maze_that_has_no_header() {
    let mut rows = vec!["#.".repeat(500); 1200];
    (rows[0], rows[700]) = (format!("TK{}", ".".repeat(998)), "-.".repeat(500));
    assert_eq!(read_flat(rows.join("\n").as_bytes()), Ok(vec![rows]));
}

#[test]
fn titles_are_noted_with_their_lines() {
    let sheet = crate::flat().parse("\n7\n```\n1 2\u{2028}TK\n```\n").unwrap();
    let notes: Vec<String> = sheet.notes().iter().map(ToString::to_string).collect();
    assert_eq!(notes, ["line 2: skipped a title: 7", "line 3: skipped a code fence: ```"]);
}

#[test]
fn a_stray_blank_line_inside_a_level_is_harmless() {
    let read = read_layered(&b"2 3 2\n1.\n\n..\n..\n\n..\n..\n.2\n"[..]);
    assert_eq!(read.unwrap(), [["1.", "..", ".."], ["..", "..", ".2"]]);
}
