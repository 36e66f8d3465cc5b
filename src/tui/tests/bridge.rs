//! Asking about a bridge deal, from key to screen.

use super::Driver;

const HAND: &str = "⏎AQ852.K4.973.T62⏎";

pub(super) fn chart() -> Driver {
    let mut app = Driver::new();
    app.press("⇤");
    app
}

#[test]
fn a_side_has_the_puzzles_answers_as_bands_and_a_seat_has_none() {
    let mut app = chart();
    app.shows("game 26+ 12.65%")
        .shows("slam 33+ 0.348%")
        .shows("grand 37+ 0.00892%")
        .shows("Ask");
    app.press("o")
        .choose("North  ")
        .shows("points North holds")
        .hides("game");
}

#[test]
fn the_cursor_and_every_tick_stand_over_their_labels() {
    for (width, keys) in [
        (80, ""),
        (80, "v"),
        (80, "VVV"),
        (97, "v"),
        (160, ""),
        (160, "v"),
    ] {
        let screen = chart().resize(width, 24).press(keys).press("0⏎").screen();
        let lines: Vec<Vec<char>> = screen.lines().map(|line| line.chars().collect()).collect();
        let axis = lines.iter().position(|line| line.contains(&'└')).unwrap();

        let ticks: Vec<_> = (0..lines[axis].len())
            .filter(|&x| "┬▲".contains(lines[axis][x]))
            .collect();
        assert!(
            ticks.len() > 5 && ticks.iter().all(|&x| lines[axis + 1][x] != ' '),
            "{screen}"
        );
        assert_eq!(lines[axis][ticks[0]], '▲', "{screen}");
    }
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
    app.press("↑⏎K43.A86.KQ4.9753⏎")
        .shows("points West holds (NS is settled)")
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
    assert_eq!(app.press("yYe").copied.take().or(app.exported.take()), None);

    app.press("x").hides("no deal").press("↑↑↑⏎ 5 clubs⎋Y");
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
fn controls_and_losers_are_measures_of_the_points_view() {
    let mut app = chart();
    app.press("m")
        .choose("controls")
        .shows("[Points]")
        .shows("controls ▾")
        .shows("How many controls North and South hold")
        .shows("mean 6.00")
        .hides("game");
    assert_eq!(
        app.press("Y").copied.take().unwrap(),
        "oddsmith bridge controls --of NS"
    );

    app.press("vm")
        .choose("losers")
        .shows("[Points]")
        .shows("How many losers")
        .hides("game");
    assert!(
        app.press("e")
            .exported
            .take()
            .unwrap()
            .starts_with("losers,")
    );
    app.press("m")
        .choose("4-3-2-1")
        .shows("4-3-2-1 ▾")
        .shows("game 26+");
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
fn a_chart_that_does_not_fit_says_so_and_a_wide_window_adds_its_values() {
    chart()
        .press("m")
        .choose("6-4-2-1")
        .shows("6-4-2-1 ▾")
        .shows("more →")
        .hides("game")
        .press("⇲")
        .shows("← more");
    chart()
        .hides("3.88%")
        .resize(160, 48)
        .shows("at least")
        .shows("26      3.88%     12.65%");
}

#[test]
fn a_chart_that_is_being_replaced_is_not_copied_or_exported() {
    let mut app = chart();
    app.is_stalled = true;
    app.press("v");
    app.press("y").shows("no value to copy");
    app.press("e").shows("nothing to export");
}

#[test]
fn a_part_of_a_hand_says_how_many_cards_it_has() {
    chart().press("⏎AQ852.K4.973.T6⏎").shows("12 of 13 cards");
}

#[test]
fn the_cursor_and_the_puzzle_outlast_a_visit_to_another_tab_but_not_to_another_view() {
    let mut app = chart();
    app.press("26⏎z⇥⇤").shows("six questions");
    app.press("⎋").shows("exactly 26");
    app.press("zvV").hides("six questions").shows("exactly 20");
}
