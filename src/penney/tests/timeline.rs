//! Timelines against listing every order.

use num_rational::BigRational;
use proptest::prelude::*;

use super::oracle::{CardsLeft, PlainFinish, every_order, every_row, finishes};
use super::{any_pair, coin, every_pair, game};
use crate::Probability;
use crate::penney::{ByPlayer, Pair, Player, Rules, Solver, Timeline};
use crate::testing::cases;

fn chance_of(finishes: &[PlainFinish], winner: Option<Player>, dealt: usize) -> Probability {
    let wanted = PlainFinish { winner, dealt };
    let count = finishes.iter().filter(|&&finish| finish == wanted).count();
    Probability::of_u64(count as u64, finishes.len() as u64)
}

fn ends_up_to(finishes: &[PlainFinish], cards: usize) -> Vec<ByPlayer<Probability>> {
    let ends_at = |dealt| ByPlayer::from_fn(|player| chance_of(finishes, Some(player), dealt));
    (1..=cards).map(ends_at).collect()
}

fn coin_pairs() -> impl Iterator<Item = Pair> {
    every_pair(3).filter(|pair| pair.yvonne != pair.zara)
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn timelines_agree_with_listing_orders(
        red in 3..7usize,
        black in 3..7usize,
        pair in any_pair(1..4usize),
    ) {
        prop_assume!(pair.yvonne != pair.zara);
        let finishes = finishes(Rules::FullDeck, every_order(CardsLeft { red, black }), pair);

        let timeline = Timeline::of(game(Rules::FullDeck, red, black), pair).unwrap();
        prop_assert_eq!(timeline.ends, ends_up_to(&finishes, red + black));
        prop_assert_eq!(timeline.no_match, chance_of(&finishes, None, red + black));
    }
}

#[test]
fn coin_timelines_agree_with_listing_tosses() {
    const TOSSES: usize = 11;

    for pair in coin_pairs() {
        let finishes = finishes(Rules::Coin, every_row(TOSSES), pair);
        let timeline = Timeline::of(coin(), pair).unwrap();
        assert_eq!(timeline.ends[..TOSSES], ends_up_to(&finishes, TOSSES));
    }
}

#[test]
fn conways_formula_agrees_with_the_timeline_to_a_thousandth() {
    let solver = Solver::new(coin(), 3).unwrap();

    for pair in coin_pairs() {
        let timeline = Timeline::of(coin(), pair).unwrap();
        assert!(timeline.no_match < Probability::of_u64(1, 1000));

        let won: BigRational = timeline
            .ends
            .iter()
            .map(|ends| ends.yvonne.to_ratio())
            .sum();
        let conway = solver.pair(pair.yvonne, pair.zara).unwrap().win.to_ratio();
        assert!(won <= conway && conway <= won + timeline.no_match.to_ratio());
    }
}
