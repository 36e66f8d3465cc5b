//! Given cards against listing every order of small decks.

use proptest::prelude::*;
use proptest::sample::select;

use super::oracle::{self, by_listing, cards_to_deal, every_order};
use super::{DECK_RULES, any_pair, coin, game, pair};
use crate::Progress;
use crate::penney::{FollowedGame, Game, Matchup, Pair, Playout, Rules, Spelling};
use crate::testing::cases;

fn follow(game: Game, pair: Pair, cards: &str) -> Result<Playout, String> {
    let matchup = Matchup::new(game, pair).unwrap();
    let deal = FollowedGame::of(matchup, &Spelling::read(cards).unwrap().colours());
    let deal = deal.map_err(|misdeal| misdeal.to_string())?;
    Ok(deal.playout(&Progress::default()).unwrap())
}

proptest! {
    #![proptest_config(cases(600))]

    #[test]
    fn given_cards_agree_with_listing_orders(
        rules in select(DECK_RULES),
        red in 3..7usize,
        black in 3..7usize,
        pair in any_pair(1..4usize),
        cards in "[RB]{1,9}",
    ) {
        let game = game(rules, red, black);
        prop_assume!(game.is_legal(pair));
        let orders: Vec<_> = every_order(cards_to_deal(game, pair).unwrap()).collect();

        for count in 1..=cards.len() {
            let start = &cards[..count];
            let possible = || orders.iter().filter(|order| order.starts_with(start)).cloned();
            let finish = oracle::finishes(rules, possible().take(1), pair).pop();
            let followed = follow(game, pair, start);

            let Some(finish) = finish.filter(|finish| finish.dealt >= count) else {
                let refusal = followed.unwrap_err();
                prop_assert!(refusal.starts_with(&format!("card {count} ")), "{}", refusal);
                break;
            };

            let playout = followed.unwrap();
            prop_assert_eq!(playout.is_finished, finish.dealt == count);
            prop_assert_eq!(playout.winner, finish.winner.filter(|_| playout.is_finished));
            if !playout.keeps_score {
                let listed = by_listing(rules, possible(), pair).outcome().chance;
                prop_assert_eq!(playout.steps[count - 1].chance.as_ref(), Some(&listed));
            }
        }
    }

    #[test]
    fn following_a_seeded_deal_repeats_it(rules in select(&Rules::ALL[..]), seed: u64) {
        let matchup = Matchup::new(game(rules, 8, 9), pair("RRB", "BRR")).unwrap();
        let seeded = matchup.play_out(seed, &Progress::default()).unwrap();

        let deal = FollowedGame::of(matchup, &seeded.cards(seeded.steps.len())).unwrap();
        let followed = deal.playout(&Progress::default()).unwrap();
        prop_assert!(followed.is_finished);
        prop_assert_eq!((followed.winner, followed.steps), (seeded.winner, seeded.steps));
    }
}

#[test]
fn a_refusal_names_the_card_and_the_cause() {
    assert_eq!(
        follow(game(Rules::Ipsc, 4, 9), pair("RRB", "BBB"), "RBRBR").unwrap_err(),
        "card 5 cannot be red: the deck holds no more red cards, as the patterns' cards are out of it"
    );
    assert_eq!(
        follow(coin(), pair("HH", "TH"), "HHT").unwrap_err(),
        "toss 3 is one too many: the game is over by then"
    );
    assert_eq!(
        follow(coin(), pair("HH", "TH"), &"T".repeat(2001)).unwrap_err(),
        "a game can be followed for up to 2,000 tosses"
    );
}

#[test]
fn a_real_deck_that_runs_out_leaves_the_flip_to_the_players() {
    let playout = follow(game(Rules::FullDeck, 2, 2), pair("RR", "BB"), "RBRB").unwrap();
    assert_eq!(playout.result(), "No match, so a coin decides.");
}
