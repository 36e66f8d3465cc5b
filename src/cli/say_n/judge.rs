//! `oddsmith say-n judge` and `grant`.

use std::ffi::OsString;
use std::io::{self, Write};
use std::time::Duration;

use clap::{Args, ValueEnum};

use super::limits::{memory_limit, time_limit};
use crate::cli::args::{FormatArg, count};
use crate::cli::failure::{self, Failure, is_closed_pipe};
use crate::cli::output::Output;
use crate::report::command::CommandLine;
use crate::report::say_n::{CaseRow, TableLook, VerdictTable, replay};
use crate::report::{Format, Sheet};
use crate::say_n::Game;
use crate::say_n::judge::{
    self, Case, Limits, Memory, Report, Resignation, RunError, Runner, Verdict,
};
use crate::text::whole_number;

const MOST_RANDOM_CASES: usize = 10_000;

#[derive(Args)]
pub struct Grant {
    /// The number not to say, up to 10^18
    #[arg(short, value_parser = whole_number)]
    n: u64,
    /// The most that a turn may add, up to 10^18
    #[arg(short, value_parser = whole_number)]
    k: u64,
    #[command(flatten)]
    referee: RefereeArgs,
}

#[derive(Args)]
pub struct JudgeArgs {
    /// Run one case with this N, and not the suite
    #[arg(short, requires = "k", value_parser = whole_number)]
    n: Option<u64>,
    /// K for that case
    #[arg(short, requires = "n", value_parser = whole_number)]
    k: Option<u64>,
    #[command(flatten)]
    referee: RefereeArgs,
    /// The resident memory for one case: 512M, 1.5G or 65536K
    #[arg(long, value_name = "SIZE", default_value = Limits::CONTEST.memory.argument(), value_parser = memory_limit)]
    memory_limit: Memory,
    /// Random cases to run after the corners
    #[arg(long, default_value_t = judge::DEFAULT_RANDOM_CASES, value_parser = count, conflicts_with = "n")]
    cases: usize,
    /// Try the sample game (21 3) first, and stop at the first failure
    #[arg(long)]
    fail_fast: bool,
    #[command(flatten)]
    output: FormatArg,
    /// The program and its arguments, run without a shell
    #[arg(last = true, required = true, value_name = "CMD")]
    command: Vec<OsString>,
}

#[derive(Args)]
struct RefereeArgs {
    /// The seed of all that Grant leaves to chance
    #[arg(long, default_value_t = judge::DEFAULT_SEED, value_parser = whole_number)]
    seed: u64,
    /// The wall-clock time for one case, start-up included: 2, 0.5s or 500ms [default: 2]
    #[arg(long, value_name = "SECONDS", value_parser = time_limit)]
    time_limit: Option<Duration>,
    /// What Grant says when he resigns [default: random]
    #[arg(long, value_name = "NUMBER")]
    resign: Option<Resign>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Resign {
    Random,
    N,
    #[value(name = "n+k")]
    NPlusK,
}

impl RefereeArgs {
    fn case(&self, game: Game) -> Case {
        self.adjusted(Case {
            game,
            seed: self.seed,
            resignation: Resignation::Random,
        })
    }

    /// `case` with the resignation that was asked for, if one was.
    fn adjusted(&self, case: Case) -> Case {
        let resignation = match self.resign {
            None => case.resignation,
            Some(Resign::Random) => Resignation::Random,
            Some(Resign::N) => Resignation::AtN,
            Some(Resign::NPlusK) => Resignation::AtNPlusK,
        };
        Case {
            resignation,
            ..case
        }
    }

