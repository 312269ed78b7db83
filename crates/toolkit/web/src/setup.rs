//! All that the page needs to build itself, in one language.

use grid_gen::Shape;
use grid_learn::Hint;
use grid_learn::render::html;
use grid_text::{Language, filled, named, say};
use grid_view::Rgb;
use grid_view::page::{self, PieceData};
use serde::Serialize;

use crate::draft::{Draft, Maze, sides};
use crate::playground::{Look, Playground, Setting};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Setup {
    language: &'static str,
    /// The code of each, and its name in itself.
    languages: Vec<(&'static str, String)>,
    styles: String,
    body: String,
    #[cfg_attr(test, ts(type = "import('../../../view/page/script/data.js').Words"))]
    player_words: page::Words,
    words: SiteWords,
    problems: Vec<Problem>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Problem {
    title: String,
    #[cfg_attr(test, ts(type = "import('../../../view/page/script/data.js').PieceData"))]
    emblem: PieceData,
    opening: Draft,
    opening_shape: &'static str,
    /// The fewest levels, rows and columns. One level means that its mazes are flat.
    smallest: [usize; 3],

    floor: char,
    tools: Vec<Tool>,
    /// The name of each, and its least and its greatest value.
    settings: Vec<(String, u32, u32)>,
    /// The letter of each, and its name.
    actions: Vec<(char, String)>,
    examples: usize,
    /// The name of each, and what it looks like.
    shapes: Vec<(&'static str, String)>,
    /// As HTML.
    statement: String,
    /// The title of each, and its HTML.
    hints: Vec<(String, String)>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Tool {
    symbol: char,
    name: String,
    is_marker: bool,
    #[cfg_attr(test, ts(type = "import('../../../view/page/script/data.js').PieceData | null"))]
    piece: Option<PieceData>,
    /// Those of its terrain, or of the floor under its piece.
    #[cfg_attr(test, ts(type = "[[number, number, number], [number, number, number]]"))]
    colours: [Rgb; 2],
}

/// Declares the words that the script writes, and how to get them.
macro_rules! script_words {
    ($($name:ident $(($($fact:ident = $blank:literal),*))?),* $(,)?) => {
        /// The script fills in `{0}` and `{1}`.
        #[derive(Serialize)]
        #[serde(rename_all = "camelCase")]
        #[cfg_attr(test, derive(ts_rs::TS))]
        pub(crate) struct SiteWords { $($name: String),* }

        fn script_words(language: Language) -> SiteWords {
            SiteWords { $($name: language.word(&say!($name $($(, $fact = $blank)*)?))),* }
        }
    };
}

script_words![
    own_maze,
    examples,
    shapes,
    example(number = "{0}"),
    hint(number = "{0}", title = "{1}"),
    hand,
    link_copied,
    text_copied,
    cannot_copy,
    file_too_large,
    bounds(lower = "{0}", cost = "{1}"),
    bound(lower = "{0}"),
    gave_up,
    walk_on,
    walk_is_best(total = "{0}"),
    walk_is_longer(total = "{0}", best = "{1}"),
    walk_is_shorter(total = "{0}", best = "{1}"),
    walk_is_unranked(total = "{0}"),
    best_is(answer = "{0}", best = "{1}"),
    answer_is(answer = "{0}"),
    best_unknown,
];

pub(crate) fn languages() -> Vec<Language> {
    Language::all_of(&say!(own_name))
}

pub(crate) fn all(problems: &[&'static Playground], language: Language) -> Setup {
    #[rustfmt::skip]
    let words = named![
        site_problems, site_language, site_mode, site_draw, site_try, site_tools, site_undo, site_redo,
        site_maze, site_start_from, site_another, site_levels, site_rows, site_columns, site_text,
        site_download, site_link, site_solution, site_statement, site_hints, site_keys,
        site_keys_cursor, site_keys_paint, site_keys_line, site_keys_tool, site_keys_undo,
        site_keys_paste, site_keys_walk, site_arrows, site_up, site_down, site_left, site_right,
        site_take_back, site_restart, site_compare, site_text_about, site_open_file, site_copy,
        site_use, site_close, site_hidden, site_hints_about, site_how_to_draw,
    ];
    Setup {
        language: language.0,
        languages: languages().into_iter().map(|it| (it.0, it.word(&say!(own_name)))).collect(),
        styles: page::styles() + include_str!("../site/site.css"),
        body: filled(include_str!("../site/body.html"), &page::parts(language), &words, language),
        player_words: page::Words::new(language),
        words: script_words(language),
        problems: problems.iter().map(|it| problem(it, language)).collect(),
    }
}

fn problem(problem: &'static Playground, language: Language) -> Problem {
    let (course, word) = (problem.course, |message| language.word(&message));
    let (shape, size, seed) = problem.opening;
    let sketch = course.generator.shape(shape).expect("it names its own shape").draw(size, seed);
    let settings = problem.settings.iter().map(|setting| setting.usual).collect();
    let tool = |&(symbol, look): &(u8, Look)| {
        let (name, piece, terrain) = match look {
            Look::Terrain(terrain) => (terrain.name, None, terrain),
            Look::Piece(it) | Look::Marker(it) => (it.name, Some(it), problem.floor().1),
        };
        let (piece, is_marker) =
            (piece.map(|it| page::piece(it, language)), matches!(look, Look::Marker(_)));
        Tool {
            symbol: symbol.into(),
            name: word(name()),
            is_marker,
            piece,
            colours: terrain.colours,
        }
    };
    let setting = |it: &Setting| (word((it.name)()), *it.range.start(), *it.range.end());
    let hint = |it: &Hint| (word((it.title)()), html(&word((it.text)())));
    Problem {
        title: word((course.title)()),
        emblem: page::piece(problem.emblem, language),
        opening: Maze { problem, sketch, settings }.into_draft(),
        opening_shape: shape,
        smallest: sides(course.generator.smallest),

        floor: problem.floor().0.into(),
        tools: problem.symbols.iter().map(tool).collect(),
        settings: problem.settings.iter().map(setting).collect(),
        actions: problem.actions.iter().map(|&(letter, name)| (letter, word(name()))).collect(),
        examples: course.examples.len(),
        shapes: (course.generator.shapes)()
            .into_iter()
            .map(|it: Shape| (it.name, word(it.about)))
            .collect(),
        statement: html(&word(course.statement())),
        hints: course.hints.iter().map(hint).collect(),
    }
}
