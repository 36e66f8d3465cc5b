//! The judge against real child processes. This binary is also every solution: `judge --solution NAME`.
#![allow(
    clippy::unwrap_used,
    clippy::panic,
    reason = "all of this file is test code"
)]

#[path = "judge/solutions.rs"]
mod solutions;

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Output};
use std::time::{Duration, Instant};
use std::{env, thread};

use libtest_mimic::{Arguments, Trial};
use serde_json::Value;

/// A game won by opening with 2.
const SHORT: &str = "-n 3 -k 3 --resign n --time-limit 60";
/// The same for a solution that must run out of time, with enough of it to start on a busy machine.
const HURRIED: &str = "-n 3 -k 3 --resign n --time-limit 1.5";

/// A solution, the case it plays, its verdict and a part of the reason.
const VERDICTS: &[(&str, &str, &str, &str)] = &[
    (
        "perfect",
        "-n 1e18 -k 1 --resign n+k --time-limit 60",
        "AC",
        "resigned with 1000000000000000001",
    ),
    (
        "exits_after_its_last_move",
        SHORT,
        "WA",
        "exit only on reading N or more",
    ),
    (
        "always_goes_second",
        "-n 1e8 -k 1 --time-limit 60",
        "WA",
        "going second loses: the winning move is 1",
    ),
    (
        "slips",
        "-n 12 -k 10 --time-limit 60",
        "WA",
        "loses: the winning move is 11",
    ),
    ("oversteps", SHORT, "WA", "4 is not a legal move after 0"),
    (
        "prints_invalid_utf8",
        SHORT,
        "WA",
        "`\\xff\\u{1b}[2J` is not a move",
    ),
    ("prints_an_endless_line", SHORT, "WA", "a line of more than"),
    (
        "floods_moves_and_never_reads",
        "-n 1001 -k 3 --time-limit 60",
        "WA",
        "opening with 2 loses",
    ),
    ("exits_early", SHORT, "WA", "ended before the game did"),
    ("talks_after_the_end", SHORT, "WA", "output after the end"),
    ("never_flushes", HURRIED, "TLE", "flush"),
    (
        "omits_a_newline",
        HURRIED,
        "TLE",
        "newline missing after `2`",
    ),
    ("floods_blank_lines", HURRIED, "TLE", "no opening move"),
    ("waits_for_the_end_of_input", HURRIED, "TLE", "did not exit"),
    ("fails_at_once", SHORT, "RE", "exited with status 3"),
    (
        "fails_after_winning",
        SHORT,
        "RE",
        "won, but then exited with status 3",
    ),
    #[cfg(unix)]
    ("is_killed", SHORT, "RE", "killed by SIGKILL"),
    #[cfg(unix)]
    (
        "closes_stdout_and_sleeps",
        HURRIED,
        "TLE",
        "closed its standard output",
    ),
];

fn main() {
    if let [_, flag, name, rest @ ..] = &env::args().collect::<Vec<_>>()[..]
        && flag == "--solution"
    {
        return solutions::run(name, rest.first().map_or("", String::as_str));
    }
    macro_rules! named {
        ($($test:ident),*) => { [$(trial(stringify!($test), $test)),*] };
    }
    let mut trials = Vec::from(named![
        the_bot_passes_the_default_suite,
        the_suite_catches_a_solution_that_misses_the_resignation,
        a_flood_on_stderr_leaves_only_its_tail,
        a_missing_program_is_bad_input,
        a_closed_pipe_does_not_hide_a_later_failure,
        grant_judges_its_standard_input
    ]);
    #[cfg(unix)]
    trials.extend(named![
        no_descendant_outlives_its_case,
        ctrl_c_ends_the_solution_too
    ]);
    trials.extend(VERDICTS.iter().map(|&(name, options, verdict, reason)| {
        trial(
            &format!("{name}_is_{}", verdict.to_lowercase()),
            move || {
                let case = one_case(options, &[name]);
                assert_eq!(case["verdict"], verdict, "{case}");
                assert!(case["reason"].as_str().unwrap().contains(reason), "{case}");
            },
        )
    }));
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

fn trial(name: &str, test: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, || {
        test();
        Ok(())
    })
}

fn was_taken(lock: &Path) -> bool {
    fs::read(lock).is_ok_and(|content| content == b"held")
}

fn eventually(condition: impl Fn() -> bool) -> bool {
    let started = Instant::now();
    while !condition() && started.elapsed() < Duration::from_secs(30) {
        thread::sleep(Duration::from_millis(5));
    }
    condition()
}

fn say_n(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_oddsmith"));
    command.arg("say-n").args(arguments.split(' '));
    command
}

fn judge(options: &str, solution: &[&str]) -> Command {
    let mut command = say_n(&format!("judge {options} --seed 1 --format json --"));
    command
        .arg(env::current_exe().unwrap())
        .arg("--solution")
        .args(solution);
    command
}

