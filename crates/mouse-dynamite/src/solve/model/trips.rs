//! The cheapest plan that blasts given walls in a given order.

use super::graph::{Cell, FAR, Graph};
use super::matching::best_matching;
use super::script::Script;
use super::site::Site;
use crate::Plan;
use crate::solve::options::{Stop, Stopped};

/// The walls of a plan in the order they are blasted, and what it costs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rescue {
    pub(crate) cost: u64,
    pub(crate) order: Vec<Cell>,
}

/// Blasting trips, each with what it would cost to bring back each mouse.
pub(crate) struct Trips<'a> {
    graph: &'a Graph,
    /// The cost of them all, if each returns empty.
    cost: u64,
    returns: Vec<u64>,
    /// For each trip and mouse, the cost of the way home with it, or `u64::MAX`.
    collecting: Vec<u64>,
}

/// The mouse, as an index into [`Graph::mice`], that each trip brings back, and the whole cost.
pub(crate) struct Pairing {
    pub(crate) cost: u64,
    pub(crate) mice: Vec<Option<usize>>,
}

impl<'a> Trips<'a> {
    pub(crate) fn new(graph: &'a Graph) -> Self {
        Self { graph, cost: 0, returns: Vec::new(), collecting: Vec::new() }
    }

    /// Adds a trip to a wall at `depth`. For each mouse that it could bring back, `ways` has the
    /// steps of the walk to it and of the way home.
    pub(crate) fn push(&mut self, depth: u32, ways: impl Iterator<Item = Option<(u32, u32)>>) {
        let graph = self.graph;
        self.cost += graph.blasting(depth) + graph.returning(depth);
        self.returns.push(graph.returning(depth));
        let cost = |(walk, home)| graph.step * u64::from(walk) + graph.carrying(home);
        self.collecting.extend(ways.map(|way| way.map_or(u64::MAX, cost)));
    }

    /// Matches mice to trips, and fetches the others from their `depths` after every blast.
    /// `None` if that costs `cutoff` or more, or a mouse is still walled in.
    pub(crate) fn pair(
        self,
        depths: impl Iterator<Item = Option<u32>>,
        cutoff: u64,
        stop: Stop<'_>,
    ) -> Result<Option<Pairing>, Stopped> {
        let fetching = depths.map(|depth| Some(self.graph.fetching(depth?)));
        let Some(fetching) = fetching.collect::<Option<Vec<u64>>>() else { return Ok(None) };
        let mut cost = self.cost + fetching.iter().sum::<u64>();
        let (mut gains, mut most_gain) = (self.collecting, 0);
        for (row, returning) in gains.chunks_mut(fetching.len().max(1)).zip(self.returns) {
            for (gain, fetching) in row.iter_mut().zip(&fetching) {
                *gain = (returning + fetching).saturating_sub(*gain);
            }
            most_gain += row.iter().max().unwrap_or(&0);
        }
        if cost.saturating_sub(most_gain) >= cutoff {
            return Ok(None);
        }
        let mice = best_matching(&gains, fetching.len(), stop)?;
        for (trip, mouse) in mice.iter().enumerate() {
            cost -= mouse.map_or(0, |mouse| gains[trip * fetching.len() + mouse]);
        }
        Ok((cost < cutoff).then_some(Pairing { cost, mice }))
    }
}

/// Prices orders of walls, reusing its buffers.
pub(crate) struct Pricer<'a> {
    graph: &'a Graph,
    stop: Stop<'a>,
    pub(crate) site: Site<'a>,
}

impl<'a> Pricer<'a> {
    pub(crate) fn new(graph: &'a Graph, stop: Stop<'a>) -> Self {
        Self { graph, stop, site: Site::new(graph) }
    }

    /// The rescue that always blasts the first wall of `order` within reach, if it frees every
    /// mouse for less than `cutoff`. Walls that never come within reach are dropped.
    pub(crate) fn price(
        &mut self,
        mut order: Vec<Cell>,
        cutoff: u64,
    ) -> Result<Option<Rescue>, Stopped> {
        let pairing = self.pair(&mut order, cutoff)?;
        Ok(pairing.map(|pairing| Rescue { cost: pairing.cost, order }))
    }

    fn pair(&mut self, order: &mut Vec<Cell>, cutoff: u64) -> Result<Option<Pairing>, Stopped> {
        let (site, mice) = (&mut self.site, self.graph.mice.iter());
        site.reset([]);
        let (mut trips, mut done) = (Trips::new(self.graph), 0);
        while let Some((next, depth)) = order[done..]
            .iter()
            .enumerate()
            .find_map(|(next, &wall)| Some((next, site.blast(wall)?)))
        {
            self.stop.check()?;
            order[done..=done + next].rotate_right(1);
            site.walk_on(order[done]);
            trips.push(
                depth,
                mice.clone().map(|&mouse| Some((site.walk(mouse)?, site.depth(mouse)))),
            );
            done += 1;
        }
        order.truncate(done);
        let depths = mice.map(|&mouse| Some(site.depth(mouse)).filter(|&depth| depth < FAR));
        trips.pair(depths, cutoff, self.stop)
    }

    /// The plan of a rescue that [`Self::price`] gave, unless it is too long to keep.
    pub(crate) fn plan(&mut self, rescue: &Rescue) -> Result<Option<Plan>, Stopped> {
        let pairing = self.pair(&mut rescue.order.clone(), u64::MAX)?;
        let pairing = pairing.expect("a rescue frees every mouse");
        let (graph, site) = (self.graph, &mut self.site);
        let mut script = Script::new(graph);
        let mut waiting: Vec<Option<Cell>> = graph.mice.iter().copied().map(Some).collect();
        site.reset([]);
        for (&wall, mouse) in rescue.order.iter().zip(pairing.mice) {
            self.stop.check()?;
            site.blast(wall);
            if let Some(mouse) = mouse.and_then(|mouse| waiting[mouse].take()) {
                site.walk_on(wall);
                script.blast(site, site.way_back(mouse).last().unwrap_or(mouse), wall);
                script.pick_up(site.way_back(mouse));
            } else {
                script.blast(site, site.homeward(wall), wall);
            }
            let Some(()) = script.go_home(site) else { return Ok(None) };
        }
        for mouse in waiting.into_iter().flatten() {
            self.stop.check()?;
            script.pick_up(site.way_home(mouse));
            let Some(()) = script.go_home(site) else { return Ok(None) };
        }
        Ok(Some(script.finish()))
    }
}
