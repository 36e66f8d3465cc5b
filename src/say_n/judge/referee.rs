//! Grant's play against one contestant, and the faults that he finds.

use std::time::Duration;

use rand::Rng;

use super::case::{Case, Resignation};
use super::report::{LastWord, Report, Speaker, Symptom, Transcript, Verdict, shown};
use crate::random::Generator;
use crate::say_n::protocol::{GO_SECOND, Game, LONGEST_LINE, TOO_LARGE, decimal};
use crate::say_n::rules::{Position, check_counting};
use crate::say_n::{Bot, Solver};

/// Grant makes this many moves in a lost position, and then resigns.
const HOPELESS_TURNS: u32 = 5;

/// After a losing move Grant shows the win if it takes no more rounds than this.
const LONGEST_PUNISHMENT: u64 = 50;

/// The most bytes of a contestant's line that a reason repeats.
const LONGEST_QUOTATION: usize = 48;

/// The other side of the protocol.
pub trait Contestant {
    /// Sends a line. A contestant that has gone is noticed by listening, so a failure here is not
    /// one.
    fn tell(&mut self, line: &str);

    /// Waits for what the contestant does next, within the time limit.
    fn listen(&mut self) -> Heard;

    /// The same once the game is over, when the right answer is [`Heard::Left`].
    fn listen_after_the_end(&mut self) -> Heard {
        self.listen()
    }
}

/// What a contestant did next.
pub enum Heard {
    /// A line that is not blank, trimmed.
    Line(Vec<u8>),
    /// The start of a line too long to hold.
    Overlong(Vec<u8>),
    /// The time ran out, with this much of a line waiting for its newline, and what the program
    /// was doing if that is in sight.
    Silence(Vec<u8>, Option<Activity>),
    /// The time ran out on a program that closed its output and ran on.
    Muted,
    /// A clean exit, or the end of the stream.
    Left,
    /// A clean exit that left some of Grant's lines unread.
    LeftUnread,
    /// Any other exit, described.
    Crashed(String),
}

/// What a program was doing when its time ran out.
#[derive(Clone, Copy)]
pub struct Activity {
    pub is_computing: bool,
    /// Whether it had taken all of Grant's lines.
    pub has_read_all: bool,
}

impl Activity {
    /// The evidence that the program was not waiting for Grant, if there is any.
    fn slowness(self, is_opening: bool) -> Option<&'static str> {
        Some(match (self.is_computing, self.has_read_all) {
            (true, false) if is_opening => {
                "the program was still starting or computing, and had not yet read N and K"
            }
            (false, false) if is_opening => {
                "the program had not yet read N and K, so it is slow to start or waits for \
                 something else"
            }
            (true, _) => "the program was still computing, and that time is for the whole game",
            (false, false) => "the program had not yet read Grant's last number",
            (false, true) => return None,
        })
    }
}

impl Heard {
    /// What it wrote, if anything, be that a whole line or not.
    fn output(&self) -> Option<&[u8]> {
        match self {
            Self::Line(line) | Self::Overlong(line) => Some(line),
            Self::Silence(partial, _) if !partial.is_empty() => Some(partial),
            _ => None,
        }
    }
}

/// Plays one case. `time_limit` is for the messages: the contestant keeps the clock.
pub fn referee(case: Case, contestant: &mut impl Contestant, time_limit: Duration) -> Report {
    let mut referee = Referee {
        game: case.game,
        solver: case.game.solver(),
        resignation: case.resignation,
        generator: case.generator(),
        time_limit,
        contestant,
        transcript: Transcript::default(),
        grants_moves: Vec::new(),
        last_line: None,
        last_word: None,
    };

    let (symptom, reason) = match referee.judge() {
        Ok(win) => (None, win),
        Err(Fault { symptom, reason }) => (Some(symptom), reason),
    };

    Report {
        verdict: symptom.map_or(Verdict::Accepted, Symptom::verdict),
        reason,
        transcript: referee.transcript.into_lines(),
        stderr: String::new(),
        usage: None,
        diagnosis: None,
        last_word: referee.last_word,
        symptom,
        grants_moves: referee.grants_moves,
        last_line: referee.last_line,
    }
}

struct Referee<'a, C> {
    game: Game,
    solver: Solver,
    resignation: Resignation,
    generator: Generator,
    time_limit: Duration,
    contestant: &'a mut C,
    transcript: Transcript,
    grants_moves: Vec<u64>,
    last_line: Option<String>,
    last_word: Option<LastWord>,
}

