//! A first rescue for a maze of any size, in time close to linear.
//!
//! Every trip keeps to one tree of shortest ways through the finished maze. Walls are blasted
//! nearest first, so the way to each is open by then, and each brings home a mouse that lies
//! behind it with no other wall between.

use std::mem;

use super::tunnel::Tunnels;
use crate::Plan;
use crate::solve::model::{Cell, ENTRANCE, FAR, Graph, Rescue, Script, Site};
use crate::solve::options::{Stop, Stopped};

pub(crate) struct Tree<'a> {
    graph: &'a Graph,
    finished: Site<'a>,
    /// Each wall in order, with the mouse that comes home after it.
    blasts: Vec<(Cell, Option<Cell>)>,
    fetched: Vec<Cell>,
}

impl<'a> Tree<'a> {
    pub(crate) fn grow(graph: &'a Graph, stop: Stop<'_>) -> Result<Self, Stopped> {
        let finished = Site::new(graph);
        if graph.mice.iter().all(|&mouse| finished.depth(mouse) < FAR) {
            return Ok(Self { graph, finished, blasts: Vec::new(), fetched: graph.mice.clone() });
        }
        Self::through(graph, walls_in_the_way(graph, stop)?, stop)
    }

    /// Blasts those of `walls` that are on a way home. They must free every mouse.
    pub(crate) fn through(
        graph: &'a Graph,
        walls: Vec<Cell>,
        stop: Stop<'_>,
    ) -> Result<Self, Stopped> {
        let mut finished = Site::new(graph);
        finished.reset(walls);
        stop.check()?;

        let (mut is_seen, mut blasts, mut fetched) = (graph.table(false), Vec::new(), Vec::new());
        is_seen[ENTRANCE] = true;
        for (turn, &mouse) in graph.mice.iter().enumerate() {
            stop.check_sometimes(turn)?;
            let mut waiting = Some(mouse);
            let way = finished.way_home(mouse);
            for cell in way.take_while(|&cell| !mem::replace(&mut is_seen[cell], true)) {
                if graph.is_wall(cell) {
                    blasts.push((cell, waiting.take()));
                }
            }
            fetched.extend(waiting);
        }
        blasts.sort_by_key(|&(wall, _)| finished.depth(wall));
        Ok(Self { graph, finished, blasts, fetched })
    }

    pub(crate) fn rescue(&self) -> Rescue {
        let (graph, depth) = (self.graph, |cell| self.finished.depth(cell));
        let blasts = self.blasts.iter().map(|&(wall, mouse)| {
            let way_home = mouse.map_or(graph.returning(depth(wall)), |mouse| {
                let steps = depth(mouse) + 1 - depth(wall);
                graph.step * u64::from(steps) + graph.carrying(depth(mouse))
            });
            graph.blasting(depth(wall)) + way_home
        });
        let fetches = self.fetched.iter().map(|&mouse| graph.fetching(depth(mouse)));
        let order = self.blasts.iter().map(|&(wall, _)| wall).collect();
        Rescue { cost: blasts.chain(fetches).sum(), order }
    }

    /// The plan, unless it is too long to keep.
    pub(crate) fn plan(&self, stop: Stop<'_>) -> Result<Option<Plan>, Stopped> {
        let site = &self.finished;
        let walls = self.blasts.iter().map(|&(wall, mouse)| mouse.unwrap_or(wall));
        let ends = walls.chain(self.fetched.iter().copied());
        if !Script::has_room_for(ends.map(|end| 2 * u64::from(site.depth(end))).sum()) {
            return Ok(None);
        }
        let mut script = Script::new(self.graph);
        for &(wall, mouse) in &self.blasts {
            script.blast(site, site.homeward(wall), wall);
            mouse.inspect(|&mouse| script.pick_up(site.way_home(mouse)));
            let Some(()) = script.go_home(site) else { return Ok(None) };
            stop.check()?;
        }
        for &mouse in &self.fetched {
            script.pick_up(site.way_home(mouse));
            let Some(()) = script.go_home(site) else { return Ok(None) };
            stop.check()?;
        }
        Ok(Some(script.finish()))
    }
}

/// The walls on the way to each mouse, were it the only one.
fn walls_in_the_way(graph: &Graph, stop: Stop<'_>) -> Result<Vec<Cell>, Stopped> {
    let price = |cell| {
        let depth = graph.least_depth[cell];
        let trip =
            if graph.is_wall(cell) { graph.blasting(depth) + graph.returning(depth) } else { 0 };
        trip + graph.step + graph.loaded_step
    };
    let mut is_wanted = graph.table(false);
    graph.mice.iter().for_each(|&mouse| is_wanted[mouse] = true);
    let mut wanted = graph.mice.len();
    let is_last = |cell: Cell| {
        wanted -= usize::from(is_wanted[cell]);
        wanted == 0
    };
    let tunnels = Tunnels::dig(graph, price, is_last, stop)?;

    let (mut is_seen, mut walls) = (graph.table(false), Vec::new());
    for &mouse in &graph.mice {
        let way = tunnels.way_home(mouse);
        let unseen = way.take_while(|&cell| !mem::replace(&mut is_seen[cell], true));
        walls.extend(unseen.filter(|&cell| graph.is_wall(cell)));
    }
    Ok(walls)
}
