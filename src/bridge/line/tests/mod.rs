mod follower;
mod plain;

use num_integer::binomial;
use rand::Rng;

use super::*;
use crate::bridge::testing::{assert_says, with_hands};
use crate::bridge::{Card, Claim, Condition, Hand};
use crate::random::seeded;

/// With the words for the most tricks that are worth playing for.
const CLASSICS: [(&str, u8, &str); 23] = [
    ("7654 AKJT8", 5, "Cash the A and the K"),
    ("765 AKJT8", 5, "Cash the A, then finesse the J"),
    (
        "7654 AKT98",
        5,
        "Cash the A and the K; if East drops the Q or J under the A, finesse the 10",
    ),
    ("432 AJT9", 3, "Finesse the J, the 10, then the 9"),
    ("32 AQ9", 2, "Finesse the 9, then the Q"),
    ("32 AQT", 3, "Finesse the 10, then the Q"),
    ("432 AJ9", 2, "Finesse the 9, then the J"),
    ("432 KQT", 2, "Lead towards the K, then the Q"),
    ("432 QJ5", 1, "Lead towards the Q, then the J"),
    ("543 K2", 1, "Lead towards the K"),
    ("A43 Q2", 2, "Lead towards the Q"),
    ("32 AKQT", 4, "Cash the A, then finesse the 10"),
    (
        "K32 AJ98",
        3,
        "Cash the A and the K, then lead towards the J",
    ),
    ("J43 AK92", 3, "Cash the A, then lead towards the J"),
    ("A43 KT92", 3, "Cash the A, finesse the 10, then the 9"),
    ("J65 AQ432", 5, "Finesse the Q"),
    ("A432 QJ9765", 6, "Run the Q"),
    ("J2 AKT43", 4, "Cash the A, then run the J"),
    ("T765 AQ432", 4, "Lead low to the A, then run the 10"),
    ("K932 AT54", 4, "Cash the A and the K"),
    ("T98 AQ32", 4, "Run the 10, then finesse the Q"),
    ("AKQ JT9", 3, "Play from the top"),
    ("AKQT2 -", 4, "Cash the A, the K and the Q"),
];

fn combination(holdings: &str) -> Combination {
    Combination::new(&holdings.parse().unwrap(), [13, 13]).unwrap()
}

fn every_line(combination: &mut Combination) -> Vec<Line> {
    let mut lines = combination.lines().unwrap();
    lines.push(combination.line_for_most_tricks().unwrap());
    lines
}

/// Two holdings of `cards` in all, as bits and as text.
fn seeded_holdings(seed: u64, cards: std::ops::RangeInclusive<u32>) -> ([u16; 2], String) {
    let generator = &mut seeded(seed);
    loop {
        let owners = Rank::ALL.map(|_| generator.random_range(0..3));
        let hands = [0, 1].map(|hand| {
            (0..13)
                .filter(|&rank| owners[rank] == hand)
                .map(|rank| 1u16 << rank)
                .sum::<u16>()
        });
        if cards.contains(&(hands[0] | hands[1]).count_ones()) {
            let [south, north] =
                hands.map(|hand| String::from_iter(ranks(hand).iter().map(|it| it.letter())));
            return (hands, format!("{south}- / {north}-"));
        }
    }
}

fn ranks(bits: u16) -> Vec<Rank> {
    Rank::ALL
        .into_iter()
        .filter(|&rank| bits >> rank as u8 & 1 == 1)
        .collect()
}

fn by_vacant_places(hands: [u16; 2], [west, east]: [u32; 2]) -> impl Fn(u16) -> u128 {
    let others = west + east - (13 - (hands[0] | hands[1]).count_ones());
    move |held| {
        west.checked_sub(held.count_ones())
            .map_or(0, |room| binomial(u128::from(others), room.into()))
    }
}

