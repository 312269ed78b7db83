//! The systems that archives are made for, and how the programs are linked for each.

use std::env::consts::ARCH;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::ValueEnum;
use object::Object;

use super::hot_code;
use crate::{cross, workspace};

/// What every Windows has, by the starts of their names.
const SYSTEM_DLLS: [&str; 15] = [
    "advapi32",
    "api-ms-win-core-",
    "bcrypt",
    "combase",
    "kernel32",
    "msvcrt",
    "ntdll",
    "ole32",
    "oleaut32",
    "pdh",
    "powrprof",
    "psapi",
    "shell32",
    "userenv",
    "ws2_32",
];

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Platform {
    Linux,
    Windows,
    Macos,
}

impl Platform {
    pub(super) const BUILT_HERE: &[Self] = std::cfg_select! {
        windows => &[Self::Windows],
        target_os = "macos" => &[Self::Macos],
        _ => &[Self::Linux, Self::Windows],
    };
    pub(super) const HOST: Self = Self::BUILT_HERE[0];

    pub(super) fn target(self) -> String {
        match self {
            Self::Linux => format!("{ARCH}-unknown-linux-gnu"),
            Self::Windows if cfg!(target_env = "msvc") => "x86_64-pc-windows-msvc".into(),
            Self::Windows => "x86_64-pc-windows-gnu".into(),
            Self::Macos => format!("{ARCH}-apple-darwin"),
        }
    }

    /// The one folder in its archive.
    pub(super) fn folder(self) -> String {
        let (system, processor) = match self {
            Self::Linux => ("linux", ARCH),
            Self::Windows => ("windows", "x86_64"),
            Self::Macos => ("macos", ARCH),
        };
        format!("three-mazes-{}-{system}-{processor}", env!("CARGO_PKG_VERSION"))
    }

    pub(super) fn archive(self) -> String {
        self.folder() + if self == Self::Windows { ".zip" } else { ".tar.gz" }
    }

    /// The value of `CARGO_ENCODED_RUSTFLAGS` for its programs.
    pub(super) fn encoded_flags(self) -> String {
        let mut flags = Vec::new();
        if self != Self::Macos {
            flags.push("-Ctarget-feature=+crt-static".into());
        }
        if self == Self::Linux {
            // At a fixed address, a program's tables need no relocating when it starts.
            flags.push("-Crelocation-model=static".into());
            // The script tells the copies of a generic function apart by these names.
            flags.push("-Csymbol-mangling-version=v0".into());
            flags.push(format!("-Clink-arg=-T{}", hot_code::script().display()));
        }
        // The places of panics would otherwise name the builder's own folders.
        let private = std::env::home_dir().into_iter().chain([workspace::root()]);
        flags.extend(private.map(|folder| format!("--remap-path-prefix={}=", folder.display())));
        flags.join("\x1f")
    }

    /// Builds the problems' programs, and checks that they need nothing but the system.
    pub(super) fn build(self) -> Result<Vec<PathBuf>> {
        let mut cargo = cross::build(&self.target())?;
        cargo.env("CARGO_ENCODED_RUSTFLAGS", self.encoded_flags());
        let programs = workspace::Programs::of_problems(cargo)?;
        let problems = workspace::problems()?;
        let paths: Vec<_> = problems.iter().map(|it| programs.path(&it.name).to_owned()).collect();
        paths.iter().try_for_each(|program| self.check_libraries(program))?;
        Ok(paths)
    }

    fn check_libraries(self, program: &Path) -> Result<()> {
        if self == Self::Macos {
            return Ok(());
        }
        let bytes = fs::read(program)?;
        let file = object::File::parse(&bytes[..])?;
        ensure!(file.section_by_name(".interp").is_none(), "{program:?} is not static");
        for import in file.imports()? {
            let library = String::from_utf8_lossy(import.library()).to_lowercase();
            let is_system = SYSTEM_DLLS.iter().any(|start| library.starts_with(start));
            ensure!(is_system, "{program:?} needs {library}");
        }
        Ok(())
    }
}
