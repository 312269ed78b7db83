//! Raises the bound by moving the tolls. The bound stays true however well or badly that goes, as
//! long as tolls are kept from falling below 0 and shares are kept whole.
//!
//! The best tolls are the dual of a linear program, which is solved roughly, by steps that
//! alternate (the primal-dual method of Chambolle and Pock): each traveller shifts some of its
//! journey to its cheaper routes, and whoever crosses a wall more than it is paid for pays more of
//! it. Real searches, which find new routes, are dear and come only every few steps.

mod fleet;
mod regroup;
mod simplex;
mod slack;
mod traffic;

use std::collections::BTreeMap;

use super::choices::Choices;
use super::homeward::MOST_LABELS;
use super::market::Market;
use super::relaxation::Relaxation;
use super::tolls::Tolls;
use crate::solve::model::{Cell, Graph, Rooms};
use crate::solve::options::{Stop, Stopped};
use fleet::Fleet;
pub(crate) use fleet::Use;
use traffic::Traffic;

const STEPS_PER_SEARCH: usize = 5;
const SEARCHES_PER_LAP: usize = 12;
/// How many of a lap's last tolls go into its mean.
const SAMPLES: usize = 6;
/// A lap that widens the gap by more than this part is undone.
const WORST_LAP: f64 = 0.1;

/// A set of plans, and where the ascent on their bound has got to.
#[derive(Clone)]
pub(crate) struct Position {
    pub(crate) choices: Choices,
    tolls: Tolls,
    fleet: Fleet,
    rivals: Vec<([Cell; 2], f64)>,
}

impl Position {
    /// Every plan, with tolls for ways home only. These are quick to tune, and often enough.
    pub(crate) fn new(graph: &Graph) -> Self {
        let mut choices = Choices::new(graph);
        choices.settle(graph).expect("every mouse can be freed");
        let (tolls, fleet) = (Tolls::new(graph, &choices), Fleet::new(graph));
        Self { choices, tolls, fleet, rivals: Vec::new() }
    }

    pub(crate) fn has_walks(&self) -> bool {
        self.tolls.has_walks
    }

    /// Goes over to pricing the empty walks one by one.
    pub(crate) fn add_walks(&mut self, graph: &Graph) {
        self.tolls.add_walks(graph, &self.choices);
        self.fleet = Fleet::new(graph);
    }

    /// The walls that are required or that travellers use.
    pub(crate) fn uses(&self) -> BTreeMap<Cell, Use> {
        let mut uses = self.fleet.uses();
        for &wall in self.choices.walls().iter().filter(|&&wall| self.choices.is_required(wall)) {
            uses.entry(wall).or_default().wanted = 1.0;
        }
        uses
    }

    /// Pairs of rooms that the walks in use need in both orders, each with what is at stake.
    pub(crate) fn rivals(&self) -> &[([Cell; 2], f64)] {
        &self.rivals
    }

    /// About how much memory this takes.
    pub(crate) fn bytes(&self) -> usize {
        self.choices.bytes() + self.tolls.bytes() + self.fleet.bytes()
    }

    /// About the most memory that work on one branch of `graph` takes, trial splits included.
    pub(crate) fn working_bytes(graph: &Graph) -> usize {
        let (cells, mice) = (graph.cells() as u64, graph.mice.len());
        let tolls = graph.walls().count() as u64 * 8 * Tolls::width(mice) as u64;
        let labels = 32 * cells.pow(2).min(MOST_LABELS as u64);
        let bytes = 10 * tolls + labels + cells * (200 + 6 * mice as u64);
        usize::try_from(bytes).unwrap_or(usize::MAX)
    }
}

pub(crate) struct Ascent<'a> {
    relaxation: Relaxation<'a>,
    fleet: Fleet,
    traffic: Traffic,
    /// Only plans of at most this cost are of interest.
    most_cost: f64,
    narrows: bool,
    bound: f64,
}

impl<'a> Ascent<'a> {
    /// Proves a first bound. `None`, here and below, means that no plan is left of at most
    /// `most_cost`. Only if it `narrows` does the ascent spend time on ruling choices out.
    pub(crate) fn new(
        (graph, rooms, stop): (&'a Graph, &'a Rooms, Stop<'a>),
        Position { mut choices, tolls, fleet, .. }: Position,
        most_cost: u64,
        narrows: bool,
    ) -> Result<Option<Self>, Stopped> {
        let Some(()) = choices.settle(graph) else { return Ok(None) };
        let market = Market::new(graph, rooms, choices, tolls, stop);
        let (traffic, most_cost) = (Traffic::new(&market), most_cost as f64);
        let relaxation = Relaxation::new(market);
        let mut ascent = Self { relaxation, fleet, traffic, most_cost, narrows, bound: 0.0 };
        ascent.fleet.forget(&ascent.relaxation.market);
        let bound = ascent.evaluate()?;
        Ok(ascent.accept(bound)?.map(|()| ascent))
    }

    /// No plan of the position costs less.
    pub(crate) fn bound(&self) -> f64 {
        self.bound
    }

    /// Takes a run of steps, each of which moves a toll by up to about `pace`. Then proves a bound
    /// at the mean of the later tolls, which cancels their swings. A bad lap is undone.
    pub(crate) fn lap(&mut self, pace: f64) -> Result<Option<()>, Stopped> {
        if self.relaxation.market.tolls.has_walks {
            regroup::regroup(&mut self.relaxation.market, &mut self.fleet);
        }
        let before = self.relaxation.market.tolls.values.clone();
        let mut mean = vec![0.0; before.len()];
        for left in (0..SEARCHES_PER_LAP).rev() {
            for _ in 0..STEPS_PER_SEARCH {
                self.relaxation.market.stop.check()?;
                self.traffic.step(&mut self.relaxation, &mut self.fleet, pace);
            }
            if left < SAMPLES {
                let values = &self.relaxation.market.tolls.values;
                mean.iter_mut()
                    .zip(values)
                    .for_each(|(mean, value)| *mean += value / SAMPLES as f64);
            }
            if left > 0 && self.evaluate()? > self.most_cost {
                return Ok(None);
            }
        }
        self.set_tolls(mean);
        let bound = self.evaluate()?;
        if bound < self.bound - WORST_LAP * (self.most_cost - self.bound) {
            self.set_tolls(before);
            return Ok(Some(()));
        }
        self.accept(bound)
    }

    pub(crate) fn into_position(self) -> Position {
        let rivals = regroup::rivals(&self.relaxation.market, &self.fleet);
        let Market { graph, choices, tolls, .. } = self.relaxation.market;
        Position { tolls: tolls.compact(graph, &choices), choices, fleet: self.fleet, rivals }
    }

    fn set_tolls(&mut self, values: Vec<f64>) {
        self.relaxation.market.tolls.values = values;
        self.relaxation.market.reprice_all();
    }

    fn evaluate(&mut self) -> Result<f64, Stopped> {
        self.relaxation.evaluate(|traveller, route| self.fleet.learn(traveller, route))
    }

    /// Draws the consequences of `bound`, which must be that of the present tolls.
    fn accept(&mut self, bound: f64) -> Result<Option<()>, Stopped> {
        let margin = self.most_cost - bound;
        if margin < 0.0 {
            return Ok(None);
        }
        if self.narrows {
            let Some(excess) = self.relaxation.narrow(margin)? else { return Ok(None) };
            slack::spread(&mut self.relaxation.market, &excess, margin);
        }
        self.fleet.forget(&self.relaxation.market);
        self.bound = bound;
        Ok(Some(()))
    }
}
