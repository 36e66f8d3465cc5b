//! The fields of the Bridge tab: what they take, and how they show it.

use super::Driver;
use super::bridge::chart;
use crate::bridge::{Boards, Seat};
use crate::tui::{BoardFile, Launch, TabName};

fn bridge_launch() -> Launch {
    Launch {
        tab: TabName::Bridge,
        ..Launch::default()
    }
}

#[test]
fn the_whole_deal_has_a_field_that_shows_only_when_it_is_in_use() {
    let mut app = chart();
    app.hides(" Deal ")
        .press("↓↓↓")
        .shows("▸Deal")
        .press("↓")
        .hides(" Deal ");
    app.press(":whole deal⏎any: void⏎↓")
        .shows(" Deal  any: void")
        .shows("facts fit 18.");
}

#[test]
fn the_app_opens_with_each_given_fact_in_its_field() {
    let mut launch = bridge_launch();
    launch.facts.add_hand("AQxxx.Kx..").unwrap();
    launch.facts.add_claim("either: 26+".parse().unwrap());

    let mut app = Driver::launch(launch);
    app.shows("♠ AQxxx").shows("Deal  either: 26+");
    app.press("⏎").shows("South: AQxxx.Kx..");
}

#[test]
fn the_list_of_boards_reaches_every_deal() {
    let mut launch = bridge_launch();
    launch.board_file = BoardFile {
        boards: Boards::read("qx|o1|md|SAK|qx|o2|md|SQJ|qx|o1|md|S98|md|S76|".into()).unwrap(),
        chosen: None,
        seen: Seat::ALL.into(),
    };

    let mut app = Driver::launch(launch);
    app.click("deal 3 of the file").shows("♠ 98");
    app.press("f")
        .choose("Deal 4")
        .shows("♠ 76")
        .shows("deal 4");

    app.press("↑⏎12+⏎f").choose("Board 2").hides("12+");
    app.press("u").shows("12+").shows("♠ 76").shows("deal 4");
}

#[test]
fn what_is_asked_and_the_chosen_fact_are_said_in_plain_words() {
    chart()
        .press("a5-5⏎")
        .shows("The chance that South has exactly 5-5 in the two longest suits.");
    chart()
        .press("↓↓⏎void⏎")
        .shows("Given that (East has a void in some suit) or (West has");
}

#[test]
fn a_refused_question_shows_no_answer_to_its_start() {
    chart()
        .press("a12-14 or 18-19")
        .shows("23.28%")
        .press(" balanced⏎")
        .hides("23.28%");
}

#[test]
fn a_word_is_completed_from_the_vocabulary() {
    chart()
        .press("a2 quick t⇥⏎")
        .shows("exactly 2 quick tricks");
}

#[test]
fn one_suit_alone_for_both_hands_is_refused() {
    chart().press("⏎♠AKT32⏎↑⏎♠Q4⏎").shows("write `exactly ♠Q4`");
}

#[test]
fn a_refusal_of_what_is_asked_leaves_the_chart_and_the_text() {
    let mut app = chart();
    app.press("⏎AQxxx.Kx..⏎aW: has ♠2⏎")
        .shows("! Ask: the two of spades may be one of the x")
        .shows("W: has ♠2")
        .shows("26+ points");
    app.press("y").shows("no value to copy");
}

#[test]
fn the_chart_stays_finished_while_ask_is_worked_out() {
    let mut app = chart();
    app.is_stalled = true;
    app.press("aNS: 25+⏎").shows("working…");
    app.press("y").shows("no value to copy");
    app.press("e").shows("the whole chart").press("⎋");
    app.catch_up().hides("working");
}

#[test]
fn a_claim_that_is_too_long_for_its_place_wraps_and_then_shows_the_cut() {
    let mut app = chart();
    app.press("↓⏎25+, 8+ spades, 5+ hearts⏎")
        .shows("5+ hearts")
        .hides("…");
    app.press("⏎, 3+ diamonds, 2+ clubs⏎").shows("…");
    app.resize(160, 48).shows("clubs").hides("…");
}

#[test]
fn hands_lie_in_a_row_before_a_claim_is_cut() {
    let mut app = chart();
    app.press("⏎AJT52.K4.973.T62; N:K43.A86.KQ4.9753⏎")
        .shows("♠ AJT52");
    app.press("↑↑↑⏎5-10, 6 hearts, 0-3 spades, 0-4 clubs, 1+ diamonds⏎")
        .shows("♠AJT52 ♥K4 ♦973 ♣T62")
        .shows("0-4 clubs")
        .hides("…");
}

#[test]
fn the_list_of_presets_spells_out_the_chosen_one() {
    let mut app = chart();
    app.press("p");
    for preset in crate::bridge::presets(&crate::bridge::Facts::default()) {
        app.shows(&preset.name).shows(&preset.about).press("↓");
    }
}

#[test]
fn up_from_south_is_partner_and_every_seat_is_in_reach() {
    let mut app = chart();
    app.press("⏎AQ852.K4.973.T62⏎").shows("↑ to add dummy");
    for seat in ["▸North", "▸East", "▸West"] {
        app.press("↑").shows(seat);
    }
    for field in ["▸East", "▸North", "▸South", "▸N-S", "▸E-W", "▸Deal", "▸Ask"] {
        app.press("↓").shows(field);
    }
}

#[test]
fn a_call_is_refused_with_what_to_write() {
    chart().press("↑⏎1NT⏎").shows("write `opens 1NT`");
    chart().press("↑⏎2♥⏎").shows("may be a call or a length");
}

#[test]
fn esc_closes_the_panel_only_while_it_is_empty() {
    let views = [
        ("", "↓"),
        ("‹Cards›", "→"),
        ("‹Calls›", "→"),
        ("‹Calls›", "→→"),
        ("‹Suit›", "→"),
        ("‹Suit›/K32 AJ98⏎", "→"),
        ("‹Deals›", "↓"),
    ];
    for (view, arrows) in views {
        let mut app = Driver::new();
        let closed = app.press("⇤").press(view).screen();
        assert_ne!(app.press(arrows).screen(), closed);
        assert_eq!(app.press("⎋").screen(), closed);
    }

    let mut app = Driver::new();
    let open = app.press("⇤↑⏎15+ hcp⏎").screen();
    assert_eq!(app.press("⎋").screen(), open);
}
