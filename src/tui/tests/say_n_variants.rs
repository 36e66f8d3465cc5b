//! Playing the variants of Don't Say N, and setting up your own.

use super::Driver;
use crate::say_n::{Finish, NAMED_GAMES, Steps, Variant};
use crate::tui::{Launch, TabName};

const DUDENEYS_37: &str = "g«Dudeney's 37»";
const CARDS_31: &str = "g«Dudeney's 31»";

const WITH_A_FRIEND: &str = "o«a friend»";
const EXACT: &str = "r«Finish»«Exact»";
const NO_REPEAT: &str = "r«Repeats»";

fn after(keys: &[&str]) -> Driver {
    let mut app = Driver::new();
    app.press("⇥").press(&keys.concat()).wait();
    app
}

#[test]
fn hints_win_every_named_game_with_no_background_work() {
    let mut app = after(&[]);
    app.is_stalled = true;

    for named in NAMED_GAMES.iter() {
        app.press(&format!("g«{}»", named.name));
        while app.wait().screen().contains("Your turn") {
            app.press("i").hides("no move wins").press("⏎");
        }
        app.shows("You win!").shows("No tick");
    }
}

#[test]
fn every_bot_plays_every_named_game_to_a_review() {
    for named in NAMED_GAMES.iter() {
        for bot in ["easy bot", "good bot", "perfect bot"] {
            let mut app = after(&[&format!("g«{}»o«{bot}»", named.name)]);
            while app.wait().screen().contains("Your turn") {
                app.press("⏎");
            }
            app.hides("won.")
                .press("i")
                .shows("won.")
                .press("u")
                .shows("Your turn");
        }
    }
}

#[test]
fn a_hint_gives_every_winning_number() {
    after(&[CARDS_31, "i"]).shows("Hint: 1, 2 or 5 wins.");
}

#[test]
fn a_repeat_is_barred_skipped_and_refused() {
    let mut app = after(&[DUDENEYS_37, WITH_A_FRIEND, "2⏎"]);
    app.shows("Player 1 added 2 and said 2.")
        .shows("turn: 3, 5, 6 or 7.")
        .shows("Barred: +2 was just used.")
        .shows("+2 barred")
        .shows("×4");

    app.press("→").shows("[5]").press("←").shows("[3]");
    app.press("4⏎").shows("the step 2 was just used").press("⎋");
    assert_eq!(app.value(), "2");
}

#[test]
fn cards_run_out_and_undo_brings_them_back() {
    let mut app = after(&[CARDS_31, WITH_A_FRIEND, "1⏎2⏎3⏎4⏎"]);
    app.shows("+1 ○○○○").shows("no +1 is left").shows("[6]");
    app.press("u").shows("+1 ●○○○").hides("Barred");
}

#[test]
fn a_player_with_no_legal_move_loses() {
    let mut app = after(&["r7⏎r«Steps»2,4⏎", EXACT, WITH_A_FRIEND, "4⏎"]);
    app.shows("nobody may pass 7").shows("turn: 6.");
    app.press("⏎")
        .shows("Player 2 wins!")
        .shows("Player 1 had no legal move after 6.");
}

#[test]
fn a_game_with_no_move_to_make_is_not_scored() {
    after(&["r1⏎r«Steps»2,3⏎", EXACT])
        .shows("The bot had no legal move")
        .shows("You 0 : 0 Bot");
}

#[test]
fn the_last_tile_stands_for_a_jump_beyond_n() {
    let mut app = after(&["r5⏎r«Steps»4,7⏎", WITH_A_FRIEND, "4⏎"]);
    app.shows("Only 8 is left").click("✹ loses");
    app.shows("Player 2 said 8.");
}

#[test]
fn a_jump_is_not_counted_up() {
    let mut app = after(&["r«Steps»3,5⏎s"]);
    app.choose("Bot").shows("thinking");
    app.tick().tick().tick().tick();
    app.shows("The bot added").shows("Your turn");
}

