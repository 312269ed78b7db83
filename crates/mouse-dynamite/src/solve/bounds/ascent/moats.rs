//! First shares for every wall at once, by Wong's dual ascent for Steiner trees.
//!
//! A *moat* spreads from each mouse until it reaches the entrance. It stops at a wall until the
//! moats that wait there have between them paid its price, and what each paid is its share. The
//! moat with the shortest edge goes next, since it raises the bound by using up the least.
//!
//! This only guesses at depths, so it proves nothing. The relaxation does that, from its shares.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use grid_core::Move;
use grid_core::random::Rng;

use crate::solve::bounds::domains::Domains;
use crate::solve::bounds::duals::Duals;
use crate::solve::bounds::potential::Potential;
use crate::solve::model::{Cell, ENTRANCE, Graph};
use crate::solve::options::{Stop, Stopped};

/// A moat grows by this part of a wall's price at a turn.
const GROWTH: f32 = 0.25;

/// One side of a wall at the edge of a moat.
#[derive(Clone, Copy)]
struct Edge {
    wall: Cell,
    side: Move,
    /// The radius up to which the moat has paid here.
    since: f32,
    /// The shares on the way from the mouse, this one included.
    shares: f32,
}

struct Moat {
    radius: f32,
    /// How readily it is given a turn.
    handicap: usize,
    is_inside: Vec<bool>,
    edges: Vec<Edge>,
    /// Cells about to be reached: the radius, the cell, and the shares on the way. Neither number
    /// is negative, so their bits sort as they do.
    ahead: BinaryHeap<Reverse<(u32, u32, u32)>>,
}

/// Adds the shares of one ascent to `duals`. The sum of several, with other seeds, is smoother.
pub(super) fn grow(
    graph: &Graph,
    domains: &Domains,
    potential: Potential,
    duals: &mut Duals,
    seed: u64,
    stop: Stop<'_>,
) -> Result<(), Stopped> {
    let (depth, mut random) = (&graph.least_depth, Rng::new(seed));
    let wall = |depth| potential.wall(graph, depth) as f32;
    let price = |cell: Cell| wall(depth[cell].max(1)).max(graph.step as f32);
    let mut unpaid: Vec<[f32; 4]> = (0..graph.cells()).map(|cell| [price(cell); 4]).collect();
    let mut reached_at = graph.table(0.0);
    let start = |&mouse: &Cell| Moat {
        radius: 0.0,
        handicap: random.within(60..=160),
        is_inside: graph.table(false),
        edges: Vec::new(),
        ahead: BinaryHeap::from([Reverse((0, mouse as u32, 0))]),
    };
    let mut moats: Vec<Moat> = graph.mice.iter().map(start).collect();
    loop {
        stop.check()?;
        let growing = moats.iter_mut().enumerate().filter(|it| !it.1.is_inside[ENTRANCE]);
        let next = growing.min_by_key(|(_, moat)| moat.edges.len() * moat.handicap);
        let Some((mouse, Moat { radius, is_inside, edges, ahead, .. })) = next else {
            return Ok(());
        };
        let home = depth[graph.mice[mouse]];
        let fare = (potential.mouse(graph, home + 2) - potential.mouse(graph, home)) as f32;
        let due = |edge: &Edge| edge.since + unpaid[edge.wall][edge.side as usize];
        let crossing = |edge: &Edge| {
            let shares = edge.shares + unpaid[edge.wall][edge.side as usize] / price(edge.wall);
            let beyond = graph.neighbour(edge.wall, edge.side) as u32;
            Reverse((due(edge).to_bits(), beyond, shares.to_bits()))
        };
        // A turn always gets somewhere, however large the radius is beside its growth.
        let soonest =
            ahead.peek().map(|it| f32::from_bits(it.0.0)).into_iter().chain(edges.iter().map(due));
        *radius =
            soonest.fold(f32::INFINITY, f32::min).max(*radius + GROWTH * price(graph.mice[mouse]));
        ahead.extend(edges.iter().filter(|edge| due(edge) <= *radius).map(crossing));
        while let Some(&Reverse((at, cell, shares))) = ahead.peek()
            && f32::from_bits(at) <= *radius
        {
            ahead.pop();
            let (at, cell, shares) = (f32::from_bits(at), cell as Cell, f32::from_bits(shares));
            if std::mem::replace(&mut is_inside[cell], true) {
                continue;
            }
            reached_at[cell] = at;
            if cell == ENTRANCE {
                *radius = at;
                break;
            }
            // A step outwards puts the mouse, and the walls that it pays for, two steps deeper.
            let detour = fare + shares * (wall(depth[cell] + 2) - wall(depth[cell]));
            for side in domains.parent_sides(cell) {
                let next = graph.neighbour(cell, side);
                let since = at + if depth[next] > depth[cell] { detour } else { 0.0 };
                let edge = Edge { wall: cell, side, since, shares };
                if is_inside[next] {
                } else if graph.is_wall(cell) {
                    edges.push(edge);
                    ahead.extend((due(&edge) <= *radius).then(|| crossing(&edge)));
                } else {
                    ahead.push(Reverse((since.to_bits(), next as u32, shares.to_bits())));
                }
            }
        }
        edges.retain_mut(|edge| {
            let next = graph.neighbour(edge.wall, edge.side);
            let until = if is_inside[next] { reached_at[next] } else { *radius };
            let left = &mut unpaid[edge.wall][edge.side as usize];
            let paid = (until - edge.since).clamp(0.0, *left);
            let (share, index) =
                (paid / price(edge.wall), duals.share(edge.wall, edge.side, mouse));
            *left -= paid;
            duals.values[index] += f64::from(share);
            (edge.since, edge.shares) = (edge.since.max(*radius), edge.shares + share);
            !is_inside[next]
        });
    }
}