/// The reports, once the exit status is seen to agree with them.
fn cases(output: Output) -> Vec<Value> {
    let cases: Vec<Value> = serde_json::from_slice(&output.stdout).unwrap();
    let failed = cases.iter().any(|case| case["verdict"] != "AC");
    assert_eq!(output.status.code(), Some(failed.into()), "{output:?}");
    cases
}

fn one_case(options: &str, solution: &[&str]) -> Value {
    let [case] = cases(judge(options, solution).output().unwrap())
        .try_into()
        .unwrap();
    case
}

fn the_bot_passes_the_default_suite() {
    let mut command = say_n("judge --seed 1 --time-limit 60 --format json --");
    let cases = cases(
        command
            .args([env!("CARGO_BIN_EXE_oddsmith"), "say-n", "bot"])
            .output()
            .unwrap(),
    );
    assert!(
        cases.len() >= 20 && cases.iter().all(|case| case["verdict"] == "AC"),
        "{cases:?}"
    );
}

fn the_suite_catches_a_solution_that_misses_the_resignation() {
    let mut command = judge(
        "--cases 0 --fail-fast --time-limit 60",
        &["misses_the_resignation"],
    );
    let cases = cases(command.output().unwrap());
    let (last, earlier) = cases.split_last().unwrap();
    assert!(earlier.iter().all(|case| case["verdict"] == "AC"));
    assert_eq!((&last["verdict"], &last["n"]), (&"RE".into(), &100.into()));
}

fn a_closed_pipe_does_not_hide_a_later_failure() {
    let (_, closed) = io::pipe().unwrap();
    let mut command = judge("--time-limit 60", &["misses_the_resignation"]);
    let output = command.stdout(closed).output().unwrap();
    assert_eq!(
        (output.status.code(), &output.stderr[..]),
        (Some(1), &b""[..])
    );
}

fn a_flood_on_stderr_leaves_only_its_tail() {
    let case = one_case(SHORT, &["floods_stderr"]);
    assert_eq!(case["verdict"], "AC");
    let (flood, peak) = case["stderr"]
        .as_str()
        .unwrap()
        .split_once("\n\\u{1b}[31m ")
        .unwrap();
    assert!(flood.len() < 1000);
    assert!(peak.parse::<u64>().unwrap() < 64 * 1024, "{peak} KiB");
}

fn a_missing_program_is_bad_input() {
    let output = say_n("judge -- ./no-such-solution").output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(
        message.contains("cannot start `./no-such-solution`: no such program"),
        "{message}"
    );
}

fn grant_judges_its_standard_input() {
    for (options, moves, code, reason) in [
        (SHORT, "2\n", 0, ""),
        (SHORT, "4\n", 1, "not a legal move"),
        (HURRIED, "", 1, "flush"),
    ] {
        // The pipe stays open throughout, as it does under some runners.
        let (input, mut player) = io::pipe().unwrap();
        player.write_all(moves.as_bytes()).unwrap();
        let output = say_n(&format!("grant {options}"))
            .stdin(input)
            .output()
            .unwrap();
        assert_eq!(
            (output.status.code(), &output.stdout[..]),
            (Some(code), &b"3 3\n3\n"[..])
        );
        assert!(String::from_utf8(output.stderr).unwrap().contains(reason));
    }
}

#[cfg(unix)]
fn no_descendant_outlives_its_case() {
    let daemon = cfg!(target_os = "linux").then_some((SHORT, "leaves_a_daemon", "AC"));
    let children = [
        (SHORT, "leaves_a_child", "AC"),
        (HURRIED, "hangs_with_a_child", "TLE"),
    ];
    for (options, name, verdict) in children.into_iter().chain(daemon) {
        let lock = tempfile::NamedTempFile::new().unwrap();
        assert_eq!(
            one_case(options, &[name, lock.path().to_str().unwrap()])["verdict"],
            verdict,
            "{name}"
        );
        assert!(
            was_taken(lock.path()) && eventually(|| lock.as_file().try_lock().is_ok()),
            "{name}"
        );
    }
}

#[cfg(unix)]
fn ctrl_c_ends_the_solution_too() {
    use rustix::process::{Pid, Signal, kill_process};
    let lock = tempfile::NamedTempFile::new().unwrap();
    let mut command = judge(
        SHORT,
        &["hangs_with_a_child", lock.path().to_str().unwrap()],
    );
    let mut judge = command
        .stdout(std::process::Stdio::null())
        .stderr(std::process::Stdio::null())
        .spawn()
        .unwrap();
    assert!(eventually(|| was_taken(lock.path())));
    kill_process(Pid::from_child(&judge), Signal::INT).unwrap();
    assert_eq!(judge.wait().unwrap().code(), Some(130));
    assert!(eventually(|| lock.as_file().try_lock().is_ok()));
}
