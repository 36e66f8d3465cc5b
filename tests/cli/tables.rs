//! The Penney tables that people read, and the options that add to them.

use crate::program::{csv, json, records, text};
use num_rational::BigRational;

/// The words of the line that starts with `start`.
fn words_of<'a>(table: &'a str, start: &[&str]) -> Vec<&'a str> {
    let mut lines = table
        .lines()
        .map(|line| Vec::from_iter(line.split_whitespace()));
    lines
        .find(|words| words.starts_with(start))
        .unwrap_or_else(|| panic!("no line starts with {start:?}:\n{table}"))
}

#[test]
fn zaras_side_gives_the_published_table_of_tricks() {
    let table = text("penney replies -k 3 --rules tricks --zara-odds");
    let words = words_of(&table, &["BBB", "RBB"]);

    for figure in ["0.11", "99.49", "0.40"] {
        assert!(words.iter().any(|word| word.starts_with(figure)), "{table}");
    }
}

#[test]
fn zaras_odds_with_a_coin_are_the_textbooks() {
    let replies = json("penney replies -k 3 --rules coin --zara-odds");
    let odds = replies.as_array().unwrap().iter();
    let odds: Vec<_> = odds.map(|row| row["zara_odds"].as_f64().unwrap()).collect();

    assert_eq!(odds, [7.0, 3.0, 2.0, 2.0, 2.0, 2.0, 3.0, 7.0]);
}

#[test]
fn detail_adds_the_outcome_that_pair_gives() {
    for command in ["matrix", "replies"] {
        let rows = json(&format!("penney {command} -k 2 --rules tricks --detail"));

        for row in rows.as_array().unwrap() {
            let [yvonne, zara] = ["yvonne", "zara"].map(|name| row[name].as_str().unwrap());
            let pair = json(&format!("penney pair {yvonne} {zara} --rules tricks"));

            let mut total = BigRational::default();
            for ending in ["win", "loss", "draw"] {
                assert_eq!(row[ending], pair[ending], "{yvonne} against {zara}");

                let exact = row[ending]["exact"].as_str().unwrap();
                total += exact.parse::<BigRational>().unwrap();
            }
            assert_eq!(total.to_string(), "1");
        }
    }
}

#[test]
fn detail_keeps_the_plain_columns_first() {
    for command in ["matrix", "replies"] {
        let plain = csv(&format!("penney {command} -k 3"));
        let detailed = csv(&format!("penney {command} -k 3 --detail"));
        assert_eq!(records(&plain).len(), records(&detailed).len());

        for (plain, detailed) in plain.lines().zip(detailed.lines()) {
            assert!(detailed.starts_with(&format!("{plain},")), "{detailed}");
        }
    }
}

#[test]
fn a_matrix_is_a_grid_only_where_one_fits() {
    insta::assert_snapshot!(
        text("penney matrix -k 3") + &text("penney matrix -k 3 --rules tricks --zara-odds")
    );

    let wide_odds = text("penney matrix -k 3 --rules cards --zara-odds --red 20 --black 40");
    assert!(
        wide_odds.lines().all(|line| line.len() <= 80),
        "{wide_odds}"
    );

    let listed = text("penney matrix -k 6");
    assert_eq!(words_of(&listed, &["BBBBBB", "BBBBBR"]).len(), 4);
}

#[test]
fn every_length_solved_fits_a_screen_and_names_the_twins() {
    let table = text("penney solve");

    assert!(table.lines().count() <= 24, "{table}");
    assert!(table.lines().all(|line| line.len() <= 80), "{table}");
    assert!(words_of(&table, &["12"]).ends_with(&["colour", "twins"]));
    assert!(words_of(&table, &["17"]).ends_with(&["22,882"]));
}
