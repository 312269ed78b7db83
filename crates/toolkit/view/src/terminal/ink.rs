//! Styled text for a terminal. Its glyphs carry the meaning, and colour only helps.

use std::fmt::{self, Write};

use anstyle::{Ansi256Color, Color, Style};

use crate::ground::{Passage, Terrain};
use crate::palette::Tone;
use crate::piece::Piece;

pub(super) type Styled = (char, Style);

pub(super) const PLAIN: Style = Style::new();
pub(super) const BOLD: Style = Style::new().bold();
pub(super) const FAINT: Style = Style::new().fg_color(shade(244));
pub(super) const ALERT: Style = Style::new().bold().fg_color(shade(166));
pub(super) const FLOOR: Style = Style::new().bg_color(shade(234));
pub(super) const MIXED: Style = Style::new().fg_color(shade(241)).bg_color(shade(239));

const fn shade(index: u8) -> Option<Color> {
    Some(Color::Ansi256(Ansi256Color(index)))
}

/// A tone's bright shade for lines, and its deep one for the floor under a wave.
fn shades(tone: Tone) -> (Option<Color>, Option<Color>) {
    let (bright, deep) = match tone {
        Tone::Blue => (117, 24),
        Tone::Green => (121, 23),
        Tone::Gold => (221, 58),
        Tone::Pink => (218, 53),
        Tone::Red => (209, 52),
        Tone::Ink => (255, 238),
    };
    (shade(bright), shade(deep))
}

/// The floor under a wave, with a dot on it.
pub(super) fn wave(tone: Tone) -> Style {
    let (bright, deep) = shades(tone);
    Style::new().fg_color(bright).bg_color(deep)
}

/// A route over the floor of style `ground`.
pub(super) fn route(ground: Style) -> Style {
    ground.fg_color(shade(231)).bold()
}

pub(super) fn piece(piece: &Piece) -> Style {
    Style::new().fg_color(shade(16)).bg_color(shades(piece.tone).0).bold()
}

/// The maze brings its own background, so that it reads alike in light and dark terminals.
pub(super) fn terrain(terrain: &Terrain) -> Styled {
    let [glyph, ground] = terrain.shades.map(shade);
    match terrain.passage {
        Passage::Outside => (' ', PLAIN),
        _ => (terrain.glyph, Style::new().fg_color(glyph).bg_color(ground)),
    }
}

/// A line of text in which each character has its own style.
#[derive(Clone, Debug, Default)]
pub(super) struct Text(Vec<Styled>);

impl Text {
    pub(super) fn new(text: &str, style: Style) -> Self {
        Self::default().and(text, style)
    }

    #[must_use]
    pub(super) fn and(mut self, text: &str, style: Style) -> Self {
        self.0.extend(text.chars().map(|character| (character, style)));
        self
    }

    pub(super) fn push(&mut self, character: char, style: Style) {
        self.0.push((character, style));
    }

    pub(super) fn append(&mut self, other: &Self) {
        self.0.extend(&other.0);
    }

    pub(super) fn glyphs(&self) -> impl Iterator<Item = Styled> {
        self.0.iter().copied()
    }

    pub(super) fn width(&self) -> usize {
        self.0.len()
    }

    /// Adds spaces until the line is `width` long.
    pub(super) fn pad(&mut self, width: usize) {
        self.0.resize(width.max(self.width()), (' ', PLAIN));
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let end =
            self.0.iter().rposition(|&glyph| glyph != (' ', PLAIN)).map_or(0, |last| last + 1);
        for run in self.0[..end].chunk_by(|left, right| left.1 == right.1) {
            let style = run[0].1;
            write!(f, "{style}")?;
            run.iter().try_for_each(|&(character, _)| f.write_char(character))?;
            write!(f, "{style:#}")?;
        }
        Ok(())
    }
}
