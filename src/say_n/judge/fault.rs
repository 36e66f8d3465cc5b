//! What a contestant can do wrong, and what it is told.

use std::time::Duration;

use super::contestant::Heard;
use super::report::shown;
use super::symptom::Symptom;
use crate::say_n::Game;
use crate::say_n::protocol::{GO_SECOND, LONGEST_LINE, TOO_LARGE, decimal};

/// The most bytes of a contestant's line that a reason repeats.
const LONGEST_QUOTATION: usize = 48;

/// What went wrong, in kind and in words.
pub(super) struct Fault {
    pub(super) symptom: Symptom,
    pub(super) reason: String,
}

impl Fault {
    /// `said` was legal after `count`, but gives the game away.
    pub(super) fn losing_move(game: Game, count: u64, said: u64) -> Self {
        let mistake = match (count, said) {
            (0, GO_SECOND) => "going second".into(),
            (0, _) => format!("opening with {said}"),
            _ => format!("saying {said} after {count}"),
        };
        let best = match game.winning_move(count) {
            Some(best) => best.to_string(),
            None => "0, to go second".into(),
        };

        Self::new(
            Symptom::LosingMove,
            format!("{mistake} loses: the winning move is {best}"),
        )
    }

    fn new(symptom: Symptom, reason: String) -> Self {
        Self { symptom, reason }
    }
}

/// The legal move that was heard after `count`. The count is 0 only at the opening.
pub(super) fn expect_move(
    heard: Heard,
    game: Game,
    count: u64,
    time_limit: Duration,
) -> Result<u64, Fault> {
    let awaited = match count {
        0 => "opening move".into(),
        _ => format!("reply to {count}"),
    };
    let late = |symptom, advice: &str| {
        let seconds = time_limit.as_secs_f64();
        Fault::new(
            symptom,
            format!("no {awaited} within {seconds} s: {advice}"),
        )
    };

    Err(match heard {
        Heard::Line(line) => return legal_move(game, count, &line),
        Heard::Overlong(start) => Fault::new(
            Symptom::NoNumber,
            format!(
                "a line of more than {LONGEST_LINE} bytes: {}",
                quotation(&start)
            ),
        ),
        Heard::Silence(partial) if partial.is_empty() => {
            late(Symptom::Silence, advice_on_silence(game, count))
        }
        Heard::Silence(partial) => late(
            Symptom::NoNewline,
            &format!("is a newline missing after {}?", quotation(&partial)),
        ),
        Heard::Muted => late(
            Symptom::ClosedOutput,
            "the program closed its standard output but did not exit",
        ),
        Heard::Left | Heard::LeftUnread => Fault::new(
            Symptom::EarlyExit,
            format!("the program ended before the game did, with no {awaited}"),
        ),
        Heard::Crashed(how) => {
            let symptom = match count {
                0 => Symptom::CrashAtStart,
                _ => Symptom::Crash,
            };
            Fault::new(symptom, format!("{how} before its {awaited}"))
        }
    })
}

/// Once it has won, a contestant must leave without another word.
pub(super) fn expect_exit(heard: Heard, time_limit: Duration) -> Result<(), Fault> {
    let extra = |line: &[u8]| {
        let line = quotation(line);
        Fault::new(
            Symptom::OutputAfterEnd,
            format!("output after the end of the game: {line}"),
        )
    };

    Err(match heard {
        Heard::Left => return Ok(()),
        Heard::LeftUnread => Fault::new(
            Symptom::EarlyExit,
            "the program ended before the game did: exit only on reading N or more".into(),
        ),
        Heard::Line(line) | Heard::Overlong(line) => extra(&line),
        Heard::Silence(partial) if !partial.is_empty() => extra(&partial),
        Heard::Silence(_) | Heard::Muted => Fault::new(
            Symptom::NoExit,
            format!(
                "won, but did not exit within {} s: exit on reading N or more",
                time_limit.as_secs_f64()
            ),
        ),
        Heard::Crashed(how) => Fault::new(Symptom::CrashAfterEnd, format!("won, but then {how}")),
    })
}

fn legal_move(game: Game, count: u64, line: &[u8]) -> Result<u64, Fault> {
    let is_opening = count == 0;
    let quoted = quotation(line);

    let reason = match decimal(line) {
        None => {
            let reason = format!("{quoted} is not a move: print one number a line, in digits");
            return Err(Fault::new(Symptom::NoNumber, reason));
        }
        Some(TOO_LARGE) => format!("{quoted} is too large to be a legal move"),
        Some(GO_SECOND) if is_opening => return Ok(GO_SECOND),
        Some(said) => match game.check_move(count, said) {
            Ok(()) => return Ok(said),
            Err(illegal) if is_opening => format!("{illegal}, or 0 to go second"),
            Err(illegal) => illegal.to_string(),
        },
    };
    Err(Fault::new(Symptom::IllegalMove, reason))
}

fn advice_on_silence(game: Game, count: u64) -> &'static str {
    if count > 0 {
        "that is for the whole game; is the program slow, or a flush missing?"
    } else if game.winning_move(0).is_none() {
        "is the 0 to go second missing, or a flush?"
    } else {
        "is a flush missing?"
    }
}

fn quotation(line: &[u8]) -> String {
    format!("`{}`", shown(line, LONGEST_QUOTATION))
}
