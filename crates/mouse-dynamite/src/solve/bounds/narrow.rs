//! Rules out walls and lanes that only plans above the cutoff could use.
//!
//! A plan costs at least the bound, plus the *excess* of each of its ways over the cheapest, plus
//! the tolls of each of its walls that go unpaid. If it blasts a wall, everyone who has a toll
//! there either crosses, at an excess, or leaves that toll unpaid. That holds for a wall on no way
//! home too: all its shares go unpaid.

use super::choices::Margins;
use super::relaxation::Relaxation;
use crate::solve::options::Stopped;

impl Relaxation<'_> {
    /// Keeps the plans within `margins.possible` of the bound just evaluated. `None` if that
    /// leaves none.
    pub(super) fn narrow(&mut self, margins: Margins) -> Result<Option<()>, Stopped> {
        let market = &mut self.market;
        let (board, walls) = (market.board, market.choices.walls().to_vec());
        // Laid out as the tolls are: the excess of crossing each wall.
        let mut crossing = vec![0.0; market.tolls.values.len()];
        let (mut of_ways, mut of_walks) = (board.table([0.0; 4]), board.table(0.0));
        for mouse in 0..board.mice.len() {
            market.stop.check()?;
            self.homeward.excesses(market, mouse, margins.possible, &mut of_ways)?;
            self.walks.excesses(market, mouse, &mut of_walks)?;
            let choices = &mut market.choices;
            for (lane, excesses) in choices.ways[mouse].iter_mut().zip(&of_ways) {
                for (side, &excess) in excesses.iter().enumerate() {
                    lane.judge(side, excess, margins);
                }
            }
            for (lane, &excess) in choices.walks[mouse].iter_mut().zip(&of_walks) {
                lane.judge(0, excess, margins);
            }
            for &wall in &walls {
                crossing[market.tolls.walk(wall, mouse)] = of_walks[wall];
                for side in choices.parent_sides(wall) {
                    crossing[market.tolls.share(wall, side, mouse)] = of_ways[wall][side];
                }
            }
        }
        walls.into_iter().for_each(|wall| self.judge_wall(wall, &crossing, margins));
        let market = &mut self.market;
        Ok(market.choices.settle(board).map(|()| market.tolls.share_out(&market.choices)))
    }

    fn judge_wall(&mut self, wall: usize, crossing: &[f64], margins: Margins) {
        let market = &mut self.market;
        let (tolls, mice) = (&market.tolls, 0..market.board.mice.len());
        let walks = mice.clone().map(|mouse| tolls.walk(wall, mouse));
        let lost_on_walks: f64 = walks.map(|walk| tolls[walk].min(crossing[walk])).sum();
        for side in market.choices.parent_sides(wall) {
            let shared = market.shared(wall, side, market.least_depth(wall, side));
            let saved = |share: usize| (tolls[share] * shared - crossing[share]).max(0.0);
            let lost = lost_on_walks + shared - tolls.shares(wall, side).map(saved).sum::<f64>();
            if lost > margins.possible {
                market.choices.forbid_parent(wall, side);
            }
            // A mouse that is made to cross loses its whole excess, even if that is above its toll.
            for mouse in mice.clone() {
                let share = tolls.share(wall, side, mouse);
                let excess = lost + (crossing[share] - tolls[share] * shared).max(0.0);
                if excess > margins.possible {
                    market.choices.ways[mouse][wall].judge(side, excess, margins);
                }
            }
        }
    }
}
