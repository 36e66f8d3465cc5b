//! `oddsmith bridge deal`.

use std::io::{self, Write};

use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};

use super::facts::FactArgs;
use crate::bridge::{Deals, Facts, NumberedDeal, Seat, Solver};
use crate::cli::args::{Parsed, count_within};
use crate::cli::failure::{self, Failure};
use crate::cli::output::Output;
use crate::random;
use crate::report::bridge::{DealFormat, DealSheet, Dealing, Understood, describe};
use crate::text::whole_number;

#[derive(Args)]
pub struct DealArgs {
    /// How many boards, up to 1,000,000
    #[arg(long, value_name = "N", default_value = "1", value_parser = board_count)]
    count: u64,
    /// Repeat the boards of this seed
    #[arg(long, value_parser = whole_number)]
    seed: Option<u64>,
    /// The dealer of every board; without it, the first to call in the facts, or else each in turn
    #[arg(long, value_name = "SEAT")]
    dealer: Option<Seat>,
    #[command(flatten)]
    facts: FactArgs,
    /// How to print the boards; the table is of diagrams
    #[arg(long, value_enum, default_value = "table", ignore_case = true)]
    format: DealFormat,
}

impl ValueEnum for DealFormat {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Table, Self::Csv, Self::Json, Self::Pbn, Self::Lin]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::Table => "table",
            Self::Csv => "csv",
            Self::Json => "json",
            Self::Pbn => "pbn",
            Self::Lin => "lin",
        }))
    }
}

fn board_count(text: &str) -> Parsed<u64> {
    Ok(count_within(text, 1..=Deals::MOST as usize)? as u64)
}

pub fn run(arguments: &DealArgs, out: &mut Output) -> Result<(), Failure> {
    let facts = arguments.facts.facts()?;

    let dealing = Dealing {
        seed: arguments.seed.unwrap_or_else(random::fresh_seed),
        count: arguments.count,
    };
    let solver = Solver::with_progress(&facts, &out.progress());
    let deals = solver.deals(dealing.seed, dealing.count)?;

    let is_table = arguments.format == DealFormat::Table;
    if is_table {
        let understood = Understood::of(&facts, &solver)?;
        write_heading(dealing, &understood, &mut out.for_format(is_table))?;
    } else {
        tell_aside(arguments.seed.is_none().then_some(dealing), &facts);
    }

    let progress = out.progress();
    progress.begin(dealing.count);

    let out = &mut out.for_format(is_table);
    let fixed_dealer = arguments.dealer.or(facts.dealer());
    let mut sheet = DealSheet::new(arguments.format, facts.scale(), out)?;
    for (deal, number) in deals.zip(1..) {
        sheet.push(&NumberedDeal {
            number,
            deal: deal?,
            fixed_dealer,
        })?;
        progress.advance(1);
    }
    Ok(sheet.finish()?)
}

fn write_heading(dealing: Dealing, understood: &Understood, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}", dealing.title())?;
    understood.write_for_people(out)
}

/// The formats for programs have no place for a seed that was `chosen` here, or for the facts.
fn tell_aside(chosen: Option<Dealing>, facts: &Facts) {
    let seed = chosen.map(Dealing::title);
    for line in seed.into_iter().chain(describe(facts)) {
        failure::say(&line);
    }
}
