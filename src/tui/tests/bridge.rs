//! Asking about a bridge deal, from key to screen.

use super::{COLOUR, Driver, open};
use crate::tui::widgets::Theme;
use crate::tui::{Depth, Launch, TabName};

const HAND: &str = "⏎AQ852.K4.973.T62⏎";
const DUMMY: &str = "↑⏎K43.A86.KQ4.9753⏎";
pub(super) const COPY_COMMAND: &str = ":copy the command⏎";

pub(super) fn chart() -> Driver {
    let mut app = Driver::new();
    app.press("⇤");
    app
}

#[test]
fn a_side_has_the_puzzles_answers_as_bands_and_a_seat_has_none() {
    let mut app = chart();
    app.shows("26+ points: 12.65%")
        .shows("33+ points: 0.348%")
        .shows("37+ points: 1 in 11,209")
        .hides("░");
    app.press("o")
        .choose("North  ")
        .shows("points North holds")
        .hides("26+");
}

#[test]
fn the_cursor_stands_over_its_label() {
    for (width, keys, total) in [
        (80, "", "5"),
        (80, "", "40"),
        (80, "m«length»", "0"),
        (80, "m«controls»", "12"),
        (97, "m«length»", "13"),
        (160, "", "37"),
        (160, "m«length»", "13"),
    ] {
        let mut app = chart();
        let screen = app.resize(width, 24).press(keys).press(total).screen();
        let mut lines = screen.lines().skip_while(|line| !line.contains('└'));
        let (axis, labels) = (lines.next().unwrap(), lines.next().unwrap());

        let mark = axis.chars().position(|it| it == '▲').unwrap();
        let label = String::from_iter(labels.chars().skip(mark - 1).take(total.len() + 2));
        assert_eq!(label.trim(), total, "{screen}");
    }
}

#[test]
fn without_colour_the_cursor_marks_a_tall_bar_too() {
    let plain = Theme {
        depth: Depth::Monochrome,
        ..COLOUR
    };
    open("⇤", plain).shows("exactly 20").shows("▀▲▀");
    chart().shows("exactly 20").hides("▲");
}

#[test]
fn digits_put_the_cursor_on_a_value() {
    let mut app = chart();
    app.press("26")
        .shows("at least 26")
        .shows("12.65%")
        .press("→")
        .shows("exactly 27");
    app.press("41").shows("no bar at 41").shows("exactly 27");
}

#[test]
fn entering_dummy_turns_the_chart_to_a_seat_that_is_still_open() {
    let mut app = chart();
    app.press(HAND).shows("North and South hold");
    app.press(DUMMY)
        .shows("points West holds (North-South is settled)")
        .shows("West ▾");
    app.press("o")
        .choose("North-South")
        .shows("North and South hold")
        .shows("always");
    app.press("x")
        .shows("North and South hold")
        .hides("settled");
}

#[test]
fn a_mistake_keeps_the_last_good_chart() {
    let mut app = chart();
    app.press(HAND)
        .press("↑⏎15-17 balanced")
        .shows("exactly 24")
        .press(" zz")
        .hides("`zz`")
        .press("⏎")
        .shows("`zz`")
        .shows("exactly 24");
    assert_eq!(app.press("⌫⌫⏎aNS: 25+⏎").value(), "4496114/8101843");

    app.press("↑↑⏎30+⏎").shows("no deal").shows("as it was");
    assert_eq!(app.press("y").copied.take(), None);

    app.press("x")
        .hides("no deal")
        .press("↑↑↑⏎ 5 clubs⎋")
        .press(COPY_COMMAND);
    let facts = "--hand S:AQ852.K4.973.T62 --given 'N: 15-17 hcp, balanced'";
    assert_eq!(
        app.copied.unwrap(),
        format!(
            "oddsmith bridge hcp --of NS {facts} && oddsmith bridge chance 'NS: 25+ hcp' {facts}"
        )
    );
}

#[test]
fn facts_on_several_seats_leave_the_chart_where_it_is() {
    chart()
        .press("↑↑⏎5+ hearts⏎↓⏎15-17⏎")
        .shows("points North and South hold together")
        .shows("1.78% of deals");
}

#[test]
fn controls_and_losers_are_measures_of_the_chart() {
    let mut app = chart();
    app.press("m")
        .choose("controls")
        .shows("[Chart]")
        .shows("controls ▾")
        .shows("How many controls North and South hold")
        .shows("mean 6.00")
        .hides("26+");
    assert_eq!(
        app.press(COPY_COMMAND).copied.take().unwrap(),
        "oddsmith bridge controls --of NS"
    );

    app.press("m")
        .choose("losers")
        .shows("[Chart]")
        .shows("How many losers")
        .hides("26+");
    assert!(app.export().starts_with("losers,"));
    app.press("m")
        .choose("points")
        .shows("m points ▾")
        .shows("26+ points");
}

#[test]
fn unfinished_facts_are_no_mistakes_until_enter() {
    for text in [
        "AQ1052.K4.973.1062",
        "AQ852 K4 973 T62",
        "15-17 balanced, 4+ hearts",
    ] {
        let mut app = chart();
        app.press("⏎");
        for key in text.chars() {
            app.press(&key.to_string()).hides("`");
        }
    }
    chart().press("⏎AQ852.K4⏎").shows("has 2 suits");
}

#[test]
fn every_total_has_a_bar_of_its_own_at_every_size() {
    for (width, height) in [(80, 24), (100, 30), (120, 24), (160, 48)] {
        for keys in ["", "↑"] {
            let screen = chart().resize(width, height).press(keys).screen();
            let (_, axis) = screen.split_once('└').unwrap();
            let axis = axis.split_whitespace().next().unwrap();

            let bars = if axis.contains('─') {
                axis.split_terminator('─').count()
            } else {
                // With no column between them, full blocks would run together.
                assert!(!screen.contains('█'), "{screen}");
                axis.matches(['▀', '━']).count()
            };
            assert_eq!(bars, 41, "{screen}");
        }
    }
}