fn assert_agrees(combination: &mut Combination, best: &plain::Best) {
    for tricks in 0..=combination.setting.layouts.start.tricks_left() {
        let expected = Probability::of_u128(best.by_target[usize::from(tricks)], best.deals);
        assert_eq!(
            combination.line_for(tricks).unwrap().chance(tricks),
            expected,
            "{combination:?} {tricks}"
        );
    }
    let mean = BigRational::new(best.tricks.into(), best.deals.into());
    assert_eq!(
        combination.line_for_most_tricks().unwrap().mean(),
        mean,
        "{combination:?}"
    );
}

#[test]
fn it_agrees_with_the_plain_method() {
    for seed in 0..60 {
        let (hands, text) = seeded_holdings(seed, if seed % 3 == 0 { 0..=4 } else { 8..=13 });
        let vacant = [13, if seed % 2 == 0 { 13 } else { 7 }];
        let best = plain::solve(hands, 0, by_vacant_places(hands, vacant), None).unwrap();
        let mut combination =
            Combination::new(&text.parse().unwrap(), vacant.map(|it| it as usize)).unwrap();
        assert_agrees(&mut combination, &best);
    }
}

#[test]
fn equal_cards_give_what_they_would_one_by_one() {
    for seed in 100..112 {
        let (hands, text) = seeded_holdings(seed, 9..=11);
        let best = plain::solve(hands, u16::MAX, by_vacant_places(hands, [13, 13]), None).unwrap();
        assert_agrees(&mut combination(&text), &best);
    }
}

#[test]
fn under_facts_it_agrees_with_a_count_for_each_layout() {
    const CLAIMS: [&str; 4] = [
        "E: 5-10, 6 hearts",
        "W: 12+",
        "E: 0-7 losers",
        "W: 2+ spades or 1+ of ♠T9",
    ];

    for seed in 200..208 {
        let (hands, _) = seeded_holdings(seed, 9..=9);
        let spades = |bits| {
            Hand::from_iter(
                ranks(bits)
                    .into_iter()
                    .map(|rank| Card::new(Suit::Spades, rank)),
            )
        };
        let mut facts = with_hands(&[]).unwrap();
        let mut others = Card::deck()
            .filter(|card| card.suit != Suit::Spades)
            .step_by(2);
        for (seat, hand) in [Seat::South, Seat::North].into_iter().zip(hands) {
            let rest = Hand::from_iter(others.by_ref().take(13 - hand.count_ones() as usize));
            facts
                .add_cards(seat, Hand::union([spades(hand), rest]))
                .unwrap();
        }
        facts.add_claim(CLAIMS[seed as usize % CLAIMS.len()].parse().unwrap());
        let solver = Solver::new(&facts);

        let missing = 0x1fff & !(hands[0] | hands[1]);
        let has = |seat, bits: u16| {
            Claim::new(seat, Condition::holds(spades(bits), bits.count_ones()..)).unwrap()
        };
        let deals = |west: u16| {
            let claims = [has(Seat::West, west), has(Seat::East, missing ^ west)];
            solver
                .ways_with(&claims, crate::bridge::counting::Breakdown::Total)
                .unwrap()[0]
        };
        let best = plain::solve(hands, u16::MAX, deals, None).unwrap();
        assert_agrees(&mut solver.combination(Suit::Spades, None).unwrap(), &best);
    }
}

