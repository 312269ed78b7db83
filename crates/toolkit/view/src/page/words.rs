//! The page's own words: those in its HTML, and those that its script writes.

use grid_text::{Language, markup, say};
use serde::Serialize;

/// The HTML, with each `{{id}}` replaced by that message.
pub(super) fn template(language: Language) -> String {
    macro_rules! named {
        ($($id:ident)*) => { [$((concat!("{{", stringify!($id), "}}"), say!($id))),*] };
    }
    let words = named! {
        page_maze page_answer page_theme_label page_theme page_no_script page_player page_board
        page_position page_first page_back page_toggle page_forward page_last page_speed
        page_zoom_out page_zoom_in page_fit_hint page_fit page_why page_watch page_legend
        page_keys page_space page_keys_toggle page_keys_step page_keys_part page_keys_ends
        page_keys_zoom page_arrows page_keys_point page_play
    };
    let html = include_str!("../../page/page.html").replace("{{language}}", language.0);
    words
        .iter()
        .fold(html, |html, (blank, word)| html.replace(blank, &markup(&language.word(word))))
}

/// The script fills in `{0}` and `{1}`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Words {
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
    unreached: String,
    failure: String,
}

impl Words {
    pub(super) fn new(language: Language) -> Self {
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
            unreached: word(say!(page_unreached)),
            failure: word(say!(page_failure, cause = "{0}")),
        }
    }
}
