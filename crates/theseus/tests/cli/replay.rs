use crate::*;

#[test]
fn a_legal_route_prints_its_moves() {
    let folder = Folder::with(&[("maze.txt", NEEDS_KEY)]);
    assert_eq!(folder.run(&["replay", "maze.txt", "DDRRUUUU"]).result(), (0, "8\n"));
    assert_eq!(
        folder.pipe(&["replay", "maze.txt", "-"], "\u{feff}DDRR UU\r\nLLLL\r\n").result(),
        (0, "10\n")
    );
    assert_eq!(folder.pipe(&["replay", "-", "U"], ON_BORDER).result(), (0, "1\n"));
}

#[test]
fn a_wrong_route_exits_1_with_the_reason() {
    let folder = Folder::with(&[("maze.txt", NEEDS_KEY), ("small.txt", ON_BORDER)]);
    let replay = |route| folder.run(&["replay", "maze.txt", route]);
    replay("UU")
        .assert_fails(1, "step 1 ('U') is illegal: the door at row 1, column 2 needs the key");
    replay("DDRRUUUUU").assert_fails(1, "step 9");
    replay("DF").assert_fails(1, "step 2");
    for short in ["", "DDRRUU", "DDRRUUU"] {
        replay(short).assert_fails(1, "stops short");
    }
    folder.run(&["replay", "small.txt", "R"]).assert_fails(1, "a wall at row 1, column 2");
    folder.run(&["replay", "-", "-"]).assert_fails(2, "both");
}

#[test]
fn with_no_way_out_the_goal_is_the_key() {
    let folder = Folder::with(&[("maze.txt", "3 5\n#####\n#T.K#\n#####\n")]);
    assert_eq!(folder.run(&["replay", "maze.txt", "RR"]).result(), (0, "2\n"));
    folder.run(&["replay", "maze.txt", "R"]).assert_fails(1, "the goal is the key");
}
