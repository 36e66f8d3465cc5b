//! The library's calls in isolation, for profiling: `cargo bench --bench engines`.
#![allow(clippy::unwrap_used)]

use oddsmith::bridge;
use oddsmith::penney::{Deck, Game, Rules, Solver};

#[divan::bench(args = [(8, 100), (11, 1068)])]
fn best_replies((k, textbook_failures): (usize, usize)) {
    let solver = Solver::new(Game::default(), k).unwrap();
    assert_eq!(
        solver
            .replies()
            .unwrap()
            .filter(|reply| !reply.as_ref().unwrap().is_textbook())
            .count(),
        textbook_failures
    );
}

#[divan::bench(args = [(12, 2), (16, 4), (17, 22_882)])]
fn solve((k, optimal): (usize, usize)) {
    assert_eq!(
        Solver::new(Game::default(), k)
            .unwrap()
            .solve()
            .unwrap()
            .optimal_count(),
        optimal
    );
}

#[divan::bench(args = [Rules::Ipsc, Rules::Tricks, Rules::Cards], sample_count = 20)]
fn mirrored_pair_on_two_decks(rules: Rules) {
    let solver = Solver::new(Game::new(rules, Deck::new(52, 52).unwrap()), 3).unwrap();
    let outcome = solver
        .pair("BBR".parse().unwrap(), "RRB".parse().unwrap())
        .unwrap();
    assert_eq!(outcome.win, outcome.loss);
}

#[divan::bench]
fn one_no_trump() {
    let chance = bridge::Solver::new(&bridge::Facts::default())
        .chance(&["N: 15-17 balanced".parse().unwrap()]);
    assert_eq!(chance.unwrap().to_string(), "3862151523/79376694950");
}

fn main() {
    divan::main();
}
