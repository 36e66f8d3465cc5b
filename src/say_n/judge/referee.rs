//! Grant's play, and the verdict on the player's.

use std::time::Duration;

use rand::Rng;

use super::report::{Transcript, shown};
use super::{Case, Report, Resignation, Verdict};
use crate::random::Generator;
use crate::say_n::protocol::{GO_SECOND, LONGEST_LINE, decimal};
use crate::say_n::{Ending, Game};

/// Grant makes this many moves in a lost position, and then resigns.
const HOPELESS_TURNS: u32 = 5;

/// After a losing move Grant shows the win if it takes no more rounds than this.
const LONGEST_PUNISHMENT: u64 = 50;

/// The other side of the protocol.
pub(super) trait Player {
    /// Sends a line. A player that has gone is noticed by listening, so a failure here is not one.
    fn tell(&mut self, line: &str);

    /// Waits for what the player does next, within the time limit.
    fn listen(&mut self) -> Heard;

    /// The same once the game is over, when the right answer is [`Heard::Left`].
    fn listen_after_the_end(&mut self) -> Heard {
        self.listen()
    }
}

pub(super) enum Heard {
    /// A line that is not blank, trimmed.
    Line(Vec<u8>),
    /// The start of a line too long to hold.
    Overlong(Vec<u8>),
    /// The time ran out, with this much of a line waiting for its newline.
    Silence(Vec<u8>),
    /// The time ran out on a program that closed its output and ran on.
    Muted,
    /// A clean exit, or the end of the stream.
    Left,
    /// A clean exit that left some of Grant's lines unread.
    LeftUnread,
    /// Any other exit, described.
    Crashed(String),
}

struct Fault(Verdict, String);

fn wrong(reason: String) -> Fault {
    Fault(Verdict::WrongAnswer, reason)
}

fn quotation(line: &[u8]) -> String {
    format!("`{}`", shown(line, 48))
}

/// Plays one case. `time_limit` is for the messages: the player keeps the clock.
pub(super) fn referee(case: Case, player: &mut impl Player, time_limit: Duration) -> Report {
    let mut referee = Referee {
        game: case.game.with_ending(Ending::Loses),
        resignation: case.resignation,
        generator: case.generator(),
        time_limit,
        player,
        transcript: Transcript::default(),
    };
    let outcome = match referee.play() {
        Ok(win) => referee.await_exit().map(|()| win),
        Err(fault) => {
            // A solution under another runner would otherwise wait for ever.
            referee.player.tell(&referee.game.n().to_string());
            Err(fault)
        }
    };
    let (verdict, reason) = match outcome {
        Ok(win) => (Verdict::Accepted, win),
        Err(Fault(verdict, reason)) => (verdict, reason),
    };
    Report {
        verdict,
        reason,
        transcript: referee.transcript.into_lines(),
        stderr: String::new(),
    }
}

struct Referee<'a, P> {
    game: Game,
    resignation: Resignation,
    generator: Generator,
    time_limit: Duration,
    player: &'a mut P,
    transcript: Transcript,
}

