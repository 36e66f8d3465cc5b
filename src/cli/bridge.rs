//! `oddsmith bridge`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::builder::PossibleValue;
use clap::{Args, Subcommand, ValueEnum};

use super::args::{FormatArg, Parsed, count};
use super::deal_file;
use super::failure::{self, Failure};
use super::output::Output;
use crate::bridge::{
    self, Board, Facts, Scale, Seat, Solver, Suit, TypedClaim, VacantPlaces, Warning, Who, warning,
};
use crate::report::Format;
use crate::report::bridge::{Finding, PuzzleRow, Query, SplitBasis, Understood};
use crate::text::quoted;
use crate::tui::{BoardFile, BridgeView, Launch, TabName};

#[derive(Args)]
#[command(args_conflicts_with_subcommands = true)]
#[command(after_help = include_str!("../../assets/help/bridge-examples.txt"))]
pub(super) struct Bridge {
    #[command(subcommand)]
    command: Option<Command>,
    /// Open the app on this chart
    #[arg(long, value_enum, default_value = "points", ignore_case = true)]
    view: BridgeView,
    /// Whose chart: N, north, NS, e-w [default: NS]
    #[arg(long, value_name = "WHO")]
    of: Option<Who>,
    #[command(flatten)]
    facts: FactArgs,
}

#[derive(Subcommand)]
enum Command {
    /// The puzzle's answers
    Odds(FormatArg),
    /// The distribution of high-card points
    Hcp {
        #[command(flatten)]
        of: Of,
        #[command(flatten)]
        common: Common,
    },
    /// The distribution of a suit's length
    Length {
        /// spades, hearts, diamonds or clubs
        suit: Suit,
        #[command(flatten)]
        of: Of,
        #[command(flatten)]
        common: Common,
    },
    /// A seat's hand patterns, likeliest first
    Shapes {
        /// The seat
        #[arg(long, value_name = "SEAT", default_value = "S")]
        of: Seat,
        #[command(flatten)]
        common: Common,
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
        common: Common,
    },
    /// The chance that all the claims hold
    Chance {
        /// Such as "N: 15-17 balanced" or "NS: 25+, 8+ spades"
        #[arg(required = true, value_name = "CLAIM")]
        claims: Vec<TypedClaim>,
        #[command(flatten)]
        common: Common,
    },
}

#[derive(Args)]
struct Of {
    /// A seat or a side: N, north, NS, e-w
    #[arg(long = "of", value_name = "WHO", default_value = "S")]
    who: Who,
}

#[derive(Args)]
struct Common {
    #[command(flatten)]
    facts: FactArgs,
    #[command(flatten)]
    output: FormatArg,
}

#[derive(Args)]
struct FactArgs {
    /// Known cards, South's by default: AQ852.K4.973.T62, or a PBN or LIN deal
    #[arg(long, value_name = "[SEAT:]CARDS", allow_hyphen_values = true)]
    hand: Vec<OsString>,
    /// Known cards from a PBN, LIN or text file; - is standard input
    #[arg(long, value_name = "PATH")]
    file: Option<PathBuf>,
    /// Which of the file's boards
    #[arg(long, value_name = "N", requires = "file")]
    board: Option<u32>,
    /// Keep only these seats' cards, as they were seen at the table: S,N
    #[arg(long, value_name = "SEATS", value_delimiter = ',')]
    see: Vec<Who>,
    /// Something known, such as "N: 15-17 balanced"
    #[arg(long, value_name = "CLAIM")]
    given: Vec<TypedClaim>,
    /// The point scale [default: A=4,K=3,Q=2,J=1]
    #[arg(long, value_name = "SCALE")]
    points: Option<Scale>,
}

impl FactArgs {
    fn boards(&self) -> Result<Vec<Board>, Failure> {
        self.file.as_deref().map_or(Ok(Vec::new()), deal_file::read)
    }

    fn seen(&self) -> Vec<Seat> {
        if self.see.is_empty() {
            return Seat::ALL.into();
        }
        self.see.iter().flat_map(|who| who.seats()).collect()
    }

    /// Call this once only: it may use up standard input.
    fn facts(&self) -> Result<Facts, Failure> {
        self.facts_with_one_of(&self.boards()?)
    }

