//! The app: signals, suspension, hang-up, mouse and paste.

use crate::terminal::{Terminal, command};
use rustix::process::{Pid, Signal, kill_process};

const ODDSMITH: &str = env!("CARGO_BIN_EXE_oddsmith");
const COLUMNS: u16 = 80;
const ROWS: u16 = 24;

/// The denominator of the chance that the app opens on.
const FIRST_ANSWER: &str = "15780742227900";

const CTRL_C: &str = "\x03";
const CTRL_Z: &str = "\x1a";

fn app(arguments: &[&str]) -> Terminal {
    let mut app = Terminal::start(command(ODDSMITH, arguments), COLUMNS, ROWS);
    app.wait_for("q quit");
    app
}

/// What a terminal sends for a press of the left button. Columns and rows count from 1.
fn click(column: u16, row: u16) -> String {
    format!("\x1b[<0;{column};{row}M")
}

fn paste(text: &str) -> String {
    format!("\x1b[200~{text}\x1b[201~")
}

fn signal(app: &Terminal, signal: Signal) {
    let pid = Pid::from_raw(app.pid() as i32).unwrap();
    kill_process(pid, signal).unwrap();
}

fn has_mouse(app: &Terminal) -> bool {
    app.screen().mouse_protocol_mode() != vt100::MouseProtocolMode::None
}

fn is_restored(app: &Terminal) -> bool {
    let screen = app.screen();
    !(screen.alternate_screen()
        || screen.hide_cursor()
        || screen.bracketed_paste()
        || has_mouse(app))
}

/// Whether the terminal edits lines itself, as it does outside raw mode.
fn is_cooked(app: &Terminal) -> bool {
    format!("{:?}", app.master.get_termios().unwrap().local_flags).contains("ICANON")
}

fn assert_ends_restored(app: &mut Terminal, code: u32) {
    app.wait_until("the modes undone", is_restored);
    assert_eq!(app.child.wait().unwrap().exit_code(), code);
    assert!(is_cooked(app));
}

#[test]
fn a_tour_of_all_three_tabs() {
    let mut app = app(&[]);
    assert!(!is_restored(&app) && !is_cooked(&app));

    app.wait_for(FIRST_ANSWER).send("+").wait_for("35.99%");
    app.send("\t")
        .wait_for("Your turn")
        .send(":resign\r")
        .wait_for("The bot wins");
    app.send("\t")
        .wait_for("12.65%")
        .send("z")
        .wait_for("1 in 1,828.04")
        .send("q");

    assert_ends_restored(&mut app, 0);
    assert!(!app.has_written("\x1b[6n"), "asked for the cursor position");
}

#[test]
fn the_app_opens_on_the_view_that_is_asked_for() {
    app(&["penney", "--view", "optimal"]).wait_for("[Optimal]");
    app(&["bridge", "--view", "splits"]).wait_for("[Suit]");
}

#[test]
fn ctrl_c_quits_while_typing_and_working() {
    let mut app = app(&["penney", "-k", "9", "--decks", "8"]);
    app.wait_for("working")
        .send("/q1")
        .wait_for("pattern: q1")
        .send(CTRL_C);
    assert_ends_restored(&mut app, 0);
}

#[test]
fn signals_restore_the_terminal() {
    for (sent, code) in [(Signal::TERM, 143), (Signal::INT, 130), (Signal::HUP, 129)] {
        let mut app = app(&[]);
        signal(&app, sent);
        assert_ends_restored(&mut app, code);
    }
}

#[test]
fn the_mouse_clicks_and_can_be_turned_off() {
    let mut with_mouse = app(&[]);
    assert!(has_mouse(&with_mouse));
    with_mouse.send(&click(37, 1)).wait_for("exactly 20 ");
    with_mouse.send(&click(17, 10)).wait_for("exactly 8 ");

    assert!(!has_mouse(&app(&["--no-mouse"])));
}

#[test]
fn the_mouse_is_not_followed_and_a_report_after_escape_is_not_typed() {
    let mut app = app(&[]);
    assert_eq!(
        app.screen().mouse_protocol_mode(),
        vt100::MouseProtocolMode::PressRelease
    );

    app.send("\x1b\x1b[<35;12;9M+").wait_for("k 4 ");
    app.send("\x1b\t").wait_for("high-card points");
}

