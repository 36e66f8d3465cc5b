//! The bridge engine, through its public interface.

#![cfg(test)]

use num_rational::BigRational;
use num_traits::One;
use oddsmith::bridge::{Claim, Error, Facts, Seat, Solver, Suit, Who, split};
use oddsmith::{Probability, Progress};

fn solver(hands: &[&str], claims: &[&str]) -> Solver {
    let mut facts = Facts::default();
    hands.iter().for_each(|hand| facts.add_hand(hand).unwrap());
    claims
        .iter()
        .for_each(|claim| facts.add_claim(claim.parse().unwrap()));
    Solver::new(&facts)
}

fn who(text: &str) -> Who {
    text.parse().unwrap()
}

#[test]
fn the_reference_questions_have_their_exact_answers() {
    for line in include_str!("data/bridge-questions.jsonl").lines() {
        let question: serde_json::Value = serde_json::from_str(line).unwrap();
        let words: Vec<_> = question["args"]
            .as_array()
            .unwrap()
            .iter()
            .filter_map(|word| word.as_str())
            .collect();
        let after = |flag| {
            words
                .windows(2)
                .filter(|pair| pair[0] == flag)
                .map(|pair| pair[1])
                .collect::<Vec<_>>()
        };
        let asked: Claim = words[0].parse().unwrap();
        let chance = solver(&after("--hand"), &after("--given"))
            .chance(&[asked])
            .unwrap();
        assert_eq!(chance.to_string(), question["exact"], "{line}");
    }
}

#[test]
fn published_values_hold() {
    let shapes = solver(&[], &[]).shapes(Seat::South).unwrap();
    assert_eq!(shapes.len(), 39);
    assert_eq!(
        (shapes[0].0.to_string(), shapes[0].1.percent()),
        ("4-4-3-2".into(), "21.55%".into())
    );
    let west = split(5, [13, 13]).unwrap();
    let three_two = Probability::new(78, 115).unwrap();
    assert_eq!(
        west.exactly(2).to_ratio() + west.exactly(3).to_ratio(),
        three_two.to_ratio()
    );
    assert_eq!(three_two.percent(), "67.83%");
}

#[test]
fn distributions_sum_to_one() {
    let solver = solver(
        &["AQ852.K4.973.T62"],
        &["N: 15-17 balanced", "E: 5-10, 6 hearts"],
    );
    for name in ["N", "E", "S", "W", "NS", "EW"] {
        for spread in [
            solver.points(who(name)).unwrap(),
            solver.length(who(name), Suit::Clubs).unwrap(),
        ] {
            assert!(
                spread
                    .values()
                    .map(|value| spread.exactly(value).to_ratio())
                    .sum::<BigRational>()
                    .is_one()
            );
            assert_eq!(spread.at_most(u32::MAX), Probability::ONE);
            assert_eq!(spread.at_least(u32::MAX), Probability::ZERO);
        }
    }
    let shapes = solver.shapes(Seat::West).unwrap();
    assert!(
        shapes
            .iter()
            .map(|(_, chance)| chance.to_ratio())
            .sum::<BigRational>()
            .is_one()
    );
}

#[test]
fn seats_and_suits_are_alike() {
    let original = solver(&["S:AK2.Q.."], &["N: 12+, 5+ spades", "S: semi-balanced"]);
    let turned = solver(&["W:..Q.AK2"], &["E: 12+, 5+ clubs", "W: semi-balanced"]);
    assert_eq!(
        original.points(who("NS")).unwrap(),
        turned.points(who("EW")).unwrap()
    );
    assert_eq!(
        original.length(who("N"), Suit::Hearts).unwrap(),
        turned.length(who("E"), Suit::Diamonds).unwrap()
    );
    assert_eq!(
        original.shapes(Seat::North).unwrap(),
        turned.shapes(Seat::East).unwrap()
    );
    assert_eq!(
        solver(&[], &[]).points(who("W")).unwrap().mean(),
        BigRational::from_integer(10.into())
    );
}

#[test]
fn impossible_facts_name_only_what_conflicts() {
    let message = |hands, claims| solver(hands, claims).likelihood().unwrap_err().to_string();
    assert_eq!(
        message(&["2..."], &["N: 21+", "N: balanced", "S: 20+"]),
        "no deal satisfies `N: 21+ hcp` and `S: 20+ hcp` together"
    );
    assert_eq!(
        message(&["AKQJT9..."], &["S: 10+", "N: 8+ spades"]),
        "no deal with the known cards satisfies `N: 8+ spades`"
    );
}

#[test]
fn four_unknown_hands_are_refused_with_advice() {
    let error = solver(&[], &["N: 15-17", "E: 6 hearts"])
        .points(who("S"))
        .unwrap_err();
    assert!(
        matches!(&error, Error::OutOfReach(text) if text.contains("drop what is said of East")),
        "{error}"
    );
}

#[test]
fn splits_must_fit() {
    for (missing, vacant) in [(14, [13, 13]), (5, [2, 2]), (3, [usize::MAX, 1])] {
        assert!(matches!(split(missing, vacant), Err(Error::Split(_))));
    }
    assert_eq!(split(4, [1, 13]).unwrap().values(), 0..=1);
}

#[test]
fn cancelled_work_stops() {
    let progress = Progress::default();
    progress.cancel();
    assert_eq!(
        Solver::with_progress(&Facts::default(), &progress).points(who("S")),
        Err(Error::Cancelled)
    );
}
