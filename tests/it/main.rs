//! Tests of the built command, in one binary. Each module lists its tests and what they need.

mod adjusting;
mod awkward;
mod baseline;
mod blame;
mod bpgame;
mod browser;
mod chromium;
mod commands;
mod companion;
mod conformance;
mod course;
mod differential;
mod drafts;
mod especial;
mod examples;
mod explaining;
mod exporting;
mod fairness;
mod faults;
mod fixtures;
mod folders;
mod forca;
mod guide;
mod hints;
#[cfg(target_os = "linux")]
mod keeping;
mod kit;
mod layout;
mod legal;
mod pokemon;
mod portuguese;
mod puzzle;
mod quick_loop;
mod rastros;
mod reports;
#[cfg(target_os = "linux")]
mod reviewing;
#[cfg(target_os = "linux")]
mod running;
mod samples;
#[cfg(target_os = "linux")]
mod sandbox;
mod secrets;
mod semester;
mod shrinking;
mod similar;
mod solving;
mod support;
mod test_folders;
mod workbench;

use libtest_mimic::Arguments;

fn main() -> std::process::ExitCode {
    let tests = [
        adjusting::tests(),
        #[cfg(target_os = "linux")]
        reviewing::tests(),
        baseline::tests(),
        blame::tests(),
        drafts::tests(),
        layout::tests(),
        legal::tests(),
        browser::tests(),
        commands::tests(),
        conformance::tests(),
        course::tests(),
        differential::tests(),
        fairness::tests(),
        faults::tests(),
        fixtures::tests(),
        awkward::tests(),
        especial::tests(),
        examples::tests(),
        folders::tests(),
        guide::tests(),
        hints::tests(),
        portuguese::tests(),
        quick_loop::tests(),
        secrets::tests(),
        semester::tests(),
        shrinking::tests(),
        similar::tests(),
        test_folders::tests(),
        #[cfg(target_os = "linux")]
        keeping::tests(),
        explaining::tests(),
        exporting::tests(),
        kit::tests(),
        workbench::tests(),
        reports::tests(),
        solving::tests(),
        rastros::tests(),
        forca::tests(),
        bpgame::tests(),
        puzzle::tests(),
        pokemon::tests(),
        #[cfg(target_os = "linux")]
        running::tests(),
        samples::tests(),
        #[cfg(target_os = "linux")]
        sandbox::tests(),
    ];
    let tests = tests.into_iter().flatten().collect();
    libtest_mimic::run(&Arguments::from_args(), tests).exit_code()
}
