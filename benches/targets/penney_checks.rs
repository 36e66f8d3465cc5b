//! Checks on the CSV of the Penney commands. Tables of replies are streamed, as they are large.

use std::collections::HashMap;
use std::io::Read;
use std::num::Wrapping;
use std::ops::RangeInclusive;

use num_rational::BigRational;
use num_traits::ToPrimitive;
use serde::Deserialize;

use crate::reference::{self, fraction, rows};

/// The columns that the commands share.
#[derive(Deserialize)]
struct Row {
    yvonne: String,
    zara: String,
    numerator: String,
    denominator: String,
    /// Only `solve` has this.
    optimal_count: Option<u64>,
}

impl Row {
    fn exact(&self) -> String {
        format!("{}/{}", self.numerator, self.denominator)
    }

    fn chance(&self) -> BigRational {
        fraction(&self.exact())
    }

    /// A table's digest is the sum of those of its rows.
    fn digest(&self) -> Wrapping<u64> {
        hash(&format!("{} {} {}", self.yvonne, self.zara, self.exact()))
    }
}

/// FNV-1a, which unlike the standard hasher is the same in every release.
fn hash(text: &str) -> Wrapping<u64> {
    const BASIS: Wrapping<u64> = Wrapping(0xcbf2_9ce4_8422_2325);
    const PRIME: Wrapping<u64> = Wrapping(0x0100_0000_01b3);

    text.bytes()
        .fold(BASIS, |hash, byte| (hash ^ Wrapping(byte.into())) * PRIME)
}

fn with_colours_swapped(pattern: &str) -> String {
    pattern
        .chars()
        .map(|card| if card == 'B' { 'R' } else { 'B' })
        .collect()
}

/// Every pattern of `k` cards, alphabetically.
fn patterns(k: usize) -> impl Iterator<Item = String> {
    (0..1_u32 << k).map(move |bits| format!("{bits:0k$b}").replace('0', "B").replace('1', "R"))
}

/// Passes on each row of a table of replies. The table must have every pattern, in order, and give
/// a pattern the same chance when its colours are swapped.
fn for_each_reply(
    output: &mut dyn Read,
    lengths: RangeInclusive<usize>,
    mut visit: impl FnMut(&Row),
) {
    let mut found = rows::<Row>(output);

    // In a symmetric table these two sums have the same terms.
    let mut as_given = Wrapping(0);
    let mut swapped = Wrapping(0);
    for pattern in lengths.flat_map(patterns) {
        let row = found.next().unwrap();
        assert_eq!(row.yvonne, pattern);
        visit(&row);

        let exact = row.exact();
        swapped += hash(&(with_colours_swapped(&pattern) + &exact));
        as_given += hash(&(pattern + &exact));
    }

    assert!(found.next().is_none(), "there are too many rows");
    assert_eq!(as_given, swapped, "the colours are not symmetric");
}

pub fn replies(output: &mut dyn Read, lengths: RangeInclusive<usize>, digest: u64) {
    let mut found = Wrapping(0);
    for_each_reply(output, lengths, |row| found += row.digest());
    assert_eq!(found.0, digest);
}

/// The reference replies are there, and at each length the right number of patterns keep the value.
pub fn contest_replies(output: &mut dyn Read, lengths: RangeInclusive<usize>) {
    let values = reference::values();
    let known: HashMap<_, _> = reference::replies()
        .into_iter()
        .map(|reply| (reply.yvonne.clone(), reply))
        .collect();

    let mut optimal_counts = vec![0; values.len()];
    for_each_reply(output, lengths.clone(), |row| {
        if let Some(reply) = known.get(&row.yvonne) {
            assert_eq!(row.zara, reply.zara, "against {}", row.yvonne);
            assert_eq!(row.exact(), reply.exact, "against {}", row.yvonne);
        }

        let index = row.yvonne.len() - 1;
        if row.exact() == values[index].exact {
            optimal_counts[index] += 1;
        }
    });

    for (value, found) in values.iter().zip(optimal_counts) {
        if lengths.contains(&value.k) {
            assert_eq!(found, value.optimal_count, "k = {}", value.k);
        }
    }
}

