//! The Judge view with real programs.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process, test_kill_process};

use crate::terminal::{Terminal, command};

const ODDSMITH: &str = env!("CARGO_BIN_EXE_oddsmith");

fn judging(solution: &[&str], folder: &Path) -> Terminal {
    let mut command = command(ODDSMITH, &["say-n", "--view", "judge", "--"]);
    command.args(solution);
    command.cwd(folder);
    Terminal::start(command, 80, 24)
}

fn eventually<T>(found: impl Fn() -> Option<T>) -> T {
    let attempt = |_| {
        std::thread::sleep(Duration::from_millis(5));
        found()
    };
    (0..6000).find_map(attempt).unwrap()
}

#[test]
fn a_solution_is_mended_run_again_and_exported() {
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("solution.sh");
    fs::write(&script, r"printf '\033]0;title\007' >&2; echo 0").unwrap();

    let mut app = judging(&["sh", "solution.sh"], folder.path());
    app.wait_for("0 of 30 cases passed")
        .wait_for("WA on N = 1, K = 1")
        .wait_for(r"\u{1b}]0;title");
    assert!(!app.has_written("\x1b]0;title"));

    fs::write(&script, format!("exec '{ODDSMITH}' say-n bot")).unwrap();
    app.send("\r").wait_for("all 30 cases passed");
    app.send("e").wait_for("all 30 verdicts");
    app.send("\r").wait_for("Saved");

    let printed = Command::new(ODDSMITH)
        .args("say-n judge --format csv -- sh solution.sh".split(' '))
        .current_dir(&folder)
        .output();
    let exported = fs::read(folder.path().join("say-n-verdicts.csv"));
    assert_eq!(
        unmeasured(&exported.unwrap()),
        unmeasured(&printed.unwrap().stdout)
    );
}

#[test]
fn the_smallest_failure_opens_and_one_game_is_run_alone() {
    let folder = tempfile::tempdir().unwrap();
    // The suite comes to N = 20 before it comes to this K.
    let script = r#"
        read n k; said=0
        [ $n = 20 ] || [ $k = 100000000 ] && exit 3
        while [ $said -lt $n ]; do
            echo $((said + (n - 1 - said) % (k + 1)))
            read said
        done"#;

    let mut app = judging(&["sh", "-c", script], folder.path());
    app.wait_for("26 of 30 cases passed")
        .wait_for("RE on N = 1, K = 100000000");
    app.send("g30 4\r")
        .wait_for("This case passed")
        .wait_for("AC on N = 30, K = 4");
    app.send("\x1b").wait_for("26 of 30 cases passed");
}

/// The rows without their time and memory, which differ from run to run.
fn unmeasured(csv: &[u8]) -> Vec<Vec<String>> {
    let mut reader = csv::Reader::from_reader(csv);
    let header = Vec::from_iter(reader.headers().unwrap());
    assert_eq!(header[8..], ["seconds", "memory_bytes"]);

    let rows = reader.deserialize::<Vec<String>>();
    rows.map(|row| row.unwrap()[..8].to_vec()).collect()
}

#[test]
fn a_solution_cannot_write_on_the_screen() {
    let folder = tempfile::tempdir().unwrap();
    let script = format!("echo scribble > /dev/tty; exec '{ODDSMITH}' say-n bot");
    fs::write(folder.path().join("solution.sh"), script).unwrap();

    let mut app = judging(&["sh", "solution.sh"], folder.path());
    app.wait_for("all 30 cases passed (at most ")
        .wait_for(" MiB): won");
    assert!(!app.has_written("scribble"));
}

#[test]
fn a_solutions_processes_end_with_the_view_and_with_the_app() {
    let ways_out = [
        ("v", None),
        ("\t", None),
        ("q", None),
        ("\x03", None),
        ("", Some(Signal::TERM)),
        ("", Some(Signal::HUP)),
    ];

    for (keys, signal) in ways_out {
        let folder = tempfile::tempdir().unwrap();
        let solution = ["sh", "-c", "sleep 100 & echo $! >> children; wait"];
        let mut app = judging(&solution, folder.path());
        let children = || -> Vec<Pid> {
            let text = fs::read_to_string(folder.path().join("children")).unwrap_or_default();
            let pid = |line: &str| Pid::from_raw(line.parse().ok()?);
            text.lines().filter_map(pid).collect()
        };

        app.wait_for("Judging case");
        eventually(|| children().pop());
        app.send(keys);
        if let Some(signal) = signal {
            kill_process(Pid::from_raw(app.pid() as i32).unwrap(), signal).unwrap();
        }

        let is_gone = |pid| test_kill_process(pid).is_err();
        eventually(|| children().into_iter().all(is_gone).then_some(()));

        // A run that went on would have started its next case.
        let started = children().len();
        std::thread::sleep(Duration::from_millis(200));
        assert_eq!(children().len(), started);
    }
}
