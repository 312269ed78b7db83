//! The words under the picture. They claim only what the solver has proven.

use grid_core::Pos;
use grid_text::{Message, say};
use grid_view::{Wave, place};

use super::trips::{self, Trip};
use crate::{Costs, Maze, Rules, Stopped};

/// More sealed-off mice than this are left to the picture.
const MOST_LISTED_MICE: usize = 4;

/// The headline and the reasons.
pub(super) type Explanation = (Message, Vec<Message>);

pub(super) fn sealed_off(sealed: &[Pos]) -> Explanation {
    let (mice, more) = (sealed.len(), sealed.len().saturating_sub(MOST_LISTED_MICE));
    let mut places: Vec<Message> = sealed[..mice - more].iter().copied().map(place).collect();
    places.extend((more > 0).then(|| say!(more_mice, more)));
    let last = places.pop().expect("some mouse is sealed off");
    let who = say!(beyond_any_blast, mice, others = Message::List(", ", places), last);
    (say!(sealed_off, mice), vec![who, say!(no_rescue)])
}

/// Why a search fell short, as the catalogues' selector.
pub(crate) fn cause(stopped: Option<Stopped>) -> &'static str {
    match stopped {
        Some(Stopped::Cancelled) => "interrupted",
        Some(Stopped::OutOfMemory) => "memory",
        _ => "time",
    }
}

/// What is known of a maze in which every mouse can be reached.
pub(super) struct Findings<'a> {
    pub(super) maze: &'a Maze,
    pub(super) rules: &'a Rules,
    pub(super) on_foot: &'a Wave,
    /// The cost of the best plan found.
    pub(super) cost: Option<u64>,
    /// Its trips, unless it is too long to draw.
    pub(super) trips: &'a [Trip],
    /// No plan costs less.
    pub(super) lower_bound: u64,
    pub(super) stopped: Option<Stopped>,
}

impl Findings<'_> {
    pub(super) fn explain(&self) -> Explanation {
        let (limit, cost, bound) = (self.rules.limit(), self.cost, self.lower_bound);
        if self.maze.mice().is_empty() {
            return (say!(no_mice), vec![say!(doing_nothing, limit)]);
        }
        let is_optimal = cost == Some(bound);
        let (headline, verdict) = match cost {
            Some(cost) if cost < limit => {
                (say!(all_get_out, cost), say!(below_the_limit, cost, limit, is_optimal, bound))
            }
            _ if bound >= limit => {
                (say!(alarm_goes_off), say!(not_below_the_limit, limit, is_optimal, bound))
            }
            _ => (say!(undecided), say!(proven_only, limit, bound, cause = cause(self.stopped))),
        };
        (headline, vec![self.reach(), self.plan(is_optimal), verdict])
    }

    fn reach(&self) -> Message {
        let (all, reached) = (self.maze.mice(), &self.on_foot.distances);
        let (mice, walled_in) =
            (all.len(), all.iter().filter(|&&it| reached.get(it).is_none()).count());
        match walled_in {
            0 => say!(all_in_reach, mice, blasts = self.blasts()),
            _ if walled_in == mice => say!(none_in_reach, mice),
            _ => say!(some_in_reach, mice, walled_in),
        }
    }

    fn blasts(&self) -> u64 {
        self.trips.iter().filter(|trip| trip.blast.is_some()).count() as u64
    }

    fn plan(&self, is_optimal: bool) -> Message {
        let Some(cost) = self.cost else { return say!(no_plan_found) };
        let (trips, blasts) = (self.trips.len(), self.blasts());
        if trips == 0 {
            return say!(plan_too_long, is_optimal, cost);
        }
        let Costs { step, loaded_step, blast } = self.rules.costs();
        let blasting = blasts * u64::from(blast);
        let walking = cost - blasting;
        let plan =
            say!(plan_costs, is_optimal, trips, cost, blasts, blasting, walking, step, loaded_step);
        let alarm = trips::alarm(self.trips, self.rules.limit());
        let alarm = alarm.map(|trip| say!(limit_reached, trip = trip + 1));
        Message::list(" ", [plan].into_iter().chain(alarm))
    }
}

#[cfg(test)]
mod tests {
    use grid_core::Grid;

    use super::*;

    fn verdict(cost: Option<u64>, lower_bound: u64, stopped: Option<Stopped>) -> String {
        let maze = &Maze::parse("#####\n#M E#\n#####\n").unwrap();
        let on_foot = &Wave::new("".into(), &Grid::from_fn(maze.size(), |_| true), maze.entrance());
        let findings = Findings {
            maze,
            rules: &Rules::default(),
            on_foot,
            cost,
            trips: &[],
            lower_bound,
            stopped,
        };
        let (headline, reasons) = findings.explain();
        format!("{headline}. {}", reasons[2])
    }

    #[test]
    fn a_gap_between_the_bounds_is_never_called_a_proof() {
        for (cost, lower_bound, headline, claim) in [
            (Some(999), 999, "Every mouse", "No plan costs less."),
            (Some(999), 900, "Every mouse", "may exist, but none costs less than 900"),
            (Some(1000), 1000, "The alarm", "No plan costs less, and 1000"),
            (Some(1200), 1000, "The alarm", "no plan costs less than 1000"),
            (None, 1000, "The alarm", "no plan costs less than 1000"),
            (Some(1000), 999, "The search stopped", "one below the limit of 1000 may exist"),
            (None, 4, "The search stopped", "no plan costs less than 4"),
        ] {
            let verdict = verdict(cost, lower_bound, None);
            assert!(verdict.starts_with(headline) && verdict.contains(claim), "{verdict}");
        }
    }

    #[test]
    fn a_longer_limit_is_advised_only_where_time_ran_out() {
        for stopped in [Stopped::OutOfTime, Stopped::OutOfMemory, Stopped::Cancelled] {
            let is_advised = verdict(None, 4, Some(stopped)).contains("--time-limit");
            assert_eq!(is_advised, stopped == Stopped::OutOfTime);
        }
    }
}
