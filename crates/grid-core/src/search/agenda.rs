//! A priority queue for times that only go forward, and mostly by a little.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// One bucket for each bit of `Agenda::occupied`.
const HORIZON: u32 = u64::BITS;

/// What is due soon waits in a ring of buckets, and only the rest pays for a heap.
#[derive(Debug)]
pub(super) struct Agenda<T> {
    now: u32,
    soon: [Vec<T>; HORIZON as usize],
    occupied: u64,
    later: BinaryHeap<Reverse<(u32, T)>>,
}

impl<T: Ord> Default for Agenda<T> {
    fn default() -> Self {
        Self {
            now: 0,
            soon: std::array::from_fn(|_| Vec::new()),
            occupied: 0,
            later: BinaryHeap::new(),
        }
    }
}

impl<T: Ord> Agenda<T> {
    pub(super) fn clear(&mut self) {
        while self.occupied != 0 {
            self.soon[self.occupied.trailing_zeros() as usize].clear();
            self.occupied &= self.occupied - 1;
        }
        self.later.clear();
        (self.now, self.occupied) = (0, 0);
    }

    /// Adds an item that is due `delay` after the last one taken.
    #[inline(always)]
    pub(super) fn push(&mut self, item: T, delay: usize) {
        // Saturates only for a walk longer than the grid has cells, which is never a shortest one.
        let due = self.now.saturating_add(delay.try_into().unwrap_or(u32::MAX));
        if delay < HORIZON as usize {
            self.soon[(due % HORIZON) as usize].push(item);
            self.occupied |= 1 << (due % HORIZON);
        } else {
            self.later.push(Reverse((due, item)));
        }
    }

    /// Takes an item that is due first, with its time.
    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<(T, u32)> {
        let wait = self.occupied.rotate_right(self.now).trailing_zeros();
        let soonest = (self.occupied != 0).then(|| self.now + wait);
        let is_first = |Reverse((due, _)): &Reverse<(u32, T)>| soonest.is_none_or(|it| *due < it);
        if self.later.peek().is_some_and(is_first) {
            let Reverse((due, item)) = self.later.pop()?;
            self.now = due;
            return Some((item, due));
        }
        self.now = soonest?;
        let bucket = &mut self.soon[(self.now % HORIZON) as usize];
        let item = bucket.pop()?;
        self.occupied ^= u64::from(bucket.is_empty()) << (self.now % HORIZON);
        Some((item, self.now))
    }
}
