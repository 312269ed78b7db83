//! The matching of greatest gain, by the Hungarian method.

use crate::solve::options::{Stop, Stopped};

/// Gives each row at most one column, and each column at most one row, for the greatest total of
/// `gains`, which are laid out row by row. Returns the column of each row; a gain of 0 is no match.
pub(crate) fn best_matching(
    gains: &[u64],
    columns: usize,
    stop: Stop<'_>,
) -> Result<Vec<Option<usize>>, Stopped> {
    let rows = gains.len().checked_div(columns).unwrap_or(0);
    let gains_of = |row: usize| &gains[row * columns..][..columns];
    // A row's price and a column's add up to at least their gain, and to just that if matched.
    let (mut row_price, mut column_price) = (vec![0; rows], vec![0; columns]);
    let (mut column_of, mut row_of) = (vec![None; rows], vec![None; columns]);
    let (mut slack, mut is_reached) = (vec![(0, 0); columns], vec![false; columns]);
    let (mut tree, mut turn) = (Vec::new(), 0);
    for root in 0..rows {
        row_price[root] = gains_of(root).iter().copied().max().unwrap_or(0);
        slack.fill((u64::MAX, root));
        is_reached.fill(false);
        tree.clear();
        let mut row = root;
        // Lower the prices of the tree until it reaches a free column or one of its rows is free.
        let mut vacant = loop {
            stop.check_sometimes(turn)?;
            turn += 1;
            tree.push(row);
            let mut nearest = (u64::MAX, 0);
            for column in (0..columns).filter(|&column| !is_reached[column]) {
                let excess = row_price[row] + column_price[column] - gains_of(row)[column];
                slack[column] = slack[column].min((excess, row));
                nearest = nearest.min((slack[column].0, column));
            }
            let cheapest = tree.iter().copied().min_by_key(|&row| row_price[row]).unwrap_or(root);
            let drop = nearest.0.min(row_price[cheapest]);
            tree.iter().for_each(|&row| row_price[row] -= drop);
            for column in 0..columns {
                if is_reached[column] {
                    column_price[column] += drop;
                } else {
                    slack[column].0 -= drop;
                }
            }
            if row_price[cheapest] == 0 {
                break column_of[cheapest].take();
            }
            is_reached[nearest.1] = true;
            match row_of[nearest.1] {
                Some(owner) => row = owner,
                None => break Some(nearest.1),
            }
        };
        while let Some(column) = vacant {
            let row = slack[column].1;
            row_of[column] = Some(row);
            vacant = column_of[row].replace(column);
        }
    }
    for (row, column) in column_of.iter_mut().enumerate() {
        *column = column.filter(|&column| gains_of(row)[column] > 0);
    }
    Ok(column_of)
}
