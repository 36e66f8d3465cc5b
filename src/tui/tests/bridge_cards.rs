//! Looking for the missing honours, from key to screen.

use super::Driver;
use super::bridge::COPY_COMMAND;

const WITH_DUMMY: &str = "⏎AJT52.K4.973.T62; N:K43.A86.KQ4.9753⏎";

fn cards() -> Driver {
    let mut app = Driver::new();
    app.press("⇤").click("Cards");
    app
}

#[test]
fn all_twenty_honours_can_be_reached_in_a_small_window() {
    let mut app = cards();
    app.shows("[Cards]").shows("more");
    for suit in "♠♥♦♣".chars() {
        for rank in "AKQJT".chars() {
            app.shows(&format!("▸{suit}{rank}"))
                .shows(&format!("to have the {suit}{rank}"));
            assert_eq!(app.value(), "1/4");
            app.press("↓");
        }
    }
}

#[test]
fn only_open_seats_have_columns_and_only_missing_honours_have_rows() {
    let mut app = cards();
    app.press(WITH_DUMMY)
        .shows("West and East are equally likely")
        .shows("▸♠Q")
        .hides("♠K");

    let screen = app.screen();
    let titles: String = screen.lines().nth(3).unwrap().chars().take(48).collect();
    assert_eq!(
        titles.split_whitespace().collect::<Vec<_>>(),
        ["West", "East"]
    );
}

#[test]
fn known_cards_tilt_the_odds_by_vacant_places() {
    let mut app = cards();
    app.press(WITH_DUMMY)
        .press("←←←⏎.QJT975..⏎")
        .shows("East is likelier to have the ♠Q: 65")
        .shows("East: exactly 13/20");
    assert_eq!(app.value(), "13/20");

    let csv = app.export();
    assert!(
        csv.starts_with("card,seat,") && csv.contains("♠Q,W,0.3500000000,7,20"),
        "{csv}"
    );
    assert!(
        app.press(COPY_COMMAND)
            .copied
            .take()
            .unwrap()
            .starts_with("oddsmith bridge where --hand")
    );
}

#[test]
fn the_cursor_stays_on_its_card_while_the_facts_change() {
    cards().press("↓↓⏎AK...⏎").shows("▸♠Q");
}

#[test]
fn cards_from_other_facts_are_not_copied_or_exported() {
    let mut app = cards();
    app.is_stalled = true;
    app.press("⏎A...⏎y").shows("no value to copy");
    app.press("e").hides("with each seat").press("⎋");

    app.catch_up()
        .press("⏎; 38+⏎")
        .catch_up()
        .shows("no deal")
        .shows("♠K");
    app.press("y").shows("no value to copy");
}

#[test]
fn a_deal_with_no_honour_missing_says_so() {
    cards()
        .press("⏎AKQJT.AKQJT..; N:..AKQJT.AKQJT⏎")
        .shows("is placed")
        .press("↓y")
        .shows("no value to copy");
}
