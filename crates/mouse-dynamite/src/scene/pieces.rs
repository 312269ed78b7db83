//! How the things in a maze look.

use grid_text::say;
use grid_view::{Load, Piece, Rgb, Terrain, Texture, Tone};

/// A mouse from the side: body, ear, eye and tail.
const MOUSE_ICON: &str = "M2.6 14.2L8.5 10.2C13 6.5 18.6 9 18.6 13.5c0 1.5-1 2.3-2.4 2.3H4.6z\
    M9.6 5.4a2.9 2.9 0 1 1 0 5.8a2.9 2.9 0 1 1 0-5.8zM7.2 12.1a.8.8 0 1 0 0 1.6a.8.8 0 1 0 0-1.6z\
    M18 12.6c4.6 0 4.6 6.6-.5 6.6H11V18h6.5c3.4 0 3.4-4.2.5-4.2z";

pub(crate) static HERO: Piece =
    Piece { name: || say!(piece_hero), symbol: '@', icon: Piece::PERSON, tone: Tone::Ink };

pub(crate) static ENTRANCE: Piece = Piece {
    name: || say!(entrance),
    symbol: 'E',
    icon: "M12 4l8 7.5h-2.2V18h-4v-4.5h-3.6V18h-4v-6.5H4z",
    tone: Tone::Green,
};

pub(crate) static MOUSE: Piece =
    Piece { name: || say!(mouse), symbol: 'M', icon: MOUSE_ICON, tone: Tone::Pink };

pub(super) static SEALED_MOUSE: Piece =
    Piece { name: || say!(piece_sealed_mouse), symbol: '!', icon: Piece::ALERT, tone: Tone::Red };

static DYNAMITE: Piece = Piece {
    name: || say!(piece_dynamite),
    symbol: '/',
    icon: "M4.8 15.8l7.5-7.5l3.4 3.4l-7.5 7.5zM13.5 9.5l2.5-2.5l1 1l-2.5 2.5z\
           M17 4.8a2.2 2.2 0 1 1 0 4.4a2.2 2.2 0 1 1 0-4.4z",
    tone: Tone::Red,
};

pub(super) static BLAST: Piece = Piece {
    name: || say!(piece_blast),
    symbol: '*',
    icon: "M12 0l2.7 3.7l4.4-1.4v4.6l4.3 1.4L20.7 12l2.7 3.7l-4.3 1.4v4.6l-4.4-1.4L12 24\
           l-2.7-3.7l-4.4 1.4v-4.6L.6 15.7L3.3 12L.6 8.3l4.3-1.4V2.3l4.4 1.4z",
    tone: Tone::Red,
};

pub(super) static CARRIED_MOUSE: Load = Load { piece: &MOUSE, caption: || say!(carrying_mouse) };
pub(super) static CARRIED_DYNAMITE: Load =
    Load { piece: &DYNAMITE, caption: || say!(carrying_dynamite) };

pub(super) static OUTSIDE: Terrain = Terrain::outside(|| say!(outside));
pub(crate) static FLOOR: Terrain = Terrain::floor(|| say!(floor));
pub(crate) static EXTERIOR_WALL: Terrain = Terrain::wall(|| say!(exterior_wall));
pub(crate) static INTERIOR_WALL: Terrain = Terrain {
    colours: [Rgb::hex(0x9099ab), Rgb::hex(0x3d4559)],
    texture: Texture::Hatched,
    glyph: '▒',
    shades: [241, 239],
    ..Terrain::wall(|| say!(interior_wall))
};
