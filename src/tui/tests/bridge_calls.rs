//! A system's calls, from key to screen.

use super::Driver;

fn calls() -> Driver {
    let mut app = Driver::new();
    app.press("⇤‹Calls›");
    app
}

#[test]
fn enter_makes_a_call_a_fact_that_can_be_undone() {
    let mut app = calls();
    app.shows("10.24%").press("o«North»↓↓⏎");
    app.shows("North opens 1NT: always").hides("10.24%");
    app.press("u").shows("10.24%");
}

#[test]
fn with_your_hand_known_the_calls_are_partners() {
    calls()
        .press("→⏎AQ852.K4.973.T62⏎")
        .shows("How often North makes");
}

#[test]
fn the_system_holds_for_the_whole_tab() {
    let mut app = calls();
    app.press("b«weak-notrump»↓↓⏎").shows("1NT is 12-14 hcp");
    app.press("p").shows("23+ hcp").press("⎋uu");
    app.shows("1NT is 15-17 hcp");
}

#[test]
fn the_opener_deals_unless_another_seat_is_chosen() {
    let mut app = calls();
    app.press("o«West»↓↓⏎v").shows("Board 1  West deals");
    app.press("→").shows("Board 2  West deals");
    app.press("d«East»→").shows("Board 3  East deals");
}
