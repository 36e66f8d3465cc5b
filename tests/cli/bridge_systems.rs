//! Bidding systems: `bridge system`, `--system`, and who deals.

use crate::program::{json, refusal, text};
use tempfile::NamedTempFile;

const SAVED: &str = include_str!("../data/bridge-system.txt");

fn file(bytes: &[u8]) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    file
}

fn asking(file: &NamedTempFile) -> String {
    format!("bridge system '{}' --format csv", file.path().display())
}

#[test]
fn a_call_has_the_chance_of_its_term_and_names_its_system() {
    let facts = "--hand AQ852.K4.973.T62 --given 'W passes'";
    let calls = json(&format!("bridge system weak-notrump --of N {facts}"));
    let asked = json(&format!(
        "bridge chance 'partner opens 1NT' --system weak-notrump {facts}"
    ));

    assert_eq!(calls["rows"][2]["call"], "1NT");
    assert_eq!(calls["rows"][2]["chance"], asked["chance"]);
    assert_eq!(asked["facts"][2], "Calls are by the weak-notrump system");
    assert!(text("bridge chance passes").contains("five-card-majors"));
    assert!(refusal("bridge chance 'opens 5C'").contains("has no 5C"));
}

#[test]
fn the_built_in_systems_open_what_players_open() {
    for system in ["five-card-majors", "weak-notrump"] {
        let exact = |claim: &str, facts: &str| {
            let answer = json(&format!(
                "bridge chance '{claim}' {facts} --system {system}"
            ));
            answer["chance"]["exact"].clone()
        };
        for (hand, call) in [
            ("AKQJT987.J2.32.2", "opens 1S"),
            ("AKJT84.KT9832.4.", "opens 1S"),
            ("32.AQJ42.KQ32.32", "opens 1H"),
            ("2.32.AQ432.KJ432", "opens 1D"),
            ("32.K32.Q2.AQ5432", "opens 1C"),
            ("AQJ432.K32.32.32", "opens 2S"),
            ("KQJT9876.K32.2.2", "opens 4S"),
            ("AQ432.K32.Q32.32", "passes"),
            ("AQ432.KJ32.32.32", "passes"),
        ] {
            assert_eq!(exact(call, &format!("--hand {hand}")), "1/1", "{hand}");
        }
        for hands in ["10+, rule of 20", "11+, 6-card suit", "6+, 7-card suit"] {
            assert_eq!(exact("passes", &format!("--given '{hands}'")), "0/1");
        }
    }
}

#[test]
fn a_system_is_read_in_any_usual_encoding() {
    let clean = SAVED.trim_start_matches('\u{feff}').replace('\r', "");
    let utf_16: Vec<u8> = SAVED.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let old_mac = clean.replace('\n', "\r");

    let expected = text(&asking(&file(clean.as_bytes())));
    assert!(expected.contains("Multi,"));
    for bytes in [SAVED.as_bytes(), old_mac.as_bytes(), &utf_16] {
        assert_eq!(text(&asking(&file(bytes))), expected);
    }
}

#[test]
fn a_bad_line_is_numbered_and_underlined() {
    let message = refusal(&asking(&file(b"# Ours\n1C: 16+\n1S: 5+ spdes\n")));
    assert!(message.contains("line 3 of"), "{message}");
    assert!(
        message.contains("  1S: 5+ spdes\n         ^^^^^\n"),
        "{message}"
    );
}

#[test]
fn a_seat_that_opens_deals() {
    let dealers = |options: &str| {
        let boards = json(&format!("bridge deal --count 3 {options}"));
        String::from_iter((0..3).map(|board| boards[board]["dealer"].as_str().unwrap()))
    };
    assert_eq!(dealers("--given 'W opens 1NT'"), "WWW");
    assert_eq!(dealers("--given 'W opens 1NT' --dealer S"), "SSS");
    assert_eq!(dealers("--given 'W: 15-17 balanced'"), "NES");
}
