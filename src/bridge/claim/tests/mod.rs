//! Reading and printing claims.

mod built;
mod language;

use proptest::prelude::*;

use super::*;
use crate::bridge::Seat;
use crate::bridge::testing::{assert_can_be_typed, assert_says, assert_wrong};
use crate::testing::cases;

fn read(text: &str) -> Result<Claim, Caused<Flaw>> {
    Claim::read(text)
}

fn about_north(text: &str) -> Result<Claim, Caused<Flaw>> {
    Claim::read_about(Seat::North.into(), text)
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
        assert_eq!(read(typed).unwrap().to_string(), printed);
        assert_can_be_typed(read, typed);
    }
}

#[test]
fn a_claim_is_not_wrong_while_it_is_typed() {
    assert_can_be_typed(read, "NS: 25+");
    assert_can_be_typed(read, "North-South: 25+ hcp, 8+ spades");

    for terms in [
        "15-17 balanced, 4+ hearts",
        "15-17 semi-balanced",
        "5-4-3-1",
        "1-1-1-10",
        "5431",
        "11-15, 5431",
        "10-12 hcp",
        "8..11 points",
        "5 spades 4 diamonds, 2 to 3 clubs",
        "north: 12",
    ] {
        assert_can_be_typed(about_north, terms);
    }
}

#[test]
fn a_bad_claim_points_at_the_word_at_fault() {
    for (marked, cause) in [
        ("N: «17-15»", "`17-15` is a reversed range"),
        ("N:\u{a0}«17 to 15» bal", "`17-15` is a reversed range"),
        ("N: «5–4», 12", "as in 5 spades, 4 hearts"),
        ("N: 15 «blanced»", "`blanced` is not a term"),
        ("N: «bala», 15", "`bala` is not a term"),
        ("N: «14» spades", "`14` is too many spades"),
        ("N: «170»", "`170` is too many points"),
        ("N: 5, «hearts», 12", "`hearts` needs a length"),
        ("N: «hcp»", "`hcp` needs a number"),
        ("N: «5-4-3-2»", "add up to 14"),
        ("N: «9-9-»", "give four lengths"),
        ("N: «4531»", "write 4=5=3=1 for suits in order, or 5-4-3-1"),
        ("N: 5 «4» 3 1", "`4` is unclear"),
        ("N: 1«NT»", "part of a call"),
        ("«N: 15-17, S: 8+»", "more than one claim"),
        ("NS: «balanced»", "is a side"),
        (" «NE»: 12", "`NE` is not a seat or a side"),
        ("«15-17»", "not a claim"),
    ] {
        assert_wrong(read, marked, cause);
    }
}

#[test]
fn an_unfinished_claim_says_what_it_lacks() {
    for (typed, cause) in [
        ("N: 11-15, 5-5", "`5-5` is unclear"),
        ("N: 5+ 4+", "`4+` is unclear"),
        ("N: 11+ ♠5+", "`5+` is unclear"),
        ("N:", "not a claim"),
    ] {
        assert_says(typed.parse::<Claim>(), cause);
    }
}

#[test]
fn terms_are_read_with_or_without_their_own_label() {
    let claim = about_north("bal 15-17").unwrap();
    assert_eq!(claim.terms_text(), "15-17 hcp, balanced");
    assert_eq!(about_north("north: 15-17 bal"), Ok(claim));

    assert_wrong(about_north, "15 «blanced»", "not a term");
    assert_wrong(about_north, "N: 15 «blanced»", "not a term");
    assert_wrong(about_north, "«S: 15»", "more than one claim");
}

proptest! {
    #![proptest_config(cases(2000))]

    #[test]
    fn any_text_reads_back_or_has_a_part_at_fault(
        label in "(|N:|S:|EW: |any:|\\(N:)",
        terms in "([0-9shdc♠♥é.,:=+– \n-]|[()<>xAK]|void | to | or |not |no |has | of | in |balanced|hcp|\\PC){0,12}",
    ) {
        let text = label + &terms;
        match read(&text) {
            Ok(claim) => prop_assert_eq!(read(&claim.to_string()), Ok(claim)),
            Err(mistake) => prop_assert!(text.get(mistake.span).is_some()),
        }
    }
}
