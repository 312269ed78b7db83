//! A set of mice that is charged for a deadlock.

use std::collections::BTreeSet;

use crate::solve::model::{Cell, ENTRANCE, Graph, Rooms};

/// All the mice of some rooms.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Group {
    pub(super) rooms: BTreeSet<Cell>,
    is_member: Vec<bool>,
}

impl Group {
    /// `None` if there are no `rooms`, or one can be reached from the start.
    pub(super) fn of(graph: &Graph, all: &Rooms, rooms: BTreeSet<Cell>) -> Option<Self> {
        let mice = graph.mice.iter();
        let is_member = mice.map(|&mouse| rooms.contains(&all.of(mouse))).collect();
        (*rooms.first()? != ENTRANCE).then_some(Self { rooms, is_member })
    }

    pub(super) fn contains(&self, mouse: usize) -> bool {
        self.is_member[mouse]
    }
}
