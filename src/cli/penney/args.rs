//! The arguments of `oddsmith penney`.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use clap::{Args, Subcommand, ValueEnum};

use super::game_args::GameArgs;
use super::typed::{TypedCards, TypedPattern};
use crate::cli::args::{FormatArg, Parsed, count, count_within};
use crate::cli::failure::Failure;
use crate::penney::{Error, Letters, MOST_RANKED, Pair, is_versus};
use crate::report::penney::Detail;
use crate::text::{plain, whole_number};
use crate::tui::penney_views;

#[derive(Args)]
#[command(args_conflicts_with_subcommands = true)]
#[command(after_help = include_str!("../../../assets/help/penney-examples.txt"))]
pub(in crate::cli) struct Penney {
    #[command(subcommand)]
    pub(super) command: Option<PenneyCommand>,
    /// Open the app at this pattern length [default: 3]
    #[arg(short, value_parser = length)]
    pub(super) k: Option<usize>,
    /// Open the app on this view
    #[arg(long, default_value = "matrix", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(penney_views()))]
    pub(super) view: String,
    /// Repeat the deals of this seed
    #[arg(long, value_parser = whole_number)]
    pub(super) seed: Option<u64>,
    #[command(flatten)]
    pub(super) game: GameArgs,
}

#[derive(Subcommand)]
pub(super) enum PenneyCommand {
    /// The exact win, loss and draw of one pair
    #[command(allow_missing_positional = true)]
    Pair {
        #[command(flatten)]
        pair: PairArgs,
        #[command(flatten)]
        common: PenneyOptions,
    },
    /// Race any patterns on a coin, a die, weighted symbols or a deck
    Race(super::race::RaceArgs),
    /// Zara's best reply to every pattern, or to the patterns given
    Replies {
        /// Yvonne's patterns
        #[arg(required_unless_present = "k", conflicts_with = "k")]
        yvonne: Vec<TypedPattern>,
        /// Pattern lengths: 5, or 1..17
        #[arg(short, value_name = "KS", value_parser = lengths)]
        k: Option<RangeInclusive<usize>>,
        #[command(flatten)]
        detail: DetailArgs,
        #[command(flatten)]
        common: PenneyOptions,
    },
    /// Yvonne's chance for every legal pair
    Matrix {
        /// The pattern length
        #[arg(short, value_parser = length)]
        k: usize,
        #[command(flatten)]
        detail: DetailArgs,
        #[command(flatten)]
        common: PenneyOptions,
    },
    /// The game's value and its optimal pairs
    Solve {
        /// Pattern lengths: 5, or 1..17 [default: all within the limits]
        #[arg(short, value_name = "KS", value_parser = lengths)]
        k: Option<RangeInclusive<usize>>,
        /// The most optimal pairs to list for each length [default: 20, or one in a table of several
        /// lengths]
        #[arg(long, value_parser = limit)]
        limit: Option<usize>,
        #[command(flatten)]
        common: PenneyOptions,
    },
    /// The 26 answer lines of IPSC 2017 problem L
    Ipsc {
        #[arg(ignore_case = true)]
        part: Part,
        /// Check the answers in this file, or `-` for standard input, and name each wrong k
        #[arg(long, value_name = "FILE")]
        check: Option<PathBuf>,
        #[command(flatten)]
        common: PenneyOptions,
    },
    /// Zara's leading replies to one pattern, with ties
    Rank {
        /// Yvonne's pattern
        yvonne: TypedPattern,
        /// How many replies to rank
        #[arg(long, default_value = "10", value_parser = ranks)]
        limit: usize,
        #[command(flatten)]
        common: PenneyOptions,
    },
    /// Patterns in a ring, each beaten by the next
    Cycle {
        /// The pattern length
        #[arg(short, default_value = "3", value_parser = length)]
        k: usize,
        #[command(flatten)]
        common: PenneyOptions,
    },
    /// When the first match comes, and whose it is
    #[command(allow_missing_positional = true)]
    Timeline {
        #[command(flatten)]
        pair: PairArgs,
        #[command(flatten)]
        common: PenneyOptions,
    },
    /// Deal one game card by card, follow a real deal, or tally many
    #[command(allow_missing_positional = true)]
    Play {
        /// Yvonne's pattern
        yvonne: TypedPattern,
        #[arg(hide = true, value_name = "vs", value_parser = versus)]
        _versus: Option<()>,
        /// Zara's pattern [default: her best reply]
        zara: Option<TypedPattern>,
        /// Repeat the deals of this seed
        #[arg(long, value_parser = whole_number)]
        seed: Option<u64>,
        /// Tally this many games
        #[arg(long, value_parser = games)]
        games: Option<usize>,
        /// Follow these cards or tosses, as they fell: RBBRRRB
        #[arg(long, conflicts_with_all = ["seed", "games"])]
        cards: Option<TypedCards>,
        #[command(flatten)]
        common: PenneyOptions,
    },
}

