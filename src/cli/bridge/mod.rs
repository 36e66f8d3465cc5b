//! `oddsmith bridge`.

mod common;
mod deal;
mod deal_file;
mod facts;
mod holdings;
mod line;
mod system_file;

use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use clap::{Args, Subcommand};

use super::args::{FormatArg, Parsed, count};
use super::failure::{self, Failure};
use super::output::Output;
use crate::bridge::{self, Card, Claim, Facts, Seat, Solver, Suit, VacantPlaces, Who};
use crate::random;
use crate::report::Format;
use crate::report::bridge::{Finding, PuzzleRow, Query, Understood};
use crate::text::whole_number;
use crate::tui::{BoardFile, Launch, TabName, bridge_views};
use common::{AnswerArgs, split_basis, vacant_places};
use deal::DealArgs;
use facts::FactArgs;
use holdings::HoldingsArgs;
use line::LineArgs;

#[derive(Args)]
#[command(args_conflicts_with_subcommands = true)]
#[command(after_help = include_str!("../../../assets/help/bridge-examples.txt"))]
pub(super) struct Bridge {
    #[command(subcommand)]
    command: Option<BridgeCommand>,
    /// Open the app on this view
    #[arg(long, default_value = "chart", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(bridge_views()))]
    view: String,
    /// Whose chart: N, north, NS, e-w [default: NS]
    #[arg(long, value_name = "WHO", value_parser = facts::who)]
    of: Option<Who>,
    /// Repeat the deals of this seed
    #[arg(long, value_parser = whole_number)]
    seed: Option<u64>,
    #[command(flatten)]
    facts: FactArgs,
}

#[derive(Subcommand)]
enum BridgeCommand {
    /// The puzzle's answers
    Odds(FormatArg),
    /// The distribution of high-card points
    Hcp {
        #[command(flatten)]
        of: Of,
        #[command(flatten)]
        common: AnswerArgs,
    },
    /// The distribution of controls: 2 for an ace and 1 for a king
    Controls {
        #[command(flatten)]
        of: Of,
        #[command(flatten)]
        common: AnswerArgs,
    },
    /// The distribution of the losing-trick count
    Losers {
        #[command(flatten)]
        of: Of,
        #[command(flatten)]
        common: AnswerArgs,
    },
    /// The distribution of a suit's length
    Length {
        /// spades, hearts, diamonds or clubs
        suit: Suit,
        #[command(flatten)]
        of: Of,
        #[command(flatten)]
        common: AnswerArgs,
    },
    /// A seat's shapes, likeliest first
    Shapes {
        /// The seat
        #[arg(long, value_name = "SEAT", default_value = "S", value_parser = facts::seat)]
        of: Seat,
        #[command(flatten)]
        common: AnswerArgs,
    },
    /// How the missing cards of a suit split between West and East
    Split {
        /// How many cards of the suit East-West hold
        #[arg(value_parser = count)]
        missing: usize,
        /// Vacant places of West and East [default: 13,13]
        #[arg(long, value_name = "W,E", value_parser = vacant_places)]
        #[arg(conflicts_with_all = ["suit", "hand", "file", "given"])]
        vacant: Option<VacantPlaces>,
        /// The suit, to take the facts into account
        #[arg(long)]
        suit: Option<Suit>,
        #[command(flatten)]
        common: AnswerArgs,
    },
    /// How a suit's missing cards may lie, given the cards that have fallen
    Holdings(HoldingsArgs),
    /// The best line of play in a suit, for each number of tricks
    Line(LineArgs),
    /// The chance that all the claims hold
    #[command(after_help = claim_help())]
    Chance {
        /// Such as "15-17 balanced" or "we have 25+ and a fit"
        #[arg(required = true, value_name = "CLAIM", value_parser = facts::claim)]
        claims: Vec<Claim>,
        #[command(flatten)]
        common: AnswerArgs,
    },
    /// The chance that each seat holds a card
    Where {
        /// Such as SQ, QS, HAK or S10 [default: every missing honour]
        #[arg(value_name = "CARDS", value_parser = cards)]
        cards: Vec<CardsArgument>,
        #[command(flatten)]
        common: AnswerArgs,
    },
    /// How often a seat makes each opening call of a bidding system
    System {
        /// A line for each call, as "1NT: 15-17 balanced"; or weak-notrump [default: five-card-majors]
        #[arg(id = "calls", value_name = "FILE", conflicts_with = "system")]
        file: Option<PathBuf>,
        /// The seat
        #[arg(long, value_name = "SEAT", default_value = "S", value_parser = facts::seat)]
        of: Seat,
        #[command(flatten)]
        common: AnswerArgs,
    },
    /// Boards drawn evenly from all the deals that fit the facts
    Deal(DealArgs),
}

