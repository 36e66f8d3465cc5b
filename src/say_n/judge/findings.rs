//! Proving which of the usual mistakes a solution makes.
//!
//! One symptom has many causes, so a name is given only when a second, short run of the solution
//! bears it out. Such a run never changes a verdict.

use super::case::{Case, Resignation};
use super::report::{Diagnosis, Report, Symptom, Verdict};
use crate::say_n::protocol::{GO_SECOND, Game};

/// How long a further run may take.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stall {
    TimeLimit,
    /// Enough for a program that only just missed the time limit.
    Longer,
    /// The time limit, for a program whose input has ended.
    WithInputClosed,
}

/// A solution that can be run again.
pub trait Rerunnable {
    /// Sends all of `lines` at once, and gives the first lines that come back in time, up to
    /// `most`.
    fn answers(&self, lines: &[String], most: usize, wait: Stall) -> Vec<String>;

    fn verdict(&self, case: Case) -> Option<Verdict>;
}

/// What earlier cases have shown of one solution. Proving it anew would take time, and one slow
/// run would make one bug look like two.
#[derive(Default)]
pub struct Findings {
    proven: Vec<Diagnosis>,
    prints_steps: Option<bool>,
}

impl Findings {
    pub fn diagnose(
        &mut self,
        case: Case,
        report: &Report,
        subject: &impl Rerunnable,
    ) -> Option<Diagnosis> {
        let diagnosis = self.examine(case, report, subject)?;
        if !self.has(diagnosis) {
            self.proven.push(diagnosis);
        }
        Some(diagnosis)
    }

    fn has(&self, diagnosis: Diagnosis) -> bool {
        self.proven.contains(&diagnosis)
    }

    fn examine(
        &mut self,
        case: Case,
        report: &Report,
        subject: &impl Rerunnable,
    ) -> Option<Diagnosis> {
        let game = case.game;
        let moves = &report.grants_moves;
        let owes_a_zero = moves.is_empty() && game.winning_move(0).is_none();

        let answers = |wait| answers_rightly(game, moves, wait, subject);

        match report.symptom? {
            Symptom::Silence
                if self.has(Diagnosis::ReadsAll) && answers(Stall::WithInputClosed) =>
            {
                Some(Diagnosis::ReadsAll)
            }
            Symptom::Silence | Symptom::EarlyExit if owes_a_zero && self.has(Diagnosis::NoZero) => {
                Some(Diagnosis::NoZero)
            }
            // Ending empties a program's buffer, but does not make a slow program fast.
            Symptom::Silence if answers(Stall::TimeLimit) => {
                let is_proven =
                    self.has(Diagnosis::NoFlush) || is_silent_again(game, moves, subject);
                is_proven.then_some(Diagnosis::NoFlush)
            }
            Symptom::Silence if answers(Stall::WithInputClosed) => {
                is_silent_again(game, moves, subject).then_some(Diagnosis::ReadsAll)
            }
            Symptom::Silence | Symptom::EarlyExit if owes_a_zero => {
                let is_proven =
                    opens_next_door(game, subject) && is_silent_again(game, moves, subject);
                is_proven.then_some(Diagnosis::NoZero)
            }
            Symptom::NoNumber | Symptom::IllegalMove | Symptom::LosingMove => {
                let is_step = is_step(game, *moves.last()?, report.last_line.as_deref()?);
                (is_step && self.prints_steps(subject)).then_some(Diagnosis::StepForTotal)
            }
            Symptom::OutputAfterEnd | Symptom::NoExit | Symptom::CrashAfterEnd => {
                if report.last_word?.number > game.n() {
                    passes(case, Resignation::AtN, subject).then_some(Diagnosis::EndsOnlyAtN)
                } else {
                    let is_proven =
                        self.has(Diagnosis::EndsOnlyPastN) || ends_only_past_n(case, subject);
                    is_proven.then_some(Diagnosis::EndsOnlyPastN)
                }
            }
            _ => None,
        }
    }

    fn prints_steps(&mut self, subject: &impl Rerunnable) -> bool {
        self.prints_steps = self.prints_steps.or_else(|| always_prints_steps(subject));
        self.prints_steps == Some(true)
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
fn answers_rightly(game: Game, moves: &[u64], wait: Stall, subject: &impl Rerunnable) -> bool {
    let count = moves.last().copied().unwrap_or(0);
    let best = game.winning_move(count).unwrap_or(GO_SECOND);

    let answers = subject.answers(&script(game, moves), moves.len() + 1, wait);
    answers.get(moves.len()) == Some(&best.to_string())
}

/// A program that was only slow to start, as when it is compiled on its first run, answers now
/// without being told to end.
fn is_silent_again(game: Game, moves: &[u64], subject: &impl Rerunnable) -> bool {
    let mut unfinished = script(game, moves);
    unfinished.pop();

    subject
        .answers(&unfinished, moves.len() + 1, Stall::Longer)
        .len()
        == moves.len()
}

/// The game next door is won by going first, and takes a slow program just as long.
fn opens_next_door(game: Game, subject: &impl Rerunnable) -> bool {
    let next_door = if game.n() > 1 { game.n() - 1 } else { 2 };

    Game::new(next_door, game.k())
        .is_ok_and(|game| answers_rightly(game, &[], Stall::TimeLimit, subject))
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
/// `None` when the replies do not come.
fn always_prints_steps(subject: &impl Rerunnable) -> Option<bool> {
    const MOVES: [u64; 2] = [9, 20];

    let game = roomy_game()?;
    let answers = subject.answers(&script(game, &MOVES), MOVES.len() + 1, Stall::TimeLimit);
    let replies = answers.get(1..=MOVES.len())?;

    let mut rounds = MOVES.into_iter().zip(replies);
    Some(rounds.all(|(count, line)| is_step(game, count, line)))
}

/// In a small game Grant may have no number past N, so this asks where he has.
fn ends_only_past_n(case: Case, subject: &impl Rerunnable) -> bool {
    roomy_game().is_some_and(|game| {
        let case = Case { game, ..case };
        passes(case, Resignation::AtNPlusK, subject) && !passes(case, Resignation::AtN, subject)
    })
}

/// Long enough for Grant to resign, and for totals to outgrow steps.
fn roomy_game() -> Option<Game> {
    Game::new(96, 7).ok()
}

fn passes(case: Case, resignation: Resignation, subject: &impl Rerunnable) -> bool {
    subject.verdict(Case {
        resignation,
        ..case
    }) == Some(Verdict::Accepted)
}
