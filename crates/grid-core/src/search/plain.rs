//! Breadth-first search with a queue, one cell at a time.
//!
//! It also serves thin grids and whole fields, and on `graph::bfs` it takes twice as long in the open.

use super::distances::Distances;
use super::query::Query;
use super::trail;
use crate::{Move, Route, bits};

#[derive(Debug, Default)]
pub(super) struct Plain {
    unseen: Vec<u8>,
    goals: Vec<u8>,
    wave: Vec<usize>,
    next_wave: Vec<usize>,
}

impl Plain {
    pub(super) fn distance(&mut self, query: &Query<'_>) -> Option<u32> {
        self.search(query, |_, _| ()).map(|(_, distance)| distance)
    }

    pub(super) fn route(&mut self, query: &Query<'_>) -> Option<Route> {
        let mut labels = vec![0u8; 2 * query.open.len()];
        let (end, distance) = self.search(query, |cell, distance| {
            labels[cell / 4] |= trail::label(distance) << (cell % 4 * 2);
        })?;
        let label_at = |cell: usize| labels[cell / 4] >> (cell % 4 * 2) & 3;
        Some(trail::retrace(query.layout, end, distance, label_at))
    }

    pub(super) fn distances(&mut self, query: &Query<'_>) -> Distances {
        let mut distances = Distances::unreached(query.layout.size);
        self.search(query, |cell, distance| distances.set(query.layout.pos(cell), distance));
        distances
    }

    /// Shows `visit` each cell and its distance, nearest first, and returns the first goal.
    fn search(
        &mut self,
        query: &Query<'_>,
        mut visit: impl FnMut(usize, u32),
    ) -> Option<(usize, u32)> {
        let Self { unseen, goals, wave, next_wave } = self;
        query.open.clone_into(unseen);
        goals.clear();
        goals.resize(unseen.len(), 0);
        query.goals().for_each(|goal| bits::set(goals, goal, true));
        query.starts.clone_into(wave);
        wave.iter().for_each(|&start| bits::set(unseen, start, false));
        let mut distance = 0;
        while !wave.is_empty() && !query.is_abandoned() {
            next_wave.clear();
            for &cell in wave.iter() {
                visit(cell, distance);
                if bits::get(goals, cell) {
                    return Some((cell, distance));
                }
                for step in Move::ALL {
                    let neighbour = query.layout.step(cell, step);
                    if bits::get(unseen, neighbour) {
                        bits::set(unseen, neighbour, false);
                        next_wave.push(neighbour);
                    }
                }
            }
            std::mem::swap(wave, next_wave);
            distance += 1;
        }
        None
    }
}
