//! The ladder, and the secret that its games keep until it is asked for.

use super::Driver;
use crate::say_n::{NAMED_GAMES, Variant};
use crate::tui::say_n::Ladder;
use crate::tui::{Launch, TabName};

const WIN_21: &str = "4⏎8⏎12⏎16⏎20⏎";

fn launched(say_n: Option<Variant>, stored: &[&str]) -> (Driver, Ladder) {
    let ladder = Ladder::default();
    ladder.follow(0, stored.iter().map(|&id| id.into()).collect());

    let mut app = Driver::launch(Launch {
        tab: TabName::SayN,
        say_n,
        seed: 7,
        ladder: ladder.clone(),
        ..Launch::default()
    });
    app.wait();
    (app, ladder)
}

fn game() -> Driver {
    launched(None, &[]).0
}

#[test]
fn a_losing_move_is_answered_in_the_words_of_a_winning_one() {
    let words_after = |number| {
        let screen = game().press(&format!("g20 3⏎{number}⏎")).wait().screen();
        let words = screen.split(|c: char| !c.is_alphabetic());
        words
            .map(String::from)
            .collect::<std::collections::BTreeSet<_>>()
    };
    assert_eq!(words_after(1), words_after(3));
}

#[test]
fn a_loss_is_reviewed_only_when_asked_and_so_is_its_export() {
    let mut app = game();
    app.press("g7 3⏎1⏎").wait().press("⏎").wait();
    app.shows("Only 7 is left").press("⏎").wait();
    app.shows("The bot wins")
        .shows("i review")
        .hides("would have");
    assert!(app.export().contains("1,You,1,\n"));

    app.press("i")
        .shows("One move lost it: after 0, you said 1");
    assert!(app.export().contains("1,You,1,2\n"));
    app.press("⎋").hides("One move");
}

#[test]
fn a_win_with_help_is_not_ticked_and_is_offered_again() {
    for (help, name) in [
        ("ii", "a hint"),
        ("w⎋", "the winning numbers"),
        ("4⏎u", "undo"),
        (":resign⏎iu", "undo"),
        ("ig«31»u", "a hint"),
    ] {
        let (mut app, ladder) = launched(None, &[]);
        app.press(help)
            .wait()
            .shows(&format!("No tick this game: you used {name}."));
        app.press(WIN_21).wait().shows("Now win it without help");
        assert!(!ladder.is_beaten(&NAMED_GAMES[0]), "{help}");

        app.press("⏎").wait().press(WIN_21).wait();
        app.shows("Rung 1 of 7 is ticked");
    }
}

#[test]
fn leaving_a_game_and_coming_back_is_no_help() {
    let mut app = game();
    app.press("4⏎nwu8⏎12⏎16⏎20⏎").wait();
    app.shows("Rung 1 of 7 is ticked")
        .press("w")
        .shows("is ticked");
}

#[test]
fn the_app_opens_on_the_next_rung_unless_a_game_is_named() {
    let stored = ["21", "got-it", "1-3-4"];
    launched(None, &stored)
        .0
        .shows("g 31 ▾")
        .shows("Rung 3 of 7");
    launched(Some(Variant::default()), &stored)
        .0
        .shows("g 21 ▾");

    let all = Vec::from_iter(NAMED_GAMES.iter().map(|game| game.id));
    launched(None, &all).0.shows("g 21 ▾");
}

#[test]
fn starting_afresh_clears_the_ticks_and_the_score_until_it_is_undone() {
    let (mut app, ladder) = launched(Some(Variant::default()), &["got-it"]);
    let next = || ladder.next().unwrap().id;
    app.press(WIN_21).wait().press("⏎").shows("You 1 : 0 Bot");

    app.press(":afresh⏎").shows("g 21 ▾").shows("You 0 : 0 Bot");
    assert_eq!(next(), "21");
    app.press("u").shows("g 31 ▾").shows("You 1 : 0 Bot");
    assert_eq!(next(), "31");
    app.press("U");
    assert_eq!(next(), "21");

    app.press(":afresh⏎uu");
    assert_eq!(next(), "31");
}

#[test]
fn a_move_after_the_end_is_refused_and_starts_no_game() {
    let mut app = game();
    app.press(":resign⏎").wait().press("4⏎");
    app.shows("This game is over").shows("You resigned");
}

#[test]
fn esc_goes_back_to_the_ending_that_enter_left_until_a_move_is_made() {
    let mut app = game();
    app.press(WIN_21).wait().press("⏎").shows("g Got It ▾");
    app.press("⎋").shows("You win!").shows("You 1 : 0 Bot");
    app.press("⏎3⏎⎋").shows("g Got It ▾");
}