/// The cards of one argument.
#[derive(Clone)]
struct CardsArgument(Vec<Card>);

#[derive(Args)]
struct Of {
    /// A seat or a side: N, north, NS, e-w
    #[arg(long = "of", value_name = "WHO", default_value = "S", value_parser = facts::who)]
    who: Who,
}

fn claim_help() -> String {
    let examples = bridge::vocabulary::examples();
    let lines =
        examples.map(|(heading, examples)| format!("{heading}:\n  {}", examples.join(" | ")));
    Vec::from_iter(lines).join("\n")
}

fn cards(text: &str) -> Parsed<CardsArgument> {
    Ok(CardsArgument(bridge::named_cards(text)?))
}

pub(super) fn run(mut arguments: Bridge, out: &mut Output) -> Result<Option<Launch>, Failure> {
    let Some(command) = arguments.command.take() else {
        return launch(&arguments).map(Some);
    };

    match command {
        BridgeCommand::Odds(output) => {
            PuzzleRow::table(&bridge::puzzle()?).write(output.format, out)?
        }
        BridgeCommand::Hcp { of, common } => answer(&Query::Points(of.who), &common, out)?,
        BridgeCommand::Controls { of, common } => answer(&Query::Controls(of.who), &common, out)?,
        BridgeCommand::Losers { of, common } => answer(&Query::Losers(of.who), &common, out)?,
        BridgeCommand::Length { suit, of, common } => {
            answer(&Query::Length(of.who, suit), &common, out)?
        }
        BridgeCommand::Shapes { of, common } => answer(&Query::Shapes(of), &common, out)?,
        BridgeCommand::Chance { claims, common } => answer(&Query::Chance(claims), &common, out)?,
        BridgeCommand::Where { cards, common } => places(&cards, &common, out)?,
        BridgeCommand::Holdings(arguments) => holdings::run(&arguments, out)?,
        BridgeCommand::Line(arguments) => line::run(&arguments, out)?,
        BridgeCommand::System {
            file,
            of,
            mut common,
        } => {
            common.facts.system = file.or(common.facts.system);
            answer(&Query::Calls(of), &common, out)?;
        }
        BridgeCommand::Deal(arguments) => deal::run(&arguments, out)?,
        BridgeCommand::Split {
            missing,
            vacant,
            suit,
            common,
        } => {
            let facts = common.facts.facts()?;
            let basis = split_basis(suit, vacant, &facts)?;
            answer_given(
                &Query::Split { missing, basis },
                &facts,
                common.output.format,
                out,
            )?;
        }
    }
    Ok(None)
}

/// With several boards and none named, the app opens on the list of them.
fn launch(
    Bridge {
        view,
        of,
        seed,
        facts: arguments,
        ..
    }: &Bridge,
) -> Result<Launch, Failure> {
    let boards = arguments.boards()?;
    let chosen = arguments.chosen(&boards)?;
    let facts = arguments.facts_with(chosen.map(|index| boards.deal(index)))?;

    Ok(Launch {
        tab: TabName::Bridge,
        facts,
        board_file: BoardFile {
            boards,
            chosen,
            seen: arguments.seen(),
        },
        who: *of,
        seed: seed.unwrap_or_else(random::fresh_seed),
        view: Some(view.clone()),
        ..Launch::default()
    })
}

fn places(named: &[CardsArgument], common: &AnswerArgs, out: &mut Output) -> Result<(), Failure> {
    let facts = common.facts.facts()?;

    let mut sought = Vec::new();
    for &card in named.iter().flat_map(|CardsArgument(cards)| cards) {
        if !sought.contains(&card) {
            sought.push(card);
        }
    }
    if named.is_empty() {
        sought = facts.missing_honours();
    }

    if sought.is_empty() {
        return Err(Failure::BadInput(
            "no honour is missing: name a card, such as S9, or hide hands with --see".into(),
        ));
    }
    answer_given(&Query::Places(sought), &facts, common.output.format, out)
}

fn answer(query: &Query, common: &AnswerArgs, out: &mut Output) -> Result<(), Failure> {
    answer_given(query, &common.facts.facts()?, common.output.format, out)
}

fn answer_given(
    query: &Query,
    facts: &Facts,
    format: Format,
    out: &mut Output,
) -> Result<(), Failure> {
    let solver = Solver::with_progress(facts, &out.progress());
    let finding = Finding::of(query, &solver)?;
    let mut understood = Understood::of(facts, &solver)?;
    if query.is_about_calls() {
        understood = understood.with_system(facts.system());
    }

    // CSV has no place for them.
    if format == Format::Csv {
        failure::say(&query.title());
        for line in &understood.facts_in_words {
            failure::say(line);
        }
    }

    let out = &mut out.for_format(format == Format::Table);
    Ok(finding.write(query, &understood, format, out)?)
}
