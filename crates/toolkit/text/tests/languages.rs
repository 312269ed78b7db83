//! One message, worded in two languages.

use grid_text::{Language, say};

mod messages {
    use grid_core::text;
    grid_text::catalogue!("tests/locales/sample.ftl");
}

#[test]
fn each_language_has_its_own_plurals_and_words_the_facts_too() {
    for (moves, english, russian) in [
        (1, "1 move", "1 ход"),
        (3, "3 moves", "3 хода"),
        (11, "11 moves", "11 ходов"),
        (21, "21 moves", "21 ход"),
        (u64::MAX, "18446744073709551615 moves", "18446744073709551615 ходов"),
    ] {
        let message = say!(route, hero = say!(prince), moves);
        assert_eq!(message.to_string(), format!("The prince makes {english}"));
        assert_eq!(Language("ru").word(&message), format!("Принц делает {russian}"));
        assert_eq!(Language("eo").word(&message), message.to_string());
    }
}

#[test]
fn fluent_words_a_library_message_as_its_compiled_english_does() {
    let alphabet = grid_core::Alphabet::new(('#', "wall"), ('.', "floor")).marker('A', "start");
    let format = grid_core::Format::layered(alphabet);
    for text in ["", "1 1\nA", "1 1 2\nA\n", "2 1 3\nA.\n\n..\n\n..\n", "A.\n.\n", "A\n\n?\n", "AA"]
    {
        for error in format.validate(text, 2..=9).into_iter().chain(format.parse(text).err()) {
            assert_eq!(Language::ENGLISH.word(&error.in_full()), format!("{error:#}"));
        }
    }
}
