//! The options that several bridge commands share.

use clap::Args;

use super::facts::FactArgs;
use crate::bridge::{Facts, Suit, VacantPlaces};
use crate::cli::args::{FormatArg, Parsed};
use crate::cli::failure::Failure;
use crate::report::bridge::SplitBasis;

#[derive(Args)]
pub struct AnswerArgs {
    #[command(flatten)]
    pub facts: FactArgs,
    #[command(flatten)]
    pub output: FormatArg,
}

pub fn vacant_places(text: &str) -> Parsed<VacantPlaces> {
    Ok(VacantPlaces::read(text)?)
}

pub fn split_basis(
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
