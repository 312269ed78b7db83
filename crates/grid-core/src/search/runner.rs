//! Follows a corridor to its end.

use crate::layout::Layout;
use crate::{Move, bits};

/// Reaching a junction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Arrival {
    pub(super) cell: usize,
    /// The last move. A start counts as fallen onto: either way, there is no way back to rule out.
    pub(super) by: Move,
}

pub(super) struct Runner<'a> {
    pub(super) layout: Layout,
    pub(super) open: &'a [u8],
    pub(super) corridor: &'a [u64],
}

impl Runner<'_> {
    /// Leaves the junction `at` for an open neighbour, and goes on to the next junction, if there is
    /// one. `note` is told of each straight stretch and its length.
    #[inline]
    pub(super) fn run(
        &self,
        mut at: usize,
        mut heading: Move,
        mut note: impl FnMut(Move, usize),
    ) -> Option<Arrival> {
        if self.is_corridor(self.layout.step(at, heading)) {
            let mut before = turns(heading)[0];
            loop {
                // Each heading gets its own code, and so its own branches for the processor to learn.
                let turn = match heading {
                    Move::Up => self.stretch(&mut at, before, Move::Up, &mut note),
                    Move::Down => self.stretch(&mut at, before, Move::Down, &mut note),
                    Move::Left => self.stretch(&mut at, before, Move::Left, &mut note),
                    _ => self.stretch(&mut at, before, Move::Right, &mut note),
                };
                let Some(turn) = turn else { break };
                (before, heading) = (heading, turn);
            }
            heading = self.ways_on(at, heading).next()?;
        }
        note(heading, 1);
        Some(Arrival { cell: self.layout.step(at, heading), by: heading })
    }

    /// The moves to open neighbours on the same level, other than straight back.
    #[inline]
    pub(super) fn ways_on(&self, at: usize, came_by: Move) -> impl Iterator<Item = Move> + use<> {
        let bit =
            |step: Move| u32::from(bits::get(self.open, self.layout.step(at, step))) << step as u32;
        let back = came_by.opposite().map_or(0, |back| 1 << back as u32);
        let mut ways = Move::FLAT.into_iter().map(bit).sum::<u32>() & !back;
        std::iter::from_fn(move || {
            let step = *Move::FLAT.get(ways.trailing_zeros() as usize)?;
            ways &= ways - 1;
            Some(step)
        })
    }

    /// Steps into the corridor and goes straight on. Returns the turn that it then takes, if any.
    /// `before` is the heading that it has turned from.
    #[inline(always)]
    fn stretch(
        &self,
        at: &mut usize,
        before: Move,
        heading: Move,
        note: &mut impl FnMut(Move, usize),
    ) -> Option<Move> {
        let mut length = 1;
        *at = self.layout.step(*at, heading);
        // A diagonal corridor repeats two moves, so there is no need to look for each turn.
        while let aside = self.layout.step(*at, before)
            && self.is_corridor(aside)
            && self.is_corridor(self.layout.step(aside, heading))
        {
            note(heading, 1);
            note(before, 1);
            *at = self.layout.step(aside, heading);
        }
        loop {
            let next = self.layout.step(*at, heading);
            if !self.is_corridor(next) {
                break;
            }
            // Along a row, the rest of a word is crossed at once.
            let word = self.corridor[next / 64];
            let (cells, end) = match heading {
                Move::Right => {
                    let cells = (word >> (next % 64)).trailing_ones() as usize;
                    (cells, *at + cells)
                }
                Move::Left => {
                    let cells = (word << (63 - next % 64)).leading_ones() as usize;
                    (cells, *at - cells)
                }
                _ => (1, next),
            };
            (*at, length) = (end, length + cells);
        }
        note(heading, length);
        turns(heading).into_iter().find(|&turn| self.is_corridor(self.layout.step(*at, turn)))
    }

    #[inline(always)]
    fn is_corridor(&self, cell: usize) -> bool {
        self.corridor[cell / 64] >> (cell % 64) & 1 == 1
    }
}

#[inline(always)]
fn turns(heading: Move) -> [Move; 2] {
    match heading {
        Move::Up | Move::Down => [Move::Left, Move::Right],
        _ => [Move::Up, Move::Down],
    }
}
