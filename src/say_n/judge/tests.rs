//! The referee and the suite, without processes.

use std::collections::BTreeSet;
use std::io::{self, BufReader, Read, Write};
use std::thread;
use std::time::Duration;

use super::findings::{Findings, Rerunnable, Stall};
use super::referee::{Contestant, Heard, referee};
use super::report::Diagnosis;
use super::*;
use crate::say_n::{Game, bot};

const AMPLE: Duration = Duration::from_secs(60);

fn case(n: u64, k: u64) -> Case {
    Case {
        game: Game::new(n, k).unwrap(),
        seed: 1,
        resignation: Resignation::AtN,
    }
}

fn against_the_bot(case: Case) -> Report {
    let (bot_input, to_bot) = io::pipe().unwrap();
    let (from_bot, bot_output) = io::pipe().unwrap();
    let contestant = thread::spawn(move || bot(BufReader::new(bot_input), bot_output));

    let report = grant(case, from_bot, to_bot, AMPLE).unwrap();
    contestant.join().unwrap().unwrap();
    report
}

/// A contestant that prints `script` whatever it hears must get this reason, and be told to stop.
#[track_caller]
fn assert_wrong_answer(case: Case, script: &'static [u8], reason_start: &str) {
    let mut told = Vec::new();
    let report = grant(case, script, &mut told, AMPLE).unwrap();

    assert_eq!(report.verdict, Verdict::WrongAnswer);
    assert!(report.reason.starts_with(reason_start), "{}", report.reason);

    let told = String::from_utf8(told).unwrap();
    assert!(told.ends_with(&format!("\n{}\n", case.game.n())), "{told}");
}

/// Opens with 0, and then always adds 1.
#[derive(Default)]
struct Plodder {
    next_move: u64,
}

impl Contestant for Plodder {
    fn tell(&mut self, line: &str) {
        self.next_move = line.parse::<u64>().map_or(0, |said| said + 1);
    }

    fn listen(&mut self) -> Heard {
        Heard::Line(self.next_move.to_string().into_bytes())
    }
}

#[test]
fn the_seed_decides_the_random_cases() {
    let cases = suite(7, 100);
    assert_eq!(cases.len(), 20 + 100);
    assert_eq!(cases, suite(7, 100));

    let last_game = |seed| suite(seed, 100).last().unwrap().game;
    assert_ne!(last_game(7), last_game(8));
}

#[test]
fn the_bot_passes_the_suite_and_every_case_replays() {
    for case in suite(7, 100) {
        assert!(case.game.n().max(case.game.k()) <= 100_000_000);

        let report = against_the_bot(case);
        assert_eq!(report.verdict, Verdict::Accepted, "{report:?}");
        assert_eq!(report, against_the_bot(case));
    }
}

#[test]
fn grant_resigns_after_five_hopeless_turns() {
    for (resignation, last) in [
        (Resignation::AtN, "judge: 1000"),
        (Resignation::AtNPlusK, "judge: 1007"),
    ] {
        let case = Case {
            resignation,
            ..case(1000, 7)
        };
        let transcript = against_the_bot(case).transcript;

        // The game and the opening, five rounds, and the resignation.
        assert_eq!(transcript.len(), 2 + 2 * 5 + 1);
        assert_eq!(transcript.last().unwrap(), last);
    }
}

#[test]
fn grant_varies_his_moves_with_the_seed() {
    let first_move = |seed| {
        let case = Case {
            seed,
            ..case(21, 3)
        };
        against_the_bot(case).transcript.remove(2)
    };

    let moves: BTreeSet<_> = (0..40).map(first_move).collect();
    assert_eq!(Vec::from_iter(moves), ["judge: 1", "judge: 2", "judge: 3"]);
}

#[test]
fn a_losing_move_is_the_reason_whatever_follows_it() {
    assert_wrong_answer(
        case(20, 3),
        b"0\nrubbish\n",
        "going second loses: the winning move is 3",
    );
    assert_wrong_answer(
        case(1, 3),
        b"1\n",
        "opening with 1 loses: the winning move is 0, to go second",
    );
}

#[test]
fn an_illegal_move_is_told_what_is_legal() {
    assert_wrong_answer(
        case(21, 3),
        b"4\n",
        "4 is not a legal move after 0: say a number from 1 to 3, or 0 to go second",
    );
    assert_wrong_answer(
        case(9, 1),
        b"0\n0\n",
        "0 is not a legal move after 1: say 2",
    );
}

#[test]
fn a_line_that_is_no_move_is_quoted_safely() {
    let case = case(20, 3);

    assert_wrong_answer(case, b"+3\n", "`+3` is not a move");
    assert_wrong_answer(case, b"3 7\n", "`3 7` is not a move");
    assert_wrong_answer(
        case,
        b"\xef\xbb\xbf3\xff\x1b\n",
        "`\\u{feff}3\\xff\\u{1b}` is not a move",
    );
    assert_wrong_answer(
        case,
        b"18446744073709551619\n",
        "`18446744073709551619` is too large",
    );
}

