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
fn cards_that_win_or_cover_have_their_exact_chances() {
    for line in include_str!("../data/bridge-played.jsonl").lines() {
        let question: Value = serde_json::from_str(line).unwrap();
        let words = question["args"].as_array().unwrap().iter();
        let arguments = shlex::try_join(words.map(|word| word.as_str().unwrap())).unwrap();
        let command = format!("bridge holdings {arguments}");

        if question["or_refused"] == true {
            let message = refusal(&command);
            assert!(
                message.contains("E:K dropped") && message.contains("E:K over J"),
                "{message}"
            );
            continue;
        }
        let answer = json(&command);
        let wests = answer["cards"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|it| it["seat"] == "W");
        let entry = |card: &Value| {
            (
                card["card"].as_str().unwrap().into(),
                card["chance"]["exact"].clone(),
            )
        };
        assert_eq!(
            Value::from(Map::from_iter(wests.map(entry))),
            question["west"],
            "{line}"
        );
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
        (
            "holdings 432 KQT9 --played W:x --played E:A",
            "`W:x E:A over K`",
        ),
        (
            "holdings KQxx --played 'E:K over Q'",
            "the queen is not ours",
        ),
        ("holdings KQxx --played 'E:Q over A'", "does not beat"),
        ("holdings KQxx --played 'E:K over'", "name the one card"),
        ("holdings Qxx --vacant 1,1", "3 cards cannot fit"),
        ("holdings Qxx --given 'E: 6 hearts'", "name the suit"),
        ("holdings ♥Qxx --suit spades", "the suit is spades"),
        ("where --hand AKT32... --hand N:Q4...", "bridge holdings"),
    ] {
        let message = refusal(&format!("bridge {arguments}"));
        assert!(message.contains(cause), "{message}");
    }
}
