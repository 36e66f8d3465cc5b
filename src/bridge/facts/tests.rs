//! Adding cards and claims to the facts.

use super::*;
use crate::bridge::testing::{assert_can_be_typed, assert_wrong, with_hands};

fn about(who: impl Into<Who>, text: &str) -> Result<Facts, Mistake> {
    let mut facts = Facts::default();
    facts.read_about(who.into(), text)?;
    Ok(facts)
}

fn claims(facts: &Facts) -> Vec<String> {
    facts.claims().iter().map(Claim::to_string).collect()
}

#[test]
fn a_stated_void_is_a_claim_only_in_a_short_hand() {
    let claims_of = |hand| claims(&with_hands(&[hand]).unwrap());

    assert_eq!(claims_of("W:♥void ♠AK"), ["W: 0 hearts"]);
    assert_eq!(claims_of("W:AK.-.."), ["W: 0 hearts"]);
    assert!(claims_of("W:AK...").is_empty());
    assert!(claims_of("KJ84 - AQ9763 J52").is_empty());
}

#[test]
fn a_suit_with_an_x_is_whole_and_says_so_once() {
    let mut facts = with_hands(&["W:AQxx.K9..xx"]).unwrap();
    facts.add_claim("W: 4 spades".parse().unwrap());

    assert_eq!(claims(&facts), ["W: 4 spades", "W: 2 clubs"]);
    assert_eq!(facts.claims_beyond_hands().count(), 0);
    assert!(claims(&with_hands(&["AQxxx.Kx.xxx.xxx"]).unwrap()).is_empty());
}

#[test]
fn a_card_dealt_twice_is_pointed_at_and_changes_nothing() {
    let before = with_hands(&["A..."]).unwrap();
    let mut facts = before.clone();

    let mistake = facts.read_hand(Seat::North, "KA.-..").unwrap_err();

    assert_eq!(
        mistake.to_string(),
        "the ace of spades is dealt twice, to South and to North"
    );
    assert_eq!(mistake.span, 1..2);
    assert_eq!(facts, before);
}

#[test]
fn a_hand_goes_to_the_default_seat_unless_it_names_one() {
    let mut facts = Facts::default();
    facts.read_hand(Seat::East, "A...").unwrap();
    facts.read_hand(Seat::East, "W:K...").unwrap();

    assert_eq!(facts, with_hands(&["E:A...", "W:K..."]).unwrap());
    assert!(!facts.is_empty() && Facts::default().is_empty());
}

#[test]
fn text_about_a_seat_is_terms_or_else_cards() {
    let north = |text: &str| about(Seat::North, text);

    assert_eq!(claims(&north("5-4-3-1").unwrap()), ["N: 5-4-3-1"]);
    assert_eq!(
        north("AK Q J T").unwrap(),
        with_hands(&["N:AK.Q.J.T"]).unwrap()
    );

    assert_wrong(north, "15 «blanced»", "not a term");
    assert_wrong(north, "AK.«Z»..", "not a rank");
    assert_wrong(north, "«4-4-3-3»", "add up to 14");
    assert_wrong(north, "«S:» 15", "a field of its own");
    assert_wrong(
        |text| about(Who::EAST_WEST, text),
        "«AK.Q.J.T»",
        "expected a term",
    );
}

#[test]
fn terms_that_name_cards_are_not_taken_for_a_hand() {
    let north = |text: &str| about(Seat::North, text);

    for terms in [
        "has ♠Q",
        "has SA",
        "no HAK",
        "2 of AKQ",
        "♠A 5♥",
        "♠ = ♥",
        "55xx",
    ] {
        let facts = north(terms).unwrap();
        assert_eq!(facts.claims().len(), 1, "{terms}");
        assert!(facts.hand(Seat::North).is_empty(), "{terms}");
    }
    for cards in ["♠Q", "SAK", "9xxx 8xxx 7xxx 2", "A void void 98"] {
        let facts = north(cards).unwrap();
        assert_eq!(facts, with_hands(&[&format!("N:{cards}")]).unwrap());
    }

    assert_wrong(north, "«3» of ♥AK, 12", "too many of those cards");
    assert_wrong(north, "«8-7-x-x»", "add up to 15");
    assert_wrong(north, "«♠ > ♠»,", "with itself");
}

#[test]
fn a_seat_that_is_not_seen_loses_every_claim_that_names_it() {
    let mut facts = Facts::default();
    for claim in ["W: 12+", "(N: void) or (W: void)", "N: 5 hcp", "any: void"] {
        facts.add_claim(claim.parse().unwrap());
    }

    facts.keep_only(&[Seat::North, Seat::South]);
    assert_eq!(claims(&facts), ["N: 5 hcp", "any: void"]);
}

#[test]
fn text_about_a_seat_is_not_wrong_while_it_is_typed() {
    for seat in Seat::ALL {
        for typed in [
            "15-17 balanced, 4+ hearts",
            "10-12 hcp",
            "5-4-3-1",
            "5431",
            "AQ1052.K4.973.1062",
            "AQ852 K4 973 T62",
            "♠AQ1052 ♥void",
        ] {
            assert_can_be_typed(|text| about(seat, text), typed);
        }
    }
}
