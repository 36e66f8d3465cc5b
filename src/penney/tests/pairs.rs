//! The count of one pair, under each rule set.

use proptest::prelude::*;
use proptest::sample::select;

use super::oracle::{
    self, CardsLeft, Counts, by_automaton, by_keeping_score, by_listing, every_order,
};
use super::{DECK_RULES, FIRST_MATCH_RULES, any_pair, game};
use crate::penney::{Error, Game, Pair, Rules, Solver};
use crate::testing::cases;

/// Checks every way of asking about `pair` against `count`, which is given the cards to deal.
fn assert_pair(game: Game, pair: Pair, count: impl FnOnce(CardsLeft) -> Counts) {
    let expected = oracle::cards_to_deal(game, pair).map(|cards| count(cards).outcome());
    let solver = Solver::new(game, pair.yvonne.k()).unwrap();

    let found = match solver.pair(pair.yvonne, pair.zara) {
        Err(Error::Equal(_) | Error::NotInDeck(_)) => None,
        answer => Some(answer.unwrap()),
    };
    assert_eq!(
        found, expected,
        "{} against {} under {game}",
        pair.yvonne, pair.zara
    );

    assert_eq!(game.is_legal(pair), expected.is_some());
    assert_eq!(solver.outcomes(&[pair]).unwrap(), [expected]);
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn every_rule_set_agrees_with_listing_orders(
        rules in select(DECK_RULES),
        red in 0..8usize,
        black in 1..8usize,
        pair in any_pair(1..5usize),
    ) {
        let listed = |cards| by_listing(rules, every_order(cards), pair);
        assert_pair(game(rules, red, black), pair, listed);
    }

    #[test]
    fn the_automaton_agrees_with_listing_orders(
        red in 0..7usize,
        black in 0..7usize,
        pair in any_pair(1..6usize),
    ) {
        prop_assume!(pair.yvonne != pair.zara);
        let cards = CardsLeft { red, black };

        let listed = by_listing(Rules::FullDeck, every_order(cards), pair);
        prop_assert_eq!(by_automaton(cards, pair), listed);
    }

    #[test]
    fn long_pairs_agree_with_the_automaton(
        rules in select(FIRST_MATCH_RULES),
        red in 0..62usize,
        black in 1..62usize,
        pair in any_pair(1..=26usize),
    ) {
        assert_pair(game(rules, red, black), pair, |cards| by_automaton(cards, pair));
    }
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn tricks_agree_with_keeping_score(
        red in 1..40usize,
        black in 1..40usize,
        pair in any_pair(1..6usize),
    ) {
        assert_pair(game(Rules::Tricks, red, black), pair, |cards| by_keeping_score(cards, pair));
    }
}
