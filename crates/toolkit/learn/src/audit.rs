//! The test that each problem runs on its course.

use std::collections::BTreeSet;

use grid_text::Language;

use crate::template::directive;
use crate::{Course, Edition, ProgrammingLanguage};

/// Checks a course against the names of the problem's known mistakes.
///
/// # Panics
/// If no hint covers a mistake, or two do; or a starter, a comment or the use of one is missing.
pub fn audit<'a>(course: &Course, mistakes: impl IntoIterator<Item = &'a str>) {
    assert!((4..=6).contains(&course.hints.len()));
    let mut covered = BTreeSet::new();
    for name in course.hints.iter().flat_map(|hint| hint.covers.concat()) {
        assert!(covered.insert(name), "two hints cover {name}");
    }
    let missed: Vec<_> = mistakes.into_iter().filter(|it| course.hint_for(it).is_none()).collect();
    assert!(missed.is_empty(), "no hint covers {missed:?}");

    assert!(course.languages(Edition::Starter).eq(ProgrammingLanguage::ALL));
    for edition in [Edition::Starter, Edition::Solution] {
        for written_in in course.languages(edition) {
            assert!(course.source(edition, written_in, Language::ENGLISH).is_some());
        }
    }
    let lines = course.programs.iter().flat_map(|(_, template)| template.lines());
    let named: BTreeSet<_> = lines.filter_map(directive).map(|(_, name)| name).collect();
    for (name, _) in (course.comments)() {
        assert!(named.contains(name), "no program has the comment {name}");
    }
}
