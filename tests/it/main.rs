//! Tests of the built command, in one binary. Each module lists its tests and what they need.

mod course;
mod support;

use libtest_mimic::Arguments;

fn main() -> std::process::ExitCode {
    let tests = [course::tests()];
    libtest_mimic::run(
        &Arguments::from_args(),
        tests.into_iter().flatten().collect(),
    )
    .exit_code()
}
