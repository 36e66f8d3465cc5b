//! Checks the counting and the dealing against a list of every deal, when few cards are unknown,
//! and against the laws of chance on whole deals.

mod model;
mod short_cuts;
mod statement;

use std::collections::BTreeMap;

use proptest::prelude::*;
use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::Probability;
use crate::bridge::testing::with_hands;
use crate::bridge::{Card, Claim, Deal, Distribution, Error, Facts, Rank, Seat, Solver, Suit, Who};
use crate::random::{Generator, seeded};
use crate::testing::cases;
use model::{HOLDERS, Holder, HonourPoints, Owners, SCALES, as_card, joined};
use statement::{Inventor, Statement};

/// The facts of `actual` less a few cards, at `least` so many a seat, and every deal that has the rest.
fn hide_cards(actual: &Owners, least: usize, generator: &mut Generator) -> (Facts, Vec<Owners>) {
    const MOST_HIDDEN: usize = 9;

    let mut vacant = Seat::ALL.map(|_| generator.random_range(least..4));
    if vacant.iter().sum::<usize>() > MOST_HIDDEN {
        vacant = [2; 4];
    }

    let mut facts = Facts::default();
    let mut unknown = Vec::new();
    for (seat, hidden) in Seat::ALL.into_iter().zip(vacant) {
        let mut cards: Vec<_> = (0..52).filter(|&card| actual[card] == seat).collect();
        cards.shuffle(generator);
        unknown.extend(cards.drain(..hidden));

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

fn check_chance(solver: &Solver, deals: &[Owners], asked: &Statement) {
    let agreeing = deals.iter().filter(|deal| (asked.holds)(deal)).count();
    assert_eq!(
        solver.chance(&[asked.claim()]),
        Ok(fraction(agreeing, deals.len())),
        "{}",
        asked.text
    );
}

fn check_distributions(table: &ListedDeals, holder: Holder, suit: Suit) {
    let who: Who = holder.name.parse().unwrap();
    let solver = Solver::new(&table.facts);
    let check = |counted: Result<Distribution, Error>, value_of: &dyn Fn(&Owners) -> u32| {
        assert_eq!(
            possible_values(&counted.unwrap()),
            chances(&table.deals, value_of)
        );
    };

    check(solver.points(who), &|deal| holder.points(deal, table.scale));
    check(solver.controls(who), &|deal| holder.controls(deal));
    check(solver.losers(who), &|deal| holder.losers(deal));
    check(solver.length(who, suit), &|deal| holder.length(deal, suit));

    if let &[seat] = holder.seats {
        let shapes = solver.shapes(seat).unwrap().into_iter();
        let shapes: BTreeMap<_, _> = shapes
            .map(|(shape, chance)| (shape.to_string(), chance))
            .collect();
        assert_eq!(shapes, chances(&table.deals, |deal| holder.pattern(deal)));
    }
}

/// Looks for every card at once, and for one `alone`.
fn check_places(solver: &Solver, deals: &[Owners], alone: usize) {
    for cards in [Vec::from_iter(0..52), vec![alone]] {
        let places = solver.places(&Vec::from_iter(cards.iter().copied().map(as_card)));

        for (card, place) in cards.into_iter().zip(places.unwrap()) {
            for seat in Seat::ALL {
                let holding = deals.iter().filter(|deal| deal[card] == seat).count();
                assert_eq!(place.chance(seat), fraction(holding, deals.len()));
            }
        }
    }
}

/// Random facts, and every deal that agrees with them.
struct ListedDeals {
    actual: Owners,
    scale: HonourPoints,
    facts: Facts,
    deals: Vec<Owners>,
    deals_before_claims: usize,
}

impl ListedDeals {
    fn random(generator: &mut Generator) -> Self {
        let actual = shuffled_deal(generator);
        let (mut facts, mut deals) = hide_cards(&actual, 0, generator);
        let deals_before_claims = deals.len();

        let scale = *SCALES.choose(generator).unwrap();
        facts.set_scale(joined(&scale, "-").parse().unwrap());
        for _ in 0..generator.random_range(0..5) {
            let given = Inventor::new(&actual, scale, generator).claim(2);

            // Most sets of facts should be possible.
            if (given.holds)(&actual) || generator.random_ratio(1, 5) {
                facts.add_claim(given.claim());
                deals.retain(given.holds);
            }
        }

        Self {
            actual,
            scale,
            facts,
            deals,
            deals_before_claims,
        }
    }

    /// Anything is said of two seats and only points of the others, so a count has a pool.
    fn after_an_auction(generator: &mut Generator) -> Self {
        let actual = shuffled_deal(generator);
        let (mut facts, mut deals) = hide_cards(&actual, 1, generator);
        let deals_before_claims = deals.len();

        let scale = *SCALES.choose(generator).unwrap();
        facts.set_scale(joined(&scale, "-").parse().unwrap());

        let mut seats = HOLDERS[..4].to_vec();
        seats.shuffle(generator);
        for &bidder in &seats[..2] {
            let given = Inventor::new(&actual, scale, generator).about(bidder, 1);
            let is_true = (given.holds)(&actual);
            facts.add_claim(if is_true {
                given.claim()
            } else {
                !given.claim()
            });
            deals.retain(|deal| (given.holds)(deal) == is_true);
        }
        for silent in &seats[generator.random_range(2..4)..] {
            let most = silent.points(&actual, scale) + generator.random_range(0..3);
            facts.add_claim(format!("{}: 0-{most} hcp", silent.name).parse().unwrap());
            deals.retain(|deal| silent.points(deal, scale) <= most);
        }

        Self {
            actual,
            scale,
            facts,
            deals,
            deals_before_claims,
        }
    }
}

fn shuffled_deal(generator: &mut Generator) -> Owners {
    let mut deal: Owners = std::array::from_fn(|card| Seat::ALL[card % 4]);
    deal.shuffle(generator);
    deal
}

fn check_answers(table: ListedDeals, generator: &mut Generator) {
    let deals = &table.deals;

    let solver = Solver::new(&table.facts);
    if deals.is_empty() {
        assert!(matches!(solver.likelihood(), Err(Error::Impossible(_))));
        return;
    }
    assert_eq!(
        solver.likelihood(),
        Ok(fraction(deals.len(), table.deals_before_claims))
    );

    for _ in 0..3 {
        let asked = Inventor::new(&table.actual, table.scale, generator).claim(2);
        check_chance(&solver, deals, &asked);
    }
    check_places(&solver, deals, generator.random_range(0..52));

    let holder = *HOLDERS.choose(generator).unwrap();
    check_distributions(&table, holder, *Suit::ALL.choose(generator).unwrap());
}

/// A random system, in which a call may have several lines and the pass may have its own.
fn check_system(generator: &mut Generator) {
    const CALLS: [&str; 5] = ["1C", "1S", "1NT", "Multi", "Pass"];

    let mut table = ListedDeals::random(generator);
    let holder = *HOLDERS[..4].choose(generator).unwrap();
    let mut lines = Vec::new();
    let mut text = String::new();
    for _ in 0..generator.random_range(1..7) {
        let call = *CALLS.choose(generator).unwrap();
        let rule = Inventor::new(&table.actual, table.scale, generator).about(holder, 1);
        let (_, terms) = rule.text.split_once(':').unwrap();
        text += &format!("{call}:{terms}\n");
        lines.push((call, rule.holds));
    }
    table.facts.set_system(text.parse().unwrap());

    let call_of = |deal: &Owners| {
        let first = lines.iter().find(|(_, fits)| fits(deal));
        first.map_or("Pass", |&(call, _)| call)
    };
    let expected = chances(&table.deals, call_of);
    let solver = Solver::new(&table.facts);
    let Ok(calls) = solver.calls(holder.seats[0]) else {
        return assert!(table.deals.is_empty(), "{text}");
    };

    for (call, chance) in calls {
        let listed = expected.get(call.to_string().as_str());
        assert_eq!(&chance, listed.unwrap_or(&Probability::ZERO), "{text}");

        let claim = format!("{}: {}", holder.name, call.term());
        assert_eq!(
            solver.chance(&[claim.parse().unwrap()]),
            Ok(chance),
            "{text}"
        );
    }
}

fn owners(deal: &Deal) -> Owners {
    std::array::from_fn(|card| {
        let holds = |&seat: &Seat| deal.hand(seat).contains(as_card(card));
        Seat::ALL.into_iter().find(holds).unwrap()
    })
}

/// Checks that the deals of `facts` are those `wanted`, and that each comes about equally often.
fn check_dealing(facts: &Facts, wanted: &[Owners], seed: u64) {
    const TIMES_EACH: usize = 30;

    let mut times: BTreeMap<_, _> = wanted.iter().map(|&deal| (deal, 0usize)).collect();
    let count = (wanted.len() * TIMES_EACH) as u64;
    for deal in Solver::new(facts).deals(seed, count).unwrap() {
        *times
            .get_mut(&owners(&deal.unwrap()))
            .expect("a deal that does not fit") += 1;
    }
    assert!(times.values().all(|&times| times > 0));

    // Pearson's statistic has a mean of n - 1 and a variance of twice that.
    let squares = times
        .values()
        .map(|times| times.abs_diff(TIMES_EACH).pow(2));
    let statistic = squares.sum::<usize>() / TIMES_EACH;
    let spread = (2 * wanted.len()).isqrt() + 2;
    assert!(
        statistic < wanted.len() + 5 * spread,
        "{statistic} for {}",
        wanted.len()
    );
}

/// With no card known: `not` gives the rest, and `or` follows inclusion and exclusion.
fn check_laws(generator: &mut Generator) {
    let actual = shuffled_deal(generator);
    let mut inventor = Inventor::new(&actual, SCALES[0], generator);
    let [one, other] = [(); 2].map(|()| inventor.about_one_holder(1).claim());

    let solver = Solver::new(&Facts::default());
    let chance = |claim: Claim| solver.chance(&[claim]).unwrap().to_ratio();
    let both = chance(one.clone().and(other.clone()));
    let either = chance(one.clone().or(other.clone()));

    assert_eq!(either + both, chance(one.clone()) + chance(other));
    assert_eq!(
        chance(one.clone()) + chance(!one),
        Probability::ONE.to_ratio()
    );
}

proptest! {
    #![proptest_config(cases(120))]

    #[test]
    fn answers_agree_with_a_list_of_every_deal(seed: u64) {
        let generator = &mut seeded(seed);
        check_answers(ListedDeals::random(generator), generator);
    }

    #[test]
    fn answers_after_an_auction_agree_with_a_list_of_every_deal(seed: u64) {
        let generator = &mut seeded(seed);
        check_answers(ListedDeals::after_an_auction(generator), generator);
    }

    #[test]
    fn calls_agree_with_a_list_of_every_deal(seed: u64) {
        check_system(&mut seeded(seed));
    }
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn every_deal_that_fits_is_dealt_equally_often(seed: u64) {
        let table = ListedDeals::random(&mut seeded(seed));
        if !table.deals.is_empty() {
            check_dealing(&table.facts, &table.deals, seed);
        }
    }
}

proptest! {
    #![proptest_config(cases(6))]

    #[test]
    fn claims_on_whole_deals_obey_the_laws_of_chance(seed: u64) {
        check_laws(&mut seeded(seed));
    }
}

#[test]
fn an_x_is_dealt_as_any_free_spot_card() {
    let facts = |north: &str, west: &str| {
        let north = format!("N:AKQJT9876{north}.AKQ..");
        let west = format!("W:{west}.32..98765432");
        with_hands(&[&north, "E:.JT987654.AKQJT.", "S:..98765432.AKQJT", &west]).unwrap()
    };
    let only_deal = |(north, west)| {
        let mut deals = Solver::new(&facts(north, west)).deals(0, 1).unwrap();
        owners(&deals.next().unwrap().unwrap())
    };

    let wanted = [("5", "432"), ("4", "532"), ("3", "542"), ("2", "543")].map(only_deal);
    check_dealing(&facts("x", "xxx"), &wanted, 1);
}

fn given(claims: &[&str]) -> Solver {
    let mut facts = Facts::default();
    for claim in claims {
        facts.add_claim(claim.parse().unwrap());
    }
    Solver::new(&facts)
}

/// Naming every seat, in claims that always hold, stops a count from treating any two alike.
#[test]
fn seats_that_are_alike_give_the_answers_of_seats_that_are_not() {
    let alike = [
        "each: 4333 or (4432 3-4 spades 3-4 hearts)",
        "any: has ♠AK or (4 clubs 2 aces)",
    ];
    let apart = given(&[&alike[..], &["NS: 0+ spades", "EW: 0+ spades"]].concat());
    let alike = given(&alike);

    let north = Seat::North.into();
    let cards = [as_card(0), as_card(39)];
    assert_eq!(alike.likelihood(), apart.likelihood());
    assert_eq!(alike.controls(north), apart.controls(north));
    assert_eq!(alike.places(&cards), apart.places(&cards));
}

/// A claim on East's lengths, which always holds, stops a count from pooling East with West.
#[test]
fn a_pool_gives_the_answers_of_seats_that_are_kept_apart() {
    let auction = [
        "N: 11-15, 6=4=2=1",
        "S: 6+, 3 spades, 5 clubs",
        "E: 0-9",
        "W: 5-11",
    ];
    let pooled = given(&auction);
    let apart = given(&[&auction[..], &["E: 0+ spades"]].concat());

    let deck = Vec::from_iter((0..52).map(as_card));
    assert_eq!(pooled.places(&deck).unwrap(), apart.places(&deck).unwrap());
    assert_eq!(pooled.likelihood(), apart.likelihood());
}

#[test]
fn the_place_of_a_card_is_the_chance_of_the_claim_that_names_it() {
    let solver = given(&["any: 15-17, 4333", "N: 7+ spades"]);
    let places = solver.places(&[
        Card::new(Suit::Spades, Rank::Queen),
        Card::new(Suit::Diamonds, Rank::Ten),
    ]);

    for place in places.unwrap() {
        let claim = format!("E: has {}", place.card()).parse().unwrap();
        assert_eq!(solver.chance(&[claim]), Ok(place.chance(Seat::East)));
    }
}

#[test]
fn seats_that_are_alike_are_dealt_alike() {
    let mut facts = Facts::default();
    facts.add_claim("each: 13 in any suit".parse().unwrap());

    let by_suits = every_deal([Seat::North; 52], &[0, 1, 2, 3], [1; 4]);
    let wanted = by_suits
        .iter()
        .map(|seats| std::array::from_fn(|card| seats[card / 13]));
    check_dealing(&facts, &Vec::from_iter(wanted), 1);
}
