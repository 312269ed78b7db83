//! [Breadth-first search](https://en.wikipedia.org/wiki/Breadth-first_search) of a whole field, a
//! cell at a time: each needs its own number written, so tiles would save little.

use super::distances::{Distances, UNREACHED};
use super::query::{Goal, Query};

pub(super) fn flood(query: &Query<'_>) -> Distances {
    let mut field = Distances::unreached(query);
    let (mut wave, mut next_wave) = (Vec::new(), Vec::new());
    Goal::AnyOf(query.starts).for_each_open(query.grid, |start| wave.extend(field.set(start, 0)));
    let (cells, stride, level_span) = field.cells_mut();
    let (mut count, mut distance) = (wave.len(), 0);
    while count > 0 && distance < query.limit {
        distance += 1;
        if next_wave.len() < 5 * count {
            next_wave.resize(10 * count, 0);
        }
        let (next, mut reached) = (&mut next_wave[..], 0);
        for &cell in &wave[..count] {
            for neighbour in [cell - stride, cell - 1, cell + 1, cell + stride, cell + level_span] {
                if let Some(known @ &mut UNREACHED) = cells.get_mut(neighbour) {
                    (*known, next[reached]) = (distance, neighbour);
                    reached += 1;
                }
            }
        }
        std::mem::swap(&mut wave, &mut next_wave);
        count = reached;
    }
    field
}
