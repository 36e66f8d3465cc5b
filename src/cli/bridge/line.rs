//! `oddsmith bridge line`.

use clap::Args;

use super::holdings::SuitArgs;
use crate::bridge::{Combination, Error, Played, Solver, Suit, VacantPlaces};
use crate::cli::args::{Parsed, count_within};
use crate::cli::failure::{self, Failure};
use crate::cli::output::Output;
use crate::report::Format;
use crate::report::bridge::{LINE_MODEL, LineExtra, LineSheet, SplitBasis, Understood};

#[derive(Args)]
pub struct LineArgs {
    /// South's and North's holdings, as K32 AJ98, with - for a void [default: by the facts]
    #[arg(value_name = "HOLDINGS")]
    holdings: Vec<String>,
    /// Only the line for this many tricks, with the layouts where it wins
    #[arg(long, value_name = "N", value_parser = tricks)]
    tricks: Option<u8>,
    #[command(flatten)]
    odds: SuitArgs,
}

fn tricks(text: &str) -> Parsed<u8> {
    Ok(count_within(text, 0..=Suit::SIZE)? as u8)
}

pub fn run(arguments: &LineArgs, out: &mut Output) -> Result<(), Failure> {
    let (facts, query) = arguments
        .odds
        .query(&arguments.holdings, Played::default())?;
    let progress = out.progress();
    let solver = Solver::with_progress(&facts, &progress);

    let mut combination = match (query.basis, &query.missing) {
        (SplitBasis::Facts(suit), holdings) => solver.combination(suit, holdings.as_ref())?,
        (SplitBasis::Vacant(VacantPlaces { west, east }), Some(holdings)) => {
            Combination::with_progress(holdings, [west, east], &progress)?
        }
        (SplitBasis::Vacant(_), None) => {
            let advice = "give South's and North's holdings, as K32 AJ98, or --suit with the hands";
            return Err(Failure::BadInput(advice.into()));
        }
    };
    let mut question = vec![format!("The best line for {}", combination.title())];
    if let SplitBasis::Vacant(VacantPlaces { west, east }) = query.basis {
        question.push(format!("West has {west} vacant places and East {east}"));
    }
    let sheet = LineSheet {
        question,
        understood: &Understood::of(&facts, &solver)?,
        targets: match arguments.tricks {
            Some(tricks) => vec![combination.line_for(tricks)?],
            None => combination.lines()?,
        },
    };

    let format = arguments.odds.common.output.format;
    sheet.write_targets(format, &mut out.for_format(format == Format::Table))?;
    if format == Format::Csv {
        // CSV has no place for them.
        let asides = sheet
            .question
            .iter()
            .chain(&sheet.understood.facts_in_words);
        asides
            .map(String::as_str)
            .chain([LINE_MODEL])
            .for_each(failure::say);
        return Ok(());
    }

    let extra = match arguments.tricks {
        Some(_) => LineExtra::Layouts(sheet.targets[0].winning_layouts()?),
        None => LineExtra::Mean(match combination.line_for_most_tricks() {
            Err(Error::OutOfReach(_)) => None,
            line => Some(line?),
        }),
    };
    Ok(sheet.write_rest(&extra, format, &mut out.for_format(format == Format::Table))?)
}
