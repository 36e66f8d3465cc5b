//! `oddsmith penney race` against reference values, and its refusals.

use crate::program::{csv, json, refusal, text};
use serde_json::Value;

const RACES: &str = include_str!("../data/penney-races.jsonl");

#[test]
fn every_reference_race_matches() {
    for line in RACES.lines() {
        let expected: Value = serde_json::from_str(line).unwrap();
        let arguments: Vec<String> = serde_json::from_value(expected["args"].clone()).unwrap();
        let found = json(&format!("penney race {}", arguments.join(" ")));

        let players = found["players"].as_array().unwrap();
        let wins = Value::from_iter(players.iter().map(|player| player["win"]["exact"].clone()));
        assert_eq!(wins, expected["wins"], "{line}");
        assert_eq!(found["draw"]["exact"], expected["draw"], "{line}");
        assert_eq!(
            found["mean_length_exact"], expected["mean_length"],
            "{line}"
        );
    }
}

#[test]
fn scripts_get_the_mean_length_in_both_forms() {
    assert_eq!(json("penney race HHT THH")["mean_length"], 6.5);
    assert_eq!(
        csv("penney race HT"),
        "pattern,win,win_numerator,win_denominator,draw,draw_numerator,draw_denominator,\
         mean_length,mean_length_numerator,mean_length_denominator\n\
         HT,1.0000000000,1,1,0.0000000000,0,1,4.0000000000,4,1\n"
    );
}

#[test]
fn heads_and_tails_mean_a_coin_unless_rules_or_a_deck_are_given() {
    for (arguments, source) in [
        ("'heads, tails' 11", "a fair coin"),
        ("RB --rules coin", "a fair coin"),
        ("10 --heads 1/3", "a coin with 1/3 heads"),
        ("RB 11", "26 black, less the patterns"),
        ("HT --decks 2", "52 black, less the patterns"),
        ("HT --rules full-deck", "26 black"),
        ("th --symbols THE", "the symbols THE"),
    ] {
        let table = text(&format!("penney race {arguments}"));
        assert!(table.lines().next().unwrap().ends_with(source), "{table}");
    }
}

#[test]
fn heads_and_tails_mean_a_coin_in_every_command() {
    assert_eq!(json("penney pair HHT THH")["chance"]["exact"], "1/4");

    for command in [
        "pair HHT 011",
        "timeline HHT THH",
        "replies HHT",
        "rank 'heads heads tails'",
        "play HHT --seed 1",
        "play HHT THH --seed 1 --games 9",
        "play 110 011 --cards HTH",
    ] {
        let heading = |flags| {
            let run = crate::program::oddsmith(&format!("penney {command} {flags}")).unwrap();
            assert_eq!(run.stderr, b"", "{command}");
            let table = String::from_utf8(run.stdout).unwrap();
            table.lines().next().unwrap().to_owned()
        };
        assert!(heading("").contains("fair coin"), "{command}");
        assert!(heading("--decks 2").contains("cards taken out, 52 red"));
        assert!(heading("--rules full-deck").contains("full deck, 26 red"));
    }
}

#[test]
fn every_table_names_its_game() {
    for command in [
        "replies -k 2",
        "matrix -k 6",
        "solve -k 3",
        "solve -k 1..3",
        "cycle",
    ] {
        let table = text(&format!("penney {command} --red 20"));
        assert!(table.starts_with("Game: cards taken out, 20 red + 26 black.\n"));
    }
}

