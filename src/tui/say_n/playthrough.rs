//! One game in progress: who said what, and who won.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::side::{BySide, Side, SideName};
use crate::say_n::{Error, Position, Solver, Standing, Variant};
use crate::text::listed;

#[derive(Clone)]
pub struct Playthrough {
    pub solver: Arc<Solver>,
    pub starter: Side,
    /// The start, and then the position after each move.
    positions: Vec<Position>,
    /// From the last of those.
    choices: Choices,
    pub resigned: Option<Side>,
}

impl PartialEq for Playthrough {
    fn eq(&self, other: &Self) -> bool {
        self.variant() == other.variant()
            && self.starter == other.starter
            && self.positions == other.positions
            && self.resigned == other.resigned
    }
}

/// One move.
#[derive(Clone, Copy)]
pub struct Turn {
    /// From 1.
    pub number: usize,
    pub side: Side,
    pub from: u64,
    pub said: u64,
}

impl Turn {
    pub fn step(self) -> u64 {
        self.said - self.from
    }
}

impl Playthrough {
    pub fn new(solver: Arc<Solver>, starter: Side) -> Self {
        let start = solver.variant().start();
        Self {
            choices: Choices::at(solver.variant(), &start),
            positions: vec![start],
            solver,
            starter,
            resigned: None,
        }
    }

    pub fn variant(&self) -> &Variant {
        self.solver.variant()
    }

    pub fn moves_made(&self) -> usize {
        self.positions.len() - 1
    }

    pub fn position_after(&self, moves: usize) -> &Position {
        &self.positions[moves]
    }

    pub fn position(&self) -> &Position {
        self.position_after(self.moves_made())
    }

    pub fn count(&self) -> u64 {
        self.position().count()
    }

    pub fn choices(&self) -> &Choices {
        &self.choices
    }

    pub fn say(&mut self, number: u64) -> Result<(), Error> {
        let next = self.variant().play(self.position(), number)?;
        self.choices = Choices::at(self.variant(), &next);
        self.positions.push(next);
        Ok(())
    }

    /// Who makes the move that has this many before it.
    fn mover(&self, moves_before: usize) -> Side {
        if moves_before.is_multiple_of(2) {
            self.starter
        } else {
            self.starter.other()
        }
    }

    /// The move that stopped on `number` or passed it.
    pub fn turn_reaching(&self, number: u64) -> Option<Turn> {
        let index = self.positions[1..].partition_point(|after| after.count() < number);
        (index < self.moves_made()).then(|| self.turn(index))
    }

    /// Who stopped on `number`, or counted past it. A jump says none of the numbers on its way,
    /// but N stands for all beyond it.
    pub fn speaker_of(&self, number: u64) -> Option<Side> {
        let turn = self.turn_reaching(number)?;
        let is_said = turn.said == number || number == self.variant().n();
        (is_said || self.variant().is_counted()).then_some(turn.side)
    }

    pub fn to_move(&self) -> Side {
        self.mover(self.moves_made())
    }

    pub fn winner(&self) -> Option<Side> {
        if let Some(loser) = self.resigned {
            return Some(loser.other());
        }

        match self.variant().standing(self.position()) {
            Standing::Open => None,
            Standing::LastMoverWon => Some(self.to_move().other()),
            Standing::LastMoverLost => Some(self.to_move()),
        }
    }

    fn turn(&self, index: usize) -> Turn {
        Turn {
            number: index + 1,
            side: self.mover(index),
            from: self.positions[index].count(),
            said: self.positions[index + 1].count(),
        }
    }

    pub fn turns(&self) -> impl DoubleEndedIterator<Item = Turn> {
        (0..self.moves_made()).map(|index| self.turn(index))
    }

    /// The choices that win now.
    pub fn winning_moves(&self) -> Vec<u64> {
        self.winning_moves_after(self.moves_made())
    }

    fn winning_moves_after(&self, moves: usize) -> Vec<u64> {
        let mut winning = self.solver.winning_moves(&self.positions[moves]);
        let short_of_n = winning.partition_point(|&number| number < self.variant().n());
        winning.truncate(short_of_n + 1);
        winning
    }

    /// The winning moves that `turn` passed up.
    pub fn missed(&self, turn: Turn) -> Vec<u64> {
        let after = self.position_after(turn.number);
        let was_winning = match self.variant().standing(after) {
            Standing::Open => !self.solver.is_won_for_mover(after),
            standing => standing == Standing::LastMoverWon,
        };

        if was_winning {
            Vec::new()
        } else {
            self.winning_moves_after(turn.number - 1)
        }
    }

