//! A plain solver for small mazes, with a switch for each way to misread the rules.
//!
//! It searches over whole trips from the entrance, and shares no code with the real solver.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use grid_core::{Pos, graph};
use grid_gen::Sketch;

use crate::shapes::{ENTRANCE, MOUSE, WALL};

/// The search gives up beyond this many states.
const STATES: usize = 20_000;

/// No blasting brings every mouse home.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Impossible;

/// The rules as some program understands them.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub empty_step: u32,
    pub dynamite_step: u32,
    pub mouse_step: u32,
    pub blast: u32,
    pub pays_to_enter: bool,
    pub pays_to_leave: bool,
    pub walks_back_empty: bool,
    pub returns_with_mice: bool,
    pub blasts: Blasts,
    pub mice_block: bool,
    pub skips_unreachable_mice: bool,
}

/// When walls may be blasted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Blasts {
    Freely,
    /// Except for walls that touch the outside at a corner.
    AwayFromCorners,
    WhileMiceAreShutIn,
    Never,
}

impl Reading {
    pub(super) const RIGHT: Self = Self {
        empty_step: 1,
        dynamite_step: 2,
        mouse_step: 2,
        blast: 50,
        pays_to_enter: false,
        pays_to_leave: true,
        walks_back_empty: true,
        returns_with_mice: true,
        blasts: Blasts::Freely,
        mice_block: false,
        skips_unreachable_mice: false,
    };

    /// With the departures from the right rules of both.
    pub(super) fn and(self, other: Self) -> Self {
        macro_rules! merged {
            ($($rule:ident)*) => {
                Self { $($rule: if self.$rule == Self::RIGHT.$rule { other.$rule } else { self.$rule }),* }
            };
        }
        merged!(
            empty_step dynamite_step mouse_step blast pays_to_enter pays_to_leave walks_back_empty
            returns_with_mice blasts mice_block skips_unreachable_mice
        )
    }

    /// `None` if the maze is too much for this solver.
    pub(super) fn least_cost(self, maze: &Sketch) -> Option<Result<u32, Impossible>> {
        let mut map = Map::new(maze, self)?;
        // Every trip adds to a set, so states come off in an order in which they are final.
        let mut waiting = BTreeMap::from([(State::default(), 0)]);
        let mut best = None;
        for _ in 0..STATES {
            let Some((state, cost)) = waiting.pop_first() else {
                return Some(best.ok_or(Impossible));
            };
            if best.is_some_and(|best| cost >= best) {
                continue;
            }
            let rest = self.fetch_the_rest(&mut map, state);
            best = best.into_iter().chain(rest.map(|rest| cost + rest)).min();
            if rest.is_none() || self.blasts != Blasts::WhileMiceAreShutIn {
                for (next, price) in self.trips(&mut map, state) {
                    let known = waiting.entry(next).or_insert(u32::MAX);
                    *known = (cost + price).min(*known);
                }
            }
        }
        None
    }

    fn out(self, steps: u32, price: u32) -> u32 {
        steps.saturating_sub(u32::from(!self.pays_to_leave)) * price
    }

    fn home(self, steps: u32, price: u32) -> u32 {
        steps.saturating_sub(u32::from(!self.pays_to_enter)) * price
    }

    fn fetch(self, steps: u32) -> u32 {
        self.out(steps, self.empty_step) + self.home(steps, self.mouse_step)
    }

    /// Taken nearest first, mice are never in each other's way.
    fn fetch_the_rest(self, map: &mut Map, state: State) -> Option<u32> {
        let near = map.distances(State { rescued: u64::MAX, ..state }, map.entrance);
        map.waiting(state).map(|(_, mouse)| Some(self.fetch(near[mouse]?))).sum()
    }

    /// Each trip that is worth making before the last blast, with its price.
    fn trips(self, map: &mut Map, state: State) -> Vec<(State, u32)> {
        let near = map.distances(state, map.entrance);
        let mut trips = Vec::new();
        for (mouse_bit, mouse) in map.waiting(state).filter(|_| map.mice_block) {
            let next = State { rescued: state.rescued | mouse_bit, ..state };
            trips.extend(near[mouse].map(|steps| (next, self.fetch(steps))));
        }
        for (wall_bit, wall) in members(&map.walls, state.blasted).collect::<Vec<_>>() {
            let next = State { blasted: state.blasted | wall_bit, ..state };
            for side in map.beside(wall) {
                let Some(steps) = near[side].filter(|_| !map.is_in_the_way(state, side)) else {
                    continue;
                };
                let blast = self.out(steps, self.dynamite_step) + self.blast;
                let back = self.home(steps, self.empty_step) * u32::from(self.walks_back_empty);
                trips.push((next, blast + back));
                if !self.returns_with_mice {
                    continue;
                }
                let (onward, home) = (map.distances(next, side), map.distances(next, map.entrance));
                trips.extend(map.waiting(state).filter_map(|(mouse_bit, mouse)| {
                    let walk = onward[mouse]? * self.empty_step;
                    let carry = self.home(home[mouse]?, self.mouse_step);
                    Some((
                        State { rescued: state.rescued | mouse_bit, ..next },
                        blast + walk + carry,
                    ))
                }));
            }
        }
        trips
    }
}

