//! Builds a source with the compilers that are installed. Nothing is written beside the source.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use grid_text::{Message, say};

use super::dialect::{DIALECTS, Dialect, Product, dialects_of, is_source};
use super::java::JavaNames;
use super::runtime::without_noise;
use super::{compile_errors, habits, installed, remarks, stack};
use crate::error::{Error, Result};
use crate::report::{Cause, Rejection};
use crate::run::{Ending, Job, Launcher, Limits, MEGABYTE};
use crate::source::{Source, decode};

const COMPILER_LIMITS: Limits = Limits { time: Duration::from_secs(120), megabytes: 4096 };

/// Python leaves no cache, and can print any path, whatever the system's code page is.
const PYTHON_OPTIONS: &str = "-BXutf8";

/// Free Pascal takes no greater stack.
const LARGEST_PASCAL_STACK: u64 = 63 * MEGABYTE;

/// A source in one dialect.
#[derive(Clone)]
pub(crate) struct Recipe {
    dialect: &'static Dialect,
    compiler: PathBuf,
    original: Source,
    megabytes: u64,
}

/// A source that has been built.
pub(crate) struct Build {
    pub(crate) command: Vec<OsString>,
    pub(crate) source: Source,
    pub(crate) warnings: Vec<Cause>,
    pub(crate) recipe: Recipe,
}

type Built = std::result::Result<Build, Rejection>;

pub(super) fn build(path: &Path, megabytes: u64, launcher: &mut Launcher) -> Result<Built> {
    let unreadable =
        |cause: std::io::Error| Error::Impossible(say!(unreadable_source, source = path, cause));
    let original = Source::new(fs::read(path).map_err(unreadable)?, path::absolute(path)?);
    let mut rejections: Vec<Rejection> = Vec::new();
    for (dialect, compiler) in installed_dialects(path)? {
        if !habits::suits(dialect, &original) {
            continue;
        }
        let recipe = Recipe { dialect, compiler, original: original.clone(), megabytes };
        match recipe.compile("", launcher)? {
            Ok(mut build) => {
                let first_fault = rejections.first().and_then(|it| it.line.clone());
                build.warnings.extend(habits::warning(dialect, &original, first_fault));
                return Ok(Ok(build));
            }
            Err(rejection) => rejections.push(rejection),
        }
    }
    // The dialect in which the compiler gets furthest is the one that was meant.
    let reach = |rejection: &Rejection| rejection.line.as_ref().map(|line| line.number);
    let rejection = rejections.into_iter().rev().max_by_key(reach).expect("some dialect suits");
    let cause = remarks::cause_of_rejection(&original, &rejection).or(rejection.cause.clone());
    Ok(Err(Rejection { cause, ..rejection }))
}

fn installed_dialects(source: &Path) -> Result<Vec<(&'static Dialect, PathBuf)>> {
    let words = |dialects: &mut dyn Iterator<Item = &'static str>| {
        let words: std::collections::BTreeSet<_> = dialects.flat_map(|it| it.split(' ')).collect();
        Vec::from_iter(words)
    };
    let dialects = || dialects_of(source);
    if !is_source(source) {
        let known = format!(".{}", words(&mut DIALECTS.iter().map(|it| it.endings)).join(", ."));
        return Err(Error::Impossible(say!(unknown_language, source, known)));
    }
    let installed: Vec<_> =
        dialects().filter_map(|it| Some((it, installed::find(it.compilers)?))).collect();
    match installed.is_empty() {
        true => Err(missing(&words(&mut dialects().map(|it| it.compilers)))),
        false => Ok(installed),
    }
}

fn missing(tools: &[&str]) -> Error {
    let tools = tools
        .iter()
        .map(|&it| Message::from(it))
        .reduce(|first, second| say!(either, first, second));
    Error::Impossible(say!(no_compiler, tools = Message::list("", tools)))
}

impl Recipe {
    pub(crate) fn dialect(&self) -> Message {
        let sets_mode = || ["{$mode", "{$h+"].iter().any(|it| self.original.find(it).is_some());
        let is_overruled = self.dialect.compilers == "fpc" && sets_mode();
        say!(dialect, name = if is_overruled { "own-pascal" } else { self.dialect.name })
    }

    /// Whether its checked build stops at faults that the normal one passes over.
    pub(crate) fn has_checks(&self) -> bool {
        !self.dialect.checks.is_empty()
    }

    /// A command that says more than `normal` about its faults, or else `normal` itself.
    pub(crate) fn checked(
        &self,
        normal: &[OsString],
        launcher: &mut Launcher,
    ) -> Result<Vec<OsString>> {
        if let (Product::Script, [python, .., file]) = (self.dialect.product, normal) {
            let checks = include_str!("files/checked.py");
            let options = [PYTHON_OPTIONS, "-c", checks].map(OsString::from);
            return Ok([python.clone()].into_iter().chain(options).chain([file.clone()]).collect());
        }
        for checks in self.dialect.checks {
            if let Ok(build) = self.compile(checks, launcher)? {
                return Ok(build.command);
            }
        }
        Ok(normal.to_vec())
    }