#[test]
fn the_output_must_end_when_the_game_does() {
    assert_wrong_answer(
        case(9, 1),
        b"0\n",
        "the program ended before the game did, with no reply to 1",
    );
    assert_wrong_answer(
        case(3, 3),
        b"2\nbye",
        "output after the end of the game: `bye`",
    );
}

#[test]
fn whitespace_and_a_missing_last_newline_are_forgiven() {
    let script = "\n 1 \r\n\r\n\t3".as_bytes();
    let report = grant(case(4, 1), script, io::sink(), AMPLE).unwrap();

    assert_eq!(report.verdict, Verdict::Accepted);
    assert_eq!(
        report.transcript,
        [
            "judge: 4 1",
            "player: 1",
            "judge: 2",
            "player: 3",
            "judge: 4"
        ]
    );
}

#[test]
fn a_lost_game_is_played_out_only_when_it_is_short() {
    let short = referee(case(100, 1), &mut Plodder::default(), AMPLE);
    assert_eq!(short.transcript.len(), 21);
    assert_eq!(short.transcript[14], "... 82 lines left out");
    assert_eq!(short.transcript[20], "player: 100");

    let long = referee(case(100_000_000, 1), &mut Plodder::default(), AMPLE);
    assert_eq!(long.verdict, Verdict::WrongAnswer);
    assert_eq!(long.transcript, ["judge: 100000000 1", "player: 0"]);
}

#[test]
fn a_pipe_left_open_times_out_in_the_game_but_not_after_it() {
    let with_open_pipe = |script: &[u8], time_limit| {
        let (input, mut contestant) = io::pipe().unwrap();
        contestant.write_all(script).unwrap();
        grant(case(3, 3), input, io::sink(), time_limit).unwrap()
    };

    let winner = with_open_pipe(b"2\n", Duration::MAX);
    assert_eq!(winner.verdict, Verdict::Accepted);

    let talker = with_open_pipe(b"2\n4", AMPLE);
    assert_eq!(talker.verdict, Verdict::WrongAnswer);

    let silent = with_open_pipe(b"", Duration::from_millis(10));
    assert_eq!(
        silent.reason,
        "no opening move within 0.01 s: the program may be slow, and its start counts; if not, \
         is a flush missing?"
    );
}

#[test]
fn floods_end_in_a_verdict() {
    let flood = |byte, time_limit| {
        let input = b"0".chain(io::repeat(byte));
        let report = grant(case(21, 3), input, io::sink(), time_limit).unwrap();
        report.verdict
    };

    assert_eq!(flood(b'0', AMPLE), Verdict::WrongAnswer);
    assert_eq!(flood(b'\n', Duration::from_millis(10)), Verdict::TimeLimit);
}

#[test]
fn a_failed_write_is_no_verdict() {
    let no_room: &mut [u8] = &mut [];
    assert!(grant(case(1, 1), &b"0\n"[..], no_room, AMPLE).is_err());
}

#[test]
fn one_byte_past_the_memory_limit_is_too_much() {
    let judged = |bytes| {
        let usage = Usage {
            memory: Memory(bytes),
            ..Usage::default()
        };
        against_the_bot(case(21, 3)).with_usage(usage, Limits::CONTEST)
    };

    assert_eq!(judged(512 << 20).verdict, Verdict::Accepted);
    let past = judged((512 << 20) + 1);
    assert_eq!(past.verdict, Verdict::MemoryLimit);
    assert_eq!(
        past.outcome(Game::SAMPLE),
        "N = 21, K = 3 (0.000 s, 512.1 MiB): past the memory limit of 512 MiB"
    );
}

/// Answers a further run by the line that starts its game, and is too slow for any other game.
struct Canned(&'static [(&'static str, &'static [&'static str])]);

impl Rerunnable for Canned {
    fn answers(&self, lines: &[String], _: usize, _: Stall) -> Vec<String> {
        let known = self.0.iter().filter(|(game, _)| *game == lines[0]);
        known
            .flat_map(|(_, answers)| *answers)
            .map(ToString::to_string)
            .collect()
    }

    fn verdict(&self, _: Case) -> Option<Verdict> {
        None
    }
}

#[test]
fn a_proven_mistake_outlasts_a_slow_run() {
    let case = case(9, 1);
    for (script, prompt, mistake) in [
        ("", Canned(&[("8 1", &["1"])]), Diagnosis::NoZero),
        (
            "0\n1\n",
            Canned(&[("96 7", &["7", "6", "3"])]),
            Diagnosis::StepForTotal,
        ),
    ] {
        let report = grant(case, script.as_bytes(), io::sink(), AMPLE).unwrap();
        let slow = Canned(&[]);
        let mut findings = Findings::default();

        assert_eq!(findings.diagnose(case, &report, &slow), None);
        assert_eq!(findings.diagnose(case, &report, &prompt), Some(mistake));
        assert_eq!(findings.diagnose(case, &report, &slow), Some(mistake));
    }
}
