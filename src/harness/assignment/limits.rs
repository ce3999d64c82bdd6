//! How much time and memory a submission gets.

use std::time::Duration;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;

use crate::harness::text::InputError;
use crate::harness::toml_file::TomlFile;

/// Times are CPU times, but for `wall`.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// For each form of a case.
    pub form: Duration,
    /// For each game that a player plays, and each form of the course's own tests.
    pub play: Duration,
    /// For all of a submission's cases, less its play.
    pub total: Duration,
    /// For all that is done with one submission, by the clock. A busy machine then changes marks.
    pub wall: Option<Duration>,
    pub memory_mib: u64,
}

/// The `[limits]` of a manifest or a policy.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct LimitKeys {
    form_seconds: Option<Spanned<f64>>,
    play_seconds: Option<Spanned<f64>>,
    total_seconds: Option<Spanned<f64>>,
    wall_seconds: Option<Spanned<f64>>,
    memory_mib: Option<Spanned<f64>>,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            form: Duration::from_secs(3),
            play: Duration::from_secs(20),
            total: Duration::from_secs(120),
            wall: None,
            memory_mib: 1024,
        }
    }
}

impl LimitKeys {
    /// `limits`, less those that `file` gives here.
    pub fn over(
        &self,
        mut limits: Limits,
        file: &TomlFile<impl DeserializeOwned>,
    ) -> Result<Limits, InputError> {
        let time = |seconds| {
            file.within(seconds, 0.1..=86_400.0)
                .map(Duration::from_secs_f64)
        };
        for (given, limit) in [
            (&self.form_seconds, &mut limits.form),
            (&self.play_seconds, &mut limits.play),
            (&self.total_seconds, &mut limits.total),
        ] {
            if let Some(seconds) = given {
                *limit = time(seconds)?;
            }
        }
        if let Some(seconds) = &self.wall_seconds {
            limits.wall = Some(time(seconds)?);
        }
        if let Some(memory) = &self.memory_mib {
            limits.memory_mib = file.within(memory, 256.0..=65_536.0)? as u64;
        }
        Ok(limits)
    }
}
