//! The ways home of a plan, as a tree of cells, with a quick estimate of what the plan costs.

use crate::solve::model::{Cell, ENTRANCE, Graph, Site};

/// A cell of the tree. The counts are of the cell and all that lies below it.
#[derive(Clone, Copy, Default)]
pub(super) struct Joint {
    pub(super) cell: Cell,
    /// An index into the joints.
    pub(super) parent: usize,
    pub(super) depth: u32,
    pub(super) has_mouse: bool,
    /// What one more step of depth would cost the trips that pass here.
    pub(super) weight: u64,
    /// Blasts that bring no mouse home, and mice that are fetched.
    empty_returns: u64,
    fetches: u64,
    /// Whether one of those mice can be reached from here without a blast.
    is_mouse_near: bool,
}

pub(super) struct Skeleton {
    /// The entrance is first, and each joint comes after its parent.
    pub(super) joints: Vec<Joint>,
    pub(super) cost: u64,
}

impl Skeleton {
    /// Traces the ways home on `site`, where every mouse must be free. `indices` is a table of
    /// zeros, and is left so.
    pub(super) fn new(graph: &Graph, site: &Site<'_>, indices: &mut [u32]) -> Self {
        let (mut joints, mut way) = (vec![Joint::default()], Vec::new());
        for &mouse in &graph.mice {
            way.extend(site.way_home(mouse).take_while(|&at| at != ENTRANCE && indices[at] == 0));
            let mut parent = way.last().map_or(0, |&cell| indices[site.homeward(cell)] as usize);
            while let Some(cell) = way.pop() {
                joints.push(Joint { cell, parent, depth: site.depth(cell), ..Joint::default() });
                parent = joints.len() - 1;
                indices[cell] = parent as u32;
            }
            joints[indices[mouse] as usize].has_mouse = true;
        }
        joints.iter().for_each(|joint| indices[joint.cell] = 0);
        let cost = pair_off(graph, &mut joints);
        Self { joints, cost }
    }

    /// Nearest first, so that the way to each is open by then.
    pub(super) fn walls(&self, graph: &Graph) -> Vec<Cell> {
        let mut walls: Vec<&Joint> =
            self.joints.iter().filter(|it| graph.is_wall(it.cell)).collect();
        walls.sort_by_key(|joint| joint.depth);
        walls.into_iter().map(|joint| joint.cell).collect()
    }
}

/// Fills in the counts, and returns the cost if each blast brings home a mouse wherever their
/// ways meet. That is only an estimate, as two branches cannot both wait for each other.
fn pair_off(graph: &Graph, joints: &mut [Joint]) -> u64 {
    let (mut cost, mut saved) = (0, 0);
    let saving = |depth: u32| graph.step * u64::from(2 * depth).saturating_sub(1);
    for index in (1..joints.len()).rev() {
        let mut joint = joints[index];
        if joint.has_mouse {
            cost += graph.fetching(joint.depth);
            joint.weight += graph.loaded_step;
            if joint.empty_returns > 0 {
                joint.empty_returns -= 1;
                saved += saving(joint.depth);
            } else {
                (joint.fetches, joint.is_mouse_near) = (joint.fetches + 1, true);
            }
        }
        if graph.is_wall(joint.cell) {
            cost += graph.blasting(joint.depth) + graph.returning(joint.depth);
            joint.weight += graph.loaded_step + graph.step;
            if std::mem::take(&mut joint.is_mouse_near) && joint.fetches > 0 {
                joint.fetches -= 1;
                saved += saving(joint.depth - 1);
            } else {
                joint.empty_returns += 1;
            }
        }
        joints[index] = joint;
        let parent = &mut joints[joint.parent];
        let pairs =
            joint.fetches.min(parent.empty_returns) + joint.empty_returns.min(parent.fetches);
        saved += pairs * saving(parent.depth);
        parent.weight += joint.weight;
        parent.fetches = parent.fetches + joint.fetches - pairs;
        parent.empty_returns = parent.empty_returns + joint.empty_returns - pairs;
        parent.is_mouse_near |= joint.is_mouse_near;
    }
    cost - saved
}
