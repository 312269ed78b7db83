//! How a still picture is cut into panels: one for each level of each stage.

use grid_core::{Move, Pos, Size};

use super::stage::Hop;
use super::{Mark, Presence, Scene, Stage, Terrain};

/// Of a deeper maze, only the top and the bottom levels are drawn.
const MOST_LEVELS: usize = 60;
const LEVELS_AT_EACH_END: usize = 24;

/// One level, as it is during one stage.
#[derive(Debug)]
pub(super) struct Panel<'a> {
    scene: &'a Scene,
    pub(super) stage: &'a Stage,
    level: usize,
    pub(super) caption: Option<String>,
    /// The moves that stay on this level or leave the map from it.
    pub(super) hops: Vec<Hop>,
    pub(super) marks: Vec<&'a Mark>,
}

impl Panel<'_> {
    pub(super) fn size(&self) -> Size {
        Size::new(self.scene.map.size.rows, self.scene.map.size.columns)
    }

    /// What a cell is made of, and its distance if the wave covers it.
    pub(super) fn cell(&self, row: usize, column: usize) -> (Terrain, Option<u32>) {
        let pos = Pos::layered(self.level, row, column);
        (self.scene.map.at(pos), self.stage.wave.drawn(pos))
    }
}

impl Scene {
    pub(super) fn panels(&self) -> Vec<Panel<'_>> {
        let size = self.map.size;
        let omitted = self.omitted_levels();
        let mut panels = Vec::new();
        let mut steps_before = 0;
        for stage in &self.stages {
            let steps_after = steps_before + stage.steps().count();
            let is_present = |mark: &Mark| match mark.presence {
                Presence::Always => true,
                Presence::Until(step) => step >= steps_before,
                Presence::From(step) | Presence::Breach(step) => step <= steps_after,
            };
            for level in (0..omitted.start).chain(omitted.end..size.levels) {
                let is_here = |hop: &Hop| hop.from.level == level && hop.movement != Move::Fall;
                let marks = self.marks.iter().filter(|mark| mark.pos.level == level);
                panels.push(Panel {
                    scene: self,
                    stage,
                    level,
                    caption: self.caption(stage, level),
                    hops: stage.hops(size).filter(is_here).collect(),
                    marks: marks.filter(|mark| is_present(mark)).collect(),
                });
            }
            steps_before = steps_after;
        }
        panels
    }

    /// A sentence about the levels that have no panel, if there are any.
    pub(super) fn cropping_note(&self) -> Option<String> {
        let omitted = self.omitted_levels();
        (!omitted.is_empty())
            .then(|| format!("Levels {} to {} are left out.", omitted.start + 1, omitted.end))
    }

    /// Whether the maze has an open border, so that only a frame shows where it ends.
    pub(super) fn needs_frame(&self) -> bool {
        let size = self.map.size;
        let is_open = |pos| matches!(self.map.at(pos), Terrain::Floor | Terrain::Door);
        size.levels > 1 || size.positions().any(|pos| size.is_border(pos) && is_open(pos))
    }

    fn omitted_levels(&self) -> std::ops::Range<usize> {
        let levels = self.map.size.levels;
        if levels <= MOST_LEVELS {
            levels..levels
        } else {
            LEVELS_AT_EACH_END..levels - LEVELS_AT_EACH_END
        }
    }

    fn caption(&self, stage: &Stage, level: usize) -> Option<String> {
        match (self.stages.len() > 1, self.map.size.levels > 1) {
            (false, false) => None,
            (false, true) => Some(format!("Level {}", level + 1)),
            (true, false) => Some(stage.title.to_owned()),
            (true, true) => Some(format!("{}, level {}", stage.title, level + 1)),
        }
    }
}
