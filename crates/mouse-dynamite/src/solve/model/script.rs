//! Writes trips out as the actions of a plan.

use grid_core::Move;

use super::graph::{Cell, ENTRANCE, Graph};
use super::site::Site;
use crate::{Action, Plan};

/// A million mice a thousand steps away need gigabytes of plan. Past this, only the cost is kept.
const MOST_ACTIONS: usize = 10_000_000;

pub(crate) struct Script<'a> {
    graph: &'a Graph,
    actions: Vec<Action>,
    at: Cell,
    way: Vec<Cell>,
}

impl<'a> Script<'a> {
    pub(crate) fn new(graph: &'a Graph) -> Self {
        Self { graph, actions: Vec::new(), at: ENTRANCE, way: Vec::new() }
    }

    /// Whether a plan of at least this many steps is worth starting on.
    pub(crate) fn has_room_for(steps: u64) -> bool {
        steps <= MOST_ACTIONS as u64
    }

    /// Takes dynamite to `side` and blasts `wall` from there.
    pub(crate) fn blast(&mut self, site: &Site<'_>, side: Cell, wall: Cell) {
        self.actions.push(Action::TakeDynamite);
        self.retrace(site.way_home(side));
        self.actions.push(Action::Blast(self.towards(wall)));
    }

    /// Walks to a mouse and picks it up. `way_back` leads from the mouse to the hero.
    pub(crate) fn pick_up(&mut self, way_back: impl Iterator<Item = Cell>) {
        self.retrace(way_back);
        self.actions.push(Action::PickUp);
    }

    /// Ends a trip. Fails once the plan is too long to keep.
    pub(crate) fn go_home(&mut self, site: &Site<'_>) -> Option<()> {
        site.way_home(self.at).skip(1).for_each(|cell| self.step_to(cell));
        (self.actions.len() <= MOST_ACTIONS).then_some(())
    }

    pub(crate) fn finish(self) -> Plan {
        self.actions.into()
    }

    fn retrace(&mut self, way_back: impl Iterator<Item = Cell>) {
        let at = self.at;
        self.way.extend(way_back.take_while(|&cell| cell != at));
        while let Some(cell) = self.way.pop() {
            self.step_to(cell);
        }
    }

    fn step_to(&mut self, cell: Cell) {
        self.actions.push(Action::Step(self.towards(cell)));
        self.at = cell;
    }

    fn towards(&self, cell: Cell) -> Move {
        let side = Move::FLAT.into_iter().find(|&side| self.graph.neighbour(self.at, side) == cell);
        side.expect("each cell of a way is next to the one before")
    }
}
