//! Watched games and tallies against the exact chances.

use std::collections::HashMap;

use proptest::prelude::*;
use proptest::sample::select;

use super::oracle::{self, CardsLeft, by_listing, every_order};
use super::{DECK_RULES, any_pair, coin, game, pair};
use crate::penney::{Alphabet, Game, Matchup, Pair, Player, Playout, Rules, Solver, WinTally};
use crate::testing::cases;
use crate::{Probability, Progress, random};

fn play_out(game: Game, pair: Pair, seed: u64) -> Playout {
    let matchup = Matchup::new(game, pair).unwrap();
    matchup.play_out(seed, &Progress::default()).unwrap()
}

fn dealt(playout: &Playout) -> String {
    playout
        .steps
        .iter()
        .map(|step| Alphabet::Cards.letter(step.card))
        .collect()
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn live_chances_agree_with_listing_orders(
        red in 3..7usize,
        black in 3..7usize,
        pair in any_pair(1..4usize),
        seed: u64,
    ) {
        prop_assume!(pair.yvonne != pair.zara);
        let orders: Vec<_> = every_order(CardsLeft { red, black }).collect();

        let playout = play_out(game(Rules::FullDeck, red, black), pair, seed);
        let dealt = dealt(&playout);
        prop_assert!(dealt.len() >= pair.yvonne.k());

        for (cards, step) in (1..).zip(playout.steps) {
            let possible = orders.iter().filter(|order| order.starts_with(&dealt[..cards]));
            let listed = by_listing(Rules::FullDeck, possible.cloned(), pair);
            prop_assert_eq!(step.chance, Some(listed.outcome().chance));
        }
    }

    #[test]
    fn a_playout_ends_as_its_cards_say(
        rules in select(DECK_RULES),
        pair in any_pair(1..5usize),
        seed: u64,
    ) {
        prop_assume!(pair.yvonne != pair.zara);
        let playout = play_out(game(rules, 9, 11), pair, seed);

        let finish = oracle::finishes(rules, [dealt(&playout)].into_iter(), pair)[0];
        prop_assert_eq!(playout.winner, finish.winner);
        prop_assert_eq!(playout.steps.len(), finish.dealt);
    }
}

#[test]
fn a_live_coin_chance_is_the_mean_of_the_two_that_can_follow() {
    let at_first = Probability::of_u64(9, 14).to_ratio();
    let mut chances = HashMap::from([(String::new(), at_first)]);

    for seed in 0..200 {
        let playout = play_out(coin(), pair("THTH", "HTHH"), seed);
        let tosses = dealt(&playout);
        for (count, step) in (1..).zip(playout.steps) {
            chances.insert(tosses[..count].to_string(), step.chance.unwrap().to_ratio());
        }

        let at_last = match playout.winner.unwrap() {
            Player::Yvonne => Probability::ONE,
            Player::Zara => Probability::ZERO,
        };
        assert_eq!(chances[&tosses], at_last.to_ratio());
    }

    let mut checked = 0;
    for (tosses, chance) in &chances {
        if let Some(after_heads) = chances.get(&format!("{tosses}R"))
            && let Some(after_tails) = chances.get(&format!("{tosses}B"))
        {
            assert_eq!(after_heads + after_tails, chance + chance, "{tosses}");
            checked += 1;
        }
    }
    assert!(checked > 50, "only {checked} positions had both sequels");
}

#[test]
fn many_games_approach_the_exact_chance() {
    let pair = pair("BRB", "BBR");

    for rules in Rules::ALL {
        let game = game(rules, 12, 15);
        let exact = Solver::new(game, 3)
            .unwrap()
            .pair(pair.yvonne, pair.zara)
            .unwrap();

        let matchup = Matchup::new(game, pair).unwrap();
        let mut tally = WinTally::default();
        let mut generator = random::seeded(1);
        matchup
            .play_until(40_000, &mut tally, &mut generator, &Progress::default())
            .unwrap();

        let error = tally.share().unwrap().to_f64() - exact.chance.to_f64();
        assert_eq!(tally.games(), 40_000);
        assert!(error.abs() < 0.01, "{game}");
    }
}

#[test]
fn a_seed_always_deals_the_same_cards() {
    let dealt_under = |rules| dealt(&play_out(game(rules, 26, 26), pair("BRRB", "BBRR"), 7));

    assert_eq!(dealt_under(Rules::Ipsc), "BRRRBRRRRBBRBRBBBBRR");
    assert_eq!(dealt_under(Rules::Coin), "RBBBRBBBBRBBRBRRRRBBBRBRRRBBRR");
    assert_eq!(
        dealt_under(Rules::Cards),
        "BRRRBRRRRBBRBRBBBBRRRBRBBBRRBBBRBBRRRRRRRBBRBBBBRBRB"
    );
}
