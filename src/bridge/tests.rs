//! Reading and printing, and the answers that only the crate can ask for.

use proptest::prelude::*;

use super::*;
use crate::random::seeded;
use crate::testing::cases;

fn with_hands(hands: &[&str]) -> Result<Facts, Error> {
    let mut facts = Facts::default();
    hands
        .iter()
        .try_for_each(|hand| facts.add_hand(hand))
        .map(|()| facts)
}

fn seats(hands: &[&str]) -> [String; 4] {
    let facts = with_hands(hands).unwrap();
    Seat::ALL.map(|seat| facts.hand(seat).to_string())
}

fn assert_says<T: std::fmt::Debug>(result: Result<T, Error>, cause: &str) {
    let message = result.unwrap_err().to_string();
    assert!(message.contains(cause), "{message} lacks {cause}");
}

#[test]
fn the_reference_hands_read_as_they_should() {
    for line in include_str!("../../tests/data/bridge-hands.tsv")
        .lines()
        .skip(1)
    {
        let (typed, meaning) = line.split_once('\t').unwrap();
        match meaning.strip_prefix("error: ") {
            Some(cause) => assert_says(with_hands(&[typed]), &cause.replace('Z', "`Z`")),
            None => assert_eq!(seats(&[typed]), ["...", "...", meaning, "..."], "{typed}"),
        }
    }
}

#[test]
fn pasted_hands_and_deals_are_read() {
    for typed in [
        "KJ84\r\n\r\nAQ9763\r\nJ52\r\n",
        "♠ K J 8 4\n♥ —\n♦ A Q 9 7 6 3\n♣ J 5 2",
        "S: KJ84\nH: void\nD: AQ9763\nC: J52",
        "Spades: KJ84 Diamonds: AQ9763 Clubs: J52",
        "south: KJ84--AQ9763-J52",
        "S:SKJ84HDAQ9763CJ52",
        "South\n♠ KJ84\n♥ —\n♦ AQ9763\n♣ J52",
        "South KJ84..AQ9763.J52",
        "KJ84\t\tAQ9763\tJ52",
        "!SKJ84 !H !DAQ9763 !CJ52",
        "KJ84, -, AQ9763, J52.",
        "[Dealer \"N\"]\n[Deal \"E:- KJ84..AQ9763.J52 - -\"]",
        "pn|a,b,c,d|md|3SKJ84HDAQ9763CJ52,,,|sv|o|",
        "lin=md%7C1SKJ84HDAQ9763CJ52%2C%2C%2C%7C",
    ] {
        assert_eq!(
            seats(&[typed]),
            ["...", "...", "KJ84..AQ9763.J52", "..."],
            "{typed}"
        );
    }
    for typed in [
        "md|1SQ,SJ,SA,SK|",
        "W:J... A... K... Q...",
        "N: A...\nE: K...\nS: Q...\nW: SJ",
        "N: ♠A S: ♠Q, E:♠K; W:J...",
        "North\nS: A\nEast ♠K\nS: ♠Q\nW: S: J",
    ] {
        assert_eq!(seats(&[typed]), ["A...", "K...", "Q...", "J..."], "{typed}");
    }
}

#[test]
fn a_stated_void_holds_in_a_short_hand() {
    let hearts = |hand| {
        Solver::new(&with_hands(&[hand]).unwrap())
            .length(Seat::West.into(), Suit::Hearts)
            .unwrap()
            .values()
    };
    assert_eq!(
        ["W:♥void ♠AK", "W:AK.-..", "W:AK..."].map(hearts),
        [0..=0, 0..=0, 0..=11]
    );
    assert!(
        with_hands(&["KJ84 - AQ9763 J52"])
            .unwrap()
            .claims()
            .is_empty()
    );
    assert_eq!(seats(&["♠A ♠K ♥10"])[2], "AK.T..");
}

#[test]
fn an_x_gives_way_to_a_card_named_later() {
    assert_eq!(
        seats(&["Axx...", "N:32...", "E:x..."]),
        ["32...", "4...", "A65...", "..."]
    );
    assert_says(
        with_hands(&["xxxxxxx...", "N:32..."]),
        "too many x's in spades",
    );
}

#[test]
fn a_bad_hand_names_its_cause_and_changes_nothing() {
    let mut facts = with_hands(&["A..."]).unwrap();
    let before = facts.clone();
    for (typed, cause) in [
        ("N:KA...", "the ace of spades is dealt twice"),
        ("", "no cards"),
        ("KQ.K4", "2 suits"),
        ("NS:K...", "`NS` is not a seat"),
        ("K... Q... - -", "starts with the seat"),
        ("N:K... Q... -", "four hands, not 3"),
        ("K♠ Q♥", "no suit before it"),
        ("S:KQ.J4.973.T6C", "mark every suit"),
        ("S K5 Q4 973 J862", "mark every suit"),
        ("♠QT5 K4 973 ♣J62", "mark every suit"),
        ("♠KD52 ♥K4", "`D` is not a rank"),
        ("♠QT52 ♦973 ♦T62", "diamonds are given twice"),
        ("K1...", "`1` is not a rank"),
    ] {
        assert_says(facts.add_hand(typed), cause);
    }
    assert_eq!(facts, before);
}

