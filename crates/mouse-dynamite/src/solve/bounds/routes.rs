//! Those who pay tolls, and the ways they take, in a form that can be priced without a search.

use super::market::Market;
use crate::solve::model::Cell;

/// Mice go by their index on the board, groups by theirs in the tolls.
#[derive(Clone, Copy, Debug)]
pub(super) enum Traveller {
    /// A mouse on its way home.
    Mouse(usize),
    /// The hero on his empty walk to a mouse.
    Hero(usize),
    /// The first way into a group of mice.
    Pioneer(usize),
}

/// A wall, the side that its parent is on, and its depth. Only a way home knows the last two.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Crossing {
    pub(super) wall: Cell,
    pub(super) side: usize,
    pub(super) depth: u32,
}

impl Crossing {
    pub(super) fn of(wall: Cell) -> Self {
        Self { wall, side: 0, depth: 0 }
    }
}

/// The end of a route that was free to choose.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Start {
    Entrance,
    /// A walk that follows the blast of a wall, from the side of its parent.
    Blast {
        wall: Cell,
        side: usize,
    },
    /// The room of its group that a first way reaches.
    Room(Cell),
}

/// All that the cost of a way depends on.
#[derive(Clone, PartialEq)]
pub(super) struct Route {
    /// The cost of its steps.
    pub(super) fare: f64,
    pub(super) start: Start,
    pub(super) crossings: Vec<Crossing>,
}

impl Route {
    pub(super) fn cost(&self, market: &Market<'_>, traveller: Traveller) -> f64 {
        let (tolls, crossings) = (&market.tolls, self.crossings.iter());
        let paid: f64 = match traveller {
            Traveller::Mouse(mouse) => crossings.map(|&at| market.share_of(mouse, at)).sum(),
            Traveller::Hero(mouse) => crossings.map(|at| tolls[tolls.walk(at.wall, mouse)]).sum(),
            Traveller::Pioneer(it) => crossings.map(|at| tolls[tolls.group(at.wall, it)]).sum(),
        };
        let starting = match (traveller, self.start) {
            (Traveller::Hero(it), Start::Blast { wall, side }) => market.starting(wall, side, it),
            _ => 0.0,
        };
        self.fare + paid + starting
    }

    /// Whether the choices still allow what is known of this route.
    pub(super) fn is_possible(&self, market: &Market<'_>, traveller: Traveller) -> bool {
        let choices = &market.choices;
        let may_cross = |&Crossing { wall, side, depth }| match traveller {
            Traveller::Mouse(mouse) => {
                choices.may_leave(mouse, wall, side) && depth >= market.least_depth(wall, side)
            }
            Traveller::Hero(mouse) => choices.may_walk(mouse, wall),
            Traveller::Pioneer(_) => choices.may_open(wall),
        };
        let may_start = match (traveller, self.start) {
            (_, Start::Blast { wall, side }) => choices.may_have_parent(wall, side),
            (Traveller::Pioneer(group), Start::Room(room)) => {
                market.tolls.groups[group].may_begin_with(market, room)
            }
            _ => true,
        };
        may_start && self.crossings.iter().all(may_cross)
    }
}
