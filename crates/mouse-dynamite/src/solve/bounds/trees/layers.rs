//! The depths at which each mouse's way can pass each cell, and the tolls on the way there.

use std::iter;

use crate::solve::bounds::lagrangian::Lagrangian;
use crate::solve::model::{Cell, ENTRANCE, opposite};
use crate::solve::options::Stopped;

/// The cells at one depth.
#[derive(Default)]
pub(super) struct Layer {
    pub(super) cells: Vec<Cell>,
    /// For each of them and each mouse: the least tolls on the way there, less the whole cost of
    /// that mouse's cheapest way.
    pub(super) tolls: Vec<f64>,
}

/// Takes `amount` off the `work` that is left, which also stands for memory.
pub(super) fn spend(work: &mut usize, amount: usize) -> Result<(), Stopped> {
    *work = work.checked_sub(amount).ok_or(Stopped::OutOfMemory)?;
    Ok(())
}

/// Spreads from the entrance as far as any mouse's way can go within `margin` of its `cheapest`.
pub(super) fn layers(
    lagrangian: &Lagrangian<'_>,
    cheapest: &[f64],
    margin: f64,
    work: &mut usize,
) -> Result<Vec<Layer>, Stopped> {
    let (graph, domains, mice) = (lagrangian.graph, &lagrangian.domains, cheapest.len());
    let tolls = cheapest.iter().map(|cost| -cost).collect();
    let mut layers = vec![Layer { cells: vec![ENTRANCE], tolls }];
    let mut slots = graph.table(None);
    // A shortest way enters no cell twice.
    for depth in 1..graph.cells() as u32 {
        let Some(last) = layers.last().filter(|last| !last.cells.is_empty()) else { break };
        lagrangian.stop.check()?;
        spend(work, 4 * last.tolls.len())?;
        let (prices, mut layer) = (lagrangian.at_depth(depth), Layer::default());
        for (&cell, tolls) in iter::zip(&last.cells, last.tolls.chunks(mice)) {
            for (mouse, &before) in tolls.iter().enumerate().filter(|it| it.1.is_finite()) {
                for (direction, next) in graph.sides(cell) {
                    let (side, mut paid) = (opposite(direction), before);
                    if !domains.may_leave(mouse, next, side) || depth > domains.most_depth[next] {
                        continue;
                    } else if graph.is_wall(next) {
                        paid += lagrangian.share_at(mouse, next, side, prices);
                    }
                    let rest = graph.straight_distance(next, graph.mice[mouse]);
                    if paid + lagrangian.fare(depth + rest) <= margin {
                        let slot = *slots[next].get_or_insert_with(|| {
                            layer.cells.push(next);
                            layer.tolls.extend(iter::repeat_n(f64::INFINITY, mice));
                            layer.tolls.len() - mice
                        });
                        layer.tolls[slot + mouse] = layer.tolls[slot + mouse].min(paid);
                    }
                }
            }
        }
        layer.cells.iter().for_each(|&cell| slots[cell] = None);
        layers.push(layer);
    }
    Ok(layers)
}
