//! The `gabarito` command.

fn main() -> std::process::ExitCode {
    gabarito::main()
}