#[test]
fn text_with_two_meanings_is_refused_with_both() {
    for (command, readings) in [
        ("race HT RR", "only H and T, or only R and B"),
        ("pair HHT BRR", "only H and T, or only R and B"),
        ("play RRB --cards HTH", "only H and T, or only R and B"),
        (
            "solve --rules coin --red 9",
            "for a coin, or use --rules full-deck",
        ),
        ("replies HHT,THH", "HHTTHH for one, or HHT THH"),
        ("play 'RRB BRR'", "RRBBRR for one, or RRB BRR"),
        ("replies R B", "RB for one, or `-k 1`"),
        ("race HHT-THH", "`HHTTHH` for one, or put `vs`"),
        ("race 'H T H, T T H'", "`HTHTTH` for one, or put `vs`"),
        (
            "race CAT V DOG --symbols A-Z",
            "`CAT vs DOG`, or `CAT vs V vs DOG`",
        ),
        ("race 'cat and dog' --symbols A-Z", "`cat vs and vs dog`"),
        ("race CAT VS --symbols A-Z", "must follow `VS`"),
        ("race 1 --symbols 1-20", "`20` looks like a number"),
        ("race RB BB --symbols red,black", "`RED` looks like a word"),
        ("race HT --symbols heads,tails", "as in R,B"),
        ("race W --symbols 'win or lose'", "`WIN` looks like a word"),
        ("race W --symbols win=2,lose=1", "`WIN` looks like a word"),
        ("race I --symbols in-out", "`IN` looks like a word"),
        ("race A --symbols 'A until Z'", "`UNTIL` looks like a word"),
        ("race 66 --symbols 6", "write 1-6, or 6=1"),
        ("race A --symbols 3A,2B", "weights or symbols"),
        ("race 1 --symbols 10-15", "`10` looks like a number"),
        ("race A --symbols A,K,Q,J,10", "`10` looks like a number"),
        ("race A --symbols A=1,250,B=1", "part of the weight"),
        ("race A --symbols A=0,7,B=0,3", "part of the weight"),
    ] {
        let message = refusal(&format!("penney {command}"));
        assert!(message.contains(readings), "{command}: {message}");
    }
}

#[test]
fn a_pattern_may_be_spelled_out_over_several_arguments() {
    assert_eq!(
        json("penney replies red red black"),
        json("penney replies RRB")
    );
}

#[test]
fn a_refusal_names_its_cause() {
    let many = Vec::from_iter((1..=21).map(|length| "H".repeat(length))).join(" ");

    for (arguments, cause) in [
        ("HT ht", "two patterns are equal"),
        ("67 --die 6", "lacks the symbol `7`"),
        ("66", "a coin or deck lacks"),
        ("66 65", "--die 6"),
        ("ABRACADABRA", "--symbols A-Z"),
        ("''", "not 0"),
        (&"H".repeat(101), "100 symbols, not 101"),
        (&many, "20 patterns, not 21"),
        ("HT TH --heads 1", "can never end"),
        ("HT --heads 1.5", "outside 0 to 1"),
        ("RR RB --red 2", "lacks the cards for RR and RB"),
        (
            "RRR B --red 2 --rules full-deck",
            "lacks the cards for RRR:",
        ),
        ("RR RB --most-in 52", "it has 48 to deal"),
        ("HT --within 0", "from 1 to 10,000 tosses"),
        ("HT --most-in 1e9", "from 1 to 10,000 tosses"),
        ("HH HT TT --most-in 10000", "would fit"),
        ("1 --die 10", "2 to 9 faces"),
        ("A --symbols Aa", "listed twice"),
        ("A --symbols Z-A", "rising range"),
        ("A --symbols A=0.5", "whole number"),
        ("A --symbols A=0", "weight of 0"),
        ("A --symbols A=1e6,B", "too fine"),
        ("A --symbols A+", "cannot be a symbol"),
        ("RB --rules tricks", "scored by tricks"),
        ("HT --rules ipsc --heads 0.7", "deals cards"),
        ("HT --rules coin --decks 2", "has no deck"),
        ("HT --heads 0.7 --red 9", "has no deck"),
        ("1 --die 6 --decks 2", "cannot be used with"),
        ("1 --die 6 --symbols 12", "cannot be used with"),
        ("HT --within 3 --most-in 3", "cannot be used with"),
    ] {
        let message = refusal(&format!("penney race {arguments}"));
        assert!(message.contains(cause), "{arguments}: {message}");
    }
}

