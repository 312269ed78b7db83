//! The diagnoses that `judge` gives in any problem, grouped by what a student has yet to learn.

/// Which moves there are.
pub const MOVES: &[&str] = &["diagonal-moves", "missing-move", "swapped-start"];

/// Why recursion is the wrong tool.
pub const DEPTH_FIRST: &[&str] =
    &["depth-first", "deep-recursion", "tries-every-route", "relaxing-recursion"];

/// How the wave and its queue work.
pub const QUEUE: &[&str] = &[
    "marks-when-popped",
    "rescans-the-map",
    "explodes-in-halls",
    "slow-in-halls",
    "slow-in-corridors",
    "superlinear",
    "never-ends",
    "empty-container",
];

/// How to read the input, and print nothing but the answer.
pub const INPUT_AND_OUTPUT: &[&str] = &[
    "swapped-axes",
    "line-end-kept",
    "empty-line-not-read",
    "empty-line-read-after-last-level",
    "empty-line-read-before-first-row",
    "rest-of-header-read-as-row",
    "line-ends-read-as-cells",
    "header-read-by-lines",
    "cells-split-by-spaces",
    "header-order",
    "reads-past-the-end",
    "not-a-number",
    "missing-file",
    "file-not-open",
    "wrong-output-file",
    "output-file-empty",
    "extra-output",
    "waits-after-answer",
];

/// How large arrays and types must be, and how to stay inside them.
pub const SIZES: &[&str] = &[
    "sixteen-bits",
    "arrays-one-short",
    "too-small-for-large-mazes",
    "too-much-memory",
    "large-locals",
    "index-out-of-range",
    "range-check",
    "overflow",
    "shared-rows",
];
