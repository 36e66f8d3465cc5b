//! A bent coin against an exact Markov chain, and its search against trying every pair.

use num_rational::BigRational;
use num_traits::{One, Zero};
use proptest::prelude::*;

use super::search::assert_search_matches_own_pairs;
use super::{any_pair, coin, pair};
use crate::penney::{Coin, Game, Matchup, Pair, Solver, Timeline, WinTally, expected_wait};
use crate::testing::cases;
use crate::{Progress, random};

fn bent(heads: &str) -> Game {
    Game::tossing(heads.parse().unwrap()).unwrap()
}

fn any_coin() -> impl Strategy<Value = Coin> {
    prop_oneof![2..12u32, 2..=1_000_000u32].prop_flat_map(|out_of| {
        (1..out_of).prop_map(move |heads| Coin::new(heads, out_of).unwrap())
    })
}

/// A state is the longest end of the tosses that starts a pattern.
struct Chain {
    patterns: Vec<String>,
    states: Vec<String>,
    tosses: [(char, BigRational); 2],
}

impl Chain {
    fn new(coin: Coin, patterns: &[impl ToString]) -> Self {
        let patterns: Vec<_> = patterns.iter().map(ToString::to_string).collect();
        let mut states: Vec<_> = patterns
            .iter()
            .flat_map(|pattern| (0..=pattern.len()).map(|end| pattern[..end].to_string()))
            .collect();
        states.sort();
        states.dedup();

        let tosses = [
            ('R', coin.heads().to_ratio()),
            ('B', coin.heads().complement().to_ratio()),
        ];
        Self {
            patterns,
            states,
            tosses,
        }
    }

    fn state(&self, tosses: &str) -> usize {
        let mut ends = (0..=tosses.len()).map(|start| &tosses[start..]);
        ends.find_map(|end| self.states.iter().position(|state| state == end))
            .unwrap()
    }

    fn is_over(&self, state: usize) -> bool {
        self.patterns.contains(&self.states[state])
    }

    fn moves(&self, from: usize) -> impl Iterator<Item = (usize, &BigRational)> {
        let tosses = self.tosses.iter().filter(move |_| !self.is_over(from));
        tosses.map(move |(toss, chance)| {
            (self.state(&format!("{}{toss}", self.states[from])), chance)
        })
    }

    /// From each state, the mean number of visits to the states that `count`.
    fn visits(&self, count: impl Fn(usize) -> bool) -> Vec<BigRational> {
        let size = self.states.len();
        let mut rows = vec![vec![BigRational::zero(); size + 1]; size];
        for (from, row) in rows.iter_mut().enumerate() {
            row[from] = BigRational::one();
            row[size] = BigRational::from_integer(u8::from(count(from)).into());
            for (to, chance) in self.moves(from) {
                row[to] -= chance;
            }
        }

        for pivot in (0..size).rev() {
            let unit: Vec<_> = rows[pivot]
                .iter()
                .map(|x| x / &rows[pivot][pivot])
                .collect();
            for row in rows.iter_mut().filter(|row| !row[pivot].is_zero()) {
                let factor = row[pivot].clone();
                for (x, y) in row.iter_mut().zip(&unit).filter(|(_, y)| !y.is_zero()) {
                    *x -= &factor * y;
                }
            }
            rows[pivot] = unit;
        }
        rows.into_iter().map(|row| row[size].clone()).collect()
    }

    fn wins(&self) -> Vec<BigRational> {
        self.visits(|state| self.states[state] == self.patterns[0])
    }
}

fn legal_pair(longest: usize) -> impl Strategy<Value = Pair> {
    any_pair(1..=longest).prop_filter("equal", |pair| pair.yvonne != pair.zara)
}

