//! The targets, and the Markdown table that says whether each was met.

use std::fmt;
use std::time::Duration;

use crate::measure::Cost;

/// The most that some work may cost.
#[derive(Clone, Copy)]
pub struct Limits {
    milliseconds: Option<u64>,
    megabytes: Option<u32>,
}

impl Limits {
    pub const fn milliseconds(milliseconds: u64) -> Self {
        Self {
            milliseconds: Some(milliseconds),
            megabytes: None,
        }
    }

    pub const fn megabytes(megabytes: u32) -> Self {
        Self {
            milliseconds: None,
            megabytes: Some(megabytes),
        }
    }

    pub const fn and_megabytes(self, megabytes: u32) -> Self {
        Self {
            megabytes: Some(megabytes),
            ..self
        }
    }

    fn allow(self, cost: Cost) -> bool {
        let is_quick = self
            .milliseconds
            .is_none_or(|most| cost.time <= Duration::from_millis(most));
        let is_small = self
            .megabytes
            .is_none_or(|most| cost.megabytes <= f64::from(most));
        is_quick && is_small
    }
}

impl fmt::Display for Limits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let time = self.milliseconds.map(|most| format!("{most} ms"));
        let memory = self.megabytes.map(|most| format!("{most} MB"));

        let stated: Vec<_> = [time, memory].into_iter().flatten().collect();
        f.write_str(&stated.join(", "))
    }
}

/// How many times quicker than a baseline some work must be.
#[derive(Clone, Copy)]
pub struct Speedup {
    pub over: Cost,
    pub at_least: f64,
}

pub fn header() {
    println!("| Work | Time | Peak memory | Target | |");
    println!("|---|--:|--:|---|---|");
}

pub fn not_measured(why: &str) {
    println!("| {why} | | | | |");
}

pub fn without_target(work: &str, cost: Cost) {
    row(work, cost, "", "");
}

pub fn within(work: &str, cost: Cost, limits: Limits) {
    row(work, cost, &limits.to_string(), verdict(limits.allow(cost)));
}

pub fn against(work: &str, cost: Cost, speedup: Speedup, limits: Limits) {
    let ratio = speedup.over.time.div_duration_f64(cost.time);
    let target = format!("{}× (is {ratio:.0}×), {limits}", speedup.at_least);
    let is_met = ratio >= speedup.at_least && limits.allow(cost);

    row(work, cost, &target, verdict(is_met));
}

fn verdict(is_met: bool) -> &'static str {
    if is_met { "met" } else { "**missed**" }
}

fn row(work: &str, cost: Cost, target: &str, verdict: &str) {
    let milliseconds = cost.time.as_secs_f64() * 1e3;
    let megabytes = cost.megabytes;
    println!("| {work} | {milliseconds:.1} ms | {megabytes:.0} MB | {target} | {verdict} |");
}