#[test]
fn unequal_lengths_point_to_a_race_that_runs() {
    for (command, race) in [
        ("pair RRB RB", "RRB RB"),
        ("timeline RRB BB --rules coin", "HHT TT --rules coin"),
        ("pair HH HTH", "HH HTH"),
        ("pair HH HTH --decks 2", "RR RBR --decks 2"),
        ("pair 'RR B' RB --rules tricks", "RRB RB --rules full-deck"),
        (
            "pair HHT TT --rules coin --heads 0.7",
            "HHT TT --rules coin --heads ",
        ),
        (
            "play R BB --rules full-deck --red 9",
            "R BB --rules full-deck --red 9",
        ),
    ] {
        let message = refusal(&format!("penney {command}"));
        let (_, advice) = message.split_once("oddsmith ").unwrap();

        assert!(
            advice.starts_with(&format!("penney race {race}")),
            "{message}"
        );
        assert!(text(advice).starts_with("First match"));
    }
}

#[test]
fn unequal_lengths_speak_of_the_source_in_use() {
    assert!(refusal("penney pair RR RBR").contains("2 cards and 3"));
    assert!(refusal("penney pair HH HTH").contains("2 tosses and 3"));
    assert!(refusal("penney pair HH HTH --heads .7").contains("2 tosses and 3"));
}

#[test]
fn patterns_are_told_apart_however_they_are_listed() {
    for (typed, meant) in [
        ("66,65 --die 6", "66 65 --die 6"),
        ("HH,HT", "HH HT"),
        ("'HHT THH'", "HHT THH"),
        ("HH vs HT", "HH HT"),
        ("'H vs T'", "H T"),
        ("'H T H'", "HTH"),
        ("H T H", "HTH"),
        ("H H T vs. T H H", "HHT THH"),
        ("HH v HT", "HH HT"),
        ("HH or HT", "HH HT"),
        ("'1 2 against 3 4' --die 6", "12 34 --die 6"),
        ("CAT VS DOG --symbols A-Z", "CAT DOG --symbols A-Z"),
        ("'Cat Versus Dog' --symbols A-Z", "CAT DOG --symbols A-Z"),
        ("CAT vs VS vs V --symbols A-Z", "CAT V-S V- --symbols A-Z"),
        ("'L O V E' --symbols A-Z", "LOVE --symbols A-Z"),
        ("AB --symbols A=1,000,B=1", "AB --symbols A=1000,B=1"),
        ("AB --symbols 'A thru Z'", "AB --symbols A-Z"),
        ("AB --symbols ABC,XYZ", "AB --symbols ABCXYZ"),
        ("'red, red, black'", "RRB"),
    ] {
        let race = |arguments| json(&format!("penney race {arguments}"));
        assert_eq!(race(typed), race(meant), "{typed}");
    }
}

#[test]
fn vs_may_stand_between_any_pair() {
    for command in ["pair", "timeline", "play --seed 1"] {
        let answer = |patterns| text(&format!("penney {command} {patterns}"));
        for typed in [
            "HHT vs THH",
            "HHT V. THH --rules coin",
            "HHT --rules coin THH",
        ] {
            assert_eq!(answer(typed), answer("HHT THH"), "{command} {typed}");
        }
        let message = refusal(&format!("penney {command} HHT TTT THH"));
        assert!(message.contains("give two patterns"), "{message}");
    }
}

#[test]
fn a_coin_passes_over_the_standard_deck() {
    for deck in ["--decks 1", "--red 26"] {
        let answer = json(&format!("penney pair HHT THH --rules coin {deck}"));
        assert_eq!(answer, json("penney pair HHT THH"));
    }
}

#[test]
fn a_lone_pattern_gets_its_wait() {
    assert_eq!(
        text("penney race HHT"),
        "Wait for HHT on a fair coin\n\nMean wait in tosses: 8\n"
    );
}

#[test]
fn a_chance_with_thousands_of_zeros_is_whole_for_scripts_and_short_for_people() {
    // No tail in 2,000 tosses, at one head in a million.
    let race = "penney race T --heads 0.000001 --within 2000";
    let zeros = "0".repeat(11_999);

    assert!(csv(race).contains(&format!(",0.{zeros}1000000000,1,1{zeros}0,")));
    assert!(text(race).contains("T         >99.99%\nno match   <0.01%\n"));
}