    fn facts_with_one_of(&self, boards: &[Board]) -> Result<Facts, Failure> {
        let mut facts = Facts::default();
        if !boards.is_empty() {
            facts.add_hand(&deal_file::choose(boards, self.board)?.record)?;
        }
        for hand in &self.hand {
            let hand = &deal_file::decoded(hand.as_encoded_bytes().into());
            facts
                .add_hand(hand)
                .map_err(|error| hand_failure(hand, error))?;
        }

        let had_cards = !facts.is_empty();
        facts.keep_only(&self.seen());
        if had_cards && facts.is_empty() {
            return Err(Failure::BadInput(
                "--see keeps no card: none is given for those seats".into(),
            ));
        }

        for claim in &self.given {
            facts.add_typed_claim(claim.clone());
        }
        facts.set_scale(self.points.unwrap_or_default());
        Ok(facts)
    }
}

fn hand_failure(hand: &str, error: bridge::Error) -> Failure {
    let lower = hand.to_lowercase();
    let has_extension = [".pbn", ".lin", ".txt"]
        .iter()
        .any(|end| lower.ends_with(end));

    if has_extension || Path::new(hand).is_file() {
        Failure::BadInput(format!(
            "--hand takes cards: read {} with --file",
            quoted(hand)
        ))
    } else {
        error.into()
    }
}

impl ValueEnum for BridgeView {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name().to_lowercase()))
    }
}

fn vacant_places(text: &str) -> Parsed<VacantPlaces> {
    Ok(VacantPlaces::read(text)?)
}

pub(super) fn run(mut arguments: Bridge, out: &mut Output) -> Result<Option<Launch>, Failure> {
    let Some(command) = arguments.command.take() else {
        return launch(&arguments).map(Some);
    };

    match command {
        Command::Odds(output) => PuzzleRow::table(&bridge::puzzle()?).write(output.format, out)?,
        Command::Hcp { of, common } => answer(&Query::Points(of.who), &common, out)?,
        Command::Length { suit, of, common } => answer(&Query::Length(of.who, suit), &common, out)?,
        Command::Shapes { of, common } => answer(&Query::Shapes(of), &common, out)?,
        Command::Chance { claims, common } => chance(claims, &common, out)?,
        Command::Split {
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
        facts: arguments,
        ..
    }: &Bridge,
) -> Result<Launch, Failure> {
    let boards = arguments.boards()?;
    let is_undecided = boards.len() > 1 && arguments.board.is_none();
    let facts = arguments.facts_with_one_of(if is_undecided { &[] } else { &boards })?;

    Ok(Launch {
        tab: TabName::Bridge,
        facts,
        board_file: BoardFile {
            boards,
            chosen: arguments.board,
            seen: arguments.seen(),
        },
        who: *of,
        bridge_view: *view,
        ..Launch::default()
    })
}

fn split_basis(
    suit: Option<Suit>,
    vacant: Option<VacantPlaces>,
    facts: &Facts,
) -> Result<SplitBasis, Failure> {
    match suit {
        Some(suit) => Ok(SplitBasis::Facts(suit)),
        None if facts.is_empty() => Ok(SplitBasis::Vacant(vacant.unwrap_or(VacantPlaces::ALL))),
        None => Err(Failure::BadInput(
            "with --hand, --file or --given, name the suit too: --suit spades".into(),
        )),
    }
}

fn warn(warnings: &[Warning]) {
    for warning in warnings {
        failure::say(&format!("warning: {warning}"));
    }
}

fn chance(typed: Vec<TypedClaim>, common: &Common, out: &mut Output) -> Result<(), Failure> {
    let mut claims = Vec::new();
    for TypedClaim { claim, warnings } in typed {
        warn(&warnings);
        claims.push(claim);
    }

    let scale = common.facts.points.unwrap_or_default();
    warn(&warning::of_question(&claims, scale));
    answer(&Query::Chance(claims), common, out)
}

fn answer(query: &Query, common: &Common, out: &mut Output) -> Result<(), Failure> {
    answer_given(query, &common.facts.facts()?, common.output.format, out)
}

fn answer_given(
    query: &Query,
    facts: &Facts,
    format: Format,
    out: &mut Output,
) -> Result<(), Failure> {
    // They come first, since one may explain why there is no answer.
    warn(facts.warnings());

    let solver = Solver::with_progress(facts, &out.progress());
    let finding = Finding::of(query, &solver)?;
    let understood = Understood::of(facts, &solver)?;

    // CSV has no place for them.
    if format == Format::Csv {
        for fact in &understood.facts {
            failure::say(fact);
        }
    }
    Ok(finding.write(query, &understood, format, out)?)
}
