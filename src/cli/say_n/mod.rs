//! `oddsmith say-n`.

mod answers;
mod judge;
mod limits;
mod variant;

use std::ffi::OsString;
use std::io;

use clap::builder::PossibleValuesParser;
use clap::{Args, Subcommand};

use super::failure::Failure;
use super::output::Output;
use crate::random;
use crate::say_n;
use crate::text::whole_number;
use crate::tui::{Launch, TabName, say_n_views};
use variant::VariantArgs;

#[derive(Args)]
#[command(args_conflicts_with_subcommands = true)]
#[command(after_help = include_str!("../../../assets/help/say-n-examples.txt"))]
pub(super) struct SayN {
    #[command(subcommand)]
    command: Option<SayNCommand>,
    /// Open the app on this view [default: play, or judge with a command]
    #[arg(long, ignore_case = true, value_parser = PossibleValuesParser::new(say_n_views()))]
    view: Option<String>,
    #[command(flatten)]
    variant: VariantArgs,
    /// Repeat the bot's choices of this seed
    #[arg(long, value_parser = whole_number)]
    seed: Option<u64>,
    /// A program for the Judge view to run, and its arguments
    #[arg(last = true, value_name = "CMD")]
    solution: Vec<OsString>,
}

#[derive(Subcommand)]
enum SayNCommand {
    /// Play perfectly on the judge protocol, on standard input and output
    Bot,
    /// The winning numbers to say next, if there are any
    Best(answers::BestArgs),
    /// A game's winning numbers, their rule and their proven period
    Table(answers::TableArgs),
    /// Be the judge, on standard input and output
    Grant(judge::Grant),
    /// Run a program against the judge, and give verdicts
    Judge(judge::JudgeArgs),
}

pub(super) fn run(arguments: SayN, out: &mut Output) -> Result<Option<Launch>, Failure> {
    let Some(command) = arguments.command else {
        return launch(arguments).map(Some);
    };

    match command {
        SayNCommand::Bot => say_n::bot(io::stdin().lock(), io::stdout().lock())?,
        SayNCommand::Grant(arguments) => judge::grant(&arguments)?,
        SayNCommand::Judge(arguments) => judge::judge(&arguments, out)?,
        SayNCommand::Best(arguments) => answers::best(&arguments, out)?,
        SayNCommand::Table(arguments) => answers::table(&arguments, out)?,
    }
    Ok(None)
}

fn launch(arguments: SayN) -> Result<Launch, Failure> {
    const JUDGE: &str = "judge";

    let view = match arguments.view {
        view if arguments.solution.is_empty() => view,
        Some(view) if !view.eq_ignore_ascii_case(JUDGE) => {
            let cause = "only the Judge view runs a command: write --view judge";
            return Err(Failure::BadInput(cause.into()));
        }
        _ => Some(JUDGE.into()),
    };

    Ok(Launch {
        tab: TabName::SayN,
        view,
        say_n: arguments.variant.if_given()?,
        solution: arguments.solution,
        seed: arguments.seed.unwrap_or_else(random::fresh_seed),
        ..Launch::default()
    })
}
