//! How the things in a maze look.

use grid_cli::view::{Piece, Terrain, Tone};

const MOUSE_ICON: &str = "M6.9 4.9a3.5 3.5 0 1 1 0 7a3.5 3.5 0 1 1 0-7zM17.1 4.9a3.5 3.5 0 1 1 0 7\
    a3.5 3.5 0 1 1 0-7zM12 8.4c3.8 0 5.8 3 4.8 5.8L13 20h-2l-3.8-5.8c-1-2.8 1-5.8 4.8-5.8z\
    M10 12.5a1 1 0 1 0 0 2a1 1 0 1 0 0-2zM14 12.5a1 1 0 1 0 0 2a1 1 0 1 0 0-2z";

pub(super) static HERO: Piece =
    Piece { name: "the hero", symbol: '@', icon: Piece::PERSON, tone: Tone::Ink };

pub(super) static ENTRANCE: Piece = Piece {
    name: "entrance",
    symbol: 'E',
    icon: "M12 4l8 7.5h-2.2V18h-4v-4.5h-3.6V18h-4v-6.5H4z",
    tone: Tone::Green,
};

pub(super) static MOUSE: Piece =
    Piece { name: "mouse", symbol: 'M', icon: MOUSE_ICON, tone: Tone::Pink };

pub(super) static SEALED_MOUSE: Piece = Piece {
    name: "mouse that is sealed off",
    symbol: '!',
    icon: "M10.3 4.5h3.4l-.6 10h-2.2zM12 16a1.8 1.8 0 1 1 0 3.6a1.8 1.8 0 1 1 0-3.6z",
    tone: Tone::Red,
};

pub(super) static DYNAMITE: Piece = Piece {
    name: "dynamite",
    symbol: '/',
    icon: "M4.8 15.8l7.5-7.5l3.4 3.4l-7.5 7.5zM13.5 9.5l2.5-2.5l1 1l-2.5 2.5z\
           M17 4.8a2.2 2.2 0 1 1 0 4.4a2.2 2.2 0 1 1 0-4.4z",
    tone: Tone::Red,
};

pub(super) static BLAST: Piece = Piece {
    name: "blasts, in order",
    symbol: '*',
    icon: "M12 0l2.7 3.7l4.4-1.4v4.6l4.3 1.4L20.7 12l2.7 3.7l-4.3 1.4v4.6l-4.4-1.4L12 24\
           l-2.7-3.7l-4.4 1.4v-4.6L.6 15.7L3.3 12L.6 8.3l4.3-1.4V2.3l4.4 1.4z",
    tone: Tone::Red,
};

pub(super) const TERRAINS: &[(Terrain, &str)] = &[
    (Terrain::Void, "outside"),
    (Terrain::Floor, "floor"),
    (Terrain::WeakWall, "interior wall"),
    (Terrain::Wall, "exterior wall"),
];
