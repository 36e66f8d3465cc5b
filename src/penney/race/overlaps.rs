//! The first match on an endless source, from the patterns' overlaps.
//!
//! Let a gambler join before each symbol, and bet fairly that pattern A starts there. When the race
//! ends on pattern C, those still in hold Conway's number C·A: the sum of 1 / chance over each
//! start of A that ends C. The stakes equal the mean length, so for every A,
//! Σ chance(C) × C·A = mean length. Where several match at once, C is the longest of them.

use num_bigint::{BigInt, BigUint};
use rayon::prelude::*;

use super::course::{Course, Ways};
use crate::Progress;
use crate::penney::pattern::Symbol;
use crate::penney::source::Source;
use crate::progress::Cancelled;

pub fn count(course: &Course, progress: &Progress) -> Result<Ways, Cancelled> {
    let patterns = course.finishers();
    let equations = patterns
        .iter()
        .map(|backed| equation(&course.source, backed, &patterns));
    let solution = solve(equations.collect(), progress)?;

    let mut ways = Ways::none(course);
    ways.length = solution.denominator.into_parts().1;
    for (pattern, share) in patterns.iter().zip(solution.numerators) {
        ways.by_result[course.result_after(pattern)] += share.magnitude();
    }
    Ok(ways)
}

/// The gamblers' equation for `backed` with a mean length of 1, its right side last. It is
/// multiplied by the weight of `backed`, to make every term whole.
fn equation(source: &Source, backed: &[Symbol], finishers: &[&[Symbol]]) -> Vec<BigInt> {
    let weight_of = |&symbol: &Symbol| source.weights()[symbol];
    let stake: BigUint = backed.iter().map(weight_of).product();

    let mut fortune = stake.clone();
    let mut row = vec![BigUint::ZERO; finishers.len()];
    for (at, symbol) in backed.iter().enumerate() {
        fortune = fortune / weight_of(symbol) * source.total_weight();
        for (term, finisher) in row.iter_mut().zip(finishers) {
            if finisher.ends_with(&backed[..=at]) {
                *term += &fortune;
            }
        }
    }

    row.push(stake);
    row.into_iter().map(BigInt::from).collect()
}

/// The unknowns over one denominator. All have the same sign.
struct SolvedUnknowns {
    numerators: Vec<BigInt>,
    denominator: BigInt,
}

/// Bareiss's elimination: every division is exact, so no fraction is reduced on the way.
fn solve(mut rows: Vec<Vec<BigInt>>, progress: &Progress) -> Result<SolvedUnknowns, Cancelled> {
    let size = rows.len();
    progress.begin(size as u64);

    let mut last_pivot = BigInt::from(1);
    for column in 0..size {
        progress.check()?;

        // The overlaps of patterns that can all finish are never singular.
        let pivot_at = (column..size).find(|&row| rows[row][column] != BigInt::ZERO);
        rows.swap(column, pivot_at.unwrap_or(column));

        let (done, below) = rows.split_at_mut(column + 1);
        let pivot_row = &done[column];
        below.par_iter_mut().for_each(|row| {
            for at in column + 1..=size {
                let minor = &row[at] * &pivot_row[column] - &row[column] * &pivot_row[at];
                row[at] = minor / &last_pivot;
            }
        });

        last_pivot = pivot_row[column].clone();
        progress.advance(1);
    }
    Ok(substitute_back(&rows, last_pivot))
}

fn substitute_back(rows: &[Vec<BigInt>], determinant: BigInt) -> SolvedUnknowns {
    let size = rows.len();

    let mut numerators = vec![BigInt::ZERO; size];
    for (at, row) in rows.iter().enumerate().rev() {
        let known: BigInt = (at + 1..size)
            .map(|later| &row[later] * &numerators[later])
            .sum();
        numerators[at] = (&row[size] * &determinant - known) / &row[at];
    }

    SolvedUnknowns {
        numerators,
        denominator: determinant,
    }
}
