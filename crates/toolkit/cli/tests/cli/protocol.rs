use crate::*;

#[test]
fn the_output_follows_the_case_of_the_input() {
    for (input, output) in
        [("INPUT.TXT", "OUTPUT.TXT"), ("input.txt", "output.txt"), ("Input.txt", "OUTPUT.TXT")]
    {
        for arguments in [&["--files"][..], &[]] {
            let folder = Folder::with(&[(input, RIVER)]);
            let run = folder.run(arguments);
            run.code(0).stdout("").stderr(format!("note: read {input}, wrote {output}\n"));
            assert_eq!(folder.names(), [input, output]);
            assert_eq!(folder.read(output), "6\n");
        }
    }
}

#[test]
fn a_pipe_wins_over_the_file() {
    let folder = Folder::with(&[("INPUT.TXT", RIVER)]);
    folder.pipe(&[], NEXT_DOOR).code(0).stdout("1\n");
    folder.pipe(&[], "").fails(2, "empty input");
    assert_eq!(folder.names(), ["INPUT.TXT"]);
}

#[test]
fn with_nothing_to_read_it_prints_help() {
    let folder = Folder::with(&[]);
    folder.run(&[]).stdout(contains("Usage: ford"));
    folder.run(&["--files"]).fails(2, "no INPUT.TXT");
}

#[test]
fn a_bad_input_leaves_the_old_output() {
    let folder = Folder::with(&[("INPUT.TXT", NO_CAMP), ("OUTPUT.TXT", "earlier")]);
    folder.run(&["--files"]).fails(2, "INPUT.TXT: line 2");
    assert_eq!(folder.read("OUTPUT.TXT"), "earlier");
}