#[test]
fn no_key_swallows_the_next() {
    // Alt-[, Alt-O, and rxvt's Shift-Home.
    for key in ["\x1b[", "\x1bO", "\x1b[7$"] {
        let mut app = app(&[]);
        // Any key takes the notice away, which shows that it has been read.
        app.send(CTRL_Z).wait_for("Not suspended");
        app.send(key).wait_for("q quit");
        app.send("4\r").wait_for("k 4 ");
        assert_ends_restored(app.send(&format!("{key}{CTRL_C}")), 0);
    }
}

#[test]
fn a_release_types_nothing() {
    let rolled = "\x1b[97u\x1b[233u\x1b[97;1:3u\x1b[233;1:3u";
    app(&[]).send(&format!("/{rolled}!")).wait_for(": aé!");
}

#[test]
fn the_terminals_cursor_stays_on_the_caret() {
    let is_on_caret = |app: &Terminal| {
        let (row, column) = app.screen().cursor_position();
        let cell = |column| app.screen().cell(row, column).unwrap();
        cell(column).inverse() && cell(column - 1).contents() == "B"
    };

    // The first redraws a chart, the second scrolls, and the third is in a list.
    let long = format!("/{}RB", "界".repeat(60));
    for (keys, shown) in [
        (":race\r/RRRB", "Patterns: RRRB"),
        (&long, "界RB"),
        (":界B", "nothing matches"),
    ] {
        let mut app = app(&[]);
        app.send(keys).wait_for(shown).wait_for_idle();
        app.wait_until("the cursor on the caret", |app| {
            app.is_between_frames() && app.screen().cursor_position().1 > 0 && is_on_caret(app)
        });
    }
}

#[test]
fn ctrl_l_redraws_and_keeps_what_was_typed() {
    let mut app = app(&[]);
    app.send("/RR").wait_for("pattern: RR").wait_for_idle();

    app.scribble("\x1b[2Ja message").send("\x0c");
    app.wait_for("pattern: RR").wait_for("Bridge");
    assert!(!app.screen().contents().contains("a message"));
}

#[test]
fn pasted_text_is_text() {
    let mut app = app(&["bridge"]);
    app.send(&paste("AQT52\rK4\r973\rT62")).wait_for("♠ AQT52");

    app.send(&paste("q\x1b]0;title\x07")).wait_for("]0;title");
    assert!(!app.has_written("\x1b]0;"));
}

#[test]
fn a_file_of_several_boards_opens_on_their_list() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let boards = "qx|o3|md|1SAQ852HK4D973CT62,,,|qx|o4|md|1SKJ4HA962DQ87CT53,,,|";
    std::fs::write(&file, boards).unwrap();

    let arguments = ["bridge", "--file", file.path().to_str().unwrap()];
    let mut app = Terminal::start(command(ODDSMITH, &arguments), COLUMNS, ROWS);
    app.wait_for("Board 4").send("4\r").wait_for("♥ A962");
    app.send("f3\r").wait_for("♠ AQ852");
}

#[test]
fn y_copies_and_e_exports() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = command(ODDSMITH, &["penney", "-k", "1"]);
    command.cwd(folder.path());
    let mut app = Terminal::start(command, COLUMNS, ROWS);

    app.wait_for("Zara has no better")
        .send("y")
        .wait_until("1/2 in base 64", |app| app.has_written("\x1b]52;c;MS8y"));

    app.send("e\r").wait_for("Saved the whole matrix");
    let saved =
        std::fs::read_to_string(folder.path().join("penney-ipsc-26+26-k1-matrix.csv")).unwrap();
    assert_eq!(
        saved,
        "yvonne,zara,chance,numerator,denominator\nB,R,0.5000000000,1,2\nR,B,0.5000000000,1,2\n"
    );
}

#[test]
fn no_color_keeps_the_selection_visible() {
    let mut command = command(ODDSMITH, &[]);
    command.env("NO_COLOR", "1");
    let mut app = Terminal::start(command, COLUMNS, ROWS);
    app.wait_for("Zara has no better").wait_for_idle();

    let mut inverted = String::new();
    for row in 0..ROWS {
        for column in 0..COLUMNS {
            let cell = app.screen().cell(row, column).unwrap();
            assert_eq!(cell.fgcolor(), vt100::Color::Default);
            assert_eq!(cell.bgcolor(), vt100::Color::Default);
            if cell.inverse() {
                inverted += cell.contents();
            }
        }
    }
    assert!(inverted.contains("34.4"), "{inverted}");
}

