//! Mazes from spreadsheets, and arrays of strings.

use crate::*;

#[test]
fn a_spreadsheet_gives_the_same_maze() {
    for text in [
        "2;3;\n#;-;#\nT;.;K\n",
        "2,3,,\r\n#,-,#,\r\nT,.,K,\r\n,,,\r\n",
        ";;;\n;#;-;#\n;T;.;K\n",
        "sep=;\nA maze;;;\n;2;3;\n;#;-;#\n;т;.;к\n",
        "\"2\",\"3\"\n\"#\",\"-\",\"#\"\n\"T\", \".\", \"K\"\n",
        "2 3\n[\"#-#\", \"T.K\"]\n",
    ] {
        assert_eq!(read_flat(text.as_bytes()).expect(text), [["#-#", "T.K"]], "{text}");
    }
    for text in ["2;2;2\n1;o;\n.;.;\n;;\no;o;\n.;2;\n", "1,o\n.,.\n,\no,o\n.,2\n"] {
        assert_eq!(
            read_layered(text.as_bytes()).expect(text),
            [["1o", ".."], ["oo", ".2"]],
            "{text}"
        );
    }
}

#[test]
fn a_drawing_may_be_a_spreadsheet_or_an_array_of_strings() {
    for text in [
        ",#,#,#\n#,E,,M,#\n#,#,#,#,\n",
        ";;;;;\n;;#;#;#;\n;#;E; ;M;#\n;#;#;#;#;\n;;;;;\n",
        "[\n  \" ###\",\n  \"#E M#\",\n  \"####\"\n]\n",
        "[\" ###\", \"#E M#\", \"####\"]",
        "maze = [' ###',\n        '#E M#',\n        '####']\n",
        "let maze = vec![\" ###\",\n\"#E M#\", \"####\"];",
        "String[] maze = {\n\t\" ###\",\n\t\"#E M#\",\n\t\"####\",\n};\n",
    ] {
        assert_eq!(read_drawn(text.as_bytes()).expect(text), [[" ###", "#E M#", "####"]], "{text}");
    }
    for text in ["[\"#E\", \"##\"]\n[\"E#\", \"##\"]\n", "#,E\n#,#\n,\nE,#\n#,#\n"] {
        assert_eq!(read_drawn(text.as_bytes()).unwrap(), [["#E", "##"], ["E#", "##"]]);
    }
}

#[test]
fn a_fault_is_placed_in_the_line_as_it_was_typed() {
    let check = |error: Error, text: &str, line: usize, column, cause: &str| {
        assert_eq!((error.line(), error.column()), (Some(line), Some(column)), "{error:#}");
        let typed = text.lines().nth(line - 1).unwrap();
        assert!(
            error.message().contains(cause) && format!("{error:#}").contains(typed),
            "{error:#}"
        );
    };
    for (text, line, column, cause) in [
        ("#;#;#\nT;*;K\n", 2, 3, "unknown symbol '*'"),
        ("T;;K\n#;;#\n", 1, 3, "is empty here"),
        (";T;K\n#;#;\n", 1, 1, "is empty here"),
        ("#;#;#;#\nT;..;K\n", 2, 3, "several symbols"),
        ("T;K;T\n", 1, 5, "a second T"),
    ] {
        check(read_flat(text.as_bytes()).unwrap_err(), text, line, column, cause);
    }
    for (text, line, column, cause) in [
        ("[\"###\", \"#E?\"]", 1, 12, "unknown symbol '?'"),
        ("[\"#E#\", \"#E#\"]", 1, 11, "line 1, column 4"),
        ("#E#\n#,#\n###\n", 2, 2, "unknown symbol ','"),
        ("#,#,#\n#,EM,#\n", 2, 3, "several symbols"),
    ] {
        check(read_drawn(text.as_bytes()).unwrap_err(), text, line, column, cause);
    }
}
