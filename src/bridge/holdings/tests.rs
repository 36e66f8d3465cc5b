use std::collections::BTreeMap;

use num_rational::BigRational;
use num_traits::Zero;
use rand::Rng;
use rand::seq::SliceRandom;

use super::text::{CardJob, DefendersCard};
use super::*;
use crate::bridge::testing::{assert_says, assert_wrong, with_hands};
use crate::bridge::{Card, Claim, Facts, Hand};
use crate::random::seeded;

const HANDS: [&str; 2] = ["S:AJ852.K4.973.A62", "N:K943.A86.KQ4.753"];

fn plain(missing: &str, played: &str) -> Result<Holdings, Error> {
    holdings(&missing.parse()?, [13, 13], &played.parse()?)
}

fn under(hands: &[&str], claims: &[&str], missing: &str, played: &str) -> Result<Holdings, Error> {
    let mut facts = with_hands(hands)?;
    for claim in claims {
        facts.add_claim(claim.parse()?);
    }
    let missing = (!missing.is_empty()).then(|| missing.parse().unwrap());
    Solver::new(&facts).holdings(Suit::Spades, missing.as_ref(), &played.parse()?)
}

#[test]
fn cards_that_may_win_a_trick_are_named() {
    for (ours, missing) in [
        ("AKT32 Q4", "Jxxxxx"),
        ("AJ852 K943", "QTxx"),
        ("AKJ92 753", "QT8xx"),
        ("AK432 8765", "QJT9"),
        ("AKQ32 54", "JTxxxx"),
        ("AKxxx xxxx", "QJTx"),
        ("AK8xx Qxx", "JT9xx"),
        ("AKQJ1098 -", "xxxxxx"),
    ] {
        assert_eq!(plain(ours, "").unwrap().missing(), missing, "{ours}");
    }
    let claimed = under(&HANDS, &["W: has ♠7"], "", "").unwrap();
    assert_eq!(claimed.missing(), "♠QT76");
}

#[test]
fn one_position_has_one_answer_however_it_is_given() {
    let rows = plain("QJxx", "W:xx E:Q").unwrap().rows;
    for (missing, played) in [
        ("qjXX", "west: 5, 3; e q"),
        ("♠ Q J x x", "W:♠x E:♠Q LHO:2"),
        ("AK1098 opposite 7654", "W:32 E:Q"),
        ("AKT9x/xxxx", "W:x8 E:Q"),
        ("QJ32", "W:xx E:Q"),
    ] {
        assert_eq!(plain(missing, played).unwrap().rows, rows, "{missing}");
    }

    for (hands, claims, missing) in [
        (
            &["S:AKT98.K4.973.A62", "N:7654.A86.KQ4.753"][..],
            &[][..],
            "",
        ),
        (&["S:AKT98.K4.973.A62", "N:7654.A86.KQ4.753"], &[], "QJxx"),
        (&["S:AKT98.K4.973.A62"], &["N: exactly ♠7654"], ""),
        (&["S:AKT98.K4.973.A62"], &["N: ♠xxxx"], ""),
        (&["S:AKT98.K4.973.A62"], &[], "QJxx"),
        (&["S:AKT98.K4.973.A62"], &[], "AKTxx xxxx"),
        (&["S:AKTxx...", "N:xxxx..."], &[], ""),
    ] {
        let found = under(hands, claims, missing, "W:xx E:Q").unwrap();
        assert_eq!(found.rows, rows, "{hands:?} {claims:?} {missing}");
    }

    let turned = ["W:AKT98.K4.973.A62", "E:7654.A86.KQ4.753"];
    assert_eq!(under(&turned, &[], "", "N:xx S:Q").unwrap().rows, rows);
    assert_eq!(
        under(&turned, &[], "", "").unwrap().defenders,
        [Seat::North, Seat::South]
    );
}

