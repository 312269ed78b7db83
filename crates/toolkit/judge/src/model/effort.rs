//! How much work the well-known slow searches do, counted without doing it.

use grid_core::Pos;

use super::walk::{Reached, Strategy, Walk};

/// One search that a right solution makes.
pub struct RightSearch<'a> {
    /// The maze as it stands during this search.
    pub walk: Walk<'a>,
    pub start: Pos,
    /// Whether it may stop at a cell.
    pub is_goal: fn(Walk<'_>, Pos) -> bool,
}

/// Steps of work, for a program that stops at the goal and for one that goes on.
#[derive(Clone, Copy, Default)]
pub(super) struct Effort {
    pub least: u64,
    pub most: u64,
}

impl RightSearch<'_> {
    /// The search done right, and how many cells it takes up before the goal.
    fn flood(&self) -> (Reached, usize) {
        let reached = self.walk.search(self.start, Strategy::BreadthFirst);
        let goal = reached.order.iter().position(|&pos| (self.is_goal)(self.walk, pos));
        let before_goal = goal.unwrap_or(reached.order.len());
        (reached, before_goal)
    }

    /// Cells looked at when the whole map is scanned for each wave.
    pub(super) fn rescanning(&self) -> Effort {
        let (reached, before_goal) = self.flood();
        let cost = |cells: &[Pos]| {
            let waves = cells.last().and_then(|&last| reached.moves[last]).unwrap_or(0);
            u64::from(waves) * self.walk.maze.size().cells() as u64
        };
        Effort { least: cost(&reached.order[..before_goal]), most: cost(&reached.order) }
    }

    /// Needless entries in the queue when a cell goes in once for each shortest route to it.
    pub(super) fn duplicates(&self) -> Effort {
        let (reached, before_goal) = self.flood();
        let size = self.walk.maze.size();
        let mut routes = vec![0_u64; size.cells()];
        routes[size.index(self.start)] = 1;
        let mut effort = Effort::default();
        for (taken, &from) in reached.order.iter().enumerate() {
            let here = routes[size.index(from)];
            effort.most = effort.most.saturating_add(here - 1);
            if taken < before_goal {
                effort.least = effort.most;
            }
            for to in
                self.walk.neighbours(from).filter(|&to| reached.moves[to] > reached.moves[from])
            {
                routes[size.index(to)] = routes[size.index(to)].saturating_add(here);
            }
        }
        effort
    }
}
