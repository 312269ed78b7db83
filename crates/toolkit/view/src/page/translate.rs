//! From a scene to the page's data.

use grid_core::Move;
use grid_text::Language;

use super::data::{PieceData, SceneData, StageData, SwatchData, TerrainData, WaveData};
use super::pack::{self, Packing};
use crate::ground::Terrain;
use crate::legend::Swatch;
use crate::palette::{PALENESS, WAVE_TINT};
use crate::piece::{Mark, Piece, Presence};
use crate::scene::{Exhibit, Scene};
use crate::stage::{Stage, Step, Wave};

pub fn scene(Exhibit { name, scene }: &Exhibit, language: Language, packing: Packing) -> SceneData {
    let (size, pieces) = (scene.ground.size(), pieces(scene, language));
    let steps = || scene.stages.iter().flat_map(Stage::steps);
    let index = |piece: &Piece| pieces.iter().position(|it| it.0 == piece.symbol).unwrap_or(0);
    let mark = |mark: &Mark| {
        let (presence, step) = match mark.presence {
            Presence::Always => (0, 0),
            Presence::Until(step) => (1, step),
            Presence::From(step) => (2, step),
            Presence::Breach(step) => (3, step),
        };
        [size.index(mark.pos), index(mark.piece), mark.number.unwrap_or(0), presence, step]
    };
    let swatch = |swatch| match swatch {
        Swatch::Piece { piece, numbered } => SwatchData::Piece { piece: index(piece), numbered },
        Swatch::Route(tone) => SwatchData::Route { tone },
        Swatch::Wave(tone) => SwatchData::Wave { tone },
        Swatch::Terrain(&Terrain { colours, .. }) => SwatchData::Terrain { colours },
    };
    let terrain = |&&Terrain { name, passage, texture, colours, .. }: &&Terrain| TerrainData {
        name: language.word(&name()),
        passage,
        texture,
        colours,
    };
    let wave = |wave: &Wave| {
        let distances: Vec<_> = size.positions().map(|pos| wave.distances.get(pos)).collect();
        let distances = pack::numbers(packing, pack::differences(&distances, size.columns));
        WaveData {
            measure: wave.has_begun().then(|| language.word(&wave.measure)),
            horizon: wave.horizon,
            distances,
        }
    };
    let stage = |stage: &Stage| StageData {
        title: language.word(&stage.title),
        tone: stage.tone,
        wave: wave(&stage.wave),
        follows_wave: stage.follows_wave,
        parts: stage.parts.iter().map(|it| (language.word(&it.title), it.steps.len())).collect(),
    };
    let offsets = Move::FLAT.into_iter().chain([Move::Fall]).map(Move::offset);
    let load = |step: &Step| step.load.map_or(0, |load| index(load.piece) as u64 + 1);
    // A still picture shows the hero only where a mark does, but here he walks.
    let mut legend = scene.legend();
    if scene.marks.iter().all(|mark| mark.piece.symbol != scene.hero.symbol) {
        legend
            .insert(0, (Swatch::Piece { piece: scene.hero, numbered: false }, (scene.hero.name)()));
    }
    SceneData {
        name: language.word(name),
        is_deflated: packing == Packing::Deflated,
        answer: scene.answer.clone(),
        headline: language.word(&scene.headline),
        reasons: scene.reasons.iter().map(|reason| language.word(reason)).collect(),
        size: [size.levels, size.rows, size.columns],
        terrains: scene.ground.terrains.iter().map(terrain).collect(),
        cells: pack::numbers(packing, scene.ground.cells.cells().iter().map(|&cell| cell.into())),
        marks: pack::numbers(
            packing,
            scene.marks.iter().flat_map(mark).map(|number| number as u64),
        ),
        legend: legend.iter().map(|it| (swatch(it.0), language.word(&it.1))).collect(),
        wave_tint: WAVE_TINT,
        paleness: PALENESS,
        stages: scene.stages.iter().map(stage).collect(),
        extra_distances: scene.extra_distances.iter().map(wave).collect(),
        start: size.index(scene.stages[0].wave.source),
        offsets: [[0; 3]].into_iter().chain(offsets).collect(),
        moves: pack::numbers(
            packing,
            steps().map(|step| step.movement.map_or(0, |it| it as u64 + 1)),
        ),
        costs: pack::numbers(packing, steps().map(|step| step.cost.into())),
        loads: pack::numbers(packing, steps().map(load)),
        pieces: pieces.into_iter().map(|(_, piece)| piece).collect(),
        meter: language.word(&scene.meter.name),
        limit: scene.meter.limit,
        table: scene.table.as_ref().map(|table| table.worded(language)),
    }
}

/// Every piece of a scene, the hero first, each with its symbol.
fn pieces(scene: &Scene, language: Language) -> Vec<(char, PieceData)> {
    let loads = || scene.stages.iter().flat_map(Stage::steps).filter_map(|step| step.load);
    let others = scene.marks.iter().map(|mark| mark.piece).chain(loads().map(|load| load.piece));
    let (mut pieces, radii) = (Vec::<(char, _)>::new(), scene.smallest_token_radii());
    for one in [scene.hero].into_iter().chain(others) {
        if pieces.iter().all(|known| known.0 != one.symbol) {
            let load = loads().find(|load| load.piece.symbol == one.symbol);
            let carried = load.map(|load| language.word(&(load.caption)()));
            let smallest_radius = radii.get(&one.symbol).copied();
            pieces
                .push((one.symbol, PieceData { carried, smallest_radius, ..piece(one, language) }));
        }
    }
    pieces
}

pub fn piece(&Piece { name, icon, tone, .. }: &Piece, language: Language) -> PieceData {
    PieceData { name: language.word(&name()), carried: None, icon, tone, smallest_radius: None }
}
