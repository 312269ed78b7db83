//! A plan as a sequence of trips.
//!
//! Cut a plan wherever the hero stands on the entrance. Only three kinds of piece are of use:
//! blast a wall and return empty, blast a wall and return with a mouse, or fetch a mouse. Fetching
//! is best left until every blast is made. So a plan comes down to an order of walls, and a
//! matching that says which mouse, if any, comes home after each.

mod floor;
mod graph;
mod matching;
mod network;
mod rooms;
mod script;
mod site;
#[cfg(test)]
mod tests;
mod trips;

pub(crate) use floor::{Floor, Surroundings};
pub(crate) use graph::{Cell, ENTRANCE, FAR, Graph, opposite};
pub(crate) use network::{Network, Row, UNREACHED, lower};
pub(crate) use rooms::Rooms;
pub(crate) use script::Script;
pub(crate) use site::Site;
pub(crate) use trips::{Pricer, Rescue, Trips};
