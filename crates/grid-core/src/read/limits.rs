//! How large a maze may be.

/// In a maze under a header.
pub(super) const MAX_SHEET_CELLS: usize = 1 << 28;

/// With no header to go by, an endless row or column must be given up on somewhere.
pub(super) const MAX_SIDE_WITHOUT_HEADER: usize = 1 << 22;

/// In the rectangle around a drawing.
pub(super) const MAX_DRAWING_CELLS: usize = 1 << 20;
