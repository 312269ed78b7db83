//! The best order in which to blast a given set of walls: branch and bound on precedences.
//!
//! Suppose that each trip may use every wall not known to come after its own. The cheapest such
//! trips bound every order, since opening more walls lengthens no walk. If they can be put in
//! sequence, that order is the best. If not, some trips wait for each other in a circle, and the
//! search branches on which of two comes first.

use std::iter;

use crate::solve::model::{Cell, Graph, Network, Pricer, Rescue, Row, Trips, UNREACHED, lower};
use crate::solve::options::{Stop, Stopped};

/// Memory grows with the square of the walls.
const MOST_WALLS: usize = 1024;
/// With more walls than this a trip takes long enough to look at the clock.
const FEW_WALLS: usize = 32;

/// A set of orders.
#[derive(Clone)]
struct Orders {
    /// For each wall, the walls that may be open when it is blasted.
    may_be_open: Vec<bool>,
    /// None of them costs less, even with each wall blasted at its depth here.
    bound: u64,
    depths: Vec<f32>,
}

pub(super) struct Sequencer<'a> {
    graph: &'a Graph,
    stop: Stop<'a>,
    pub(super) network: Network<'a>,
    /// For each trip, a row of depths and a row of steps from where it blasts.
    rows: Vec<f32>,
}

impl<'a> Sequencer<'a> {
    pub(super) fn new(graph: &'a Graph, stop: Stop<'a>) -> Self {
        Self { graph, stop, network: Network::new(graph), rows: Vec::new() }
    }

    /// The cheapest rescue below `cutoff` that blasts just `walls`. It is proven so unless the
    /// search needs more than the `nodes` that it counts down. `bound` is 0, or what the walls and
    /// mice cost at their final depths under some [`Potential`](crate::solve::bounds::Potential).
    pub(super) fn best_order(
        &mut self,
        walls: &[Cell],
        bound: u64,
        mut cutoff: u64,
        nodes: &mut usize,
    ) -> Result<Option<Rescue>, Stopped> {
        let count = walls.len();
        if count > MOST_WALLS {
            return Err(Stopped::OutOfMemory);
        }
        self.network.set_walls(walls);
        self.rows.resize(2 * count * self.network.width, 0.0);
        let mut finished = vec![0.0; self.network.width];
        self.network.measure(&mut finished, &vec![true; count]);
        let all =
            Orders { may_be_open: vec![true; count * count], bound, depths: finished.clone() };
        let (mut open, mut best) = (vec![all], None);
        while *nodes > 0
            && let Some(mut orders) = open.pop()
        {
            *nodes -= 1;
            let Some(needs) = self.relax(&mut orders, &finished, cutoff)? else { continue };
            match sequence(&needs) {
                Ok(order) => {
                    let order = order.into_iter().map(|index| walls[index]).collect();
                    best = Pricer::new(self.graph, self.stop).price(order, cutoff)?.or(best);
                    cutoff = best.as_ref().map_or(cutoff, |rescue| rescue.cost);
                }
                Err(circle) => {
                    // With no pair in doubt the circle is forced, and no order is left.
                    let mut pairs = circle.into_iter();
                    let in_doubt = pairs.find(|&(a, b)| orders.may_be_open[b * count + a]);
                    for (first, second) in in_doubt.into_iter().flat_map(|(a, b)| [(b, a), (a, b)])
                    {
                        open.push(orders.with(first, second, count));
                    }
                }
            }
        }
        Ok(best)
    }

