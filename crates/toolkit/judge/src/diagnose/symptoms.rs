//! What can be seen in a program's output, whatever its search does.

use grid_text::say;

use crate::contest::Contest;
use crate::report::Cause;
use crate::source::Source;
use crate::verdict::{Trial, Verdict};

/// A line that opens a file has one of these, in lower case.
const OPENERS: [&str; 6] = ["open", "assign", "stream", "file", "fin", "reset"];

const MAZES_FOR_SAME_OUTPUT: usize = 50;

pub(super) fn of(contest: &Contest, source: Option<&Source>, trials: &[Trial]) -> Vec<Cause> {
    let failed: Vec<&Trial> = trials.iter().filter(|trial| trial.failed()).collect();
    // Three in four failures show it, which leaves room for a second mistake.
    let mostly = |shows: &dyn Fn(&Trial) -> bool| {
        4 * failed.iter().filter(|it| shows(it)).count() >= 3 * failed.len()
    };
    let is_right = |trial: &Trial| contest.is_answer(&trial.output, &trial.test.answer);
    let is_wrong = |trial: &Trial| trial.verdict == Verdict::WrongAnswer;
    let unspaced = |text: &str| text.split_whitespace().collect::<String>();
    let fails_all = failed.len() == trials.len();

    let cause = if let Some(cause) = source.and_then(|source| missing_file(source, trials)) {
        cause
    } else if let Some(file) =
        failed[0].stray_file.clone().filter(|_| mostly(&|it| it.output.is_empty()))
    {
        Cause::new("wrong-output-file", say!(wrong_output_file, file))
    } else if fails_all && mostly(&|it| is_wrong(it) && it.left_output_file_empty) {
        Cause::new("output-file-empty", say!(output_file_empty))
    } else if mostly(&|it| it.verdict == Verdict::RuntimeError && is_right(it)) {
        Cause::new("exit-code", say!(exit_code))
    } else if mostly(&|it| it.was_waiting && is_right(it)) {
        Cause::new("waits-after-answer", say!(waits_after_answer))
    } else if mostly(&|it| is_wrong(it) && unspaced(&it.output) == unspaced(&it.test.answer)) {
        Cause::new("spacing", say!(spacing))
    } else if mostly(&|it| is_wrong(it) && has_extra_words(contest, it, trials, fails_all)) {
        Cause::new("extra-output", say!(extra_output))
    } else if mostly(&|it| is_wrong(it) && it.output.is_empty()) {
        let mut answers =
            failed.iter().filter(|it| it.output.is_empty()).map(|it| &*it.test.answer);
        Cause::new(
            "no-output",
            say!(no_output, fails_all, answer = answers.next().unwrap_or_default()),
        )
    } else {
        return Vec::new();
    };
    vec![cause]
}

/// The output does not depend on the maze. That says where to look, but is no cause.
pub(super) fn same_output(trials: &[Trial]) -> Option<Cause> {
    let first = trials
        .first()
        .filter(|it| it.verdict == Verdict::WrongAnswer && it.output.lines().count() == 1)?;
    let is_constant = trials.len() >= MAZES_FOR_SAME_OUTPUT
        && trials.iter().all(|it| it.output == first.output)
        && trials.iter().any(|it| it.test.answer != first.test.answer);
    let output: String = first.output.chars().take(40).collect();
    is_constant.then(|| Cause::new("same-output", say!(same_output, output, mazes = trials.len())))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_alphanumeric() && it != '-').filter(|word| !word.is_empty())
}

/// Whether the output is the right answer and more, or has on every maze what no answer has.
fn has_extra_words(contest: &Contest, trial: &Trial, all: &[Trial], fails_all: bool) -> bool {
    let printed: Vec<String> =
        words(&trial.output).map(|it| (contest.canonical)(it.into())).collect();
    let answer: Vec<&str> = words(&trial.test.answer).collect();
    let is_foreign = |word: &String| {
        let is_known =
            |other: &Trial| words(&other.test.answer).any(|it| it.eq_ignore_ascii_case(word));
        word.chars().any(char::is_alphabetic) && !all.iter().any(is_known)
    };
    let longest = all.iter().map(|other| words(&other.test.answer).count()).max().unwrap_or(0);
    // Two lines, or more words than any answer has, cannot be merely another answer.
    let is_more = printed.len() > longest
        || trial.output.lines().count() > 1
        || printed.iter().any(is_foreign);
    let holds_answer =
        printed.len() > answer.len() && printed.windows(answer.len()).any(|it| it == answer);
    is_more && (holds_answer || (fails_all && all.len() > 10 && printed.len() > longest))
}

/// The source opens a file that is not there, and what it prints does not depend on the maze.
fn missing_file(source: &Source, trials: &[Trial]) -> Option<Cause> {
    let is_alike = |it: &Trial| (it.verdict, &it.output) == (trials[0].verdict, &trials[0].output);
    let right = trials.iter().filter(|trial| !trial.failed()).count();
    if !trials.iter().all(is_alike)
        && (right > 0 || trials.iter().all(|it| it.verdict == Verdict::WrongAnswer))
    {
        return None;
    }
    source.text.lines().zip(1..).find_map(|(line, number)| {
        let code = line.split("//").next()?.to_lowercase();
        let is_missing =
            |name: &&str| name.ends_with(".in") || (name.ends_with(".txt") && *name != "input.txt");
        let reads = OPENERS.iter().any(|it| code.contains(it))
            && !code.contains("out")
            && !code.contains("\"w");
        let file = code
            .split(['"', '\''])
            .skip(1)
            .step_by(2)
            .find(is_missing)
            .filter(|_| reads && !code.starts_with('#'))?;
        Some(
            Cause::new("missing-file", say!(fault, name = "missing-file"))
                .at(source.line(number))
                .shown_by(say!(no_such_file, file)),
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_end_at_any_sign_but_a_minus() {
        assert_eq!(
            words("Ответ:15, -1\nNo way").collect::<Vec<_>>(),
            ["Ответ", "15", "-1", "No", "way"]
        );
    }
}
