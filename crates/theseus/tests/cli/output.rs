use crate::*;

fn folder() -> Folder {
    Folder::with(&[("maze.txt", NEEDS_KEY), ("bad.txt", NO_KEY_AT_ALL), ("out.txt", "earlier")])
}

#[test]
fn the_answer_replaces_the_file() {
    let folder = folder();
    assert_eq!(folder.run(&["maze.txt", "-o", "out.txt"]).result(), (0, ""));
    assert_eq!(folder.read("out.txt"), "No way 6 2\n");
    assert_eq!(folder.names(), ["bad.txt", "maze.txt", "out.txt"]);
}

#[test]
fn a_failed_run_leaves_the_file_as_it_was() {
    let folder = folder();
    folder.run(&["bad.txt", "-o", "out.txt"]).assert_fails(2, "no K");
    folder.run(&["bad.txt", "-o", "new.txt"]).assert_fails(2, "no K");
    let batch = folder.run(&["bad.txt", "maze.txt", "-o", "out.txt"]);
    assert_eq!(batch.result(), (2, "maze.txt: No way 6 2\n"));
    assert_eq!(folder.read("out.txt"), "earlier");
    assert_eq!(folder.names(), ["bad.txt", "maze.txt", "out.txt"]);
}

#[test]
fn an_input_is_never_the_output() {
    let folder = folder();
    fs::hard_link(folder.0.path().join("maze.txt"), folder.0.path().join("alias.txt")).unwrap();
    for name in ["maze.txt", "./maze.txt", "alias.txt"] {
        folder.run(&["maze.txt", "-o", name]).assert_fails(2, "also an input");
    }
    let redirected = fs::File::open(folder.0.path().join("maze.txt")).unwrap();
    finish(folder.command(&["-o", "maze.txt"]).stdin(redirected).spawn().unwrap())
        .assert_fails(2, "also an input");
    assert_eq!(folder.read("maze.txt"), NEEDS_KEY);
}

#[test]
fn an_impossible_output_is_explained() {
    folder().run(&["maze.txt", "-o", "nowhere/out.txt"]).assert_fails(2, "folder does not exist");
    folder().run(&["maze.txt", "-o", "."]).assert_fails(2, "is a folder");
}

#[test]
fn a_file_that_standard_output_appends_to_keeps_its_contents() {
    let folder = folder();
    let log = fs::File::options().append(true).open(folder.0.path().join("out.txt")).unwrap();
    assert_eq!(
        finish(folder.command(&["maze.txt", "-o", "out.txt"]).stdout(log).spawn().unwrap()).status,
        0
    );
    assert_eq!(folder.read("out.txt"), "earlierNo way 6 2\n");
}

#[cfg(unix)]
#[test]
fn links_and_permissions_survive() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = folder();
    let path = |name| folder.0.path().join(name);
    fs::set_permissions(path("out.txt"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("out.txt", path("link.txt")).unwrap();
    assert_eq!(folder.run(&["maze.txt", "-o", "link.txt"]).status, 0);
    assert!(path("link.txt").is_symlink());
    assert_eq!(folder.read("out.txt"), "No way 6 2\n");
    assert_eq!(fs::metadata(path("out.txt")).unwrap().permissions().mode() & 0o777, 0o640);
}
