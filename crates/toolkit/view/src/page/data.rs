//! What the page's script reads. `page/script/data.d.ts` is generated from these types.

use serde::Serialize;

use super::words::Words;
use crate::ground::{Passage, Texture};
use crate::palette::{Rgb, Tone};
use crate::table::Table;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PageData {
    pub scenes: Vec<SceneData>,
    pub words: Words,
}

/// The long lists are strings, packed by `pack.rs`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SceneData {
    pub(super) name: String,
    pub(super) is_deflated: bool,
    pub(super) answer: String,
    pub(super) headline: String,
    pub(super) reasons: Vec<String>,
    /// Levels, rows and columns.
    pub(super) size: [usize; 3],
    pub(super) terrains: Vec<TerrainData>,
    /// For each cell, its terrain.
    pub(super) cells: String,
    /// The hero is the first.
    pub(super) pieces: Vec<PieceData>,
    /// Five numbers each: cell, piece, number or 0, presence, step.
    pub(super) marks: String,
    /// It starts with the hero.
    pub(super) legend: Vec<(SwatchData, String)>,
    /// The share of a wave's tone in the floor, at its source and at its horizon.
    pub(super) wave_tint: (f64, f64),
    /// The share of the floor's colour in an open passage, and in very small obstacles.
    pub(super) paleness: f64,
    pub(super) stages: Vec<StageData>,
    pub(super) extra_distances: Vec<WaveData>,
    pub(super) start: usize,
    /// What each kind of step adds to the level, the row and the column.
    pub(super) offsets: Vec<[isize; 3]>,
    /// For each step, its offset.
    pub(super) moves: String,
    pub(super) costs: String,
    /// For each step: 0 for empty hands, else a piece plus 1.
    pub(super) loads: String,
    pub(super) meter: String,
    pub(super) limit: Option<u64>,
    pub(super) table: Option<Table<String>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct TerrainData {
    pub name: String,
    pub passage: Passage,
    pub texture: Texture,
    /// In the light theme and in the dark one.
    pub colours: [Rgb; 2],
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PieceData {
    pub name: String,
    /// What is said while it is carried.
    pub carried: Option<String>,
    /// An SVG path in a 24 by 24 box.
    pub icon: &'static str,
    pub tone: Tone,
    pub smallest_radius: Option<f64>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) enum SwatchData {
    Piece { piece: usize, numbered: bool },
    Route { tone: Tone },
    Wave { tone: Tone },
    Terrain { colours: [Rgb; 2] },
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct StageData {
    pub title: String,
    pub tone: Tone,
    pub wave: WaveData,
    pub follows_wave: bool,
    /// The title of each, and its number of steps.
    pub parts: Vec<(String, usize)>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct WaveData {
    /// `None` for a maze that nobody has searched.
    pub measure: Option<String>,
    pub horizon: u32,
    pub distances: String,
}
