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

#[test]
fn a_hard_link_sees_the_new_text() {
    let folder = folder();
    fs::hard_link(folder.path("out.txt"), folder.path("alias.txt")).unwrap();
    folder.run(&["maze.txt", "-o", "out.txt"]).code(0);
    assert_eq!(folder.read("alias.txt"), "6\n");
}

#[test]
fn an_unwritable_place_is_refused_before_any_input_is_read() {
    let run = folder().run(&["bad.txt", "-o", &"x".repeat(999)]);
    run.code(2).stderr(contains("cannot write").and(contains("no B").not()));
}

#[cfg(unix)]
fn shell(folder: &Folder, script: &str) -> Assert {
    let mut shell = Command::new("sh");
    shell.args(["-c", script]).arg(example("ford-contest")).current_dir(&folder.0);
    shell.env("LANGUAGE", "en").assert()
}

#[cfg(unix)]
#[test]
fn a_log_that_the_shell_opened_is_added_to() {
    let folder = folder();
    std::os::unix::fs::symlink("/dev/fd/3", folder.path("link")).unwrap();
    for redirection in ["/dev/stderr 2>>", "/dev/fd/3 3>>", "link 3>>", "out.txt 2>>"] {
        shell(&folder, &format!("\"$0\" maze.txt -o {redirection}out.txt")).success().stdout("");
    }
    assert_eq!(folder.read("out.txt"), "earlier6\n6\n6\n6\n");
}

#[cfg(unix)]
#[test]
fn the_folder_need_not_be_writable() {
    let folder = folder();
    shell(&folder, "chmod a-w . && \"$0\" maze.txt -o out.txt; chmod u+w .").stderr("");
    assert_eq!(folder.read("out.txt"), "6\n");
}

#[cfg(unix)]
#[test]
fn answers_that_do_not_fit_are_printed_and_spoil_no_file() {
    let (folder, long) = (folder(), "earlier".repeat(999));
    fs::write(folder.path("long.txt"), &long).unwrap();
    for name in ["out.txt", "long.txt", "new.txt"] {
        let run =
            shell(&folder, &format!("ulimit -f 1; \"$0\" {} -o {name}", "maze.txt ".repeat(200)));
        run.code(2).stdout("maze.txt: 6\n".repeat(200)).stderr(contains("cannot write"));
    }
    assert_eq!((folder.read("out.txt"), folder.read("long.txt")), ("earlier".into(), long));
    assert!(!folder.path("new.txt").exists());
}

#[cfg(unix)]
#[test]
fn a_descriptor_is_written_through_and_not_opened_again() {
    let folder = folder();
    shell(&folder, "{ echo a >&3; \"$0\" maze.txt -o /dev/fd/3; echo b >&3; } 3>log").success();
    assert_eq!(folder.read("log"), "a\n6\nb\n");
    for redirection in ["3<log", "3>&-"] {
        let run = shell(&folder, &format!("\"$0\" maze.txt -o /dev/fd/3 {redirection}"));
        run.fails(2, "Bad file descriptor");
    }
}

#[cfg(unix)]
#[test]
fn a_named_pipe_gets_the_answer() {
    let run = shell(&folder(), "mkfifo pipe; \"$0\" maze.txt -o pipe & cat pipe; wait");
    run.success().stdout("6\n");
}
