//! Makes a source fit its compiler, where real judges would take it as it is.

use std::path::Path;
use std::{fs, io};

use grid_text::say;

use super::dialect::Dialect;
use super::java::JavaNames;
use crate::report::Cause;
use crate::source::{Source, SourceLine};

/// Headers of other compilers, which a contest program includes but does not need.
const FOREIGN_HEADERS: [&str; 6] =
    ["stdafx.h", "pch.h", "conio.h", "windows.h", "Windows.h", "tchar.h"];

const VOID_MAIN: &str = "void main";

fn is_old(dialect: &Dialect) -> bool {
    dialect.name.starts_with("old-")
}

/// C takes a `void main`, but the program then ends with any exit code.
pub(super) fn suits(dialect: &Dialect, source: &Source) -> bool {
    dialect.name != "c" || !source.text.contains(VOID_MAIN)
}

/// Writes into `folder` what the compiler needs there, and returns the source that it is to get.
pub(super) fn prepare(dialect: &Dialect, source: &Source, folder: &Path) -> io::Result<Source> {
    let copy = |name: &Path, bytes: &[u8]| {
        fs::write(folder.join(name), bytes)?;
        Ok(Source { file: folder.join(name), ..source.clone() })
    };
    if is_old(dialect) {
        fs::write(folder.join("habits.h"), include_str!("files/habits.h"))?;
        let missing = FOREIGN_HEADERS.iter().take(if cfg!(windows) { 2 } else { usize::MAX });
        missing.into_iter().try_for_each(|header| fs::write(folder.join(header), ""))?;
    }
    match dialect.name {
        // Java wants a file named after its class, and a download rarely is.
        "java" | "java-1251" => {
            let bytes = source.bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&source.bytes);
            copy(JavaNames::of(bytes).file.as_ref(), bytes)
        }
        // Go reads meaning into names such as `a_test.go`.
        "go" => copy("main.go".as_ref(), source.text.as_bytes()),
        // These write beside their source.
        "pascal-abc" => copy("solution.pas".as_ref(), &source.bytes),
        "dotnet" => {
            fs::write(folder.join("solution.csproj"), include_str!("files/solution.csproj"))?;
            copy("solution.cs".as_ref(), source.text.as_bytes())
        }
        _ if is_old(dialect) && source.text.contains(VOID_MAIN) => {
            let renamed = source.text.replace(VOID_MAIN, "void void_main");
            let call =
                "\nint main(void) { ((void (*)(int, char **))void_main)(0, 0); return 0; }\n";
            copy(source.file.file_name().unwrap_or_default().as_ref(), (renamed + call).as_bytes())
        }
        _ => Ok(source.clone()),
    }
}

/// For a source that only an old dialect takes. `fault` is where the present one stopped.
pub(super) fn warning(
    dialect: &Dialect,
    source: &Source,
    fault: Option<SourceLine>,
) -> Option<Cause> {
    let line = fault.or_else(|| source.find(VOID_MAIN));
    is_old(dialect).then(|| Cause::new("old-habits", say!(old_habits)).at(line))
}
