//! The command line.

mod args;
mod bridge;
mod failure;
mod input;
mod manual;
mod output;
mod penney;
mod say_n;
mod underlined;

use std::io::Write;
use std::process::ExitCode;

use anstream::ColorChoice;
use clap::{Args, CommandFactory, Parser, Subcommand, ValueEnum};

use crate::tui::{self, Launch};
use failure::Failure;
use output::Output;

#[derive(Parser)]
#[command(bin_name = "oddsmith", version, about, max_term_width = 100)]
#[command(after_help = include_str!("../../assets/help/examples.txt"))]
struct Cli {
    #[command(subcommand)]
    command: Option<TopCommand>,
    #[command(flatten)]
    flags: Flags,
}

#[derive(Subcommand)]
enum TopCommand {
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
struct Flags {
    /// Leave the mouse to the terminal in the app
    #[arg(long, global = true, help_heading = "Display")]
    no_mouse: bool,
    /// Draw the app with ASCII only, and write the suits in a table as letters
    #[arg(long, global = true, help_heading = "Display")]
    ascii: bool,
    /// Shade the app for a light background, whatever COLORFGBG says
    #[arg(long, global = true, help_heading = "Display")]
    light: bool,
    /// Colours in the app and the judge's verdicts; auto goes by the terminal and NO_COLOR
    #[arg(long, global = true, help_heading = "Display")]
    #[arg(value_name = "DEPTH", default_value = "auto")]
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

impl Colours {
    fn choice(self) -> ColorChoice {
        match self {
            Self::Auto => ColorChoice::Auto,
            Self::Always | Self::Truecolor | Self::Indexed | Self::Basic => ColorChoice::Always,
            Self::None => ColorChoice::Never,
        }
    }
}

impl Flags {
    fn for_app(&self) -> tui::Options {
        let depth = match self.color {
            Colours::Truecolor => Some(tui::Depth::TrueColour),
            Colours::Indexed => Some(tui::Depth::Indexed),
            Colours::Basic => Some(tui::Depth::Basic),
            Colours::Auto | Colours::Always | Colours::None => None,
        };

        tui::Options {
            mouse: !self.no_mouse,
            ascii: self.ascii,
            light: self.light,
            depth,
        }
    }
}

/// Runs `command`, or says how to open the app if that is what it asks for.
fn dispatch(
    command: TopCommand,
    flags: &Flags,
    out: &mut Output,
) -> Result<Option<Launch>, Failure> {
    let text = match command {
        TopCommand::Penney(arguments) => return penney::run(arguments, out),
        TopCommand::SayN(arguments) => return say_n::run(arguments, out),
        TopCommand::Bridge(arguments) => {
            out.set_ascii(flags.ascii);
            return bridge::run(arguments, out);
        }
        TopCommand::Completions { shell } => manual::completions(Cli::command(), shell),
        TopCommand::Man => manual::man_page(Cli::command())?.into_bytes(),
    };

    out.write_all(&text)?;
    Ok(None)
}

fn run(out: &mut Output) -> Result<(), Failure> {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) if error.use_stderr() => return Err(Failure::Usage(error)),
        Err(help) => return Ok(write!(out, "{help}")?),
    };

    cli.flags.color.choice().write_global();

    let launch = match cli.command {
        Some(command) => dispatch(command, &cli.flags, out)?,
        None => Some(Launch::default()),
    };
    if let Some(launch) = launch {
        tui::run(launch, cli.flags.for_app())?;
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
