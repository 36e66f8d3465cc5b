//! The Judge view, short of running a program: tests/terminal does that.

use crossterm::event::Event;

use super::driver::Driver;

fn judge() -> Driver {
    let mut app = Driver::new();
    app.press("⇥‹Judge›");
    app
}

#[test]
fn a_person_gets_the_verdicts_of_a_program() {
    let mut app = judge();
    app.shows("judge → 21 3").shows("or 0 to go second");
    app.press("2⏎")
        .shows("WA on N = 21, K = 3: opening with 2 loses")
        .hides("winning move")
        .hides("◆");

    app.press("u").hides("WA").press("0⏎4⏎8⏎12⏎16⏎");
    app.hides("AC on").press("20⏎").shows("AC on N = 21, K = 3");
    app.press("n").hides("AC on").press("u").shows("AC on");

    app.press("g20 3⏎3⏎99⏎").shows("99 is not a legal move");
    app.shows("▸    you → 99").press("↑↑").shows("▸    you → 3");
}

#[test]
fn a_command_runs_only_on_enter() {
    let mut app = judge();
    app.input(Event::Paste("./solution 'a|b'\n".into()));
    assert_eq!(app.commands_run, 0);

    app.press("⏎").shows("Command: ./solution 'a|b'");
    app.press("‹Play›‹Judge›⇥⇤u").hides("Command:");
    app.press("U").shows("Command: ./solution");
    assert_eq!(app.commands_run, 1);

    assert_eq!(app.press("⏎").commands_run, 2);
}

#[test]
fn what_needs_a_shell_is_refused_with_the_way_to_type_it() {
    for (command, advice) in [
        ("cc a.c && ./a.out", "sh -c"),
        ("./a.out 2>log", "sh -c"),
        ("python3 \"$HOME/a.py\"", "sh -c"),
        ("python3 ~/a.py", "path in full"),
        ("DEBUG=1 ./a.out", "put `env` first"),
        ("python3 'a.py", "not closed"),
        ("python3 “my a.py”", "straight quotes"),
    ] {
        let mut app = judge();
        app.press(&format!("/{command}⏎")).shows(advice);
        assert_eq!(app.commands_run, 0);
    }
}

#[test]
fn the_largest_game_draws_in_any_window() {
    let mut app = judge();
    app.press("g1e18 1e18⏎5⏎");
    for (width, height) in [(76, 22), (80, 24), (160, 48), (401, 121)] {
        app.resize(width, height).shows("WA on");
    }
}

#[test]
fn a_command_runs_on_a_chosen_game_and_esc_goes_back_to_the_suite() {
    let mut app = judge();
    app.press("/./solution⏎g30 4⏎").shows("g N 30, K 4");
    assert_eq!(app.commands_run, 2);

    app.press("u").shows("g all 30 cases");
    app.press("U").shows("has not been judged");
    app.press("⎋").shows("g all 30 cases");
    assert_eq!(app.commands_run, 2);
    app.press("4").shows("awaits no line");
}

#[test]
fn the_board_is_left_out_where_it_is_noise() {
    judge().shows("✹21");
    judge().press("g1 5⏎").hides("✹");
    judge().press("g1e8 3⏎").hides("╭").hides("to go\n");
}
