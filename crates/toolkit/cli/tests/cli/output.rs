use crate::*;

fn folder() -> Folder {
    Folder::with(&[("maze.txt", RIVER), ("bad.txt", NO_CAMP), ("out.txt", "earlier")])
}

#[test]
fn the_answer_replaces_the_file() {
    let folder = folder();
    folder.run(&["maze.txt", "-o", "out.txt"]).code(0).stdout("");
    assert_eq!(folder.read("out.txt"), "6\n");
    assert_eq!(folder.names(), ["bad.txt", "maze.txt", "out.txt"]);
}

#[test]
fn a_failed_run_leaves_the_file_as_it_was() {
    let folder = folder();
    folder.run(&["bad.txt", "-o", "out.txt"]).fails(2, "no B");
    folder.run(&["bad.txt", "-o", "new.txt"]).fails(2, "no B");
    let batch = folder.run(&["bad.txt", "maze.txt", "-o", "out.txt"]);
    batch.code(2).stdout("maze.txt: 6\n");
    assert_eq!(folder.read("out.txt"), "earlier");
    assert_eq!(folder.names(), ["bad.txt", "maze.txt", "out.txt"]);
}

#[test]
fn an_input_is_never_the_output() {
    let folder = folder();
    fs::hard_link(folder.path("maze.txt"), folder.path("alias.txt")).unwrap();
    for name in ["maze.txt", "./maze.txt", "alias.txt"] {
        folder.run(&["maze.txt", "-o", name]).fails(2, "also an input");
    }
    let redirected = fs::File::open(folder.path("maze.txt")).unwrap();
    folder.command(&["-o", "maze.txt"]).stdin(redirected).assert().fails(2, "also an input");
    assert_eq!(folder.read("maze.txt"), RIVER);
}

#[test]
fn an_impossible_output_is_explained() {
    folder().run(&["maze.txt", "-o", "nowhere/out.txt"]).fails(2, "folder does not exist");
    folder().run(&["maze.txt", "-o", "."]).fails(2, "is a folder");
}

#[test]
fn a_file_that_standard_output_appends_to_keeps_its_contents() {
    let folder = folder();
    let log = fs::File::options().append(true).open(folder.path("out.txt")).unwrap();
    folder.command(&["maze.txt", "-o", "out.txt"]).stdout(log).assert().success();
    assert_eq!(folder.read("out.txt"), "earlier6\n");
}

#[cfg(unix)]
#[test]
fn links_and_permissions_survive() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = folder();
    let path = |name| folder.path(name);
    fs::set_permissions(path("out.txt"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("out.txt", path("link.txt")).unwrap();
    folder.run(&["maze.txt", "-o", "link.txt"]).code(0);
    assert!(path("link.txt").is_symlink());
    assert_eq!(folder.read("out.txt"), "6\n");
    assert_eq!(fs::metadata(path("out.txt")).unwrap().permissions().mode() & 0o777, 0o640);
}
