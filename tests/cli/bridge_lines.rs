//! `bridge line`.

use crate::program::{csv, json, refusal, text};
use serde_json::{Map, Value};

#[test]
fn the_reference_holdings_have_their_best_chances_and_means() {
    for line in include_str!("../data/bridge-lines.jsonl").lines() {
        let question: Value = serde_json::from_str(line).unwrap();
        let words = question["args"].as_array().unwrap().iter();
        let arguments = shlex::try_join(words.map(|word| word.as_str().unwrap())).unwrap();
        let answer = json(&format!("bridge line {arguments}"));

        let (certain, doubtful) = answer["rows"].as_array().unwrap().split_last().unwrap();
        let entry = |row: &Value| (row["tricks"].to_string(), row["chance"]["exact"].clone());
        assert_eq!(
            Value::from(Map::from_iter(doubtful.iter().map(entry))),
            question["tricks"],
            "{line}"
        );
        assert_eq!(certain["chance"]["exact"], "1/1", "{line}");
        assert_eq!(answer["mean_exact"], question["mean"], "{line}");
    }
}

#[test]
fn the_bidding_changes_the_line() {
    let hands = "bridge line --suit spades --hand AJ852.K4.973.A62 --hand N:K943.A86.KQ4.753";
    let line =
        |facts: &str| json(&format!("{hands} {facts} --tricks 5"))["rows"][0]["line"].clone();

    assert!(
        line("")
            .as_str()
            .unwrap()
            .starts_with("Cash the K and the A"),
        "{}",
        line("")
    );
    assert!(
        line("--given 'W: 6 hearts'")
            .as_str()
            .unwrap()
            .contains("finesse the J")
    );
}

#[test]
fn two_holdings_and_a_bid_need_no_whole_hand() {
    let mean = |cards: &str| {
        json(&format!(
            "bridge line {cards} --suit s --given 'E: 5-10, 6 hearts'"
        ))["mean_exact"]
            .clone()
    };
    let by_hands = mean("--hand Kxx... --hand N:AJ9x...");

    assert_eq!(mean("K43 AJ92"), by_hands);
    assert_eq!(mean("Kxx AJ9x"), by_hands);
    assert!(text("bridge line xxxxx Axxxx").contains("South T9876 opposite North A5432"));
}

#[test]
fn one_target_comes_with_the_layouts_where_it_wins() {
    let answer = json("bridge line 32 AQ --tricks 2");
    let layouts = answer["layouts"].as_array().unwrap();

    assert_eq!(answer["rows"][0]["chance"]["exact"], "1/2");
    assert!(answer.get("mean").is_none() && !layouts.is_empty());
    assert!(
        layouts
            .iter()
            .all(|row| row["west"].as_str().unwrap().starts_with('K'))
    );
    assert_eq!(
        json("bridge line 32 AQ --tricks 3")["rows"][0]["chance"]["exact"],
        "0/1"
    );
}

#[test]
fn the_table_names_the_seats_and_the_model() {
    let table = text("bridge line Kxx AJ98");
    assert!(
        table.starts_with("The best line for South K32 opposite North AJ98\n"),
        "{table}"
    );
    assert!(
        table.contains("Against best defence") && table.contains("  mean     3.07  Cash the K"),
        "{table}"
    );
    assert!(csv("bridge line - -").starts_with("tricks,chance,numerator,denominator,line\n0,"));
}

#[test]
fn a_refusal_names_its_cause() {
    for (arguments, cause) in [
        ("", "give South's and North's holdings"),
        ("Qxxx", "give the two holdings"),
        ("AK2 KQ3", "the king is given twice"),
        ("Axxxxxx Kxxxxxx", "these are 14 cards"),
        ("AK2 Q43 --vacant 3,3", "cannot fit"),
        ("AK2 Q43 --given 'E: 6 hearts'", "name the suit"),
        ("AK2 Q43 --tricks 14", "13"),
    ] {
        let message = refusal(&format!("bridge line {arguments}"));
        assert!(message.contains(cause), "{message}");
    }
}
