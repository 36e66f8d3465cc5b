//! `bridge holdings`.

use crate::program::{csv, json, refusal, text};
use serde_json::{Map, Value};

#[test]
fn the_reference_holdings_have_their_exact_chances() {
    for line in include_str!("../data/bridge-holdings.jsonl").lines() {
        let question: Value = serde_json::from_str(line).unwrap();
        let words = question["args"].as_array().unwrap().iter();
        let arguments: Vec<_> = words.map(|word| word.as_str().unwrap()).collect();

        let answer = json(&format!("bridge holdings {}", arguments.join(" ")));
        let entry = |row: &Value| {
            (
                row["west"].as_str().unwrap().into(),
                row["chance"]["exact"].clone(),
            )
        };
        let found: Map<_, _> = answer["rows"]
            .as_array()
            .unwrap()
            .iter()
            .map(entry)
            .collect();
        assert_eq!(Value::from(found), question["west"], "{line}");
    }
}

#[test]
fn the_finesse_wins_eleven_times_in_seventeen() {
    let line = "bridge holdings AKT98 7654 --suit s --played W:J --played 'east: 3 2'";
    let queen = &json(line)["cards"][1];
    assert_eq!([&queen["card"], &queen["seat"]], ["♠Q", "E"]);
    assert_eq!(queen["chance"]["exact"], "11/17");

    let table = text(line);
    assert!(
        table.starts_with("How ♠QJxx lie between West and East\n"),
        "{table}"
    );
    assert!(table.contains("West played the jack and East played the three then the two"));
    assert!(table.contains("Restricted choice"));
}

#[test]
fn the_columns_are_named_for_the_defenders() {
    assert!(csv("bridge holdings Kx").starts_with("west,east,"));

    let hands = "--hand W:AJ852.K4.973.A62 --hand E:K943.A86.KQ4.753";
    assert!(csv(&format!("bridge holdings --suit s {hands}")).starts_with("north,south,"));
}

#[test]
fn a_refusal_names_its_cause() {
    for (arguments, cause) in [
        ("holdings", "give the missing cards"),
        (
            "holdings Qxx --played W:Q --played E:Q",
            "the queen is played twice",
        ),
        ("holdings Qxx --vacant 1,1", "3 cards cannot fit"),
        ("holdings Qxx --given 'E: 6 hearts'", "name the suit"),
        ("holdings ♥Qxx --suit spades", "the suit is spades"),
        ("where --hand AKT32... --hand N:Q4...", "bridge holdings"),
    ] {
        let message = refusal(&format!("bridge {arguments}"));
        assert!(message.contains(cause), "{message}");
    }
}
