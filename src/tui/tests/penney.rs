//! Browsing pairs, from key to screen.

use ratatui::style::Color;

use super::Driver;
use super::driver::COLOUR;
use crate::tui::Launch;
use crate::tui::widgets::{Background, Theme};

#[test]
fn every_optimal_pair_shows_whole_at_80_by_24() {
    let mut app = Driver::new();
    app.press("v");

    for line in include_str!("../../../tests/data/penney-values.csv")
        .lines()
        .skip(1)
        .take(16)
    {
        let fields: Vec<_> = line.split(',').collect();
        app.shows(&format!("{} {} ", fields[0], fields[5]));
    }
    app.press("⇲")
        .shows("17 22,882 patterns are even")
        .shows("18-26 too few cards remain");
}

#[test]
fn the_optimal_cursor_is_the_selection() {
    let mut app = Driver::new();
    app.press("v↓↓↓↓↓↓↓↓↓")
        .shows("k 12 ▾")
        .shows("pair 1 of 2  37379291/74884320");
    app.press("→")
        .shows("pair 2 of 2")
        .shows("12 RRRRRRRBBBBB")
        .press("→")
        .shows("pair 1 of 2");
    app.press("↓↓↓↓←").shows("k = 16: pair 4 of 4");
    app.press("↓←").shows("pair 22,882 of 22,882");
    app.press("8→⏎")
        .shows("[Why]")
        .shows("k 8 ▾")
        .shows("Yvonne     R  R  B  B  R  R  B  B");
}

#[test]
fn bending_the_coin_keeps_the_selection() {
    let mut app = Driver::new();
    app.press(">").shows("Only a coin");
    app.press("r«coin»/011 111⏎").shows("50% heads ▾");
    app.press(">>..").shows("70% heads ▾").shows("65.70%");
    app.press("d1/3⏎<").shows("30% heads ▾").shows("97.30%");
    app.press("r«full deck»r«coin»").shows("30% heads ▾");
    app.press("d1⏎").shows("always lands one way");
}

#[test]
fn digits_type_the_length() {
    let mut app = Driver::new();
    app.press("4").shows("k 4 ▾").press("5").shows("k 5 ▾");
    app.press("10").shows("k 10 ▾").press("⎋").shows("k 3 ▾");
    app.press("27").shows("not 27").shows("k 3 ▾").press("⎋");
    app.press("6v").shows("k 6 ▾").shows("[Optimal]");
}

#[test]
fn every_length_shows_patterns_replies_and_chances() {
    let mut app = Driver::new();
    app.shows("red (R) and black (B)").shows("Each cell is");
    app.press("4⏎").shows("Each cell is");
    app.press("5⏎").shows("32 patterns").shows("37.78%");
    app.press("8⏎")
        .shows("▸★ B B R R B B R R   R B B R R B B R")
        .shows("47.82%")
        .shows("not the textbook reply");
    app.press("z").shows("The colour says");
    app.press("z").shows("Each cell is");
    app.press("z3⏎").shows("Each cell is");
}

#[test]
fn no_two_numbers_of_the_matrix_touch() {
    for keys in [
        "",
        "4⏎",
        "4⏎x",
        "5⏎zz",
        "9⏎zz",
        "r«tricks»x",
        "r«tricks»4⏎x",
    ] {
        let mut app = Driver::new();
        app.press(keys);
        for width in (76..=172).step_by(8) {
            let screen = app.resize(width, 24).screen();
            let is_row = |line: &&str| line.trim_start_matches([' ', '★']).starts_with(['B', 'R']);
            let words = screen
                .lines()
                .filter(is_row)
                .flat_map(str::split_whitespace);
            for word in words {
                let number = word.trim_start_matches('•').trim_start_matches(['<', '>']);
                let has_two = number.contains(['•', '<', '>']) || word.matches('.').count() > 1;
                assert!(!has_two, "{word} in\n{screen}");
            }
        }
    }
}