#[test]
fn claims_print_in_one_form() {
    for (typed, printed) in [
        (
            "north: 5+♠, BALANCED 15 – 17",
            "N: 15-17 hcp, balanced, 5+ spades",
        ),
        ("e-w:26+pts and 1 club", "EW: 26+ hcp, 1 clubs"),
        (
            "N: 15 to 17, semi balanced, void in clubs.",
            "N: 15-17 hcp, semi-balanced, 0 clubs",
        ),
        (
            "N: 5♠/4♥ 12+, 0-17",
            "N: 0-17 hcp, 12+ hcp, 5 spades, 4 hearts",
        ),
        (
            "W: 5431 4=5=3=1 semi-balanced",
            "W: semi-balanced, 5-4-3-1, 4=5=3=1",
        ),
    ] {
        assert_eq!(typed.parse::<Claim>().unwrap().to_string(), printed);
    }
}

#[test]
fn bad_claims_and_scales_name_the_word_at_fault() {
    for (typed, cause) in [
        ("N: 17-15", "`17-15` is a reversed range"),
        ("N: 15 blanced", "`blanced`"),
        ("N: 14 spades", "`14` is too many spades"),
        ("N: 5, hearts", "`hearts` needs a length"),
        ("N: 5-4-3-2", "add up to 14"),
        ("N: 4531", "ambiguous"),
        ("N: 5 4 3 1", "`4` is unclear"),
        ("N: 11-15, 5-5", "`5-5` is unclear"),
        ("N: 5+ 4+", "`4+` is unclear"),
        ("N: 11+ ♠5+", "`5+` is unclear"),
        ("N: 15-17, S: 8+", "more than one claim"),
        ("N: 1NT", "part of a call"),
        ("NS: balanced", "is a side"),
        ("NE: 12", "`NE`"),
        ("N:", "not a claim"),
    ] {
        assert_says(typed.parse::<Claim>(), cause);
    }
    for (typed, cause) in [
        ("A=4.5", "multiply"),
        ("4,5-3-1,5", "multiply"),
        ("9=1", "`9` cannot score"),
        ("T=1,10=2", "twice"),
        ("0-0", "no card scores"),
        ("30-20", "at most 40"),
        ("4321", "not a scale"),
    ] {
        assert_says(typed.parse::<Scale>(), cause);
    }
}

#[test]
fn facts_repeat_what_was_understood() {
    let mut facts = with_hands(&["ak..."]).unwrap();
    facts.add_claim("n:3+".parse().unwrap());
    facts.set_scale("2-1".parse().unwrap());
    let lines = [
        "South holds AK... (3 points, only 2 of 13 cards known)",
        "Given N: 3+ hcp",
        "Points are A=2,K=1",
    ];
    assert_eq!(facts.describe(), lines);
    assert_eq!(
        facts.arguments(),
        [
            "--hand",
            "S:AK...",
            "--given",
            "N: 3+ hcp",
            "--points",
            "A=2,K=1"
        ]
    );
    assert!(!facts.is_empty() && Facts::default().is_empty());
}

#[test]
fn a_counted_split_agrees_with_vacant_places() {
    let facts = with_hands(&["W:.KQJ987.."]).unwrap();
    assert_eq!(
        Solver::new(&facts).split(Suit::Spades, 5),
        split(5, [7, 13])
    );
    let both = with_hands(&["AQ852.K4.973.T62", "N:K4.AQ52.AK2.9543"]).unwrap();
    assert_says(
        Solver::new(&both).split(Suit::Spades, 5),
        "East-West hold 6 spades, so 5 cannot",
    );
}

proptest! {
    #![proptest_config(cases(2000))]

    #[test]
    fn any_text_is_refused_or_reads_back(
        start in "(|N:|S:|EW: |md\\||\\[Deal \"|A=)",
        rest in "([0-9AKQTxshdc♠♥é.,:=+|– \n-]|10|void|North |S:|balanced|hcp|\\PC){0,12}",
    ) {
        let text = start + &rest;
        let _ = (text.parse::<Who>(), text.parse::<Suit>(), with_hands(&[&text]));
        if let Ok(claim) = text.parse::<Claim>() {
            prop_assert_eq!(claim.to_string().parse(), Ok(claim));
        }
        if let Ok(scale) = text.parse::<Scale>() {
            prop_assert_eq!(scale.to_string().parse(), Ok(scale));
        }
    }

    #[test]
    fn printed_hands_read_back(seed: u64, size in 1..=13usize, seat in 0..4usize) {
        let hand: Hand = Hand::random(&mut seeded(seed)).cards().take(size).collect();
        let seat = Seat::ALL[seat];
        prop_assert_eq!(hand.len(), size);
        prop_assert_eq!(with_hands(&[&format!("{seat}:{hand}")]).unwrap().hand(seat), hand);
    }
}
