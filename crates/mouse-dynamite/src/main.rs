//! The `mouse-dynamite` program.

fn main() -> std::process::ExitCode {
    mouse_dynamite::cli::main()
}