#[test]
fn a_chance_near_a_half_keeps_its_digits() {
    let mut app = Driver::new();
    app.is_stalled = true;
    app.press("zz/BBRRBBRRBBRRBBRR RBBRRBBRRBBRRBBR⏎")
        .catch_up();
    app.shows("49.9973%").hides("<50%");
}

#[test]
fn the_zoom_levels_share_one_cursor() {
    let mut app = Driver::new();
    let chosen = app.press("5↓↓→").value();
    for _ in 0..3 {
        assert_eq!(app.press("z").value(), chosen);
    }

    app.press("9↓").shows("• best reply");
    app.press("→").shows("b finds a better reply");
    app.press("b").shows("• best reply");
}

#[test]
fn the_matrix_jumps_to_best_replies_and_typed_patterns() {
    let mut app = Driver::new();
    assert_eq!(app.value(), "5435156667257/15780742227900");
    assert_eq!(app.press("⇱b").value(), "33797731647/385751476682");

    assert_eq!(app.press("/bbrb⏎").value(), "834819947/2580277436");
    app.press("/rrb vs rrb⏎")
        .shows("equal")
        .press("⎋")
        .shows("k 4");
}

#[test]
fn zaras_side_gives_the_published_table_of_tricks() {
    let mut app = Driver::new();
    app.resize(160, 48)
        .press("r«tricks»x")
        .shows("99.49")
        .shows("(0.40)");
    app.press("z")
        .shows("Zara wins")
        .shows("99.49%")
        .shows("0.402%");
}

#[test]
fn the_list_sorts_and_filters_until_a_hidden_pattern_is_typed() {
    let mut app = Driver::new();
    app.press("8f«Not textbook»").shows("The 100 of 256");
    assert_eq!(app.export().matches(",false\n").count(), 100);

    app.press("/BBRRBBRR⏎").shows("Each of Yvonne's 256");
    app.press("↓s⇱")
        .shows("▸★ B B R R B B R R")
        .shows("8679548693");
    app.press("f«Optimal»").shows("The 2 of 256");
    assert_eq!(app.export().lines().count(), 1 + 2);
}

#[test]
fn an_early_export_has_all_its_rows() {
    for keys in ["8⏎", "8s", "/BBBBBBBB BBBBBBBR⏎zz", "d6 6⏎v"] {
        let finished = Driver::new().press(keys).export();

        let mut app = Driver::new();
        app.is_stalled = true;
        let early = app
            .press(keys)
            .press("e⏎")
            .catch_up()
            .exported
            .take()
            .unwrap();
        assert_eq!(early.lines().count(), finished.lines().count(), "{keys}");
    }
    assert_eq!(Driver::new().press("8⏎").export().lines().count(), 1 + 256);
}

#[test]
fn undo_brings_back_what_was_typed_and_skips_moves() {
    let mut app = Driver::new();
    let typed = app.press("/RRR BRB⏎").value();

    app.press("5⏎↓↓r«coin»u").shows("cards taken out ▾");
    assert_eq!(app.press("u").value(), typed);
    assert_eq!(app.press("/BBR⏎u").value(), typed);
    app.press("v↓↓").shows("k 5 ▾").press("u").shows("k 3 ▾");
    assert_eq!(app.value(), Driver::new().value());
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
        .press("⎋")
        .shows("2+4 ▾");
    app.press("r«coin»")
        .shows("HHT")
        .press("r«tricks»")
        .shows("2+4 ▾");
}

#[test]
fn a_whole_game_of_tricks_stays_in_view() {
    let mut app = Driver::new();
    let screen = app
        .press("r«tricks»‹Play›⇲")
        .shows("After card 52")
        .screen();

    let felt: String = screen
        .lines()
        .skip(6)
        .take_while(|line| !line.contains("After card"))
        .collect();
    assert_eq!(
        [felt.matches('R').count(), felt.matches('B').count()],
        [26, 26],
        "{screen}"
    );
}

