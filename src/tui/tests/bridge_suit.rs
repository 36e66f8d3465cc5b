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
fn ticks_add_up_a_line_of_play_and_can_be_undone() {
    let mut app = suit();
    app.press("/qxxx⏎")
        .shows("How ♠Qxxx lie")
        .press(" ↓ ↓↓ ")
        .shows("Ticked: 46.91%");
    assert_eq!(app.value(), "1079/2300");

    app.press("u").shows("Ticked: 40.70%");
    app.press("s«♥ hearts»").hides("Ticked");
    app.press("u").shows("Ticked: 40.70%");
    app.press("u").shows("Ticked: 20.35%");
    app.press("uu").shows("5 missing spades");
}

#[test]
fn fallen_cards_are_weighed_by_restricted_choice() {
    let mut app = suit();
    app.press("⏎AKT98.K4.973.A62; N:7654.A86.KQ4.753⏎")
        .shows("How ♠QJxx lie");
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