#[test]
fn a_card_that_wins_says_nothing_of_lower_ones() {
    let found = plain("432 KQT9", "W:x E:A over K").unwrap();
    assert_eq!(found.chance(Seat::West, Rank::Jack).to_string(), "307/595");

    let played = "W:xx E:K over J x";
    assert_eq!(played.parse::<Played>().unwrap().to_string(), played);
    assert_eq!(
        "w xx, e: k OVER the j; e x".parse::<Played>(),
        played.parse()
    );
}

#[test]
fn showing_out_settles_the_suit() {
    let found = plain("Qxxx", "W:x- E:x").unwrap();
    assert_eq!(found.rows.len(), 1);
    assert_eq!(found.rows[0].holdings(), ["x", "Qxx"]);
}

#[test]
fn a_bad_question_is_told_its_fault() {
    assert_wrong(Played::read, "W:Q E:«q»", "the queen is played twice");
    assert_wrong(Played::read, "W:-«x»", "after showing out");
    assert_wrong(Played::read, "W:x «N»:x", "two defenders");
    assert_wrong(Played::read, "«xx»", "who played");
    assert_wrong(Missing::read, "AK10 «10»4", "the ten is given twice");
    assert_wrong(Missing::read, "«5»", "how many");
    assert_wrong(Missing::read, "«Q x»", "Q/x");
    assert_wrong(Missing::read, "«Q3xx»", "too many x's");

    assert_says(
        plain("Qxxx", "W:K"),
        "West cannot play the king: it is not among",
    );
    assert_says(plain("AKT32 Q4", "E:4"), "East cannot play the four");
    assert_says(
        plain("Qxx", "W:xx E:5"),
        "East cannot play the five: no x is left",
    );
    assert_says(
        plain("Qxxx", "W:Q dropped x"),
        "West cannot play a small card: no lie",
    );
    assert_says(plain("Qxxx", "W:Qx"), "write `W:Q over J x`");
    assert_says(plain("♠Qxxx", "W:♥5"), "- for a discard");
    assert_says(
        under(&HANDS, &[], "KQxx", ""),
        "cannot have just those spades",
    );
    assert_says(under(&HANDS[..1], &[], "", ""), "which spades are missing");
    assert_says(
        under(&HANDS[..1], &["W: has ♠7 or 5 hcp"], "Qxx", ""),
        "may be one of the x's",
    );
}

/// The chance that a defender who holds `hand` starts with `plays`, by trying every choice.
fn chance_of_plays(hand: &[Rank], plays: &[Rank], class: &impl Fn(Rank) -> usize) -> BigRational {
    let Some((&play, later)) = plays.split_first() else {
        return BigRational::from_integer(1.into());
    };
    let lowest = hand.iter().map(|&rank| class(rank)).min();
    let choices: Vec<_> = hand
        .iter()
        .filter(|&&rank| Some(class(rank)) == lowest)
        .collect();
    if !choices.contains(&&play) {
        return BigRational::zero();
    }
    let rest: Vec<_> = hand.iter().copied().filter(|&rank| rank != play).collect();
    chance_of_plays(&rest, later, class) / BigRational::from_integer(choices.len().into())
}

