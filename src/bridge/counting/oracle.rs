//! Checks the counting against a list of every deal, when few cards are unknown.
//!
//! The oracle has its own plain model of a deal, so that it shares no code with the engine.

use std::collections::BTreeMap;

use proptest::prelude::*;
use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::Probability;
use crate::bridge::{Card, Distribution, Error, Facts, Rank, Seat, Solver, Suit, Who};
use crate::random::{Generator, seeded};
use crate::testing::cases;

/// The seat of each card; a card is 13 × suit + its place below the ace.
type Owners = [Seat; 52];

/// The points of each honour, from the ace down.
type HonourPoints = [u32; 5];

const SCALES: [HonourPoints; 4] = [
    [4, 3, 2, 1, 0],
    [2, 1, 0, 0, 0],
    [13, 9, 5, 2, 1],
    [0, 1, 1, 0, 3],
];

const BALANCED: &[&str] = &["4-3-3-3", "4-4-3-2", "5-3-3-2"];
const SEMI_BALANCED: &[&str] = &["4-3-3-3", "4-4-3-2", "5-3-3-2", "5-4-2-2", "6-3-2-2"];

/// A seat or a side.
#[derive(Clone, Copy)]
struct Holder {
    name: &'static str,
    seats: &'static [Seat],
}

const HOLDERS: [Holder; 6] = [
    Holder::new("N", &[Seat::North]),
    Holder::new("E", &[Seat::East]),
    Holder::new("S", &[Seat::South]),
    Holder::new("W", &[Seat::West]),
    Holder::new("NS", &[Seat::North, Seat::South]),
    Holder::new("EW", &[Seat::East, Seat::West]),
];

impl Holder {
    const fn new(name: &'static str, seats: &'static [Seat]) -> Self {
        Self { name, seats }
    }

    fn cards(self, deal: &Owners) -> impl Iterator<Item = usize> {
        (0..52).filter(move |&card| self.seats.contains(&deal[card]))
    }

    fn points(self, deal: &Owners, scale: HonourPoints) -> u32 {
        self.cards(deal)
            .filter_map(|card| scale.get(card % 13))
            .sum()
    }

    fn length(self, deal: &Owners, suit: Suit) -> u32 {
        self.cards(deal)
            .filter(|card| Suit::ALL[card / 13] == suit)
            .count() as u32
    }

    fn lengths(self, deal: &Owners) -> [u32; 4] {
        Suit::ALL.map(|suit| self.length(deal, suit))
    }

    fn pattern(self, deal: &Owners) -> String {
        let mut lengths = self.lengths(deal);
        lengths.sort_by(|a, b| b.cmp(a));
        joined(&lengths, "-")
    }
}

fn joined(numbers: &[u32], separator: &str) -> String {
    let numbers: Vec<_> = numbers.iter().map(u32::to_string).collect();
    numbers.join(separator)
}

/// A claim as text, and the same as a test of a deal.
struct Statement {
    text: String,
    holds: Box<dyn Fn(&Owners) -> bool>,
}

impl Statement {
    fn new(holder: Holder, term: &str, holds: impl Fn(&Owners) -> bool + 'static) -> Self {
        Self {
            text: format!("{}: {term}", holder.name),
            holds: Box::new(holds),
        }
    }

    /// One that is usually true of `actual`, so that most sets of them are possible.
    fn random(actual: &Owners, scale: HonourPoints, generator: &mut Generator) -> Self {
        let holder = *HOLDERS.choose(generator).unwrap();

        if holder.seats.len() == 1 && generator.random() {
            Self::about_shape(holder, actual, generator)
        } else if generator.random() {
            Self::about_points(holder, actual, scale, generator)
        } else {
            Self::about_length(holder, actual, generator)
        }
    }

    fn about_points(
        holder: Holder,
        actual: &Owners,
        scale: HonourPoints,
        generator: &mut Generator,
    ) -> Self {
        let held = holder.points(actual, scale);
        let low = held.saturating_sub(generator.random_range(0..3));
        let high = held + generator.random_range(0..3);

        Self::new(holder, &format!("{low}-{high}"), move |deal| {
            (low..=high).contains(&holder.points(deal, scale))
        })
    }

    fn about_length(holder: Holder, actual: &Owners, generator: &mut Generator) -> Self {
        let suit = *Suit::ALL.choose(generator).unwrap();
        let held = holder.length(actual, suit);

        if generator.random() {
            let low = (held + u32::from(generator.random_ratio(1, 3))).min(13);
            Self::new(holder, &format!("{low}+ {suit}"), move |deal| {
                holder.length(deal, suit) >= low
            })
        } else {
            Self::new(holder, &format!("0-{held} {suit}"), move |deal| {
                holder.length(deal, suit) <= held
            })
        }
    }

    fn about_shape(holder: Holder, actual: &Owners, generator: &mut Generator) -> Self {
        let one_of = |term, patterns: &'static [&str]| {
            Self::new(holder, term, move |deal| {
                patterns.contains(&holder.pattern(deal).as_str())
            })
        };
        let pattern = holder.pattern(actual);
        let lengths = holder.lengths(actual);

        match generator.random_range(0..4) {
            0 => one_of("balanced", BALANCED),
            1 => one_of("semi-balanced", SEMI_BALANCED),
            2 => Self::new(holder, &pattern.clone(), move |deal| {
                holder.pattern(deal) == pattern
            }),
            _ => Self::new(holder, &joined(&lengths, "="), move |deal| {
                holder.lengths(deal) == lengths
            }),
        }
    }
}

