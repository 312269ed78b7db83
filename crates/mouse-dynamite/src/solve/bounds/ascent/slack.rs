//! Tunes the tolls of walls that nobody crosses yet, so that routes over them need not be tried.

use super::simplex::project;
use crate::solve::bounds::lagrangian::Lagrangian;

const SHARE_PART: f64 = 0.35;
const CREDIT_PART: f64 = 0.3;
/// No share gives up more than this at a time.
const LARGEST_MOVE: f64 = 0.1;

/// Moves shares from mice that would not cross a wall anyway to those that nearly would, and
/// raises the credits that no walk is near to taking. A way has several walls, so each takes only
/// a part of its `excess`, which is reliable up to `margin`.
pub(super) fn spread(lagrangian: &mut Lagrangian<'_>, excess: &[f64], margin: f64) {
    for index in 0..lagrangian.domains.walls().len() {
        let wall = lagrangian.domains.walls()[index];
        for side in lagrangian.domains.parent_sides(wall) {
            let rate = SHARE_PART / lagrangian.share_worth(wall, side);
            let range = lagrangian.duals.shares(wall, side);
            let shares = &mut lagrangian.duals.values[range.clone()];
            for (share, excess) in shares.iter_mut().zip(&excess[range]) {
                *share -= (rate * excess.min(margin)).min(LARGEST_MOVE);
            }
            project(shares);

            let credit = lagrangian.duals.credit(wall, side);
            let useful = lagrangian.returning(lagrangian.least_depth(wall, side) + 2)
                - lagrangian.duals[credit];
            lagrangian.duals.values[credit] += (CREDIT_PART * excess[credit]).min(useful).max(0.0);
        }
    }
    lagrangian.reprice_all();
}