#[test]
fn a_ring_is_drawn_only_where_there_is_one() {
    let mut app = Driver::new();
    app.press("⏎")
        .shows("│ 66%")
        .press("/BBR⏎")
        .shows("From Yvonne's pattern")
        .hides("│ 66%")
        .press("2")
        .hides("Each is beaten");
}

#[test]
fn a_cancelled_length_keeps_the_pair_and_a_refused_one_is_named() {
    let mut app = Driver::new();
    let chosen = app.press("/RRB RRR⏎").shows("k 3 ▾").value();

    assert_eq!(app.press("9⎋").value(), chosen);
    assert_eq!(app.press("30").shows("not 30").press("⎋").value(), chosen);
}

#[test]
fn enter_explains_the_optimal_pair_in_view() {
    let optimal = Driver::new().value();
    assert_eq!(Driver::new().press("⇱v⏎").shows("[Why]").value(), optimal);
}

#[test]
fn a_pair_survives_a_look_at_the_list_and_at_optimal() {
    let mut app = Driver::new();
    let typed = app.press("/RRR BRB⏎").value();
    assert_eq!(app.press("zvv").shows("[Why]").value(), typed);
}

#[test]
fn why_calls_no_useless_reply_textbook() {
    Driver::new().press("⏎").shows("RBR").hides("textbook");
}

#[test]
fn optimal_explains_its_mark_and_its_end() {
    let mut app = Driver::new();
    app.press("v")
        .press("12⏎")
        .shows("◆ not a card + Yvonne's start")
        .hides("stops at");
    app.press("d3 3⏎")
        .shows("too few cards for patterns longer than 3");
}

#[test]
fn draws_in_the_matrix_stand_apart() {
    Driver::new().press("x").shows("(<1)").hides(")(");
}

#[test]
fn an_even_cell_is_pale_on_a_light_background() {
    let theme = Theme {
        background: Background::Light,
        ..COLOUR
    };
    let mut app = Driver::themed(Launch::default(), theme);
    let screen = app.screen();
    let (row, line) = (0..)
        .zip(screen.lines())
        .find(|(_, line)| line.contains("50.0"))
        .unwrap();
    let column = line[..line.find("50.0").unwrap()].chars().count() as u16;

    let buffer = app.buffer();
    let cell = &buffer[(column, row)];
    assert!(
        matches!(cell.bg, Color::Rgb(200.., 200.., 200..)),
        "{cell:?}"
    );
    assert!(matches!(cell.fg, Color::Rgb(..50, ..50, ..50)), "{cell:?}");
}

#[test]
fn typed_letters_choose_a_coin_or_cards_unless_a_game_was_chosen() {
    let mut app = Driver::new();
    app.press("/HHT THH⏎").shows("50% heads").shows("25.00%");
    app.press("/RRB, BRR⏎")
        .shows("cards taken out ▾")
        .shows("22.32%");
    app.press("/HHT BRR⏎")
        .shows("only H and T")
        .shows("cards taken out ▾");
    app.press("⎋/HHT vs TH⏎")
        .shows("unequal")
        .shows("cards taken out ▾");
    app.press("⎋d20 32⏎/HHT THH⏎").shows("20+32 ▾");
}

#[test]
fn a_mistake_at_the_end_waits_for_enter_but_a_refused_value_does_not() {
    let mut app = Driver::new();
    app.press("/RRX").hides("not a pattern");
    app.press("⏎").shows("not a pattern");
    app.press("⎋/RRX R").shows("not a pattern");
    app.press("⎋30").shows("not 30");
}

#[test]
fn the_pane_shows_a_sentence_whole_or_not_at_all() {
    let mut app = Driver::new();
    app.press("r«tricks»20⏎⇲z");
    for height in 22..28 {
        let screen = app.resize(80, height).screen();
        assert_eq!(
            screen.contains("chance counts"),
            screen.contains(" win."),
            "{screen}"
        );
    }
    app.shows("chance counts");
}
