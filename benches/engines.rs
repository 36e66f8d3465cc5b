//! The library's calls in isolation, for profiling: `cargo bench --bench engines`.
#![allow(clippy::unwrap_used)]

use oddsmith::penney::{Deck, Game, Rules, Solver};
use oddsmith::{Probability, bridge};

/// A length of pattern, and the count that must come out for it.
#[derive(Clone, Copy, Debug)]
struct Length {
    k: usize,
    count: usize,
}

#[divan::bench(args = [Length { k: 8, count: 100 }, Length { k: 11, count: 1068 }])]
fn best_replies(length: Length) {
    let solver = Solver::new(Game::default(), length.k).unwrap();
    let replies = solver.replies().unwrap().map(Result::unwrap);

    let textbook_failures = replies.filter(|reply| !reply.is_textbook()).count();
    assert_eq!(textbook_failures, length.count);
}

#[divan::bench(args = [
    Length { k: 12, count: 2 },
    Length { k: 16, count: 4 },
    Length { k: 17, count: 22_882 },
])]
fn solve(length: Length) {
    let solver = Solver::new(Game::default(), length.k).unwrap();
    assert_eq!(solver.solve().unwrap().optimal_count(), length.count);
}

#[divan::bench(args = [Rules::Ipsc, Rules::Tricks, Rules::Cards], sample_count = 20)]
fn mirrored_pair_on_two_decks(rules: Rules) {
    let two_decks = Deck::new(52, 52).unwrap();
    let solver = Solver::new(Game::new(rules, two_decks), 3).unwrap();
    let outcome = solver
        .pair("BBR".parse().unwrap(), "RRB".parse().unwrap())
        .unwrap();

    assert_eq!(outcome.win, outcome.loss);
    assert_eq!(outcome.chance, Probability::HALF);

    // As version 0.1.0 gave them.
    let wins = match rules {
        Rules::Tricks => "0.4351478853",
        Rules::Cards => "0.4839031495",
        _ => "0.49999999999999999999999999996",
    };
    assert_eq!(outcome.win.decimal(10), wins);
}

#[divan::bench]
fn one_no_trump() {
    let solver = bridge::Solver::new(&bridge::Facts::default());
    let claim = "N: 15-17 balanced".parse().unwrap();

    let chance = solver.chance(&[claim]).unwrap();
    assert_eq!(chance.to_string(), "3862151523/79376694950");
}

fn main() {
    divan::main();
}
