//! The command line.

mod args;
mod bridge;
mod failure;
mod manual;
mod output;
mod penney;
mod say_n;
mod underlined;

use std::io::Write;
use std::process::ExitCode;

use clap::{Args, CommandFactory, Parser, Subcommand, ValueEnum};

use crate::tui::{self, Colouring, Depth, Launch};
use failure::Failure;
use output::Output;

#[derive(Parser)]
#[command(bin_name = "oddsmith", version, about, max_term_width = 100)]
#[command(after_help = include_str!("../../assets/help/examples.txt"))]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    app: AppArgs,
}

#[derive(Subcommand)]
enum Command {
    /// Penney's game with a deck: patterns, best replies and exact chances
    Penney(penney::Penney),
    /// Don't Say N: a perfect bot, and a judge for your own solution
    SayN(say_n::SayN),
    /// Bridge: exact odds of any hands and cards, and deals that fit
    Bridge(bridge::Bridge),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the man page
    Man,
}

#[derive(Args)]
struct AppArgs {
    /// Leave the mouse to the terminal
    #[arg(long, global = true, help_heading = "App")]
    no_mouse: bool,
    /// Draw with ASCII only, for limited fonts
    #[arg(long, global = true, help_heading = "App")]
    ascii: bool,
    /// Shade the matrix for a light background, whatever COLORFGBG says
    #[arg(long, global = true, help_heading = "App")]
    light: bool,
    /// How many colours to use; auto goes by NO_COLOR, CLICOLOR, COLORTERM and TERM
    #[arg(long, global = true, value_name = "DEPTH", help_heading = "App")]
    #[arg(default_value = "auto")]
    color: Colours,
}

#[derive(Clone, Copy, ValueEnum)]
enum Colours {
    Auto,
    Always,
    Truecolor,
    #[value(name = "256")]
    Indexed,
    #[value(name = "16")]
    Basic,
    #[value(alias = "never")]
    None,
}

impl AppArgs {
    fn options(&self) -> tui::Options {
        let colouring = match self.color {
            Colours::Auto => Colouring::Auto,
            Colours::Always => Colouring::Always,
            Colours::Truecolor => Colouring::Fixed(Depth::TrueColour),
            Colours::Indexed => Colouring::Fixed(Depth::Indexed),
            Colours::Basic => Colouring::Fixed(Depth::Basic),
            Colours::None => Colouring::Fixed(Depth::Monochrome),
        };

        tui::Options {
            mouse: !self.no_mouse,
            ascii: self.ascii,
            light: self.light,
            colouring,
        }
    }
}

/// The command as the help shows it. The app's flags are accepted everywhere, but shown only where
/// the app can be opened: at the top, and on each game's own command. `--ascii` also shows where
/// a table is full of suit symbols, and `--color` on the judge.
fn described() -> clap::Command {
    fn without_app_flags(command: clap::Command) -> clap::Command {
        let prints_suits = matches!(command.get_name(), "deal" | "where");
        let prints_colour = command.get_name() == "judge";

        command.mut_args(|arg| {
            if prints_suits && arg.get_id() == "ascii" {
                arg.help("Write S, H, D and C for the suits in the table")
                    .help_heading(None)
            } else if prints_colour && arg.get_id() == "color" {
arg.help("Whether to colour the verdicts; auto does on a terminal, unless NO_COLOR is set").help_heading(None)
} else if arg.is_global_set() {
                arg.hide(true)
            } else {
                arg
            }
        })
    }

    let mut root = Cli::command();
    root.build();
    root.mut_subcommands(|command| {
        if command.has_subcommands() {
            command.mut_subcommands(without_app_flags)
        } else {
            without_app_flags(command)
        }
    })
}

/// Runs `command`, or says how to open the app if that is what it asks for.
fn dispatch(command: Command, app: &AppArgs, out: &mut Output) -> Result<Option<Launch>, Failure> {
    let text = match command {
        Command::Penney(arguments) => return penney::run(arguments, out),
        Command::SayN(arguments) => {
            out.set_colouring(app.options().colouring);
            return say_n::run(arguments, out);
        }
        Command::Bridge(arguments) => {
            out.set_ascii(app.ascii);
            return bridge::run(arguments, out);
        }
        Command::Completions { shell } => manual::completions(described(), shell),
        Command::Man => manual::man_page(Cli::command())?.into_bytes(),
    };

    out.write_all(&text)?;
    Ok(None)
}

fn run(out: &mut Output) -> Result<(), Failure> {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) if error.use_stderr() => return Err(Failure::Usage(error)),
        // It is asked for again, since only the described command hides what does not apply.
        Err(help) => {
            let help = described().try_get_matches().err().unwrap_or(help);
            return Ok(write!(out, "{help}")?);
        }
    };

    let launch = match cli.command {
        Some(command) => dispatch(command, &cli.app, out)?,
        None => Some(Launch::default()),
    };
    if let Some(launch) = launch {
        tui::run(launch, cli.app.options())?;
    }
    Ok(())
}

pub(crate) fn main() -> ExitCode {
    let mut out = Output::new();
    let result = run(&mut out).and_then(|()| Ok(out.flush()?));

    // The progress bar must be gone before a message is written.
    drop(out);
    result.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
