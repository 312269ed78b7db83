//! A scene as the JSON that the page's script reads. `assets/data.d.ts` describes it.

use grid_core::Move;
use serde_json::{Value, json};

use super::pack;
use crate::view::legend::Swatch;
use crate::view::palette::{PALENESS, WAVE_TINT};
use crate::view::words::printable;
use crate::view::{Exhibit, Mark, Piece, Presence, Scene, Stage, Step, Wave};

pub(super) fn exhibit(Exhibit { name, scene }: &Exhibit) -> Value {
    let size = scene.map.size;
    let steps = || scene.stages.iter().flat_map(Stage::steps);
    let pieces = Pieces::of(scene);
    let smallest = scene.smallest_token_radii();
    let piece = |piece: &&Piece| {
        json!({
            "name": piece.name,
            "icon": piece.icon,
            "tone": piece.tone,
            "smallestRadius": smallest.get(piece.name),
        })
    };
    let terrain_names = scene.map.names.iter().map(|&(terrain, name)| json!([terrain as u8, name]));
    let legend = scene.legend().into_iter().map(|(swatch, name)| pieces.legend_entry(swatch, name));
    let load = |step: &Step| step.load.map_or(0, |load| pieces.index(load) as u64 + 1);
    json!({
        "name": printable(name),
        "answer": scene.answer,
        "headline": scene.headline,
        "reasons": scene.reasons,
        "size": { "levels": size.levels, "rows": size.rows, "columns": size.columns },
        "terrain": pack::numbers(scene.map.cells.iter().map(|&terrain| terrain as u64)),
        "terrainNames": Value::from_iter(terrain_names),
        "pieces": Value::from_iter(pieces.0.iter().map(piece)),
        "marks": pack::numbers(scene.marks.iter().flat_map(|mark| pieces.mark(mark, scene))),
        "legend": Value::from_iter(legend),
        "waveTint": WAVE_TINT,
        "paleness": PALENESS,
        "stages": Value::from_iter(scene.stages.iter().map(|each| stage(each, scene))),
        "extraDistances": Value::from_iter(scene.extra_distances.iter().map(|each| wave(each, scene))),
        "start": scene.stages.first().map(|stage| size.index(stage.start)),
        "moves": pack::numbers(steps().map(|step| move_code(step.movement))),
        "costs": pack::numbers(steps().map(|step| step.cost.into())),
        "loads": pack::numbers(steps().map(load)),
        "meter": { "name": scene.meter.name, "limit": scene.meter.limit },
        "table": scene.table,
    })
}

fn stage(stage: &Stage, scene: &Scene) -> Value {
    let legs = stage.legs.iter().map(|leg| json!({ "title": leg.title, "steps": leg.steps.len() }));
    json!({
        "title": stage.title,
        "tone": stage.tone,
        "wave": wave(&stage.wave, scene),
        "followsWave": stage.follows_wave,
        "legs": Value::from_iter(legs),
    })
}

fn wave(wave: &Wave, scene: &Scene) -> Value {
    let distances: Vec<_> = wave.distances().collect();
    json!({
        "measure": wave.measure,
        "horizon": wave.horizon,
        "distances": pack::numbers(pack::differences(&distances, scene.map.size.columns)),
    })
}

fn move_code(movement: Option<Move>) -> u64 {
    match movement {
        None => 0,
        Some(Move::Up) => 1,
        Some(Move::Down) => 2,
        Some(Move::Left) => 3,
        Some(Move::Right) => 4,
        Some(_) => 5,
    }
}

/// Every piece of a scene, the hero first, so that the data can name them by number.
struct Pieces(Vec<&'static Piece>);

impl Pieces {
    fn of(scene: &Scene) -> Self {
        let loads = scene.stages.iter().flat_map(Stage::steps).filter_map(|step| step.load);
        let mut pieces = vec![scene.hero];
        for piece in scene.marks.iter().map(|mark| mark.piece).chain(loads) {
            if pieces.iter().all(|known| known.name != piece.name) {
                pieces.push(piece);
            }
        }
        Self(pieces)
    }

    fn index(&self, piece: &Piece) -> usize {
        self.0.iter().position(|known| known.name == piece.name).unwrap_or(0)
    }

    /// Five numbers: cell, piece, number (0 for none), kind of presence, and its step.
    fn mark(&self, mark: &Mark, scene: &Scene) -> [u64; 5] {
        let (presence, step) = match mark.presence {
            Presence::Always => (0, 0),
            Presence::Until(step) => (1, step),
            Presence::From(step) => (2, step),
            Presence::Breach(step) => (3, step),
        };
        let cell = scene.map.size.index(mark.pos);
        [cell, self.index(mark.piece), mark.number.unwrap_or(0), presence, step].map(|n| n as u64)
    }

    fn legend_entry(&self, swatch: Swatch, name: &str) -> Value {
        match swatch {
            Swatch::Piece { piece, numbered } => {
                json!({ "name": name, "kind": "piece", "piece": self.index(piece), "numbered": numbered })
            }
            Swatch::Route(tone) => json!({ "name": name, "kind": "route", "tone": tone }),
            Swatch::Wave(tone) => json!({ "name": name, "kind": "wave", "tone": tone }),
            Swatch::Terrain(terrain) => {
                json!({ "name": name, "kind": "terrain", "terrain": terrain as u8 })
            }
        }
    }
}
