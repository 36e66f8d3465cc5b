//! Checks the counting against a list of every deal, when few cards are unknown.

use std::collections::BTreeMap;

use proptest::prelude::*;
use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::{Claim, Error, Facts, Hand, Seat, Solver, Suit, Who};
use crate::Probability;
use crate::random::{Generator, seeded};
use crate::testing::cases;

/// The seat of each card; a card is 13 × suit + its place below the ace.
type Deal = [usize; 52];
/// A claim as text, and the same as a test that shares no code with the engine.
type Statement = (String, Box<dyn Fn(&Deal) -> bool>);

const WHOS: [(&str, &[usize]); 6] = [
    ("N", &[0]),
    ("E", &[1]),
    ("S", &[2]),
    ("W", &[3]),
    ("NS", &[0, 2]),
    ("EW", &[1, 3]),
];

fn points(deal: &Deal, seats: &[usize], values: [u32; 5]) -> u32 {
    (0..52)
        .filter(|&card| seats.contains(&deal[card]))
        .filter_map(|card| values.get(card % 13))
        .sum()
}

fn length(deal: &Deal, seats: &[usize], suit: usize) -> u32 {
    deal[13 * suit..][..13]
        .iter()
        .filter(|seat| seats.contains(seat))
        .count() as u32
}

fn lengths(deal: &Deal, seats: &[usize]) -> [u32; 4] {
    [0, 1, 2, 3].map(|suit| length(deal, seats, suit))
}

fn pattern(deal: &Deal, seats: &[usize]) -> String {
    let mut lengths = lengths(deal, seats);
    lengths.sort_by(|a, b| b.cmp(a));
    lengths.map(|length| length.to_string()).join("-")
}

/// A statement that is usually true of `actual`, so that most sets of them are possible.
fn statement(actual: &Deal, values: [u32; 5], generator: &mut Generator) -> Statement {
    const FLAT: [&str; 5] = ["4-3-3-3", "4-4-3-2", "5-3-3-2", "5-4-2-2", "6-3-2-2"];
    let &(who, seats) = WHOS.choose(generator).unwrap();
    let suit = generator.random_range(0..4);
    let (below, above) = (generator.random_range(0..3), generator.random_range(0..3));
    let (term, holds): Statement =
        match generator.random_range(0..if seats.len() == 1 { 8 } else { 4 }) {
            0 | 1 => {
                let held = points(actual, seats, values);
                let (low, high) = (held.saturating_sub(below), (held + above).min(160));
                (
                    format!("{low}-{high}"),
                    Box::new(move |deal| (low..=high).contains(&points(deal, seats, values))),
                )
            }
            2 => {
                let low = (length(actual, seats, suit) + above / 2).min(13);
                (
                    format!("{low}+ {}", Suit::ALL[suit]),
                    Box::new(move |deal| length(deal, seats, suit) >= low),
                )
            }
            3 => {
                let high = length(actual, seats, suit);
                (
                    format!("0-{high} {}", Suit::ALL[suit]),
                    Box::new(move |deal| length(deal, seats, suit) <= high),
                )
            }
            4 => (
                "balanced".into(),
                Box::new(move |deal| FLAT[..3].contains(&&*pattern(deal, seats))),
            ),
            5 => (
                "semi-balanced".into(),
                Box::new(move |deal| FLAT.contains(&&*pattern(deal, seats))),
            ),
            6 => {
                let held = pattern(actual, seats);
                (
                    held.clone(),
                    Box::new(move |deal| pattern(deal, seats) == held),
                )
            }
            _ => {
                let held = lengths(actual, seats);
                (
                    held.map(|length| length.to_string()).join("="),
                    Box::new(move |deal| lengths(deal, seats) == held),
                )
            }
        };
    (format!("{who}: {term}"), holds)
}

fn list_deals(mut deal: Deal, unknown: &[usize], vacant: [usize; 4], deals: &mut Vec<Deal>) {
    let Some((&card, rest)) = unknown.split_first() else {
        return deals.push(deal);
    };
    for seat in (0..4).filter(|&seat| vacant[seat] > 0) {
        let mut fewer = vacant;
        fewer[seat] -= 1;
        deal[card] = seat;
        list_deals(deal, rest, fewer, deals);
    }
}

fn share(part: usize, whole: usize) -> Probability {
    Probability::new(part as u64, whole as u64).unwrap()
}

