//! The words under the picture. They claim only what the solver has proven.

use grid_cli::view::{Wave, count, count_irregular, place};
use grid_core::Pos;

use super::trips::{self, Trip};
use crate::{Maze, Rules};

/// More sealed-off mice than this are left to the picture.
const MOST_LISTED_MICE: usize = 4;

/// The headline and the reasons.
pub(super) type Explanation = (String, Vec<String>);

fn mice(number: usize) -> String {
    count_irregular(number, "mouse", "mice")
}

pub(super) fn sealed_off(sealed: &[Pos]) -> Explanation {
    let mut places: Vec<String> =
        sealed.iter().take(MOST_LISTED_MICE).copied().map(place).collect();
    if sealed.len() > places.len() {
        places.push(format!("{} more", sealed.len() - places.len()));
    }
    let (last, others) = places.split_last().expect("some mouse is sealed off");
    let (headline, who) = match others {
        [] => ("A mouse is sealed off".to_owned(), format!("The mouse at {last} is")),
        _ => (
            format!("{} are sealed off", mice(sealed.len())),
            format!("The mice at {} and {last} are", others.join(", ")),
        ),
    };
    let reasons = vec![
        format!("{who} out of reach even with every interior wall blasted away."),
        "Exterior walls cannot be blasted, so there is no rescue at any cost.".to_owned(),
    ];
    (headline, reasons)
}

/// What is known of a maze in which every mouse can be reached.
pub(super) struct Rescue<'a> {
    pub(super) maze: &'a Maze,
    pub(super) rules: &'a Rules,
    pub(super) on_foot: &'a Wave,
    /// The cost of the best plan found.
    pub(super) cost: Option<u64>,
    /// Its trips, unless it is too long to draw.
    pub(super) trips: &'a [Trip],
    /// No plan costs less.
    pub(super) lower_bound: u64,
}

impl Rescue<'_> {
    pub(super) fn explain(&self) -> Explanation {
        let (limit, cost, bound) = (self.rules.limit(), self.cost, self.lower_bound);
        if self.maze.mice().is_empty() {
            let relation = if limit > 0 { "is" } else { "is not" };
            let reason =
                format!("Doing nothing costs 0, which {relation} below the limit of {limit}.");
            return ("There are no mice to rescue".to_owned(), vec![reason]);
        }

        let is_optimal = cost == Some(bound);
        let (headline, verdict) = match cost {
            Some(cost) if cost < limit => {
                let quality = if is_optimal {
                    "No plan costs less".to_owned()
                } else {
                    format!("A cheaper plan may exist, but none costs less than {bound}")
                };
                (
                    format!("Every mouse gets out, at a cost of {cost}"),
                    format!("{cost} is below the limit of {limit}. {quality}."),
                )
            }
            _ if bound >= limit => {
                let proof = if is_optimal {
                    format!("No plan costs less, and {bound}")
                } else {
                    format!("It is proven that no plan costs less than {bound}, and that")
                };
                (
                    "The alarm goes off before the last mouse is out".to_owned(),
                    format!("{proof} is not below the limit of {limit}."),
                )
            }
            _ => (
                "The search stopped before it could tell".to_owned(),
                format!(
                    "It is proven only that no plan costs less than {bound}, so one below the limit \
                     of {limit} may exist. A longer --time-limit may settle it."
                ),
            ),
        };
        (headline, vec![self.reach(), self.plan(is_optimal), verdict])
    }

    fn reach(&self) -> String {
        let all = self.maze.mice();
        let walled_in = all.iter().filter(|&&mouse| self.on_foot.distance(mouse).is_none()).count();
        let blasts = self.trips.iter().any(|trip| trip.blast.is_some());
        let who = match (all.len(), walled_in) {
            (1, 0) => "The mouse can".to_owned(),
            (1, _) => "The mouse cannot".to_owned(),
            (2, 0) => "Both mice can".to_owned(),
            (2, 2) => "Neither mouse can".to_owned(),
            (_, 0) => format!("All {} can", mice(all.len())),
            (total, _) if walled_in == total => format!("None of the {} can", mice(total)),
            (total, _) => format!("{walled_in} of the {} cannot", mice(total)),
        };
        let but = if walled_in == 0 && blasts { ", but blasting opens a shortcut" } else { "" };
        format!("{who} be reached without dynamite{but}.")
    }

    fn plan(&self, is_optimal: bool) -> String {
        let Some(cost) = self.cost else { return "No plan has been found.".to_owned() };
        let (trips, costs) = (self.trips, self.rules.costs());
        let best = if is_optimal { "The best plan" } else { "The best plan found" };
        if trips.is_empty() {
            return format!("{best} costs {cost}, and is too long to draw.");
        }
        let blasts = trips.iter().filter(|trip| trip.blast.is_some()).count();
        let blasting = blasts as u64 * u64::from(costs.blast);
        let walking = format!(
            "walking, at {} a step or {} with a load (the step onto the entrance is free)",
            costs.step, costs.loaded_step
        );
        let parts = match blasts {
            0 => format!(", all for {walking}"),
            _ => format!(
                ": {blasting} for {} and {} for {walking}",
                count(blasts, "blast"),
                cost - blasting
            ),
        };
        let alarm = trips::alarm(trips, self.rules.limit())
            .map(|trip| format!(" The counter reaches the limit on trip {}.", trip + 1));
        format!(
            "{best} takes {} and costs {cost}{parts}.{}",
            count(trips.len(), "trip"),
            alarm.unwrap_or_default()
        )
    }
}

#[cfg(test)]
mod tests {
    use grid_core::Grid;

    use super::*;

    fn verdict(cost: Option<u64>, lower_bound: u64) -> String {
        let maze = &Maze::parse("#####\n#M E#\n#####\n").unwrap();
        let on_foot = &Wave::new("", &Grid::from_fn(maze.size(), |_| true), maze.entrance());
        let rescue =
            Rescue { maze, rules: &Rules::default(), on_foot, cost, trips: &[], lower_bound };
        let (headline, reasons) = rescue.explain();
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
            let verdict = verdict(cost, lower_bound);
            assert!(verdict.starts_with(headline) && verdict.contains(claim), "{verdict}");
        }
    }
}
