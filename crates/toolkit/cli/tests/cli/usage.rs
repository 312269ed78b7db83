use crate::*;

#[test]
fn the_answer_is_one_line_and_nothing_else() {
    let folder = Folder::with(&[("maze.txt", RIVER)]);
    let piped = [&[][..], &["-"], &["solve"]].map(|arguments| folder.pipe(arguments, RIVER));
    for run in
        piped.into_iter().chain([folder.run(&["maze.txt"]), folder.run(&["solve", "maze.txt"])])
    {
        run.success().stdout("6\n").stderr("");
    }
}

#[test]
fn bad_usage_and_bad_input_exit_2() {
    let folder = Folder::with(&[]);
    folder.pipe(&[], "").fails(2, "empty input");
    folder.run(&["missing.txt"]).fails(2, "missing.txt: cannot read it");
    folder.run(&["."]).fails(2, "cannot read it");
    folder.run(&["sovle"]).fails(2, "meant as a command");
    folder.run(&["--nonsense"]).fails(2, "--nonsense");
    folder.run(&["-", "-"]).fails(2, "more than once");
}

#[test]
fn help_version_and_completions() {
    let folder = Folder::with(&[]);
    folder.run(&["--help"]).success().stdout(contains("Examples:\n  ford show maze.txt"));
    folder.run(&["judge", "--help"]).success().stdout(contains("CPU time for each maze"));
    let version = format!("ford {}\n", env!("CARGO_PKG_VERSION"));
    folder.run(&["--version"]).code(0).stdout(version);
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        folder
            .run(&["completions", shell])
            .success()
            .stdout(contains("validate").and(contains("seed")));
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = Folder::with(&[("maze.txt", RIVER)]);
    for arguments in [
        &["maze.txt"][..],
        &["--json", "maze.txt", "maze.txt"],
        &["completions", "bash"],
        &["show", "maze.txt"],
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        folder.command(arguments).stdout(writer).assert().success().stderr("");
    }
}

#[test]
fn a_program_has_only_the_commands_that_it_opts_into() {
    let ford = |arguments: &[&str]| {
        assert_cmd::Command::new(example("ford"))
            .args(arguments)
            .env("LANGUAGE", "en")
            .write_stdin(RIVER)
            .assert()
    };
    ford(&["solve"]).success().stdout("6\n");
    ford(&["show"]).success().stdout(contains("══ wading").and(contains("≈≈ water")));
    ford(&["--help"]).stdout(contains("replay").and(contains("judge").not()));
    ford(&["gen"]).fails(2, "gen: cannot read it");
}

#[test]
fn a_closed_pipe_does_not_hide_a_failure() {
    let folder = Folder::with(&[("maze.txt", RIVER)]);
    for arguments in [&["missing.txt", "maze.txt"][..], &["--json", "missing.txt"], &[]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        folder.command(arguments).stdout(writer).assert().code(2);
    }
}

#[test]
fn a_refused_argument_stays_text() {
    Folder::with(&[]).run(&["--x\u{202e}\r"]).fails(2, r"--x\u{202e}\r");
}
