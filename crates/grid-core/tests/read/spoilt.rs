//! Above a maze with no header, a title is skipped and a spoilt row is not.

use crate::*;

#[test]
fn a_line_that_could_be_a_row_is_never_skipped() {
    let dashes = ["——-", "—–", "—", "–––––", "───", "________", "• --", "—T—", "**#**", ",,,,,"];
    let formulas = ["#NAME?", "#ИМЯ?", "#NOM ?", "#¿NOMBRE?", "#N/A", "#Н/Д", "#DIV/0!", "#ERROR!"];
    let others = ["Err:510", "Ошибка:510", "#NAME?;;;", "-;Err:509;-", "=-----", "'-----", "№№№№№"];
    for row in dashes.into_iter().chain(formulas).chain(others) {
        let error = read_flat(format!("{row}\n#T.K#\n#####\n").as_bytes()).expect_err(row);
        assert_eq!(error.line(), Some(1), "{row}");
    }
    let error = read_drawn("#NAME?\n\n###\n#E#\n###\n".as_bytes()).unwrap_err();
    assert!(format!("{error:#}").contains("for a formula"));
}

#[test]
fn a_title_is_still_skipped() {
    for title in
        ["Test 2", "# Maze", "Тест — первый", "=== Maze ===", "========", "my_maze", "Maze #A1"]
    {
        let sheet = flat().parse(format!("{title}\n#T.K#\n#####\n")).expect(title);
        assert_eq!((sheet.size().rows, sheet.notes().len()), (2, 1), "{title}");
    }
}
