//! Links are a stored format. These were made by another zlib, from the format's description, and
//! never change.

use playground::PROBLEMS;
use serde_json::{Value, json};

const THESEUS: &str = "v1/theseus/1x5x5//eJzT1QWBEF1vXV09INTV09MDi-gCAD5PBLA";
const JAFFAR: &str = "v1/jaffar/3x3x3//eJwz1NPLz9fTA5FAKh9EQVlGAG5BCC8";
const MOUSE: &str = "v1/mouse-dynamite/1x3x6/58-1-2-49/eJxTVgYDX2UFVwhLGQAaNgLA";

fn ask(request: Value) -> Value {
    let reply = grid_web::reply(&PROBLEMS, "en", &request.to_string(), &[], |_, _| true);
    serde_json::from_str(&reply).unwrap()
}

fn open(link: &str) -> Value {
    ask(json!({ "kind": "open", "link": link }))
}

fn refusal(link: &str) -> String {
    open(link)["fault"]["text"].as_str().expect(link).to_owned()
}

#[test]
fn a_link_of_version_1_opens_with_its_maze_and_rules() {
    // The first two are the statements' examples. The mouse's blast costs 49, and its walk 8.
    for (link, answer, total) in
        [(THESEUS, "No way 6 2", 8), (JAFFAR, "60", 60), (MOUSE, "true", 57)]
    {
        let draft = &open(link)["value"];
        let outcome = &ask(json!({ "kind": "solve", "draft": draft }))["value"];
        assert_eq!(
            (&outcome["scene"]["answer"], &outcome["total"]),
            (&json!(answer), &json!(total))
        );
        let written = ask(json!({ "kind": "link", "draft": draft }));
        assert_eq!(&open(written["value"].as_str().unwrap())["value"], draft);
    }
}

#[test]
fn a_link_that_is_cut_short_or_does_not_add_up_is_refused() {
    let cut =
        [THESEUS, JAFFAR, MOUSE].map(|link| (0..link.len()).map(move |end| link[..end].to_owned()));
    let spoilt = [
        THESEUS.replace("1x5x5", "1x5x6"),
        THESEUS.replace("1x5x5", "5x1x5"),
        THESEUS.replace("1x5x5", "4294967296x4294967296x2"),
        THESEUS.replace("theseus", "jaffar"),
        THESEUS.replace("theseus", "minotaur"),
        MOUSE.replace("58-1-2-49", "58-0-2-49"),
        MOUSE.replace("58-1-2-49", "58-1-2"),
    ];
    for link in cut.into_iter().flatten().chain(spoilt) {
        assert!(refusal(&link).starts_with("This link is damaged"), "{link}");
    }
    assert!(refusal(&THESEUS.replace("v1", "v2")).contains("version 2"));
}

#[test]
fn a_maze_of_any_new_size_keeps_its_markers() {
    for link in [THESEUS, JAFFAR, MOUSE] {
        let draft = &open(link)["value"];
        let levels = if link == JAFFAR { 1..5 } else { 1..2 };
        for size in levels.flat_map(|levels| (0..64).map(move |it| [levels, it / 8, it % 8])) {
            let resized = ask(json!({ "kind": "resize", "draft": draft, "size": size }));
            // Only a sound draft has a text.
            let input = ask(json!({ "kind": "input", "draft": resized["value"] }));
            assert!(input["value"].is_string(), "{link} at {size:?}: {resized}");
        }
    }
}
