//! The Race view, by its keys.

use crossterm::event::Event;

use super::driver::Driver;
use crate::penney::{Deck, Game, Rules};
use crate::tui::Launch;

fn race() -> Driver {
    let mut driver = Driver::new();
    driver.press("c");
    driver
}

#[test]
fn it_opens_on_a_famous_race_with_its_reason() {
    let mut app = race();
    app.shows("[Race]").shows("fair coin ▾").shows("near miss");
    assert_eq!(app.value(), "1/2");

    app.press("v").shows("[Matrix]").press("V").shows("[Race]");
}

#[test]
fn the_bars_follow_the_typing_and_outlast_a_mistake() {
    let mut app = race();
    app.press("⏎⌫⌫HT").shows("66.67%").hides("near miss");
    app.press("X").hides("a symbol that").shows("66.67%");
    app.press("⏎").shows("a symbol that").shows("Pattern: HHTX");

    app.press("⎋").shows("near miss").hides("66.67%");
}

#[test]
fn patterns_are_added_and_removed() {
    let mut app = race();
    app.press("+hh vs tt⏎").shows("▸ 3").shows("4  T  T");
    app.press("--").hides("3  H  H").shows("near miss");

    app.press("-").shows("The wait is 10 tosses");
    assert_eq!(app.press("-").value(), "10");
}

#[test]
fn a_race_that_the_engine_refuses_leaves_the_last_one() {
    let mut app = race();
    app.press("+HTT⏎")
        .shows("HTT may race only once")
        .shows("New pattern: HTT");
    app.press("⎋u«Most in»99999999999⏎")
        .shows("not 99,999,999,999");
    app.press("⎋").shows("first match ▾").shows("near miss");
}

#[test]
fn a_source_keeps_the_patterns_that_it_can_spell() {
    let mut app = race();
    app.press("s«Bent coin»0.7⏎").shows("70% heads ▾");
    assert_eq!(app.value(), "7/10");

    app.press("s«Deck»")
        .shows("26 + 26 cards ▾")
        .shows("RBR wins");
    app.press("s«Die»").shows("6-sided die ▾").shows("new ones");
    app.press("66⏎↓-").shows("The wait is 42 rolls");
}

#[test]
fn an_ending_brings_a_draw_with_a_row_of_its_own() {
    let mut app = race();
    app.hides("draw").press("u«Within»3⏎").shows("within 3 ▾");
    assert_eq!(app.press("↓↓").value(), "3/4");

    app.press("u«First match»").hides("draw").shows("▸ 2");
}

#[test]
fn famous_races_are_listed_and_exported() {
    let mut app = race();
    app.press("f«Litt»").shows("most in 100 ▾").shows("48.58%");
    app.press("f«ABRACADABRA»")
        .shows("3,670,344,487,444,778 symbols");

    let csv = app.press("f«The slower»e").exported.take().unwrap();
    assert!(csv.contains("THTH,0.6428571429,9,14,"), "{csv}");
}

#[test]
fn a_deal_steps_both_ways_and_runs_to_its_end() {
    let mut app = race();
    app.press("  ").shows("seed 7: toss 2");
    app.press("←").shows("seed 7: toss 1");
    app.press("a").wait().shows(" wins at toss ");
    app.press(" ").shows("seed 8").shows("Space deals");
}

#[test]
fn twenty_long_patterns_scroll_and_a_further_one_is_refused() {
    let patterns = (0..19).map(|at| format!("{}{}", "T".repeat(at + 1), "H".repeat(60)));
    let mut app = race();
    app.input(Event::Paste(Vec::from_iter(patterns).join("\n")));

    app.press("⏎").shows("↓ ").shows("…");
    app.press("⇲↑")
        .shows("▸20")
        .shows("↑ ")
        .hides("add a pattern");
    app.press("+HHHH⏎").shows("patterns, not 21");
}

#[test]
fn stale_odds_are_never_copied() {
    let mut app = race();
    app.is_stalled = true;
    app.press("⏎⌫⌫HT⏎").shows("working").shows("50%");
    app.press("y").shows("no value to copy");

    app.is_stalled = false;
    assert_eq!(app.catch_up().value(), "2/3");
}

#[test]
fn the_other_views_keys_are_off() {
    let mut app = race();
    let before = app.screen();
    assert_eq!(app.press("rdbx").screen(), before);

    app.press("+⎋m").shows("k 3 ▾");
}

#[test]
fn it_starts_on_the_deck_that_was_asked_for() {
    let mut app = Driver::launch(Launch {
        penney: Game::new(Rules::FullDeck, Deck::new(5, 7).unwrap()),
        view: Some("race".into()),
        ..Launch::default()
    });
    app.shows("5 + 7 cards ▾").shows("RBR wins");
}

#[test]
fn a_large_window_has_large_cards() {
    let mut app = race();
    app.press("  ");
    insta::assert_snapshot!("race_large", app.resize(160, 48).screen());
}

#[test]
fn the_coin_is_bent_a_step_at_a_time() {
    let mut app = race();
    app.press(">>").shows("60% heads ▾");
    app.press("<<").shows("fair coin ▾");
}

#[test]
fn several_patterns_absorb_the_rows_that_repeat_them() {
    let mut app = race();
    app.press("⏎⌫⌫HT H").shows("66.67%");
    assert_eq!(app.press("TT⏎").hides("only once").value(), "2/3");
    app.press("+HHH⏎").hides(" 50%");
}

#[test]
fn a_capital_starts_a_pattern_and_a_foreign_one_points_to_the_sources() {
    let mut app = race();
    assert_eq!(app.press("HHT⏎").value(), "2/3");
    app.press("X⏎").shows("s for other symbols");
}

#[test]
fn enter_says_that_it_edits_the_pattern() {
    race().shows("Enter edit").press("⏎T⏎").shows("HTHT");
}