/// With two cards in each hand, a plan is a lead and the second cards on which the higher card goes.
#[test]
fn it_agrees_with_a_listing_of_every_plan() {
    for text in ["32 AQ", "54 KJ", "J2 A9", "Q3 KT", "T4 Q8"] {
        let mut combination = combination(text);
        let start = combination.setting.layouts.start;
        let seconds = Vec::from_iter(start.missing.each().chain([Cards::NONE]));
        let layouts = Vec::from_iter(combination.setting.unplayed.layouts());

        let mut best = [0; 3];
        for (hand, lead) in
            (0..2).flat_map(|hand| start.hands[hand].each().map(move |card| (hand, card)))
        {
            // By layout, each second card that may come, with the tricks after the lower and the higher third.
            let outcomes = Vec::from_iter(layouts.iter().map(|(west, _)| {
                let west = Cards::from_iter(west.iter().copied());
                let held = [west, start.missing - west];
                let tricks = |second: Cards, third: Cards| {
                    let last = (start.ours() - lead - third).highest();
                    let against = |fourth: Cards| {
                        u8::from(lead.max(third) > second.max(fourth))
                            + u8::from(last > (start.missing - second - fourth).highest())
                    };
                    held[1 - hand].choices().map(against).min().unwrap()
                };
                let thirds = [
                    start.hands[1 - hand].lowest(),
                    start.hands[1 - hand].highest(),
                ];
                let place = |second| seconds.iter().position(|&it| it == second).unwrap();
                Vec::from_iter(
                    held[hand]
                        .choices()
                        .map(|second| (place(second), thirds.map(|third| tricks(second, third)))),
                )
            }));

            for plan in 0..1usize << seconds.len() {
                let mut deals_with = [0; 3];
                for (outcomes, (_, deals)) in outcomes.iter().zip(&layouts) {
                    let tricks = outcomes
                        .iter()
                        .map(|(second, tricks)| tricks[plan >> second & 1])
                        .min()
                        .unwrap();
                    deals_with[usize::from(tricks)] += deals;
                }
                let [_, one, two] = deals_with;
                best = [
                    best[0].max(one + two),
                    best[1].max(two),
                    best[2].max(one + 2 * two),
                ];
            }
        }

        let deals = layouts.iter().map(|(_, deals)| deals).sum();
        let by_target = vec![deals, best[0], best[1]];
        assert_agrees(
            &mut combination,
            &plain::Best {
                by_target,
                tricks: best[2],
                deals,
            },
        );
    }
}

/// Plays on from the defenders' `chosen` cards in every way, with one card for each kind.
fn assert_keeps_its_promise(line: &Line, declarer: &mut Declarer, chosen: &mut Vec<Option<Rank>>) {
    let layouts = &line.setting.layouts;
    let scene = line.start();
    let playout = playout::play(
        declarer,
        scene,
        &line.script,
        line.target,
        line.setting.seats(),
        chosen,
    )
    .unwrap();

    let mut choices = playout.choices.clone();
    choices.dedup_by_key(|choice| choice.map(|rank| layouts.kind_of(rank.into())));
    for choice in choices {
        chosen.push(choice);
        assert_keeps_its_promise(line, declarer, chosen);
        chosen.pop();
    }
    if playout.turn.is_some() {
        return;
    }

    let is_ours = |trick: &&Vec<(Seat, Option<Rank>)>| {
        let winner = trick.iter().max_by_key(|(_, card)| card).unwrap().0;
        [Seat::South, Seat::North].contains(&winner)
    };
    let won = playout.tricks.iter().filter(is_ours).count() as u8;
    assert_eq!(won, playout.won);

    let (holdings, claimed) = line.by_layout().unwrap();
    let cards = playout.tricks.concat();
    let mut possible = holdings
        .rows()
        .iter()
        .zip(claimed)
        .filter(|(lie, _)| holdings.allows(lie, &cards))
        .peekable();
    assert!(possible.peek().is_some(), "{line}: {cards:?}");
    assert!(
        possible.all(|(_, claimed)| won >= claimed),
        "{line}: {cards:?}"
    );
}

#[test]
fn each_plan_takes_what_it_claims_against_every_defence() {
    let seeded = (300..308).map(|seed| seeded_holdings(seed, 8..=9).1);
    for text in seeded.chain(["K32 AJ98", "432 KQT9", "32 AQ9", "AKQT2 -"].map(String::from)) {
        let mut combination = combination(&text);
        for line in every_line(&mut combination) {
            assert_keeps_its_promise(&line, &mut combination.declarer, &mut Vec::new());
        }
    }
}

