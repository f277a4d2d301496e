//! The `ninefold` program.

fn main() -> std::process::ExitCode {
    ninefold::program::run(std::env::args_os()).into()
}
