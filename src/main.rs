//! The `gabarito` command.

/// Finding expected values is mostly making and dropping small objects.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    gabarito::main()
}
