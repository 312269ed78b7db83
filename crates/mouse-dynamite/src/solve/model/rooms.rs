//! The stretches of floor that hang together before any blast.

use super::board::{Board, Cell};
use crate::solve::options::{Stop, Stopped};

/// A room goes by the number of its first cell, so the entrance names its own. A wall counts as a
/// room by itself.
pub(crate) struct Rooms {
    room: Vec<u32>,
    /// For each room, the rooms next to it.
    adjoining: Vec<Vec<u32>>,
}

impl Rooms {
    pub(crate) fn new(board: &Board, stop: Stop<'_>) -> Result<Self, Stopped> {
        let mut room: Vec<u32> = (0..=board.cells() as u32).collect();
        let mut todo = Vec::new();
        for first in (0..board.cells()).filter(|&cell| !board.is_wall(cell)) {
            todo.extend((room[first] as Cell == first).then_some(first));
            while let Some(cell) = todo.pop() {
                for next in board.neighbours(cell) {
                    if !board.is_wall(next) && room[next] != first as u32 {
                        room[next] = first as u32;
                        todo.push(next);
                    }
                }
            }
        }
        let mut adjoining = board.table(Vec::new());
        for (turn, wall) in board.walls().enumerate() {
            stop.check_sometimes(turn)?;
            for next in board.neighbours(wall).into_iter().filter(|&next| next != board.cells()) {
                if !adjoining[wall].contains(&room[next]) {
                    adjoining[wall].push(room[next]);
                    if !board.is_wall(next) {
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
