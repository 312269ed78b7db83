//! The project's own commands, one to a module.

mod bench;
mod class;
mod courses;
mod cross;
mod dist;
mod install;
mod judge;
mod packages;
mod page;
mod picture;
mod problems;
mod site;
pub mod snapshots;
mod test_all;
mod wine;
mod workspace;

use clap::Parser;

/// The project's own commands
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    /// Runs the snapshot tests over testdata in parallel, then all the other tests
    TestAll,
    /// Measures speed and memory, and prints the tables of the docs
    Bench {
        #[command(subcommand)]
        only: Option<bench::Only>,
    },
    /// Installs the programs from the last commit and from their packages, and tries them
    Install,
    /// Writes the archives of ready-made programs in target/dist; needs Node.js, and MinGW on Linux
    Dist {
        /// By default this system, and on Linux also Windows
        platforms: Vec<dist::Platform>,
    },
    /// Lists the code of a plain run, for `dist` to link together; needs x86-64 Linux and Valgrind
    HotCode,
    /// Runs the Windows archive under Wine, after `dist`; needs Linux, Wine and MinGW
    Wine,
    /// Writes the playground as target/site/index.html; needs Node.js
    Site,
    /// Generates the scripts' types, and bundles that of `show`; needs Node.js
    Bundle,
    /// Lints and tries the page of `show` and the playground; needs Node.js, Chromium and Firefox
    Page,
    /// Checks the exported packages with problemtools; needs Python, g++ and LaTeX
    Packages,
    /// Judges the solutions in testdata/programs; needs g++, fpc, Python, Go, a JDK and Mono
    Judge {
        /// Only those whose `problem/name` contains this
        filter: Option<String>,
    },
    /// Grades some of those solutions as a class, and checks each score; needs g++, fpc and Python
    Class,
    /// Builds the starters of `learn`, and judges its solutions; needs g++, fpc and Python
    Courses,
    /// Draws docs/picture.svg, the README's picture
    Picture {
        /// Only checks that it is up to date
        #[arg(long)]
        check: bool,
    },
}

/// Runs the command that this process's arguments name.
pub fn run() -> anyhow::Result<()> {
    match Command::parse() {
        Command::TestAll => test_all::run(),
        Command::Packages => packages::run(),
        Command::Bench { only } => bench::run(only),
        Command::Install => install::run(),
        Command::Dist { platforms } => dist::run(&platforms),
        Command::HotCode => dist::hot_code::run(),
        Command::Wine => wine::run(),
        Command::Site => site::build().map(drop),
        Command::Bundle => page::bundle(),
        Command::Page => page::check(),
        Command::Judge { filter } => judge::run(&filter.unwrap_or_default()),
        Command::Class => class::run(),
        Command::Courses => courses::run(),
        Command::Picture { check } => picture::run(check),
    }
}
