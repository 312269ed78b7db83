//! The table under a picture.

use serde::Serialize;

/// A table with one row for each leg of the walk.
#[derive(Debug, Serialize)]
pub struct Table {
    /// The columns. A narrow screen keeps the first and the last.
    pub columns: &'static [Column],
    /// The text of each row, column by column.
    pub rows: Vec<Vec<String>>,
    /// A row that the reader must not miss.
    pub alert: Option<Alert>,
}

/// A column of a [`Table`].
#[derive(Debug, Serialize)]
pub struct Column {
    /// Its heading.
    pub name: &'static str,
    /// Whether it holds numbers, which line up on the right.
    pub numeric: bool,
}

/// A flag on one row of a [`Table`].
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Alert {
    /// The index of the row.
    pub row: usize,
    /// A word to write beside it.
    pub note: &'static str,
}

/// A line of a table that may have been shortened.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Line<'a> {
    Row { cells: &'a [String], note: Option<&'static str> },
    Omitted(usize),
}

impl Table {
    /// About `limit` lines at most: the first rows, the last rows, and those around the alert.
    pub(super) fn abridged(&self, limit: usize) -> Vec<Line<'_>> {
        let count = self.rows.len();
        let kept = |row: usize| {
            count <= limit
                || row < limit / 3
                || row >= count - limit / 6
                || self.alert.is_some_and(|alert| alert.row.abs_diff(row) <= 1)
        };
        let mut lines = Vec::new();
        for (row, cells) in self.rows.iter().enumerate() {
            if kept(row) {
                let note = self.alert.filter(|alert| alert.row == row).map(|alert| alert.note);
                lines.push(Line::Row { cells, note });
            } else if let Some(Line::Omitted(omitted)) = lines.last_mut() {
                *omitted += 1;
            } else {
                lines.push(Line::Omitted(1));
            }
        }
        lines
    }

    /// The number of characters in the longest text of each column.
    pub(super) fn widths(&self) -> Vec<usize> {
        let width = |(index, column): (usize, &Column)| {
            let cells = self.rows.iter().map(|row| row[index].chars().count());
            cells.fold(column.name.chars().count(), usize::max)
        };
        self.columns.iter().enumerate().map(width).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shortened_table_keeps_its_ends_and_its_alert() {
        let table = Table {
            columns: &[Column { name: "Leg", numeric: true }],
            rows: (0..100).map(|row| vec![row.to_string()]).collect(),
            alert: Some(Alert { row: 50, note: "!" }),
        };
        let text = |line: &Line| match line {
            Line::Row { cells, note } => format!("{}{}", cells[0], note.unwrap_or("")),
            Line::Omitted(count) => format!("({count})"),
        };
        let lines: Vec<_> = table.abridged(12).iter().map(text).collect();
        assert_eq!(lines.join(" "), "0 1 2 3 (45) 49 50! 51 (46) 98 99");
        assert_eq!(table.abridged(100).len(), 100);
    }
}