#[test]
fn a_small_window_gets_a_notice_until_it_grows() {
    let mut app = app(&[]);
    app.resize(40, 10).wait_for("Too small: 40x10");
    app.resize(COLUMNS, ROWS).wait_for(FIRST_ANSWER);
}

#[test]
fn a_flood_of_input_is_read_to_its_end() {
    let wheel = "\x1b[<65;10;10M".repeat(200);
    for flood in ["j".repeat(1500), wheel] {
        assert_ends_restored(app(&[]).send(&(flood + "q")), 0);
    }
}

#[test]
fn a_resize_is_drawn_after_a_key_that_cannot_be_parsed() {
    let mut app = app(&[]);
    app.send("\r\x1b[E").wait_for("[Why]").send("\x1b[E");
    app.resize(40, 10).wait_for("Too small: 40x10");
}

#[test]
fn a_slow_export_can_be_stopped_and_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = command(ODDSMITH, &["penney", "-k", "7", "--rules", "cards"]);
    command.cwd(folder.path());
    let mut app = Terminal::start(command, COLUMNS, ROWS);
    let files = || std::fs::read_dir(folder.path()).unwrap().count();

    app.wait_for("q quit").send("e\re\r\x1b");
    app.wait_for("Nothing was saved");
    assert_eq!(files(), 0);

    assert_ends_restored(app.send("e\re\rq"), 0);
    assert_eq!(files(), 0);
}

#[test]
fn ctrl_z_does_nothing_where_no_shell_could_resume() {
    let mut app = app(&[]);
    app.send(CTRL_Z).wait_for("Not suspended");
    assert_ends_restored(app.send("q"), 0);
}

#[test]
fn ctrl_z_gives_the_terminal_to_the_shell_and_fg_repaints() {
    let script = r#"set -m; "$0"; echo stopped; read line; fg"#;
    let mut app = Terminal::start(command("sh", &["-c", script, ODDSMITH]), COLUMNS, ROWS);

    app.wait_for(FIRST_ANSWER).send(CTRL_Z).wait_for("stopped");
    assert!(is_restored(&app) && is_cooked(&app));

    app.send("\r").wait_for(FIRST_ANSWER);
    assert!(!is_cooked(&app) && app.screen().bracketed_paste());
    assert_ends_restored(app.send("q"), 0);
}

#[test]
fn sixteen_colours_use_the_basic_codes() {
    let mut app = app(&["--color", "16"]);
    app.wait_for(FIRST_ANSWER);
    assert!(app.has_written("\x1b[97;41m") && !app.has_written("8;5;"));
}

#[test]
fn the_depth_follows_the_environment_unless_a_flag_says() {
    const TRUE_COLOUR: &str = "8;2;";
    const INDEXED: &str = "8;5;";
    const BASIC: &str = "\x1b[97;41m";

    for (variables, flag, codes) in [
        ("COLORTERM=truecolor", "auto", Some(TRUE_COLOUR)),
        (
            "COLORTERM=truecolor FORCE_COLOR=1",
            "auto",
            Some(TRUE_COLOUR),
        ),
        ("TERM=xterm-kitty", "auto", Some(TRUE_COLOUR)),
        ("TERM=alacritty", "auto", Some(TRUE_COLOUR)),
        ("TERM=xterm-ghostty", "auto", Some(TRUE_COLOUR)),
        ("WT_SESSION=1", "auto", Some(TRUE_COLOUR)),
        ("TERM=xterm-256color", "auto", Some(INDEXED)),
        ("TERM=screen-256color-bce", "auto", Some(INDEXED)),
        ("NO_COLOR=", "auto", Some(INDEXED)),
        ("CLICOLOR_FORCE=", "auto", Some(INDEXED)),
        ("CLICOLOR_FORCE=1", "auto", Some(INDEXED)),
        ("TERM=linux", "auto", Some(BASIC)),
        ("CLICOLOR=0", "auto", None),
        ("CLICOLOR=0", "always", Some(INDEXED)),
        ("NO_COLOR=1", "always", Some(INDEXED)),
        ("NO_COLOR=1", "truecolor", Some(TRUE_COLOUR)),
        ("CLICOLOR_FORCE=1", "never", None),
    ] {
        let mut command = command(ODDSMITH, &["--color", flag]);
        command.env_remove("COLORTERM");
        for (name, value) in variables.split(' ').filter_map(|it| it.split_once('=')) {
            command.env(name, value);
        }
        let mut app = Terminal::start(command, COLUMNS, ROWS);
        app.wait_for(FIRST_ANSWER).wait_for_idle();

        let mut deepest_first = [TRUE_COLOUR, INDEXED, BASIC].into_iter();
        let written = deepest_first.find(|codes| app.has_written(codes));
        assert_eq!(written, codes, "{variables} --color {flag}");
    }
}

