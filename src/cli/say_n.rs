//! `oddsmith say-n`.

use std::io::{self, Write};

use clap::{Args, Subcommand};

use super::{Failure, FormatArg, Next, Output, judge};
use crate::report::Kind::Right;
use crate::report::{Column, Format, Table, Value};
use crate::say_n::{self, Ending, Game};
use crate::text::whole_number;
use crate::tui::{Launch, Tab};

#[derive(Args)]
#[command(args_conflicts_with_subcommands = true, after_help = include_str!("../../assets/help/say-n-examples.txt"))]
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

#[derive(Args)]
pub(super) struct GameArgs {
    /// The number not to say, up to 10^18
    #[arg(short, value_parser = whole_number)]
    pub(super) n: u64,
    /// The most that a turn may add, up to 10^18
    #[arg(short, value_parser = whole_number)]
    pub(super) k: u64,
}

#[derive(Args)]
struct EndingArg {
    /// Play the variant in which reaching N wins
    #[arg(long)]
    reach_wins: bool,
}

impl EndingArg {
    fn game(&self, n: u64, k: u64) -> Result<Game, say_n::Error> {
        Ok(Game::new(n, k)?.with_ending(if self.reach_wins {
            Ending::Wins
        } else {
            Ending::Loses
        }))
    }
}

pub(super) fn run(arguments: SayN, out: &mut Output) -> Result<Next, Failure> {
    match arguments.command {
        None => {
            let say_n = arguments.ending.game(arguments.n, arguments.k)?;
            let seed = arguments.seed.unwrap_or_else(crate::random::fresh_seed);
            return Ok(Next::Open(Box::new(Launch {
                tab: Tab::SayN,
                say_n,
                seed,
                ..Launch::default()
            })));
        }
        Some(Command::Bot) => say_n::bot(io::stdin().lock(), io::stdout().lock())?,
        Some(Command::Best {
            game,
            at,
            ending,
            output,
        }) => best(ending.game(game.n, game.k)?, at, output.format, out)?,
        Some(Command::Grant(arguments)) => judge::grant(&arguments)?,
        Some(Command::Judge(arguments)) => judge::judge(&arguments, out)?,
    }
    Ok(Next::Exit)
}

fn best(game: Game, at: u64, format: Format, out: &mut Output) -> Result<(), Failure> {
    const COLUMNS: &[Column] = &[
        Column::new("n", "", Right),
        Column::new("k", "", Right),
        Column::new("at", "", Right),
        Column::new("best", "", Right),
    ];
    if game.is_over(at) {
        return Err(Failure::BadInput(format!(
            "the game is over at {at}: --at must be below N = {}",
            game.n()
        )));
    }
    let best = game.winning_move(at);
    let row = [
        Value::Whole(game.n()),
        Value::Whole(game.k()),
        Value::Whole(at),
        best.map_or(Value::Missing, Value::Whole),
    ];
    let table = Table::new(COLUMNS, [row]);
    match (format, best) {
        (Format::Json, _) => table
            .records()
            .iter()
            .try_for_each(|record| record.write_json(out)),
        (Format::Csv, _) => table.write(format, out),
        (Format::Table, Some(best)) => writeln!(out, "{best}"),
        (Format::Table, None) if at == 0 => {
            writeln!(out, "none: every first move loses, so go second")
        }
        (Format::Table, None) => {
            writeln!(out, "none: every move from here loses against best play")
        }
    }?;
    Ok(())
}