#[test]
fn totals_share_bars_where_there_are_more_than_columns() {
    let mut app = chart();
    app.press("m«6-4-2-1»").hides("to a bar").hides("26+");
    app.press("↑").shows("2 totals to a bar");
    app.press("⇲").shows("exactly 52");
    app.press("←").shows("exactly 51");
}

#[test]
fn the_values_are_listed_beside_the_chart() {
    chart().shows("20   8.22%    54.11%");
    chart()
        .resize(160, 48)
        .shows(" 0  <0.01%      100%")
        .shows("40  <0.01%    <0.01%");
}

#[test]
fn facts_fit_the_chart_to_the_totals_that_can_occur() {
    let mut app = chart();
    app.resize(160, 48).press(HAND).press("p1nt⏎");
    app.shows("26+ points: 22.80%").hides("33+").hides(" 0%");
    app.press("⇱").shows("exactly 24");
    app.press("⇲").shows("exactly 26");
}

#[test]
fn typing_a_call_records_that_call() {
    for call in ["3H", "1S", "2C", "1NT", "2NT", "4H"] {
        let typed = call.to_lowercase();
        chart()
            .press(&format!("p{typed}⏎⏎"))
            .shows(&format!("South: opens {call}"));
    }
    assert_eq!(
        chart().press("p3♥⏎").screen(),
        chart().press("p3H⏎").screen()
    );
    chart().press("p7NT⏎").shows("nothing matches");
}

#[test]
fn a_chosen_call_keeps_its_name_until_it_is_edited() {
    let mut app = chart();
    app.press("pstayman⏎").shows("Stayman over 1NT");
    app.press("xu").shows("call is Stayman over 1NT (").export();
    assert!(app.file_name.ends_with("-Stayman-over-1NT.csv"));
    app.press("⏎, 3 clubs⏎").hides("Stayman");
}

#[test]
fn typing_narrows_a_short_list_too() {
    chart().press("owest⏎").shows("points West holds");
    chart().press("mlos⏎").shows("How many losers");
}

#[test]
fn a_chart_that_is_being_replaced_is_not_copied_or_exported() {
    let mut app = chart();
    app.is_stalled = true;
    app.press("m«length»y").shows("no value to copy");
    app.press("e").hides("the whole chart");
}

#[test]
fn a_part_of_a_hand_says_how_many_cards_it_has() {
    chart().press("⏎AQ852.K4.973.T6⏎").shows("12 of 13 cards");
}

#[test]
fn the_cursor_and_the_puzzle_outlast_a_visit_elsewhere() {
    let mut app = chart();
    app.press("26⏎z⇥⇤").shows("six questions");
    app.press("⎋vV").shows("exactly 26");
}

#[test]
fn the_puzzle_is_one_visible_key_away_in_its_own_words() {
    let mut app = chart();
    app.shows("z the puzzle").press("z⇱↓↓↓↓↓↓↓");
    app.shows("▸e \"Royal Yarborough\"");
    assert_eq!(app.value(), "5394/9860459");
}

#[test]
fn the_facts_take_no_room_until_there_is_one() {
    let mut app = chart();
    app.shows("Enter types your hand").hides("West");
    app.press(HAND).shows("West").hides("Enter types your hand");
}

#[test]
fn the_name_of_a_measure_opens_its_chart() {
    for (view, summary) in [
        ("points", "How many high-card points"),
        ("length", "How many spades"),
        ("shapes", "shapes, likeliest first"),
    ] {
        let launch = Launch {
            tab: TabName::Bridge,
            view: Some(view.into()),
            ..Launch::default()
        };
        Driver::launch(launch).shows("[Chart]").shows(summary);
    }
}

#[test]
fn a_call_joins_what_was_typed_and_replaces_only_the_last_call() {
    let mut app = chart();
    app.press("↑⏎has ♠A; ..KQ.⏎p«1NT»⏎")
        .shows("North: has ♠A; ..KQ.; opens 1NT");
    app.press("⎋p⇲⏎⏎")
        .shows("North: has ♠A; ..KQ.; ")
        .hides("opens 1NT");
}

#[test]
fn a_call_passes_over_a_seat_whose_cards_are_all_known() {
    let mut app = chart();
    app.press(HAND).press(DUMMY).press("p").shows("What West");
    app.press("«1NT»").shows("♦ KQ4").shows("▸West");
}

#[test]
fn whatever_replaces_a_hand_is_undone_on_every_screen() {
    for screen in ["Chart", "Cards", "Deals"] {
        for change in ["x", ":clear all⏎", ":random hand⏎", "⏎⌫⌫⌫⏎"] {
            let mut app = chart();
            app.press(HAND).press(&format!("‹{screen}›{change}⏎"));
            app.hides("South: AQ852.K4.973.T62").press("⎋u⏎");
            app.shows("South: AQ852.K4.973.T62");
        }
    }
}

#[test]
fn an_export_says_what_it_holds() {
    let mut app = chart();
    app.press("e")
        .shows("the whole chart of North-South's points");
    app.press("⎋‹Cards›e").shows("20 missing honours");
    app.press("⎋‹Deals›e").shows("16 boards as PBN");
}

#[test]
fn a_players_word_finds_its_screen() {
    chart().press(":queen⏎").shows("[Cards]");
    chart().press(":practice⏎").shows("[Deals]");
    chart().press("v:chart losers⏎").shows("How many losers");
}
