//! The `theseus` program.

fn main() -> std::process::ExitCode {
    theseus::cli::main()
}
