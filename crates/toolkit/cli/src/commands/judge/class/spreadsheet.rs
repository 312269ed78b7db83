//! The class's results as CSV, in the form that a Russian Excel opens with a double click: UTF-8
//! with a byte order mark, semicolons, and only whole numbers.

use csv::{QuoteStyle, Terminator, WriterBuilder};
use grid_judge::{Group, Verdict};
use grid_text::{file_name, printable, say};

use super::{Row, table};
use crate::wording::word;

/// A spreadsheet takes a cell that starts with one of these for a formula, quoted or not.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

pub(super) fn bytes(rows: &[Row]) -> Vec<u8> {
    let first = rows.iter().flat_map(|row| &row.grade).next();
    let groups: Vec<&Group> = first.iter().flat_map(|it| &it.score.0).map(|it| it.0).collect();
    let [source, verdict, score, cause] = table::headings().map(word);
    let mut heading = vec![source, verdict, score];
    heading.extend(groups.iter().map(|group| word((group.about)())));
    heading.extend([word(say!(column_mistake)), cause, word(say!(column_report))]);

    let mut writer = WriterBuilder::new()
        .delimiter(b';')
        .terminator(Terminator::CRLF)
        // LibreOffice may split at commas too.
        .quote_style(QuoteStyle::NonNumeric)
        .from_writer("\u{feff}".as_bytes().to_vec());
    for record in [heading].into_iter().chain(rows.iter().map(|row| record(row, groups.len()))) {
        let written = writer.write_record(record.iter().map(|cell| inert(cell)));
        written.expect("records of one length can be written to memory");
    }
    writer.into_inner().expect("memory needs no flushing")
}

fn record(row: &Row, groups: usize) -> Vec<String> {
    let mut cells = vec![row.name.clone()];
    let Ok(grade) = &row.grade else {
        cells.resize(groups + 4, String::new());
        return [cells, vec![table::cause(row), String::new()]].concat();
    };
    cells.extend([grade.verdict.code().to_owned(), grade.score.percent().to_string()]);
    let won =
        |&(group, verdict): &(&Group, _)| group.points * u32::from(verdict == Verdict::Accepted);
    cells.extend(grade.score.0.iter().map(|it| won(it).to_string()));
    cells.push(grade.causes.first().map_or("", |cause| cause.name).to_owned());
    cells
        .extend([table::cause(row), grade.report_file.as_ref().map(file_name).unwrap_or_default()]);
    cells
}

fn inert(cell: &str) -> String {
    let guard = if cell.trim_start().starts_with(FORMULA_SIGNS) { "'" } else { "" };
    format!("{guard}{}", printable(cell))
}
