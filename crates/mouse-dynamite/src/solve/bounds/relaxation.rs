//! The Lagrangian relaxation: every mouse finds its own cheapest ways, and pays tolls for the walls
//! it crosses.
//!
//! Take any plan and its tree (see [`super::domains`]). Depths only fall as walls open, so the plan
//! costs at least the sum of
//!
//! - for each wall: carrying dynamite to its depth, the blast, and the empty return unless a walk
//!   starts there (blasting from another side is two loaded steps dearer, and shortens a walk by
//!   at most two empty ones);
//! - for each mouse: its walk, and carrying it along its way home.
//!
//! Now move money between these parts. A walk takes a *credit* from the wall where it starts, so a
//! wall's *price* has the lesser of that credit and its empty return. The price is then collected
//! as tolls from whoever crosses the wall, and they add up to no more than the price. So the plan
//! costs at least what its walks and ways home pay, and that is at least what the cheapest ones
//! would pay, which shortest-path searches find.

use super::deadlock::FirstWays;
use super::homeward::Homeward;
use super::lagrangian::Lagrangian;
use super::routes::{Commodity, Route};
use super::walks::Walks;
use crate::solve::options::Stopped;

/// Floating-point sums err by far less than this part of the size of their terms.
const ROUNDING: f64 = 1e-9;

pub(super) struct Relaxation<'a> {
    pub(super) lagrangian: Lagrangian<'a>,
    pub(super) homeward: Homeward,
    pub(super) walks: Walks,
    pub(super) first_ways: FirstWays,
}

impl<'a> Relaxation<'a> {
    pub(super) fn new(lagrangian: Lagrangian<'a>) -> Self {
        let graph = lagrangian.graph;
        let (homeward, walks) = (Homeward::new(graph), Walks::new(graph));
        Self { lagrangian, homeward, walks, first_ways: FirstWays::new(graph) }
    }

    /// The bound at the present tolls; infinite if somebody has no way at all. Hands the cheapest
    /// route of each commodity to `found`.
    pub(super) fn evaluate(
        &mut self,
        mut found: impl FnMut(Commodity, Route),
    ) -> Result<f64, Stopped> {
        let lagrangian = &self.lagrangian;
        let mut total = lagrangian.constant;
        let mut add = |term: f64| total += term - ROUNDING * (term.abs() + 1e3);
        lagrangian.outright().for_each(|(_, amount)| add(amount));
        if lagrangian.duals.has_walks() {
            self.walks.survey(lagrangian)?;
        }
        for commodity in lagrangian.commodities() {
            lagrangian.stop.check()?;
            let route = match commodity {
                Commodity::Mouse(mouse) => self.homeward.cheapest(lagrangian, mouse)?,
                Commodity::Walk(mouse) => self.walks.cheapest(lagrangian, mouse)?,
                Commodity::FirstWay(group) => {
                    add(-FirstWays::tolerance(lagrangian));
                    self.first_ways.cheapest(lagrangian, group)
                }
            };
            let Some(route) = route else { return Ok(f64::INFINITY) };
            add(route.cost(lagrangian, commodity));
            found(commodity, route);
        }
        Ok(total)
    }
}
