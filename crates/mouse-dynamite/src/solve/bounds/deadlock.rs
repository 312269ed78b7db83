//! Charges for the empty returns that are forced while mice are still walled in.
//!
//! Take any group of mice, and the moment when the first of them can be reached. The walls on a
//! way to it were blasted before any of the group could come home, all but the last, which is a
//! door of that mouse's room. So no wall is both on that *first way* and followed by a walk to a
//! mouse of the group, unless it is a door of that mouse's room. The first way and those walks can
//! therefore all be charged the same toll, and a wall still collects it at most once.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::relaxation::{Market, Traffic};
use crate::solve::model::{Board, Cell, ENTRANCE};
use crate::solve::options::{Stop, Stopped};

pub(super) const MOST_GROUPS: usize = 16;

/// The stretches of floor that hang together. A room goes by its first cell, a wall by itself.
pub(crate) struct Rooms {
    room: Vec<u32>,
    /// For each room or wall, the rooms and walls next to it.
    adjoining: Vec<Vec<u32>>,
}

impl Rooms {
    pub(crate) fn new(board: &Board, stop: Stop<'_>) -> Result<Self, Stopped> {
        let mut room: Vec<u32> = (0..=board.cells() as u32).collect();
        let mut adjoining = board.table(Vec::new());
        for first in (0..board.cells()).filter(|&cell| !board.is_wall(cell)) {
            let mut todo = Vec::from_iter((room[first] as Cell == first).then_some(first));
            while let Some(cell) = todo.pop() {
                for next in board.neighbours(cell) {
                    if !board.is_wall(next) && room[next] != first as u32 {
                        room[next] = first as u32;
                        todo.push(next);
                    }
                }
            }
        }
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

    fn of(&self, cell: Cell) -> Cell {
        self.room[cell] as Cell
    }

    /// Whether `wall` borders the room that `cell` is in.
    pub(super) fn has_door(&self, board: &Board, cell: Cell, wall: Cell) -> bool {
        board.neighbours(wall).into_iter().any(|next| self.room[next] == self.room[cell])
    }
}

/// All the mice of some rooms.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Group {
    rooms: Vec<Cell>,
    is_member: Vec<bool>,
}

impl Group {
    /// The mice that share a room with one of `mice`. `None` if one can be reached from the start.
    pub(super) fn around(market: &Market<'_>, mice: impl Iterator<Item = usize>) -> Option<Self> {
        let room_of = |mouse: usize| market.rooms.of(market.board.mice[mouse]);
        let mut rooms: Vec<Cell> = mice.map(room_of).collect();
        rooms.sort_unstable();
        rooms.dedup();
        let everyone = 0..market.board.mice.len();
        let is_member =
            everyone.map(|mouse| rooms.binary_search(&room_of(mouse)).is_ok()).collect();
        (*rooms.first()? != ENTRANCE).then_some(Self { rooms, is_member })
    }

    pub(super) fn contains(&self, mouse: usize) -> bool {
        self.is_member[mouse]
    }
}

pub(super) struct FirstWays {
    /// How much each wall has been in use of late. Of equally cheap ways, the one through these
    /// is taken, so that tolls are not raised on walls that no plan wants.
    pub(super) usual: Vec<f64>,
    before: Vec<Option<u32>>,
    reached: Vec<Cell>,
    heap: BinaryHeap<Reverse<(u64, u32)>>,
}

impl FirstWays {
    /// Small enough to break only ties. It is taken off again for every wall there is.
    const RELUCTANCE: f64 = 1e-7;

    pub(super) fn new(board: &Board) -> Self {
        let (usual, before) = (board.table(0.0), board.table(None));
        Self { usual, before, reached: Vec::new(), heap: BinaryHeap::new() }
    }

    /// The least that a way between the entrance and a room of `group` pays.
    pub(super) fn cheapest(
        &mut self,
        market: &Market<'_>,
        group: usize,
        traffic: &mut Traffic,
    ) -> f64 {
        let (board, tolls) = (market.board, &market.tolls);
        self.reached.drain(..).for_each(|place| self.before[place] = None);
        self.heap.clear();
        for &room in &tolls.groups[group].rooms {
            self.reach(room, room, 0.0);
        }
        while let Some(Reverse((bits, place))) = self.heap.pop() {
            let (cost, mut place) = (f64::from_bits(bits), place as Cell);
            if place == ENTRANCE {
                while let Some(before) =
                    self.before[place].filter(|&before| before as Cell != place)
                {
                    place = before as Cell;
                    if board.is_wall(place) {
                        traffic.entries.push((place, tolls.group(place, group), 1.0));
                    }
                }
                return cost - Self::RELUCTANCE * market.choices.walls().len() as f64;
            }
            for next in market.rooms.adjoining[place].iter().map(|&next| next as Cell) {
                if self.before[next].is_some() || !market.choices.may_open(next) {
                    continue;
                }
                let mut cost = cost;
                if board.is_wall(next) {
                    cost += tolls[tolls.group(next, group)];
                    cost += Self::RELUCTANCE * (1.0 - self.usual[next]).clamp(0.01, 1.0);
                }
                self.reach(next, place, cost);
            }
        }
        f64::INFINITY
    }

    /// Tolls are on walls, not on steps, so the first way into a place is the cheapest.
    fn reach(&mut self, place: Cell, before: Cell, cost: f64) {
        self.before[place] = Some(before as u32);
        self.reached.push(place);
        self.heap.push(Reverse((cost.to_bits(), place as u32)));
    }
}
