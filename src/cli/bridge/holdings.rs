//! `oddsmith bridge holdings`.

use clap::Args;

use super::common::{AnswerArgs, split_basis, vacant_places};
use super::facts::underlined;
use crate::bridge::{self, Facts, Missing, Played, Solver, Suit, VacantPlaces};
use crate::cli::failure::{self, Failure};
use crate::cli::output::Output;
use crate::report::Format;
use crate::report::bridge::{HoldingsQuery, SplitBasis, Understood};

/// Where a suit's layouts get their chances.
#[derive(Args)]
pub struct SuitArgs {
    /// Vacant places of West and East, before the suit was played [default: 13,13]
    #[arg(long, value_name = "W,E", value_parser = vacant_places)]
    #[arg(conflicts_with_all = ["hand", "file", "given"])]
    vacant: Option<VacantPlaces>,
    /// The suit, to take the facts into account
    #[arg(long)]
    suit: Option<Suit>,
    #[command(flatten)]
    pub(super) common: AnswerArgs,
}

impl SuitArgs {
    /// The facts, and the question about these `cards`.
    pub fn query(
        &self,
        cards: &[String],
        played: Played,
    ) -> Result<(Facts, HoldingsQuery), Failure> {
        let facts = self.common.facts.facts()?;
        let mut missing = missing(cards)?;

        let marked = missing.as_ref().and_then(|missing| missing.suit);
        let suit = bridge::one_suit([self.suit, marked, played.suit])?;
        if let Some(missing) = &mut missing {
            missing.suit = suit;
        }
        let basis = split_basis(suit.filter(|_| !facts.is_empty()), self.vacant, &facts)?;
        Ok((
            facts,
            HoldingsQuery {
                missing,
                basis,
                played,
            },
        ))
    }
}

#[derive(Args)]
pub struct HoldingsArgs {
    /// The missing cards, as Qxxx, or South's and North's holdings, as AKT32 Q4 [default: by the facts]
    #[arg(value_name = "CARDS")]
    cards: Vec<String>,
    /// A defender's cards in the order played, with - for showing out: W:xx, W:5-, "E:K over J", "E:Q dropped"
    #[arg(long, value_name = "SEAT:CARDS")]
    played: Vec<String>,
    #[command(flatten)]
    odds: SuitArgs,
}

pub fn run(arguments: &HoldingsArgs, out: &mut Output) -> Result<(), Failure> {
    let typed = arguments.played.join(" ");
    let played = Played::read(&typed).map_err(|mistake| underlined("play", &typed, mistake))?;
    let (facts, query) = arguments.odds.query(&arguments.cards, played)?;

    let solver = Solver::with_progress(&facts, &out.progress());
    let holdings = match (query.basis, &query.missing) {
        (SplitBasis::Facts(suit), missing) => {
            solver.holdings(suit, missing.as_ref(), &query.played)?
        }
        (SplitBasis::Vacant(VacantPlaces { west, east }), Some(missing)) => {
            bridge::holdings(missing, [west, east], &query.played)?
        }
        (SplitBasis::Vacant(_), None) => {
            return Err(Failure::BadInput(
                "give the missing cards, as Qxxx, our two holdings, as AKT32 Q4, \
                 or --suit with the hands"
                    .into(),
            ));
        }
    };
    let understood = Understood::of(&facts, &solver)?;

    // CSV has no place for them.
    let format = arguments.odds.common.output.format;
    if format == Format::Csv {
        let model = query.model().map(String::from);
        for line in query
            .lines(&holdings)
            .iter()
            .chain(&understood.facts_in_words)
            .chain(&model)
        {
            failure::say(line);
        }
    }

    let out = &mut out.for_format(format == Format::Table);
    Ok(query.write(&holdings, &understood, format, out)?)
}

fn missing(arguments: &[String]) -> Result<Option<Missing>, Failure> {
    let typed = match arguments {
        [] => return Ok(None),
        [ours, dummys] if arguments.iter().all(|it| Suit::named(it).is_none()) => {
            format!("{ours} / {dummys}")
        }
        _ => arguments.join(" "),
    };
    let missing = Missing::read(&typed).map_err(|mistake| underlined("suit", &typed, mistake))?;
    Ok(Some(missing))
}
