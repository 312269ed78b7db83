//! The page's own words: those in its HTML, and those that its script writes.

use grid_text::{Language, filled, named, say};
use serde::Serialize;

/// The HTML of the player's parts, by name.
pub fn parts(language: Language) -> Vec<(&'static str, String)> {
    #[rustfmt::skip]
    let words = named![
        page_answer, page_theme_label, page_theme, page_board, page_position, page_first, page_back,
        page_toggle, page_forward, page_last, page_speed, page_zoom_out, page_zoom_in, page_fit_hint,
        page_fit, page_why, page_watch, page_legend, page_space, page_keys_toggle, page_keys_step,
        page_keys_part, page_keys_ends, page_keys_zoom, page_arrows, page_keys_point, page_play,
    ];
    let parts = include_str!("../../page/parts.html").split("<!-- ").skip(1);
    let part = |(name, html): (_, &str)| (name, filled(html.trim(), &[], &words, language));
    parts.filter_map(|part| part.split_once(" -->")).map(part).collect()
}

/// The script fills in `{0}` and `{1}`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Words {
    play: String,
    pause: String,
    answer: String,
    ending: String,
    ending_of_large: String,
    walk: String,
    step: String,
    spreading: String,
    spread: String,
    level: String,
    level_of: String,
    dropped: String,
    unreached: String,
    failure: String,
}

impl Words {
    pub fn new(language: Language) -> Self {
        let word = |message| language.word(&message);
        Self {
            play: word(say!(page_play)),
            pause: word(say!(page_pause)),
            answer: word(say!(page_answer_is, answer = "{0}")),
            ending: word(say!(page_ending)),
            ending_of_large: word(say!(page_ending_of_large)),
            walk: word(say!(page_walk)),
            step: word(say!(page_step, step = "{0}", steps = "{1}")),
            spreading: word(say!(page_spreading, distance = "{0}")),
            spread: word(say!(page_spread, distance = "{0}")),
            level: word(say!(level, level = "{0}")),
            level_of: word(say!(page_level_of, level = "{0}", levels = "{1}")),
            dropped: word(say!(page_dropped, level = "{0}")),
            unreached: word(say!(page_unreached)),
            failure: word(say!(page_failure, cause = "{0}")),
        }
    }
}