#[test]
fn a_defenders_mistake_is_taken() {
    let line = combination("432 AQ5").line_for(2).unwrap();
    let chosen = [Rank::King, Rank::Six].map(Some);
    let playout = line.play(&chosen, &Progress::default()).unwrap();
    assert_eq!(playout.won, 1);
    assert!(playout.tricks[0].contains(&(Seat::North, Some(Rank::Ace))));

    // West throws his honours away from the top.
    let line = combination("432 AJ5").line_for_most_tricks().unwrap();
    let mut chosen = Vec::new();
    let won = loop {
        let playout = line.play(&chosen, &Progress::default()).unwrap();
        match playout.choices.first() {
            Some(_) if playout.turn == Some(Seat::East) => {
                chosen.push(playout.choices[playout.choices.len() - 2])
            }
            Some(&highest) => chosen.push(highest),
            None => break playout.won,
        }
    };
    assert_eq!(won, 2);
}

#[test]
fn the_classic_lines_are_told_as_the_books_tell_them() {
    let told = CLASSICS.map(|(holdings, tricks, _)| {
        (
            holdings,
            combination(holdings).line_for(tricks).unwrap().to_string(),
        )
    });
    assert_eq!(
        told,
        CLASSICS.map(|(holdings, _, words)| (holdings, words.to_string()))
    );
}

#[test]
fn following_the_words_wins_where_the_plan_does() {
    let seeded = (400..480).map(|seed| seeded_holdings(seed, 5..=10).1);
    let (mut followed, mut with_turns) = (0, 0);
    for text in seeded.chain(CLASSICS.map(|(holdings, ..)| holdings.into())) {
        for line in every_line(&mut combination(&text)) {
            if line.script.is_whole && line.to_string() != "Any play" {
                assert!(follower::takes_what_is_claimed(&line), "{text}: {line}");
                followed += 1;
                with_turns += usize::from(!line.script.turns.is_empty());
            }
        }
    }
    assert!(
        followed > 250 && with_turns > 15,
        "{followed}, {with_turns}"
    );
}

#[test]
fn the_facts_settle_our_holdings_or_are_asked_to() {
    let line = |hands: &[&str], claims: &[&str]| {
        let mut facts = with_hands(hands).unwrap();
        claims
            .iter()
            .for_each(|claim| facts.add_claim(claim.parse().unwrap()));
        let mut combination = Solver::new(&facts).combination(Suit::Spades, None)?;
        Ok::<_, Error>(combination.line_for(4)?.chance(4).to_string())
    };
    assert_eq!(
        line(&["S:Kxx...", "N:AJ98..."], &["N: 4 spades"]).unwrap(),
        "467/1610"
    );
    assert_eq!(
        line(&[], &["S: ♠Kxx", "N: exactly ♠AJ98"]).unwrap(),
        "467/1610"
    );
    assert_says(line(&["S:K32..."], &[]), "which spades we hold");
    assert_says(
        line(&[], &["NS: 7 spades, has ♠AKJ9832"]),
        "which of our hands",
    );
    assert_says(
        Combination::new(&"QTxxxx".parse().unwrap(), [13, 13]),
        "give the two holdings",
    );
}

#[test]
fn among_equal_chances_the_better_mean_is_taken() {
    let mut combination = combination("432 AKJ");
    let certain = combination.line_for(2).unwrap();
    assert_eq!(
        certain.mean(),
        combination.line_for_most_tricks().unwrap().mean()
    );
}

#[test]
fn a_cancelled_search_stops() {
    let progress = Progress::default();
    let mut combination =
        Combination::with_progress(&"3 KJ975".parse().unwrap(), [13, 13], &progress).unwrap();
    progress.cancel();
    assert_eq!(combination.lines().unwrap_err(), Error::Cancelled);
}
