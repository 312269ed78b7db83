//! How a still picture is cut into panels: one for each level of each stage.

use grid_core::{Move, Pos, Size};
use grid_text::{Message, say};

use crate::ground::{Passage, Terrain};
use crate::piece::{Mark, Presence};
use crate::scene::Scene;
use crate::stage::{Hop, Stage};

/// Of a deeper maze, only the top and the bottom levels are drawn.
const MOST_LEVELS: usize = 60;
const LEVELS_AT_EACH_END: usize = 24;

/// One level, as it is during one stage.
#[derive(Debug)]
pub(crate) struct Panel<'a> {
    scene: &'a Scene,
    pub(crate) stage: &'a Stage,
    level: usize,
    pub(crate) caption: Option<Message>,
    /// The move that leaves the map from this level.
    pub(crate) exit: Option<Hop>,
    pub(crate) marks: Vec<&'a Mark>,
}

impl Panel<'_> {
    pub(crate) fn size(&self) -> Size {
        Size::new(self.scene.ground.size().rows, self.scene.ground.size().columns)
    }

    /// The moves that stay on this level or leave the map from it. There may be too many to keep.
    pub(crate) fn hops(&self) -> impl Iterator<Item = Hop> {
        let hops = self.stage.hops(self.scene.ground.size());
        hops.filter(|hop| hop.from.level == self.level && hop.movement != Move::Fall)
    }

    /// What a cell is made of, and its distance if the wave covers it.
    pub(crate) fn cell(&self, row: usize, column: usize) -> (&'static Terrain, Option<u32>) {
        let pos = Pos::layered(self.level, row, column);
        (self.scene.ground.at(pos), self.stage.wave.drawn(pos))
    }
}

impl Scene {
    pub(crate) fn panels(&self) -> Vec<Panel<'_>> {
        let size = self.ground.size();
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
            let exit = stage.hops(size).last().filter(|hop| hop.to.is_none());
            for level in (0..omitted.start).chain(omitted.end..size.levels) {
                let marks = self.marks.iter().filter(|mark| mark.pos.level == level);
                panels.push(Panel {
                    scene: self,
                    stage,
                    level,
                    caption: self.caption(stage, level),
                    exit: exit.filter(|hop| hop.from.level == level),
                    marks: marks.filter(|mark| is_present(mark)).collect(),
                });
            }
            steps_before = steps_after;
        }
        panels
    }

    /// A sentence about the levels that have no panel, if there are any.
    pub(crate) fn cropping_note(&self) -> Option<Message> {
        let omitted = self.omitted_levels();
        (!omitted.is_empty())
            .then(|| say!(levels_left_out, first = omitted.start + 1, last = omitted.end))
    }

    /// Whether the maze has an open border, so that only a frame shows where it ends.
    pub(crate) fn needs_frame(&self) -> bool {
        let size = self.ground.size();
        let is_open =
            |pos| matches!(self.ground.at(pos).passage, Passage::Free | Passage::Conditional(_));
        size.levels > 1 || size.positions().any(|pos| size.is_border(pos) && is_open(pos))
    }

    fn omitted_levels(&self) -> std::ops::Range<usize> {
        let levels = self.ground.size().levels;
        if levels <= MOST_LEVELS {
            levels..levels
        } else {
            LEVELS_AT_EACH_END..levels - LEVELS_AT_EACH_END
        }
    }

    fn caption(&self, stage: &Stage, level: usize) -> Option<Message> {
        match (self.stages.len() > 1, self.ground.size().levels > 1) {
            (false, false) => None,
            (false, true) => Some(say!(level, level = level + 1)),
            (true, false) => Some(stage.caption.clone()),
            (true, true) => Some(say!(stage_and_level, stage = &stage.caption, level = level + 1)),
        }
    }
}
