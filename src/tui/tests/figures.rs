//! Pictures for slides and handouts, and the names of exported files.

use std::collections::BTreeMap;

use super::{COLOUR, Driver, VIEWS, open};
use crate::tui::bridge::BridgeTab;
use crate::tui::penney::PenneyTab;
use crate::tui::say_n::SayNTab;
use crate::tui::shell::Tab;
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

#[track_caller]
fn assert_is_no_screenshot(name: &str, svg: &str) {
    let figure = words(svg);
    let games = ["Penney's", "Don't Say N", "Bridge"];
    assert!(
        games.iter().any(|it| figure.starts_with(it)),
        "{name}:\n{figure}"
    );

    let furniture = [
        "oddsmith", "quit", "Enter", "Press", "Space", "▸", "▾", "↓", "↑", "working",
    ];
    for text in furniture {
        assert!(!figure.contains(text), "{name} has {text}:\n{figure}");
    }
    let cursor = format!("#{:06x}", Ink::SELECTION.rgb);
    assert!(!svg.contains(&cursor), "{name} has a cursor:\n{figure}");
}

#[test]
fn every_view_has_a_figure_that_the_window_does_not_change() {
    let mut drawn = Vec::new();
    for &(name, keys) in VIEWS {
        let mut app = open(keys, COLOUR);
        let before = app.screen();
        // Some have a list or a prompt open, and some too much or nothing to draw.
        if !app.press("e").screen().contains("Light SVG") {
            continue;
        }
        let Some(svg) = app.choose("Light").exported.take() else {
            continue;
        };
        assert_is_no_screenshot(name, &svg);
        assert_eq!(app.press("!").screen(), before, "{name} is not as it was");

        // The window may choose which of its three pictures Matrix shows.
        let file_name = app.file_name.clone();
        let in_a_large_window = app.resize(160, 48).figure("Light");
        assert!(
            svg == in_a_large_window || file_name != app.file_name,
            "{name}"
        );
        drawn.push(before.split(['[', ']']).nth(1).unwrap().to_lowercase());
    }

    let views = [
        PenneyTab::SCREENS.iter().map(|it| it.0).collect::<Vec<_>>(),
        SayNTab::SCREENS.iter().map(|it| it.0).collect(),
        BridgeTab::SCREENS.iter().map(|it| it.0).collect(),
    ];
    for view in views.concat() {
        assert!(drawn.contains(&view.to_lowercase()), "{view} has no figure");
    }
}

#[test]
fn a_figure_that_cannot_be_whole_is_refused() {
    let mut app = open("/BBBBBBBBBBBBBBRRRRRRRRRRRR⏎e«Dark»", COLOUR);
    app.shows("holds 1,024 patterns, and there are 67,108,864");
    assert_eq!(app.exported, None);
}

#[test]
fn a_figure_has_its_settings_and_all_of_its_rows() {
    assert_says(
        "d6 6⏎‹Optimal›",
        &["6 red + 6 black: k = 1 to 6", "\n1 B R ", "-6 too few"],
    );
    assert_says("5⏎", &["k = 5", "\nB B B B B ", "\nR R R R R "]);
    assert_says("⇥g«Race to 100»1⏎", &["You said 1.", " 99 "]);
    assert_says("⇤", &["\n0 <0.01% 100%", " 40 <0.01%"]);
    assert_says(
        "⇤‹Suit›/K32 AJ98⏎",
        &["Cash the K", "- QTxxxx", "the line for 4 tricks wins"],
    );
    assert_says("⇤m«shapes»", &["4-4-3-2", "13-0-0-0"]);
    assert_says("⇤⏎AQ852.K4.973.T62⏎aN: 0-37⏎", &["The chance that North"]);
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
fn the_two_timelines_have_one_scale() {
    let figure = words(&open("/BRB vs BBR⏎⏎", COLOUR).figure("Light"));
    let [yvonne, zara] = ["Yvonne's match", "Zara's match"].map(|title| {
        let rows = figure.lines().skip_while(|row| !row.starts_with(title));
        let labels = rows.filter_map(|row| row.split(' ').next());
        let labels = labels.take_while(|&label| label != "card");
        Vec::from_iter(labels.filter(|label| label.ends_with('%')))
    });
    assert!(!yvonne.is_empty() && yvonne == zara, "{figure}");
}

#[test]
fn a_figure_waits_for_its_rows_unless_a_key_stops_it() {
    let mut app = Driver::new();
    app.is_stalled = true;
    app.press("⇤‹Deals›e«Dark»")
        .shows("once all its rows are there");
    app.press("⎋").shows("Nothing was saved").catch_up();
    assert_eq!(app.exported, None);

    app.press("ne«Dark»").catch_up().shows("Saved");
    assert!(words(&app.exported.unwrap()).contains("Board 16 "));
}

#[test]
fn a_files_name_says_which_game_it_is_for() {
    for (keys, name) in [
        ("d6 6⏎‹Optimal›", "penney-ipsc-6+6-values.csv"),
        ("r«coin»/HHT vs THH⏎⏎", "penney-coin-HHT-THH-timeline.csv"),
        ("⇥g«Dudeney's 31»", "say-n-31-exact-4-cards-add-1-to-6.csv"),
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
