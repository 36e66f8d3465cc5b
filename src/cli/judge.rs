//! `oddsmith say-n judge` and `grant`.

use std::ffi::OsString;
use std::io::{self, Write};
use std::time::Duration;

use clap::{Args, ValueEnum};

use super::say_n::GameArgs;
use super::{Failure, FormatArg, Output, count, failure};
use crate::report::Kind::{Left, Right};
use crate::report::command::shell_line;
use crate::report::{Column, Format, Sheet, Value};
use crate::say_n::Game;
use crate::say_n::judge::{self, Case, Report, Resignation, RunError, Runner, Verdict};
use crate::text::{counted, quoted, whole_number};

const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(2);
const MOST_RANDOM_CASES: usize = 10_000;

#[derive(Args)]
pub(super) struct Grant {
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    referee: Referee,
}

#[derive(Args)]
pub(super) struct Judge {
    /// Run one case with this N, and not the suite
    #[arg(short, requires = "k", value_parser = whole_number)]
    n: Option<u64>,
    /// K for that case
    #[arg(short, requires = "n", value_parser = whole_number)]
    k: Option<u64>,
    #[command(flatten)]
    referee: Referee,
    /// Random cases to run after the corners
    #[arg(long, default_value = "10", value_parser = count, conflicts_with = "n")]
    cases: usize,
    /// Stop at the first failure
    #[arg(long)]
    fail_fast: bool,
    #[command(flatten)]
    output: FormatArg,
    /// The program and its arguments, run without a shell
    #[arg(last = true, required = true, value_name = "CMD")]
    command: Vec<OsString>,
}

#[derive(Args)]
struct Referee {
    /// The seed of all that Grant leaves to chance
    #[arg(long, default_value = "1", value_parser = whole_number)]
    seed: u64,
    /// The time for one case: 2, 0.5s or 500ms [default: 2]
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

impl Referee {
    fn case(&self, n: u64, k: u64) -> Result<Case, Failure> {
        Ok(self.adjust(Case {
            game: Game::new(n, k)?,
            seed: self.seed,
            resignation: Resignation::Random,
        }))
    }

    fn adjust(&self, case: Case) -> Case {
        let resignation = self.resign.map_or(case.resignation, |resign| match resign {
            Resign::Random => Resignation::Random,
            Resign::N => Resignation::AtN,
            Resign::NPlusK => Resignation::AtNPlusK,
        });
        Case {
            resignation,
            ..case
        }
    }

    fn time_limit(&self) -> Duration {
        self.time_limit.unwrap_or(DEFAULT_TIME_LIMIT)
    }
}

fn time_limit(text: &str) -> Result<Duration, String> {
    let (number, unit) = text
        .strip_suffix("ms")
        .map_or((text.strip_suffix('s').unwrap_or(text), 1.0), |ms| {
            (ms, 0.001)
        });
    let seconds = number
        .trim()
        .parse::<f64>()
        .ok()
        .map(|number| number * unit);
    (seconds
        .filter(|seconds| (0.001..=3600.0).contains(seconds))
        .map(Duration::from_secs_f64))
    .ok_or_else(|| format!("{} is not a time from 0.001 to 3600 seconds", quoted(text)))
}

pub(super) fn grant(arguments: &Grant) -> Result<(), Failure> {
    let case = arguments.referee.case(arguments.game.n, arguments.game.k)?;
    let report = judge::grant(
        case,
        io::stdin(),
        io::stdout(),
        arguments.referee.time_limit(),
    )?;
    failure::say(&format!("{}: {}", report.verdict, report.reason));
    if report.verdict == Verdict::Accepted {
        Ok(())
    } else {
        Err(Failure::Rejected)
    }
}

impl Judge {
    fn cases(&self) -> Result<Vec<Case>, Failure> {
        if self.cases > MOST_RANDOM_CASES {
            return Err(Failure::BadInput(format!(
                "--cases is limited to {MOST_RANDOM_CASES}"
            )));
        }
        Ok(match self.n.zip(self.k) {
            Some((n, k)) => vec![self.referee.case(n, k)?],
            None => judge::suite(self.referee.seed, self.cases)
                .into_iter()
                .map(|case| self.referee.adjust(case))
                .collect(),
        })
    }