    fn compile(&self, checks: &str, launcher: &mut Launcher) -> Result<Built> {
        let folder = tempfile::tempdir_in(launcher.scratch())?.keep();
        let source = habits::prepare(self.dialect, &self.original, &folder)?;
        let mut words: Vec<&str> = self.dialect.arguments.split_whitespace().collect();
        // Later options win, but those of Free Pascal must come before the source.
        let at = words.iter().position(|&word| word == "SOURCE").unwrap_or(0);
        words.splice(at..at, checks.split_whitespace());
        // MinGW's own DLLs are found only beside it, and another version may come first on PATH.
        if cfg!(windows) && self.dialect.is_c_family() {
            words.push("-static");
        }
        let arguments = words.into_iter().map(|word| self.argument(word, &source));
        let job = Job {
            command: [self.compiler.clone().into()].into_iter().chain(arguments).collect(),
            environment: compiler_environment(&self.compiler, &folder),
            stdin: None,
            stdout: folder.join("messages"),
            folder,
            limits: COMPILER_LIMITS,
            file_bytes: u64::MAX,
            stack_bytes: 64 * MEGABYTE,
            is_traced: false,
        };
        let run = launcher.run(&job)?;
        let printed = decode(&fs::read(&job.stdout)?).trim().to_owned();
        let said = without_noise(&format!("{printed}\n{}", run.stderr));
        let line = compile_errors::first(&source, &said).map(|(line, _)| line);
        let messages = match (run.ending, self.command(&job.folder, &source, &printed)?) {
            (Ending::Exited(0), Some(command)) => {
                if cfg!(windows) && Path::new(&command[0]).starts_with(&job.folder) {
                    stack::enlarge(Path::new(&command[0]), self.megabytes)?;
                }
                let warnings = remarks::warnings(&source, &said);
                return Ok(Ok(Build { command, source, warnings, recipe: self.clone() }));
            }
            (Ending::Exited(0), None) if line.is_none() => say!(not_a_program),
            (Ending::Exited(_), _) => Message::Text(said.clone()),
            _ => say!(compiler_gave_up),
        };
        let cause = compile_errors::explained(&source, &said);
        Ok(Err(Rejection { messages, line, cause, dialect: self.dialect() }))
    }

    fn argument(&self, word: &str, source: &Source) -> OsString {
        let home = self.original.file.parent().unwrap_or(Path::new("."));
        // A little under the real stack, so that Free Pascal's check speaks before the system does.
        let stack = (self.megabytes * MEGABYTE / 16 * 15).min(LARGEST_PASCAL_STACK);
        match word {
            "SOURCE" => source.file.clone().into(),
            "CHECK_SYNTAX" => include_str!("files/check_syntax.py").into(),
            "-IFOLDER" => [OsString::from("-I"), home.into()].into_iter().collect(),
            "ROOTS" => {
                let depth = JavaNames::of(&source.bytes).main.matches('.').count();
                env::join_paths([home].into_iter().chain(home.ancestors().nth(depth)))
                    .unwrap_or_default()
            }
            _ => word.replace("PROGRAM", &program()).replace("STACK", &stack.to_string()).into(),
        }
    }

    /// How to run what the compiler made in `folder`, if it made a program.
    fn command(
        &self,
        folder: &Path,
        source: &Source,
        printed: &str,
    ) -> Result<Option<Vec<OsString>>> {
        let tool = |name| which::which(name).map(OsString::from).map_err(|_| missing(&[name]));
        let made =
            |name: &str| Some(folder.join(name)).filter(|it| it.is_file()).map(OsString::from);
        Ok(match self.dialect.product {
            Product::Native => made(&program()).map(|program| vec![program]),
            Product::Script => {
                let interpreter = Some(PathBuf::from(printed)).filter(|path| path.is_file());
                let python = interpreter.unwrap_or(self.compiler.clone());
                Some(vec![python.into(), PYTHON_OPTIONS.into(), source.file.clone().into()])
            }
            Product::Classes => {
                let (stack, class) = (
                    format!("-Xss{}m", self.megabytes.min(1024)),
                    JavaNames::of(&source.bytes).main,
                );
                let options = [&stack, "-DONLINE_JUDGE=true", "-cp"].map(OsString::from);
                Some([&[tool("java")?], &options[..], &[folder.into(), class.into()]].concat())
            }
            Product::Assembly => match (made("solution.dll"), made("solution.exe")) {
                (Some(library), _) => Some(vec![self.compiler.clone().into(), library]),
                (_, Some(program)) if cfg!(windows) => Some(vec![program]),
                (_, Some(program)) => Some(vec![tool("mono")?, "--debug".into(), program]),
                _ => None,
            },
        })
    }
}

fn program() -> String {
    format!("solution{EXE_SUFFIX}")
}

fn compiler_environment(compiler: &Path, folder: &Path) -> Vec<(String, OsString)> {
    // A compiler that is killed must leave nothing in the system's temporary folder. Its messages
    // are searched for English words.
    let mut settings =
        vec![("TMPDIR".to_owned(), folder.into()), ("LANGUAGE".to_owned(), "en".into())];
    if cfg!(windows) {
        // Its other parts, and their DLLs, lie beside it.
        let path = env::var_os("PATH").unwrap_or_default();
        let folders = [compiler.with_file_name("")].into_iter().chain(env::split_paths(&path));
        settings.extend(env::join_paths(folders).map(|path| ("PATH".to_owned(), path)));
    }
    settings.push(("DOTNET_CLI_TELEMETRY_OPTOUT".to_owned(), "1".into()));
    if ["GOCACHE", "HOME", "LocalAppData"].iter().all(|name| env::var_os(name).is_none()) {
        settings.push(("GOCACHE".to_owned(), folder.join("cache").into()));
    }
    settings
}
