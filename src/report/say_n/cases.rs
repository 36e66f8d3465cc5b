//! The judge's cases as rows, each with the command that replays it.

use std::ffi::OsString;

use serde::Serialize;

use crate::report::Columns;
use crate::report::command::CommandLine;
use crate::report::json::JsonNumber;
use crate::say_n::judge::{Case, Limits, Report, Resignation};

/// The judge's verdict on one case.
#[derive(Serialize)]
pub struct CaseRow {
    n: u64,
    k: u64,
    verdict: String,
    reason: String,
    transcript: Vec<String>,
    stderr: String,
    replay: String,
    mistake: Option<&'static str>,
    seconds: Option<JsonNumber>,
    memory_bytes: Option<u64>,
}

impl CaseRow {
    pub fn new(case: Case, report: Report, replay: &CommandLine) -> Self {
        Self {
            n: case.game.n(),
            k: case.game.k(),
            verdict: report.verdict.to_string(),
            reason: report.reason,
            transcript: report.transcript,
            stderr: report.stderr,
            replay: replay.to_string(),
            mistake: report.diagnosis.map(|diagnosis| diagnosis.id()),
            seconds: report.usage.map(|usage| JsonNumber(usage.seconds())),
            memory_bytes: report.usage.map(|usage| usage.memory.0),
        }
    }

    pub fn columns() -> Columns<Self> {
        Columns::<Self>::new()
            .number("n", None, |row| &row.n)
            .number("k", None, |row| &row.k)
            .text("verdict", None, |row| &row.verdict)
            .text("reason", None, |row| &row.reason)
            .text("transcript", None, |row| &row.transcript)
            .text("stderr", None, |row| &row.stderr)
            .text("replay", None, |row| &row.replay)
            .text("mistake", None, |row| &row.mistake)
            .number("seconds", None, |row| &row.seconds)
            .number("memory_bytes", None, |row| &row.memory_bytes)
    }
}

/// The command that judges `solution` on `case` alone.
pub fn replay(case: Case, limits: Limits, solution: &[OsString]) -> CommandLine {
    let resignation = match case.resignation {
        Resignation::Random => None,
        Resignation::AtN => Some("n"),
        Resignation::AtNPlusK => Some("n+k"),
    };

    let time = Some(limits.time).filter(|&time| time != Limits::CONTEST.time);
    let memory = Some(limits.memory).filter(|&memory| memory != Limits::CONTEST.memory);

    CommandLine::new("say-n", "judge")
        .option("-n", case.game.n())
        .option("-k", case.game.k())
        .option("--seed", case.seed)
        .options("--resign", resignation)
        .options("--time-limit", time.map(|time| time.as_secs_f64()))
        .options("--memory-limit", memory.map(|memory| memory.argument()))
        .argument("--")
        .arguments(solution.iter().map(|word| word.to_string_lossy()))
}
