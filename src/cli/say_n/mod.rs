//! `oddsmith say-n`.

mod args;
mod judge;

use std::io::{self, Write};

use clap::{Args, Subcommand};

use super::args::FormatArg;
use super::failure::Failure;
use super::output::Output;
use crate::random;
use crate::report::Format;
use crate::report::say_n::BestRow;
use crate::say_n::{self, Game};
use crate::text::whole_number;
use crate::tui::{Launch, TabName};
use args::{EndingArg, GameArgs};

#[derive(Args)]
#[command(args_conflicts_with_subcommands = true)]
#[command(after_help = include_str!("../../../assets/help/say-n-examples.txt"))]
pub(super) struct SayN {
    #[command(subcommand)]
    command: Option<Command>,
    /// The number not to say
    #[arg(short, default_value_t = Game::CLASSIC.n(), value_parser = whole_number)]
    n: u64,
    /// The most that a turn may add
    #[arg(short, default_value_t = Game::CLASSIC.k(), value_parser = whole_number)]
    k: u64,
    #[command(flatten)]
    ending: EndingArg,
    /// Repeat the bot's choices of this seed
    #[arg(long, value_parser = whole_number)]
    seed: Option<u64>,
}

#[derive(Subcommand)]
enum Command {
    /// Play perfectly on the judge protocol, on standard input and output
    Bot,
    /// The winning number to say next, if there is one
    Best {
        #[command(flatten)]
        game: GameArgs,
        /// The number just said
        #[arg(long, value_name = "X", default_value = "0", value_parser = whole_number)]
        at: u64,
        #[command(flatten)]
        ending: EndingArg,
        #[command(flatten)]
        output: FormatArg,
    },
    /// Be the judge, on standard input and output
    Grant(judge::Grant),
    /// Run a program against the judge, and give verdicts
    Judge(judge::Judge),
}

pub(super) fn run(arguments: SayN, out: &mut Output) -> Result<Option<Launch>, Failure> {
    let Some(command) = arguments.command else {
        return Ok(Some(Launch {
            tab: TabName::SayN,
            say_n: Game::new(arguments.n, arguments.k)?
                .with_ending(arguments.ending.ending())
                .into(),
            seed: arguments.seed.unwrap_or_else(random::fresh_seed),
            ..Launch::default()
        }));
    };

    match command {
        Command::Bot => say_n::bot(io::stdin().lock(), io::stdout().lock())?,
        Command::Grant(arguments) => judge::grant(&arguments)?,
        Command::Judge(arguments) => judge::judge(&arguments, out)?,
        Command::Best {
            game,
            at,
            ending,
            output,
        } => {
            let game = game.game()?.with_ending(ending.ending());
            best(game, at, output.format, out)?;
        }
    }
    Ok(None)
}

fn best(game: Game, at: u64, format: Format, out: &mut Output) -> Result<(), Failure> {
    if game.is_over(at) {
        return Err(Failure::BadInput(format!(
            "the game is over at {at}: --at must be below N = {}",
            game.n()
        )));
    }

    let row = BestRow::new(game, at);
    match format {
        Format::Table => writeln!(out, "{}", row.for_people())?,
        Format::Csv | Format::Json => BestRow::columns().write_one(row, format, out)?,
    }
    Ok(())
}
