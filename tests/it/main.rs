//! Tests of the built command, in one binary. Each module lists its tests and what they need.

mod commands;
mod course;
mod differential;
mod samples;
mod support;

use libtest_mimic::Arguments;

fn main() -> std::process::ExitCode {
    let tests = [
        commands::tests(),
        course::tests(),
        differential::tests(),
        samples::tests(),
    ];
    let tests = tests.into_iter().flatten().collect();
    libtest_mimic::run(&Arguments::from_args(), tests).exit_code()
}
