//! The best order in which to blast a given set of walls.
//!
//! Suppose that each trip may use every wall not known to come after its own. The cheapest such
//! trips bound every order, since opening more walls lengthens no walk. If they can be put in
//! sequence, that order is the best. If not, some trips wait for each other in a circle, and the
//! search branches on which of two comes first.

use crate::solve::model::{Cell, Graph, Pricer, Rescue, Trips};
use crate::solve::options::{Stop, Stopped};

/// Pairs of indices into the set of walls: the first is blasted before the second.
type Precedence = Vec<(usize, usize)>;

/// The cheapest rescue below `cutoff` that blasts just `walls`. It is proven so unless the search
/// needs more than `most_nodes`.
pub(crate) fn best_order(
    graph: &Graph,
    walls: &[Cell],
    mut cutoff: u64,
    most_nodes: usize,
    stop: Stop<'_>,
) -> Result<Option<Rescue>, Stopped> {
    let mut orderer = Orderer { graph, walls, stop, pricer: Pricer::new(graph, stop) };
    let (mut open, mut best) = (vec![Precedence::new()], None);
    for _ in 0..most_nodes {
        let Some(known) = open.pop() else { break };
        let Some(needs) = orderer.relax(&known, cutoff)? else { continue };
        match sequence(&needs) {
            Ok(order) => {
                let order = order.into_iter().map(|index| walls[index]).collect();
                if let Some(rescue) = orderer.pricer.price(order, cutoff)? {
                    cutoff = rescue.cost;
                    best = Some(rescue);
                }
            }
            Err(circle) => {
                let is_undecided =
                    |&(trip, needed): &(usize, usize)| !orderer.and_later(needed, &known)[trip];
                let pair = circle.into_iter().find(is_undecided);
                let (trip, needed) = pair.expect("what is known has no circle");
                open.push([&known[..], &[(needed, trip)]].concat());
                open.push([&known[..], &[(trip, needed)]].concat());
            }
        }
    }
    Ok(best)
}

struct Orderer<'a> {
    graph: &'a Graph,
    walls: &'a [Cell],
    stop: Stop<'a>,
    pricer: Pricer<'a>,
}

impl Orderer<'_> {
    /// Marks `first` and the walls known to come after it.
    fn and_later(&self, first: usize, known: &Precedence) -> Vec<bool> {
        let mut is_marked = vec![false; self.walls.len()];
        let mut todo = vec![first];
        while let Some(wall) = todo.pop() {
            if !std::mem::replace(&mut is_marked[wall], true) {
                todo.extend(known.iter().filter(|pair| pair.0 == wall).map(|pair| pair.1));
            }
        }
        is_marked
    }

    /// Opens every wall that may come before the one of `trip`.
    fn open_before(&mut self, trip: usize, known: &Precedence) -> Result<(), Stopped> {
        let walls = self.walls.iter().zip(self.and_later(trip, known));
        self.pricer.site.reset(walls.filter(|(_, is_later)| !is_later).map(|(&wall, _)| wall));
        self.stop.check()
    }

    /// For each of the cheapest trips, the other walls that it passes. `None` if no order that
    /// agrees with `known` costs less than `cutoff`.
    fn relax(
        &mut self,
        known: &Precedence,
        cutoff: u64,
    ) -> Result<Option<Vec<Vec<usize>>>, Stopped> {
        let mut trips = Trips::new(self.graph);
        for (trip, &wall) in self.walls.iter().enumerate() {
            self.open_before(trip, known)?;
            let Some(()) = trips.add(&mut self.pricer.site, wall) else { return Ok(None) };
        }
        self.pricer.site.reset(self.walls.iter().copied());
        let Some(pairing) = trips.pair(&self.pricer.site, cutoff, self.stop)? else {
            return Ok(None);
        };
        let mut index_of = self.graph.table(None);
        self.walls.iter().enumerate().for_each(|(index, &wall)| index_of[wall] = Some(index));
        let mut needs = Vec::new();
        for (trip, (&wall, mouse)) in self.walls.iter().zip(pairing.mice).enumerate() {
            self.open_before(trip, known)?;
            let site = &mut self.pricer.site;
            site.blast(wall);
            let mut cells = vec![site.homeward(wall)];
            if let Some(mouse) = mouse.map(|mouse| self.graph.mice[mouse]) {
                site.walk_on(wall);
                cells = site.way_home(mouse).chain(site.way_back(mouse)).collect();
            }
            // Either way the list ends where the hero stands to blast.
            cells.extend(site.way_home(cells[cells.len() - 1]));
            let passed = cells.into_iter().filter_map(|cell| index_of[cell]);
            needs.push(passed.filter(|&other| other != trip).collect());
        }
        Ok(Some(needs))
    }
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
