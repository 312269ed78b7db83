//! The legend in characters. It leaves out what the route or the scale has hidden.

use super::board::{MIXED, MIXED_REACHED, REACHED};
use super::ink::{self, Text};
use super::numbering::Numbering;
use crate::view::legend::Swatch;
use crate::view::words::{flow, wrap};
use crate::view::{Scene, Terrain};

const GAP: usize = 3;

/// The lines of the legend to `picture`.
pub(super) fn draw(
    scene: &Scene,
    picture: &[Text],
    numbering: Numbering,
    width: usize,
) -> Vec<Text> {
    let lines_of = |(sample, name): (Text, String)| {
        let indent = sample.width() + 1;
        let lines = wrap(&name, width.saturating_sub(indent)).into_iter().enumerate();
        lines.map(move |(line, words)| {
            let mut text = if line == 0 { sample.clone() } else { Text::default() };
            text.pad(indent);
            text.and(&words, ink::PLAIN)
        })
    };
    let join = |mut left: Text, right: Text| {
        left.pad(left.width() + GAP);
        left.append(&right);
        left
    };
    let entries = entries(scene, picture, numbering).into_iter().flat_map(lines_of);
    let lines = flow(entries, Text::width, GAP, width);
    lines.into_iter().filter_map(|line| line.into_iter().reduce(join)).collect()
}

fn entries(scene: &Scene, picture: &[Text], numbering: Numbering) -> Vec<(Text, String)> {
    let glyphs = || picture.iter().flat_map(Text::glyphs);
    let if_drawn = |glyph: ink::Glyph, width: usize, name: String| {
        let sample = Text::new(&glyph.0.to_string().repeat(width), glyph.1);
        glyphs().any(|drawn| drawn == glyph).then_some((sample, name))
    };

    let mut entries = Vec::new();
    for (swatch, name) in scene.legend() {
        match swatch {
            Swatch::Piece { piece, numbered: false } => {
                entries
                    .push((Text::new(&piece.symbol.to_string(), ink::piece(piece)), name.into()));
            }
            Swatch::Piece { piece, numbered: true } => {
                let name = format!("{name}{}", numbering.key(&scene.marks));
                entries.push((Text::new("1", ink::piece(piece)), name));
            }
            Swatch::Route(tone) => {
                entries.push((Text::new("━━", ink::route(ink::wave(tone))), name.into()));
            }
            Swatch::Wave(tone) => {
                entries.extend(if_drawn((REACHED, ink::wave(tone)), 1, name.into()));
                let mixed = format!("{name}, among obstacles");
                entries.extend(if_drawn((MIXED_REACHED, ink::wave(tone)), 1, mixed));
            }
            Swatch::Terrain(terrain) => {
                entries.extend(if_drawn(ink::terrain(terrain), 2, name.into()))
            }
        }
    }
    let mixed = (MIXED, ink::terrain(Terrain::WeakWall).1);
    entries.extend(if_drawn(mixed, 1, "floor among obstacles".into()));
    let through_door = ink::route(ink::terrain(Terrain::Door).1);
    if glyphs().any(|(_, style)| style == through_door) {
        entries.push((Text::new("══", through_door), "through a door".into()));
    }
    entries
}
