//! The judge against real child processes. This binary is also every solution: `judge --solution
//! NAME`.
#![allow(
    clippy::unwrap_used,
    clippy::panic,
    reason = "all of this file is test code"
)]

mod memory;
mod mistakes;
#[cfg(unix)]
mod signals;
mod solutions;
mod verdicts;

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Output};
use std::time::{Duration, Instant};
use std::{env, thread};

use libtest_mimic::{Arguments, Trial};
use serde_json::Value;
use verdicts::{EXPECTATIONS, Expectation};

/// A game won by opening with 2.
const SHORT: &str = "-n 3 -k 3 --resign n --time-limit 60";
/// The same for a solution that must run out of time, with enough of it to start on a busy machine.
const HURRIED: &str = "-n 3 -k 3 --resign n --time-limit 1.5";

fn main() {
    let arguments: Vec<_> = env::args().collect();
    if let [_, flag, name, rest @ ..] = &arguments[..]
        && flag == "--solution"
    {
        let lock = rest.first().map_or("", String::as_str);
        solutions::run(name, lock);
    } else {
        libtest_mimic::run(&Arguments::from_args(), trials()).exit();
    }
}

fn trials() -> Vec<Trial> {
    macro_rules! named {
        ($test:path) => {
            trial(stringify!($test), $test)
        };
    }

    let mut trials = vec![
        named!(the_bot_passes_the_default_suite),
        named!(the_suite_catches_a_solution_that_misses_the_resignation),
        named!(a_flood_on_stderr_leaves_only_its_tail),
        named!(a_formula_stays_text_in_csv),
        named!(a_missing_program_is_bad_input),
        named!(a_closed_pipe_does_not_hide_a_later_failure),
        named!(grant_judges_its_standard_input),
        named!(memory::the_peak_decides_whenever_it_comes),
        named!(memory::memory_that_is_only_reserved_is_free),
        named!(memory::java_is_told_the_limit_and_a_full_heap_is_mle),
        named!(memory::a_runaway_is_ended_before_its_time_is_up),
        #[cfg(target_os = "linux")]
        named!(memory::processes_count_together),
        #[cfg(unix)]
        named!(mistakes::a_script_without_an_interpreter_is_refused),
        #[cfg(target_os = "linux")]
        named!(signals::the_solution_is_suspended_with_the_judge),
        named!(mistakes::a_missing_zero_is_told_from_a_missing_flush),
        named!(mistakes::reading_all_of_the_input_is_named),
        named!(mistakes::only_the_table_stops_after_three_timeouts),
        named!(mistakes::a_mistake_is_not_named_without_evidence),
        named!(mistakes::a_slow_first_start_is_not_blamed_on_a_flush),
        named!(mistakes::every_failure_of_a_usual_mistake_is_named),
        named!(mistakes::variables_that_flush_are_kept_from_the_solution),
        named!(mistakes::a_source_file_is_told_how_to_run),
        named!(mistakes::failing_fast_starts_with_the_sample),
        named!(mistakes::the_table_shows_one_bug_once),
        named!(mistakes::the_table_says_only_what_is_known),
        named!(mistakes::the_table_marks_the_resignation),
        named!(mistakes::a_pipe_gets_colour_only_on_request),
        #[cfg(unix)]
        named!(no_descendant_outlives_its_case),
        #[cfg(unix)]
        named!(signals::the_judge_ends_the_solution_and_dies_of_the_signal),
        #[cfg(target_os = "linux")]
        named!(signals::a_hangup_under_nohup_is_ignored),
        #[cfg(unix)]
        named!(signals::a_suspended_judge_stops_its_clock),
        #[cfg(unix)]
        named!(signals::a_suspended_grant_stops_his_clock),
    ];
    trials.extend(EXPECTATIONS.iter().map(verdict_trial));
    trials
}

fn verdict_trial(expected: &'static Expectation) -> Trial {
    let name = format!(
        "{}_is_{}",
        expected.solution,
        expected.verdict.to_lowercase()
    );

    trial(&name, move || {
        let case = one_case(expected.options, &[expected.solution]);
        let reason = case["reason"].as_str().unwrap();

        assert_eq!(case["verdict"], expected.verdict, "{case}");
        assert!(reason.contains(expected.reason), "{case}");
    })
}

