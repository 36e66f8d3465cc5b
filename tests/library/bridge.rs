//! The bridge engine, through its public interface.

use num_rational::BigRational;
use oddsmith::bridge::{
    Card, Distribution, Error, Facts, Hand, Rank, Seat, Solver, Suit, Who, puzzle, split,
};
use oddsmith::{Probability, Progress};

fn facts(hands: &[&str], claims: &[&str]) -> Facts {
    let mut facts = Facts::default();
    for hand in hands {
        facts.add_hand(hand).unwrap();
    }
    for claim in claims {
        facts.add_claim(claim.parse().unwrap());
    }
    facts
}

fn solver(hands: &[&str], claims: &[&str]) -> Solver {
    Solver::new(&facts(hands, claims))
}

/// South's hand is known, North has opened 1NT, and East has overcalled.
fn after_an_auction() -> Solver {
    solver(
        &["AQ852.K4.973.T62"],
        &["N: 15-17 balanced", "E: 5-10, 6 hearts"],
    )
}

fn chance(solver: &Solver, claim: &str) -> Probability {
    solver.chance(&[claim.parse().unwrap()]).unwrap()
}

fn holding(suit: Suit, ranks: &[Rank]) -> Hand {
    ranks.iter().map(|&rank| Card::new(suit, rank)).collect()
}

fn values_of<'a>(flag: &str, arguments: &[&'a str]) -> Vec<&'a str> {
    arguments
        .windows(2)
        .filter(|pair| pair[0] == flag)
        .map(|pair| pair[1])
        .collect()
}

#[test]
fn the_reference_questions_have_their_exact_answers() {
    for line in include_str!("../data/bridge-questions.jsonl").lines() {
        let question: serde_json::Value = serde_json::from_str(line).unwrap();
        let arguments = question["args"].as_array().unwrap();
        let arguments: Vec<_> = arguments.iter().filter_map(|word| word.as_str()).collect();

        let solver = solver(
            &values_of("--hand", &arguments),
            &values_of("--given", &arguments),
        );
        let answer = chance(&solver, arguments[0]);
        assert_eq!(answer.to_string(), question["exact"], "{line}");
    }
}

#[test]
fn the_puzzle_has_the_reference_answers() {
    let answers = puzzle().unwrap();

    let computed: Vec<_> = answers
        .iter()
        .map(|answer| format!("{},{}", answer.id, answer.chance))
        .collect();
    let reference: Vec<_> = include_str!("../data/bridge-odds.csv")
        .lines()
        .skip(1)
        .map(|line| line.rsplit_once(',').unwrap().0)
        .collect();
    assert_eq!(computed, reference);

    let letters: String = answers.iter().filter_map(|answer| answer.letter).collect();
    assert_eq!(letters, "abcabcdef");
    assert_eq!(answers[0].label, "Game: a named side has 26+");
}

#[test]
fn the_likeliest_shape_is_the_published_one() {
    let shapes = solver(&[], &[]).shapes(Seat::South).unwrap();
    let (likeliest, chance) = &shapes[0];

    assert_eq!(shapes.len(), 39);
    assert_eq!(likeliest.lengths(), [4, 4, 3, 2]);
    assert_eq!(likeliest.to_string(), "4-4-3-2");
    assert_eq!(chance.percent(), "21.55%");
}

#[test]
fn five_cards_split_as_published() {
    let west = split(5, [13, 13]).unwrap();
    let half_of_three_two = Probability::new(39, 115).unwrap();

    assert_eq!(west.exactly(2), half_of_three_two);
    assert_eq!(west.exactly(3), half_of_three_two);
}

/// Checks each value against a claim that is counted on its own, and one more at either end.
fn assert_agrees_with_claims(solver: &Solver, who: Who, unit: &str, distribution: &Distribution) {
    let (lowest, highest) = distribution.values().into_inner();

    for value in lowest.saturating_sub(1)..=highest + 1 {
        let claim = format!("{who}: {value} {unit}");
        assert_eq!(
            distribution.exactly(value),
            chance(solver, &claim),
            "{claim}"
        );
    }

    let middle = lowest.midpoint(highest);
    assert_eq!(
        distribution.at_least(middle),
        chance(solver, &format!("{who}: {middle}+ {unit}"))
    );
    assert_eq!(
        distribution.at_most(middle),
        chance(solver, &format!("{who}: 0-{middle} {unit}"))
    );
}

#[test]
fn each_value_has_the_chance_of_its_own_claim() {
    let solver = after_an_auction();
    let seats = Seat::ALL.map(Who::from);

    for who in seats.into_iter().chain([Who::NORTH_SOUTH, Who::EAST_WEST]) {
        let points = solver.points(who).unwrap();
        assert_agrees_with_claims(&solver, who, "hcp", &points);

        let clubs = solver.length(who, Suit::Clubs).unwrap();
        assert_agrees_with_claims(&solver, who, "clubs", &clubs);
    }
}