    fn time_limit(&self) -> Duration {
        self.time_limit.unwrap_or(Limits::CONTEST.time)
    }
}

pub fn grant(arguments: &Grant) -> Result<(), Failure> {
    let referee = &arguments.referee;
    let case = referee.case(Game::new(arguments.n, arguments.k)?);
    let report = judge::grant(case, io::stdin(), io::stdout(), referee.time_limit())?;

    let (verdict, reason) = (report.verdict, &report.reason);
    if verdict == Verdict::Accepted {
        failure::say(&format!(
            "{verdict}: {reason}. That is for the moves alone: the runner judges the exit"
        ));
        return Ok(());
    }

    // From here a crash looks like any other end of the output.
    let doubt = match report.is_cut_short() {
        true => ". If it crashed, that is RE: the runner judges the exit",
        false => "",
    };
    failure::say(&format!("{verdict}: {reason}{doubt}"));
    Err(Failure::Rejected)
}

pub fn judge(arguments: &JudgeArgs, out: &mut Output) -> Result<(), Failure> {
    let cases = arguments.cases()?;
    let format = arguments.output.format;
    if format == Format::Table {
        return judge_for_people(arguments, &cases, out);
    }

    let columns = CaseRow::columns();
    let mut sheet = Sheet::new(format, columns, out)?;
    let score = arguments.run(&cases, |case, report| {
        sheet.push(&CaseRow::new(case, report, &arguments.replay(case)))?;
        sheet.flush()
    })?;
    score.conclude(sheet.finish())
}

/// Faults can be grouped only at the end, so until then a progress bar counts them.
fn judge_for_people(
    arguments: &JudgeArgs,
    cases: &[Case],
    out: &mut Output,
) -> Result<(), Failure> {
    let progress = out.progress();
    progress.begin(cases.len() as u64);
    let caption = out.caption();
    caption.set("Judging:".into());

    let mut table = VerdictTable::default();
    let mut failed = 0;
    let score = arguments.run(cases, |case, report| {
        failed += u64::from(report.verdict != Verdict::Accepted);
        caption.set(format!("Judging, {failed} failed:"));
        progress.advance(1);

        table.push(case, report, arguments.replay(case));
        Ok(())
    });
    out.end_progress();

    // An interrupted run still shows what it found.
    let look = TableLook {
        width: out.width(),
        is_coloured: out.is_coloured(),
    };
    let early_stop = score.as_ref().ok().and_then(|it| it.early_stop.as_deref());
    let written = table
        .write(look, early_stop, out)
        .and_then(|()| out.flush());
    match written {
        Err(error) if !is_closed_pipe(&error) => score.and(Err(error.into())),
        _ => score?.conclude(written),
    }
}

#[derive(Default)]
struct RunScore {
    ran: u64,
    passed: u64,
    /// Why the last cases were not run.
    early_stop: Option<String>,
}

impl RunScore {
    fn has_failure(&self) -> bool {
        self.passed < self.ran
    }

    /// A failed verdict outranks a failure to write the last line.
    fn conclude(self, written: io::Result<()>) -> Result<(), Failure> {
        if self.has_failure() {
            return Err(Failure::Rejected);
        }
        Ok(written?)
    }
}

impl From<RunError> for Failure {
    fn from(error: RunError) -> Self {
        match error {
            RunError::Interrupted(signal) => Self::Interrupted(signal),
            other => Self::BadInput(other.to_string()),
        }
    }
}

impl JudgeArgs {
    fn cases(&self) -> Result<Vec<Case>, Failure> {
        if self.cases > MOST_RANDOM_CASES {
            return Err(Failure::BadInput(format!(
                "--cases is limited to {MOST_RANDOM_CASES}"
            )));
        }
        if let Some((n, k)) = self.n.zip(self.k) {
            return Ok(vec![self.referee.case(Game::new(n, k)?)]);
        }

        let mut suite = judge::suite(self.referee.seed, self.cases);
        if self.fail_fast {
            judge::put_sample_first(&mut suite);
        }
        Ok(suite
            .into_iter()
            .map(|case| self.referee.adjusted(case))
            .collect())
    }

    fn limits(&self) -> Limits {
        Limits {
            time: self.referee.time_limit(),
            memory: self.memory_limit,
        }
    }

    fn replay(&self, case: Case) -> CommandLine {
        replay(case, self.limits(), &self.command)
    }

    /// Runs the cases, and passes each report to `show` as it comes.
    fn run(
        &self,
        cases: &[Case],
        mut show: impl FnMut(Case, Report) -> io::Result<()>,
    ) -> Result<RunScore, Failure> {
        let runner = Runner::until_signalled()?;
        let mut score = RunScore::default();

        for &case in cases {
            let report = runner.run(case, &self.command, self.limits())?;
            score.ran += 1;
            score.passed += u64::from(report.verdict == Verdict::Accepted);

            // A closed pipe is quiet, but must not turn a failed verdict into success, so the
            // cases go on to the first failure.
            match show(case, report) {
                Err(error) if !is_closed_pipe(&error) => return Err(error.into()),
                Err(_) if score.has_failure() => return Err(Failure::Rejected),
                _ if self.fail_fast && score.has_failure() => break,
                _ => {}
            }

            // A script may count on a row for every case.
            if self.output.format == Format::Table {
                score.early_stop = runner.reason_to_stop(cases.len() - score.ran as usize);
                if score.early_stop.is_some() {
                    break;
                }
            }
        }
        Ok(score)
    }
}
