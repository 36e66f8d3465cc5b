//! The command line.

mod bridge;
mod failure;
mod judge;
mod manual;
mod output;
mod penney;
mod penney_args;
mod say_n;

use std::io::Write;
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand, ValueEnum};

use crate::report::Format;
use crate::text::whole_number;
use crate::tui::{self, Depth, Launch};
use failure::Failure;
use output::Output;

#[derive(Parser)]
#[command(bin_name = "oddsmith", version, about, after_help = include_str!("../../assets/help/examples.txt"), max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Leave the mouse to the terminal
    #[arg(long, global = true, help_heading = "App")]
    no_mouse: bool,
    /// Draw with ASCII only, for limited fonts
    #[arg(long, global = true, help_heading = "App")]
    ascii: bool,
    /// How many colours to use [default: by NO_COLOR, COLORTERM and TERM]
    #[arg(long, global = true, value_name = "DEPTH", help_heading = "App")]
    color: Option<Colours>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Colours {
    Truecolor,
    #[value(name = "256")]
    Indexed,
    #[value(name = "16")]
    Basic,
    #[value(alias = "never")]
    None,
}

#[derive(Subcommand)]
enum Command {
    /// Penney's game with a deck: patterns, best replies and exact chances
    Penney(penney_args::Penney),
    /// Don't Say N: a perfect bot, and a judge for your own solution
    SayN(say_n::SayN),
    /// Bridge: exact odds of points, suit lengths, shapes and splits
    Bridge(bridge::Bridge),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the man page
    Man,
}

#[derive(Args, Clone, Copy)]
struct FormatArg {
    /// How to print the results
    #[arg(long, value_enum, default_value = "table", ignore_case = true)]
    format: Format,
}

impl ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Table, Self::Csv, Self::Json]
    }

    fn to_possible_value(&self) -> Option<clap::builder::PossibleValue> {
        Some(clap::builder::PossibleValue::new(
            ["table", "csv", "json"][*self as usize],
        ))
    }
}

/// A whole number in any accepted spelling, for a count that is checked against its limit later.
fn count(text: &str) -> Result<usize, crate::text::Mistake<crate::text::NumberCause>> {
    whole_number(text).map(|number| usize::try_from(number).unwrap_or(usize::MAX))
}

/// What is left to do once a command has run.
enum Next {
    Exit,
    Open(Box<Launch>),
}

fn run(out: &mut Output) -> Result<(), Failure> {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) if error.use_stderr() => return Err(Failure::Usage(error)),
        Err(help) => return Ok(write!(out, "{help}")?),
    };
    let next = match cli.command {
        None => Next::Open(Box::default()),
        Some(Command::Penney(arguments)) => penney::run(arguments, out)?,
        Some(Command::SayN(arguments)) => say_n::run(arguments, out)?,
        Some(Command::Bridge(arguments)) => bridge::run(arguments, out)?,
        Some(Command::Completions { shell }) => {
            return Ok(out.write_all(&manual::completions(shell))?);
        }
        Some(Command::Man) => return Ok(out.write_all(manual::man_page()?.as_bytes())?),
    };
    let Next::Open(launch) = next else {
        return Ok(());
    };
    let depth = cli.color.map(|colours| match colours {
        Colours::Truecolor => Depth::TrueColour,
        Colours::Indexed => Depth::Indexed,
        Colours::Basic => Depth::Basic,
        Colours::None => Depth::Monochrome,
    });
    Ok(tui::run(
        *launch,
        tui::Options {
            mouse: !cli.no_mouse,
            ascii: cli.ascii,
            depth,
        },
    )?)
}

pub(crate) fn main() -> ExitCode {
    let mut out = Output::new();
    let result = run(&mut out).and_then(|()| Ok(out.flush()?));
    drop(out);
    result.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
