//! The colours of the page and the picture.
//!
//! The hues follow Okabe and Ito's set for colour-blind readers. Nothing is told by hue alone:
//! pieces differ in shape, and terrains in lightness.

use std::fmt;

use serde::Serialize;

/// A colour with a meaning, which each renderer and theme shades in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Tone {
    /// The first search and its route.
    Blue,
    /// A second search, or safety.
    Green,
    /// Something to fetch.
    Gold,
    /// Whoever is to be reached.
    Pink,
    /// Danger and damage.
    Red,
    /// The colour of text.
    Ink,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Rgb(pub(crate) [u8; 3]);

impl Rgb {
    /// From `0xRRGGBB`.
    pub const fn hex(value: u32) -> Self {
        let [_, red, green, blue] = value.to_be_bytes();
        Self([red, green, blue])
    }

    /// This colour, with a share of `other` mixed in.
    pub(crate) fn mix(self, other: Self, share: f64) -> Self {
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f64::from(self.0[channel]), f64::from(other.0[channel]));
            (from + (to - from) * share).round() as u8
        }))
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

#[derive(Debug)]
pub(crate) struct Palette {
    pub(crate) paper: Rgb,
    pub(crate) ink: Rgb,
    pub(crate) muted: Rgb,
    pub(crate) rule: Rgb,
    pub(crate) floor: Rgb,
    blue: Rgb,
    green: Rgb,
    gold: Rgb,
    pink: Rgb,
    red: Rgb,
}

pub(crate) const LIGHT: Palette = Palette {
    paper: Rgb::hex(0xf6f5f1),
    ink: Rgb::hex(0x1b2130),
    muted: Rgb::hex(0x596275),
    rule: Rgb::hex(0xdad9d3),
    floor: Rgb::hex(0xffffff),
    blue: Rgb::hex(0x0b66c3),
    green: Rgb::hex(0x007d5c),
    gold: Rgb::hex(0xa86f00),
    pink: Rgb::hex(0xa83f8a),
    red: Rgb::hex(0xcf4a0c),
};

pub(crate) const DARK: Palette = Palette {
    paper: Rgb::hex(0x161a23),
    ink: Rgb::hex(0xeceff5),
    muted: Rgb::hex(0x9ea7ba),
    rule: Rgb::hex(0x2e3544),
    floor: Rgb::hex(0x0b0e14),
    blue: Rgb::hex(0x62b3ff),
    green: Rgb::hex(0x3fd3a2),
    gold: Rgb::hex(0xf7c65a),
    pink: Rgb::hex(0xee96d2),
    red: Rgb::hex(0xff8a50),
};

/// How much of its tone a wave lends to the floor, at its source and at its horizon.
pub(crate) const WAVE_TINT: (f64, f64) = (0.15, 0.40);

/// The share of the floor's colour in a conditional passage that is open, and in obstacles that are
/// too small to be more than a texture behind the route.
pub(crate) const PALENESS: f64 = 0.45;

impl Palette {
    pub(crate) fn tone(&self, tone: Tone) -> Rgb {
        match tone {
            Tone::Blue => self.blue,
            Tone::Green => self.green,
            Tone::Gold => self.gold,
            Tone::Pink => self.pink,
            Tone::Red => self.red,
            Tone::Ink => self.ink,
        }
    }

    /// `ground` under a wave that has come a share of its way.
    pub(crate) fn tinted(&self, ground: Rgb, tone: Tone, progress: f64) -> Rgb {
        let (near, far) = WAVE_TINT;
        ground.mix(self.tone(tone), near + (far - near) * progress)
    }

    /// The palette as declarations of CSS custom properties.
    pub(crate) fn css(&self) -> String {
        let colours = [
            ("paper", self.paper),
            ("ink", self.ink),
            ("muted", self.muted),
            ("rule", self.rule),
            ("floor", self.floor),
            ("blue", self.blue),
            ("green", self.green),
            ("gold", self.gold),
            ("pink", self.pink),
            ("red", self.red),
        ];
        colours.map(|(name, colour)| format!("--{name}:{colour};")).concat()
    }
}
