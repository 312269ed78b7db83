//! The table under a picture.

use grid_text::{Language, Message};
use serde::Serialize;

/// A table with one row for each part of the walk.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(concrete(T = String)))]
pub struct Table<T = Message> {
    /// The columns. A narrow screen keeps the first and the last.
    pub columns: Vec<Column<T>>,
    /// The text of each row, column by column.
    pub rows: Vec<Vec<T>>,
    /// A row that the reader must not miss.
    pub alert: Option<Alert<T>>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(concrete(T = String)))]
pub struct Column<T = Message> {
    pub name: T,
    /// Whether it holds numbers, which line up on the right.
    pub numeric: bool,
}

/// A flag on one row of a [`Table`].
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(concrete(T = String)))]
pub struct Alert<T = Message> {
    pub row: usize,
    /// A word to write beside it.
    pub note: T,
}

/// A line of a table that may have been shortened.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum TableLine<'a> {
    Row { cells: &'a [String], note: Option<&'a str> },
    Omitted(usize),
}

impl Table {
    pub fn worded(&self, language: Language) -> Table<String> {
        let word = |message| language.word(message);
        let column = |it: &Column| Column { name: language.word(&it.name), numeric: it.numeric };
        Table {
            columns: self.columns.iter().map(column).collect(),
            rows: self.rows.iter().map(|row| row.iter().map(word).collect()).collect(),
            alert: self
                .alert
                .as_ref()
                .map(|alert| Alert { row: alert.row, note: word(&alert.note) }),
        }
    }
}

impl Table<String> {
    /// About `limit` lines at most: the first rows, the last rows, and those around the alert.
    pub(crate) fn abridged(&self, limit: usize) -> Vec<TableLine<'_>> {
        let (count, alert) = (self.rows.len(), self.alert.as_ref());
        let kept = |row: usize| {
            count <= limit
                || row < limit / 3
                || row >= count - limit / 6
                || alert.is_some_and(|alert| alert.row.abs_diff(row) <= 1)
        };
        let mut lines = Vec::new();
        for (row, cells) in self.rows.iter().enumerate() {
            if kept(row) {
                let note = alert.filter(|alert| alert.row == row).map(|alert| &*alert.note);
                lines.push(TableLine::Row { cells, note });
            } else if let Some(TableLine::Omitted(omitted)) = lines.last_mut() {
                *omitted += 1;
            } else {
                lines.push(TableLine::Omitted(1));
            }
        }
        lines
    }

    /// The width of the longest text of each column.
    pub(crate) fn widths(&self) -> Vec<usize> {
        let width = |(index, column): (usize, &Column<String>)| {
            let cells = self.rows.iter().map(|row| grid_text::width(&row[index]));
            cells.fold(grid_text::width(&column.name), usize::max)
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
            columns: vec![Column { name: "Part".to_owned(), numeric: true }],
            rows: (0..100).map(|row| vec![row.to_string()]).collect(),
            alert: Some(Alert { row: 50, note: "!".to_owned() }),
        };
        let text = |line: &TableLine| match line {
            TableLine::Row { cells, note } => format!("{}{}", cells[0], note.unwrap_or("")),
            TableLine::Omitted(count) => format!("({count})"),
        };
        let lines: Vec<_> = table.abridged(12).iter().map(text).collect();
        assert_eq!(lines.join(" "), "0 1 2 3 (45) 49 50! 51 (46) 98 99");
        assert_eq!(table.abridged(100).len(), 100);
    }
}
