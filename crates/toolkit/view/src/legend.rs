//! The key to a picture: only what is really in it.

use std::collections::BTreeMap;

use grid_text::{Message, say};

use crate::ground::{Passage, Terrain};
use crate::palette::Tone;
use crate::piece::Piece;
use crate::scene::Scene;

/// Something that the legend explains.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Swatch {
    Piece { piece: &'static Piece, numbered: bool },
    Route(Tone),
    Wave(Tone),
    Terrain(&'static Terrain),
}

impl Scene {
    pub(crate) fn legend(&self) -> Vec<(Swatch, Message)> {
        let mut kinds: Vec<(&Piece, bool)> = Vec::new();
        for (piece, numbered) in self.marks.iter().map(|mark| (mark.piece, mark.number.is_some())) {
            if !kinds.iter().any(|kind| (kind.0.symbol, kind.1) == (piece.symbol, numbered)) {
                kinds.push((piece, numbered));
            }
        }
        kinds.sort_by_key(|(piece, _)| piece.symbol != self.hero.symbol);
        let entry = |(piece, numbered): (&'static Piece, bool)| {
            let name = if numbered {
                say!(numbered_in_order, name = (piece.name)())
            } else {
                (piece.name)()
            };
            (Swatch::Piece { piece, numbered }, name)
        };
        let mut legend: Vec<_> = kinds.into_iter().map(entry).collect();
        for stage in &self.stages {
            if stage.steps().next().is_some() {
                legend.push((Swatch::Route(stage.tone), stage.route_name.clone()));
            }
            if stage.wave.has_begun() {
                legend.push((Swatch::Wave(stage.tone), stage.wave_name.clone()));
            }
        }
        let terrains = self.ground.terrains.iter();
        let seen = terrains.filter(|it| !matches!(it.passage, Passage::Outside | Passage::Free));
        legend.extend(seen.map(|terrain| (Swatch::Terrain(terrain), (terrain.name)())));
        legend
    }

    /// The least radius in pixels of each piece, by symbol. However small the cells are, a rare
    /// piece must be found at a glance, and a common one must not hide the maze.
    pub(crate) fn smallest_token_radii(&self) -> BTreeMap<char, f64> {
        let mut counts = BTreeMap::new();
        for mark in &self.marks {
            *counts.entry(mark.piece.symbol).or_insert(0_usize) += 1;
        }
        let radius = |count| match count {
            0..=2 => 8.0,
            3..=60 => 5.5,
            61..=300 => 3.0,
            _ => 1.2,
        };
        counts.into_iter().map(|(symbol, count)| (symbol, radius(count))).collect()
    }
}