#[test]
fn each_shape_has_the_chance_of_its_own_claim() {
    let solver = after_an_auction();
    let listed = solver.shapes(Seat::West).unwrap();

    for (shape, _) in Solver::new(&Facts::default()).shapes(Seat::West).unwrap() {
        let listed_chance = match listed.iter().find(|(other, _)| *other == shape) {
            Some((_, chance)) => chance.clone(),
            None => Probability::ZERO,
        };
        assert_eq!(
            listed_chance,
            chance(&solver, &format!("W: {shape}")),
            "{shape}"
        );
    }
}

#[test]
fn values_past_the_end_have_no_chance() {
    let points = solver(&[], &[]).points(Seat::West.into()).unwrap();

    assert_eq!(points.values(), 0..=37);
    assert_eq!(points.exactly(u32::MAX), Probability::ZERO);
    assert_eq!(points.at_least(u32::MAX), Probability::ZERO);
    assert_eq!(points.mean(), BigRational::from_integer(10.into()));
}

#[test]
fn seats_and_suits_are_alike() {
    let original = solver(&["S:AK2.Q.."], &["N: 12+, 5+ spades", "S: semi-balanced"]);
    let turned = solver(&["W:..Q.AK2"], &["E: 12+, 5+ clubs", "W: semi-balanced"]);

    assert_eq!(
        original.points(Who::NORTH_SOUTH).unwrap(),
        turned.points(Who::EAST_WEST).unwrap()
    );
    assert_eq!(
        original.length(Seat::North.into(), Suit::Hearts).unwrap(),
        turned.length(Seat::East.into(), Suit::Diamonds).unwrap()
    );
    assert_eq!(
        original.shapes(Seat::North).unwrap(),
        turned.shapes(Seat::East).unwrap()
    );
}

#[test]
fn a_hand_is_a_set_of_cards() {
    let ten = Card::new(Suit::Hearts, Rank::Ten);
    let mut hand = holding(Suit::Spades, &[Rank::Ace, Rank::Two, Rank::Ace]);
    assert!(!hand.contains(ten));

    hand.extend([ten]);
    let cards: Vec<_> = hand.cards().map(|card| card.to_string()).collect();

    assert_eq!(hand.to_string(), "A2.T..");
    assert_eq!(cards, ["♠2", "♠A", "♥T"]);
    assert_eq!(hand.len(), 3);
    assert!(hand.contains(ten) && !hand.is_empty() && Hand::default().is_empty());
}

#[test]
fn cards_give_the_same_facts_as_their_text() {
    let mut built = Facts::default();
    built
        .add_cards(Seat::North, holding(Suit::Spades, &[Rank::Ace, Rank::Nine]))
        .unwrap();
    built
        .add_cards(Seat::North, holding(Suit::Clubs, &[Rank::Ten]))
        .unwrap();
    built.add_cards(Seat::East, Hand::default()).unwrap();

    assert_eq!(built, facts(&["N:A9...T"], &[]));
}

#[test]
fn cards_that_cannot_be_dealt_are_refused_and_change_nothing() {
    let before = facts(&["S:A.xxxxxxxx.."], &[]);

    for (hand, message) in [
        (
            holding(Suit::Spades, &[Rank::Two, Rank::Ace]),
            "the ace of spades is dealt twice, to South and to West",
        ),
        (
            holding(Suit::Hearts, &[Rank::Two]),
            "too many x's in hearts: 8, with only 7 spot cards (2 to 9) left",
        ),
        (
            Rank::ALL
                .iter()
                .flat_map(|&rank| [Suit::Diamonds, Suit::Clubs].map(|suit| Card::new(suit, rank)))
                .collect(),
            "West has 26 cards: a hand has 13",
        ),
    ] {
        let mut facts = before.clone();
        assert_eq!(
            facts.add_cards(Seat::West, hand),
            Err(Error::Hand(message.into()))
        );
        assert_eq!(facts, before);
    }
}

#[test]
fn a_counted_split_agrees_with_vacant_places() {
    let counted = solver(&["W:.KQJ987.."], &[]).split(Suit::Spades, 5);
    assert_eq!(counted.unwrap(), split(5, [7, 13]).unwrap());
}

#[test]
fn a_counted_split_must_fit_the_facts() {
    let solver = solver(&["AQ852.K4.973.T62", "N:K4.AQ52.AK2.9543"], &[]);
    let message = "on these facts East-West hold 6 spades, so 5 cannot be missing";
    assert_eq!(
        solver.split(Suit::Spades, 5),
        Err(Error::Split(message.into()))
    );

    // 262 is 6 in a byte.
    for missing in [14, 262, usize::MAX] {
        assert!(matches!(
            solver.split(Suit::Spades, missing),
            Err(Error::Split(_))
        ));
    }
}