fn chances<T: Ord>(deals: &[Deal], value: impl Fn(&Deal) -> T) -> BTreeMap<T, Probability> {
    let mut counts = BTreeMap::new();
    deals
        .iter()
        .for_each(|deal| *counts.entry(value(deal)).or_insert(0) += 1);
    counts
        .into_iter()
        .map(|(value, count)| (value, share(count, deals.len())))
        .collect()
}

/// The facts of `actual` less a few cards, and every deal that has the rest.
fn hide_cards(actual: &Deal, generator: &mut Generator) -> (Facts, Vec<Deal>) {
    let (mut facts, mut unknown) = (Facts::default(), Vec::new());
    let vacant = [(); 4].map(|()| generator.random_range(0..4usize));
    let vacant = if vacant.iter().sum::<usize>() > 9 {
        [2; 4]
    } else {
        vacant
    };
    for (seat, &hidden) in vacant.iter().enumerate() {
        let mut cards: Vec<_> = (0..52).filter(|&card| actual[card] == seat).collect();
        cards.shuffle(generator);
        unknown.extend(cards.drain(..hidden));
        let hand: Hand = cards
            .iter()
            .map(|card| (Suit::ALL[card / 13], 12 - card % 13))
            .collect();
        facts
            .add_hand(&format!("{}:{hand}", Seat::ALL[seat]))
            .unwrap();
    }
    let mut deals = Vec::new();
    list_deals(*actual, &unknown, vacant, &mut deals);
    (facts, deals)
}

fn in_reach<T>(answer: Result<T, Error>) -> Option<T> {
    (!matches!(answer, Err(Error::OutOfReach(_)))).then(|| answer.unwrap())
}

fn check_answers(seed: u64) {
    let generator = &mut seeded(seed);
    let mut actual: Deal = std::array::from_fn(|card| card % 4);
    actual.shuffle(generator);
    let (mut facts, mut deals) = hide_cards(&actual, generator);
    let values = *[
        [4, 3, 2, 1, 0],
        [2, 1, 0, 0, 0],
        [13, 9, 5, 2, 1],
        [0, 1, 1, 0, 3],
    ]
    .choose(generator)
    .unwrap();
    facts.set_scale(
        values
            .map(|value| value.to_string())
            .join("-")
            .parse()
            .unwrap(),
    );
    let unconditional = deals.len();
    for _ in 0..generator.random_range(0..5) {
        let (text, holds) = statement(&actual, values, generator);
        facts.add_claim(text.parse().unwrap());
        deals.retain(|deal| holds(deal));
    }

    let solver = Solver::new(&facts);
    match solver.likelihood() {
        Err(Error::OutOfReach(_)) => {
            return assert!(Seat::ALL.iter().all(|&seat| facts.hand(seat).len() < 13));
        }
        Err(error) => return assert!(deals.is_empty() && matches!(error, Error::Impossible(_))),
        Ok(likelihood) => assert_eq!(likelihood, share(deals.len(), unconditional)),
    }
    let (text, holds) = statement(&actual, values, generator);
    if let Some(chance) = in_reach(solver.chance(&[text.parse::<Claim>().unwrap()])) {
        assert_eq!(
            chance,
            share(deals.iter().filter(|deal| holds(deal)).count(), deals.len()),
            "{text}"
        );
    }
    for (who, (_, seats)) in Who::ALL.into_iter().zip(WHOS) {
        let suit = generator.random_range(0..4);
        let Some(by_points) = in_reach(solver.points(who)) else {
            continue;
        };
        for (value, chance) in chances(&deals, |deal| points(deal, seats, values)) {
            assert_eq!(by_points.exactly(value), chance);
        }
        let by_length = solver.length(who, Suit::ALL[suit]).unwrap();
        for (value, chance) in chances(&deals, |deal| length(deal, seats, suit)) {
            assert_eq!(by_length.exactly(value), chance);
        }
        if let Some(seat) = who.seat() {
            let shapes = solver.shapes(seat).unwrap().into_iter();
            let shapes: BTreeMap<_, _> = shapes
                .map(|(shape, chance)| (shape.to_string(), chance))
                .collect();
            assert_eq!(shapes, chances(&deals, |deal| pattern(deal, seats)));
        }
    }
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn answers_agree_with_a_list_of_every_deal(seed: u64) {
        check_answers(seed);
    }
}
