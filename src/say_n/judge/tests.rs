//! The referee and the suite, without processes.

use std::collections::BTreeSet;
use std::io::{self, BufReader, Cursor, Read, Write};
use std::thread;
use std::time::Duration;

use super::referee::{Heard, Player, referee};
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
    let ((bot_input, to_bot), (from_bot, bot_output)) = (io::pipe().unwrap(), io::pipe().unwrap());
    let player = thread::spawn(move || bot(BufReader::new(bot_input), bot_output));
    let report = grant(case, from_bot, to_bot, AMPLE).unwrap();
    player.join().unwrap().unwrap();
    report
}

/// The report on a player that prints `script` whatever it hears, and all that it is told.
fn scripted(case: Case, script: &[u8]) -> (Report, String) {
    let mut told = Vec::new();
    let report = grant(case, Cursor::new(script.to_vec()), &mut told, AMPLE).unwrap();
    (report, String::from_utf8(told).unwrap())
}

/// Opens with 0, and then always adds 1.
struct Plodder(u64);

impl Player for Plodder {
    fn tell(&mut self, line: &str) {
        self.0 = line.parse::<u64>().map_or(0, |said| said + 1);
    }

    fn listen(&mut self) -> Heard {
        Heard::Line(self.0.to_string().into_bytes())
    }
}

#[test]
fn the_bot_passes_the_suite_and_every_case_replays() {
    let cases = suite(7, 100);
    assert_eq!(cases.len(), suite(7, 0).len() + 100);
    assert_eq!(cases, suite(7, 100));
    assert_ne!(
        cases.last().unwrap().game,
        suite(8, 100).last().unwrap().game
    );
    for case in cases {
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
        let transcript = against_the_bot(Case {
            resignation,
            ..case(1000, 7)
        })
        .transcript;
        assert_eq!(transcript.len(), 2 + 2 * 5 + 1);
        assert_eq!(transcript.last().unwrap(), last);
    }
}

#[test]
fn grant_varies_his_moves_with_the_seed() {
    let first_move = |seed| {
        against_the_bot(Case {
            seed,
            ..case(21, 3)
        })
        .transcript
        .remove(2)
    };
    assert_eq!((0..40).map(first_move).collect::<BTreeSet<_>>().len(), 3);
}

#[test]
fn the_first_fault_is_the_reason_and_the_player_is_told_to_stop() {
    for (n, k, script, reason) in [
        (
            20,
            3,
            &b"0\nrubbish\n"[..],
            "going second loses: the winning move is 3",
        ),
        (
            1,
            3,
            b"1\n",
            "opening with 1 loses: the winning move is 0, to go second",
        ),
        (
            21,
            3,
            b"4\n",
            "4 is not a legal move after 0: say a number from 1 to 3, or 0 to go second",
        ),
        (9, 1, b"0\n0\n", "0 is not a legal move after 1: say 2"),
        (
            9,
            1,
            b"0\n",
            "the program ended before the game did, with no reply to 1",
        ),
        (20, 3, b"+3\n", "`+3` is not a move"),
        (20, 3, b"3 7\n", "`3 7` is not a move"),
        (
            20,
            3,
            b"\xef\xbb\xbf3\xff\x1b\n",
            "`\\u{feff}3\\xff\\u{1b}` is not a move",
        ),
        (
            20,
            3,
            b"18446744073709551619\n",
            "`18446744073709551619` is too large",
        ),
        (3, 3, b"2\nbye", "output after the end of the game: `bye`"),
    ] {
        let (report, told) = scripted(case(n, k), script);
        assert_eq!(report.verdict, Verdict::WrongAnswer);
        assert!(report.reason.starts_with(reason), "{}", report.reason);
        assert!(told.ends_with(&format!("\n{n}\n")), "{told}");
    }
}

#[test]
fn whitespace_and_a_missing_last_newline_are_forgiven() {
    let (report, _) = scripted(case(4, 1), b"\n 1 \r\n\r\n\t3");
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
    let short = referee(case(100, 1), &mut Plodder(0), AMPLE).transcript;
    assert_eq!(
        (short.len(), &*short[14], &*short[20]),
        (21, "... 82 lines left out", "player: 100")
    );
    let long = referee(case(100_000_000, 1), &mut Plodder(0), AMPLE);
    assert_eq!(
        (long.verdict, long.transcript.len()),
        (Verdict::WrongAnswer, 2)
    );
}

#[test]
fn a_pipe_left_open_times_out_in_the_game_but_not_after_it() {
    let with_open_pipe = |script: &[u8], time_limit| {
        let (input, mut player) = io::pipe().unwrap();
        player.write_all(script).unwrap();
        grant(case(3, 3), input, io::sink(), time_limit).unwrap()
    };
    assert_eq!(
        with_open_pipe(b"2\n", Duration::MAX).verdict,
        Verdict::Accepted
    );
    assert_eq!(with_open_pipe(b"2\n4", AMPLE).verdict, Verdict::WrongAnswer);
    let silent = with_open_pipe(b"", Duration::from_millis(10));
    assert_eq!(
        silent.reason,
        "no opening move within 0.01 s: is a flush missing?"
    );
}

#[test]
fn floods_end_in_a_verdict() {
    let flood = |byte, limit| {
        grant(case(21, 3), b"0".chain(io::repeat(byte)), io::sink(), limit)
            .unwrap()
            .verdict
    };
    assert_eq!(flood(b'0', AMPLE), Verdict::WrongAnswer);
    assert_eq!(flood(b'\n', Duration::from_millis(10)), Verdict::TimeLimit);
}

#[test]
fn a_failed_write_is_no_verdict() {
    let no_room: &mut [u8] = &mut [];
    assert!(grant(case(1, 1), &b"0\n"[..], no_room, AMPLE).is_err());
}
