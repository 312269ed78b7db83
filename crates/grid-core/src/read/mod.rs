//! From bytes, as people save and type them, to mazes.
//!
//! `lines` turns any encoding, line ends and `punctuation` into text, and `alphabet` turns
//! look-alikes into symbols. On these two stand `format`, for rectangles under a header, and
//! `drawing`, for ragged pictures. `strict` is their unforgiving twin, and `literal` takes text just
//! as it is.

mod alphabet;
mod body;
mod digits;
mod drawing;
mod encoding;
mod error;
mod format;
mod header;
mod levels;
mod limits;
mod line;
mod lines;
mod literal;
mod planes;
mod preamble;
mod punctuation;
mod spoilt;
mod strict;

pub use alphabet::Alphabet;
pub use drawing::Drawing;
pub use error::{Error, ErrorKind, Note};
pub use format::{Format, Sheet};
