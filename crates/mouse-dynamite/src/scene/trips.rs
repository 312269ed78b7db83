//! A plan as its trips from the entrance and back.

use grid_core::Pos;
use grid_text::{Message, say};
use grid_view::{Alert, Column, Part, Step, Table, place};

use super::pieces::{CARRIED_DYNAMITE, CARRIED_MOUSE};
use crate::{Action, Costs, Maze, Plan};

/// Something done on the spot.
#[derive(Clone, Copy)]
pub(super) struct Deed {
    /// The wall or the mouse.
    pub(super) pos: Pos,
    /// The number of actions done by then, over the whole plan.
    pub(super) step: usize,
}

#[derive(Default)]
pub(super) struct Trip {
    steps: Vec<Step>,
    pub(super) blast: Option<Deed>,
    pub(super) mouse: Option<Deed>,
}

impl Trip {
    pub(super) fn cost(&self) -> u64 {
        self.steps.iter().map(|step| u64::from(step.cost)).sum()
    }
}

/// The trips of a legal plan.
pub(super) fn split(maze: &Maze, costs: Costs, plan: &Plan) -> Vec<Trip> {
    let (mut trips, mut trip) = (Vec::new(), Trip::default());
    let (mut at, mut load) = (maze.entrance(), None);
    for (&action, step) in plan.actions().iter().zip(1..) {
        // A wall beside the entrance is blasted without a step, so fresh dynamite also starts a trip.
        if action == Action::TakeDynamite && !trip.steps.is_empty() {
            trips.push(std::mem::take(&mut trip));
        }
        let beside = move |side| maze.size().step(at, side).unwrap_or(at);
        let (movement, cost) = match action {
            Action::Step(side) if beside(side) == maze.entrance() => {
                (at, load) = (maze.entrance(), None);
                (Some(side), 0)
            }
            Action::Step(side) => {
                at = beside(side);
                (Some(side), if load.is_some() { costs.loaded_step } else { costs.step })
            }
            Action::TakeDynamite => {
                load = Some(&CARRIED_DYNAMITE);
                (None, 0)
            }
            Action::Blast(side) => {
                (trip.blast, load) = (Some(Deed { pos: beside(side), step }), None);
                (None, costs.blast)
            }
            Action::PickUp => {
                (trip.mouse, load) = (Some(Deed { pos: at, step }), Some(&CARRIED_MOUSE));
                (None, 0)
            }
        };
        trip.steps.push(Step { movement, cost, load });
        if movement.is_some() && at == maze.entrance() {
            trips.push(std::mem::take(&mut trip));
        }
    }
    trips.extend((!trip.steps.is_empty()).then_some(trip));
    trips
}

/// The counter after each trip.
fn counters(trips: &[Trip]) -> impl Iterator<Item = u64> {
    trips.iter().scan(0, |counter, trip| {
        *counter += trip.cost();
        Some(*counter)
    })
}

/// The index of the trip on which the counter reaches the limit.
pub(super) fn alarm(trips: &[Trip], limit: u64) -> Option<usize> {
    counters(trips).position(|counter| counter >= limit)
}

pub(super) fn table(trips: &[Trip], limit: u64) -> Table {
    let columns = [
        (say!(column_trip), true),
        (say!(column_blast), false),
        (say!(column_mouse), false),
        (say!(column_cost), true),
        (say!(counter), true),
    ];
    let mut blasts = 0;
    let mut rows = Vec::new();
    for ((trip, counter), number) in trips.iter().zip(counters(trips)).zip(1_usize..) {
        blasts += usize::from(trip.blast.is_some());
        rows.push(vec![
            Message::from(number),
            trip.blast.map_or("–".into(), |blast| {
                say!(blast_at, number = blasts, cell = place(blast.pos))
            }),
            trip.mouse.map_or("–".into(), |mouse| place(mouse.pos)),
            trip.cost().into(),
            counter.into(),
        ]);
    }
    let alert = alarm(trips, limit).map(|row| Alert { row, note: say!(alarm) });
    Table { columns: columns.map(|(name, numeric)| Column { name, numeric }).into(), rows, alert }
}

pub(super) fn parts(trips: Vec<Trip>) -> Vec<Part> {
    let count = trips.len();
    let part = |(trip, number): (Trip, usize)| {
        let (blasts, brings_mouse) = (trip.blast.is_some(), trip.mouse.is_some());
        Part { title: say!(trip_title, number, count, blasts, brings_mouse), steps: trip.steps }
    };
    trips.into_iter().zip(1..).map(part).collect()
}