/// A bit for each wall and for each mouse.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct State {
    blasted: u64,
    rescued: u64,
}

/// The cells whose bits are not in `gone`, each with its bit.
fn members(cells: &[usize], gone: u64) -> impl Iterator<Item = (u64, usize)> {
    let with_bit = |(index, &cell): (usize, &usize)| (1 << (index % 64), cell);
    cells.iter().enumerate().map(with_bit).filter(move |(bit, _)| gone & bit == 0)
}

type Steps = Rc<[Option<u32>]>;

/// The maze by cell index, framed by outside.
struct Map {
    width: usize,
    is_floor: Vec<bool>,
    walls: Vec<usize>,
    mice: Vec<usize>,
    entrance: usize,
    mice_block: bool,
    known: HashMap<(State, usize), Steps>,
}

impl Map {
    fn new(maze: &Sketch, reading: Reading) -> Option<Self> {
        let maze = maze.framed(crate::shapes::FLOOR).framed(WALL);
        let indices = |symbol| maze.all(symbol).map(|pos| maze.size().index(pos)).collect();
        let mut map = Self {
            width: maze.size().columns,
            is_floor: maze.cells().iter().map(|&cell| cell != WALL).collect(),
            walls: Vec::new(),
            mice: indices(MOUSE),
            entrance: maze.size().index(maze.marker(ENTRANCE)),
            mice_block: false,
            known: HashMap::new(),
        };
        if reading.blasts != Blasts::Never {
            let outside = map.flood(&map.is_floor, maze.size().index(Pos::new(1, 1)), &[]);
            let walls = maze.all(WALL).filter(|&pos| !maze.size().is_border(pos));
            let is_interior = |&wall: &usize| {
                let [above, _, _, below] = map.beside(wall);
                let corners = [above - 1, above + 1, below - 1, below + 1];
                let corners =
                    corners.into_iter().filter(|_| reading.blasts == Blasts::AwayFromCorners);
                corners.chain(map.beside(wall)).all(|cell| outside[cell].is_none())
            };
            map.walls = walls.map(|pos| maze.size().index(pos)).filter(is_interior).collect();
        }
        if map.walls.len() > 64 || (map.mice.len() > 64 && !map.walls.is_empty()) {
            return None;
        }
        if reading.skips_unreachable_mice {
            let near = map.distances(State { blasted: u64::MAX, rescued: 0 }, map.entrance);
            map.mice.retain(|&mouse| near[mouse].is_some());
        }
        map.mice_block = reading.mice_block && !map.walls.is_empty();
        Some(map)
    }

    fn beside(&self, cell: usize) -> [usize; 4] {
        [cell - self.width, cell - 1, cell + 1, cell + self.width]
    }

    fn waiting(&self, state: State) -> impl Iterator<Item = (u64, usize)> {
        members(&self.mice, state.rescued)
    }

    fn is_in_the_way(&self, state: State, cell: usize) -> bool {
        self.mice_block && self.waiting(state).any(|(_, mouse)| mouse == cell)
    }

    fn distances(&mut self, mut state: State, from: usize) -> Steps {
        if !self.mice_block {
            state.rescued = u64::MAX;
        }
        if let Some(known) = self.known.get(&(state, from)) {
            return Rc::clone(known);
        }
        let mut is_open = self.is_floor.clone();
        members(&self.walls, !state.blasted).for_each(|(_, wall)| is_open[wall] = true);
        let dead_ends: Vec<usize> = self.waiting(state).map(|(_, mouse)| mouse).collect();
        let found = self.flood(&is_open, from, &dead_ends);
        self.known.insert((state, from), Rc::clone(&found));
        found
    }

    fn flood(&self, is_open: &[bool], from: usize, dead_ends: &[usize]) -> Steps {
        let mut distances = vec![None; is_open.len()];
        let onward = |cell| {
            self.beside(cell)
                .into_iter()
                .filter(move |&next| is_open[next] && !dead_ends.contains(&cell))
        };
        for visit in graph::bfs(is_open.len(), [from], onward) {
            distances[visit.node] = Some(visit.distance as u32);
        }
        distances.into()
    }
}
