//! Looks for deadlocks among the walks in use, to choose the groups of mice that are charged for
//! them. There are too many groups to charge all.

use std::collections::{BTreeMap, BTreeSet};

use super::columns::Columns;
use crate::solve::bounds::duals::MOST_GROUPS;
use crate::solve::bounds::group::Group;
use crate::solve::bounds::lagrangian::Lagrangian;
use crate::solve::bounds::routes::{Commodity, Start};
use crate::solve::model::Cell;

const MOST_NEW_GROUPS: usize = 2;
/// A group whose tolls are all below this does nothing.
const IDLE_TOLL: f64 = 0.01;

/// A walk that follows a blast which does not open its mouse's room. So that room is reached
/// before the rooms that lie behind the wall.
struct Wait {
    room: Cell,
    behind: BTreeSet<Cell>,
    /// About what the walk saves over returning empty and fetching.
    saving: f64,
}

fn waits(lagrangian: &Lagrangian<'_>, columns: &Columns) -> Vec<Wait> {
    let (graph, rooms) = (lagrangian.graph, lagrangian.rooms);
    let crosses = |mouse, wall: Cell| -> f64 {
        let routes = columns.routes(Commodity::Mouse(mouse));
        routes.filter(|it| it.0.crossings.iter().any(|at| at.wall == wall)).map(|it| it.1).sum()
    };
    let mut waits = Vec::new();
    for (mouse, &cell) in graph.mice.iter().enumerate() {
        for (route, part) in columns.routes(Commodity::Walk(mouse)) {
            if let Start::Blast { wall, side } = route.start
                && !rooms.has_door(cell, wall)
            {
                let behind = (0..graph.mice.len()).filter(|&it| crosses(it, wall) > 0.3 * part);
                let behind = behind.map(|other| rooms.of(graph.mice[other])).collect();
                let fetching =
                    lagrangian.empty_step * f64::from(lagrangian.domains.least_depth[cell]);
                let saved = lagrangian.returning(lagrangian.least_depth(wall, side)) + fetching
                    - route.fare;
                let saving = part * saved.max(lagrangian.empty_step);
                waits.push(Wait { room: rooms.of(cell), behind, saving });
            }
        }
    }
    waits
}

/// Drops the groups that do least, and adds those that might stop the most saving.
pub(super) fn separate(lagrangian: &mut Lagrangian<'_>, columns: &mut Columns) {
    let mut suspects = BTreeMap::new();
    for Wait { room, behind, saving } in waits(lagrangian, columns) {
        // A room known to be reached earlier makes a sure deadlock, and with just the two.
        let earlier = lagrangian.domains.rooms_before(room).find(|it| behind.contains(it));
        let (others, weight) = earlier.map_or((behind, 1.0), |it| (BTreeSet::from([it]), 10.0));
        if let Some(group) = Group::of(
            lagrangian.graph,
            lagrangian.rooms,
            others.into_iter().chain([room]).collect(),
        ) && !lagrangian.duals.groups.contains(&group)
        {
            *suspects.entry(group).or_insert(0.0) += weight * saving;
        }
    }
    let mut suspects: Vec<(Group, f64)> = suspects.into_iter().collect();
    suspects.sort_by(|a, b| b.1.total_cmp(&a.1));
    suspects.truncate(MOST_NEW_GROUPS);

    let (duals, walls) = (&mut lagrangian.duals, lagrangian.domains.walls());
    loop {
        let highest =
            |it| walls.iter().map(|&wall| duals[duals.group(wall, it)]).fold(0.0, f64::max);
        let groups = (0..duals.groups.len()).map(|group| (highest(group), group));
        let Some((toll, group)) = groups.min_by(|a, b| a.0.total_cmp(&b.0)) else { break };
        if toll >= IDLE_TOLL && duals.groups.len() + suspects.len() <= MOST_GROUPS {
            break;
        }
        duals.remove_group(group, walls);
        columns.remove_group(group, duals.groups.len());
    }
    duals.groups.extend(suspects.into_iter().map(|(group, _)| group));
    lagrangian.reprice_all();
}

/// Pairs of rooms where the walks in use need each to be reached before the other, perhaps by way
/// of further rooms. With each pair, the least saving that deciding it would put in doubt.
pub(super) fn rivals(lagrangian: &Lagrangian<'_>, columns: &Columns) -> Vec<([Cell; 2], f64)> {
    let mut direct = BTreeMap::new();
    for Wait { room, behind, saving } in waits(lagrangian, columns) {
        for other in behind.into_iter().filter(|&other| other != room) {
            *direct.entry([room, other]).or_insert(0.0) += saving;
        }
    }
    let is_known =
        |[first, second]: [Cell; 2]| lagrangian.domains.rooms_before(second).any(|it| it == first);
    // The chain of waits whose smallest saving is largest, by Floyd and Warshall's method.
    let mut chained = direct.clone();
    chained.iter_mut().filter(|it| is_known(*it.0)).for_each(|it| *it.1 = f64::INFINITY);
    for via in direct.keys().map(|pair| pair[0]).collect::<BTreeSet<Cell>>() {
        let ends =
            |end: usize| chained.iter().filter(move |it| it.0[end] == via).map(|it| (*it.0, *it.1));
        let (into, out): (Vec<_>, Vec<_>) = (ends(1).collect(), ends(0).collect());
        for ([first, _], saving) in into {
            for &([_, last], onward) in &out {
                let best = chained.entry([first, last]).or_insert(0.0);
                *best = best.max(saving.min(onward));
            }
        }
    }
    let is_open = |[first, second]: [Cell; 2]| {
        let is_repeat = first > second && direct.contains_key(&[second, first]);
        !is_repeat && !is_known([first, second]) && !is_known([second, first])
    };
    let open = direct.iter().filter(|it| is_open(*it.0));
    open.filter_map(|(&pair, saving)| Some((pair, saving.min(*chained.get(&[pair[1], pair[0]])?))))
        .collect()
}
