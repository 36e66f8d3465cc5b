//! What users do, from key to screen.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseEventKind};

use super::Driver;

fn copied(driver: &mut Driver) -> String {
    driver.press("y").copied.take().unwrap()
}

#[test]
fn the_matrix_jumps_to_replies_optimal_pairs_and_typed_patterns() {
    let mut app = Driver::new();
    assert_eq!(copied(&mut app), "5435156667257/15780742227900");
    assert_eq!(copied(app.press("⇱b")), "33797731647/385751476682");
    app.press("o")
        .shows("Yvonne  B   R   B")
        .press("o")
        .shows("Yvonne  R   B   R")
        .press("o")
        .shows("Yvonne  B   R   B");
    assert_eq!(copied(app.press("/bbrb⏎")), "834819947/2580277436");
    app.shows("textbook fails")
        .press("/rrb vs rrb⏎")
        .shows("equal")
        .press("⎋")
        .shows("k 4");
}

#[test]
fn views_share_the_selection_and_filters_count() {
    let mut app = Driver::new();
    app.press("+++++vff").shows("100 of 256").press("e");
    assert_eq!(
        app.exported.as_ref().unwrap().matches(",false\n").count(),
        100
    );
    app.press("fs⇱")
        .shows("★ BBRRBBRR")
        .press("⏎")
        .shows("[Matrix]")
        .shows("8679548693");
    app.press("vv↑⏎").shows("k 7").shows("30434852797");
}

#[test]
fn a_change_of_game_shortens_k_and_a_bad_deck_keeps_the_old_one() {
    let mut app = Driver::new();
    app.press("++d2 4⏎")
        .shows("k is now 3")
        .press("+")
        .shows("no legal pair for k = 4");
    app.press("d0 9⏎")
        .shows("a game needs")
        .shows("both colours")
        .press("⎋")
        .shows("2 red + 4 black");
    app.press("rr")
        .shows("HHT")
        .press("rrr")
        .shows("2 red + 4 black");
}

#[test]
fn keys_work_while_results_are_pending_and_stale_ones_are_dropped() {
    let mut app = Driver::new();
    app.is_stalled = true;
    app.press("+++↓")
        .shows("k 6")
        .shows("working")
        .press("--")
        .is_stalled = false;
    app.press("o").shows("46735061983").hides("working");
}

#[test]
fn typing_takes_digits_and_q_and_ignores_key_releases() {
    let mut app = Driver::new();
    app.press("/q3").shows("pattern: q3").shows("not a pattern");
    app.input(Event::Key(KeyEvent::new(
        KeyCode::Char('c'),
        KeyModifiers::CONTROL | KeyModifiers::ALT,
    )));
    app.input(Event::Key(KeyEvent::new_with_kind(
        KeyCode::Char('c'),
        KeyModifiers::NONE,
        KeyEventKind::Release,
    )));
    assert!(!app.shows("q3c\n").has_quit);
    app.input(Event::Paste("R".repeat(5000)))
        .shows("too much to paste")
        .shows("q3c\n");
    assert!(
        app.input(Event::Key(KeyEvent::new(
            KeyCode::Char('c'),
            KeyModifiers::CONTROL
        )))
        .has_quit
    );
}

#[test]
fn clicks_and_the_wheel_reach_every_tab() {
    let mut app = Driver::new();
    app.click("[22]")
        .shows("22.32%")
        .click("Replies")
        .mouse(MouseEventKind::ScrollDown, 5, 9)
        .shows("Yvonne  B   R   B");
    app.click("Don't Say")
        .press("s")
        .click("[2]")
        .shows("You: 2 (+2)");
    app.click("Bridge").click("East").shows("East:");
}

#[test]
fn a_game_of_say_n_is_reviewed_scored_and_undone() {
    let mut app = Driver::new();
    app.press("2g7 3⏎s")
        .hides("★")
        .press("/9⏎")
        .shows("not a legal move")
        .shows("The count is 0")
        .press("⎋");
    app.press("i")
        .shows("Hint: 2 wins")
        .press("⏎⏎⏎")
        .shows("Bot wins!")
        .shows("Move 1 lost it")
        .shows("Bot: 1");
    app.press("uuu")
        .shows("The count is 0")
        .shows("Bot: 0")
        .press("→⏎6⏎")
        .shows("You win!");
    app.press("⏎")
        .shows("You: 1")
        .press("o")
        .shows("fallible")
        .shows("You: 0");
    app.press("ov/3⏎4⏎7⏎").shows("Player 1 wins!");
}

