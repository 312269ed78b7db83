//! Above a maze with no header, a title is skipped and a spoilt row is not.

use crate::*;

#[test]
fn a_line_that_could_be_a_row_is_never_skipped() {
    let dashes = ["——-", "—–", "—", "–––––", "───", "________", "• --", "—T—", "**#**", ",,,,,"];
    let formulas = ["#NAME?", "#ИМЯ?", "#NOM ?", "#¿NOMBRE?", "#N/A", "#Н/Д", "#DIV/0!", "#ERROR!"];
    let others = ["Err:510", "Ошибка:510", "#NAME?;;;", "-;Err:509;-", "=-----", "'-----", "№№№№№"];
    let garbled = [
        "вЂ”вЂ”-",
        "â€”â€”",
        "&mdash;&mdash;-",
        "??",
        "\u{fffd}",
        "⸻",
        "══",
        "***",
        "<hr>",
        "#Name?",
        "Err :510",
    ];
    let joined = [
        "{\"maze\": [\"-----\",",
        "[\"-----\", # top",
        "maze = \"\"\"-----",
        "Input: -----",
        "```-----",
    ];
    for row in [&dashes[..], &formulas, &others, &garbled, &joined].concat() {
        let error = read_flat(format!("{row}\n#T.K#\n#####\n").as_bytes()).expect_err(row);
        assert_eq!(error.line(), Some(1), "{row}");
    }
    for in_cp1251 in [&b"\x97\x97-"[..], b"\x96\x96", b"\x97"] {
        assert!(read_flat(&[in_cp1251, b"\n#T.K#\n#####\n"].concat()[..]).is_err());
    }
    assert!(read_drawn("Maze: ###\n###\n#E#\n###\n".as_bytes()).is_err());
    let error = read_drawn("#NAME?\n\n###\n#E#\n###\n".as_bytes()).unwrap_err();
    assert!(format!("{error:#}").contains("for a formula"));
    let error = read_flat("###\n#T?\n###\n".as_bytes()).unwrap_err();
    assert!(!format!("{error:#}").contains("for a formula"));
}

#[test]
fn a_title_is_still_skipped() {
    for title in [
        "Test 2",
        "# Maze",
        "Тест — первый",
        "=== Maze ===",
        "========",
        "my_maze",
        "Maze #A1",
        "Лабиринт",
        "### Example 1",
        "B)",
        "```text",
        "Theseus' maze",
    ] {
        let sheet = flat().parse(format!("{title}\n#T.K#\n#####\n")).expect(title);
        assert_eq!((sheet.size().rows, sheet.notes().len()), (2, 1), "{title}");
    }
}
