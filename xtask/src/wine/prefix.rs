//! A Windows of its own under Wine, with the archive's programs in it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::Result;
use tempfile::TempDir;

use crate::dist::{self, Platform};
use crate::workspace;

pub(super) struct Prefix {
    folder: TempDir,
    /// The folder of the programs.
    pub(super) programs: PathBuf,
}

impl Prefix {
    pub(super) fn new() -> Result<Self> {
        let folder = tempfile::tempdir()?;
        let downloads = folder.path().join("drive_c/Мои загрузки");
        fs::create_dir_all(&downloads)?;
        let prefix = Self { programs: dist::unpack(Platform::Windows, &downloads)?, folder };
        // What Wine leaves running would otherwise hold the pipes of the first program open.
        let quietly = |command: &mut Command| {
            workspace::run(command.stdout(Stdio::null()).stderr(Stdio::null()))
        };
        quietly(prefix.command("wineserver").arg("--persistent"))?;
        quietly(prefix.wine("wineboot").arg("--init"))?;
        prefix.build("xtask/wine/prng.c", "windows/system32/bcryptprimitives.dll", &["-shared"])?;
        Ok(prefix)
    }

    /// A place on the drive `C:`.
    pub(super) fn path(&self, path: &str) -> PathBuf {
        self.folder.path().join("drive_c").join(path)
    }

    /// What Windows calls a place on that drive.
    pub(super) fn name(&self, path: &Path) -> String {
        let path = path.strip_prefix(self.path("")).unwrap_or(path);
        format!("C:/{}", path.display()).replace('/', "\\")
    }

    /// A command of Linux that may start Wine.
    pub(super) fn command(&self, program: &str) -> Command {
        // With addresses at random, about one start in some thousands fails inside Wine.
        let mut command = Command::new("setarch");
        command.args(["--addr-no-randomize", program]);
        command.env("WINEPREFIX", self.folder.path()).env("WINEDEBUG", "-all");
        command.env("WINEDLLOVERRIDES", "mscoree,mshtml=").env_remove("DISPLAY");
        command.env("LC_ALL", "C.UTF-8").env("LANGUAGE", "en").stdin(Stdio::null());
        command
    }

    pub(super) fn wine(&self, program: impl AsRef<Path>) -> Command {
        let mut wine = self.command("wine");
        wine.arg(program.as_ref());
        wine
    }

    pub(super) fn program(&self, problem: &str) -> PathBuf {
        self.programs.join(problem).with_extension("exe")
    }

    /// Builds a source of the checkout with MinGW, and returns the program's name on Windows.
    pub(super) fn build(&self, source: &str, program: &str, flags: &[&str]) -> Result<String> {
        let (program, compiler) =
            (self.path(program), if source.ends_with(".c") { "gcc" } else { "g++" });
        fs::create_dir_all(program.with_file_name(""))?;
        let mut mingw = Command::new(format!("x86_64-w64-mingw32-{compiler}"));
        mingw
            .args(["-O2", "-s", "-static", "-o"])
            .arg(&program)
            .arg(workspace::root().join(source));
        workspace::run(mingw.args(flags))?;
        Ok(self.name(&program))
    }
}

impl Drop for Prefix {
    fn drop(&mut self) {
        let _ = self.command("wineserver").arg("--kill").status();
    }
}
