//! Claims that are built without text.

use std::ops::Bound;

use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use crate::bridge::cards::{BySuit, SHAPES};
use crate::bridge::claim::*;
use crate::bridge::testing::assert_says;
use crate::bridge::{Hand, Rank};
use crate::testing::cases;

type Range = (Bound<u32>, Bound<u32>);

fn range() -> impl Strategy<Value = Range> {
    let bound = || {
        prop_oneof![
            6 => (0..6u32).prop_map(Bound::Included),
            2 => (0..15u32).prop_map(Bound::Excluded),
            1 => select(vec![40, 160, 256, u32::MAX]).prop_map(Bound::Included),
            3 => Just(Bound::Unbounded),
        ]
    };
    (bound(), bound())
}

fn cards() -> impl Strategy<Value = Hand> {
    let deck = Vec::from_iter(Hand::default().others().cards());
    prop_oneof![
        subsequence(deck, 0..6).prop_map(Hand::from_iter),
        subsequence(Rank::ALL.to_vec(), 1..3)
            .prop_map(|ranks| Hand::union(ranks.into_iter().map(Hand::of_rank))),
    ]
}

/// The terms that only text can give.
fn typed_term() -> impl Strategy<Value = Term> {
    let gapped = || {
        let kept = any::<[bool; 4]>().prop_filter("a length", |kept| kept.contains(&true));
        (select(SHAPES.clone()), kept)
            .prop_map(|(shape, kept)| {
                [0, 1, 2, 3].map(|at| kept[at].then_some(shape.lengths()[at]))
            })
            .prop_shuffle()
    };
    let two_suits = subsequence(Suit::ALL.to_vec(), 2).prop_shuffle();
    let comparison = select(vec![Comparison::AtLeastAsLong, Comparison::Equal]);

    let suit = || select(Suit::ALL.to_vec());
    let groups = || select(vec![Suits::All, Suits::Majors, Suits::Minors]);
    let interval = || {
        (0..3u8, proptest::option::of(0..2u8)).prop_map(|(low, more)| Interval {
            low,
            high: more.map(|more| low + more),
        })
    };
    let measures = select(vec![
        Measure::TotalPoints,
        Measure::SupportPoints,
        Measure::QuickTricks,
        Measure::StoppedSuits,
    ]);
    let first_suit = prop_oneof![groups(), suit().prop_map(Suits::One)];

    prop_oneof![
        (measures, interval()).prop_map(|(measure, count)| Term::Sum(measure, count)),
        (16..24u8).prop_map(Term::RuleOf),
        interval().prop_map(|cards| Term::Together(Suit::Spades, Suit::Clubs, cards)),
        suit().prop_map(Term::Stopper),
        suit().prop_map(Term::Longest),
        select(SHAPES.clone())
            .prop_map(|shape| Term::TwoLongest(shape.lengths()[0], shape.lengths()[1])),
        ((first_suit, interval()), (groups(), interval()))
            .prop_map(|(one, other)| Term::apart(vec![one, other])),
        gapped().prop_map(Term::pattern),
        gapped().prop_map(|lengths| Term::Lengths(BySuit::new(lengths))),
        (two_suits, comparison).prop_map(|(suits, sign)| Term::compared(suits[0], sign, suits[1])),
    ]
}

fn condition() -> impl Strategy<Value = Condition> {
    let suit = || select(Suit::ALL.to_vec());
    let counts: Vec<fn(Range) -> Condition> = vec![
        Condition::points,
        Condition::controls,
        Condition::losers,
        Condition::any_suit,
        Condition::any_major,
        Condition::any_minor,
    ];

    let leaf = prop_oneof![
        4 => (select(counts), range()).prop_map(|(count, range)| count(range)),
        4 => (cards(), range()).prop_map(|(cards, range)| Condition::holds(cards, range)),
        1 => (suit(), range()).prop_map(|(suit, range)| Condition::length(suit, range)),
        1 => (suit(), range()).prop_map(|(suit, range)| Condition::suit_points(suit, range)),
        1 => (suit(), suit()).prop_map(|(suit, other)| Condition::longer(suit, other)),
        1 => select(SHAPES.clone()).prop_map(Condition::shape),
        1 => select(vec![Condition::balanced(), Condition::semi_balanced()]),
        2 => typed_term().prop_map(|term| Condition(Logic::Is(term))),
    ];
    leaf.prop_recursive(4, 12, 2, |part| {
        prop_oneof![
            (part.clone(), part.clone()).prop_map(|(one, other)| one.and(other)),
            (part.clone(), part.clone()).prop_map(|(one, other)| one.or(other)),
            part.prop_map(Not::not),
        ]
    })
}

fn claim() -> impl Strategy<Value = Claim> {
    let clause = prop_oneof![
        (select(Who::ALL.to_vec()), condition())
            .prop_filter_map("no shape", |(who, terms)| Claim::new(who, terms).ok()),
        condition().prop_filter_map("no shape", |terms| Claim::either_side(terms).ok()),
        condition().prop_map(Claim::any_seat),
        condition().prop_map(Claim::each_seat),
    ];
    clause.prop_recursive(3, 4, 2, |part| {
        prop_oneof![
            (part.clone(), part.clone()).prop_map(|(one, other)| one.and(other)),
            (part.clone(), part.clone()).prop_map(|(one, other)| one.or(other)),
            part.prop_map(Not::not),
        ]
    })
}

#[test]
fn any_range_has_a_meaning() {
    const NEVER: &str = "not 0+ hcp";

    for (condition, text) in [
        (Condition::points(15..18), "15-17 hcp"),
        (Condition::points(..=11), "0-11 hcp"),
        (Condition::points(26..1000), "26+ hcp"),
        (Condition::points(12..12), NEVER),
        (Condition::points(256..), NEVER),
        (Condition::length(Suit::Clubs, 14..), NEVER),
        (Condition::longer(Suit::Clubs, Suit::Clubs), NEVER),
        (Condition::holds(Hand::default(), 1..), NEVER),
        (Condition::holds(Hand::default(), 0..), "0+ hcp"),
    ] {
        assert_eq!(condition.to_string(), text);
    }
}

#[test]
fn a_side_has_no_shape() {
    let condition = Condition::points(25..).or(!Condition::balanced());

    assert_says(Claim::new(Who::EAST_WEST, condition.clone()), "is a side");
    assert_says(Claim::either_side(condition), "is a side");
}

proptest! {
    #![proptest_config(cases(500))]

    #[test]
    fn a_printed_claim_reads_back(claim in claim()) {
        for text in [claim.to_string(), claim.in_words()] {
            match Claim::read(&text) {
                Ok(read) => prop_assert!(read == claim, "{text} is {read}"),
                Err(mistake) => prop_assert!(mistake.message.contains("can never all hold"), "{text}: {mistake}"),
            }
        }
    }
}