fn trial(name: &str, test: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, || {
        test();
        Ok(())
    })
}

/// Whether a descendant of the solution has locked this file, be it still alive or not.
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
    command.args([env!("CARGO_BIN_EXE_oddsmith"), "say-n", "bot"]);

    let cases = cases(command.output().unwrap());
    assert_eq!(cases.len(), 30);
    for case in cases {
        assert_eq!(case["verdict"], "AC", "{case}");
    }
}

fn the_suite_catches_a_solution_that_misses_the_resignation() {
    let mut command = judge(
        "--cases 0 --fail-fast --time-limit 60",
        &["misses_the_resignation"],
    );
    let cases = cases(command.output().unwrap());

    let (last, earlier) = cases.split_last().unwrap();
    assert!(earlier.iter().all(|case| case["verdict"] == "AC"));
    assert_eq!(last["verdict"], "RE");
    assert_eq!(last["n"], 100);
}

fn a_closed_pipe_does_not_hide_a_later_failure() {
    let (_, closed) = io::pipe().unwrap();
    let mut command = judge("--time-limit 60", &["misses_the_resignation"]);
    let output = command.stdout(closed).output().unwrap();

    assert_eq!(output.status.code(), Some(1));
    assert_eq!(output.stderr, b"");
}

fn a_flood_on_stderr_leaves_only_its_tail() {
    let case = one_case(SHORT, &["floods_stderr"]);
    assert_eq!(case["verdict"], "AC");

    let stderr = case["stderr"].as_str().unwrap();
    let (flood, peak) = stderr.split_once("\n\\u{1b}[31m ").unwrap();
    assert_eq!(flood, "x".repeat(200) + "...");
    assert!(peak.parse::<u64>().unwrap() < 64 * 1024, "{peak} KiB");
}

fn a_formula_stays_text_in_csv() {
    let output = say_n(&format!("judge {SHORT} --format csv --"))
        .arg(env::current_exe().unwrap())
        .args(["--solution", "writes_a_formula"])
        .output()
        .unwrap();

    let mut reader = csv::Reader::from_reader(&output.stdout[..]);
    let record = reader.records().next().unwrap().unwrap();
    let is_formula = |cell: &str| cell.starts_with(['=', '+', '-', '@']);
    assert_eq!(&record[5], "'=1+1");
    assert!(!record.iter().any(is_formula), "{record:?}");

    assert_eq!(one_case(SHORT, &["writes_a_formula"])["stderr"], "=1+1");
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
    assert_grant_says(
        SHORT,
        "2\n",
        "AC: won: Grant had to say 3. That is for the moves alone: the runner judges the exit",
    );
    assert_grant_says(SHORT, "4\n", "WA: 4 is not a legal move");
    assert_grant_says(HURRIED, "", "TLE: no opening move");
}

#[track_caller]
fn assert_grant_says(options: &str, moves: &str, message: &str) {
    // The pipe stays open throughout, as it does under some runners.
    let (input, mut contestant) = io::pipe().unwrap();
    contestant.write_all(moves.as_bytes()).unwrap();
    let output = say_n(&format!("grant {options}"))
        .stdin(input)
        .output()
        .unwrap();

    let code = if message.starts_with("AC") { 0 } else { 1 };
    assert_eq!(output.status.code(), Some(code));
    assert_eq!(output.stdout, b"3 3\n3\n");

    let said = String::from_utf8(output.stderr).unwrap();
    assert!(said.contains(message), "{said}");
}

#[cfg(unix)]
fn no_descendant_outlives_its_case() {
    assert_leaves_no_descendant(SHORT, "leaves_a_child", "AC");
    assert_leaves_no_descendant(HURRIED, "hangs_with_a_child", "TLE");
    if cfg!(target_os = "linux") {
        assert_leaves_no_descendant(SHORT, "leaves_a_daemon", "AC");
    }
}

#[cfg(unix)]
#[track_caller]
fn assert_leaves_no_descendant(options: &str, solution: &str, verdict: &str) {
    let lock = tempfile::NamedTempFile::new().unwrap();
    let case = one_case(options, &[solution, lock.path().to_str().unwrap()]);

    assert_eq!(case["verdict"], verdict);
    assert!(was_taken(lock.path()));
    assert!(eventually(|| lock.as_file().try_lock().is_ok()));
}