    /// For each of the cheapest trips, the other walls that it passes. `None` if none of the
    /// `orders` costs less than `cutoff`.
    fn relax(
        &mut self,
        orders: &mut Orders,
        finished: &Row,
        cutoff: u64,
    ) -> Result<Option<Vec<Vec<usize>>>, Stopped> {
        let (graph, network) = (self.graph, &mut self.network);
        let (count, width, mice) = (network.walls().len(), network.width, network.mouse(0));
        // Blasting a wall from further away costs the loaded steps, and saves at most two empty
        // ones, by being on another side. So no wall can be much deeper than the bound had it.
        let Some(slack) = cutoff.checked_sub(orders.bound + 1) else { return Ok(None) };
        let leeway = (slack.saturating_add(2 * graph.step) / graph.loaded_step) as f32;
        let mut trips = Trips::new(graph);
        for (trip, rows) in self.rows.chunks_mut(2 * width).enumerate() {
            if count > FEW_WALLS {
                self.stop.check()?;
            }
            let (depths, walks) = rows.split_at_mut(width);
            let is_open = &mut orders.may_be_open[trip * count..][..count];
            is_open[trip] = false;
            loop {
                network.measure(depths, is_open);
                let mut has_changed = false;
                for (wall, is_open) in is_open.iter_mut().enumerate() {
                    let is_too_deep = *is_open && depths[wall] - orders.depths[wall] > leeway;
                    has_changed |= is_too_deep && depths[wall] < UNREACHED;
                    *is_open &= !is_too_deep;
                }
                if !has_changed {
                    break;
                }
            }
            if depths[trip] == UNREACHED {
                return Ok(None);
            }
            is_open[trip] = true;
            network.spread(depths, is_open);
            close(depths, is_open);
            walks.fill(UNREACHED);
            network.nearest_sides(trip, depths).for_each(|side| lower(walks, side, 0.0));
            network.spread(walks, is_open);
            close(walks, is_open);
            let ways = iter::zip(&walks[mice..], &depths[mice..]);
            let ways = ways.map(|(&walk, &depth)| Some((steps(walk)?, depth as u32)));
            trips.push(depths[trip] as u32, ways);
        }
        self.stop.check()?;
        let depths = finished[mice..].iter().map(|&depth| steps(depth));
        let Some(pairing) = trips.pair(depths, cutoff, self.stop)? else { return Ok(None) };
        orders.bound = pairing.cost;
        let mut needs = Vec::new();
        for (trip, rows) in self.rows.chunks(2 * width).enumerate() {
            let (depths, walks) = rows.split_at(width);
            orders.depths[trip] = depths[trip];
            needs.push(passed(network, trip, pairing.mice[trip], depths, walks));
        }
        Ok(Some(needs))
    }
}

impl Orders {
    /// Those in which the `first` of `count` walls comes before the `second`.
    fn with(&self, first: usize, second: usize, count: usize) -> Self {
        let precedes = |a: usize, b: usize| a == b || !self.may_be_open[a * count + b];
        let mut part = self.clone();
        for earlier in (0..count).filter(|&wall| precedes(wall, first)) {
            for later in (0..count).filter(|&wall| precedes(second, wall)) {
                part.may_be_open[earlier * count + later] = false;
            }
        }
        part
    }
}

fn steps(distance: f32) -> Option<u32> {
    (distance < UNREACHED).then_some(distance as u32)
}

fn close(distances: &mut Row, is_open: &[bool]) {
    iter::zip(distances, is_open)
        .for_each(|(it, &is_open)| *it = if is_open { *it } else { UNREACHED });
}

/// The other walls on the trip that blasts `wall`, and perhaps brings back `mouse`.
fn passed(
    network: &Network<'_>,
    wall: usize,
    mouse: Option<usize>,
    depths: &Row,
    walks: &Row,
) -> Vec<usize> {
    let Some(mouse) = mouse.map(|mouse| network.mouse(mouse)) else {
        return network.way_back(wall, depths).collect();
    };
    let mut passed: Vec<usize> = network.way_back(mouse, walks).collect();
    let first = passed.last().copied().unwrap_or(mouse);
    let side = network.nearest_sides(wall, depths).find(|side| side[first] == walks[first]);
    let side = side.expect("a walk starts on a nearest side");
    let leads_there = |&other: &usize| depths[other] + side[other] + 1.0 == depths[wall];
    if let Some(last) = (0..network.walls().len()).find(leads_there) {
        passed.extend(iter::once(last).chain(network.way_back(last, depths)));
    }
    passed.extend(network.way_back(mouse, depths));
    passed.retain(|&other| other != wall);
    passed
}

/// Orders trips so that each follows all that it needs, or finds a circle of `(trip, needed)`.
fn sequence(needs: &[Vec<usize>]) -> Result<Vec<usize>, Vec<(usize, usize)>> {
    let (mut order, mut is_placed) = (Vec::new(), vec![false; needs.len()]);
    for first in 0..needs.len() {
        let mut waiting = vec![first];
        while let Some(&trip) = waiting.last().filter(|_| !is_placed[first]) {
            let Some(&needed) = needs[trip].iter().find(|&&other| !is_placed[other]) else {
                is_placed[trip] = true;
                order.push(trip);
                waiting.pop();
                continue;
            };
            let circle_start = waiting.iter().position(|&other| other == needed);
            waiting.push(needed);
            if let Some(start) = circle_start {
                return Err(waiting[start..].windows(2).map(|pair| (pair[0], pair[1])).collect());
            }
        }
    }
    Ok(order)
}
