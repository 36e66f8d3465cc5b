//! Splits and holdings, from key to screen.

use super::Driver;

fn suit() -> Driver {
    let mut app = Driver::new();
    app.press("⇤‹Suit›");
    app
}

#[test]
fn digits_say_how_many_cards_split() {
    let mut app = suit();
    app.shows("5 missing spades").shows("3-2 67.83%");
    app.press("4⏎").shows("4 missing").shows("3-1 49.74%");
    app.press("s«♥ hearts»⏎.AKQJT98765..AKQ⏎")
        .shows("2 missing hearts");
    app.press(":vacant⏎7,11⏎").shows("vacant 7,11");
}

#[test]
fn two_holdings_lead_with_the_lines_and_the_chosen_one_ticks_its_rows() {
    let mut app = suit();
    app.press("/K32 AJ98⏎")
        .shows("South ♠K32 opposite North ♠AJ98")
        .shows("4  29.01%  Cash the K, then finesse the J")
        .shows("mean    3.07")
        .shows("Against best defence")
        .shows("Qxx    Txx     10.66%    ✓")
        .hides("Txx    Qxx     10.66%    ✓");
    assert_eq!(app.value(), "467/1610");

    app.press("↓").shows("Txx    Qxx     10.66%    ✓");
    assert_eq!(app.value(), "688/805");
    assert!(app.export().contains("3,0.8546583851,688,805,"));
}

#[test]
fn a_line_is_played_out_card_by_card_and_undone() {
    let mut app = suit();
    app.press("/32 AQ9⏎⏎")
        .shows("West plays")
        .shows("North AQ9");
    app.press("x").shows("East plays").shows("North AQ ");
    app.press("t")
        .shows("West plays")
        .shows("▸2     4     9     T");
    app.press("t").shows("West cannot have the ten");
    app.press("xxxx").shows("Declarer takes 2 tricks");

    app.press("uuuuuu").shows("North AQ9");
    app.press("q").shows("West cannot have the queen");
    app.press("⎋").shows("Against best defence");
}

#[test]
fn an_honour_with_two_meanings_asks_which_it_was() {
    let mut app = suit();
    app.press("/432 AJT9⏎cW:xx E:K⏎")
        .shows("Say why East's king was played:");
    app.press("↓⏎").shows("♠Q: West 66.57%").shows("E:K over J");
}

#[test]
fn cards_played_belong_to_their_combination() {
    let mut app = suit();
    app.press("c").shows("First say which cards are missing");
    app.press("/QJxx⏎cW:xx E:Q⏎").shows("Restricted choice");
    app.press("/⌫⌫⌫⌫Qxxx⏎").hides("Restricted choice");
    app.press("u").shows("Restricted choice");

    let mut app = suit();
    app.press("⏎AKT98.K4.973.A62; N:7654.A86.KQ4.753⏎cW:J E:xx⏎")
        .shows("Restricted choice");
    app.press(":clear all⏎⏎AKQ98.K4.973.A62; N:7654.A86.KQ4.753⏎")
        .hides("Restricted choice")
        .shows("Cash the A");
}

#[test]
fn fallen_cards_are_weighed_by_restricted_choice() {
    let mut app = suit();
    app.press("⏎AKT98.K4.973.A62; N:7654.A86.KQ4.753⏎")
        .shows("South ♠AKT98 opposite North ♠7654");
    app.press("cW:J E:32⏎")
        .shows("♠Q: West 35.29%, East 64.71%")
        .shows("Restricted choice");
    assert!(app.export().contains("J,Qxx,"));

    app.press("c E:K⏎").shows("East cannot play the king");
    app.press("u3").shows("by the facts, ♠QJxx are missing");
}

#[test]
fn the_chart_shares_its_suit() {
    let mut app = suit();
    app.press("4⏎‹Chart›m«length»s«♦ diamonds»‹Suit›");
    app.shows("5 missing diamonds");
}
