//! Large neighbourhood search on the tree of ways home: cut out a piece, and join what hung from it
//! back on by shortest ways. A change takes about one search of the maze, however many trips
//! there are, so this suits mazes that are too big to anneal.

use grid_core::graph::dijkstra;
use grid_core::random::Rng;

use super::anneal::fraction;
use super::skeleton::Skeleton;
use crate::solve::model::{Cell, FAR, Graph, Site};
use crate::solve::options::{Stop, Stopped};

/// At first, a change is kept that costs up to this part of a typical trip.
const HEAT: f64 = 0.3;
/// The longest radius of a cut, in lengths of the tree for each mouse.
const WIDEST_CUT: f64 = 3.0;
/// How far the price of a wall is varied, as a part of it.
const NOISE: f64 = 0.3;
/// Once a way is found, the search for a better one ends at this times the cut's radius squared.
const SEARCH_AREA: usize = 8;

/// Clearing a table of cells is about this many times as quick as visiting them.
const SETUP_SPEED: usize = 48;

/// A cell of the tree that has lost its way home.
struct Orphan {
    cell: Cell,
    weight: u64,
    /// Its old depth over its least: a guess at how crooked its new way will be.
    detour: f64,
}

pub(crate) struct Rerouter<'a> {
    graph: &'a Graph,
    stop: Stop<'a>,
    random: Rng,
    site: Site<'a>,
    indices: Vec<u32>,
    before: Vec<u32>,
    /// About how many cells the searches have visited.
    work: usize,
}

impl<'a> Rerouter<'a> {
    pub(crate) fn new(graph: &'a Graph, seed: u64, stop: Stop<'a>) -> Self {
        let (site, indices, before) = (Site::new(graph), graph.table(0), graph.table(0));
        Self { graph, stop, random: Rng::new(seed), site, indices, before, work: 0 }
    }

    /// The best walls met in about this much `work` from `start`, which must free every mouse.
    pub(crate) fn improve(&mut self, start: &[Cell], work: usize) -> Result<Vec<Cell>, Stopped> {
        let graph = self.graph;
        self.site.reset(start.iter().copied());
        let mut current = Skeleton::new(graph, &self.site, &mut self.indices);
        let mut best = (current.cost, current.walls(graph));
        let heat = HEAT * current.cost as f64 / (start.len() + graph.mice.len()) as f64;
        while self.work < work {
            self.stop.check()?;
            let (radius, orphans) = self.cut(&current);
            let mut waiting: u64 = orphans.iter().map(|orphan| orphan.weight).sum();
            for orphan in orphans {
                self.stop.check()?;
                self.work += graph.cells() / SETUP_SPEED;
                waiting -= orphan.weight;
                self.join(&orphan, waiting, radius)?;
            }
            let next = Skeleton::new(graph, &self.site, &mut self.indices);
            self.work += graph.cells() / SETUP_SPEED + next.joints.len();
            let cooled = 1.0 - self.work as f64 / work as f64;
            if next.cost <= current.cost + (heat * cooled * fraction(&mut self.random)) as u64 {
                current = next;
                if current.cost < best.0 {
                    best = (current.cost, current.walls(graph));
                }
            }
        }
        Ok(best.1)
    }

    /// Opens the walls of `tree` but for those near a random joint. Returns how near, along the
    /// tree, and the orphans in a random order.
    fn cut(&mut self, tree: &Skeleton) -> (usize, Vec<Orphan>) {
        let (graph, joints) = (self.graph, &tree.joints);
        let widest = WIDEST_CUT * joints.len() as f64 / graph.mice.len() as f64;
        let luck: f64 = (0..3).map(|_| fraction(&mut self.random)).product();
        let radius = 2 + (widest * luck) as usize;
        let (mut distances, mut index) =
            (vec![None; joints.len()], self.random.below(joints.len()));
        for distance in 0..=joints[index].depth as usize {
            (distances[index], index) = (Some(distance), joints[index].parent);
        }
        let (mut walls, mut orphans) = (Vec::new(), Vec::new());
        for (index, joint) in joints.iter().enumerate().skip(1) {
            let above = distances[joint.parent].unwrap_or(0);
            let is_cut = *distances[index].get_or_insert(above + 1) < radius;
            walls.extend((graph.is_wall(joint.cell) && !is_cut).then_some(joint.cell));
            if if is_cut { joint.has_mouse } else { above < radius } {
                let weight = if is_cut { graph.loaded_step } else { joint.weight };
                let detour = f64::from(joint.depth) / f64::from(graph.least_depth[joint.cell]);
                orphans.push(Orphan { cell: joint.cell, weight, detour });
            }
        }
        self.site.reset(walls);
        self.random.shuffle(&mut orphans);
        (radius, orphans)
    }

    /// Blasts a cheap way to `orphan`. Other orphans of this much weight are `waiting`, and may
    /// come to share it.
    fn join(&mut self, orphan: &Orphan, waiting: u64, radius: usize) -> Result<(), Stopped> {
        let (graph, site, random) = (self.graph, &mut self.site, &mut self.random);
        let depth = &graph.least_depth;
        // The walls of the new way will weigh on its first steps too.
        let own = (graph.loaded_step + graph.step) * random.below(radius / 4 + 2) as u64;
        let weight = orphan.weight + own + (waiting as f64 * fraction(random).powi(2)) as u64;
        // Costs are counted above the straight way home, so only a step outwards has one.
        let onward = |cell: Cell| {
            let mut price = 1;
            if !site.is_open(cell) {
                let depth = (f64::from(depth[cell]) * orphan.detour) as u32;
                let trip = (graph.blasting(depth) + graph.returning(depth)) as f64;
                price += (trip * (1.0 + NOISE * (fraction(random) - 0.5))) as u64;
            }
            let around = graph.neighbours(cell).into_iter().filter(|&to| to != graph.cells());
            around.map(move |to| (to, price + if depth[to] > depth[cell] { 2 * weight } else { 0 }))
        };
        let (mut least, mut end) = (u64::MAX, orphan.cell);
        let area = (radius + 4).saturating_pow(2).saturating_mul(SEARCH_AREA);
        for (turn, visit) in dijkstra(graph.cells(), [orphan.cell], onward).enumerate() {
            self.stop.check_sometimes(turn)?;
            if visit.distance >= least || (turn > area && least < u64::MAX) {
                break;
            }
            self.work += 1;
            self.before[visit.node] = visit.parent as u32;
            if let open @ ..FAR = site.depth(visit.node) {
                let cost = visit.distance + weight * u64::from(open - depth[visit.node]);
                (least, end) = (least, end).min((cost, visit.node));
            }
        }
        while end != orphan.cell {
            end = self.before[end] as Cell;
            if !site.is_open(end) {
                site.blast(end);
            }
        }
        Ok(())
    }
}
