//! The rules taken literally: the cheapest of all sequences of single actions. Tiny mazes only.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use grid_core::Pos;

use crate::{Costs, Maze, Tile};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Load {
    Nothing,
    Dynamite,
    Mouse,
}

/// The hero's cell goes by its dense number, and sets of cells are bits by the same numbers.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct State {
    at: usize,
    load: Load,
    blasted: u128,
    waiting: u128,
}

/// The least cost of a rescue, and the walls that one such rescue blasts.
pub(super) fn cheapest(maze: &Maze, costs: Costs) -> Option<(u64, Vec<Pos>)> {
    let size = maze.size();
    let bit = |pos: Pos| 1u128 << size.index(pos);
    let entrance = size.index(maze.entrance());
    let waiting = maze.mice().iter().map(|&mouse| bit(mouse)).sum();
    let start = State { at: entrance, load: Load::Nothing, blasted: 0, waiting };
    let (mut heap, mut done) = (BinaryHeap::from([Reverse((0, start))]), HashSet::new());
    while let Some(Reverse((cost, state))) = heap.pop() {
        let State { at, load, blasted, waiting } = state;
        if at == entrance && waiting == 0 {
            return Some((cost, size.positions().filter(|&pos| blasted & bit(pos) != 0).collect()));
        }
        if !done.insert(state) {
            continue;
        }
        let mut offer = |price: u32, next| heap.push(Reverse((cost + u64::from(price), next)));
        if load == Load::Nothing && at == entrance {
            offer(0, State { load: Load::Dynamite, ..state });
        }
        if load == Load::Nothing && waiting >> at & 1 == 1 {
            offer(0, State { load: Load::Mouse, waiting: waiting & !(1 << at), ..state });
        }
        for (_, pos) in size.neighbours(size.pos(at)) {
            let to = size.index(pos);
            if to == entrance {
                offer(0, State { at: to, load: Load::Nothing, ..state });
            } else if maze.tile(pos) == Tile::Floor || blasted & bit(pos) != 0 {
                let price = if load == Load::Nothing { costs.step } else { costs.loaded_step };
                offer(price, State { at: to, ..state });
            } else if maze.tile(pos) == Tile::Wall && load == Load::Dynamite {
                let blasted = blasted | bit(pos);
                offer(costs.blast, State { load: Load::Nothing, blasted, ..state });
            }
        }
    }
    None
}
