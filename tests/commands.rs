//! The contract that all commands share, and the Don't Say N and bridge commands.
#![cfg(all(test, feature = "app"))]

#[path = "support/program.rs"]
mod program;

use std::process::{Command, Stdio};

use program::{json, oddsmith, refusal, rows, text};

/// One command for each way that output is written.
const WRITERS: [&str; 9] = [
    "penney replies -k 26",
    "penney replies -k 26 --format csv",
    "penney matrix -k 20 --format json",
    "penney ipsc l1",
    "bridge hcp --format json",
    "say-n best -n 9 -k 2",
    "completions bash",
    "man",
    "--help",
];

fn written_to(line: &str, out: impl Into<Stdio>) -> (Option<i32>, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_oddsmith"))
        .args(line.split(' '))
        .stdout(out)
        .output()
        .unwrap();
    (
        output.status.code(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn a_closed_pipe_is_quiet() {
    for line in WRITERS {
        let (_, writer) = std::io::pipe().unwrap();
        assert_eq!(written_to(line, writer), (Some(0), String::new()), "{line}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for line in WRITERS {
        let (code, message) = written_to(line, std::fs::File::create("/dev/full").unwrap());
        assert!(
            code == Some(1) && message.contains("No space left"),
            "{line}: {message}"
        );
    }
}

#[test]
fn without_a_terminal_the_app_names_the_commands() {
    for line in ["", "penney -k 4", "say-n", "bridge --of NS"] {
        assert!(refusal(line).contains("oddsmith penney pair"));
    }
}

#[test]
fn errors_never_pass_control_characters_on() {
    for line in [
        "penney pair R\x1b[2JB RB",
        "\x1b]0;x\x07",
        "bridge hcp --hand \x1b[2J",
        "say-n best -n \x07\u{9b} -k 1",
    ] {
        assert!(
            !refusal(line).contains(|c: char| c.is_control() && c != '\n'),
            "{line:?}"
        );
    }
}

#[test]
fn the_man_page_and_completions_cover_nested_commands() {
    assert!(text("man").contains(".SH \"ODDSMITH SAY-N JUDGE\""));
    assert!(text("completions zsh").contains("--vacant"));
    assert_eq!(
        text("--version"),
        format!("oddsmith {}\n", env!("CARGO_PKG_VERSION"))
    );
}

#[test]
fn tables_are_for_people() {
    let lines = [
        "penney pair BRB BBR",
        "penney solve -k 2..4",
        "penney rank BRB --limit 5",
        "bridge odds",
        "bridge split 5",
    ];
    insta::assert_snapshot!(
        lines
            .map(|line| format!("$ oddsmith {line}\n{}", text(line)))
            .join("\n")
    );
}

#[test]
fn best_gives_the_winning_number_or_none() {
    assert_eq!(text("say-n best -n 21 -k 3 --at 5"), "8\n");
    assert_eq!(
        json("say-n best -n 1e18 -k 10^18")["best"],
        999_999_999_999_999_999u64
    );
    assert!(json("say-n best -n 21 -k 3")["best"].is_null());
    assert!(refusal("say-n best -n 21 -k 3 --at 21").contains("over"));
}

#[test]
fn the_bot_prints_moves_only_and_rejects_the_sample_game() {
    oddsmith("say-n bot")
        .write_stdin("\u{feff}10 3\r\n\r\n 2 \r\n6\r\n10\r\n")
        .assert()
        .success()
        .stdout("1\n5\n9\n");
    let rejected = oddsmith("say-n bot")
        .write_stdin("21 3\n2\n5\n8\n")
        .assert()
        .code(2)
        .stdout("0\n4\n8\n");
    assert!(
        String::from_utf8_lossy(&rejected.get_output().stderr)
            .contains("8 is not a legal move after")
    );
}

#[test]
fn bridge_commands_match_the_reference() {
    let odds = json("bridge odds");
    for (index, row) in rows(include_str!("data/bridge-odds.csv"))
        .iter()
        .enumerate()
    {
        assert_eq!(
            [&odds[index]["id"], &odds[index]["chance"]["exact"]],
            [row[0], row[1]]
        );
    }
    for line in include_str!("data/bridge-questions.jsonl").lines() {
        let question: serde_json::Value = serde_json::from_str(line).unwrap();
        let words = question["args"]
            .as_array()
            .unwrap()
            .iter()
            .map(|word| word.as_str().unwrap());
        assert_eq!(
            json(&format!(
                "bridge chance {}",
                shlex::try_join(words).unwrap()
            ))["chance"]["exact"],
            question["exact"]
        );
    }
    let points = json("bridge hcp --of NS");
    assert_eq!(
        (&points["rows"][26]["points"], points["mean"].as_f64()),
        (&26.into(), Some(20.0))
    );
    assert_eq!(points["rows"][26]["at_least"], odds[0]["chance"]);
    assert!(
        text("bridge hcp --format csv")
            .starts_with("points,chance,numerator,denominator,at_least,")
    );
}

#[test]
fn bridge_output_repeats_what_was_understood() {
    assert!(text("bridge hcp --of N --hand '♠AQxxx ♥K10'").contains("AQ432.KT.."));
    assert!(refusal("bridge split 5 --hand AKQ...").contains("--suit"));
    assert!(refusal("bridge split 5 --vacant 7").contains("two numbers"));
}
