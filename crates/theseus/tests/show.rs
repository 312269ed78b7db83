//! `show` as a command: files, pipes and screens. Its pictures are snapshots in `testdata`.
#![cfg(feature = "cli")]

use std::fs::{self, File};
use std::process::{Command, Output, Stdio};

use tempfile::TempDir;

const NEEDS_KEY: &str = "5 5\n-----\n-T-K-\n-.-.-\n-...-\n-----\n";

fn folder_with(maze: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("maze.txt"), maze).unwrap();
    folder
}

fn show(folder: &TempDir, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_theseus"));
    command.arg("show").args(arguments).current_dir(folder).stdin(Stdio::null());
    for setting in ["COLUMNS", "LINES", "NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"] {
        command.env_remove(setting);
    }
    command
}

fn printed(command: &mut Command) -> String {
    let Output { status, stdout, stderr } = command.output().unwrap();
    assert!(status.success(), "{}", String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout).unwrap()
}

fn refusal(command: &mut Command) -> String {
    let Output { status, stdout, stderr } = command.output().unwrap();
    assert_eq!((status.code(), stdout.len()), (Some(2), 0));
    String::from_utf8(stderr).unwrap()
}

/// A walled hall with Theseus in one corner, the key in the opposite one, and a door beside it.
fn hall(rows: usize, columns: usize) -> String {
    let wall = "#".repeat(columns);
    let mut lines = vec![format!("#{}#", ".".repeat(columns - 2)); rows - 2];
    lines[0].replace_range(1..2, "T");
    lines[rows - 3].replace_range(columns - 2.., "K-");
    format!("{rows} {columns}\n{wall}\n{}\n{wall}\n", lines.join("\n"))
}

#[test]
fn colour_is_only_for_those_who_want_it_and_adds_no_text() {
    let folder = folder_with(NEEDS_KEY);
    let plain = printed(&mut show(&folder, &["maze.txt"]));
    assert!(!plain.contains('\x1b') && plain.ends_with("Answer: No way 6 2\n"), "{plain}");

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
            let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
            assert!(words.ends_with(&format!("No way {} 2", rows + columns - 6)), "{text}");
        }
    }
}

#[test]
fn standard_input_is_read_with_or_without_a_dash() {
    let folder = folder_with(NEEDS_KEY);
    for arguments in [&[][..], &["-"]] {
        let maze = File::open(folder.path().join("maze.txt")).unwrap();
        let text = printed(show(&folder, arguments).stdin(maze));
        assert!(text.starts_with("standard input (5x5)\n"), "{text}");
    }
    assert!(refusal(&mut show(&folder, &[])).contains("show maze.txt"));
}

#[test]
fn the_extension_chooses_the_output() {
    let folder = folder_with(NEEDS_KEY);
    for (name, start) in [("a.html", "<!doctype"), ("b.HTM", "<!doctype"), ("c.svg", "<svg")] {
        assert_eq!(printed(&mut show(&folder, &["maze.txt", "-o", name])), "");
        let written = fs::read_to_string(folder.path().join(name)).unwrap();
        assert!(written.starts_with(start) && written.contains("No way 6 2"), "{name}");
    }
    for name in ["a.png", "page"] {
        assert!(refusal(&mut show(&folder, &["maze.txt", "-o", name])).contains(".svg"));
        assert!(!folder.path().join(name).exists());
    }
}

#[test]
fn a_refused_run_leaves_files_as_they_were() {
    let folder = folder_with("2 2\nT#\n##\n");
    let kept = folder.path().join("kept.svg");
    fs::write(&kept, NEEDS_KEY).unwrap();
    assert!(refusal(&mut show(&folder, &["kept.svg", "-o", "./kept.svg"])).contains("an input"));
    assert!(refusal(&mut show(&folder, &["maze.txt", "-o", "kept.svg"])).contains("key"));
    assert_eq!(fs::read_to_string(kept).unwrap(), NEEDS_KEY);
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = show(&folder_with(NEEDS_KEY), &["maze.txt"]).stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[test]
#[cfg(unix)]
fn a_file_name_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    let name = "<b>&\"\x1b[2J\u{202e}\n.txt";
    fs::write(folder.path().join(name), NEEDS_KEY).unwrap();
    let text = printed(show(&folder, &[name]).env("CLICOLOR_FORCE", "1"));
    assert!(text.contains(r#"<b>&"\u{1b}[2J\u{202e}\n.txt"#), "{text}");
    for output in ["out.html", "out.svg"] {
        printed(&mut show(&folder, &[name, "-o", output]));
        let written = fs::read_to_string(folder.path().join(output)).unwrap();
        assert!(written.contains(r"&lt;b&gt;&amp;&quot;\u{1b}[2J\u{202e}\n.txt"), "{output}");
        assert!(!written.contains("<b>") && !written.contains(['\x1b', '\u{202e}']), "{output}");
    }
}

#[test]
fn a_large_picture_is_a_bitmap_of_modest_size() {
    let folder = folder_with(&hall(600, 600));
    printed(&mut show(&folder, &["maze.txt", "-o", "out.svg"]));
    let picture = fs::read_to_string(folder.path().join("out.svg")).unwrap();
    assert_eq!(picture.matches("data:image/png").count(), 2);
    assert!(picture.len() < 200_000, "{} bytes", picture.len());
}
