//! Reduced-cost fixing: rules out walls and lanes that only plans above the cutoff could use.
//!
//! A plan costs at least the bound, plus the *excess* of each of its ways over the cheapest, plus
//! the tolls of each of its walls that go unpaid. If it blasts a wall, everyone who has a toll
//! there either crosses, at an excess, or leaves that toll unpaid. That holds for a wall on no way
//! home too: all its shares go unpaid.

use grid_core::Move;

use super::halt::Halt;
use super::lagrangian::Lagrangian;
use super::relaxation::Relaxation;
use crate::solve::model::Cell;

impl Relaxation<'_> {
    /// Keeps the plans that are at most `margin` above the bound at the present tolls.
    /// Returns, laid out as the tolls are, the excess of a way that
    /// pays each toll or takes each credit.
    pub(super) fn fix(&mut self, margin: f64) -> Result<Vec<f64>, Halt> {
        let lagrangian = &mut self.lagrangian;
        let (graph, walls) = (lagrangian.graph, lagrangian.domains.walls().to_vec());
        let mut excess = vec![f64::INFINITY; lagrangian.duals.values.len()];
        let (mut of_ways, mut of_walks) = (graph.table([0.0; 4]), graph.table(0.0));
        for mouse in 0..graph.mice.len() {
            lagrangian.stop.check()?;
            self.homeward.excesses(lagrangian, mouse, margin, &mut of_ways)?;
            if lagrangian.duals.has_walks() {
                self.walks.excesses(lagrangian, mouse, &mut of_walks)?;
            }
            for cell in 0..graph.cells() {
                let too_dear = of_ways[cell].map(|excess| excess > margin);
                lagrangian.domains.forbid_lanes(mouse, cell, too_dear, of_walks[cell] > margin);
            }
            for &wall in &walls {
                excess[lagrangian.duals.walk(wall, mouse)] = of_walks[wall];
                for side in lagrangian.domains.parent_sides(wall) {
                    excess[lagrangian.duals.share(wall, side, mouse)] =
                        of_ways[wall][side as usize];
                    let credit = &mut excess[lagrangian.duals.credit(wall, side)];
                    if lagrangian.duals.has_walks() {
                        *credit =
                            credit.min(self.walks.start_excess(lagrangian, mouse, wall, side));
                    }
                }
            }
        }
        walls.into_iter().for_each(|wall| judge_wall(lagrangian, wall, &excess, margin));
        lagrangian.domains.propagate(graph)?;
        lagrangian.reprice_all();
        Ok(excess)
    }
}

fn judge_wall(lagrangian: &mut Lagrangian<'_>, wall: Cell, excess: &[f64], margin: f64) {
    let (duals, mice) = (&lagrangian.duals, 0..lagrangian.graph.mice.len());
    let walks = mice.clone().map(|mouse| duals.walk(wall, mouse));
    let lost_on_walks: f64 = walks.map(|walk| duals[walk].min(excess[walk])).sum();
    for side in lagrangian.domains.parent_sides(wall) {
        let shared = lagrangian.least_shared(wall, side);
        let saved = |share: usize| (duals[share] * shared - excess[share]).max(0.0);
        let lost = lost_on_walks + shared - duals.shares(wall, side).map(saved).sum::<f64>();
        if lost > margin {
            lagrangian.domains.forbid_parent(wall, side);
            continue;
        }
        // A mouse that is made to cross loses its whole excess, even if that is above its toll.
        for mouse in mice.clone() {
            let share = duals.share(wall, side, mouse);
            let is_too_dear = lost + (excess[share] - duals[share] * shared).max(0.0) > margin;
            let sides = Move::FLAT.map(|other| is_too_dear && other == side);
            lagrangian.domains.forbid_lanes(mouse, wall, sides, false);
        }
    }
}
