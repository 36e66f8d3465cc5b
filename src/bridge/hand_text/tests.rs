//! Reading hands and deals.

use proptest::prelude::*;

use super::*;
use crate::bridge::testing::{assert_can_be_typed, assert_says, assert_wrong, with_hands};
use crate::bridge::{Facts, Hand};
use crate::random::seeded;
use crate::testing::cases;

fn read(text: &str) -> Result<(), Mistake> {
    Facts::default().read_hand(Seat::South, text)
}

/// The cards of North, East, South and West.
fn seats(hands: &[&str]) -> [String; 4] {
    let facts = with_hands(hands).unwrap();
    Seat::ALL.map(|seat| facts.hand(seat).to_string())
}

#[test]
fn the_reference_hands_read_as_they_should() {
    let file = include_str!("../../../tests/data/bridge-hands.tsv");

    for line in file.lines().skip(1) {
        let (typed, meaning) = line.split_once('\t').unwrap();
        match meaning.strip_prefix("error: ") {
            Some(cause) => assert_says(with_hands(&[typed]), &cause.replace('Z', "`Z`")),
            None => assert_eq!(seats(&[typed]), ["...", "...", meaning, "..."], "{typed}"),
        }
    }
}

#[test]
fn a_pasted_hand_is_read() {
    let only_south = ["...", "...", "KJ84..AQ9763.J52", "..."];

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
        assert_eq!(seats(&[typed]), only_south, "{typed}");
    }
}

#[test]
fn a_pasted_deal_is_read() {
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
fn cards_may_be_marked_one_by_one() {
    assert_eq!(seats(&["♠A ♠K ♥10"]), ["...", "...", "AK.T..", "..."]);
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
fn a_hand_is_not_wrong_while_it_is_typed() {
    for typed in [
        "AQ1052.K4.973.1062",
        "AQ852 K4 973 T62",
        "KJ84, none, AQ9763, J52",
        "♠AQ1052 ♥void",
        "♠A ♠K ♥Q ♥10",
        "!SAQxxx !HKx",
        "S: KJ84 H: void D: AQ9763",
        "Spades: KJ84 Diamonds: AQ9763 Clubs: J52",
        "North AK.Q.J.T, East ♠Q, S: 2...",
        "N:AK... - - -",
        "N:AQ852.K4.973.T62 - K104.AQ52.AK2.954 J9.J.Q.A",
        "KJ84 - AQ9763 J52",
        "md|3SKJ84HDAQ9763CJ52,SA,,|",
    ] {
        assert_can_be_typed(read, typed);
    }
}

#[test]
fn a_bad_hand_points_at_the_part_at_fault() {
    for (marked, cause) in [
        ("«NS»:K...", "`NS` is not a seat"),
        ("«K... Q... - -»", "starts with the seat"),
        ("N:«K... Q... - - -»", "four hands, not 5"),
        ("[Deal \"N:«K... Q... -»\"]", "four hands, not 3"),
        ("md|1SA|md|«1SK»|", "2 deals"),
        ("«md|1|»", "no deal"),
        ("«A.K.Q.J.T»", "five suits"),
        ("N: «KQ.K4» E: A...", "2 suits"),
        ("«K»♠ Q♥", "no suit before it"),
        ("S«:KQ.J4.973.T6C»", "mark every suit"),
        ("S «K5 Q4 973 J862»", "mark every suit"),
        ("♠«QT5 K4 973» ♣J62", "may be ♠QT5 ♥K4 ♦973 ♣J62 or"),
        ("♠K«D»52 ♥K4", "`D` may be a queen or diamonds"),
        ("♠K«C»52 ♥K4", "`C` is not a rank"),
        ("♠QT52 ♦973 «diamonds» T62", "diamonds are given twice"),
        ("K«1»...", "`1` is not a rank"),
        ("\u{feff}Spades\u{a0}A10 hearts «Z»", "`Z` is not a rank"),
        ("A«Z» vo", "`Z` is not a rank"),
        ("AT«10»...", "South holds the ten of spades twice"),
        ("md%7C1SA%2CSK«A»%7C", "dealt twice, to South and to West"),
        ("N:2... E:«AKQJT98.AKQJT98»..", "East has 14 cards"),
        ("N:Ax... N:«K»...", "North's spades are given twice"),
        ("N:K... N:«Ax»...", "North's spades are given twice"),
        ("«AQxx Kx xxx xxx»", "South has 12 cards"),
        ("A.«xxxxxxxxx»..", "too many x's in hearts"),
    ] {
        assert_wrong(read, marked, cause);
    }
}

#[test]
fn an_unfinished_hand_says_what_it_lacks() {
    assert_says(with_hands(&[""]), "no cards");
    assert_says(with_hands(&["KQ.K4"]), "2 suits");
    assert_says(with_hands(&["N:K... Q... -"]), "four hands, not 3");
}

proptest! {
    #![proptest_config(cases(2000))]

    #[test]
    fn any_text_reads_or_has_a_part_at_fault(
        start in "(|N:|S:|EW: |md\\||\\[Deal \")",
        rest in "([0-9AKQTxshdc♠♥é.,:!|– \t\n-]|10|void|North |S:|%2C|\\PC){0,12}",
    ) {
        let text = start + &rest;
        if let Err(mistake) = read(&text) {
            prop_assert!(text.get(mistake.span).is_some());
        }
    }

    #[test]
    fn printed_hands_can_be_typed_back(
        seed: u64,
        size in 1..=Hand::FULL,
        seat in prop::sample::select(&Seat::ALL),
    ) {
        let hand: Hand = Hand::random(&mut seeded(seed)).cards().take(size).collect();
        let printed = format!("{seat}:{hand}");

        assert_can_be_typed(read, &printed);
        prop_assert_eq!(hand.len(), size);
        prop_assert_eq!(with_hands(&[&printed]).unwrap().hand(seat), hand);
    }
}
