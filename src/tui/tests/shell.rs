//! What is the same on every tab.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseEventKind};
use ratatui::style::Modifier;

use super::Driver;

#[test]
fn digits_never_change_the_tab() {
    let mut app = Driver::new();
    app.press("2").shows("k 2 ▾").press("3").shows("k 23 ▾");
    app.press("⇥1")
        .shows("Say: 1")
        .press("⇥3")
        .shows("exactly 3 ");
}

#[test]
fn the_command_list_finds_a_command_and_shows_its_key() {
    let mut app = Driver::new();
    app.press(":list of best")
        .shows("z          Show the numbers")
        .hides("Choose the rules");
    app.press("⏎")
        .shows("[Matrix]")
        .shows("and Zara's best reply");
    app.press(":bridge chart⏎").shows("[Chart]");
    app.press(":qqq⏎")
        .shows("nothing matches")
        .press("⎋")
        .hides("Commands");
    assert!(!app.has_quit);
}

#[test]
fn both_backgrounds_can_always_be_asked_for() {
    let mut app = Driver::new();
    for command in [":dark⏎", ":light⏎", ":light⏎"] {
        app.press(command).shows("[Matrix]").hides("Commands");
    }
}

#[test]
fn a_setting_opens_a_list_with_a_line_on_each_choice() {
    let mut app = Driver::new();
    app.click("cards taken out ▾")
        .shows("● cards taken out")
        .shows("most tricks wins")
        .click("coin   ")
        .shows("HHT")
        .hides("most tricks");
    app.press("r↓⎋").shows("coin ▾");
    app.press("r").click("oddsmith").hides("most tricks");
}

#[test]
fn typing_takes_digits_and_q_and_ignores_key_releases() {
    let key =
        |modifiers, kind| Event::Key(KeyEvent::new_with_kind(KeyCode::Char('c'), modifiers, kind));
    let mut app = Driver::new();

    app.press("/q3⏎")
        .shows("pattern: q3")
        .shows("not a pattern");
    app.input(key(
        KeyModifiers::CONTROL | KeyModifiers::ALT,
        KeyEventKind::Press,
    ));
    app.input(key(KeyModifiers::NONE, KeyEventKind::Release));
    assert!(!app.shows("q3c ").has_quit);

    app.input(Event::Paste("R".repeat(50_000)))
        .shows("too much to paste")
        .shows("q3c ");
    assert!(
        app.input(key(KeyModifiers::CONTROL, KeyEventKind::Press))
            .has_quit
    );
}

#[test]
fn only_the_word_at_fault_is_underlined() {
    let underlined = |keys| {
        let buffer = Driver::new().press(keys).buffer();
        let prompt = &buffer.content[23 * 80..];
        let cells = prompt
            .iter()
            .filter(|cell| cell.modifier.contains(Modifier::UNDERLINED));
        cells.map(|cell| cell.symbol()).collect::<String>()
    };

    assert_eq!(underlined("/RXB vs RXB"), "RXB");
    assert_eq!(underlined("⇤⏎A`.K.."), "`");
    assert_eq!(underlined("⇤⏎15-; balanced"), "15-");
    assert_eq!(underlined("⇥g30 x⏎"), "x");
}

#[test]
fn clicks_and_the_wheel_reach_every_tab() {
    let mut app = Driver::new();
    app.click("•22.3").shows("22.32%").press("z");
    app.mouse(MouseEventKind::ScrollDown, 5, 9).shows("▸★");
    app.click("Don't Say").wait().click("[4]").shows("You said");
    app.click("Bridge").press("↑").click("East").shows("East:");
}

#[test]
fn keys_work_while_results_are_pending_and_stale_ones_are_dropped() {
    let mut app = Driver::new();
    app.is_stalled = true;
    app.press("+++").shows("k 6").shows("working").press("--");
    app.catch_up().shows("46735061983").hides("working");
}

#[test]
fn a_paste_goes_into_the_search_or_the_views_prompt() {
    let paste = || Event::Paste("zoom out".into());
    let mut app = Driver::new();

    app.press(":").input(paste()).shows("Search: zoom out");
    app.press("⎋⇥").input(paste()).shows("Say: zoom out");
}

