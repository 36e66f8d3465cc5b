//! `oddsmith say-n best` and `table`.

use clap::Args;

use super::variant::VariantArgs;
use crate::cli::args::{FormatArg, Parsed, count_within};
use crate::cli::failure::Failure;
use crate::cli::output::Output;
use crate::cli::underlined::Underlined;
use crate::report::say_n::{BestRow, WinningTable};
use crate::say_n::{Bar, Error, Position, Solver, Steps, Variant};
use crate::text::whole_number;

const MOST_ROWS: usize = 100_000;

#[derive(Args)]
pub struct BestArgs {
    #[command(flatten)]
    variant: VariantArgs,
    /// The number just said
    #[arg(long, value_name = "X", default_value = "0", value_parser = whole_number)]
    at: u64,
    /// The steps so far, such as 4,2
    #[arg(long, value_name = "STEPS", value_parser = played, conflicts_with = "at")]
    played: Option<PlayedSteps>,
    #[command(flatten)]
    output: FormatArg,
}

#[derive(Args)]
pub struct TableArgs {
    #[command(flatten)]
    variant: VariantArgs,
    /// How many winning numbers to list, counting back from N
    #[arg(long, value_name = "ROWS", default_value = "50")]
    #[arg(value_parser = |text: &str| count_within(text, 1..=MOST_ROWS))]
    limit: usize,
    #[command(flatten)]
    output: FormatArg,
}

/// The steps so far, in order.
#[derive(Clone)]
struct PlayedSteps(Vec<u64>);

fn played(text: &str) -> Parsed<PlayedSteps> {
    let steps = Steps::read_played(text);
    Ok(PlayedSteps(steps.map_err(|mistake| {
        Underlined::new("list of steps", text, mistake)
    })?))
}

pub fn best(arguments: &BestArgs, out: &mut Output) -> Result<(), Failure> {
    let variant = arguments.variant.required()?;
    let position = match &arguments.played {
        Some(PlayedSteps(steps)) => position_after(&variant, steps)
            .map_err(|why| why + &advice_on_totals(&variant, steps).unwrap_or_default()),
        None => position_at(&variant, arguments.at),
    };
    let position = position.map_err(Failure::BadInput)?;

    let solver = Solver::new(&variant)?;
    Ok(BestRow::new(&variant, &solver, &position).write(arguments.output.format, out)?)
}

pub fn table(arguments: &TableArgs, out: &mut Output) -> Result<(), Failure> {
    let variant = arguments.variant.required()?;
    let solver = Solver::new(&variant)?;

    let table = WinningTable::new(&variant, &solver, arguments.limit);
    Ok(table.write(arguments.output.format, out)?)
}

fn position_at(variant: &Variant, at: u64) -> Result<Position, String> {
    let n = variant.n();
    if at >= n {
        return Err(format!(
            "the game is over at {at}: --at must be below N = {n}"
        ));
    }

    if at > 0 && variant.has_memory() {
        let unknown = match variant.cards() {
            Some(_) => "which cards are left",
            None => "which step is barred",
        };
        return Err(format!(
            "--at does not say {unknown}: list the steps so far with --played, such as --played 4,2"
        ));
    }
    Ok(Position::at(at))
}

fn position_after(variant: &Variant, steps: &[u64]) -> Result<Position, String> {
    let mut position = variant.start();

    for (&step, turn) in steps.iter().zip(1..) {
        let said = position.count().saturating_add(step);
        position = variant.play(&position, said).map_err(|error| {
            let why = match error {
                Error::Barred { bar, .. } => bar.to_string(),
                Error::IllegalMove { .. } => Bar::NotAStep(variant.steps().clone()).to_string(),
                other => other.to_string(),
            };
            format!("move {turn} of --played, a step of {step}, is not legal: {why}")
        })?;
    }

    let count = position.count();
    if count >= variant.n() {
        return Err(format!(
            "the game is over at {count}: --played must add up to less than N = {}",
            variant.n()
        ));
    }
    Ok(position)
}

/// What to type, if `numbers` make a legal game when taken as the totals that were said.
fn advice_on_totals(variant: &Variant, numbers: &[u64]) -> Option<String> {
    let counts = [0].iter().chain(numbers);
    let steps = numbers
        .iter()
        .zip(counts)
        .map(|(said, &count)| said.checked_sub(count));
    let steps: Vec<_> = steps.collect::<Option<_>>()?;
    position_after(variant, &steps).ok()?;

    let spelled: Vec<_> = steps.iter().map(u64::to_string).collect();
    Some(format!(
        "; if these are totals, give their steps: --played {}",
        spelled.join(",")
    ))
}
