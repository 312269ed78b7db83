use crate::*;

#[test]
fn the_option_stands_anywhere_and_outranks_the_system() {
    let folder = Folder::with(&[("maze.txt", RIVER)]);
    for arguments in [
        &["--lang", "ru", "show", "maze.txt"][..],
        &["show", "--lang=ru", "maze.txt"],
        &["--lang", "en", "show", "maze.txt", "--lang", "RU"],
    ] {
        folder.run(arguments).success().stdout(contains("за 6 ходов. Ответ: 6"));
    }
    let run =
        |locale, arguments: &[&str]| folder.command(arguments).env("LANGUAGE", locale).assert();
    run("ru_RU.UTF-8", &["missing.txt"]).fails(2, "не удаётся прочитать: нет такого файла");
    run("ru", &["missing.txt", "--lang", "en"]).fails(2, "cannot read it");
    run("de_DE", &["missing.txt"]).fails(2, "cannot read it");
    folder.run(&["--lang", "de", "show"]).fails(2, "choose from en, ru");
    folder.run(&["show", "--lang"]).fails(2, "needs a value");
    folder.run(&["--", "--lang=ru"]).fails(2, "--lang=ru: cannot read it");
}

#[cfg(target_os = "linux")]
#[test]
fn the_locale_decides() {
    let folder = Folder::with(&[]);
    let run = |all| {
        let mut command = folder.command(&["missing.txt"]);
        command.env_clear().env("LANG", "ru_RU.UTF-8").env("LC_ALL", all).assert()
    };
    run("").fails(2, "ошибка");
    run("C").fails(2, "error");
}

#[test]
fn answers_and_json_are_the_same_in_russian() {
    let folder = Folder::with(&[("maze.txt", RIVER)]);
    for arguments in [&["maze.txt"][..], &["--json", "maze.txt"], &["gen"]] {
        let russian = folder.run(&[arguments, &["--lang", "ru"]].concat());
        russian.success().stdout(folder.run(arguments).printed());
    }
}

#[test]
fn russian_help_and_usage_errors_keep_no_english_of_clap() {
    let folder = Folder::with(&[]);
    let russian = |line: &str| {
        let arguments: Vec<_> = line.split(' ').chain(["--lang", "ru"]).collect();
        let output = folder.command(&arguments).output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        let english =
            ["sage", "OPTIONS", "Options", "Arguments", "Commands", "default", "possible"];
        for word in english.into_iter().chain(["Print", "error", "<FILE", "[FILE", "COMMAND"]) {
            assert!(!text.contains(word), "{word} in\n{text}");
        }
        text
    };
    for command in
        ["solve", "show", "replay", "validate", "gen", "judge", "export", "learn starter"]
    {
        assert!(russian(&format!("{command} --help")).contains("Использование: ford"));
    }
    for (line, words) in [
        ("-h", "Наберите: ford learn"),
        ("--jsno", "непонятный аргумент '--jsno'; может быть, имелось в виду '--json'?"),
        ("learn hnit", "команды 'hnit' нет"),
        ("replay", "не хватает аргументов: <ФАЙЛ>, <МАРШРУТ>"),
        ("judge a.c --memory-limit 0", "нужно целое число от 1 до 1048576"),
        ("export a --layout tar", "выберите одно из: icpc, ejudge, plain"),
        ("--json --json", "только один раз"),
        ("--json=1", "значение не нужно"),
        ("--files a", "нельзя указывать вместе"),
    ] {
        assert!(russian(line).contains(words), "{}", russian(line));
    }
}