#[test]
fn alt_with_a_letter_is_not_that_letter() {
    let alt = |c| Event::Key(KeyEvent::new(KeyCode::Char(c), KeyModifiers::ALT));
    let mut app = Driver::new();

    assert!(
        !app.input(alt('q'))
            .input(alt('5'))
            .hides("Length:")
            .has_quit
    );
    app.press("/BR vs RB").input(alt('b')).input(alt('x'));
    app.press("R").shows("pattern: BR vs RRB");
}

#[test]
fn work_stops_when_its_tab_is_left_and_goes_on_when_it_is_back() {
    let mut app = Driver::new();
    app.is_stalled = true;
    app.press("4⏎⇥").catch_up().press("⇤").shows("working");
    app.catch_up().shows("46735061983").hides("working");
}

#[test]
fn a_paste_may_hold_tabs_and_a_long_commentary() {
    let commentary = "nt|South leads; the contract makes.|".repeat(200);
    let board = format!("md|1SAQ852HK4D973CT62,,,|{commentary}");

    for text in [
        "AQ852\tK4\t973\tT62",
        "♠\tAQ852\n♥\tK4\n♦\t973\n♣\tT62",
        &board,
    ] {
        let mut app = Driver::new();
        app.press("⇤").input(Event::Paste(text.into())).press("⏎");
        app.shows("♠ AQ852").shows("♣ T62").hides("Enter accept");
    }
}

#[test]
fn only_the_start_of_its_name_finds_quit() {
    for tab in ["", "⇥", "⇤"] {
        for search in ["queen", "qt", "typing", "suspends"] {
            assert!(
                !Driver::new().press(&format!("{tab}:{search}⏎")).has_quit,
                "{search}"
            );
        }
        for search in ["q", "Quit"] {
            assert!(
                Driver::new().press(&format!("{tab}:{search}⏎")).has_quit,
                "{search}"
            );
        }
    }
}

#[test]
fn a_topic_finds_its_command() {
    for (keys, opened) in [
        ("⇤:queen⏎", "[Cards]"),
        ("⇤:practice⏎", "[Deals]"),
        ("⇤:auction⏎", "1NT"),
        ("⇥:variant⏎", "Change a rule"),
        ("⇥:1-3-4⏎", "Any N and K…"),
    ] {
        Driver::new().press(keys).shows(opened);
    }
}

#[test]
fn undo_from_another_view_first_brings_back_what_opening_its_view_puts_aside() {
    let mut app = Driver::new();
    app.press("‹Play›RRB").shows("[Play]");
    let with_three_cards = app.screen();

    app.press("VVV↓u")
        .shows("Undid a change in Play")
        .press("!");
    assert_eq!(app.screen(), with_three_cards);
}

#[test]
fn escape_goes_back_from_wherever_enter_led() {
    let mut app = Driver::new();
    app.hides("Esc back").press("⏎").shows("[Why]");
    app.shows("Esc back").press(":practice⏎").shows("[Deals]");
    app.press("d⎋").shows("[Deals]").press("⎋").shows("[Why]");
    app.press("⎋").shows("[Matrix]").hides("Esc back");
    app.press("‹Optimal›⏎⎋").shows("[Optimal]");

    // A view that was opened by its own key has nothing behind it.
    app.press("⏎v⎋").shows("[Play]");
}

#[test]
fn the_command_list_has_only_what_matches() {
    for tab in ["", "⇥", "⇤"] {
        let mut app = Driver::new();
        app.press(tab).press(":ipsc").shows("Choose the rules");
        app.hides("Bridge ▸").hides("Say N ▸");
        app.press("⏎").shows("● cards taken out");
    }
}

#[test]
fn escape_goes_back_through_lists_one_at_a_time() {
    let mut app = Driver::new();
    app.press("⇥r«Finish»")
        .shows("Esc back")
        .hides("Change a rule");
    app.press("⎋").shows("Change a rule").shows("Esc close");
    app.press("⎋").hides("Change a rule");
    app.press("r«Finish»«Exact»").hides("Change a rule");
}
