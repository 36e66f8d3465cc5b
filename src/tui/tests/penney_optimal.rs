//! The Optimal view's table in a small window, and its comparison of games.

use super::Driver;

#[test]
fn no_column_and_no_sentence_gives_way_at_80_by_24() {
    let mut app = Driver::new();
    app.press("v");
    for game in ["r«full deck»", "r«cards taken out»d2⏎", "r«coin»"] {
        app.press(game).press("⇱");
        for k in 1..=26 {
            app.shows(&format!("k = {k}: pair"))
                .shows("edge (log)   no match");
            let small = app.screen();
            assert_eq!(
                small
                    .lines()
                    .any(|it| it.contains(": pair ") && it.contains('↓')),
                !small.contains(" 26 Yvonne"),
                "{small}"
            );

            let words = |screen: &str| {
                let lines = screen
                    .lines()
                    .skip_while(|line| !line.contains(": pair "))
                    .skip(1);
                let lines = lines.take_while(|line| !line.contains("q quit"));
                Vec::from_iter(lines.flat_map(str::split_whitespace)).join(" ")
            };
            assert_eq!(words(&small), words(&app.resize(200, 24).screen()));
            app.resize(80, 24).press("↓");
        }
    }
}

#[test]
fn the_first_press_offers_the_usual_comparison() {
    let mut app = Driver::new();
    app.press("v8⏎c⏎");
    for row in [
        "● ▸cards taken out 26+26     47.82%     82.98%  BBRRBBRR",
        "■  full deck 26+26           46.54%",
        "▲  cards taken out 52+52     45.00%",
        "○  fair coin                 33.51%         0%  HTHHTTHH",
    ] {
        app.shows(row);
    }

    let csv = app.export();
    assert_eq!(csv.lines().count(), 1 + 4 * 26);
    assert!(
        csv.contains("\nfair coin,3,0.3333333333,1,3,HTH,HHT,"),
        "{csv}"
    );

    app.press("↓↓↓←").shows("○ ▸fair coin").shows("at k = 7");
    let value = app.value();
    assert_eq!(app.press("⏎").shows("[Why]").value(), value);
    app.press("V⎋").shows("k = 7: pair 1 of 6");
    app.press("u").shows("○ ▸fair coin");
}

#[test]
fn games_are_kept_changed_and_dropped_up_to_four() {
    let mut app = Driver::new();
    app.press("vd4 4⏎c«Keep»").shows("Choose another");
    app.press("d5 5⏎")
        .shows("●  cards taken out 4+4")
        .shows("■ ▸cards taken out 5+5");
    app.press("r«tricks»")
        .hides("out 5+5")
        .shows("no match or tie");
    app.press("c«Keep»r«most cards»c«Keep»d6 6⏎")
        .shows("○ ▸most cards 6+6");
    app.press("c").hides("Keep this").press("⎋");

    app.press("→→→").shows("at k = 6").shows("4+4          –");
    app.press("↑↑c«Drop»")
        .hides("tricks")
        .shows("■ ▸most cards 5+5");
    app.press("u").shows("■ ▸tricks 5+5");
}

#[test]
fn an_export_does_not_wait_for_the_chart() {
    let mut app = Driver::new();
    let whole = app.press("vd4 4⏎c«Keep»d5 5⏎").export();

    app.press("d6 6⏎").is_stalled = true;
    app.press("d5 5⏎").shows("…").press("e⏎");
    assert_eq!(app.catch_up().exported, Some(whole));
}

#[test]
fn the_cursor_reaches_a_length_that_only_another_game_has() {
    let mut app = Driver::new();
    app.press("vd6 6⏎c«Keep»d4 4⏎⇲");
    app.shows("at k = 6").shows("● ▸cards taken out 6+6");
}

#[test]
fn stacked_pairs_have_no_column_for_each_player() {
    let mut app = Driver::new();
    app.press("vr«full deck»⇲").shows("k pair");
}

#[test]
fn why_accounts_for_the_games_with_no_match() {
    let mut app = Driver::new();
    app.press("v6⏎⏎").shows("The other 47.27% has no match");
}
