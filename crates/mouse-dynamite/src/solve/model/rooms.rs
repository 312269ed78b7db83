//! The stretches of floor that hang together before any blast.

use grid_core::graph::bfs;

use super::graph::{Cell, Graph};
use crate::solve::options::{Stop, Stopped};

/// A room goes by the number of its first cell, so the entrance names its own. A wall counts as a
/// room by itself.
pub(crate) struct Rooms {
    room: Vec<u32>,
    /// For each room, the rooms next to it.
    adjoining: Vec<Vec<u32>>,
}

impl Rooms {
    pub(crate) fn new(graph: &Graph, stop: Stop<'_>) -> Result<Self, Stopped> {
        let mut room: Vec<u32> = (0..=graph.cells() as u32).collect();
        let is_floor = |&cell: &Cell| !graph.is_wall(cell);
        let onward = |cell| graph.neighbours(cell).into_iter().filter(is_floor);
        let mut flood = bfs(graph.cells(), [], onward);
        for first in (0..graph.cells()).filter(is_floor) {
            flood.start_at(first);
            flood.by_ref().for_each(|visit| room[visit.node] = first as u32);
        }
        let mut adjoining = graph.table(Vec::new());
        for (turn, wall) in graph.walls().enumerate() {
            stop.check_sometimes(turn)?;
            for next in graph.neighbours(wall).into_iter().filter(|&next| next != graph.cells()) {
                if !adjoining[wall].contains(&room[next]) {
                    adjoining[wall].push(room[next]);
                    if !graph.is_wall(next) {
                        adjoining[room[next] as Cell].push(wall as u32);
                    }
                }
            }
        }
        Ok(Self { room, adjoining })
    }

    pub(crate) fn of(&self, cell: Cell) -> Cell {
        self.room[cell] as Cell
    }

    pub(crate) fn adjoining(&self, room: Cell) -> impl Iterator<Item = Cell> {
        self.adjoining[room].iter().map(|&next| next as Cell)
    }

    /// Whether `wall` borders the room that `cell` is in.
    pub(crate) fn has_door(&self, cell: Cell, wall: Cell) -> bool {
        self.adjoining[wall].contains(&self.room[cell])
    }
}
