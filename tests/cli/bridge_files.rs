//! Deals from files: `--file`, `--board`, `--nth` and `--see`.

use crate::program::{json, oddsmith, refusal, text};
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
    let old_mac = format!("% PBN 2.1\n{record}").replace('\n', "\r");
    let marked = format!("\u{feff}{record}");
    let utf_16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();

    let expected = text(&format!(
        "{QUESTION} --hand 'N: A82.KT3.J962.K74 S: 9763.74.T54.Q986'"
    ));
    for bytes in [marked.as_bytes(), old_mac.as_bytes(), &latin_1, &utf_16] {
        assert_eq!(text(&asking(&file(bytes), "--board 9 --see S,N")), expected);
    }
}

#[test]
fn several_boards_are_listed_unless_one_of_them_is_named() {
    let file = file(match_record().as_bytes());

    assert!(refusal(&asking(&file, "")).contains("2 boards: 7, 9. Choose one with --board"));
    assert!(refusal(&asking(&file, "--board 8")).contains("no board `8`"));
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
fn the_reference_files_give_the_board_that_was_asked_for() {
    for line in include_str!("../data/bridge-files.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let field = |value: &serde_json::Value| value.as_str().unwrap().to_owned();
        let options: Vec<_> = case["args"].as_array().unwrap().iter().map(field).collect();

        let file = file(field(&case["text"]).as_bytes());
        let answer = text(&asking(&file, &options.join(" ")));
        let south = format!("South holds {} ", field(&case["south"]));
        assert!(answer.contains(&south), "{}: {answer}", case["what"]);
    }
}

#[test]
fn a_label_of_two_deals_is_refused_with_their_places() {
    let next_match = format!("[Board \"7\"]\n[Deal \"{SECOND}\"]\n");
    let file = file((match_record() + &next_match).as_bytes());

    assert!(refusal(&asking(&file, "--board 7")).contains("--nth 1 or 3"));
    assert!(refusal(&asking(&file, "")).contains("--nth, from 1 to 3"));
    for nth in ["--nth 0", "--nth 4"] {
        assert!(refusal(&asking(&file, nth)).contains("3 deals"));
    }
    assert_eq!(
        text(&asking(&file, "--nth 3")),
        text(&asking(&file, "--board 9"))
    );
}

#[test]
fn a_deal_on_each_line_is_that_many_boards() {
    let expected = text(&format!("{QUESTION} --see NS --hand '{SECOND}'"));
    let link = |number, [n, e, s]: [&str; 3]| format!("v?b={number}&n={n}&e={e}&s={s}\n");
    let [a, b] = ["sQT5hQJ85dAK3cAJ2", "s9763h74dT54cQ986"];
    let [c, d] = ["sKJ4hA962dQ87cT53", "sA82hKT3dJ962cK74"];

    for (list, label) in [
        (format!("{FIRST}\r\n{SECOND}\r\n"), 2),
        (format!("Club night\n\n{FIRST}\nN:AK.Q.J.Z\n{SECOND}"), 3),
        (format!("7. {FIRST}\n9. {SECOND}"), 9),
        (format!("7,\"{FIRST}\"\n9,\"{SECOND}\""), 9),
        (format!("Board 7\n{FIRST}\nBoard 9\nHCP 12\n{SECOND}"), 9),
        (link(7, [a, b, c]) + &link(9, [d, a, b]), 9),
    ] {
        let file = file(list.as_bytes());
        let chosen = asking(&file, &format!("--see NS --board {label}"));
        assert_eq!(text(&chosen), expected, "{list}");
        assert!(refusal(&asking(&file, "")).contains("Choose one with --board"));
    }
}

#[test]
fn a_file_that_cannot_be_read_is_not_said_to_have_a_deal() {
    let digits = "01".repeat(39);
    for (contents, cause) in [
        ("[Document]\r\nFrom board=1\r\n".into(), "a DLM file"),
        (format!("{digits}   \0\0").repeat(2000), "a BRI or DUP file"),
        (format!("{digits}\x06AK\x03Q"), "a DUP file"),
        ("B 1\nH W:A.K.Q.J:K.Q.J.A::\n".into(), "an RBN file"),
        ("%PDF-1.7\n".into(), "a PDF file"),
        (text("bridge deal --seed 1 --format csv"), "a CSV table"),
        (text("bridge deal --seed 1 --format json"), "a JSON file"),
        ("[Event \"Pairs\"]\n".into(), "no deal"),
    ] {
        let message = refusal(&asking(&file(contents.as_bytes()), "--nth 2"));
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn the_hand_that_lin_leaves_out_can_be_seen() {
    let file = file(b"md|1SKJ4HA962DQ87CT53,SA82HKT3DJ962CK74,SQT5HQJ85DAK3CAJ2,|");
    assert!(text(&asking(&file, "--see E")).contains("East holds 9763.74.T54.Q986"));
}

#[test]
fn a_bad_hand_is_underlined() {
    let message = refusal(&format!("{QUESTION} --hand AQZ52.K4.973.T62"));
    assert!(
        message.contains("  AQZ52.K4.973.T62\n    ^\n`Z` is not"),
        "{message}"
    );
}

#[test]
fn one_suit_alone_for_a_side_is_refused_unless_it_is_whole() {
    let message = refusal(&format!("{QUESTION} --hand AKT32... --hand N:Q4..."));
    for verb in ["exactly", "has"] {
        let advice = format!("--given \"N: {verb} ♠Q4\" --given \"S: {verb} ♠AKT32\"");
        assert!(message.contains(&advice), "{message}");
    }

    let three_three = json("bridge chance 'W: 3 spades' --hand AKTxx... --hand N:Qx...");
    assert_eq!(three_three["chance"]["exact"], "286/805");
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
