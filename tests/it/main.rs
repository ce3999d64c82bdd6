//! Tests of the built command, in one binary. Each module lists its tests and what they need.

mod commands;
mod course;
mod differential;
#[cfg(target_os = "linux")]
mod running;
mod samples;
#[cfg(target_os = "linux")]
mod sandbox;
mod support;

use libtest_mimic::Arguments;

fn main() -> std::process::ExitCode {
    let tests = [
        commands::tests(),
        course::tests(),
        differential::tests(),
        #[cfg(target_os = "linux")]
        running::tests(),
        samples::tests(),
        #[cfg(target_os = "linux")]
        sandbox::tests(),
    ];
    let tests = tests.into_iter().flatten().collect();
    libtest_mimic::run(&Arguments::from_args(), tests).exit_code()
}
