//! Builds a source with the compiler on PATH. Nothing is written beside the source.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::path::{self, Path, PathBuf};
use std::time::Duration;

use grid_text::{Message, say};

use super::java::JavaNames;
use super::runtime::without_noise;
use crate::Limits;
use crate::error::{Error, Result};
use crate::run::{Ending, Job, Launcher};

const COMPILER_LIMITS: Limits = Limits { time: Duration::from_secs(120), megabytes: 4096 };
const PYTHON_CHECK: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)";

/// A submission that is ready to run, or what its compiler said.
pub(crate) enum Built {
    Command(Vec<OsString>),
    Rejected(Message),
}

struct Toolchain {
    name: &'static str,
    extensions: &'static str,
    /// The first that is on PATH is used.
    compilers: &'static str,
    /// The words in capitals are replaced.
    arguments: &'static str,
    product: Product,
}

enum Product {
    Native,
    Classes,
    /// The check prints the real interpreter, which starts far sooner than a version manager.
    Script,
}

fn languages() -> [Toolchain; 7] {
    use Product::{Classes, Native, Script};
    let language = |name, extensions, compilers, arguments, product| Toolchain {
        name,
        extensions,
        compilers,
        arguments,
        product,
    };
    let rust_arguments = "-O --edition 2021 --crate-name solution -o PROGRAM SOURCE";
    [
        language("C", "c", "gcc clang cc", "-O2 -o PROGRAM -x c SOURCE -lm", Native),
        language(
            "C++",
            "cpp cc cxx c++",
            "g++ clang++ c++",
            "-O2 -std=gnu++2a -pthread -o PROGRAM -x c++ SOURCE",
            Native,
        ),
        language("Pascal", "pas pp dpr", "fpc", "-O2 -l- -v0e -FE. -oPROGRAM SOURCE", Native),
        language("Python", "py", "python3 python", "-I -c PYTHON_CHECK SOURCE", Script),
        language("Go", "go", "go", "build -o PROGRAM SOURCE", Native),
        language("Java", "java", "javac", "-encoding ISO-8859-1 -d . SOURCE", Classes),
        language("Rust", "rs", "rustc", rust_arguments, Native),
    ]
}

pub(super) fn build(source: &Path, launcher: &mut Launcher) -> Result<Built> {
    let unreadable =
        |cause: std::io::Error| Error::Impossible(say!(unreadable_source, source, cause));
    let text = fs::read(source).map_err(unreadable)?;
    let language = language_of(source)?;
    let compiler = find_tool(&language, language.compilers)?;
    let folder = launcher.scratch().join("build");
    fs::create_dir(&folder)?;
    let program = format!("solution{EXE_SUFFIX}");
    let mut file = path::absolute(source)?;
    if let Product::Classes = language.product {
        // Java wants a file named after its class, and a download rarely is.
        file = folder.join(JavaNames::of(&text).file);
        fs::write(&file, text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&text))?;
    }

    let arguments = language.arguments.split(' ').map(|word| match word {
        "PYTHON_CHECK" => PYTHON_CHECK.into(),
        "SOURCE" => file.clone().into(),
        _ => OsString::from(word.replace("PROGRAM", &program)),
    });
    let job = Job {
        command: [compiler.clone().into()].into_iter().chain(arguments).collect(),
        environment: compiler_environment(&folder),
        stdin: None,
        stdout: folder.join("messages"),
        folder,
        limits: COMPILER_LIMITS,
        file_bytes: u64::MAX,
    };
    let run = launcher.run(&job)?;
    let printed = String::from_utf8_lossy(&fs::read(&job.stdout)?).trim().to_owned();
    match run.ending {
        Ending::Exited(0) => {}
        Ending::Exited(_) => {
            return Ok(Built::Rejected(Message::Text(without_noise(&format!(
                "{printed}\n{}",
                run.stderr
            )))));
        }
        _ => return Ok(Built::Rejected(say!(compiler_gave_up))),
    }
    Ok(match language.product {
        Product::Native if !job.folder.join(&program).exists() => {
            Built::Rejected(say!(not_a_program))
        }
        Product::Native => Built::Command(vec![job.folder.join(program).into()]),
        Product::Script => {
            let interpreter = Some(PathBuf::from(printed)).filter(|path| path.is_file());
            Built::Command(vec![interpreter.unwrap_or(compiler).into(), "-B".into(), file.into()])
        }
        Product::Classes => {
            let java = find_tool(&language, "java")?;
            let class = JavaNames::of(&text).main;
            Built::Command(vec![java.into(), "-cp".into(), job.folder.into(), class.into()])
        }
    })
}

fn language_of(source: &Path) -> Result<Toolchain> {
    let extension = source.extension().unwrap_or_default();
    let is_its = |language: &Toolchain| {
        language.extensions.split(' ').any(|known| extension.eq_ignore_ascii_case(known))
    };
    languages().into_iter().find(is_its).ok_or_else(|| {
        let extensions = languages().map(|language| language.extensions).join(" ");
        let known = format!(".{}", extensions.replace(' ', ", ."));
        Error::Impossible(say!(unknown_language, source, known))
    })
}

fn find_tool(language: &Toolchain, names: &str) -> Result<PathBuf> {
    names.split(' ').find_map(|name| which::which(name).ok()).ok_or_else(|| {
        let tools =
            names.split(' ').map(Message::from).reduce(|first, second| say!(either, first, second));
        Error::Impossible(say!(
            no_compiler,
            language = language.name,
            tools = Message::list("", tools)
        ))
    })
}

fn compiler_environment(folder: &Path) -> Vec<(String, OsString)> {
    // A compiler that is killed must leave nothing in the system's temporary folder.
    let mut settings = vec![("TMPDIR".to_owned(), folder.into())];
    if ["GOCACHE", "HOME", "LocalAppData"].iter().all(|name| std::env::var_os(name).is_none()) {
        settings.push(("GOCACHE".to_owned(), folder.join("cache").into()));
    }
    settings
}
