//! What a contestant can do wrong, and what it is told.

use std::time::Duration;

use super::Verdict;
use super::contestant::Heard;
use super::report::shown;
use crate::say_n::Game;
use crate::say_n::protocol::{GO_SECOND, LONGEST_LINE, TOO_LARGE, decimal};

/// The most bytes of a contestant's line that a reason repeats.
const LONGEST_QUOTATION: usize = 48;

/// A failing verdict, and why.
pub(super) struct Fault {
    pub(super) verdict: Verdict,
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

        Self::wrong_answer(format!("{mistake} loses: the winning move is {best}"))
    }

    fn wrong_answer(reason: String) -> Self {
        Self {
            verdict: Verdict::WrongAnswer,
            reason,
        }
    }

    fn time_limit(reason: String) -> Self {
        Self {
            verdict: Verdict::TimeLimit,
            reason,
        }
    }

    fn runtime_error(reason: String) -> Self {
        Self {
            verdict: Verdict::RuntimeError,
            reason,
        }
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
    let late = |advice: &str| {
        let seconds = time_limit.as_secs_f64();
        Fault::time_limit(format!("no {awaited} within {seconds} s: {advice}"))
    };

    Err(match heard {
        Heard::Line(line) => return legal_move(game, count, &line),
        Heard::Overlong(start) => Fault::wrong_answer(format!(
            "a line of more than {LONGEST_LINE} bytes: {}",
            quotation(&start)
        )),
        Heard::Silence(partial) => late(&advice_on_silence(count, &partial)),
        Heard::Muted => late("the program closed its standard output but did not exit"),
        Heard::Left | Heard::LeftUnread => Fault::wrong_answer(format!(
            "the program ended before the game did, with no {awaited}"
        )),
        Heard::Crashed(how) => Fault::runtime_error(format!("{how} before its {awaited}")),
    })
}

/// Once it has won, a contestant must leave without another word.
pub(super) fn expect_exit(heard: Heard, time_limit: Duration) -> Result<(), Fault> {
    let extra = |line: &[u8]| {
        let line = quotation(line);
        Fault::wrong_answer(format!("output after the end of the game: {line}"))
    };

    Err(match heard {
        Heard::Left => return Ok(()),
        Heard::LeftUnread => Fault::wrong_answer(
            "the program ended before the game did: exit only on reading N or more".into(),
        ),
        Heard::Line(line) | Heard::Overlong(line) => extra(&line),
        Heard::Silence(partial) if !partial.is_empty() => extra(&partial),
        Heard::Silence(_) | Heard::Muted => Fault::time_limit(format!(
            "won, but did not exit within {} s: exit on reading N or more",
            time_limit.as_secs_f64()
        )),
        Heard::Crashed(how) => Fault::runtime_error(format!("won, but then {how}")),
    })
}

fn legal_move(game: Game, count: u64, line: &[u8]) -> Result<u64, Fault> {
    let is_opening = count == 0;
    let quoted = quotation(line);

    let reason = match decimal(line) {
        None => format!("{quoted} is not a move: print one number a line, in digits"),
        Some(TOO_LARGE) => format!("{quoted} is too large to be a legal move"),
        Some(GO_SECOND) if is_opening => return Ok(GO_SECOND),
        Some(said) => match game.check_move(count, said) {
            Ok(()) => return Ok(said),
            Err(illegal) if is_opening => format!("{illegal}, or 0 to go second"),
            Err(illegal) => illegal.to_string(),
        },
    };
    Err(Fault::wrong_answer(reason))
}

fn advice_on_silence(count: u64, partial: &[u8]) -> String {
    if !partial.is_empty() {
        format!("is a newline missing after {}?", quotation(partial))
    } else if count == 0 {
        "is a flush missing?".into()
    } else {
        "that is for the whole game; is the program slow, or a flush missing?".into()
    }
}

fn quotation(line: &[u8]) -> String {
    format!("`{}`", shown(line, LONGEST_QUOTATION))
}