#[test]
fn a_split_must_fit_the_vacant_places() {
    for (missing, vacant) in [(14, [13, 13]), (5, [2, 2]), (3, [usize::MAX, 1])] {
        assert!(matches!(split(missing, vacant), Err(Error::Split(_))));
    }
    assert_eq!(split(4, [1, 13]).unwrap().values(), 0..=1);
}

#[test]
fn impossible_facts_name_only_what_conflicts() {
    let message = |hands, claims| solver(hands, claims).likelihood().unwrap_err().to_string();

    assert_eq!(
        message(&["2..."], &["N: 21+", "N: balanced", "S: 20+"]),
        "no deal satisfies `North has 21 or more points` and `South has 20 or more points` together"
    );
    assert_eq!(
        message(&["AKQJT9..."], &["S: 10+", "N: 8+ spades"]),
        "no deal with the known cards satisfies `North has 8 or more spades`"
    );
}

#[test]
fn a_conflict_is_worded_without_a_long_count() {
    let message = |hands, claims| solver(hands, claims).likelihood().unwrap_err().to_string();

    // Without the cards, this claim takes half a minute to count.
    assert_eq!(
        message(
            &["AK852.A4.973.T62"],
            &["each: 1 ace, 1 king, 1 queen, 1 jack"]
        ),
        "no deal with the known cards satisfies `every player has exactly 1 jack, exactly 1 queen, \
         exactly 1 king and exactly 1 ace`"
    );

    // With one of these left out the rest are still a long count, but two alone are not.
    let claims = [
        "N: 12-14, 5+ spades, 7 losers",
        "S: 10-12, 4+ spades, 8 losers",
        "E: 0-11, 3+ hearts",
        "W: 0-11, 3+ clubs",
        "N: 3 aces",
        "E: 2 aces",
    ];
    assert_eq!(
        message(&[], &claims),
        "no deal satisfies `North has exactly 3 aces` and `East has exactly 2 aces` together"
    );
}

#[test]
fn too_much_work_is_refused_with_advice() {
    let claims = [("N", 6), ("E", 7), ("S", 8), ("W", 9)]
        .map(|(seat, least)| format!("{seat}: {least}-12 hcp, 6-9 losers, 2-4 controls"));
    let answer = solver(&[], &claims.each_ref().map(String::as_str)).likelihood();

    let Err(Error::OutOfReach(message)) = answer else {
        panic!("{answer:?} is not a refusal");
    };
    assert!(message.contains("drop the losers of North"), "{message}");
}

#[test]
fn a_refusal_after_passes_speaks_of_the_passes() {
    let passes = ["N", "E", "S"].map(|seat| format!("{seat}: passed hand, 2-4 controls"));
    let answer = solver(&[], &passes.each_ref().map(String::as_str)).losers(Seat::West.into());

    let message = answer.unwrap_err().to_string();
    assert!(message.contains("write each pass as points"), "{message}");
    assert!(message.contains("drop the controls of North"), "{message}");
}

#[test]
fn a_long_list_of_cards_is_one_count_of_them() {
    let honours = ["S", "H", "D", "C"]
        .map(|suit| ["A", "K", "Q", "J", "T"].map(|rank| format!("has {suit}{rank}")));
    let any_honour = honours.concat().join(" or ");
    let of_both =
        |terms: &str| solver(&[], &[&format!("N: {terms}"), &format!("S: {terms}")]).likelihood();

    assert_eq!(
        of_both(&any_honour).unwrap(),
        of_both("1+ of AKQJT").unwrap()
    );
}

#[test]
fn a_spot_card_that_an_x_may_be_cannot_be_named() {
    let likelihood = |claim| solver(&["AQxxx.K4.."], &[claim]).likelihood();

    assert!(matches!(likelihood("W: has ♠9"), Err(Error::Claim(_))));
    assert!(likelihood("W: has ♠T ♥9").is_ok());
}

#[test]
fn the_chance_of_the_facts_is_the_same_after_any_other_answer() {
    let fresh = || solver(&["W:AK..."], &["N: 15-17 balanced", "NS: 8+ in a major"]);
    let queen = Card::new(Suit::Spades, Rank::Queen);
    let earlier_questions: [&dyn Fn(&Solver) -> bool; 4] = [
        &|solver| solver.losers(Who::NORTH_SOUTH).is_ok(),
        &|solver| solver.places(&[queen]).is_ok(),
        &|solver| solver.deals(1, 1).is_ok(),
        &|solver| solver.split(Suit::Clubs, 5).is_ok(),
    ];

    let likelihood = fresh().likelihood().unwrap();
    for ask in earlier_questions {
        let solver = fresh();
        assert!(ask(&solver));
        assert_eq!(solver.likelihood().unwrap(), likelihood);
    }
}

#[test]
fn cancelled_work_stops() {
    let progress = Progress::default();
    progress.cancel();

    let solver = Solver::with_progress(&Facts::default(), &progress);
    assert_eq!(solver.points(Seat::South.into()), Err(Error::Cancelled));
}