impl<P: Player> Referee<'_, P> {
    /// Plays until Grant has lost, and says how he did; or until the player's first fault.
    fn play(&mut self) -> Result<String, Fault> {
        let game = self.game;
        self.say(&format!("{} {}", game.n(), game.k()));
        let (mut count, mut hopeless_turns) = (0, 0);
        loop {
            let said = self.hear_move(count)?;
            if !game.is_winning_number(said) {
                self.punish(said);
                return Err(wrong(losing_move(game, count, said)));
            }
            if game.is_over(said + 1) {
                let last = self.final_number(said + game.k());
                return Ok(format!("won: Grant had to say {last}"));
            }
            if hopeless_turns == HOPELESS_TURNS {
                let last = self.final_number(game.n() + game.k());
                return Ok(format!("won: Grant resigned with {last}"));
            }
            count = self.hopeless_move(said);
            self.say(&count.to_string());
            hopeless_turns += 1;
        }
    }

    /// Often the smallest or the largest step, since that is where solutions go wrong.
    fn hopeless_move(&mut self, count: u64) -> u64 {
        match self.generator.random_range(0..4) {
            0 => count + 1,
            1 => count + self.game.k(),
            _ => self.game.perfect_move(count, &mut self.generator),
        }
    }

    fn final_number(&mut self, highest: u64) -> u64 {
        let number = match self.resignation {
            Resignation::Random => self.generator.random_range(self.game.n()..=highest),
            Resignation::AtN => self.game.n(),
            Resignation::AtNPlusK => highest,
        };
        self.say(&number.to_string());
        number
    }

    /// Plays a short game out, for the transcript. The verdict is already fixed.
    fn punish(&mut self, mut count: u64) {
        if self.game.n().saturating_sub(count) / self.game.round() > LONGEST_PUNISHMENT {
            return;
        }
        while let Some(best) = self.game.winning_move(count) {
            self.say(&best.to_string());
            let Ok(said) = self.hear_move(best) else {
                return;
            };
            count = said;
        }
    }

    /// The player's legal move after `count`. The count is 0 only at the opening.
    fn hear_move(&mut self, count: u64) -> Result<u64, Fault> {
        let awaited = if count == 0 {
            "opening move".into()
        } else {
            format!("reply to {count}")
        };
        let heard = self.player.listen();
        self.record(&heard);
        let late = |advice: &str| {
            Fault(
                Verdict::TimeLimit,
                format!("no {awaited} within {}: {advice}", self.time_limit_text()),
            )
        };
        match heard {
            Heard::Line(line) => legal_move(self.game, count, &line),
            Heard::Overlong(start) => Err(wrong(format!(
                "a line of more than {LONGEST_LINE} bytes: {}",
                quotation(&start)
            ))),
            Heard::Silence(partial) if partial.is_empty() && count == 0 => {
                Err(late("is a flush missing?"))
            }
            Heard::Silence(partial) if partial.is_empty() => Err(late(
                "that is for the whole game; is the program slow, or a flush missing?",
            )),
            Heard::Silence(partial) => Err(late(&format!(
                "is a newline missing after {}?",
                quotation(&partial)
            ))),
            Heard::Muted => Err(late(
                "the program closed its standard output but did not exit",
            )),
            Heard::Left | Heard::LeftUnread => Err(wrong(format!(
                "the program ended before the game did, with no {awaited}"
            ))),
            Heard::Crashed(how) => Err(Fault(
                Verdict::RuntimeError,
                format!("{how} before its {awaited}"),
            )),
        }
    }

    fn await_exit(&mut self) -> Result<(), Fault> {
        let heard = self.player.listen_after_the_end();
        self.record(&heard);
        let extra = |line: &[u8]| {
            wrong(format!(
                "output after the end of the game: {}",
                quotation(line)
            ))
        };
        match heard {
            Heard::Left => Ok(()),
            Heard::LeftUnread => Err(wrong(
                "the program ended before the game did: exit only on reading N or more".into(),
            )),
            Heard::Line(line) | Heard::Overlong(line) => Err(extra(&line)),
            Heard::Silence(partial) if !partial.is_empty() => Err(extra(&partial)),
            Heard::Silence(_) | Heard::Muted => Err(Fault(
                Verdict::TimeLimit,
                format!(
                    "won, but did not exit within {}: exit on reading N or more",
                    self.time_limit_text()
                ),
            )),
            Heard::Crashed(how) => {
                Err(Fault(Verdict::RuntimeError, format!("won, but then {how}")))
            }
        }
    }

    fn say(&mut self, line: &str) {
        self.transcript.record("judge", line.as_bytes());
        self.player.tell(line);
    }

    fn record(&mut self, heard: &Heard) {
        if let Heard::Line(line) | Heard::Overlong(line) | Heard::Silence(line) = heard
            && !line.is_empty()
        {
            self.transcript.record("player", line);
        }
    }

    fn time_limit_text(&self) -> String {
        format!("{} s", self.time_limit.as_secs_f64())
    }
}

fn legal_move(game: Game, count: u64, line: &[u8]) -> Result<u64, Fault> {
    let opening = count == 0;
    match decimal(line) {
        None => Err(wrong(format!(
            "{} is not a move: print one number a line, in digits",
            quotation(line)
        ))),
        Some(u64::MAX) => Err(wrong(format!(
            "{} is too large to be a legal move",
            quotation(line)
        ))),
        Some(GO_SECOND) if opening => Ok(GO_SECOND),
        Some(said) => game
            .check_move(count, said)
            .map(|()| said)
            .map_err(|illegal| {
                wrong(format!(
                    "{illegal}{}",
                    if opening { ", or 0 to go second" } else { "" }
                ))
            }),
    }
}

fn losing_move(game: Game, count: u64, said: u64) -> String {
    let mistake = match (count, said) {
        (0, GO_SECOND) => "going second".into(),
        (0, _) => format!("opening with {said}"),
        _ => format!("saying {said} after {count}"),
    };
    let best = game
        .winning_move(count)
        .map_or("0, to go second".into(), |best| best.to_string());
    format!("{mistake} loses: the winning move is {best}")
}
