//! The Penney commands against reference and published values.
#![cfg(all(test, feature = "app"))]

#[path = "support/program.rs"]
mod program;

use program::{json, oddsmith, refusal, rows, text};

#[test]
fn values_match_the_reference() {
    let (solved, l1, l2) = (
        json("penney solve"),
        text("penney ipsc l1"),
        text("penney ipsc l2"),
    );
    let reference = rows(include_str!("data/penney-values.csv"));
    assert_eq!(
        l1.lines().collect::<Vec<_>>(),
        reference.iter().map(|row| row[1]).collect::<Vec<_>>()
    );
    assert_eq!(
        l2.lines().collect::<Vec<_>>(),
        reference.iter().map(|row| row[2]).collect::<Vec<_>>()
    );
    for (index, row) in reference.iter().enumerate() {
        let found = &solved[index];
        assert_eq!(
            [found["k"].to_string(), found["optimal_count"].to_string()],
            [row[0], row[4]]
        );
        assert_eq!(
            [
                &found["favourite"],
                &found["chance"]["exact"],
                &found["optimal"][0]["yvonne"]
            ],
            [row[1], row[3], row[5]]
        );
        assert_eq!(
            found["optimal"].as_array().unwrap().len(),
            row[4].parse::<usize>().unwrap().min(20)
        );
    }
}

#[test]
fn replies_match_the_reference_alone_and_in_the_table() {
    let reference = rows(include_str!("data/penney-replies.csv"));
    let patterns: Vec<_> = reference.iter().map(|row| row[0]).collect();
    let alone = text(&format!(
        "penney replies {} --format csv",
        patterns.join(" ")
    ));
    let table = text("penney replies -k 1..17 --format csv");
    assert!(table.starts_with("yvonne,zara,chance,numerator,denominator,textbook\n"));
    let table = rows(&table);
    assert_eq!(
        (table.len(), rows(&alone).len()),
        (262_142, reference.len())
    );
    for (expected, found) in reference.iter().zip(rows(&alone)) {
        assert_eq!(
            [found[0], found[1], &format!("{}/{}", found[3], found[4])],
            expected[..]
        );
        let at = table
            .binary_search_by_key(&(found[0].len(), found[0]), |row| (row[0].len(), row[0]))
            .unwrap();
        assert_eq!(table[at], found);
    }
    let failures = |k| {
        table
            .iter()
            .filter(|row| row[0].len() == k && row[5] == "false")
            .count()
    };
    assert_eq!([4, 8, 11].map(failures), [2, 100, 1068]);
}

#[test]
fn every_rule_set_matches_the_reference() {
    for row in rows(include_str!("data/penney-rules.csv")) {
        let deck = if row[0] == "coin" {
            String::new()
        } else {
            format!("--red {} --black {}", row[1], row[2])
        };
        let found = json(&format!(
            "penney pair {} {} --rules {} {deck}",
            row[3], row[4], row[0]
        ));
        assert_eq!(
            ["win", "loss", "draw"].map(|key| found[key]["exact"].as_str().unwrap()),
            row[5..],
            "{row:?}"
        );
    }
}

#[test]
fn coin_results_match_published_values() {
    assert_eq!(
        json("penney pair THTH HTHH --rules coin")["chance"]["exact"],
        "9/14"
    );
    let reply = &json("penney replies HHHH --rules coin")[0];
    assert_eq!(
        [&reply["zara"], &reply["chance"]["exact"]],
        ["THHH", "1/16"]
    );
    let waits = json("penney pair HTH HTT --rules coin");
    assert_eq!([&waits["yvonne_wait"], &waits["zara_wait"]], [10, 8]);
}

#[test]
fn by_cards_the_best_reply_is_not_the_textbook_one() {
    let reply = &json("penney replies BRB --rules cards")[0];
    assert!(reply["zara"] == "RRB" && reply["textbook"] == false);
}

#[test]
fn ties_do_not_depend_on_the_thread_count() {
    let on = |threads| {
        oddsmith("penney replies -k 14..15 --format csv")
            .env("RAYON_NUM_THREADS", threads)
            .unwrap()
            .stdout
    };
    assert!(on("1") == on("5"));
}

#[test]
fn the_matrix_lists_only_legal_pairs() {
    let matrix = text("penney matrix -k 2 --red 1 --black 5 --format csv");
    let pairs: Vec<_> = rows(&matrix).iter().map(|row| row[..2].join(" ")).collect();
    assert_eq!(pairs, ["BB BR", "BB RB", "BR BB", "RB BB"]);
}

#[test]
fn the_longest_matrix_starts_with_its_first_legal_pair() {
    use std::io::BufRead;
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_oddsmith"));
    command
        .args("penney matrix -k 26 --format csv".split(' '))
        .stdout(std::process::Stdio::piped());
    let mut child = command.spawn().unwrap();
    let first = std::io::BufReader::new(child.stdout.take().unwrap())
        .lines()
        .nth(1)
        .unwrap()
        .unwrap();
    assert_eq!(
        first,
        format!("{},{},0.5000000000,1,2", "B".repeat(26), "R".repeat(26))
    );
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_seed_repeats_a_deal() {
    let cards = |seed| {
        rows(&text(&format!(
            "penney play BBRB --seed {seed} --format csv"
        )))
        .iter()
        .map(|row| row[1])
        .collect::<String>()
    };
    assert_eq!([7, 8].map(cards), ["BRRRBRRRRBB", "BRBRRRBB"]);
}

#[test]
fn bad_input_is_told_its_cause() {
    for (line, cause) in [
        ("pair RRB rrb", "equal"),
        ("pair RRB RB", "unequal length"),
        ("pair RRB RBX", "`RBX` is not a pattern"),
        ("pair RRR BBB --red 2", "RRR is not in the deck"),
        ("pair RRB RRR --red 4", "Yvonne's pattern leaves 2 red"),
        ("replies BB --red 0 --black 9", "not playable"),
        ("replies -k 27", "from 1 to 26"),
        ("replies -k 5..2", "reversed"),
        ("solve -k 3..9 --red 5 --black 5", "k up to 5 would fit"),
        ("matrix -k 12 --rules tricks", "k up to 10 would fit"),
        ("solve -k 5..", "both ends"),
        (
            "play HHHHHHHHHHHHHHHHHHHH --rules coin --games 1e8",
            "up to 19,073 would fit",
        ),
        ("solve --decks 9", "416 cards"),
        ("solve --red 0", "needs both colours"),
    ] {
        let message = refusal(&format!("penney {line}"));
        assert!(message.contains(cause), "{line}: {message}");
    }
}
