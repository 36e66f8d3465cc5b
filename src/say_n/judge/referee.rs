//! Grant's play against one contestant.

use std::time::Duration;

use rand::Rng;

use super::contestant::{Contestant, Heard};
use super::fault::{self, Fault};
use super::report::{Speaker, Transcript};
use super::symptom::Symptom;
use super::{Case, LastWord, Report, Resignation, Verdict};
use crate::random::Generator;
use crate::say_n::{Ending, Game};

/// Grant makes this many moves in a lost position, and then resigns.
const HOPELESS_TURNS: u32 = 5;

/// After a losing move Grant shows the win if it takes no more rounds than this.
const LONGEST_PUNISHMENT: u64 = 50;

/// Plays one case. `time_limit` is for the messages: the contestant keeps the clock.
pub(super) fn referee(
    case: Case,
    contestant: &mut impl Contestant,
    time_limit: Duration,
) -> Report {
    let mut referee = Referee {
        game: case.game.with_ending(Ending::Loses),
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
        diagnosis: None,
        last_word: referee.last_word,
        symptom,
        grants_moves: referee.grants_moves,
        last_line: referee.last_line,
    }
}

struct Referee<'a, C> {
    game: Game,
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

            let said = fault::expect_move(heard, game, count, self.time_limit)?;
            if !game.is_winning_number(said) {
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
            _ => self.game.perfect_move(count, &mut self.generator),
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
            let Ok(said) = fault::expect_move(heard, self.game, best, self.time_limit) else {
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

        fault::expect_exit(heard, self.time_limit)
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
