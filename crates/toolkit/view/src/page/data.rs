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
pub(super) struct SceneData {
    pub name: String,
    pub answer: String,
    pub headline: String,
    pub reasons: Vec<String>,
    /// Levels, rows and columns.
    pub size: [usize; 3],
    pub terrains: Vec<TerrainData>,
    /// For each cell, its terrain.
    pub cells: String,
    /// The hero is the first.
    pub pieces: Vec<PieceData>,
    /// Five numbers each: cell, piece, number or 0, presence, step.
    pub marks: String,
    pub legend: Vec<(SwatchData, String)>,
    /// The share of a wave's tone in the floor, at its source and at its horizon.
    pub wave_tint: (f64, f64),
    /// The share of the floor's colour in an open passage, and in very small obstacles.
    pub paleness: f64,
    pub stages: Vec<StageData>,
    pub extra_distances: Vec<WaveData>,
    pub start: usize,
    /// What each kind of step adds to the level, the row and the column.
    pub offsets: Vec<[isize; 3]>,
    /// For each step, its offset.
    pub moves: String,
    pub costs: String,
    /// For each step: 0 for empty hands, else a piece plus 1.
    pub loads: String,
    pub meter: String,
    pub limit: Option<u64>,
    pub table: Option<Table<String>>,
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
pub(super) struct PieceData {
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
    pub measure: String,
    pub horizon: u32,
    pub distances: String,
}
