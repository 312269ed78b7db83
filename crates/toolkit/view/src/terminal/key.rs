//! The legend in characters. It leaves out what the route or the scale has hidden.

use grid_text::{Language, Message, flow, say, wrap};

use super::ink::{self, Text};
use super::numbering::Numbering;
use super::squares::{MIXED, MIXED_REACHED, REACHED};
use crate::ground::Passage;
use crate::legend::Swatch;
use crate::scene::Scene;

const GAP: usize = 3;

/// The lines of the legend to `picture`.
pub(super) fn draw(
    scene: &Scene,
    picture: &[Text],
    numbering: Numbering,
    width: usize,
    language: Language,
) -> Vec<Text> {
    let lines_of = |(sample, name): (Text, Message)| {
        let indent = sample.width() + 1;
        let lines =
            wrap(&language.word(&name), width.saturating_sub(indent)).into_iter().enumerate();
        lines.map(move |(line, words)| {
            let mut text = if line == 0 { sample.clone() } else { Text::default() };
            text.pad(indent);
            text.and(&words, ink::PLAIN)
        })
    };
    let join = |mut left: Text, right: &Text| {
        left.pad(left.width() + GAP);
        left.append(right);
        left
    };
    let entries: Vec<Text> =
        entries(scene, picture, numbering).into_iter().flat_map(lines_of).collect();
    let lines = flow(&entries, Text::width, GAP, width);
    lines.into_iter().map(|line| line[1..].iter().fold(line[0].clone(), join)).collect()
}

fn entries(scene: &Scene, picture: &[Text], numbering: Numbering) -> Vec<(Text, Message)> {
    let glyphs = || picture.iter().flat_map(Text::glyphs);
    let if_drawn = |glyph: ink::Styled, width: usize, name: Message| {
        let sample = Text::new(&glyph.0.to_string().repeat(width), glyph.1);
        glyphs().any(|drawn| drawn == glyph).then_some((sample, name))
    };

    let mut entries = Vec::new();
    for (swatch, name) in scene.legend() {
        match swatch {
            Swatch::Piece { piece, numbered: false } => {
                entries.push((Text::new(&piece.symbol.to_string(), ink::piece(piece)), name));
            }
            Swatch::Piece { piece, numbered: true } => {
                entries
                    .push((Text::new("1", ink::piece(piece)), numbering.key(name, &scene.marks)));
            }
            Swatch::Route(tone) => {
                entries.push((Text::new("━━", ink::route(ink::wave(tone))), name));
            }
            Swatch::Wave(tone) => {
                let mixed = say!(wave_among_obstacles, wave = &name);
                entries.extend(if_drawn((REACHED, ink::wave(tone)), 1, name));
                entries.extend(if_drawn((MIXED_REACHED, ink::wave(tone)), 1, mixed));
            }
            Swatch::Terrain(terrain) => entries.extend(if_drawn(ink::terrain(terrain), 2, name)),
        }
    }
    entries.extend(if_drawn((MIXED, ink::MIXED), 1, say!(floor_among_obstacles)));
    for terrain in &scene.ground.terrains {
        let crossing = ink::route(ink::terrain(terrain).1);
        if let Passage::Conditional(name) = terrain.passage
            && glyphs().any(|(_, style)| style == crossing)
        {
            entries.push((Text::new("══", crossing), name()));
        }
    }
    entries
}
