//! The sets of mice that can lie below one cell at one depth, while they are being worked out.

use std::iter;

use super::costs::Costs;

/// A set of mice, as bits.
pub(crate) type Mice = u16;

pub(super) fn members(mice: Mice) -> impl Iterator<Item = usize> {
    let rest = iter::successors(Some(mice), |&left| Some(left & left.wrapping_sub(1)));
    rest.take_while(|&left| left != 0).map(|left| left.trailing_zeros() as usize)
}

pub(super) struct Entries {
    /// For each set, one more than its index in the list, or 0.
    slots: Vec<u32>,
    list: Vec<(Mice, Costs)>,
}

impl Entries {
    pub(super) fn new(mice: usize) -> Self {
        Self { slots: vec![0; 1 << mice], list: Vec::new() }
    }

    pub(super) fn lower(&mut self, mice: Mice, costs: Costs) {
        let slot = &mut self.slots[usize::from(mice)];
        if let Some(index) = slot.checked_sub(1) {
            let known = &mut self.list[index as usize].1;
            *known = known.least(costs);
        } else {
            self.list.push((mice, costs));
            *slot = self.list.len() as u32;
        }
    }

    pub(super) fn take(&mut self) -> Vec<(Mice, Costs)> {
        self.list.iter().for_each(|&(mice, _)| self.slots[usize::from(mice)] = 0);
        self.list.drain(..).collect()
    }

    /// Adds each union of disjoint sets that `is_wanted`, building it up from its last mice to its
    /// first. Returns how many pairs were looked at.
    pub(super) fn unite(&mut self, is_wanted: impl Fn(Mice, Costs) -> bool) -> usize {
        let (mut parts, mut pairs) = (self.take(), 0);
        parts.sort_unstable_by_key(|part| part.0.trailing_zeros());
        for group in parts.chunk_by(|a, b| a.0.trailing_zeros() == b.0.trailing_zeros()).rev() {
            let later = self.list.len();
            pairs += later * group.len();
            for &(mice, costs) in group {
                self.lower(mice, costs);
                for index in 0..later {
                    let (others, more) = self.list[index];
                    if others & mice == 0 && is_wanted(mice | others, costs + more) {
                        self.lower(mice | others, costs + more);
                    }
                }
            }
        }
        pairs
    }
}