    /// How many turns in a row the side to move has had with no winning move, before this one.
    pub fn hopeless_turns(&self) -> usize {
        let before = self.positions.iter().rev().step_by(2).skip(1);
        before
            .take_while(|position| !self.solver.is_won_for_mover(position))
            .count()
    }

    /// What decided a finished game.
    pub fn review(&self, names: BySide<SideName>) -> Option<String> {
        let loser = self.winner()?.other();
        let name = names[loser];

        let winning = self.winning_moves();
        if self.to_move() == loser && !winning.is_empty() {
            return Some(format!(
                "It was a won game: {} would have won.",
                first_few(&winning)
            ));
        }

        for turn in self.turns().rev().filter(|turn| turn.side == loser) {
            let missed = self.missed(turn);
            if !missed.is_empty() {
                return Some(format!(
                    "One move lost it: after {}, {} said {}, and {} would have won.",
                    turn.from,
                    name.within_a_sentence,
                    turn.said,
                    first_few(&missed)
                ));
            }
        }

        let going = |side| {
            if side == self.starter {
                "first"
            } else {
                "second"
            }
        };
        Some(format!(
            "{} never had a winning move: going {} lost it, and going {} would have won.",
            name.starting_a_sentence,
            going(loser),
            going(loser.other())
        ))
    }
}

/// The numbers that the player to move may choose from: the legal moves in order, up to the first
/// that reaches N: any beyond it does the same.
#[derive(Clone)]
pub enum Choices {
    /// There may be 10^18 of these.
    Run(RangeInclusive<u64>),
    Listed(Vec<u64>),
}

impl Choices {
    fn at(variant: &Variant, position: &Position) -> Self {
        let count = position.count();
        if variant.is_counted() && count < variant.n() {
            return Self::Run(count + 1..=variant.n().min(count + variant.steps().largest()));
        }

        let mut listed = Vec::new();
        for number in variant.moves(position) {
            listed.push(number);
            if number >= variant.n() {
                break;
            }
        }
        Self::Listed(listed)
    }

    pub fn len(&self) -> u64 {
        match self {
            Self::Run(run) => run.end() - run.start() + 1,
            Self::Listed(numbers) => numbers.len() as u64,
        }
    }

    pub fn get(&self, index: u64) -> Option<u64> {
        match self {
            Self::Run(run) => (index < self.len()).then(|| run.start() + index),
            Self::Listed(numbers) => numbers.get(usize::try_from(index).ok()?).copied(),
        }
    }

    pub fn first(&self) -> Option<u64> {
        self.get(0)
    }

    pub fn last(&self) -> Option<u64> {
        self.get(self.len().checked_sub(1)?)
    }

    pub fn index_of(&self, number: u64) -> Option<u64> {
        match self {
            Self::Run(run) => run.contains(&number).then(|| number - run.start()),
            Self::Listed(numbers) => Some(numbers.binary_search(&number).ok()? as u64),
        }
    }

    pub fn contains(&self, number: u64) -> bool {
        self.index_of(number).is_some()
    }
}

/// The first few of `numbers`, each of which would do.
fn first_few(numbers: &[u64]) -> String {
    const MOST: usize = 3;
    listed(numbers.iter().take(MOST), "or")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::say_n::{Finish, Steps};

    fn review(finish: Finish, said: &[u64]) -> Option<String> {
        let variant = Variant::new(7, Steps::up_to(3))
            .unwrap()
            .with_finish(finish);
        let solver = Arc::new(Solver::new(&variant).unwrap());

        let mut play = Playthrough::new(solver, Side::User);
        for &number in said {
            play.say(number).unwrap();
        }
        play.review(SideName::AGAINST_A_BOT)
    }

    #[test]
    fn the_review_names_the_move_that_lost() {
        assert_eq!(review(Finish::ReachLoses, &[2, 3]), None);
        assert_eq!(
            review(Finish::ReachLoses, &[2, 3, 5, 6, 7]).unwrap(),
            "One move lost it: after 3, you said 5, and 6 would have won."
        );
        assert_eq!(
            review(Finish::ReachLoses, &[2, 3, 6, 7]).unwrap(),
            "The bot never had a winning move: going second lost it, and going first would have won."
        );
        assert_eq!(
            review(Finish::ReachWins, &[1, 4, 7]).unwrap(),
            "One move lost it: after 1, the bot said 4, and 3 would have won."
        );
    }
}
