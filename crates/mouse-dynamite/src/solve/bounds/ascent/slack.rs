//! Tunes the tolls of walls that nobody crosses yet, so that routes over them need not be tried.

use super::simplex::make_whole;
use crate::solve::bounds::market::Market;

const SHARE_PART: f64 = 0.35;
const CREDIT_PART: f64 = 0.3;

/// Moves shares from mice that would not cross a wall anyway to those that nearly would, and
/// raises the credits that no walk is near to taking. A way has several walls, so each takes only
/// a part of its `excess`, which is reliable up to `margin`.
pub(super) fn spread(market: &mut Market<'_>, excess: &[f64], margin: f64) {
    for index in 0..market.choices.walls().len() {
        let wall = market.choices.walls()[index];
        for side in market.choices.parent_sides(wall) {
            let rate = SHARE_PART / market.share_worth(wall, side);
            let range = market.tolls.shares(wall, side);
            let shares = &mut market.tolls.values[range.clone()];
            for (share, excess) in shares.iter_mut().zip(&excess[range]) {
                *share -= rate * excess.min(margin);
            }
            make_whole(shares);

            let credit = market.tolls.credit(wall, side);
            let useful =
                market.returning(market.least_depth(wall, side) + 2) - market.tolls[credit];
            market.tolls.values[credit] += (CREDIT_PART * excess[credit]).min(useful).max(0.0);
        }
    }
    market.reprice_all();
}
