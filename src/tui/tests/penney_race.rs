//! The Race view, by its keys.

use crossterm::event::Event;

use super::driver::Driver;
use crate::penney::{Deck, Game, Rules};
use crate::tui::Launch;

fn race() -> Driver {
    let mut driver = Driver::new();
    driver.press("‹Race›g«HTH against»");
    driver
}

#[test]
fn a_famous_race_has_its_reason() {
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
    app.press("⇲⏎hh vs tt⏎").shows("▸ 3").shows("4  T  T");
    app.press("⌫⌫").hides("3  H  H").shows("near miss");

    app.press("⌫").shows("The wait is 10 tosses");
    assert_eq!(app.press("⌫").value(), "10");
}

#[test]
fn a_race_that_the_engine_refuses_leaves_the_last_one() {
    let mut app = race();
    app.press("⇲⏎HTT⏎")
        .shows("HTT may race only once")
        .shows("New pattern: HTT");
    app.press("⎋r«Most in»99999999999⏎")
        .shows("not 99,999,999,999");
    app.press("⎋").shows("first match ▾").shows("near miss");
}

#[test]
fn a_source_keeps_the_patterns_that_it_can_spell() {
    let mut app = race();
    app.press("d«Bent coin»0.7⏎").shows("70% heads ▾");
    assert_eq!(app.value(), "7/10");

    app.press("d«Deck»")
        .shows("26 + 26 cards ▾")
        .shows("RBR wins");
    app.press("d«Die»").shows("6-sided die ▾").shows("new ones");
    app.press("/66⏎").shows("The wait is 42 rolls");
}

#[test]
fn an_ending_brings_a_draw_with_a_row_of_its_own() {
    let mut app = race();
    app.hides("no match")
        .press("r«Within»3⏎")
        .shows("within 3 ▾");
    assert_eq!(app.press("↓↓").value(), "3/4");

    app.press("r«First match»").hides("no match").shows("▸ 2");
}

#[test]
fn famous_races_are_listed_and_exported() {
    let mut app = race();
    app.press("g«Litt»").shows("most in 100 ▾").shows("48.58%");
    app.press("g«ABRACADABRA»")
        .shows("3,670,344,487,444,778 symbols");

    let csv = app.press("g«The slower»").export();
    assert!(csv.contains("THTH,0.6428571429,9,14,"), "{csv}");
}

#[test]
fn a_deal_steps_both_ways_and_runs_to_its_end() {
    let mut app = race();
    app.press("  ").shows("seed 7: toss 2");
    app.press("←").shows("seed 7: toss 1");
    app.press("a").wait().shows(" wins at toss ");
    app.press(" ").hides("A deal").press(" ").shows("seed 8");
}

#[test]
fn twenty_long_patterns_scroll_and_a_further_one_is_refused() {
    let patterns = (0..20).map(|at| format!("{}{}", "T".repeat(at + 1), "H".repeat(60)));
    let mut app = race();
    app.input(Event::Paste(Vec::from_iter(patterns).join("\n")));

    app.press("⏎").shows("↓ ").shows("…");
    app.press("⇲↑")
        .shows("▸20")
        .shows("↑ ")
        .hides("add a pattern");
    app.press(":add a pattern⏎HHHH⏎").shows("patterns, not 21");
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
fn it_opens_on_a_pair_that_has_changed_and_undo_brings_back_the_race() {
    let mut app = race();
    app.press("/HH HT TTT⏎‹Why›‹Race›").shows("3  T  T  T");

    app.press("‹Why›/HHT vs THH⏎‹Race›").hides("3  T  T  T");
    assert_eq!(app.value(), "1/4");
    app.press("u").shows("3  T  T  T");
}

#[test]
fn a_pair_is_handed_back_with_its_source() {
    let mut app = race();
    app.press(">>/HH TH⏎‹Play›").shows("60% heads").shows("k 2");
    assert_eq!(app.value(), "9/25");

    app.press("‹Race›/HHH TH⏎‹Play›");
    assert_eq!(app.value(), "9/25");
}

#[test]
fn undo_brings_back_the_patterns_that_a_source_replaced() {
    let mut app = race();
    let before = app.press("/HHH TH⏎").value();
    app.press("d«Die»").hides("H  H  H").press("u");
    assert_eq!(app.shows("fair coin").value(), before);
}

#[test]
fn a_race_with_no_winner_is_named_for_its_cause() {
    let mut app = race();
    app.press("/TH HTH⏎").shows("a tie").hides("no match");
    app.press("r«Within»3⏎").shows("no match or a tie");
    app.press("g«Litt»").shows("a tie").hides("no match");
}

#[test]
fn it_starts_on_the_deck_that_was_asked_for() {
    let mut app = Driver::launch(Launch {
        penney: Game::new(Rules::FullDeck, Deck::new(5, 7).unwrap()),
        view: Some("race".into()),
        ..Launch::default()
    });
    app.shows("5 + 7 cards ▾").hides("taken out");
}

#[test]
fn the_letters_choose_between_a_fair_coin_and_the_default_deck() {
    let mut app = Driver::new();
    app.press("‹Race›/HHT vs THH⏎").shows("now on tosses");
    assert_eq!(app.shows("fair coin ▾").value(), "1/4");

    app.press("/RRB vs BRR⏎").shows("now on cards");
    assert_eq!(app.value(), "77/345");
    app.press("/HH vs RB⏎").shows("H and T mean a coin");

    assert_eq!(app.press("⎋⏎⌫⌫⌫HHT⏎").value(), "1/4");
    app.press("d«Deck»/HH HT⏎").shows("26 + 26 cards ▾");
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
    app.press("⇲⏎HHH⏎").hides(" 50%");
}

#[test]
fn a_capital_starts_a_pattern_and_a_foreign_one_points_to_the_sources() {
    let mut app = race();
    assert_eq!(app.press("HHT⏎").value(), "2/3");
    app.press("X⏎").shows("d for other symbols");
}

#[test]
fn enter_says_that_it_edits_the_pattern() {
    race().shows("Enter edit").press("⏎T⏎").shows("HTHT");
}

#[test]
fn no_chance_at_all_has_no_decimals_beside_others_that_do() {
    let mut app = race();
    app.press("⏎⌫⌫HT⏎⇲⏎HHTT⏎").shows("66.67%");
    app.shows(" 0%").hides("0.00%");
}