/// The facts of `actual` less a few cards, and every deal that has the rest.
fn hide_cards(actual: &Owners, generator: &mut Generator) -> (Facts, Vec<Owners>) {
    const MOST_HIDDEN: usize = 9;

    let mut vacant = Seat::ALL.map(|_| generator.random_range(0..4usize));
    if vacant.iter().sum::<usize>() > MOST_HIDDEN {
        vacant = [2; 4];
    }

    let mut facts = Facts::default();
    let mut unknown = Vec::new();
    for (seat, hidden) in Seat::ALL.into_iter().zip(vacant) {
        let mut cards: Vec<_> = (0..52).filter(|&card| actual[card] == seat).collect();
        cards.shuffle(generator);
        unknown.extend(cards.drain(..hidden));

        let as_card = |card: usize| Card::new(Suit::ALL[card / 13], Rank::ALL[12 - card % 13]);
        facts
            .add_cards(seat, cards.into_iter().map(as_card).collect())
            .unwrap();
    }

    (facts, every_deal(*actual, &unknown, vacant))
}

/// Every way to put the `unknown` cards of `deal` in the seats' `vacant` places.
fn every_deal(mut deal: Owners, unknown: &[usize], vacant: [usize; 4]) -> Vec<Owners> {
    let Some((&card, rest)) = unknown.split_first() else {
        return vec![deal];
    };

    let mut deals = Vec::new();
    for seat in (0..4).filter(|&seat| vacant[seat] > 0) {
        let mut fewer = vacant;
        fewer[seat] -= 1;
        deal[card] = Seat::ALL[seat];
        deals.extend(every_deal(deal, rest, fewer));
    }
    deals
}

fn fraction(part: usize, whole: usize) -> Probability {
    Probability::new(part as u64, whole as u64).unwrap()
}

/// The chance of each value that some deal has.
fn chances<T: Ord>(deals: &[Owners], value_of: impl Fn(&Owners) -> T) -> BTreeMap<T, Probability> {
    let mut counts = BTreeMap::new();
    for deal in deals {
        *counts.entry(value_of(deal)).or_insert(0) += 1;
    }

    counts
        .into_iter()
        .map(|(value, count)| (value, fraction(count, deals.len())))
        .collect()
}

fn possible_values(distribution: &Distribution) -> BTreeMap<u32, Probability> {
    distribution
        .values()
        .map(|value| (value, distribution.exactly(value)))
        .filter(|(_, chance)| *chance != Probability::ZERO)
        .collect()
}

fn in_reach<T>(answer: Result<T, Error>) -> Option<T> {
    match answer {
        Err(Error::OutOfReach(_)) => None,
        answer => Some(answer.unwrap()),
    }
}

fn check_chance(solver: &Solver, deals: &[Owners], asked: &Statement) {
    if let Some(chance) = in_reach(solver.chance(&[asked.text.parse().unwrap()])) {
        let agreeing = deals.iter().filter(|deal| (asked.holds)(deal)).count();
        assert_eq!(chance, fraction(agreeing, deals.len()), "{}", asked.text);
    }
}

fn check_distributions(
    solver: &Solver,
    deals: &[Owners],
    holder: Holder,
    scale: HonourPoints,
    suit: Suit,
) {
    let who: Who = holder.name.parse().unwrap();
    let Some(points) = in_reach(solver.points(who)) else {
        return;
    };
    assert_eq!(
        possible_values(&points),
        chances(deals, |deal| holder.points(deal, scale))
    );

    let lengths = solver.length(who, suit).unwrap();
    assert_eq!(
        possible_values(&lengths),
        chances(deals, |deal| holder.length(deal, suit))
    );

    if let &[seat] = holder.seats {
        let shapes = solver.shapes(seat).unwrap().into_iter();
        let shapes: BTreeMap<_, _> = shapes
            .map(|(shape, chance)| (shape.to_string(), chance))
            .collect();
        assert_eq!(shapes, chances(deals, |deal| holder.pattern(deal)));
    }
}

fn check_answers(generator: &mut Generator) {
    let mut actual: Owners = std::array::from_fn(|card| Seat::ALL[card % 4]);
    actual.shuffle(generator);
    let (mut facts, mut deals) = hide_cards(&actual, generator);
    let before_claims = deals.len();

    let scale = *SCALES.choose(generator).unwrap();
    facts.set_scale(joined(&scale, "-").parse().unwrap());
    for _ in 0..generator.random_range(0..5) {
        let given = Statement::random(&actual, scale, generator);
        facts.add_claim(given.text.parse().unwrap());
        deals.retain(given.holds);
    }

    let solver = Solver::new(&facts);
    match solver.likelihood() {
        Ok(likelihood) => assert_eq!(likelihood, fraction(deals.len(), before_claims)),
        Err(Error::OutOfReach(_)) => {
            assert!(facts.known_hands().all(|(_, hand)| !hand.is_full()));
            return;
        }
        Err(error) => {
            assert!(deals.is_empty() && matches!(error, Error::Impossible(_)));
            return;
        }
    }

    check_chance(
        &solver,
        &deals,
        &Statement::random(&actual, scale, generator),
    );
    for holder in HOLDERS {
        let suit = *Suit::ALL.choose(generator).unwrap();
        check_distributions(&solver, &deals, holder, scale, suit);
    }
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn answers_agree_with_a_list_of_every_deal(seed: u64) {
        check_answers(&mut seeded(seed));
    }
}