proptest! {
    #![proptest_config(cases(30))]

    #[test]
    fn odds_and_waits_agree_with_the_chain(coin in any_coin(), pair in legal_pair(11)) {
        let solver = Solver::new(Game::tossing(coin).unwrap(), pair.yvonne.k()).unwrap();
        let win = solver.pair(pair.yvonne, pair.zara).unwrap().win;
        assert_eq!(win.to_ratio(), Chain::new(coin, &[pair.yvonne, pair.zara]).wins()[0]);

        let alone = Chain::new(coin, &[pair.yvonne]);
        assert_eq!(expected_wait(coin, pair.yvonne), alone.visits(|state| !alone.is_over(state))[0]);
    }

    #[test]
    fn live_chances_and_timelines_agree_with_the_chain(heads in 2..9u32, pair in legal_pair(3), seed: u64) {
        let coin = Coin::new(heads, 10).unwrap();
        let game = Game::tossing(coin).unwrap();
        let chain = Chain::new(coin, &[pair.yvonne, pair.zara]);

        let wins = chain.wins();
        let matchup = Matchup::new(game, pair).unwrap();
        let mut tosses = String::new();
        for step in matchup.play_out(seed, &Progress::default()).unwrap().steps {
            tosses.push(['B', 'R'][step.card.reds()]);
            assert_eq!(step.chance.unwrap().to_ratio(), wins[chain.state(&tosses)]);
        }

        let mut now = vec![BigRational::zero(); chain.states.len()];
        now[0] = BigRational::one();
        for ends in Timeline::of(game, pair).unwrap().ends.into_iter().take(12) {
            let mut next = vec![BigRational::zero(); now.len()];
            for (from, share) in now.iter().enumerate() {
                for (to, chance) in chain.moves(from) {
                    next[to] += share * chance;
                }
            }
            now = next;

            let expected = pair.map(|pattern| now[chain.state(&pattern.to_string())].clone());
            assert_eq!(ends.map(|chance| chance.to_ratio()), expected);
        }
    }

    #[test]
    fn the_search_agrees_with_trying_every_pair(coin in any_coin(), k in 1..=5usize) {
        assert_search_matches_own_pairs(Game::tossing(coin).unwrap(), k);
    }
}

#[test]
fn floors_hold_for_longer_patterns() {
    for heads in ["51%", "1/3", "90%"] {
        assert_search_matches_own_pairs(bent(heads), 7);
    }
}

#[test]
fn the_rarest_patterns_fit_at_every_length_allowed() {
    for heads in ["0.999999", "0.500001", "1/3", "1%"] {
        let game = bent(heads);
        for k in [2, 5, 10, game.pair_limit()] {
            let pair = pair(&"T".repeat(k), &"H".repeat(k));
            let outcome = Solver::new(game, k)
                .unwrap()
                .pair(pair.yvonne, pair.zara)
                .unwrap();

            // Neither overlaps the other, so the odds are those of the waits.
            let waits = pair.map(|pattern| expected_wait(game.coin().unwrap(), pattern));
            assert_eq!(
                outcome.chance.to_ratio(),
                &waits.zara / (&waits.yvonne + &waits.zara)
            );
        }
    }
}

#[test]
fn known_odds_at_seventy_percent() {
    let solver = Solver::new(bent("0.7"), 3).unwrap();
    let win = |Pair { yvonne, zara }| solver.pair(yvonne, zara).unwrap().win.to_string();

    assert_eq!(win(pair("THH", "HHH")), "657/1000");
    assert_eq!(win(pair("HTH", "THH")), "79/130");
}

#[test]
fn a_half_is_the_fair_game_and_a_sure_coin_is_refused() {
    assert_eq!(bent("0.5"), coin());
    for heads in ["0", "1"] {
        let refusal = Game::tossing(heads.parse().unwrap()).unwrap_err();
        assert!(refusal.to_string().contains("race"));
    }
}

#[test]
fn tosses_follow_the_coin_unless_no_game_would_end() {
    let progress = Progress::default();
    let mut tally = WinTally::default();
    let matchup = Matchup::new(bent("0.7"), pair("H", "T")).unwrap();
    matchup
        .play_until(10_000, &mut tally, &mut random::seeded(1), &progress)
        .unwrap();
    assert!((6_850..7_150).contains(&tally.wins), "{tally:?}");

    let rare = Matchup::new(bent("0.0001"), pair("HHHH", "HHHT")).unwrap();
    assert!(
        rare.play_out(1, &progress)
            .is_err_and(|error| error.to_string().contains("too rare"))
    );
}
