use crate::*;

#[test]
fn a_legal_route_prints_its_moves() {
    let folder = Folder::with(&[("maze.txt", RIVER)]);
    folder.run(&["replay", "maze.txt", "DRRRRD"]).success().stdout("6\n");
    folder.pipe(&["replay", "maze.txt", "-"], "\u{feff}DDRU \r\nRRRD\r\n").success().stdout("8\n");
    folder.pipe(&["replay", "-", "R"], NEXT_DOOR).success().stdout("1\n");
}

#[test]
fn a_wrong_route_exits_1_with_the_reason() {
    let folder = Folder::with(&[("maze.txt", RIVER)]);
    let replay = |route| folder.run(&["replay", "maze.txt", route]);
    replay("DRU").fails(1, "step 3 ('U') is illegal: he cannot go that way from row 2, column 2");
    replay("DR").fails(1, "stops short");
    folder.run(&["replay", "-", "-"]).fails(2, "both");
}
