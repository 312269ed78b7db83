//! Sets a table in characters.

use grid_text::{Language, say};

use super::ink::{self, Text};
use crate::table::{Table, TableLine};

const MOST_LINES: usize = 80;
const GAP: usize = 2;

/// The lines of a table, with as many of its columns as fit in `width`.
pub(super) fn draw(table: &Table, width: usize, language: Language) -> Vec<Text> {
    let table = table.worded(language);
    let widths = table.widths();
    let note_width = table.alert.as_ref().map_or(0, |alert| GAP + grid_text::width(&alert.note));
    let mut kept: Vec<usize> = (0..widths.len()).collect();
    let total = |kept: &[usize]| kept.iter().map(|&column| widths[column] + GAP).sum::<usize>();
    while kept.len() > 2 && total(&kept) - GAP + note_width > width {
        kept.remove(kept.len() - 2);
    }

    let row = |cell: &dyn Fn(usize) -> String| {
        let aligned = |&column: &usize| match (cell(column), widths[column]) {
            (text, width) if table.columns[column].numeric => format!("{text:>width$}"),
            (text, width) => format!("{text:<width$}"),
        };
        kept.iter().map(aligned).collect::<Vec<_>>().join(&" ".repeat(GAP))
    };
    let mut lines = vec![
        Text::new(&row(&|column| table.columns[column].name.clone()), ink::BOLD),
        Text::new(&row(&|column| "─".repeat(widths[column])), ink::FAINT),
    ];
    lines.extend(table.abridged(MOST_LINES).into_iter().map(|line| match line {
        TableLine::Row { cells, note } => {
            let text = row(&|column| cells[column].clone());
            match note {
                Some(note) => Text::new(&format!("{text}{:GAP$}{note}", ""), ink::ALERT),
                None => Text::new(&text, ink::PLAIN),
            }
        }
        TableLine::Omitted(count) => Text::new(&language.word(&say!(more_rows, count)), ink::FAINT),
    }));
    lines
}
