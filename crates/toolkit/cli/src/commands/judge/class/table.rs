//! The class's results for a reader: a line for each source, and then what they have in common.

use grid_judge::{Cause, Verdict};
use grid_text::{Message, say, width, wrap};

use super::{Entrant, Grade, Row};
use crate::commands::judge::Hints;
use crate::commands::judge::report::prose;
use crate::console;
use crate::wording::word;

const MOST_COMMON_MISTAKES: usize = 5;

/// A longer name pushes its own line to the right, and not the whole table.
const WIDEST_NAME: usize = 32;
const NARROWEST_CAUSE: usize = 30;

/// Its widths are known beforehand, so that each line is printed as soon as it is known.
pub(super) struct Table {
    headings: [String; 4],
    widths: [usize; 3],
}

impl Table {
    pub(super) fn new(entrants: &[Entrant]) -> Self {
        let headings = headings().map(word);
        let name = entrants.iter().map(|it| width(&it.name)).max().unwrap_or(0).min(WIDEST_NAME);
        let widths = [width(&headings[0]).max(name), width(&headings[1]), width(&headings[2])];
        Self { headings, widths }
    }

    pub(super) fn heading(&self) -> String {
        self.set(self.headings.each_ref().map(String::as_str))
    }

    pub(super) fn line(&self, row: &Row) -> String {
        let (verdict, score) = match &row.grade {
            Ok(grade) => (grade.verdict.code(), grade.score.percent().to_string()),
            Err(_) => ("–", "–".to_owned()),
        };
        self.set([&row.name, verdict, &score, &cause(row)])
    }

    fn set(&self, [name, verdict, score, cause]: [&str; 4]) -> String {
        let [for_name, for_verdict, for_score] = self.widths;
        let gap = " ".repeat(for_name.saturating_sub(width(name)));
        let start = format!("{name}{gap}  {verdict:for_verdict$}  {score:>for_score$}  ");
        let indent = for_name + for_verdict + for_score + 6;
        let room = console::screen().columns.saturating_sub(indent).max(NARROWEST_CAUSE);
        let cause = wrap(cause, room).join(&format!("\n{:indent$}", ""));
        (start + &cause).trim_end().to_owned() + "\n"
    }
}

pub(super) fn headings() -> [Message; 4] {
    [say!(column_source), say!(column_verdict), say!(column_score), say!(column_cause)]
}

/// Why a source fails, in one sentence; or why it could not be judged.
pub(super) fn cause(row: &Row) -> String {
    let Grade { verdict, causes, line, .. } = match &row.grade {
        Ok(grade) => grade,
        Err(reason) => return word(say!(not_judged, reason)),
    };
    let text = match (causes.first(), verdict) {
        (Some(cause), _) => gist(cause),
        (None, Verdict::Accepted) => return String::new(),
        (None, _) => say!(no_cause_found),
    };
    word(line.map_or(text.clone(), |line| say!(at_line, line, text)))
}

/// The first sentence, which names the mistake. The rest says how to mend it.
fn gist(cause: &Cause) -> Message {
    let text = word(cause.text.clone());
    text.split_inclusive(". ").next().unwrap_or_default().trim_end().into()
}

pub(super) fn summary(rows: &[Row], hints: Hints) -> String {
    let grades: Vec<&Grade> = rows.iter().flat_map(|row| &row.grade).collect();
    if grades.is_empty() {
        return String::new();
    }
    let accepted = grades.iter().filter(|grade| grade.verdict == Verdict::Accepted).count();
    let points: u32 = grades.iter().map(|grade| grade.score.percent()).sum();
    let mean = (f64::from(points) / grades.len() as f64).round() as u32;
    let mut text =
        format!("\n{}", prose(say!(class_totals, accepted, judged = grades.len(), mean)));

    let mut mistakes: Vec<(&Cause, usize)> = Vec::new();
    for cause in grades.iter().filter_map(|grade| grade.causes.first()) {
        match mistakes.iter_mut().find(|(known, _)| known.name == cause.name) {
            Some((_, count)) => *count += 1,
            None => mistakes.push((cause, 1)),
        }
    }
    mistakes.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    if !mistakes.is_empty() {
        text += &format!("\n{}", prose(say!(commonest_mistakes)));
    }
    for (cause, count) in mistakes.into_iter().take(MOST_COMMON_MISTAKES) {
        let hint = hints.covering(cause).map(|number| say!(hint_in_brief, number));
        let words = word(Message::list(" ", [gist(cause)].into_iter().chain(hint)));
        let lines = wrap(&words, console::screen().columns.saturating_sub(6));
        text += &format!("{count:4}  {}\n", lines.join("\n      "));
    }
    text
}
