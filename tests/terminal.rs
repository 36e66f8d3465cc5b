//! The real program in a pseudo-terminal.
#![cfg(all(test, feature = "app"))]
#![cfg(unix)]

#[path = "support/terminal.rs"]
mod terminal;

use rustix::process::{Pid, Signal, kill_process};
use terminal::{Terminal, command};

const ODDSMITH: &str = env!("CARGO_BIN_EXE_oddsmith");

fn app(arguments: &[&str]) -> Terminal {
    let mut app = Terminal::start(command(ODDSMITH, arguments), 80, 24);
    app.wait_for("q quit");
    app
}

fn signal(app: &Terminal, signal: Signal) {
    kill_process(
        Pid::from_raw(app.child.process_id().unwrap() as i32).unwrap(),
        signal,
    )
    .unwrap();
}

fn is_restored(app: &Terminal) -> bool {
    let screen = app.screen();
    let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
    !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste() || has_mouse)
}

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
    app.wait_for("15780742227900").send("+").wait_for("35.99%");
    app.send("2")
        .wait_for("Your turn")
        .send("r")
        .wait_for("Bot wins!");
    app.send("3")
        .wait_for("mean 10.00")
        .send("a")
        .wait_for("1 in 1,828.04")
        .send("q");
    assert_ends_restored(&mut app, 0);
    assert!(!app.has_written("\x1b[6n"), "asked for the cursor position");
}

#[test]
fn ctrl_c_quits_while_typing_and_working() {
    let mut app = app(&["penney", "-k", "9", "--decks", "8"]);
    app.wait_for("working")
        .send("/q1")
        .wait_for("pattern: q1")
        .send("\x03");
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

#[cfg(target_os = "linux")]
fn process_file(pid: u32, name: &str) -> String {
    std::fs::read_to_string(format!("/proc/{pid}/{name}")).unwrap_or_default()
}

#[cfg(target_os = "linux")]
fn eventually(what: &str, holds: impl Fn() -> bool) {
    let held = (0..3000).any(|_| {
        (
            holds(),
            std::thread::sleep(std::time::Duration::from_millis(10)),
        )
            .0
    });
    assert!(held, "never saw {what}");
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_z_restores_and_resuming_repaints() {
    let mut app = app(&[]);
    app.wait_for("15780742227900")
        .send("\x1a")
        .wait_until("the modes undone", is_restored);
    eventually("the process stop", || {
        process_file(app.child.process_id().unwrap(), "stat").contains(") T ")
    });
    assert!(is_cooked(&app));
    signal(&app, Signal::CONT);
    app.wait_for("15780742227900");
    assert!(!is_cooked(&app) && app.screen().bracketed_paste());
    assert_ends_restored(app.send("q"), 0);
}

#[cfg(target_os = "linux")]
#[test]
fn the_process_ends_when_its_terminal_closes() {
    use std::io::Read;
    for is_sent_sighup in [true, false] {
        let pty = portable_pty::native_pty_system()
            .openpty(terminal::size(80, 24))
            .unwrap();
        let mut command = command(ODDSMITH, &[]);
        command.set_controlling_tty(is_sent_sighup);
        let mut child = pty.slave.spawn_command(command).unwrap();
        pty.master
            .try_clone_reader()
            .unwrap()
            .read_exact(&mut [0; 500])
            .unwrap();
        drop(pty);
        eventually("the process end", || {
            process_file(child.process_id().unwrap(), "stat").contains(") Z ")
        });
        assert!([1, 129].contains(&child.wait().unwrap().exit_code()));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_idle_app_stops_waking_up() {
    let mut app = app(&[]);
    let pid = app
        .wait_for("15780742227900")
        .wait_for_idle()
        .child
        .process_id()
        .unwrap();
    let wakeups = || -> Vec<String> {
        let threads = std::fs::read_dir(format!("/proc/{pid}/task")).unwrap();
        let status = threads
            .map(|thread| std::fs::read_to_string(thread.unwrap().path().join("status")).unwrap());
        status
            .flat_map(|status| {
                status
                    .lines()
                    .filter(|line| line.contains("ctxt_switches"))
                    .map(String::from)
                    .collect::<Vec<_>>()
            })
            .collect()
    };
    eventually("a second without a wake-up", || {
        let before = wakeups();
        std::thread::sleep(std::time::Duration::from_secs(1));
        before == wakeups()
    });
}

#[test]
fn the_mouse_clicks_and_can_be_turned_off() {
    app(&[])
        .send("\x1b[<0;42;1M")
        .wait_for("Points of South")
        .send("\x1b[<0;14;10M")
        .wait_for("exactly 5 ");
    assert_eq!(
        app(&["--no-mouse"]).screen().mouse_protocol_mode(),
        vt100::MouseProtocolMode::None
    );
}

#[test]
fn pasted_text_is_text() {
    let mut app = app(&["bridge"]);
    app.send("\x1b[200~AQT52\rK4\r973\rT62\x1b[201~")
        .wait_for("5=2=3=3");
    app.send("\x1b[200~q\x1b]0;title\x07\x1b[201~")
        .wait_for("]0;title");
    assert!(!app.has_written("\x1b]0;"));
}

#[test]
fn y_copies_and_e_exports() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = command(ODDSMITH, &["penney", "-k", "1"]);
    command.cwd(folder.path());
    let mut app = Terminal::start(command, 80, 24);
    app.wait_for("Best reply")
        .send("y")
        .wait_until("1/2 in base 64", |app| app.has_written("\x1b]52;c;MS8y"));
    app.send("e").wait_for("Saved the whole matrix");
    let saved = std::fs::read_to_string(folder.path().join("penney-ipsc-k1-matrix.csv")).unwrap();
    assert_eq!(
        saved,
        "yvonne,zara,chance,numerator,denominator\nB,R,0.5000000000,1,2\nR,B,0.5000000000,1,2\n"
    );
}

#[test]
fn no_color_keeps_the_selection_visible() {
    let mut command = command(ODDSMITH, &[]);
    command.env("NO_COLOR", "1");
    let mut app = Terminal::start(command, 80, 24);
    app.wait_for("Best reply").wait_for_idle();
    let cells = || {
        (0..24)
            .flat_map(|row| (0..80).map(move |column| (row, column)))
            .map(|(r, c)| app.screen().cell(r, c).unwrap())
    };
    assert!(
        cells().all(|cell| cell.fgcolor() == vt100::Color::Default
            && cell.bgcolor() == vt100::Color::Default)
    );
    assert!(
        cells()
            .filter(|cell| cell.inverse())
            .map(vt100::Cell::contents)
            .collect::<String>()
            .contains("[34]")
    );
}

#[test]
fn a_small_window_gets_a_notice_until_it_grows() {
    let mut app = app(&[]);
    app.master.resize(terminal::size(40, 10)).unwrap();
    app.wait_for("Too small: 40x10")
        .master
        .resize(terminal::size(80, 24))
        .unwrap();
    app.wait_for("Selected pair");
}

#[test]
fn long_commands_show_a_progress_bar() {
    // Four billion pairs: no machine finishes before the bar is due.
    Terminal::start(
        command(ODDSMITH, &["penney", "matrix", "-k", "16", "--decks", "8"]),
        80,
        24,
    )
    .wait_until("the bar", |terminal| terminal.has_written("Ctrl-C stops"));
}