impl PenneyCommand {
    /// Lets the letters of the patterns and cards choose the source, where no flag does.
    pub(super) fn follow_letters(&mut self) -> Result<(), Failure> {
        let (typed, common): (Vec<&str>, _) = match self {
            Self::Pair { pair, common } | Self::Timeline { pair, common } => {
                (vec![&pair.yvonne.text, &pair.zara.text], common)
            }
            Self::Replies { yvonne, common, .. } => {
                (yvonne.iter().map(|typed| &*typed.text).collect(), common)
            }
            Self::Rank { yvonne, common, .. } => (vec![&yvonne.text], common),
            Self::Play {
                yvonne,
                zara,
                cards,
                common,
                ..
            } => {
                let patterns = zara.iter().chain([&*yvonne]).map(|typed| &*typed.text);
                let cards = cards.iter().map(|typed| &*typed.text);
                (patterns.chain(cards).collect(), common)
            }
            Self::Race(_)
            | Self::Matrix { .. }
            | Self::Solve { .. }
            | Self::Ipsc { .. }
            | Self::Cycle { .. } => return Ok(()),
        };

        common.game = common.game.with_letters(Letters::of(typed))?;
        Ok(())
    }

    /// The two patterns of a command about one pair, and the flags for their game.
    pub(super) fn pair(&self) -> Option<([&TypedPattern; 2], GameArgs)> {
        match self {
            Self::Pair { pair, common } | Self::Timeline { pair, common } => {
                Some((pair.patterns(), common.game))
            }
            Self::Play {
                yvonne,
                zara: Some(zara),
                common,
                ..
            } => Some(([yvonne, zara], common.game)),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum Part {
    /// The favourite for each length
    L1,
    /// Yvonne's chance for each length
    L2,
}

#[derive(Args)]
pub(super) struct PairArgs {
    /// Yvonne's pattern: RRB, 110 or "red, red, black"; or HHT for a coin
    yvonne: TypedPattern,
    #[arg(hide = true, value_name = "vs", value_parser = versus)]
    _versus: Option<()>,
    /// Zara's pattern
    zara: TypedPattern,
}

impl PairArgs {
    pub(super) fn patterns(&self) -> [&TypedPattern; 2] {
        [&self.yvonne, &self.zara]
    }
}

impl From<PairArgs> for Pair {
    fn from(PairArgs { yvonne, zara, .. }: PairArgs) -> Self {
        Self {
            yvonne: yvonne.pattern,
            zara: zara.pattern,
        }
    }
}

#[derive(Args)]
pub(super) struct DetailArgs {
    /// Add each pair's win, loss and draw
    #[arg(long)]
    detail: bool,
    /// As --detail, from Zara's side and with her odds, as the published tables have it
    #[arg(long)]
    zara_odds: bool,
}

impl From<DetailArgs> for Detail {
    fn from(arguments: DetailArgs) -> Self {
        match arguments {
            DetailArgs {
                zara_odds: true, ..
            } => Self::ZarasSide,
            DetailArgs { detail: true, .. } => Self::Endings,
            _ => Self::ChanceOnly,
        }
    }
}

#[derive(Args)]
pub(super) struct PenneyOptions {
    #[command(flatten)]
    pub(super) game: GameArgs,
    #[command(flatten)]
    pub(super) output: FormatArg,
}

fn versus(word: &str) -> Parsed<()> {
    if !is_versus(word) {
        return Err("give two patterns, as in RRB BRR or RRB vs BRR".into());
    }
    Ok(())
}

fn length(text: &str) -> Parsed<usize> {
    let k = count(text)?;
    Error::check_length(k)?;
    Ok(k)
}

fn lengths(text: &str) -> Parsed<RangeInclusive<usize>> {
    let text = plain(text);
    let (first, last) = ["..=", "..", "-", " to "]
        .iter()
        .find_map(|between| text.split_once(between))
        .unwrap_or((&text, &text));
    if first.trim().is_empty() || last.trim().is_empty() || text.contains(',') {
        return Err("give a length, or both ends of a range, as in 1..17".into());
    }

    let first = length(first)?;
    let last = length(last)?;
    if first > last {
        return Err(format!("the range is reversed: write {last}..{first}").into());
    }
    Ok(first..=last)
}

fn limit(text: &str) -> Parsed<usize> {
    count_within(text, 0..=1_000_000)
}

fn ranks(text: &str) -> Parsed<usize> {
    count_within(text, 1..=MOST_RANKED)
}

fn games(text: &str) -> Parsed<usize> {
    count_within(text, 1..=100_000_000)
}