impl<C: Contestant> Referee<'_, C> {
    /// Says how the contestant won, once it has also left as it should.
    fn judge(&mut self) -> Result<String, Fault> {
        match self.play() {
            Ok(win) => {
                self.await_exit()?;
                Ok(win)
            }
            Err(fault) => {
                // A solution under another runner would otherwise wait for ever.
                self.contestant.tell(&self.game.n().to_string());
                Err(fault)
            }
        }
    }

    /// Plays until Grant has lost, and says how he did; or until the contestant's first fault.
    fn play(&mut self) -> Result<String, Fault> {
        let game = self.game;
        self.say(&format!("{} {}", game.n(), game.k()));

        let mut count = 0;
        let mut hopeless_turns = 0;
        loop {
            let heard = self.hear();
            self.last_line = heard
                .output()
                .map(|line| String::from_utf8_lossy(line).into());

            let said = expect_move(heard, game, count, self.time_limit)?;
            if self.solver.is_won_for_mover(&Position::at(said)) {
                self.punish(said);
                return Err(Fault::losing_move(game, count, said));
            }

            if game.is_over(said + 1) {
                let last = self.say_final_number(said, said + game.k());
                return Ok(format!("won: Grant had to say {last}"));
            }
            if hopeless_turns == HOPELESS_TURNS {
                let last = self.say_final_number(said, game.n() + game.k());
                return Ok(format!("won: Grant resigned with {last}"));
            }

            count = self.hopeless_move(said);
            self.say(&count.to_string());
            self.grants_moves.push(count);
            hopeless_turns += 1;
        }
    }

    /// Often the smallest or the largest step, since that is where solutions go wrong.
    fn hopeless_move(&mut self, count: u64) -> u64 {
        match self.generator.random_range(0..4) {
            0 => count + 1,
            1 => count + self.game.k(),
            _ => Bot::Perfect
                .choose(&self.solver, &Position::at(count), &mut self.generator)
                .unwrap_or(count + 1),
        }
    }

    fn say_final_number(&mut self, count: u64, highest: u64) -> u64 {
        let number = match self.resignation {
            Resignation::Random => self.generator.random_range(self.game.n()..=highest),
            Resignation::AtN => self.game.n(),
            Resignation::AtNPlusK => highest,
        };

        self.last_word = Some(LastWord {
            number,
            is_resignation: !self.game.is_over(count + 1),
            line: self.transcript.next_index(),
        });
        self.say(&number.to_string());
        number
    }

    /// Plays a short game out, for the transcript. The verdict is already fixed.
    fn punish(&mut self, mut count: u64) {
        let rounds_left = self.game.n().saturating_sub(count) / self.game.round();
        if rounds_left > LONGEST_PUNISHMENT {
            return;
        }

        while let Some(best) = self.game.winning_move(count) {
            self.say(&best.to_string());
            let heard = self.hear();
            let Ok(said) = expect_move(heard, self.game, best, self.time_limit) else {
                return;
            };
            count = said;
        }
    }

    fn hear(&mut self) -> Heard {
        let heard = self.contestant.listen();
        self.record(&heard);
        heard
    }

    fn await_exit(&mut self) -> Result<(), Fault> {
        let heard = self.contestant.listen_after_the_end();
        self.record(&heard);

        expect_exit(heard, self.time_limit)
    }

    fn say(&mut self, line: &str) {
        self.transcript.record(Speaker::Judge, line.as_bytes());
        self.contestant.tell(line);
    }

    fn record(&mut self, heard: &Heard) {
        if let Some(line) = heard.output() {
            self.transcript.record(Speaker::Contestant, line);
        }
    }
}

/// What went wrong, in kind and in words.
struct Fault {
    symptom: Symptom,
    reason: String,
}

impl Fault {
    /// `said` was legal after `count`, but gives the game away.
    fn losing_move(game: Game, count: u64, said: u64) -> Self {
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
fn expect_move(heard: Heard, game: Game, count: u64, time_limit: Duration) -> Result<u64, Fault> {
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
        Heard::Silence(partial, activity) if partial.is_empty() => {
            match activity.map(|activity| activity.slowness(count == 0)) {
                Some(Some(evidence)) => late(Symptom::Slow, evidence),
                Some(None) => late(
                    Symptom::Silence,
                    &format!(
                        "the program had read its input and was idle; {}",
                        guess_at_silence(game, count)
                    ),
                ),
                None => late(
                    Symptom::Silence,
                    &format!(
                        "the program may be slow, and its start counts; if not, {}",
                        guess_at_silence(game, count)
                    ),
                ),
            }
        }
        Heard::Silence(partial, _) => late(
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
fn expect_exit(heard: Heard, time_limit: Duration) -> Result<(), Fault> {
    let extra = |line: &[u8]| {
        let line = quotation(line);
        Fault::new(
            Symptom::OutputAfterEnd,
            format!("output after the end of the game: {line}"),
        )
    };

    let stayed = |slowness: Option<&str>| {
        let seconds = time_limit.as_secs_f64();
        let cause = slowness.unwrap_or("exit on reading N or more");
        Fault::new(
            Symptom::NoExit,
            format!("won, but did not exit within {seconds} s: {cause}"),
        )
    };

    Err(match heard {
        Heard::Left => return Ok(()),
        Heard::LeftUnread => Fault::new(
            Symptom::EarlyExit,
            "the program ended before the game did: exit only on reading N or more".into(),
        ),
        Heard::Line(line) | Heard::Overlong(line) => extra(&line),
        Heard::Silence(partial, _) if !partial.is_empty() => extra(&partial),
        Heard::Silence(_, Some(activity)) => stayed(activity.slowness(false)),
        Heard::Silence(_, None) | Heard::Muted => stayed(None),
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
        Some(said) => match check_counting(count, said, game.k()) {
            Ok(()) => return Ok(said),
            Err(illegal) if is_opening => format!("{illegal}, or 0 to go second"),
            Err(illegal) => illegal.to_string(),
        },
    };
    Err(Fault::new(Symptom::IllegalMove, reason))
}

fn guess_at_silence(game: Game, count: u64) -> &'static str {
    if count == 0 && game.winning_move(0).is_none() {
        "is the 0 to go second missing, or a flush?"
    } else {
        "is a flush missing?"
    }
}

fn quotation(line: &[u8]) -> String {
    format!("`{}`", shown(line, LONGEST_QUOTATION))
}
