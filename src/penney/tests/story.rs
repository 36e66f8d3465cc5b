//! Each point against the numbers, worked out here from spelled patterns and whole rows.

use std::collections::HashSet;
use std::mem::discriminant;

use num_bigint::BigInt;
use num_rational::BigRational;

use crate::Probability;
use crate::penney::story::{Point, Story, TextbookFlaw};
use crate::penney::{ByPlayer, Coin, Colour, Deck, Game, Matchup, Pair, Pattern, Rules, Solver};

fn shared(first: Pattern, next: Pattern) -> usize {
    let [first, next] = [first, next].map(|pattern| pattern.to_string());
    (0..first.len())
        .rfind(|&cards| first.ends_with(&next[..cards]))
        .unwrap()
}

/// How many orders of `deck` start with `pattern`.
fn orders_starting_with(pattern: Pattern, deck: Deck) -> u64 {
    let rest = deck.without(pattern);
    rest.map_or(0, |rest| {
        num_integer::binomial(rest.cards() as u64, rest.red() as u64)
    })
}

fn chance_of_run(pattern: Pattern, coin: Coin) -> BigRational {
    let chance = |toss| match toss {
        Colour::Red => coin.heads().to_ratio(),
        Colour::Black => coin.heads().complement().to_ratio(),
    };
    pattern.colours().map(chance).product()
}

fn assert_true(point: &Point, matchup: &Matchup, solver: &Solver) {
    let pair = matchup.patterns;
    let outcome = solver.pair(pair.yvonne, pair.zara).unwrap();
    let against = |zara| {
        solver
            .pair(pair.yvonne, zara)
            .ok()
            .map(|outcome| outcome.chance)
    };
    let least = solver
        .game()
        .playable(solver.k())
        .iter()
        .filter_map(against)
        .min()
        .unwrap();
    let wins = ByPlayer {
        yvonne: &outcome.win,
        zara: &outcome.loss,
    };

    match point {
        Point::NobodyCanWin(_) => assert_eq!(outcome.draw, Probability::ONE),
        Point::Result(told) => assert_eq!(*told, outcome),
        Point::ManyDraws(draw) => assert!(*draw == outcome.draw && *draw >= Probability::HALF),
        &Point::Overlap {
            cutter,
            cards,
            is_ahead,
        } => {
            assert_eq!(cards, shared(pair[cutter], pair[cutter.other()]));
            assert!(cards > shared(pair[cutter.other()], pair[cutter]));
            assert_eq!(is_ahead, wins[cutter] > wins[cutter.other()]);
        }
        &Point::EqualOverlaps(cards) => {
            assert_eq!(
                [
                    shared(pair.yvonne, pair.zara),
                    shared(pair.zara, pair.yvonne)
                ],
                [cards; 2]
            );
        }
        Point::Mix { deck, suits, times } => {
            let orders = pair.map(|pattern| BigInt::from(orders_starting_with(pattern, *deck)));
            assert_eq!(Some(*deck), matchup.deck());
            assert!(orders[*suits] > orders[suits.other()]);
            match times {
                Some(times) => assert_eq!(
                    times * &orders[suits.other()],
                    orders[*suits].clone().into()
                ),
                None => assert_eq!(*wins[suits.other()], Probability::ZERO),
            }
        }
        Point::EvenMix(deck) => {
            assert_eq!(
                orders_starting_with(pair.yvonne, *deck),
                orders_starting_with(pair.zara, *deck)
            );
        }
        Point::Bias { coin, suits, times } => {
            let runs = pair.map(|pattern| chance_of_run(pattern, *coin));
            assert!(runs[*suits] > runs[suits.other()]);
            assert_eq!(times * &runs[suits.other()], runs[*suits]);
        }
        Point::WeightedConway { own, against } => {
            let odds = ByPlayer::from_fn(|player| &own[player.other()] - &against[player.other()]);
            assert_eq!(
                &odds.zara / (&odds.zara + &odds.yvonne),
                outcome.loss.to_ratio()
            );
        }
        Point::BetterReply(best) => {
            assert!(against(best.zara) == Some(least.clone()) && least < outcome.chance)
        }
        Point::TextbookFails {
            textbook,
            leaves,
            flaw,
        } => {
            assert_eq!(outcome.chance, least);
            assert_eq!(
                pair.yvonne
                    .textbook_replies()
                    .filter_map(against)
                    .min()
                    .as_ref(),
                Some(leaves)
            );
            assert!(against(*textbook).as_ref() == Some(leaves) && *leaves > least);
            if let Some(TextbookFlaw::CannotComeUp(_)) = flaw {
                let textbook = solver.pair(pair.yvonne, *textbook).unwrap();
                assert_eq!(textbook.loss, Probability::ZERO);
            }
            if *flaw == Some(TextbookFlaw::RarerTosses) {
                let coin = matchup.game.coin().unwrap();
                assert!(shared(pair.zara, pair.yvonne) < shared(*textbook, pair.yvonne));
                assert!(chance_of_run(pair.zara, coin) > chance_of_run(*textbook, coin));
            }
            if *flaw == Some(TextbookFlaw::WorseMix) {
                assert!(shared(pair.zara, pair.yvonne) < shared(*textbook, pair.yvonne));
                assert_ne!(pair.zara.reds(), textbook.reds());
            }
        }
        &Point::RuleOfThumb { reply, is_best } => {
            let [yvonne, zara] = [pair.yvonne, reply].map(|pattern| pattern.to_string());
            assert!(zara[1..] == yvonne[..2] && zara[..1] != yvonne[1..2]);
            assert_eq!(is_best, against(reply) == Some(least));
        }
        Point::Conway { own, against } => {
            let odds = ByPlayer::from_fn(|player| own[player.other()] - against[player.other()]);
            assert_eq!(
                Probability::new(odds.zara, odds.zara + odds.yvonne),
                Some(outcome.loss)
            );
        }
    }
}

#[test]
fn every_point_of_every_story_is_true() {
    let mut kinds = HashSet::new();
    let decks =
        [(26, 26), (5, 5), (4, 9), (7, 6)].map(|(red, black)| Deck::new(red, black).unwrap());

    for game in Rules::ALL
        .into_iter()
        .flat_map(|rules| decks.map(|deck| Game::new(rules, deck)))
        .chain(["70%", "1/6"].map(|heads| Game::tossing(heads.parse().unwrap()).unwrap()))
    {
        for k in 1..=4 {
            let solver = Solver::new(game, k).unwrap();
            for cell in solver.matrix().unwrap().map(Result::unwrap) {
                let matchup = Matchup::new(
                    game,
                    Pair {
                        yvonne: cell.yvonne,
                        zara: cell.zara,
                    },
                )
                .unwrap();
                for point in Story::of(&matchup, &solver).unwrap().points {
                    assert_true(&point, &matchup, &solver);
                    kinds.insert(discriminant(&point));
                }
            }
        }
    }
    assert_eq!(kinds.len(), 13, "some kind of point never came up");
}

#[test]
fn the_way_into_a_ring_is_an_unbroken_chain_of_wins_from_the_start() {
    for k in 3..=4 {
        let solver = Solver::new(Game::default(), k).unwrap();
        for start in Game::default().playable(k).iter() {
            let ring = solver.ring(start).unwrap();
            let mut at = start;
            for link in ring.way_in.unwrap().iter().chain(&ring.links) {
                let outcome = solver.pair(at, link.zara).unwrap();
                assert!(link.yvonne == at && outcome.loss > outcome.win, "{start}");
                at = link.zara;
            }
            assert_eq!(at, ring.links[0].yvonne);
        }
    }
}