#[test]
fn the_bot_resigns_a_hopeless_long_game() {
    let mut app = Driver::new();
    app.press("2g1e18 1⏎s⏎⏎⏎⏎⏎")
        .hides("resigned")
        .press("⏎")
        .shows("Bot resigned")
        .press("u")
        .shows("Your turn");
}

#[test]
fn a_bridge_mistake_keeps_the_last_good_chart() {
    let mut app = Driver::new();
    app.press("3⏎AQ852.K4.973.T62⏎↓⏎15-17 balanced")
        .shows("North-South, mean 24.")
        .press(" zz")
        .shows("`zz`");
    app.shows("mean 24.").press("⌫⌫⏎↓↓↓↓↓↓⏎NS: 25+⏎");
    assert_eq!(copied(&mut app), "4496114/8101843");
    app.press("↑⏎30+⏎")
        .shows("no deal")
        .shows("mean 24.")
        .press("x")
        .hides("no deal");
    app.press("↑↑↑↑↑⏎ 5 clubs⎋Y");
    let command =
        "oddsmith bridge hcp --of NS --hand S:AQ852.K4.973.T62 --given 'N: 15-17 hcp, balanced'";
    assert_eq!(app.copied.unwrap().split(" && ").next(), Some(command));
}

#[test]
fn splits_start_from_a_number_of_cards_that_can_be_missing() {
    let mut app = Driver::new();
    app.press("3V")
        .shows("5 missing")
        .shows("67.83%")
        .press("-")
        .shows("4 missing");
    app.press("s⏎.AKQJT98765..AKQ⏎")
        .shows("2 missing ♥")
        .hides("no deal");
}

#[test]
fn facts_on_two_seats_turn_the_chart_to_one_of_them() {
    let mut app = Driver::new();
    app.press("3↓⏎15-17⏎↓⏎5+ hearts⏎")
        .shows("Points of North")
        .shows("1.78% of deals")
        .hides("out of reach");
    app.press("oo")
        .shows("out of reach")
        .shows("Before: Points of East")
        .hides("of deals");
    assert_eq!(app.press("yYe").copied.take().or(app.exported.take()), None);
}

#[test]
fn unfinished_facts_are_no_mistakes_until_enter() {
    for (field, text) in [
        ("", "AQ1052.K4.973.1062"),
        ("", "AQ852 K4 973 T62"),
        ("↓", "15-17 balanced, 4+ hearts"),
    ] {
        let mut app = Driver::new();
        app.press(&format!("3{field}⏎"));
        text.chars()
            .for_each(|key| _ = app.press(&key.to_string()).hides("`"));
    }
    Driver::new().press("3⏎AQ852.K4⏎").shows("has 2 suits");
}

#[test]
fn the_command_gives_the_chart_and_the_answer() {
    let copied = Driver::new()
        .press("3↓↓↓↓↓↓↓⏎NS: 25+⏎Y")
        .copied
        .take()
        .unwrap();
    assert_eq!(
        copied,
        "oddsmith bridge hcp --of S && oddsmith bridge chance 'NS: 25+ hcp'"
    );
}

#[test]
fn nothing_is_cut_off_without_a_sign() {
    Driver::new()
        .press("2pg1e18 1e17⏎")
        .shows("1000000000000000000 1…");
    Driver::new()
        .press("3o↓↓↓↓↓↓↓↓⏎6-4-2-1⏎")
        .shows("more →")
        .press("⇲")
        .shows("← more");
    Driver::new()
        .press("w")
        .shows("↓ more")
        .press("↓↓↓↓↓↓")
        .shows("7 BBB")
        .hides("↓ more");
    Driver::new().press("d8⏎").shows("best reply, ★ optimal");
    Driver::new().press("p").shows("e export");
}

#[test]
fn the_optimal_key_lifts_a_filter_that_hides_the_optimal_rows() {
    Driver::new()
        .press("++++vff↓↓o")
        .shows("★ Optimal for Yvonne");
}
