//! Costs that no plan can beat.
//!
//! [`quick`] works on any maze. The rest is one much stronger bound, [`Relaxation`], in which the
//! mice travel independently and pay tolls to cross walls.

mod ascent;
mod choices;
mod deadlock;
mod homeward;
mod narrow;
pub(crate) mod quick;
mod relaxation;
mod tolls;
mod walks;

pub(crate) use ascent::Ascent;
pub(crate) use choices::Choices;
pub(crate) use deadlock::Rooms;
pub(crate) use relaxation::Relaxation;
pub(crate) use tolls::Tolls;
