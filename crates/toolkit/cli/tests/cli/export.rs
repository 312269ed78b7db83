//! `export`, as a user meets it. Each problem's package is audited beside its code.

use std::collections::BTreeMap;

use std::path::Path;

use tempfile::tempdir;

use crate::*;

fn export(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(example("ford-contest"));
    command.current_dir(folder).arg("export").args(arguments);
    command
}

/// Standard error, of a run that must end with `status` and print nothing else.
fn messages(command: &mut Command, status: i32) -> String {
    let run = command.assert().code(status).stdout("");
    String::from_utf8(run.get_output().stderr.clone()).unwrap()
}

/// Every file's text, by its path below `folder`.
fn tree(folder: &Path) -> BTreeMap<String, String> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let (name, path) = (entry.file_name().into_string().unwrap(), entry.path());
        if path.is_dir() {
            files.extend(tree(&path).into_iter().map(|(at, text)| (format!("{name}/{at}"), text)));
        } else {
            files.insert(name, fs::read_to_string(path).unwrap());
        }
    }
    files
}

#[test]
fn writes_a_whole_package_and_the_same_tests_plainly() {
    let root = tempdir().unwrap();
    assert!(!messages(&mut export(root.path(), &["river"]), 0).contains("warning"));
    let package = tree(&root.path().join("river"));
    assert!(package["problem.yaml"].starts_with("name: \"water\"\nuuid: "));
    assert!(package["problem.yaml"].ends_with("case_sensitive\nlimits:\n  memory: 256\n"));
    assert_eq!(package[".timelimit"], "1\n");
    assert_eq!(package["domjudge-problem.ini"], "timelimit = 1\n");
    assert!(package["problem_statement/problem.en.tex"].contains("1 s and 256 MB"));
    assert!(package["problem_statement/problem.ru.tex"].contains("1 с и 256 МБ"));
    assert!(!package["input_validators/validate.cpp"].contains("#include \""));
    for folder in ["accepted", "wrong_answer", "time_limit_exceeded"] {
        assert!(package.keys().any(|path| path.starts_with(&format!("submissions/{folder}/"))));
    }

    let plainly = messages(&mut export(root.path(), &["any_name", "--layout", "plain"]), 0);
    assert!(!plainly.contains("warning"));
    let plain = tree(&root.path().join("any_name"));
    let stems: Vec<_> = package.keys().filter_map(|path| path.strip_suffix(".in")).collect();
    assert_eq!(plain.len(), 2 * stems.len());
    for (number, stem) in (1..).zip(stems) {
        let input = &package[&format!("{stem}.in")];
        let answer = Folder::with(&[]).pipe(&[], input).success().printed();
        assert_eq!(package[&format!("{stem}.ans")], answer);
        assert_eq!(package[&format!("{stem}.desc")].lines().count(), 1);
        assert_eq!(&plain[&format!("{number:03}.in")], input);
        assert_eq!(plain[&format!("{number:03}.ans")], answer);
    }
}

#[test]
fn every_statement_and_setting_follows_the_limits() {
    let desk = Folder::with(&[]);
    let limits = ["--time-limit", "2.5", "--memory-limit", "128"];
    let run = |words: &[&str]| desk.run(&[&["export"], words, &limits].concat()).success();
    run(&["A"]).stderr(contains("disables that language").and(contains("will refuse").not()));
    run(&["B", "--layout", "ejudge"]).stderr(contains("warning").not());
    for (file, words) in [
        ("A/.timelimit", "2.5\n"),
        ("A/domjudge-problem.ini", "timelimit = 2.5\n"),
        ("A/problem.yaml", "memory: 128\n"),
        ("A/problem.html", "2.5 с и 128 МБ"),
        ("A/problem_statement/problem.en.html", "2.5 s and 128 MB"),
        ("A/problem_statement/problem.en.tex", "2.5 s and 128 MB"),
        ("B/problem.cfg", "time_limit_millis = 2500\nreal_time_limit = 7\nmax_vm_size = 128M\n"),
        ("B/statement.ru.html", "2.5 с и 128 МБ"),
    ] {
        assert!(desk.read(file).contains(words), "{file}");
    }
}