    /// The command that runs `case` alone.
    fn replay(&self, case: Case) -> String {
        let mut line = format!(
            "oddsmith say-n judge -n {} -k {} --seed {}",
            case.game.n(),
            case.game.k(),
            case.seed
        );
        line += match case.resignation {
            Resignation::Random => "",
            Resignation::AtN => " --resign n",
            Resignation::AtNPlusK => " --resign n+k",
        };
        if let Some(limit) = self.referee.time_limit {
            line += &format!(" --time-limit {}", limit.as_secs_f64());
        }
        format!(
            "{line} -- {}",
            shell_line(self.command.iter().map(|word| word.to_string_lossy()))
        )
    }

    /// Passes each report to `show` as it comes. Returns how many cases passed and how many ran.
    fn run(
        &self,
        mut show: impl FnMut(Case, Report) -> io::Result<()>,
    ) -> Result<(u64, u64), Failure> {
        let (cases, runner) = (self.cases()?, Runner::new()?);
        let (mut passed, mut ran) = (0, 0);
        for case in cases {
            let report = runner
                .run(case, &self.command, self.referee.time_limit())
                .map_err(|error| match error {
                    RunError::CannotStart(message) => Failure::BadInput(message),
                    RunError::Interrupted(signal) => Failure::Signal(signal),
                })?;
            (passed, ran) = (
                passed + u64::from(report.verdict == Verdict::Accepted),
                ran + 1,
            );
            match show(case, report) {
                // A closed pipe is quiet, but must not turn a failed verdict into success, so the cases go on.
                Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                    if passed < ran {
                        return Err(Failure::Rejected);
                    }
                }
                shown => shown?,
            }
            if self.fail_fast && passed < ran {
                break;
            }
        }
        Ok((passed, ran))
    }

    fn describe(&self, case: Case, report: &Report, out: &mut Output) -> io::Result<()> {
        let verdict = report.verdict.to_string();
        writeln!(
            out,
            "{verdict:<3}  N = {:<9}  K = {:<9}  {}",
            case.game.n(),
            case.game.k(),
            report.reason
        )?;
        if report.verdict != Verdict::Accepted {
            report
                .transcript
                .iter()
                .try_for_each(|line| writeln!(out, "       {line}"))?;
            report
                .stderr
                .lines()
                .try_for_each(|line| writeln!(out, "       stderr: {line}"))?;
            writeln!(out, "     replay: {}", self.replay(case))?;
        }
        out.flush()
    }
}

pub(super) fn judge(arguments: &Judge, out: &mut Output) -> Result<(), Failure> {
    const COLUMNS: &[Column] = &[
        Column::new("n", "", Right),
        Column::new("k", "", Right),
        Column::new("verdict", "", Left),
        Column::new("reason", "", Left),
        Column::new("transcript", "", Left),
        Column::new("stderr", "", Left),
        Column::new("replay", "", Left),
    ];
    let (all_passed, written) = if arguments.output.format == Format::Table {
        let (passed, ran) = arguments.run(|case, report| arguments.describe(case, &report, out))?;
        (
            passed == ran,
            writeln!(out, "{passed} of {} passed", counted(ran, "case")),
        )
    } else {
        let mut sheet = Sheet::new(arguments.output.format, COLUMNS, out)?;
        let (passed, ran) = arguments.run(|case, report| {
            sheet.row(&[
                Value::Whole(case.game.n()),
                Value::Whole(case.game.k()),
                Value::text(report.verdict),
                Value::Text(report.reason),
                Value::texts(report.transcript),
                Value::Text(report.stderr),
                Value::Text(arguments.replay(case)),
            ])?;
            sheet.flush()
        })?;
        (passed == ran, sheet.finish())
    };
    if all_passed {
        Ok(written?)
    } else {
        Err(Failure::Rejected)
    }
}
