//! The Penney commands against reference and published values.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use num_rational::BigRational;
use num_traits::ToPrimitive;

use crate::program::{Record, csv, json, oddsmith, records, refusal, text};

const VALUES: &str = include_str!("../data/penney-values.csv");
const LONG_VALUES: &str = include_str!("../data/penney-long-values.jsonl");
const REPLIES: &str = include_str!("../data/penney-replies.csv");
const RULES: &str = include_str!("../data/penney-rules.csv");

fn column<'a>(records: &[Record<'a>], name: &str) -> Vec<&'a str> {
    records.iter().map(|record| record[name]).collect()
}

fn assert_is_reply(found: &Record, expected: &Record) {
    let exact = format!("{}/{}", found["numerator"], found["denominator"]);

    assert_eq!(found["yvonne"], expected["yvonne"]);
    assert_eq!(found["zara"], expected["zara"], "{found:?}");
    assert_eq!(exact, expected["exact"], "{found:?}");
}

#[test]
fn the_contests_answers_match_the_reference() {
    let reference = records(VALUES);

    for (part, name) in [("l1", "favourite"), ("l2", "decimal")] {
        let answers = text(&format!("penney ipsc {part}"));
        assert_eq!(Vec::from_iter(answers.lines()), column(&reference, name));
    }
}

#[test]
fn the_contests_answers_need_every_length() {
    let message = refusal("penney ipsc l2 --rules cards --decks 2");
    assert!(message.contains("needs every k up to 26"), "{message}");
    assert!(message.contains("penney solve"), "{message}");
}

#[test]
fn values_of_long_patterns_match_the_reference() {
    for line in LONG_VALUES.lines() {
        let row: serde_json::Value = serde_json::from_str(line).unwrap();
        let words = row["args"].as_array().unwrap().iter();
        let game = Vec::from_iter(words.map(|word| word.as_str().unwrap())).join(" ");
        // The benchmark checks the rest of the slow ones.
        if game.ends_with("--decks 8") && row["k"] != 26 {
            continue;
        }

        let output = csv(&format!("penney solve -k {} {game}", row["k"]));
        let pairs = records(&output);
        let pair = pairs.iter().find(|pair| row["yvonne"] == pair["yvonne"]);
        let exact = pair.map(|pair| format!("{}/{}", pair["numerator"], pair["denominator"]));

        let half = BigRational::new(1.into(), 2.into());
        let above_half = exact.unwrap().parse::<BigRational>().unwrap() - half;
        let ratio = above_half.to_f64().unwrap() / row["above_half"].as_f64().unwrap();
        assert!((ratio - 1.0).abs() < 1e-10, "{line}");
    }
}

#[test]
fn one_pattern_is_answered_past_the_limit_of_a_whole_table() {
    let yvonne = "BBRBBRBBRBBRBBRBBRBBRBBRBR";
    let reply = csv(&format!("penney replies {yvonne} --decks 8"));
    let solved = csv("penney solve -k 26 --decks 8");
    assert_eq!(
        records(&reply)[0]["numerator"],
        records(&solved)[0]["numerator"]
    );

    for command in ["replies", "matrix"] {
        assert_refused(
            &format!("{command} -k 17 --decks 8"),
            "limit for a whole table under ipsc rules with 208 red + 208 black: k up to 16",
        );
    }
}

#[test]
fn values_match_the_reference() {
    const MOST_LISTED: usize = 20;

    let solved = json("penney solve");
    let solved = solved.as_array().unwrap();
    let reference = records(VALUES);
    assert_eq!(solved.len(), reference.len());

    for (found, expected) in solved.iter().zip(reference) {
        assert_eq!(found["k"].to_string(), expected["k"]);
        assert_eq!(found["favourite"], expected["favourite"]);
        assert_eq!(found["chance"]["exact"], expected["exact"]);

        let optimal_count: usize = expected["optimal_count"].parse().unwrap();
        let listed = found["optimal"].as_array().unwrap();
        assert_eq!(found["optimal_count"], optimal_count);
        assert_eq!(listed.len(), optimal_count.min(MOST_LISTED));
        assert_eq!(listed[0]["yvonne"], expected["first_optimal"]);
    }
}

#[test]
fn replies_match_the_reference_alone_and_in_the_table() {
    let reference = records(REPLIES);
    let patterns = column(&reference, "yvonne").join(" ");
    let alone = csv(&format!("penney replies {patterns}"));
    let alone = records(&alone);
    assert_eq!(alone.len(), reference.len());

    let table = csv("penney replies -k 1..17");
    let table = records(&table);
    assert_eq!(table.len(), 262_142);

    // The table is in order of length, and then alphabetical.
    let place = |row: &Record| (row["yvonne"].len(), row["yvonne"].to_owned());
    for (found, expected) in alone.iter().zip(&reference) {
        assert_is_reply(found, expected);

        let index = table.binary_search_by_key(&place(found), place).unwrap();
        assert_eq!(&table[index], found);
    }
}

#[test]
fn the_textbook_reply_fails_more_often_as_patterns_grow() {
    let table = csv("penney replies -k 1..11");
    assert!(table.starts_with("yvonne,zara,chance,numerator,denominator,textbook\n"));

    let mut failures_by_length = BTreeMap::new();
    for row in records(&table) {
        if row["textbook"] == "false" {
            *failures_by_length.entry(row["yvonne"].len()).or_insert(0) += 1;
        }
    }
    assert_eq!([4, 8, 11].map(|k| failures_by_length[&k]), [2, 100, 1068]);
}