#[test]
fn a_dumb_terminal_is_refused_and_a_plain_locale_gets_ascii() {
    let start = |name, value| {
        let mut command = command(ODDSMITH, &[]);
        command.env(name, value);
        Terminal::start(command, COLUMNS, ROWS)
    };

    assert!(
        !start("TERM", "dumb")
            .wait_for("TERM=dumb")
            .has_written("\x1b[")
    );
    assert!(start("LC_ALL", "C").wait_for(FIRST_ANSWER).bytes.is_ascii());
}

#[test]
fn long_commands_show_a_progress_bar() {
    // Four billion pairs: no machine finishes before the bar is due.
    let matrix = command(ODDSMITH, &["penney", "matrix", "-k", "16", "--decks", "8"]);
    Terminal::start(matrix, COLUMNS, ROWS)
        .wait_until("the bar", |terminal| terminal.has_written("Ctrl-C stops"));
}

/// These watch the process through `/proc`.
#[cfg(target_os = "linux")]
mod linux {
    use std::fs;
    use std::io::Read;
    use std::thread::sleep;
    use std::time::{Duration, Instant};

    use super::*;

    const ZOMBIE: char = 'Z';

    fn is_in_state(pid: u32, state: char) -> bool {
        fs::read_to_string(format!("/proc/{pid}/stat"))
            .is_ok_and(|stat| stat.contains(&format!(") {state} ")))
    }

    /// How often the threads of a process have been given a core, all told.
    fn context_switches(pid: u32) -> u64 {
        let mut total = 0;
        for thread in fs::read_dir(format!("/proc/{pid}/task")).unwrap() {
            let status = fs::read_to_string(thread.unwrap().path().join("status")).unwrap();
            for line in status.lines() {
                if let Some((_, count)) = line.split_once("ctxt_switches:") {
                    total += count.trim().parse::<u64>().unwrap();
                }
            }
        }

        assert!(total > 0, "the system does not count context switches");
        total
    }

    fn eventually(what: &str, holds: impl Fn() -> bool) {
        let start = Instant::now();
        while !holds() {
            assert!(
                start.elapsed() < Duration::from_secs(60),
                "never saw {what}"
            );
            sleep(Duration::from_millis(10));
        }
    }

    #[test]
    fn the_process_ends_when_its_terminal_closes() {
        for is_sent_sighup in [true, false] {
            let pty = portable_pty::native_pty_system()
                .openpty(crate::terminal::size(COLUMNS, ROWS))
                .unwrap();
            let mut command = command(ODDSMITH, &[]);
            command.set_controlling_tty(is_sent_sighup);
            let mut child = pty.slave.spawn_command(command).unwrap();

            // Once the app is drawing, close every handle on its terminal.
            let mut reader = pty.master.try_clone_reader().unwrap();
            reader.read_exact(&mut [0; 500]).unwrap();
            drop(reader);
            drop(pty);

            let pid = child.process_id().unwrap();
            eventually("the process end", || is_in_state(pid, ZOMBIE));
            assert!([1, 129].contains(&child.wait().unwrap().exit_code()));
        }
    }

    /// The clock ticks that all threads but the first have used: in all, and at full priority.
    fn background_ticks(pid: u32) -> (u64, u64) {
        let (mut all, mut at_full_priority) = (0, 0);
        for thread in fs::read_dir(format!("/proc/{pid}/task")).unwrap().skip(1) {
            let Ok(stat) = fs::read_to_string(thread.unwrap().path().join("stat")) else {
                continue;
            };
            let fields: Vec<_> = stat.rsplit(") ").next().unwrap().split(' ').collect();
            let (ticks, nice) = (fields[11].parse::<u64>().unwrap(), fields[16]);

            all += ticks;
            if nice.parse::<i32>().unwrap() < 14 {
                at_full_priority += ticks;
            }
        }
        (all, at_full_priority)
    }

