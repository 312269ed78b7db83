//! Rules out walls and lanes that only plans above the cutoff could use.
//!
//! A plan costs at least the bound, plus the *excess* of each of its ways over the cheapest, plus
//! the tolls of each of its walls that go unpaid. If it blasts a wall, everyone who has a toll
//! there either crosses, at an excess, or leaves that toll unpaid. That holds for a wall on no way
//! home too: all its shares go unpaid.

use grid_core::Move;

use super::market::Market;
use super::relaxation::Relaxation;
use crate::solve::model::Cell;
use crate::solve::options::Stopped;

impl Relaxation<'_> {
    /// Keeps the plans that are at most `margin` above the bound at the present tolls. `None` if
    /// that leaves none. Otherwise returns, laid out as the tolls are, the excess of a way that
    /// pays each toll or takes each credit.
    pub(super) fn narrow(&mut self, margin: f64) -> Result<Option<Vec<f64>>, Stopped> {
        let market = &mut self.market;
        let (graph, walls) = (market.graph, market.choices.walls().to_vec());
        let mut excess = vec![f64::INFINITY; market.tolls.values.len()];
        let (mut of_ways, mut of_walks) = (graph.table([0.0; 4]), graph.table(0.0));
        for mouse in 0..graph.mice.len() {
            market.stop.check()?;
            self.homeward.excesses(market, mouse, margin, &mut of_ways)?;
            if market.tolls.has_walks {
                self.walks.excesses(market, mouse, &mut of_walks)?;
            }
            for cell in 0..graph.cells() {
                let too_dear = of_ways[cell].map(|excess| excess > margin);
                market.choices.forbid_lanes(mouse, cell, too_dear, of_walks[cell] > margin);
            }
            for &wall in &walls {
                excess[market.tolls.walk(wall, mouse)] = of_walks[wall];
                for side in market.choices.parent_sides(wall) {
                    excess[market.tolls.share(wall, side, mouse)] = of_ways[wall][side as usize];
                    let credit = &mut excess[market.tolls.credit(wall, side)];
                    if market.tolls.has_walks {
                        *credit = credit.min(self.walks.start_excess(market, mouse, wall, side));
                    }
                }
            }
        }
        walls.into_iter().for_each(|wall| judge_wall(market, wall, &excess, margin));
        let Some(()) = market.choices.settle(graph) else { return Ok(None) };
        market.reprice_all();
        Ok(Some(excess))
    }
}

fn judge_wall(market: &mut Market<'_>, wall: Cell, excess: &[f64], margin: f64) {
    let (tolls, mice) = (&market.tolls, 0..market.graph.mice.len());
    let walks = mice.clone().map(|mouse| tolls.walk(wall, mouse));
    let lost_on_walks: f64 = walks.map(|walk| tolls[walk].min(excess[walk])).sum();
    for side in market.choices.parent_sides(wall) {
        let shared = market.least_shared(wall, side);
        let saved = |share: usize| (tolls[share] * shared - excess[share]).max(0.0);
        let lost = lost_on_walks + shared - tolls.shares(wall, side).map(saved).sum::<f64>();
        if lost > margin {
            market.choices.forbid_parent(wall, side);
            continue;
        }
        // A mouse that is made to cross loses its whole excess, even if that is above its toll.
        for mouse in mice.clone() {
            let share = tolls.share(wall, side, mouse);
            let is_too_dear = lost + (excess[share] - tolls[share] * shared).max(0.0) > margin;
            let sides = Move::FLAT.map(|other| is_too_dear && other == side);
            market.choices.forbid_lanes(mouse, wall, sides, false);
        }
    }
}
