//! `show` as a command: files, pipes and screens. Its pictures are snapshots in `testdata`.

use std::fs::File;

use crate::*;

fn folder_with(maze: &str) -> Folder {
    Folder::with(&[("maze.txt", maze)])
}

fn show(folder: &Folder, arguments: &[&str]) -> Command {
    folder.command(&[&["show"], arguments].concat())
}

fn printed(command: &mut Command) -> String {
    command.assert().success().printed()
}

/// A walled hall with the traveller in one corner, and the camp in a gap of the opposite one.
fn hall(rows: usize, columns: usize) -> String {
    let wall = "#".repeat(columns);
    let mut lines = vec![format!("#{}#", ".".repeat(columns - 2)); rows - 2];
    lines[0].replace_range(1..2, "A");
    lines[rows - 3].replace_range(columns - 2.., ".B");
    format!("{rows} {columns}\n{wall}\n{}\n{wall}\n", lines.join("\n"))
}

#[test]
fn colour_is_only_for_those_who_want_it_and_adds_no_text() {
    let folder = folder_with(RIVER);
    let plain = printed(&mut show(&folder, &["maze.txt"]));
    assert!(!plain.contains('\x1b') && plain.ends_with("Answer: 6\n"), "{plain}");

    let mut forced = show(&folder, &["maze.txt"]);
    let coloured = printed(forced.env("CLICOLOR_FORCE", "1"));
    let texts = coloured.split('\x1b').enumerate();
    let texts = texts.map(|(n, part)| if n == 0 { part } else { part.split_once('m').unwrap().1 });
    assert_ne!(coloured, plain);
    assert_eq!(texts.collect::<String>(), plain);
    assert_eq!(printed(forced.env("NO_COLOR", "1")), plain);
}

#[test]
fn no_line_is_wider_than_the_screen_and_scaling_is_announced() {
    for (rows, columns) in [(5, 9), (30, 50), (300, 300), (3, 50_000), (50_000, 4)] {
        let folder = folder_with(&hall(rows, columns));
        for width in [20, 33, 80, 200] {
            let text = printed(show(&folder, &["maze.txt"]).env("COLUMNS", width.to_string()));
            assert!(text.lines().all(|line| line.chars().count() <= width), "{width}:\n{text}");
            assert!(text.lines().count() < 190, "{width}:\n{text}");
            let is_too_large = columns + 2 > width || rows > 100;
            assert_eq!(text.contains("Scaled down"), is_too_large, "{width}:\n{text}");
            let words = unwrapped(&text);
            assert!(words.ends_with(&format!("Answer: {}", rows + columns - 5)), "{text}");
        }
    }
}

#[test]
fn standard_input_is_read_with_or_without_a_dash() {
    let folder = folder_with(RIVER);
    for arguments in [&[][..], &["-"]] {
        let maze = File::open(folder.path("maze.txt")).unwrap();
        let text = printed(show(&folder, arguments).stdin(maze));
        assert!(text.starts_with("standard input (3x5)\n"), "{text}");
    }
    show(&folder, &[]).assert().fails(2, "show maze.txt");
}

#[test]
fn the_extension_chooses_the_output() {
    let folder = folder_with(RIVER);
    for (name, start) in [("a.html", "<!doctype"), ("b.HTM", "<!doctype"), ("c.svg", "<svg")] {
        assert_eq!(printed(&mut show(&folder, &["maze.txt", "-o", name])), "");
        let written = fs::read_to_string(folder.path(name)).unwrap();
        assert!(written.starts_with(start) && written.contains("in 6 moves"), "{name}");
    }
    for name in ["a.png", "page"] {
        show(&folder, &["maze.txt", "-o", name]).assert().fails(2, ".svg");
        assert!(!folder.path(name).exists());
    }
}

#[test]
fn a_refused_run_leaves_files_as_they_were() {
    let folder = folder_with(NO_CAMP);
    let kept = folder.path("kept.svg");
    fs::write(&kept, RIVER).unwrap();
    show(&folder, &["kept.svg", "-o", "./kept.svg"]).assert().fails(2, "an input");
    show(&folder, &["maze.txt", "-o", "kept.svg"]).assert().fails(2, "camp");
    assert_eq!(fs::read_to_string(kept).unwrap(), RIVER);
}

#[test]
#[cfg(unix)]
fn a_file_name_stays_text() {
    let folder = Folder::with(&[]);
    let name = "<b>&\"\x1b[2J\u{202e}\n.txt";
    fs::write(folder.path(name), RIVER).unwrap();
    let text = printed(show(&folder, &[name]).env("CLICOLOR_FORCE", "1"));
    assert!(text.contains(r#"<b>&"\u{1b}[2J\u{202e}\n.txt"#), "{text}");
    for output in ["out.html", "out.svg"] {
        printed(&mut show(&folder, &[name, "-o", output]));
        let written = fs::read_to_string(folder.path(output)).unwrap();
        assert!(written.contains(r"&lt;b&gt;&amp;&quot;\u{1b}[2J\u{202e}\n.txt"), "{output}");
        assert!(!written.contains("<b>") && !written.contains(['\x1b', '\u{202e}']), "{output}");
    }
}

#[test]
fn a_large_picture_is_a_bitmap_of_modest_size() {
    let folder = folder_with(&hall(600, 600));
    printed(&mut show(&folder, &["maze.txt", "-o", "out.svg"]));
    let picture = fs::read_to_string(folder.path("out.svg")).unwrap();
    assert_eq!(picture.matches("data:image/png").count(), 1);
    assert!(picture.len() < 200_000, "{} bytes", picture.len());
}

#[test]
fn a_maze_past_the_limit_is_refused_but_still_solved() {
    let folder = Folder::with(&[("maze.txt", &format!("AB{}\n", ".".repeat(999_999)))]);
    folder.run(&["show", "maze.txt"]).fails(2, "1000000 levels, rows or columns");
    folder.run(&["maze.txt"]).stdout("1\n");
}

#[test]
fn an_unsolved_maze_gives_nothing_away() {
    let shown = Folder::with(&[]).pipe(&["show", "--unsolved"], RIVER).success().printed();
    assert!(shown.contains("Answer: ?") && shown.contains(['A', '≈']), "{shown}");
    assert!(!shown.contains(['6', '━', '·']), "{shown}");
}
