use crate::*;

#[test]
fn the_answer_is_one_line_and_nothing_else() {
    let folder = Folder::with(&[("maze.txt", NEEDS_KEY)]);
    let piped = [&[][..], &["-"], &["solve"]].map(|arguments| folder.pipe(arguments, NEEDS_KEY));
    for run in
        piped.into_iter().chain([folder.run(&["maze.txt"]), folder.run(&["solve", "maze.txt"])])
    {
        assert_eq!((run.result(), run.stderr.as_str()), ((0, "No way 6 2\n"), ""));
    }
}

#[test]
fn bad_usage_and_bad_input_exit_2() {
    let folder = Folder::with(&[]);
    folder.pipe(&[], "").assert_fails(2, "empty input");
    folder.run(&["missing.txt"]).assert_fails(2, "missing.txt: cannot read it");
    folder.run(&["."]).assert_fails(2, "cannot read it");
    folder.run(&["sovle"]).assert_fails(2, "meant as a command");
    folder.run(&["--nonsense"]).assert_fails(2, "--nonsense");
    folder.run(&["-", "-"]).assert_fails(2, "more than once");
}

#[test]
fn help_version_and_completions() {
    let folder = Folder::with(&[]);
    assert!(folder.run(&["--help"]).stdout.contains("Examples:\n  theseus show maze.txt"));
    let version = format!("theseus {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(folder.run(&["--version"]).result(), (0, version.as_str()));
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let run = folder.run(&["completions", shell]);
        assert!(run.status == 0 && run.stdout.contains("validate"), "{shell}");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = Folder::with(&[("maze.txt", NEEDS_KEY)]);
    for arguments in
        [&["maze.txt"][..], &["--json", "maze.txt", "maze.txt"], &["completions", "bash"]]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = finish(folder.command(arguments).stdout(writer).spawn().unwrap());
        assert_eq!((run.status, run.stderr.as_str()), (0, ""));
    }
}
