//! The `jaffar` program.

fn main() -> std::process::ExitCode {
    jaffar::cli::main()
}