    #[test]
    fn an_export_runs_at_a_low_priority() {
        let folder = tempfile::tempdir().unwrap();
        let slow_matrix = ["penney", "-k", "5", "--rules", "cards", "--decks", "4"];
        let mut command = command(ODDSMITH, &slow_matrix);
        command.cwd(folder.path());
        let mut app = Terminal::start(command, COLUMNS, ROWS);
        app.wait_for("q quit").send("e\r").wait_for("Saving");

        let pid = app.pid();
        let (before, _) = background_ticks(pid);
        eventually("some work", || background_ticks(pid).0 > before + 30);
        assert!(background_ticks(pid).1 < 5);
    }

    #[test]
    fn an_idle_app_stops_waking_up() {
        let mut app = app(&[]);
        app.wait_for(FIRST_ANSWER).wait_for_idle();

        eventually("a second without a wake-up", || {
            let before = context_switches(app.pid());
            sleep(Duration::from_secs(1));
            context_switches(app.pid()) == before
        });
    }
}

#[test]
fn a_win_is_remembered_by_the_next_run_and_a_damaged_ladder_is_left_alone() {
    let data = tempfile::tempdir().unwrap();
    let file = data.path().join("oddsmith").join("ladder.json");
    let win = |game, moves| {
        let command = command(ODDSMITH, &["say-n", "--game", game]);
        let mut app = Terminal::start_with_data(command, data.path(), COLUMNS, ROWS);
        app.wait_for("Your turn").send(moves);
        app
    };

    win("got-it", "3\r8\r13\r18\r23\rq").child.wait().unwrap();
    let mut app = win("21", "4\r8\r12\r16\r20\r");
    app.wait_for("Next challenge: 31.")
        .send("q")
        .child
        .wait()
        .unwrap();

    std::fs::write(&file, "{").unwrap();
    win("got-it", "3\r8\r13\r18\r23\r").wait_for("only until you quit");
    assert_eq!(std::fs::read_to_string(file).unwrap(), "{");
}

#[test]
fn the_next_rung_opens_and_a_fresh_start_and_its_undoing_outlast_the_run() {
    let data = tempfile::tempdir().unwrap();
    let folder = data.path().join("oddsmith");
    std::fs::create_dir(&folder).unwrap();
    let version_1 = include_str!("../data/ladder-v1.json");
    std::fs::write(folder.join("ladder.json"), version_1).unwrap();

    for (arguments, rung, keys) in [
        (&["say-n", "-k", "3"][..], "Rung 1 of 7 is ticked", "q"),
        (&["say-n"], "Rung 3 of 7: win", ":afresh\ruq"),
        (&["say-n"], "Rung 3 of 7: win", ":afresh\rq"),
        (&["say-n"], "Rung 1 of 7: win", "q"),
    ] {
        let command = command(ODDSMITH, arguments);
        let mut app = Terminal::start_with_data(command, data.path(), COLUMNS, ROWS);
        assert_ends_restored(app.wait_for(rung).send(keys), 0);
    }
}

#[test]
fn a_win_keeps_the_ladders_mode_and_is_saved_though_the_lock_is_held() {
    use std::fs::{self, File, Permissions};
    use std::os::unix::fs::PermissionsExt;

    let data = tempfile::tempdir().unwrap();
    let file = data.path().join("oddsmith").join("ladder.json");
    let mode = |path: &std::path::Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    let win_and_quit = |game, moves| {
        let command = command(ODDSMITH, &["say-n", "--game", game]);
        let mut app = Terminal::start_with_data(command, data.path(), COLUMNS, ROWS);
        assert_ends_restored(app.wait_for("Your turn").send(moves).send("q"), 0);
        assert!(fs::read_to_string(&file).unwrap().contains(game));
    };

    win_and_quit("got-it", "3\r8\r13\r18\r23\r");
    let lock = file.with_extension("lock");
    assert_eq!(mode(&file), mode(&lock), "the mode of any new file");

    fs::set_permissions(&file, Permissions::from_mode(0o660)).unwrap();
    let held = File::open(lock).unwrap();
    held.lock().unwrap();
    win_and_quit("21", "4\r8\r12\r16\r20\r");
    assert_eq!(mode(&file), 0o660);
}