#[test]
fn a_mistake_in_a_rule_keeps_the_game() {
    for (keys, cause) in [
        ("r0⏎", "must be from 1 to 10^18"),
        ("r«Steps»1,0⏎", "would not raise the count"),
        ("r«Steps»1,3,3⏎", "step 3 is repeated"),
        ("r«Steps»⏎", "are no steps"),
        ("r«Cards»1e12⏎", "too many cards"),
    ] {
        let mut app = after(&["4⏎"]);
        let moves = app.value();
        app.press(keys).shows(cause).press("⎋");
        assert_eq!(app.value(), moves, "{keys}");
    }
}

#[test]
fn moves_typed_during_a_slow_solve_are_kept() {
    let mut app = after(&[WITH_A_FRIEND]);
    app.is_stalled = true;

    app.press(NO_REPEAT)
        .shows("Solving this game")
        .shows("working");
    app.press("2⏎/+3⏎→⏎").catch_up().hides("Solving");
    app.is_stalled = false;
    assert_eq!(app.value(), "2,3,2");
}

#[test]
fn a_win_typed_during_a_slow_solve_counts_once() {
    let mut app = after(&["r3⏎", EXACT, WITH_A_FRIEND]);
    app.is_stalled = true;

    app.press(NO_REPEAT)
        .press("3⏎")
        .catch_up()
        .shows("P1 1 : 0 P2");
    app.press("u")
        .catch_up()
        .press("3⏎")
        .shows("Player 1 wins!")
        .shows("P1 1 : 0 P2");
}

#[test]
fn a_stopped_solve_keeps_the_game() {
    let mut app = after(&["4⏎"]);
    let moves = app.value();
    app.is_stalled = true;

    app.press(NO_REPEAT).press("⎋").catch_up().hides("Solving");
    app.is_stalled = false;
    assert_eq!(app.value(), moves);
}

#[test]
fn a_game_too_large_to_solve_is_refused_and_the_usual_one_stands() {
    let steps = Steps::new(1..=40).unwrap();
    let variant = Variant::new(500, steps).unwrap().with_cards(4).unwrap();
    let mut app = Driver::launch(Launch {
        tab: TabName::SayN,
        say_n: Some(variant),
        ..Launch::default()
    });

    app.wait()
        .shows("cannot be played")
        .shows("Whoever says 21");
    app.press("4⏎").hides("cannot be played");
}

fn playing(variant: Variant) -> Driver {
    let mut app = Driver::launch(Launch {
        tab: TabName::SayN,
        say_n: Some(variant),
        seed: 1,
        ..Launch::default()
    });
    app.wait();
    app
}

fn variant(n: u64, steps: impl IntoIterator<Item = u64>) -> Variant {
    Variant::new(n, Steps::new(steps).unwrap()).unwrap()
}

#[test]
fn the_cursor_keeps_the_mark_of_a_winning_move() {
    after(&["g«Steps 1-3-4»w"]).shows("[◆1]");
}

#[test]
fn the_board_follows_the_legal_moves() {
    let cards = variant(200, 1..=20)
        .with_finish(Finish::Exact)
        .with_cards(1);
    let mut app = playing(cards.unwrap());
    app.press("⏎").wait().press("w");

    app.shows("Your turn: 8, 9, 10, … or 26.");
    app.shows("[◆8]").shows("◆26").hides("Hint");
}

#[test]
fn a_vast_game_names_its_winning_moves_and_keeps_its_rules() {
    let mut app = playing(variant(10u64.pow(18), [1, 30, 400]));
    app.press(NO_REPEAT).wait().press("⏎").wait().hides("Hint");
    app.press("w")
        .shows("Hint: 432 or 831 wins.")
        .shows("more loses.");
}

#[test]
fn no_step_is_barred_once_the_game_is_over() {
    let mut app = playing(variant(10, [3, 4]).with_finish(Finish::Exact));
    while app.wait().screen().contains("Your turn") {
        app.press("⏎");
    }
    app.shows("+3").hides("barred");
}
