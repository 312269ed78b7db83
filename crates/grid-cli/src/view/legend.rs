//! The key to a picture: only what is really in it.

use std::collections::BTreeMap;

use super::{Piece, Scene, Terrain, Tone};

/// Something that the legend explains.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Swatch {
    Piece { piece: &'static Piece, numbered: bool },
    Route(Tone),
    Wave(Tone),
    Terrain(Terrain),
}

impl Scene {
    pub(super) fn legend(&self) -> Vec<(Swatch, &str)> {
        let mut legend = Vec::new();
        for mark in &self.marks {
            let swatch = Swatch::Piece { piece: mark.piece, numbered: mark.number.is_some() };
            if !legend.contains(&(swatch, mark.piece.name)) {
                legend.push((swatch, mark.piece.name));
            }
        }
        legend.sort_by_key(|&(_, name)| name != self.hero.name);
        for stage in &self.stages {
            if stage.steps().next().is_some() {
                legend.push((Swatch::Route(stage.tone), stage.route_name));
            }
            legend.push((Swatch::Wave(stage.tone), stage.wave_name));
        }
        for &(terrain, name) in self.map.names {
            let is_blank = matches!(terrain, Terrain::Void | Terrain::Floor);
            if !is_blank && self.map.cells.contains(&terrain) {
                legend.push((Swatch::Terrain(terrain), name));
            }
        }
        legend
    }

    /// The least radius in pixels of each piece, by name. However small the cells are, a rare
    /// piece must be found at a glance, and a common one must not hide the maze.
    pub(super) fn smallest_token_radii(&self) -> BTreeMap<&'static str, f64> {
        let mut counts = BTreeMap::new();
        for mark in &self.marks {
            *counts.entry(mark.piece.name).or_insert(0_usize) += 1;
        }
        let radius = |count| match count {
            0..=2 => 8.0,
            3..=60 => 5.5,
            61..=300 => 3.0,
            _ => 1.2,
        };
        counts.into_iter().map(|(name, count)| (name, radius(count))).collect()
    }
}
