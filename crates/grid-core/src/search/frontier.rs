//! The inner loop of `tiles`: moves the waiting cells on, within their tiles and into the next.

use super::compass::bearing::{ABOVE, BELOW, LEFT, RIGHT};
use super::compass::{Compass, Nearing, fill};
use super::tiling::{FIRST_COLUMN, LAST_COLUMN, sideways};

/// A tile's cells that wait with each total modulo 3, and then at [`CLOSED`] its walls and settled
/// cells. That word is zero only in a tile that has not been cut from the grid.
pub(super) type State = [u64; 4];
pub(super) const CLOSED: usize = 3;

/// The tiles in which cells wait with one total.
pub(super) struct Frontier<'a> {
    /// The first `len` are in use, and there is room for every tile that may join.
    pub(super) tiles: &'a mut [u32],
    pub(super) len: usize,
    /// The total modulo 3.
    pub(super) slot: usize,
}

impl Frontier<'_> {
    /// Lets those of `cells` that may be free wait in a tile. There is no branch, because whether a
    /// search goes on within its tile is hard to predict.
    #[inline(always)]
    pub(super) fn offer(&mut self, state: &mut State, tile: usize, cells: u64) {
        let (cells, waiting) = (cells & !state[CLOSED], &mut state[self.slot % 4]);
        self.tiles[self.len] = tile as u32;
        self.len += usize::from((cells != 0) & (*waiting == 0));
        *waiting |= cells;
    }

    /// Settles `cells` and all in their tile that have the same total, and returns them. Their
    /// neighbours join this frontier, or the `later` one if the move is a detour.
    #[inline(always)]
    pub(super) fn spread(
        &mut self,
        later: &mut Self,
        states: &mut [State],
        [tile, across]: [usize; 2],
        cells: u64,
        compass: &Compass,
        bearing: u8,
    ) -> u64 {
        const ALL: u64 = u64::MAX;
        let at = [tile, across];
        // Each quadrant gets its own code, in which it is known which moves are detours.
        match bearing {
            it if it == ABOVE | LEFT => self.spread_by(later, states, at, cells, [0, ALL, 0, ALL]),
            it if it == BELOW | LEFT => self.spread_by(later, states, at, cells, [ALL, 0, 0, ALL]),
            it if it == ABOVE | RIGHT => self.spread_by(later, states, at, cells, [0, ALL, ALL, 0]),
            it if it == BELOW | RIGHT => self.spread_by(later, states, at, cells, [ALL, 0, ALL, 0]),
            _ => self.spread_by(later, states, at, cells, compass.nearing(bearing)),
        }
    }

    #[inline(always)]
    fn spread_by(
        &mut self,
        later: &mut Self,
        states: &mut [State],
        [tile, across]: [usize; 2],
        cells: u64,
        nearing: Nearing,
    ) -> u64 {
        let state = &mut states[tile];
        let cells = fill(cells, !state[CLOSED], nearing);
        state[CLOSED] |= cells;
        later.offer(state, tile, sideways(cells) | cells << 8 | cells >> 8);
        let [up, down, left, right] = nearing;
        self.cross(later, up & 1 != 0, states, tile - across, cells << 56);
        self.cross(later, down >> 63 != 0, states, tile + across, cells >> 56);
        self.cross(later, left & 1 != 0, states, tile - 1, (cells & FIRST_COLUMN) << 7);
        self.cross(later, right >> 63 != 0, states, tile + 1, (cells & LAST_COLUMN) >> 7);
        cells
    }

    /// A move into another tile. There is a branch, because a search seldom crosses any one side.
    #[inline(always)]
    pub(super) fn cross(
        &mut self,
        later: &mut Self,
        nears: bool,
        states: &mut [State],
        tile: usize,
        cells: u64,
    ) {
        let state = &mut states[tile];
        if cells & !state[CLOSED] != 0 {
            if nears { self.offer(state, tile, cells) } else { later.offer(state, tile, cells) }
        }
    }
}
