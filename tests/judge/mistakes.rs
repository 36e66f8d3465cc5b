//! The usual mistakes: when they are named, and how the table shows them.

use std::env;
use std::process::Command;

use serde_json::Value;

use crate::{SHORT, cases, judge, one_case, say_n};

/// A game won by going second, with time to start on a busy machine.
const GOING_SECOND: &str = "-n 21 -k 3 --time-limit 3";

pub fn a_missing_zero_is_told_from_a_missing_flush() {
    let no_zero = one_case(GOING_SECOND, &["omits_the_zero"]);
    assert_eq!(no_zero["verdict"], "TLE");
    assert_eq!(no_zero["mistake"], "no-zero");

    let no_flush = one_case(GOING_SECOND, &["buffers_its_moves"]);
    assert_eq!(no_flush["verdict"], "TLE");
    assert_eq!(no_flush["mistake"], "no-flush");
}

pub fn reading_all_of_the_input_is_named() {
    let case = one_case(GOING_SECOND, &["reads_all_first"]);
    assert_eq!(case["verdict"], "TLE");
    assert_eq!(case["mistake"], "reads-all");
}

pub fn only_the_table_stops_after_three_timeouts() {
    const OPTIONS: &str = "--cases 0 --time-limit 0.7";

    let mut table = say_n(&format!("judge {OPTIONS} --"));
    table
        .arg(env::current_exe().unwrap())
        .args(["--solution", "buffers_its_moves"]);
    let text = printed(&mut table);
    assert!(text.contains("3 TLE: the output is not flushed"), "{text}");
    assert!(text.contains("cases not run.\n0 of "), "{text}");

    let rows = cases(judge(OPTIONS, &["omits_the_zero"]).output().unwrap());
    let timeouts = rows.iter().filter(|row| row["mistake"] == "no-zero");
    assert!(timeouts.count() > 3);
    assert_eq!(rows.len(), 20);
}

pub fn a_mistake_is_not_named_without_evidence() {
    for (options, solution) in [
        ("-n 21 -k 3 --time-limit 0.2", "never_flushes"),
        ("-n 3 -k 1 --time-limit 60", "echoes"),
        (
            "-n 3 -k 3 --resign n+k --time-limit 60",
            "talks_after_the_end",
        ),
    ] {
        let case = one_case(options, &[solution]);
        assert_ne!(case["verdict"], "AC", "{case}");
        assert_eq!(case["mistake"], Value::Null, "{case}");
    }
}

pub fn a_slow_first_start_is_not_blamed_on_a_flush() {
    let mark = tempfile::NamedTempFile::new().unwrap();
    let case = one_case(
        GOING_SECOND,
        &["is_slow_once", mark.path().to_str().unwrap()],
    );

    assert_eq!(case["verdict"], "TLE");
    assert_eq!(case["mistake"], Value::Null);
}

pub fn every_failure_of_a_usual_mistake_is_named() {
    for (solution, mistake) in [
        ("prints_steps", "step-for-total"),
        ("ends_only_at_n", "ends-only-at-n"),
        ("ends_only_past_n", "ends-only-past-n"),
    ] {
        let mut cases = cases(judge("--time-limit 60", &[solution]).output().unwrap());
        cases.retain(|case| case["verdict"] != "AC");

        assert!(cases.len() > 3);
        for case in cases {
            assert_eq!(case["mistake"], mistake, "{case}");
        }
    }
}

pub fn variables_that_flush_are_kept_from_the_solution() {
    let mut command = judge(SHORT, &["lists_its_variables"]);
    for name in [
        "PYTHONUNBUFFERED",
        "_STDBUF_O",
        "GFORTRAN_UNBUFFERED_ALL",
        "NSUnbufferedIO",
        "KEPT",
    ] {
        command.env(name, "marked");
    }

    assert_eq!(cases(command.output().unwrap())[0]["stderr"], "KEPT");
}

pub fn a_source_file_is_told_how_to_run() {
    let folder = tempfile::tempdir().unwrap();
    for (file, advice) in [
        ("sol.py", "write `python3 sol.py`"),
        ("./sol.py", "write `python3 ./sol.py`"),
        ("sol.cpp", "compile it first, as with `c++ -O2 -o "),
    ] {
        std::fs::write(folder.path().join(file), "source").unwrap();
        let mut command = say_n(&format!("judge -- {file}"));
        let output = command.current_dir(&folder).output().unwrap();

        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(message.contains(advice), "{message}");
    }
}

#[cfg(unix)]
pub fn a_script_without_an_interpreter_is_refused() {
    use std::os::unix::fs::PermissionsExt;

    let script = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    std::fs::write(&script, "print(0)").unwrap();
    std::fs::set_permissions(&script, PermissionsExt::from_mode(0o700)).unwrap();

    let output = say_n("judge --").arg(&script).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(message.contains("give it a #! line"), "{message}");
}

pub fn failing_fast_starts_with_the_sample() {
    let case = one_case("--fail-fast --time-limit 60", &["prints_steps"]);
    assert_eq!([&case["n"], &case["k"]], [21, 3]);
}

fn table(options: &str) -> Command {
    let mut command = say_n(&format!("judge {options} --time-limit 60 --"));
    command
        .arg(env::current_exe().unwrap())
        .args(["--solution", "ends_only_at_n"])
        .env_remove("CLICOLOR_FORCE");
    command
}

fn printed(command: &mut Command) -> String {
    String::from_utf8(command.output().unwrap().stdout).unwrap()
}

pub fn the_table_shows_one_bug_once() {
    let text = printed(&mut table("--cases 0 --resign n+k"));

    assert!(text.lines().count() < 30, "{text}");
    assert_eq!(text.matches("replay: ").count(), 1, "{text}");
    assert!(text.contains("The smallest is N = 1, K = 5"), "{text}");
    assert!(
        text.ends_with("3 of 20 cases passed: 3 AC, 17 WA\n"),
        "{text}"
    );
}

pub fn the_table_says_only_what_is_known() {
    let table_of = |solution| {
        let mut command = say_n(&format!("judge {GOING_SECOND} --"));
        printed(
            command
                .arg(env::current_exe().unwrap())
                .args(["--solution", solution]),
        )
    };

    let silent = table_of("omits_the_zero");
    assert!(silent.contains("no opening move within 3 s\n"), "{silent}");

    let crashed = table_of("fails_at_once");
    assert!(
        crashed.contains("a crash before the first move"),
        "{crashed}"
    );
}

pub fn the_table_marks_the_resignation() {
    let text = printed(&mut table("-n 1000 -k 7 --resign n+k"));
    assert!(text.contains("judge: 1007   <- Grant resigns"), "{text}");
}

pub fn a_pipe_gets_colour_only_on_request() {
    let is_coloured = |command: &mut Command| printed(command).contains("\x1b[1;32mAC\x1b[0m");
    let one = |colour| table(&format!("-n 1 -k 1 --color {colour}"));

    assert!(!is_coloured(&mut one("auto")));
    assert!(is_coloured(one("always").env("NO_COLOR", "1")));
    assert!(!is_coloured(one("never").env("CLICOLOR_FORCE", "1")));
    assert!(!is_coloured(
        one("auto").env("CLICOLOR_FORCE", "1").env("NO_COLOR", "1")
    ));
}
