//! Finds compilers and runtimes: on PATH, and then where their installers for Windows put them.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The variables that name the folders in which programs are installed. Only Windows sets them.
const ROOTS: [&str; 4] = ["ProgramFiles", "ProgramFiles(x86)", "SystemDrive", "LOCALAPPDATA"];

const USUAL_PLACES: [&str; 10] = [
    "PascalABC.NET",
    "FPC/*/bin/*",
    "lazarus/fpc/*/bin/*",
    "CodeBlocks/MinGW/bin",
    "msys64/ucrt64/bin",
    "msys64/mingw64/bin",
    "mingw64/bin",
    "MinGW/bin",
    "Programs/Python/Python3*",
    "Python3*",
];

/// The first of some names, parted by spaces, that can be found.
pub(super) fn find(names: &str) -> Option<PathBuf> {
    let among = |folders| {
        let all = names.split(' ').flat_map(|name| which::which_in_global(name, Some(&folders)));
        all.flatten().find(|program| is_real(program))
    };
    among(env::var_os("PATH").unwrap_or_default()).or_else(|| {
        let roots: Vec<String> = ROOTS.into_iter().flat_map(env::var).collect();
        among(env::join_paths(usual_places(&roots)).ok()?)
    })
}

/// Those that exist, the last in the order of names first, which is mostly the newest.
fn usual_places(roots: &[String]) -> Vec<PathBuf> {
    let mut folders = Vec::new();
    for place in USUAL_PLACES {
        for root in roots {
            let found = glob::glob(&format!("{}/{place}", glob::Pattern::escape(root)));
            let found: Vec<PathBuf> = found.into_iter().flatten().flatten().collect();
            folders.extend(found.into_iter().rev());
        }
    }
    folders
}

/// Windows comes with a `python3` that only offers the Store's, and `py` outlives the last Python.
fn is_real(program: &Path) -> bool {
    let is_stand_in = program.parent().is_some_and(|folder| folder.ends_with("WindowsApps"))
        || program.file_stem().is_some_and(|name| name == "py");
    let mut version = Command::new(program);
    version.arg("--version").stdin(Stdio::null());
    !is_stand_in || version.output().is_ok_and(|output| output.status.success())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn installers_folders_are_found_under_any_root() {
        let root = tempfile::Builder::new().prefix("Программы [x86]").tempdir().unwrap();
        let places =
            ["FPC/3.2.2/bin/i386-win32", "FPC/2.6.4/bin/i386-win32", "CodeBlocks/MinGW/bin"];
        let folders = places.map(|place| root.path().join(place));
        folders.iter().try_for_each(std::fs::create_dir_all).unwrap();
        assert_eq!(usual_places(&[root.path().to_str().unwrap().to_owned()]), folders);
    }
}
