//! Playing Don't Say N, from key to screen.

use super::Driver;

fn game() -> Driver {
    let mut app = Driver::new();
    app.press("⇥");
    app
}

#[test]
fn the_default_game_is_won_by_typing_its_numbers_without_waiting() {
    let mut app = game();
    app.press("4⏎8⏎12⏎16⏎20⏎")
        .hides("You win!")
        .wait()
        .shows("You win!")
        .shows("You 1 : 0 Bot");
    app.shows("Next challenge: Got It").press("w").shows("◆");
    app.press("⏎")
        .hides("◆")
        .shows("Whoever says 23 wins")
        .shows("You 1 : 0 Bot")
        .shows("you start");
}

#[test]
fn the_bot_answers_after_a_beat_and_counts_up() {
    let mut app = game();
    app.press("g20 3⏎s«Bot»")
        .shows("thinking")
        .hides("Your turn");
    app.tick().tick().tick().tick().shows("The bot says 1…");
    app.tick().shows("The bot says 1, 2…");
    app.tick()
        .shows("The bot said 1, 2, 3.")
        .shows("Your turn: 4, 5 or 6.");
}

#[test]
fn a_mistyped_number_is_never_said() {
    let mut app = game();
    app.press("4⏎88 ")
        .shows("88 is not a legal move")
        .press("⌫⏎")
        .shows("You said");
    app.press("1x").hides("Say:");
    assert!(app.export().contains("4,You,8,\n"));
}

#[test]
fn every_setup_begins_on_the_side_that_can_win() {
    let mut app = game();
    for (keys, starter) in [
        ("g20 3⏎", "you start"),
        ("g25⏎", "bot starts"),
        ("g«Turn it round»", "you start"),
        ("o«good bot»", "you start"),
    ] {
        app.press(keys)
            .wait()
            .shows(starter)
            .press("i")
            .shows(" wins.")
            .hides("no move wins");
    }
    app.press("s«Bot»g30⏎").shows("bot starts");
}

#[test]
fn the_whole_board_shows_up_to_a_hundred() {
    for (width, height) in [(76, 22), (80, 24), (120, 30)] {
        for n in [1, 31, 64, 99, 100] {
            for rule in ["", "w"] {
                let mut app = game();
                let screen = app
                    .resize(width, height)
                    .press(&format!("g{n} 6⏎{rule}"))
                    .wait()
                    .screen();
                assert!(
                    !screen.contains("to go") && screen.contains(['✹', '[']),
                    "{screen}"
                );
            }
        }
    }
}

#[test]
fn with_the_rule_the_winning_numbers_fall_into_a_column() {
    let screen = game().press("g31 4⏎w").wait().screen();
    let board = screen
        .lines()
        .filter(|line| !line.contains("winning numbers"));
    let columns: Vec<_> = board
        .filter_map(|line| line.chars().position(|c| c == '◆'))
        .collect();

    assert_eq!(columns.len(), 6, "{screen}");
    assert!(
        columns
            .iter()
            .all(|column| column.abs_diff(columns[0]) <= 1),
        "{screen}"
    );
}

#[test]
fn a_loss_is_announced_and_undone() {
    let mut app = game();
    app.press("g7 3⏎1⏎").wait().press("⏎").wait();
    app.press("⏎")
        .shows("The bot wins")
        .shows("You 0 : 1 Bot")
        .hides("Next challenge");
    app.press("uuu")
        .shows("You 0 : 1 Bot")
        .press("i")
        .shows("Hint: 2 wins");
    app.press("2⏎6⏎")
        .wait()
        .shows("You win!")
        .shows("You 0 : 1 Bot");
}

const WIN_21: &str = "4⏎8⏎12⏎16⏎20⏎";

#[test]
fn a_win_counts_once_and_each_opponent_keeps_its_score() {
    let mut app = game();
    app.press(WIN_21).press("u").shows("You 1 : 0 Bot");
    app.press("20⏎nuUu")
        .shows("You win!")
        .shows("You 1 : 0 Bot");
    app.press("o«easy bot»").shows("You 0 : 0 Bot");
    app.press("o«perfect bot»").shows("You 1 : 0 Bot");
}

#[test]
fn undo_brings_back_a_game_that_was_given_up() {
    for keys in [
        ":resign⏎",
        "n",
        "g«Got It»",
        "r30⏎",
        "r«Repeats»",
        "o«a friend»",
        "s«Bot»",
        "12⏎",
    ] {
        let mut app = game();
        app.press("4⏎8⏎").wait();
        let moves = app.value();
        assert_eq!(app.press(keys).press("u").value(), moves, "{keys}");
        app.shows("Your turn")
            .shows("g 21 ▾")
            .shows("o perfect bot ▾");
    }
}

#[test]
fn no_game_opens_with_its_solution_showing() {
    for keys in [
        "n",
        "g«Got It»",
        "r30⏎",
        "r«Repeats»",
        "o«a friend»",
        "s«Bot»",
        "g«31»wiu",
    ] {
        let mut app = game();
        app.press("4⏎wi").shows("◆").shows("Hint");
        app.press(keys).wait().hides("◆").hides("Hint");
    }
}

#[test]
fn the_ladder_ticks_only_wins_against_the_perfect_bot() {
    let mut app = game();
    app.press("o«easy bot»");
    while app.wait().screen().contains("Your turn") {
        app.press("i⏎");
    }
    app.shows("You win!")
        .press("g")
        .hides("✓")
        .shows("21           next");

    app.press("⎋o«perfect bot»").press(WIN_21).press("ug");
    app.shows("21           ✓").shows("Got It       next");
}

#[test]
fn a_doubled_enter_does_not_pass_the_ending() {
    let mut app = game();
    app.press("g«Got It»3⏎8⏎13⏎18⏎23⏎⏎").shows("You win!");
    app.press("⏎").shows("Whoever says 21");
}

#[test]
fn friends_take_turns() {
    let mut app = game();
    app.press("g7 3⏎o«a friend»3⏎")
        .shows("Player 2's turn")
        .press("6⏎7⏎")
        .shows("Player 2 wins!");
}

#[test]
fn the_bot_resigns_a_hopeless_long_game() {
    let mut app = game();
    app.press("g1e18 1⏎").wait();
    for _ in 0..5 {
        app.press("⏎").wait().hides("resigned");
    }
    app.press("⏎").shows("The bot resigned");
    app.press("u").shows("Your turn");
}

#[test]
fn enter_takes_the_hint() {
    let mut app = game();
    for _ in 0..5 {
        app.press("i⏎").wait();
    }
    app.shows("You win!");
}

#[test]
fn a_doubled_enter_makes_one_move() {
    let moves = game().press("4⏎⏎").export();
    assert_eq!(moves.matches("You").count(), 1, "{moves}");
}

#[test]
fn a_number_after_a_refused_one_starts_afresh() {
    let moves = game().press("4⏎99⏎8⏎").export();
    assert!(moves.contains("4,You,8,\n"), "{moves}");
}

#[test]
fn a_cancelled_number_is_not_left_chosen() {
    game().press("g20 3⏎3").shows("[3]").press("⎋").shows("[1]");
}

#[test]
fn choosing_the_setting_in_force_keeps_the_game() {
    for list in ["g", "o", "s"] {
        let mut app = game();
        let moves = app.press("4⏎").value();
        assert_eq!(app.press(list).press("⏎").value(), moves, "{list}");
    }
}