#[test]
fn ejudge_gets_each_group_as_a_range_of_tests() {
    let desk = Folder::with(&[]);
    desk.run(&["export", "p", "--layout", "ejudge"]).success();
    let is_small = |number: usize| {
        let input = desk.read(&format!("p/tests/{number:03}.dat"));
        let answer = desk.pipe(&[], &input).success().printed();
        assert_eq!(desk.read(&format!("p/tests/{number:03}.ans")), answer);
        input.lines().skip(1).map(str::len).sum::<usize>() < 100
    };
    let tests = tree(&desk.path("p/tests")).len() / 2;
    let small = (1..=tests).take_while(|&number| is_small(number)).count();
    assert!((small + 1..=tests).all(|number| !is_small(number)));
    let groups = format!(
        "# samples group 0 {{ tests 1-1; score 0; }} # small group 1 {{ tests 2-{small}; score 40; }} \
         # large group 2 {{ tests {}-{tests}; score 60; requires 1; }}",
        small + 1
    );
    assert_eq!(unwrapped(&desk.read("p/valuer.cfg")), groups);
    assert!(desk.read("p/statement.xml").contains(&format!("tests 2–{small}, 40 points: Small.")));
}

#[test]
fn a_seed_changes_the_tests_and_own_mazes_join_them() {
    let desk = Folder::with(&[("mine.txt", "1x4\r\na..b"), ("shut.txt", "A#B")]);
    let export = |name, flags: &[&str]| {
        desk.run(&[&["export", name, "--layout", "plain"], flags].concat()).success();
        tree(&desk.path(name))
    };
    let secret = export("b", &["--seed", "987654321"]);
    assert!(secret != export("a", &[]) && secret == export("c", &["--seed", "987654321"]));
    let last: Vec<_> = export("d", &["--add", "mine.txt"]).into_values().rev().take(2).collect();
    assert_eq!(last, ["1 4\nA..B\n", "3\n"]);
    desk.run(&["export", "e", "--add", "shut.txt"])
        .fails(2, "shut.txt: the statement does not allow");
    assert!(!desk.path("e").exists());
}

#[test]
fn the_bytes_do_not_depend_on_name_time_zone_or_threads() {
    let root = tempdir().unwrap();
    for (name, zone, threads) in [("a", "UTC", "1"), ("b", "Asia/Tokyo", "7")] {
        for target in [name.to_owned(), format!("{name}.zip")] {
            let mut command = export(root.path(), &[&target]);
            messages(command.env("TZ", zone).env("RAYON_NUM_THREADS", threads), 0);
        }
    }
    let read = |name| fs::read(root.path().join(name)).unwrap();
    assert!(read("a.zip").starts_with(b"PK") && read("a.zip") == read("b.zip"));
    assert!(tree(&root.path().join("a")) == tree(&root.path().join("b")));
}

#[test]
fn warns_of_a_name_that_contest_systems_refuse() {
    let root = tempdir().unwrap();
    let folder = root.path().join("tmp.Xy12");
    fs::create_dir(&folder).unwrap();
    let told = messages(&mut export(&folder, &["."]), 0);
    assert!(told.contains("refuse `tmp.Xy12`; rename it, say to `ford`"), "{told}");
    assert!(folder.join("problem.yaml").is_file());
}

#[test]
fn refuses_to_overwrite() {
    let root = tempdir().unwrap();
    fs::write(root.path().join("mine.zip"), "mine").unwrap();
    let before = tree(root.path());
    for (target, reason) in [
        (".", "not empty (it holds mine.zip)"),
        ("mine.zip", "already exists"),
        ("mine.zip/below", "cannot export to mine.zip/below"),
        ("-", "not standard output"),
    ] {
        let told = messages(&mut export(root.path(), &[target]), 2);
        assert!(told.contains(reason), "{told}");
    }
    assert_eq!(tree(root.path()), before);
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_half_way_leaves_nothing() {
    let root = tempdir().unwrap();
    for target in [".", "new", "new.zip"] {
        let mut command = Command::new("sh");
        command.args(["-c", r#"ulimit -f 4 && exec "$0" export "$1""#]);
        command.arg(example("ford-contest")).arg(target).current_dir(root.path());
        assert!(messages(&mut command, 2).contains("cannot export"));
        assert_eq!(fs::read_dir(root.path()).unwrap().count(), 0, "{target}");
    }
}