#[test]
fn every_rule_set_matches_the_reference() {
    for expected in records(RULES) {
        let pair = format!("{} {}", expected["yvonne"], expected["zara"]);
        let rules = expected["rules"];
        let deck = match rules {
            "coin" => String::new(),
            _ => format!("--red {} --black {}", expected["red"], expected["black"]),
        };

        let found = json(&format!("penney pair {pair} --rules {rules} {deck}"));
        for result in ["win", "loss", "draw"] {
            assert_eq!(found[result]["exact"], expected[result], "{expected:?}");
        }
    }
}

#[test]
fn coin_results_match_published_values() {
    let pair = json("penney pair THTH HTHH --rules coin");
    assert_eq!(pair["chance"]["exact"], "9/14");

    let reply = &json("penney replies HHHH --rules coin")[0];
    assert_eq!(reply["zara"], "THHH");
    assert_eq!(reply["chance"]["exact"], "1/16");

    let waits = json("penney pair HTH HTT --rules coin");
    assert_eq!(waits["yvonne_wait"], 10);
    assert_eq!(waits["zara_wait"], 8);
}

#[test]
fn by_cards_the_best_reply_is_not_the_textbook_one() {
    let reply = &json("penney replies BRB --rules cards")[0];
    assert_eq!(reply["zara"], "RRB");
    assert_eq!(reply["textbook"], false);
}

#[test]
fn ties_do_not_depend_on_the_thread_count() {
    let on_threads = |count| {
        let mut command = oddsmith("penney replies -k 14..15 --format csv");
        let output = command.env("RAYON_NUM_THREADS", count).unwrap();
        String::from_utf8(output.stdout).unwrap()
    };

    let on_one = on_threads("1");
    assert_eq!(records(&on_one).len(), (1 << 14) + (1 << 15));
    assert!(on_one == on_threads("5"), "the tables differ");
}

#[test]
fn the_matrix_lists_only_legal_pairs() {
    let matrix = csv("penney matrix -k 2 --red 1 --black 5");
    let pairs: Vec<_> = records(&matrix)
        .iter()
        .map(|row| format!("{} {}", row["yvonne"], row["zara"]))
        .collect();

    assert_eq!(pairs, ["BB BR", "BB RB", "BR BB", "RB BB"]);
}

#[test]
fn the_longest_matrix_starts_with_its_first_legal_pair() {
    let mut child = Command::new(env!("CARGO_BIN_EXE_oddsmith"))
        .args("penney matrix -k 26 --format csv".split(' '))
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();

    // Dropping the reader closes the pipe, which ends the program.
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let first_row = lines.nth(1).unwrap().unwrap();
    drop(lines);

    let blacks = "B".repeat(26);
    let reds = "R".repeat(26);
    assert_eq!(first_row, format!("{blacks},{reds},0.5000000000,1,2"));
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_seed_repeats_a_deal() {
    let cards = |seed| {
        let deal = csv(&format!("penney play BBRB --seed {seed}"));
        column(&records(&deal), "colour").concat()
    };

    assert_eq!(cards(7), "BRRRBRRRRBB");
    assert_eq!(cards(8), "BRBRRRBB");
}

#[track_caller]
fn assert_refused(line: &str, cause: &str) {
    let message = refusal(&format!("penney {line}"));
    assert!(message.contains(cause), "{message}");
}

#[test]
fn a_bent_coin_is_named_with_its_exact_waits() {
    let found = json("penney pair 011 111 --heads 70%");

    assert_eq!(found["yvonne"], "THH");
    assert_eq!(found["win"]["exact"], "657/1000");
    assert_eq!(found["heads"]["exact"], "7/10");
    assert_eq!(found["yvonne_wait_exact"], "1000/147");
    assert_eq!(
        json("penney pair THH HHH --heads 0.5"),
        json("penney pair THH HHH --rules coin")
    );
}

#[test]
fn a_coin_that_does_not_suit_the_game_is_refused() {
    assert_refused("pair HT TH --heads 0.7 --rules tricks", "deals cards");
    assert_refused("pair HT TH --heads 0.7 --red 26", "has no deck");
    assert_refused("pair HT TH --heads 1", "penney race");
    assert_refused("solve -k 12 --heads 0.999999", "k up to 11");
}

#[test]
fn a_bad_pattern_is_told_its_cause() {
    assert_refused("pair RRB rrb", "are equal");
    assert_refused("pair RRB RB", "unequal length");
    assert_refused("pair RRB RBX", "`RBX` is not a pattern");
    assert_refused("pair RRR BBB --red 2", "RRR is not in the deck");
    assert_refused("pair RRB RRR --red 4", "Yvonne's pattern leaves 2 red");
    assert_refused("replies BB --red 0 --black 9", "not playable");
}

#[test]
fn a_bad_length_or_deck_is_told_its_cause() {
    assert_refused("replies -k 27", "from 1 to 26");
    assert_refused("replies -k 5..2", "reversed");
    assert_refused("solve -k 5..", "both ends");
    assert_refused("solve --decks 9", "416 cards");
    assert_refused("solve --red 0", "needs both colours");
}

#[test]
fn work_past_a_limit_is_told_what_would_fit() {
    assert_refused("solve -k 3..9 --red 5 --black 5", "k up to 5 would fit");
    assert_refused("matrix -k 12 --rules tricks", "k up to 10 would fit");
    assert_refused(
        "play HHHHHHHHHHHHHHHHHHHH --rules coin --games 1e8",
        "up to 19,073 would fit",
    );
}
