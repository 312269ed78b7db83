//! Sets text and other things in lines.

use textwrap::core::{Fragment, Word};
use textwrap::wrap_algorithms::wrap_first_fit;
use textwrap::{Options, WordSeparator, WordSplitter};

/// The columns that text takes in a terminal.
pub fn width(text: &str) -> usize {
    textwrap::core::display_width(text)
}

/// Lines of at most `width` columns. A word is broken only if it is longer than that, and a
/// place such as "(3, 4)" or a quoted pair such as "No way" counts as one word. No line starts with a dash.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let options = Options::new(width.max(1))
        .word_separator(WordSeparator::Custom(words))
        .word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

fn words(text: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let opens_pair = |word: &str| match (word.strip_prefix('('), word.strip_prefix(['"', '«'])) {
        (Some(rest), _) => rest.ends_with(',') && !rest.contains([')', ' ']),
        (_, Some(rest)) => !rest.contains(['"', '»', ' ']),
        _ => false,
    };
    let mut start = 0;
    let ends = text.match_indices(' ').map(|(space, _)| space + 1).chain([text.len()]);
    Box::new(ends.filter_map(move |end| {
        let word = &text[start..end];
        let is_whole =
            end == text.len() || !(opens_pair(word.trim_end()) || text[end..].starts_with('—'));
        start = if is_whole { end } else { start };
        (is_whole && !word.is_empty()).then(|| Word::from(word))
    }))
}

/// Items shared out among lines of a given length, with `gap` between neighbours.
pub fn flow<T>(items: &[T], width: impl Fn(&T) -> usize, gap: usize, length: usize) -> Vec<&[T]> {
    let slots: Vec<_> = items.iter().map(|item| Slot { width: width(item), gap }).collect();
    let (lines, mut rest) = (wrap_first_fit(&slots, &[length as f64]), items);
    let lines = lines.iter().filter_map(|line| rest.split_off(..line.len()));
    lines.filter(|line| !line.is_empty()).collect()
}

#[derive(Debug)]
struct Slot {
    width: usize,
    gap: usize,
}

impl Fragment for Slot {
    fn width(&self) -> f64 {
        self.width as f64
    }

    fn whitespace_width(&self) -> f64 {
        self.gap as f64
    }

    fn penalty_width(&self) -> f64 {
        0.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_keeps_places_whole_and_breaks_only_long_words() {
        assert_eq!(wrap("at the (3, 4) cell", 11), ["at the", "(3, 4) cell"]);
        assert_eq!(wrap("so \"No way\" it is", 9), ["so", "\"No way\"", "it is"]);
        assert_eq!(wrap("это «Пуск тут»", 10), ["это", "«Пуск тут»"]);
        assert_eq!(wrap("ну это — да", 7), ["ну", "это —", "да"]);
        assert_eq!(wrap("a abcdefg b", 3), ["a", "abc", "def", "g b"]);
        assert_eq!(wrap("迷宫 迷宫", 5), ["迷宫", "迷宫"]);
    }

    #[test]
    fn a_gap_counts_only_between_items() {
        assert_eq!(flow(&[3, 4, 9, 1], |&it| it, 2, 9), [&[3, 4][..], &[9], &[1]]);
    }
}
