use std::io::Read;

use tempfile::tempdir;

use super::*;

fn files(paths: &[&str]) -> Files {
    paths.iter().map(|path| (path.to_string(), format!("text of {path}\n"))).collect()
}

fn write(target: &Path, paths: &[&str]) -> Result<(), Error> {
    Parcel::new(target, files(paths))?.write(target)
}

fn listing(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn writes_a_new_or_empty_folder_and_leaves_no_draft() {
    let root = tempdir().unwrap();
    fs::create_dir(root.path().join("empty")).unwrap();
    fs::create_dir(root.path().join("folder.zip")).unwrap();
    for name in ["empty", "folder.zip", "new", "slash/", "dot/.", "deep/er"] {
        let target = root.path().join(name);
        write(&target, &["a", "b/c"]).unwrap();
        assert_eq!(listing(&target), ["a", "b"], "{name}");
        assert_eq!(fs::read_to_string(target.join("b/c")).unwrap(), "text of b/c\n");
    }
    assert_eq!(listing(root.path()), ["deep", "dot", "empty", "folder.zip", "new", "slash"]);
}

#[test]
fn overwrites_nothing() {
    let root = tempdir().unwrap();
    for name in ["file", "old.zip"] {
        let target = root.path().join(name);
        fs::write(&target, "mine").unwrap();
        assert!(matches!(write(&target, &["a"]), Err(Error::Exists)));
        assert_eq!(fs::read_to_string(target).unwrap(), "mine");
    }
    assert!(matches!(write(root.path(), &["a"]), Err(Error::NotEmpty(_))));
    assert_eq!(listing(root.path()), ["file", "old.zip"]);
}

#[test]
fn a_failure_half_way_leaves_nothing() {
    let root = tempdir().unwrap();
    for target in [root.path().to_owned(), root.path().join("new")] {
        assert!(write(&target, &["a", "a/under-a-file"]).is_err());
        assert!(listing(root.path()).is_empty());
    }
}

#[test]
fn a_file_that_appears_meanwhile_is_kept_and_the_move_undone() {
    let (from, to) = (tempdir().unwrap(), tempdir().unwrap());
    write_files(from.path(), &files(&["a", "b"])).unwrap();
    fs::write(to.path().join("b"), "mine").unwrap();
    assert!(matches!(move_entries(from.path(), to.path()), Err(Error::NotEmpty(_))));
    assert_eq!(listing(to.path()), ["b"]);
    assert_eq!(fs::read_to_string(to.path().join("b")).unwrap(), "mine");
}

#[cfg(unix)]
#[test]
fn follows_a_link_to_an_empty_folder_but_not_a_dangling_one() {
    let root = tempdir().unwrap();
    let (link, real) = (root.path().join("link"), root.path().join("real"));
    std::os::unix::fs::symlink(&real, &link).unwrap();
    assert!(matches!(write(&link, &["a"]), Err(Error::Exists)));
    fs::create_dir(&real).unwrap();
    write(&link, &["a"]).unwrap();
    assert!(link.is_symlink());
    assert_eq!(listing(&real), ["a"]);
}

#[test]
fn an_archive_has_the_files_at_its_root_and_no_date() {
    let root = tempdir().unwrap();
    let target = root.path().join("maze.ZIP");
    write(&target, &["a", "b/c"]).unwrap();
    assert_eq!(listing(root.path()), ["maze.ZIP"]);
    let mut archive = zip::ZipArchive::new(File::open(target).unwrap()).unwrap();
    assert_eq!(archive.len(), 2);
    let (mut file, mut text) = (archive.by_name("b/c").unwrap(), String::new());
    file.read_to_string(&mut text).unwrap();
    assert_eq!(text, "text of b/c\n");
    assert_eq!(file.last_modified().unwrap().year(), 1980);
}

#[test]
fn tells_which_names_domjudge_refuses() {
    let root = tempdir().unwrap();
    for (name, refused) in [
        ("maze2", None),
        ("maze.zip", None),
        ("A", None),
        ("out_dir", None),
        ("задача", Some("задача")),
        ("tmp.Xy12", Some("tmp.Xy12")),
        ("my-maze.zip", None),
        ("my maze.zip", Some("my maze")),
    ] {
        write(&root.path().join(name), &["a"]).unwrap();
        assert_eq!(refused_name(&root.path().join(name)).as_deref(), refused);
    }
}
