//! Finds the way back from a goal with two bits a cell.
//!
//! A breadth-first search labels each cell with its distance modulo 3. Neighbours on a level differ
//! by at most one move, so the label tells which of them is nearer the start. If none is, the cell
//! was reached by a fall.

use crate::layout::Layout;
use crate::{Move, Route};

/// The label of a cell at this distance. It is never 0, which stands for a cell not reached.
pub(super) fn label(distance: u32) -> u8 {
    (distance % 3) as u8 + 1
}

/// The route to the cell at index `end`, which is `distance` moves from a start.
pub(super) fn retrace(
    layout: Layout,
    end: usize,
    distance: u32,
    label_at: impl Fn(usize) -> u8,
) -> Route {
    let mut moves = vec![Move::Fall; distance as usize];
    let (mut at, mut last_step) = (end, Move::Up);
    for nearer in (0..distance).rev() {
        let came_by = |&step: &Move| label_at(layout.step_back(at, step)) == label(nearer);
        // Going straight on where possible is the best guess, and draws the tidiest route.
        if !came_by(&last_step) {
            match Move::FLAT.into_iter().find(came_by) {
                Some(step) => last_step = step,
                None => {
                    at = layout.step_back(at, Move::Fall);
                    continue;
                }
            }
        }
        moves[nearer as usize] = last_step;
        at = layout.step_back(at, last_step);
    }
    Route::new(layout.pos(at), layout.pos(end), moves)
}