#[test]
fn it_agrees_with_listing_every_layout_and_play() {
    const CLAIMS: [&str; 5] = [
        "W: 8+",
        "E: 0-12",
        "W: 2+ hearts",
        "E: 1+ of ♠T97",
        "W: 0-9 losers",
    ];

    for seed in 0..24 {
        let generator = &mut seeded(seed);
        let mut deck: Vec<_> = Card::deck().collect();
        deck.shuffle(generator);
        let suit = if seed % 2 == 0 {
            Suit::Spades
        } else {
            Suit::ALL[seed as usize / 2 % 4]
        };
        let ranks = |cards: &[Card]| -> Vec<Rank> {
            cards
                .iter()
                .filter(|card| card.suit == suit)
                .map(|card| card.rank)
                .collect()
        };

        let mut facts = Facts::default();
        for (seat, cards) in [(Seat::South, &deck[26..39]), (Seat::North, &deck[39..])] {
            facts
                .add_cards(seat, cards.iter().copied().collect())
                .unwrap();
        }
        // Few cards are left unknown, so that a count for each layout is quick.
        for (seat, cards) in [(Seat::West, &deck[..8]), (Seat::East, &deck[13..21])] {
            let others = cards.iter().copied().filter(|card| card.suit != suit);
            facts.add_cards(seat, others.collect()).unwrap();
        }
        facts.add_claim(CLAIMS[seed as usize % CLAIMS.len()].parse().unwrap());
        let solver = Solver::new(&facts);
        let missing = ranks(&deck[..26]);
        if missing.len() > 7 || solver.likelihood().is_err() {
            continue;
        }

        let named = solver
            .holdings(suit, None, &Played::default())
            .unwrap()
            .missing
            .named;
        let ours = ranks(&deck[26..]);
        let class = |rank: Rank| match named.contains(&rank) {
            true => 1 + ours.iter().filter(|&&own| own < rank).count(),
            false => 0,
        };
        let plays = [&deck[..13], &deck[13..26]].map(|cards| {
            let mut hand = ranks(cards);
            hand.sort_by_key(|&rank| class(rank));
            hand.truncate(generator.random_range(0..3));
            hand
        });

        let mut expected: BTreeMap<String, BigRational> = BTreeMap::new();
        for bits in 0..1 << missing.len() {
            let (mut west, mut east) = (Vec::new(), Vec::new());
            for (place, &rank) in missing.iter().enumerate() {
                if bits >> place & 1 == 1 {
                    &mut west
                } else {
                    &mut east
                }
                .push(rank);
            }
            let has = |seat: Seat, ranks: &[Rank]| {
                let cards: Hand = ranks.iter().map(|&rank| Card::new(suit, rank)).collect();
                Claim::new(
                    seat,
                    crate::bridge::Condition::holds(cards, ranks.len() as u32..),
                )
                .unwrap()
            };
            let dealt = solver.chance(&[has(Seat::West, &west), has(Seat::East, &east)]);
            let weight = dealt.unwrap().to_ratio()
                * chance_of_plays(&west, &plays[0], &class)
                * chance_of_plays(&east, &plays[1], &class);

            west.sort_by_key(|&rank| Reverse(rank));
            let letter = |&rank: &Rank| {
                if named.contains(&rank) {
                    rank.letter()
                } else {
                    'x'
                }
            };
            *expected
                .entry(west.iter().map(letter).collect())
                .or_default() += weight;
        }
        expected.retain(|_, weight| !weight.is_zero());
        let total: BigRational = expected.values().sum();

        let by = |seat, ranks: &[Rank]| {
            Vec::from_iter(
                ranks
                    .iter()
                    .map(|&rank| (seat, DefendersCard::Card(rank), Some(CardJob::Follow))),
            )
        };
        let played = Played {
            suit: None,
            plays: [by(Seat::West, &plays[0]), by(Seat::East, &plays[1])].concat(),
        };
        let Ok(found) = solver.holdings(suit, None, &played) else {
            assert!(expected.is_empty(), "seed {seed}");
            continue;
        };
        assert_eq!(found.rows.len(), expected.len(), "seed {seed}");
        for lie in found.rows() {
            let west = lie.holdings()[0].replace('-', "");
            assert_eq!(
                lie.chance.to_ratio(),
                &expected[&west] / &total,
                "seed {seed}"
            );
        }
    }
}

#[test]
fn many_noticed_cards_take_several_counts() {
    let hands = ["S:432.AK4.AK73.A62", "N:765.Q86.Q54.K753"];
    let found = under(&hands, &["W: 0+ of ♠T9 or 5 hcp"], "AKQJT98", "").unwrap();
    assert_eq!(found.rows, plain("AKQJT98", "").unwrap().rows);
}
