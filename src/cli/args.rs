//! Arguments that several commands take.

use std::ops::RangeInclusive;

use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};

use crate::report::Format;
use crate::text::{grouped, whole_number};

/// What a value parser returns. clap prints the error beside the argument.
pub type Parsed<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

#[derive(Args, Clone, Copy)]
pub struct FormatArg {
    /// How to print the results
    #[arg(long, value_enum, default_value = "table", ignore_case = true)]
    pub format: Format,
}

impl ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Table, Self::Csv, Self::Json]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::Table => "table",
            Self::Csv => "csv",
            Self::Json => "json",
        }))
    }
}

/// A whole number in any accepted spelling, for a count that is checked against its limit later.
pub fn count(text: &str) -> Parsed<usize> {
    Ok(usize::try_from(whole_number(text)?).unwrap_or(usize::MAX))
}

pub fn count_within(text: &str, allowed: RangeInclusive<usize>) -> Parsed<usize> {
    let number = count(text)?;
    if allowed.contains(&number) {
        return Ok(number);
    }

    let most = grouped(allowed.end());
    Err(format!("the limit is from {} to {most}", allowed.start()).into())
}
