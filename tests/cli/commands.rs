//! The contract that all commands share, and the Don't Say N and bridge commands.

use std::io::Read;
use std::process::{Command, Output, Stdio};

use crate::program::{csv, json, oddsmith, records, refusal, text};
use serde_json::Value;

/// One command for each way that output is written.
const WRITERS: [&str; 10] = [
    "penney replies -k 26",
    "penney replies -k 26 --format csv",
    "penney matrix -k 20 --format json",
    "penney ipsc l1",
    "bridge hcp --format json",
    "say-n best -n 9 -k 2",
    "say-n table -n 9 -k 2",
    "completions bash",
    "man",
    "--help",
];

fn written_to(line: &str, out: impl Into<Stdio>) -> Output {
    Command::new(env!("CARGO_BIN_EXE_oddsmith"))
        .args(line.split(' '))
        .stdout(out)
        .output()
        .unwrap()
}

fn message(output: &Output) -> &str {
    str::from_utf8(&output.stderr).unwrap()
}

#[test]
fn a_closed_pipe_is_quiet() {
    for line in WRITERS {
        let (_, writer) = std::io::pipe().unwrap();
        let output = written_to(line, writer);

        assert_eq!(output.status.code(), Some(0), "{line}");
        assert_eq!(message(&output), "", "{line}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for line in WRITERS {
        let full_disk = std::fs::File::create("/dev/full").unwrap();
        let output = written_to(line, full_disk);

        assert_eq!(output.status.code(), Some(1), "{line}");
        assert!(message(&output).contains("No space left"), "{output:?}");
    }
}

/// What `line` has printed once `wanted` is among it. The command is then killed.
fn printed_up_to(line: &str, wanted: &str) -> String {
    let mut child = Command::new(env!("CARGO_BIN_EXE_oddsmith"))
        .args(line.split(' '))
        .env("RAYON_NUM_THREADS", "1")
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdout = child.stdout.take().unwrap();

    let mut printed = String::new();
    let mut buffer = vec![0; 1 << 16];
    while !printed.contains(wanted) {
        let length = stdout.read(&mut buffer).unwrap();
        assert_ne!(length, 0, "{line}: {printed}");
        printed += str::from_utf8(&buffer[..length]).unwrap();
    }

    child.kill().unwrap();
    child.wait().unwrap();
    printed
}

#[test]
fn slow_commands_print_their_first_rows_before_they_find_the_last() {
    for (line, first, later) in [
        ("solve --decks 8 --format csv", "\n1,", "\n16,"),
        ("solve --decks 8 --format json", "\"k\":1,", "\"k\":16,"),
        ("solve --decks 8 --limit 1", "even", "\n16 "),
        ("matrix -k 3 --rules cards --decks 3", "\nBBB", "\nRRR"),
        (
            "matrix -k 3 --rules cards --decks 3 --format csv",
            "\nBBB",
            "\nRRR",
        ),
    ] {
        let printed = printed_up_to(&format!("penney {line}"), first);
        assert!(!printed.contains(later), "{line}: {printed}");
    }
}

#[test]
fn a_streamed_grid_has_the_chances_of_the_list() {
    let line = "penney matrix -k 2 --rules cards --decks 3";
    let list = csv(line);
    let expected: Vec<_> = records(&list)
        .iter()
        .map(|row| row["chance"].parse::<f64>().unwrap() * 100.0)
        .collect();

    let grid = text(line);
    let shown: Vec<f64> = grid
        .lines()
        .skip_while(|line| !line.starts_with("BB"))
        .flat_map(str::split_whitespace)
        .filter_map(|cell| cell.trim_start_matches(['<', '>']).parse().ok())
        .collect();

    assert_eq!(shown.len(), 12, "{grid}");
    for (shown, expected) in shown.iter().zip(expected) {
        assert!((shown - expected).abs() < 0.011, "{grid}");
    }
}

#[test]
fn without_a_terminal_the_app_names_the_commands() {
    for line in ["", "penney -k 4", "say-n", "bridge --of NS"] {
        assert!(refusal(line).contains("oddsmith penney pair"));
    }
}

#[test]
fn the_display_flags_are_accepted_and_listed_everywhere() {
    for flag in ["--ascii", "--light", "--no-mouse", "--color"] {
        for command in ["", "penney", "penney pair", "say-n judge"] {
            assert!(
                text(&format!("{command} --help")).contains(flag),
                "{command}"
            );
        }
    }

    let flags = "--ascii --light --no-mouse --color always";
    for command in ["penney pair RB BR", "say-n best -n 9 -k 2", "bridge odds"] {
        assert_eq!(text(&format!("{command} {flags}")), text(command));
        assert_eq!(text(&format!("{flags} {command}")), text(command));
    }
}

#[test]
fn errors_never_pass_control_characters_on() {
    for (line, shown) in [
        ("penney pair R\x1b[2JB RB", r"R\u{1b}[2JB"),
        ("\x1b]0;x\x07", r"\u{1b}]0;x\u{7}"),
        ("bridge hcp --hand \x1b[2J", r"\u{1b}[2J"),
        ("say-n best -n \x07\u{9b} -k 1", r"\u{7}\u{9b}"),
    ] {
        let message = refusal(line);
        let is_unsafe = |character: char| character.is_control() && character != '\n';

        assert!(message.contains(shown), "{message:?}");
        assert!(!message.contains(is_unsafe), "{message:?}");
    }
}

#[test]
fn errors_repeat_only_the_start_of_a_long_argument() {
    // Windows allows a command line 32,767 characters.
    let long = "z".repeat(30_000);
    for line in [
        "LONG",
        "--LONG",
        "penney pair LONG RB",
        "penney pair RB vs BR LONG",
        "penney pair RB --LONG",
        "penney pair RB BR --rules LONG",
        "penney pair RB BR --ascii=LONG",
        "say-n best -k 1 -n LONG",
        "say-n judge -- LONG",
        "bridge hcp --hand LONG",
        "bridge chance LONG",
    ] {
        let message = refusal(&line.replace("LONG", &long));
        assert!(message.contains(&long[..20]), "{line}: {message}");
        assert!(message.len() < 1000, "{line}: {} bytes", message.len());
    }
}

#[test]
fn a_refused_number_is_named_as_it_was_typed() {
    assert!(refusal("say-n best -n 0,100 -k 3").contains("`0,100` is not a whole number"));
    for decks in [0, 9] {
        let message = refusal(&format!("penney pair RB BR --decks {decks}"));
        assert!(message.contains(&format!("1 to 8 decks, not {decks}")));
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
fn the_man_page_has_whole_synopses_and_the_exit_codes() {
    let page = ["\\fB", "\\fI", "\\fR", "\\"]
        .iter()
        .fold(text("man"), |page, markup| page.replace(markup, ""));

    for part in [
        "oddsmith say-n best [-n N] [-k K] [--steps STEPS] [--reach-wins] [--exact]",
        "oddsmith say-n grant -n N -k K",
        "[--time-limit SECONDS]",
        "[--help] -- CMD...\n",
        "[--help] YVONNE [ZARA]\n",
        ".SH \"EXIT STATUS\"\n.TP\n0\nSuccess",
        ".TP\n2\nBad input",
    ] {
        assert!(page.contains(part), "{part}");
    }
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
    let sessions = lines.map(|line| format!("$ oddsmith {line}\n{}", text(line)));
    insta::assert_snapshot!(sessions.join("\n"));
}

#[test]
fn best_gives_the_winning_number_or_none() {
    assert_eq!(text("say-n best -n 21 -k 3 --at 5"), "8\n");
    assert_eq!(
        json("say-n best -n 1e18 -k 10^18")["best"],
        999_999_999_999_999_999u64
    );

    // Indexing would give null for a missing field too.
    assert_eq!(
        json("say-n best -n 21 -k 3").get("best"),
        Some(&Value::Null)
    );
    assert!(refusal("say-n best -n 21 -k 3 --at 21").contains("the game is over"));
}

#[test]
fn best_is_also_a_string_that_no_reader_rounds() {
    let huge = json("say-n best -n 1e18 -k 1e18");
    assert_eq!(huge["best_exact"], "999999999999999999");

    let lost = json("say-n best -n 21 -k 3");
    assert_eq!(lost.get("best_exact"), Some(&Value::Null));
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
    assert!(message(rejected.get_output()).contains("8 is not a legal move after"));
}

#[test]
fn the_puzzles_odds_match_the_reference() {
    let odds = json("bridge odds");
    let odds = odds.as_array().unwrap();
    let reference = records(include_str!("../data/bridge-odds.csv"));
    assert_eq!(odds.len(), reference.len());

    for (found, expected) in odds.iter().zip(reference) {
        assert_eq!(found["id"], expected["id"]);
        assert_eq!(found["chance"]["exact"], expected["exact"]);
    }
}

#[test]
fn bridge_chances_match_the_reference() {
    for line in include_str!("../data/bridge-questions.jsonl").lines() {
        let question: Value = serde_json::from_str(line).unwrap();
        let words = question["args"].as_array().unwrap();
        let arguments = shlex::try_join(words.iter().map(|word| word.as_str().unwrap())).unwrap();

        let answer = json(&format!("bridge chance {arguments}"));
        assert_eq!(
            answer["chance"]["exact"],
            question["exact"].as_str().unwrap()
        );
    }
}

#[test]
fn a_sides_points_give_the_puzzles_chance_of_game() {
    let game = &records(include_str!("../data/bridge-odds.csv"))[0];
    let points = json("bridge hcp --of NS");

    assert_eq!(points["mean"], 20.0);
    assert_eq!(points["rows"][26]["points"], 26);
    assert_eq!(points["rows"][26]["at_least"]["exact"], game["exact"]);
    assert!(csv("bridge hcp").starts_with("points,chance,numerator,denominator,at_least,"));
}

#[test]
fn bridge_output_repeats_what_was_understood() {
    assert!(text("bridge hcp --of N --hand '♠AQxxx ♥K10'").contains("AQxxx.KT.."));
    assert!(refusal("bridge split 5 --hand AKQ...").contains("--suit"));
    assert!(refusal("bridge split 5 --vacant 7").contains("two numbers"));
}
