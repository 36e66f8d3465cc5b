//! The commands for claims, controls, losers and the places of cards.

use crate::program::{csv, json, refusal, text};
use serde_json::Value;

const DECLARER: &str = "--hand AJ852.K4.973.A62 --hand N:K943.A86.KQ4.753";

fn rows(line: &str) -> Vec<Value> {
    json(line)["rows"].as_array().unwrap().clone()
}

#[test]
fn the_reference_claims_have_their_exact_answers() {
    let files = [
        include_str!("../data/bridge-claims.jsonl"),
        include_str!("../data/bridge-words.jsonl"),
        include_str!("../data/bridge-meanings.jsonl"),
        include_str!("../data/bridge-misreads.jsonl"),
    ];
    for line in files.into_iter().flat_map(str::lines) {
        let question: Value = serde_json::from_str(line).unwrap();
        let words = question["args"].as_array().unwrap();
        let arguments = shlex::try_join(words.iter().map(|word| word.as_str().unwrap())).unwrap();
        let command = format!("bridge chance {arguments} --format json");

        let run = crate::program::oddsmith(&command).output().unwrap();
        if run.status.success() {
            let answer: Value = serde_json::from_slice(&run.stdout).unwrap();
            assert_eq!(answer["chance"]["exact"], question["chance"], "{line}");
        } else {
            let message = crate::program::refusal(&command);
            let ways_out = [
                "two ways",
                "call or a length",
                "never all hold",
                "whole holdings",
                "neither 4 hearts nor",
                "of one card or of both",
                "passed hand",
            ];
            assert_eq!(question["or_refused"], true, "{line}: {message}");
            assert!(ways_out.iter().any(|it| message.contains(it)), "{message}");
        }
    }
}

#[test]
fn a_break_is_asked_of_the_cards_that_are_missing() {
    let message = refusal("bridge chance 'spades break 3-2'");
    assert!(message.contains("67.8% if 5 are missing"), "{message}");
    assert!(message.contains("11.0% of all deals"), "{message}");

    let settled = json("bridge chance 'spades break 3-2' --given 'EW: 5 spades'");
    assert_eq!(settled["chance"]["exact"], "78/115");
    assert_eq!(settled["claims"][0], "EW: 3-2 spades");
}

#[test]
fn controls_and_losers_match_the_reference() {
    let row = |measure: &str, given: &str, value: u32| {
        let rows = rows(&format!("bridge {measure} --given '{given}'"));
        rows.into_iter().find(|row| row[measure] == value).unwrap()
    };

    let five_controls = row("controls", "S: 15 balanced", 5);
    assert_eq!(five_controls["chance"]["exact"], "52006024/124348341");

    // The reference has 8563855529/8691757070 for at most seven.
    let eight_losers = row("losers", "S: 12-14, not balanced", 8);
    assert_eq!(eight_losers["at_least"]["exact"], "127901541/8691757070");
}

#[test]
fn a_side_holds_half_the_controls_on_average() {
    assert_eq!(json("bridge controls --of NS")["mean_exact"], "6/1");
}

#[test]
fn each_distribution_names_its_own_column() {
    for measure in ["controls", "losers"] {
        let header = format!("{measure},chance,numerator,denominator,at_least,");
        assert!(csv(&format!("bridge {measure}")).starts_with(&header));
    }
}

#[test]
fn the_bidding_moves_a_queen() {
    let rows = rows(&format!(
        "bridge where ♠Q {DECLARER} --given 'E: 5-10, 6 hearts'"
    ));
    let chances: Vec<_> = rows.iter().map(|row| &row["chance"]["exact"]).collect();

    assert_eq!(chances, ["0/1", "23463/58087", "0/1", "34624/58087"]);
}

#[test]
fn a_card_has_a_row_for_each_seat_however_it_is_spelled() {
    for cards in ["♠Q", "SQ", "qs", "SQ QS"] {
        assert_eq!(
            csv(&format!("bridge where {cards} {DECLARER}")),
            "card,seat,chance,numerator,denominator\n\
             ♠Q,N,0.0000000000,0,1\n♠Q,E,0.5000000000,1,2\n♠Q,S,0.0000000000,0,1\n♠Q,W,0.5000000000,1,2\n"
        );
    }
}

#[test]
fn with_no_card_named_every_missing_honour_has_a_line() {
    let table = text(&format!("bridge where {DECLARER} --ascii"));
    let lines = table.lines().skip_while(|line| !line.starts_with("card"));
    let cards: Vec<_> = lines.skip(1).map(|line| &line[..2]).collect();

    assert_eq!(cards.join(" "), "SQ ST HQ HJ HT DA DJ DT CK CQ CJ CT");
}

#[test]
fn bad_cards_are_refused_with_their_cause() {
    for (arguments, cause) in [
        ("Q", "lacks a suit"),
        ("♠", "lacks a rank"),
        ("SZ", "`Z` is not a rank"),
        ("Sx", "no particular card"),
        ("--hand AKQJT.AKQJT.. --hand N:..AKQJT.AKQJT", "no honour"),
    ] {
        let message = refusal(&format!("bridge where {arguments}"));
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_mistake_in_a_claim_is_underlined() {
    for command in ["bridge chance", "bridge deal --given", "bridge --given"] {
        let message = refusal(&format!("{command} 'N: 5+ ♥, blanced'"));
        let lines: Vec<_> = message.lines().collect();

        assert_eq!(lines[1..3], ["  N: 5+ ♥, blanced", "           ^^^^^^^"]);
        assert!(lines[3].contains("`blanced`"), "{message}");
    }
}
