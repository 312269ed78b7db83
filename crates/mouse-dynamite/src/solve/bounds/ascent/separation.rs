//! Separation: looks for deadlocks among the walks in use, to choose the groups of mice that are
//! charged for them. There are too many groups to charge all.

use std::collections::{BTreeMap, BTreeSet};

use super::columns::Columns;
use crate::solve::bounds::duals::MOST_GROUPS;
use crate::solve::bounds::group::Group;
use crate::solve::bounds::lagrangian::Lagrangian;
use crate::solve::bounds::routes::{Commodity, Start};
use crate::solve::model::Cell;

const MOST_NEW_GROUPS: usize = 2;
/// A mouse lies behind a wall if it crosses it this much, for each walk that starts there.
const BEHIND: f64 = 0.3;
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
                let behind = (0..graph.mice.len()).filter(|&it| crosses(it, wall) > BEHIND * part);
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
        if let Some(group) = Group::of(
            lagrangian.graph,
            lagrangian.rooms,
            behind.into_iter().chain([room]).collect(),
        ) && !lagrangian.duals.groups.contains(&group)
        {
            *suspects.entry(group).or_insert(0.0) += saving;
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
