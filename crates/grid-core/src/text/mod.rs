//! What the toolkit says, as data. Internal: it is here because errors carry it.
//!
//! A [`Message`] names an entry of a Fluent catalogue and holds that entry's facts. Words are
//! chosen only when it is shown: in English by `Display`, and in any language by `grid-text`.

mod message;
mod sanitise;

pub use message::{Entry, Message};
pub(crate) use sanitise::stand_in;
pub use sanitise::{file_name, printable};

/// The [`Message`] for an entry of this crate's catalogues: `say!(too_far, moves, limit = 9)`.
/// It compiles only if the entry exists and has exactly those facts.
#[doc(hidden)]
#[macro_export]
#[allow(clippy::crate_in_macro_def, reason = "each crate has its own catalogues")]
macro_rules! say {
    ($id:ident $(, $fact:ident $(= $value:expr)?)* $(,)?) => {
        crate::messages::$id { $($fact: $crate::say!(@ $fact $($value)?).into()),* }.message()
    };
    (@ $fact:ident) => { $fact };
    (@ $fact:ident $value:expr) => { $value };
}
