//! Deals from files: `--file`, `--board` and `--see`.
#![cfg(test)]
#![cfg(feature = "app")]

#[path = "support/program.rs"]
mod program;

use program::{oddsmith, refusal, text};
use tempfile::NamedTempFile;

const FIRST: &str = "N:QT5.QJ85.AK3.AJ2 9763.74.T54.Q986 KJ4.A962.Q87.T53 A82.KT3.J962.K74";
const SECOND: &str = "E:QT5.QJ85.AK3.AJ2 9763.74.T54.Q986 KJ4.A962.Q87.T53 A82.KT3.J962.K74";
const QUESTION: &str = "bridge hcp --of W";

fn file(bytes: &[u8]) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    file
}

fn asking(file: &NamedTempFile, options: &str) -> String {
    format!("{QUESTION} --file '{}' {options}", file.path().display())
}

/// Board 7 in two rooms, and board 9.
fn match_record() -> String {
    let game =
        |(board, deal)| format!("[West \"Zoé\"]\n[Board \"{board}\"]\n[Deal \"{deal}\"]\n\n");
    [(7, FIRST), (9, SECOND), (7, FIRST)].map(game).concat()
}

#[test]
fn a_board_is_read_as_it_was_seen_in_any_usual_encoding() {
    let record = match_record();
    let latin_1: Vec<u8> = record.chars().map(|c| c as u8).collect();
    let marked = format!("\u{feff}{record}");
    let utf_16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();

    let expected = text(&format!(
        "{QUESTION} --hand 'N: A82.KT3.J962.K74 S: 9763.74.T54.Q986'"
    ));
    for bytes in [marked.as_bytes(), &latin_1, &utf_16] {
        assert_eq!(text(&asking(&file(bytes), "--board 9 --see S,N")), expected);
    }
}

#[test]
fn several_boards_are_listed_unless_one_of_them_is_named() {
    let file = file(match_record().as_bytes());

    assert!(refusal(&asking(&file, "")).contains("2 boards: 7, 9. Choose one with --board"));
    assert!(refusal(&asking(&file, "--board 8")).contains("no board 8"));
    assert_eq!(
        text(&asking(&file, "--board 7")),
        text(&format!("{QUESTION} --hand '{FIRST}'"))
    );
}

#[test]
fn standard_input_may_hold_plain_hands() {
    let split = "bridge split 5 --suit spades";
    oddsmith(&format!("{split} --file -"))
        .write_stdin("AQ852.K4.973.T62\n")
        .assert()
        .stdout(text(&format!("{split} --hand AQ852.K4.973.T62")));
}

#[test]
fn a_file_that_is_missing_too_large_or_given_as_a_hand_is_refused() {
    let large = file(b"");
    large.as_file().set_len(64_000_001).unwrap();

    assert!(refusal(&asking(&large, "")).contains("64 MB"));
    assert!(refusal(&format!("{QUESTION} --file missing.pbn")).contains("cannot read"));
    assert!(refusal(&format!("{QUESTION} --hand AK... --see EW")).contains("keeps no card"));
    assert!(refusal(&format!("{QUESTION} --hand two.pbn")).contains("--file"));
}

#[test]
fn an_empty_file_is_not_taken_for_one_board() {
    let run = oddsmith(&asking(&file(b"\r\n"), "--board 2"))
        .assert()
        .code(2);
    assert!(String::from_utf8_lossy(&run.get_output().stderr).contains("is empty"));
}

#[test]
fn a_hand_that_may_have_lost_a_symbol_says_how_it_is_read() {
    let warning = |hand| {
        let run = oddsmith(&format!("{QUESTION} --hand '{hand}'"))
            .assert()
            .success();
        String::from_utf8(run.get_output().stderr.clone()).unwrap()
    };

    for (hand, reading) in [
        ("♠ K J 4 ♥ A 9 6 2 Q 8 7 ♣ 10 5 3", "KJ4.AQ98762..T53"),
        ("♠ K J 4 A 9 6 2 ♦ Q 8 7 ♣ 10 5 3", "AKJ9642..Q87.T53"),
        ("♠ K J 4 A 9 6 2 Q 8 7 10 5 3", "AKQJT98765432..."),
        ("♠KJ4 A962 Q87 ♣1053", "KJ4.A962.Q87.T53"),
        ("♠KAJ9T82 ♣KQ7654", "AKJT982...KQ7654"),
    ] {
        assert!(warning(hand).contains(reading), "{hand}");
    }
    for hand in [
        "♠AKJT982 ♣KQ7654",
        "♠AQxxx ♥Kx",
        "♤KJ4 ♡A962 ♢Q87 ♧1053",
        "AK...",
    ] {
        assert_eq!(warning(hand), "", "{hand}");
    }
}

#[cfg(unix)]
#[test]
fn a_hand_on_the_command_line_may_be_in_latin_1() {
    use std::os::unix::ffi::OsStringExt;

    let record = format!("[West \"Zoé\"]\n[Deal \"{FIRST}\"]");
    let latin_1 = std::ffi::OsString::from_vec(record.chars().map(|c| c as u8).collect());
    oddsmith(&format!("{QUESTION} --hand"))
        .arg(latin_1)
        .assert()
        .stdout(text(&format!("{QUESTION} --hand '{FIRST}'")));
}
