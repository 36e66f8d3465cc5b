//! Checks the counter's short cuts: the sieve, seats with the same claims, and merged plain cards.

use super::*;
use crate::Progress;
use crate::bridge::cards::BySeat;
use crate::bridge::counting::seatwise::Seatwise;
use crate::bridge::counting::sieve::DealSieve;
use crate::bridge::counting::{Breakdown, Counter, Known};
use crate::bridge::{Hand, System};

fn by_sieve(known: Known, claims: &[Claim], breakdown: Breakdown) -> Vec<u128> {
    let system = System::default();
    let question = Seatwise::new(claims, &system, breakdown).unwrap();
    let outcomes = breakdown.outcomes(known.scale, &system);
    let sieve = DealSieve::new(&question, known).unwrap();
    sieve.count(outcomes, &Progress::default()).unwrap()
}

fn check_sieve_against_every_deal(generator: &mut Generator) {
    let actual = shuffled_deal(generator);
    let (facts, mut deals) = hide_cards(&actual, 0, generator);
    let known = Solver::new(&facts).known;

    let mut claims = Vec::new();
    for &holder in &HOLDERS[..4] {
        let suit = *Suit::ALL.choose(generator).unwrap();
        let most = holder.points(&actual, SCALES[0]) + generator.random_range(0..3);
        let length = holder.length(&actual, suit);
        let claim = format!("{}: 0-{most} hcp or {length} {suit}", holder.name);

        claims.push(claim.parse().unwrap());
        deals
            .retain(|it| holder.points(it, SCALES[0]) <= most || holder.length(it, suit) == length);
    }

    let holder = *HOLDERS[..4].choose(generator).unwrap();
    let mut by_points = vec![0; 41];
    for deal in &deals {
        by_points[holder.points(deal, SCALES[0]) as usize] += 1;
    }
    let points = Breakdown::Points(holder.seats[0].into());
    assert_eq!(by_sieve(known, &claims, points), by_points);
    assert_eq!(
        by_sieve(known, &claims, Breakdown::Total),
        [deals.len() as u128]
    );
}

/// Each seat is known to have as many spades as hearts, and the same ranks of each are unknown.
fn check_mirrored_sieve_against_the_halves(generator: &mut Generator) {
    let mut owners: Owners = std::array::from_fn(|card| Seat::ALL[card % 26 % 13 % 4]);
    owners[39..].copy_from_slice(&[0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3].map(|it| Seat::ALL[it]));
    owners[..13].shuffle(generator);
    owners.copy_within(..13, 13);
    owners[26..].shuffle(generator);

    let is_known: Vec<_> = (0..39).map(|_| generator.random_ratio(2, 3)).collect();
    let hand = |seat: Seat| -> Hand {
        let cards = (0..52).filter(|&card| owners[card] == seat);
        let is_known = |&card: &usize| is_known[if card < 13 { card } else { card - 13 }];
        cards.filter(is_known).map(as_card).collect()
    };
    let known = Known {
        hands: BySeat::from_fn(hand),
        ..Known::default()
    };

    let claims = ["S passes", "W passes", "N: 9+ or 5+ in a major"].map(|it| it.parse().unwrap());
    let counter = Counter {
        known,
        claims: &claims,
        system: &System::default(),
        progress: &Progress::default(),
    };
    for breakdown in [
        Breakdown::Rule(Seat::East),
        Breakdown::Shape(Seat::North),
        Breakdown::Length(Seat::West.into(), Suit::Hearts),
    ] {
        let by_halves = counter.plan(breakdown, f64::INFINITY).unwrap();
        let by_halves = by_halves.count(counter.progress).unwrap();
        assert_eq!(by_sieve(known, &claims, breakdown), by_halves);
    }
}

proptest! {
    #![proptest_config(cases(30))]

    #[test]
    fn the_sieve_agrees_with_a_list_of_every_deal(seed: u64) {
        check_sieve_against_every_deal(&mut seeded(seed));
    }
}

proptest! {
    #![proptest_config(cases(2))]

    #[test]
    fn the_sieve_agrees_with_the_halves_when_the_majors_are_alike(seed: u64) {
        check_mirrored_sieve_against_the_halves(&mut seeded(seed));
    }
}

/// A claim on a side, which always holds, stops a count from treating its seats alike.
#[test]
fn seats_with_the_same_claims_give_the_answers_of_seats_that_are_kept_apart() {
    let shapes = ["N: 4333", "S: 4333", "W: 4333", "E: 4+ spades, 1 ace"];
    let alike = given(&shapes);
    let apart = given(&[&shapes[..], &["NS: 0+ spades", "EW: 0+ spades"]].concat());

    let cards = [as_card(0), as_card(20)];
    assert_eq!(alike.likelihood(), apart.likelihood());
    assert_eq!(alike.places(&cards), apart.places(&cards));
    let north = Seat::North.into();
    assert_eq!(
        alike.length(north, Suit::Spades),
        apart.length(north, Suit::Spades)
    );
}

#[test]
fn seats_with_the_same_claims_are_dealt_alike() {
    let mut facts = Facts::default();
    for claim in [
        "N: 13 in any suit",
        "E: 13 in any suit",
        "W: 13 in any suit",
        "S: 13 in a major",
    ] {
        facts.add_claim(claim.parse().unwrap());
    }

    let by_suits = every_deal([Seat::North; 52], &[0, 1, 2, 3], [1; 4]);
    let wanted = by_suits
        .iter()
        .filter(|seats| seats[..2].contains(&Seat::South));
    let wanted = wanted.map(|seats| std::array::from_fn(|card| seats[card / 13]));
    check_dealing(&facts, &Vec::from_iter(wanted), 1);
}

/// The aces take one place in each hand: 13⁴ ways of C(52, 4).
#[test]
fn a_question_that_names_no_suit_is_counted_with_its_plain_cards_merged() {
    let one_each = "each: 1 ace".parse().unwrap();
    assert_eq!(
        given(&[]).chance(&[one_each]),
        Ok(fraction(13usize.pow(4), 270_725))
    );

    let solver = given(&["N: 2 aces", "E: 1 ace, 1 king"]);
    for place in solver
        .places(&[as_card(1), as_card(12), as_card(25)])
        .unwrap()
    {
        let claim = format!("E: has {}", place.card()).parse().unwrap();
        assert_eq!(solver.chance(&[claim]), Ok(place.chance(Seat::East)));
    }
}
