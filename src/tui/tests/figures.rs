//! Pictures for slides and handouts, and the names of exported files.

use std::collections::BTreeMap;

use super::{COLOUR, Driver, open};
use crate::tui::widgets::Ink;

/// The rows of text in a figure, with one space for every gap.
fn words(svg: &str) -> String {
    let mut rows = BTreeMap::<u32, (u32, String)>::new();
    for letter in svg.split("<text x=\"").skip(1) {
        let fields: Vec<_> = letter.split('"').collect();
        let [x, y] = [fields[0], fields[2]].map(|it| it.parse::<u32>().unwrap());
        let code = letter.split(['#', ';']).nth(2).unwrap().parse().unwrap();

        let (last, row) = rows.entry(y).or_insert((x, String::new()));
        if x - *last > 9 {
            row.push(' ');
        }
        row.extend(char::from_u32(code));
        *last = x;
    }
    rows.into_values().map(|(_, row)| row + "\n").collect()
}

#[track_caller]
fn assert_says(keys: &str, texts: &[&str]) {
    let figure = words(&open(keys, COLOUR).figure("Light"));
    for text in texts {
        assert!(figure.contains(text), "no {text}:\n{figure}");
    }
}

const VIEWS: &[(&str, &str)] = &[
    ("race", "‹Race›   "),
    ("race_most", "‹Race›g«Litt»a"),
    ("race_word", "‹Race›g«ABRACADABRA»"),
    (
        "race_crowd",
        "r«coin»‹Race›/HTH HTT HHHH TTTT THHT HHTT TTHH THTH HHHT TTTH HH⏎",
    ),
    ("bridge_deals", "⇤‹Deals›"),
    (
        "bridge_deals_facts",
        "⇤⏎AKQJT98765432...⏎↑↑↑⏎5-10⏎‹Deals›7⏎",
    ),
];

#[test]
fn every_view_has_a_figure_that_is_no_screenshot() {
    let cursor = format!("#{:06x}", Ink::SELECTION.rgb);

    for &(name, keys) in VIEWS {
        let mut app = open(keys, COLOUR);
        let svg = app.figure("Light");
        if let Ok(dir) = std::env::var("FIGS") {
            std::fs::write(format!("{dir}/{name}.svg"), &svg).unwrap();
            println!("{name}: {}", app.file_name);
        } // DUMP
        let figure = words(&svg);

        let games = ["Penney's", "Don't Say", "Bridge"];
        assert!(
            games.iter().any(|it| figure.starts_with(it)),
            "{name}:\n{figure}"
        );
        for furniture in [
            "oddsmith", "quit", "Enter", "▸", "▾", "↓", "← more", "more →", "working",
        ] {
            assert!(
                !figure.contains(furniture),
                "{name} has {furniture}:\n{figure}"
            );
        }
        assert!(!svg.contains(&cursor), "{name} has a cursor:\n{figure}");
        assert!(
            svg == app.resize(160, 48).figure("Light"),
            "{name} changes with the window"
        );
    }
}

#[test]
fn a_figure_has_its_settings_and_all_of_its_rows() {
    assert_says(
        "r«coin»‹Race›/HTH HTT HHHH TTTT THHT HHTT TTHH THTH HHHT TTTH HH⏎",
        &[
            "Penney's race with a fair coin",
            "that HTH wins",
            "that HH wins",
        ],
    );
    assert_says(
        "⇤⏎AQ852.K4.973.T62⏎‹Deals›",
        &[
            "South holds ♠AQ852 ♥K4 ♦973 ♣T62",
            "seed 7",
            "Board 1 ",
            "Board 16 ",
        ],
    );
}

#[test]
fn a_figure_waits_for_its_rows_unless_a_key_stops_it() {
    let mut app = Driver::new();
    app.is_stalled = true;
    app.press("⇤‹Deals›e«Dark»").shows("Saving the figure");
    app.press("⎋").shows("Nothing was saved").catch_up();
    assert_eq!(app.exported, None);

    app.press("ne«Dark»").catch_up().shows("Saved");
    assert!(words(&app.exported.unwrap()).contains("Board 16 "));
}

#[test]
fn a_files_name_says_which_game_it_is_for() {
    for (keys, name) in [
        ("2⏎d2⏎", "penney-ipsc-52+52-k2-matrix-part.csv"),
        ("r«coin»‹Race›/HH TH⏎", "penney-race-fair-coin-HH-TH.csv"),
        (
            "⇤⏎AQ852.K4.973.T62⏎↑⏎12+⏎‹Deals›",
            "bridge-deals-seed7-S-AQ852-K4-973-T62-N-12+-hcp.pbn",
        ),
    ] {
        assert_eq!(open(keys, COLOUR).press("e⏎").file_name, name);
    }
}
