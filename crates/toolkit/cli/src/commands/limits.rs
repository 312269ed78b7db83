//! The options that set a solution's time and memory.

use std::time::Duration;

use clap::Args;
use grid_judge::Limits;
use grid_text::say;

use crate::usage::whole_number;
use crate::wording::{help, word};

#[derive(Args)]
pub(super) struct LimitOptions {
    #[arg(long, value_name = "SECONDS", value_parser = positive_seconds)]
    #[arg(help = help(say!(help_time_limit)))]
    time_limit: Option<Duration>,

    #[arg(long, value_name = "MB", value_parser = whole_number(1..=1 << 20))]
    #[arg(help = help(say!(help_memory_limit)))]
    memory_limit: Option<u64>,
}

impl LimitOptions {
    pub(super) fn or(&self, usual: Limits) -> Limits {
        Limits {
            time: self.time_limit.unwrap_or(usual.time),
            megabytes: self.memory_limit.unwrap_or(usual.megabytes),
        }
    }
}

pub(super) fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| word(say!(not_seconds)))
}

fn positive_seconds(text: &str) -> Result<Duration, String> {
    Some(seconds(text)?).filter(|time| !time.is_zero()).ok_or_else(|| word(say!(no_time)))
}
