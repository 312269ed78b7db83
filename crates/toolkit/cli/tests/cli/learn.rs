use crate::*;

#[test]
fn the_way_in_leads_from_no_arguments_to_the_last_hint() {
    let folder = Folder::with(&[]);
    folder.run(&[]).stdout(contains("Type: ford learn\n"));
    let guide = contains("ford learn starter cpp -o solution.cpp").and(contains("1. Sides"));
    folder.run(&["learn"]).success().stdout(guide);
    let example = "    1 2\n    AB\n\nAnswer:\n\n    1\n";
    folder.run(&["learn", "statement"]).success().stdout(contains(example)).stderr("");
    folder.run(&["learn", "hint", "1"]).success().stdout(starts_with("Hint 1 of 1. Sides\n"));
    for number in ["0", "2", "one"] {
        folder.run(&["learn", "hint", number]).fails(2, "from 1 to 1");
    }
    folder.run(&["learn", "solution", "cpp"]).stdout("int main() { return 0; }\n").stderr("");
    folder.run(&["learn", "solution", "pascal"]).fails(2, "choose from cpp");
}

#[test]
fn a_starter_never_replaces_the_students_work() {
    let folder = Folder::with(&[("mine.cpp", "my work")]);
    folder.run(&["learn", "starter", "cpp", "-o", "mine.cpp"]).fails(2, "already exists");
    assert_eq!(folder.read("mine.cpp"), "my work");
    folder.run(&["learn", "starter", "C++", "-o", "new.cpp", "--lang", "ru"]).success().stdout("");
    assert!(folder.read("new.cpp").starts_with("\u{feff}// Если рядом есть INPUT.TXT"));
}
