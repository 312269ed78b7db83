//! The nodes that wait to be worked on, kept within a budget of memory.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::node::Node;

pub(super) struct Queue {
    /// By bound, and then newest first.
    nodes: BTreeMap<(u64, Reverse<u64>), Node>,
    added: u64,
    bytes: usize,
    budget: usize,
    /// The lowest bound of any node that there was no room for. It limits the proof for good.
    given_up: Option<u64>,
}

impl Queue {
    pub(super) fn new(budget: usize) -> Self {
        Self { nodes: BTreeMap::new(), added: 0, bytes: 0, budget, given_up: None }
    }

    pub(super) fn add(&mut self, node: Node) {
        if self.bytes + node.bytes() > self.budget {
            return self.give_up(node.bound);
        }
        self.added += 1;
        self.bytes += node.bytes();
        self.nodes.insert((node.bound, Reverse(self.added)), node);
    }

    pub(super) fn give_up(&mut self, bound: u64) {
        self.given_up = Some(self.given_up.map_or(bound, |lowest| lowest.min(bound)));
    }

    /// The node with the lowest bound below `cutoff`. Once half the budget is used it is the
    /// newest instead, because going depth first adds few nodes before it removes them.
    pub(super) fn next(&mut self, cutoff: u64) -> Option<Node> {
        let beaten = self.nodes.split_off(&(cutoff, Reverse(u64::MAX)));
        self.bytes -= beaten.values().map(Node::bytes).sum::<usize>();
        let mut keys = self.nodes.keys().copied();
        let key =
            if self.bytes > self.budget / 2 { keys.min_by_key(|key| key.1) } else { keys.next() };
        self.nodes.remove(&key?).inspect(|node| self.bytes -= node.bytes())
    }

    /// Whether work on the nodes that wait can raise the lowest bound.
    pub(super) fn can_rise(&self) -> bool {
        self.given_up.is_none() || self.lowest_bound() < self.given_up
    }

    pub(super) fn lowest_bound(&self) -> Option<u64> {
        self.nodes.keys().next().map(|key| key.0).into_iter().chain(self.given_up).min()
    }
}
