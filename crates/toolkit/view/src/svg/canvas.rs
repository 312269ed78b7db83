//! The few SVG elements that a picture is made of.
//!
//! Colours are plain attributes, because slide and print software often ignores CSS.

use std::fmt::Display;

use grid_text::markup;

use crate::palette::{LIGHT, Rgb};
use crate::piece::Piece;

/// A point, in pixels.
pub(super) type Point = (f64, f64);

#[derive(Clone, Copy, Debug)]
pub(super) struct Font {
    pub(super) size: f64,
    pub(super) bold: bool,
    pub(super) colour: Rgb,
}

impl Font {
    /// A generous guess at the width of an average character, since SVG cannot measure text.
    pub(super) fn advance(self, text: &str) -> f64 {
        // Cyrillic has hardly any narrow letters.
        let is_latin = text.chars().all(|it| it.is_ascii() || !it.is_alphabetic());
        self.size * if self.bold { 0.64 } else { 0.55 } * if is_latin { 1.0 } else { 1.12 }
    }

    pub(super) fn width(self, text: &str) -> f64 {
        let share = |character| match character {
            ' ' | ',' | 'f' | 'i' | 'j' | 'l' | 'r' | 't' => 0.6,
            'm' | 'w' | 'ж' | 'ф' | 'ш' | 'щ' | 'ю' => 1.6,
            _ => 1.1,
        };
        text.chars().map(share).sum::<f64>() * self.advance(text)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Debug, Default)]
pub(super) struct Canvas(pub(super) String);

/// A length with no more digits than can be seen.
pub(super) fn px(length: f64) -> f64 {
    (length * 100.0).round() / 100.0
}

impl Canvas {
    pub(super) fn add(&mut self, element: impl Display) {
        self.0 += &format!("{element}\n");
    }

    /// Text whose middle is level with `y`.
    pub(super) fn text(&mut self, (x, y): Point, anchor: Anchor, font: Font, text: &str) {
        let (x, baseline, size) = (px(x), px(y + font.size * 0.35), px(font.size));
        let anchor = match anchor {
            Anchor::Start => "",
            Anchor::Middle => r#" text-anchor="middle""#,
            Anchor::End => r#" text-anchor="end""#,
        };
        let weight = if font.bold { r#" font-weight="bold""# } else { "" };
        let (fill, text) = (font.colour, markup(text));
        self.add(format_args!(
            r#"<text x="{x}" y="{baseline}" font-size="{size}" fill="{fill}"{anchor}{weight}>{text}</text>"#
        ));
    }

    pub(super) fn rect(&mut self, (x, y): Point, (width, height): Point, radius: f64, fill: Rgb) {
        let [x, y, width, height] = [x, y, width, height].map(px);
        self.add(format_args!(
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}"/>"#
        ));
    }

    pub(super) fn disc(&mut self, (x, y): Point, radius: f64, fill: Rgb) {
        let [x, y, radius] = [x, y, radius].map(px);
        self.add(format_args!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>"#));
    }

    pub(super) fn stroke(&mut self, path: &str, width: f64, colour: Rgb) {
        let width = px(width);
        self.add(format_args!(
            r#"<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>"#
        ));
    }

    /// A piece as a token: its icon on a disc, or its number on its icon.
    pub(super) fn token(&mut self, at: Point, radius: f64, piece: &Piece, number: Option<usize>) {
        const SMALLEST_ICON: f64 = 5.0;
        let tone = LIGHT.tone(piece.tone);
        if let (Some(number), true) = (number, radius >= SMALLEST_ICON) {
            self.icon(at, radius * 1.35, piece, tone);
            let label = number.to_string();
            let size = radius * if label.len() > 2 { 0.8 } else { 1.15 };
            self.text(at, Anchor::Middle, Font { size, bold: true, colour: LIGHT.floor }, &label);
            return;
        }
        self.disc(at, radius * 1.12, LIGHT.floor);
        self.disc(at, radius, tone);
        if radius >= SMALLEST_ICON {
            self.icon(at, radius, piece, LIGHT.floor);
        }
    }

    fn icon(&mut self, (x, y): Point, radius: f64, piece: &Piece, fill: Rgb) {
        let [x, y, scale] = [x - radius, y - radius, radius / 12.0].map(px);
        self.add(format_args!(
            r#"<path transform="translate({x} {y}) scale({scale})" fill="{fill}" d="{}"/>"#,
            piece.icon
        ));
    }
}
