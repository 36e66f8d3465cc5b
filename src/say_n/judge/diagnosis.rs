//! Naming the usual mistakes.
//!
//! One symptom has many causes, so a name is given only when a second, short run of the solution
//! bears it out. Such a run never changes a verdict.

use super::symptom::Symptom;
use super::{Case, Report, Resignation, Verdict};
use crate::say_n::Game;
use crate::say_n::protocol::GO_SECOND;

/// A mistake that many solutions make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Diagnosis {
    NoFlush,
    NoZero,
    StepForTotal,
    EndsOnlyAtN,
}

impl Diagnosis {
    /// Its name in CSV and JSON.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::NoFlush => "no-flush",
            Self::NoZero => "no-zero",
            Self::StepForTotal => "step-for-total",
            Self::EndsOnlyAtN => "ends-only-at-n",
        }
    }

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::NoFlush => "the output is not flushed",
            Self::NoZero => "no 0 is printed to go second",
            Self::StepForTotal => "the step is printed in place of the total",
            Self::EndsOnlyAtN => "a test for == N misses Grant's resignation",
        }
    }

    /// The evidence, and the cure.
    pub(crate) fn advice(self) -> &'static str {
        match self {
            Self::NoFlush => {
                "The right move comes out only when the program ends. Flush after every line: \
                 flush=True in Python, endl in C++, fflush(stdout) in C."
            }
            Self::NoZero => {
                "The program opens when it must go first, but says nothing when it must go \
                 second. Print 0 then: Grant waits for it."
            }
            Self::StepForTotal => {
                "The program prints how much it adds. Both sides say the number that the count \
                 reaches: to add 3 to 5, print 8."
            }
            Self::EndsOnlyAtN => {
                "The same game passes when Grant's last number is N itself, but it may be any \
                 from N to N+K. Exit on reading a number >= N."
            }
        }
    }
}

/// A solution that can be run again.
pub(super) trait Subject {
    /// Sends all of `lines` at once, and gives the first lines that come back promptly, up to
    /// `most`.
    fn answers(&self, lines: &[String], most: usize) -> Vec<String>;

    fn verdict(&self, case: Case) -> Option<Verdict>;
}

/// `earlier` is the latest mistake that was named in this solution.
pub(super) fn diagnose(
    case: Case,
    report: &Report,
    earlier: Option<Diagnosis>,
    subject: &impl Subject,
) -> Option<Diagnosis> {
    let game = case.game;
    let moves = &report.grants_moves;

    match report.symptom? {
        // Ending empties a program's buffer, but does not make a slow program fast.
        Symptom::Silence if answers_rightly(game, moves, subject) => {
            // Waiting out a silence is slow, so it is done once.
            let is_proven = earlier == Some(Diagnosis::NoFlush);
            (is_proven || is_silent_again(game, moves, subject)).then_some(Diagnosis::NoFlush)
        }
        Symptom::Silence | Symptom::EarlyExit if moves.is_empty() => {
            opens_only_going_first(game, subject).then_some(Diagnosis::NoZero)
        }
        Symptom::NoNumber | Symptom::IllegalMove | Symptom::LosingMove => {
            let is_step = is_step(game, *moves.last()?, report.last_line.as_deref()?);
            (is_step && always_prints_steps(subject)).then_some(Diagnosis::StepForTotal)
        }
        Symptom::OutputAfterEnd | Symptom::NoExit | Symptom::CrashAfterEnd => {
            let is_past_n = report.last_word?.number > game.n();
            (is_past_n && passes_ending_at_n(case, subject)).then_some(Diagnosis::EndsOnlyAtN)
        }
        _ => None,
    }
}

/// Grant's side of a game: N and K, his `moves`, and then N, on which a solution ends.
fn script(game: Game, moves: &[u64]) -> Vec<String> {
    let mut lines = vec![format!("{} {}", game.n(), game.k())];
    lines.extend(moves.iter().map(u64::to_string));
    lines.push(game.n().to_string());
    lines
}

/// Whether the solution promptly has the right answer to the last of Grant's `moves`, when it is
/// also told to end.
fn answers_rightly(game: Game, moves: &[u64], subject: &impl Subject) -> bool {
    let count = moves.last().copied().unwrap_or(0);
    let best = game.winning_move(count).unwrap_or(GO_SECOND);

    let answers = subject.answers(&script(game, moves), moves.len() + 1);
    answers.get(moves.len()) == Some(&best.to_string())
}

/// A program that was only slow to start, as when it is compiled on its first run, answers now
/// without being told to end.
fn is_silent_again(game: Game, moves: &[u64], subject: &impl Subject) -> bool {
    let mut unfinished = script(game, moves);
    unfinished.pop();

    subject.answers(&unfinished, moves.len() + 1).len() == moves.len()
}

/// The game next door is won by going first, and takes a slow program just as long.
fn opens_only_going_first(game: Game, subject: &impl Subject) -> bool {
    let next_door = if game.n() > 1 { game.n() - 1 } else { 2 };

    game.winning_move(0).is_none()
        && Game::new(next_door, game.k()).is_ok_and(|game| answers_rightly(game, &[], subject))
}

/// Whether `line` is the winning step after `count`, or would be if `count` were Grant's step.
fn is_step(game: Game, count: u64, line: &str) -> bool {
    let after_a_total = game
        .winning_move(count)
        .map(|best| i128::from(best - count));
    let after_a_step = i128::from(game.round()) - i128::from(count);

    line.parse()
        .is_ok_and(|said| Some(said) == after_a_total || said == after_a_step)
}

/// In a small game a wrong total may equal the step by chance, so this asks where none can.
fn always_prints_steps(subject: &impl Subject) -> bool {
    const MOVES: [u64; 2] = [9, 20];

    Game::new(96, 7).is_ok_and(|game| {
        let answers = subject.answers(&script(game, &MOVES), MOVES.len() + 1);
        let mut replies = answers.iter().skip(1);
        MOVES.into_iter().all(|count| {
            replies
                .next()
                .is_some_and(|line| is_step(game, count, line))
        })
    })
}

fn passes_ending_at_n(case: Case, subject: &impl Subject) -> bool {
    let ending_at_n = Case {
        resignation: Resignation::AtN,
        ..case
    };
    subject.verdict(ending_at_n) == Some(Verdict::Accepted)
}