pub fn contest_values(output: &mut dyn Read) {
    let found: Vec<Row> = rows(output).collect();
    let values = reference::values();
    assert_eq!(found.len(), values.len());

    for (row, value) in found.iter().zip(values) {
        assert_eq!(row.exact(), value.exact);
        assert_eq!(row.yvonne, value.first_optimal);
        assert_eq!(row.optimal_count, Some(value.optimal_count));
    }
}

/// A line for each optimal pair that `solve` lists: her pattern, the value and how many tie.
pub fn optimal_lines(output: &mut dyn Read) -> String {
    let line = |row: Row| {
        let count = row.optimal_count.unwrap();
        format!("{} {} {count}\n", row.yvonne, row.exact())
    };
    rows(output).map(line).collect()
}

/// The output of `solve` with these `arguments` has the reference's patterns and values.
pub fn long_values(output: &mut dyn Read, arguments: &str) {
    let found: Vec<Row> = rows(output).collect();
    let mut values = reference::long_values();
    values.retain(|value| value.args.join(" ") == arguments);
    assert!(!values.is_empty());

    for value in values {
        let row = found.iter().find(|row| row.yvonne == value.yvonne).unwrap();
        let above_half = (row.chance() - fraction("1/2")).to_f64().unwrap();
        assert!(
            (above_half / value.above_half - 1.0).abs() < 1e-10,
            "k = {}",
            value.k
        );
    }
}

pub fn digest(output: &mut dyn Read, digest: u64) {
    digest_up_to(output, usize::MAX, digest);
}

/// Only the patterns of up to `longest` cards count.
pub fn digest_up_to(output: &mut dyn Read, longest: usize, digest: u64) {
    let short = rows(output).filter(|row: &Row| row.yvonne.len() <= longest);
    let found: Wrapping<u64> = short.map(|row| row.digest()).sum();
    assert_eq!(found.0, digest);
}

pub fn coin_values(output: &mut dyn Read, longest: usize) {
    let found: Vec<_> = rows(output).map(|row: Row| row.chance()).collect();
    let expected: Vec<_> = (1..=longest).map(coin_value).collect();
    assert_eq!(found, expected);
}

/// From four tosses on, best play leaves Yvonne odds of 2^(k-2) + 1 to 2^(k-1) + 1.
fn coin_value(k: usize) -> BigRational {
    match k {
        1 | 2 => fraction("1/2"),
        3 => fraction("1/3"),
        _ => {
            let wins = (1_u64 << (k - 2)) + 1;
            let losses = (1_u64 << (k - 1)) + 1;
            BigRational::new(wins.into(), (wins + losses).into())
        }
    }
}

/// A matrix on one deck. Swapping the players must swap their chances.
pub fn matrix(output: &mut dyn Read, rules: &str, k: usize, digest: u64) {
    let found: Vec<Row> = rows(output).collect();
    let chance = |yvonne: &str, zara: &str| {
        let index = found.binary_search_by_key(&[yvonne, zara], |row| [&row.yvonne, &row.zara]);
        found[index.unwrap()].chance()
    };

    for row in &found {
        assert_eq!(row.chance() + chance(&row.zara, &row.yvonne), fraction("1"));
    }
    for pair in reference::pairs() {
        if pair.rules == rules && pair.red == Some(26) && pair.yvonne.len() == k {
            assert_eq!(chance(&pair.yvonne, &pair.zara), pair.chance());
        }
    }

    let found_digest: Wrapping<u64> = found.iter().map(Row::digest).sum();
    assert_eq!(found_digest.0, digest);
}

pub fn eight_deck_pair(output: &mut dyn Read, rules: &str, digest: u64) {
    let row: Row = rows(output).next().unwrap();
    assert_eq!(row.digest().0, digest);

    for pair in reference::pairs() {
        if pair.rules == rules && pair.red == Some(8 * 26) {
            assert_eq!(row.chance(), pair.chance());
        }
    }
}
