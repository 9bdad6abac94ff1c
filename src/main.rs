//! The `stepdoku` program.

fn main() -> std::process::ExitCode {
    stepdoku::cli::main()
}
