//! One game in progress: who said what, and who won.

use super::side::{BySide, Name, Side};
use crate::say_n::{Ending, Game};

pub(super) struct Round {
    pub(super) game: Game,
    pub(super) starter: Side,
    pub(super) said: Vec<u64>,
    pub(super) resigned: Option<Side>,
}

/// One move, with what perfect play makes of it.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    /// From 1.
    pub(super) number: usize,
    pub(super) side: Side,
    pub(super) from: u64,
    pub(super) said: u64,
    /// The winning move that was passed up, if there was one.
    pub(super) missed: Option<u64>,
}

/// One line of the judge's protocol, in which the user is the solution.
pub(super) struct ProtocolLine {
    pub(super) from: Side,
    pub(super) text: String,
}

impl Round {
    pub(super) fn new(game: Game, starter: Side) -> Self {
        Self {
            game,
            starter,
            said: Vec::new(),
            resigned: None,
        }
    }

    pub(super) fn count(&self) -> u64 {
        self.said.last().copied().unwrap_or(0)
    }

    /// Who makes the move that has this many before it.
    fn mover(&self, moves_before: usize) -> Side {
        if moves_before.is_multiple_of(2) {
            self.starter
        } else {
            self.starter.other()
        }
    }

    /// Who counted past `number`, or stopped on it.
    pub(super) fn speaker_of(&self, number: u64) -> Option<Side> {
        let turn = self.said.partition_point(|&said| said < number);
        (turn < self.said.len()).then(|| self.mover(turn))
    }

    pub(super) fn to_move(&self) -> Side {
        self.mover(self.said.len())
    }

    pub(super) fn winner(&self) -> Option<Side> {
        if let Some(loser) = self.resigned {
            return Some(loser.other());
        }

        self.game
            .is_over(self.count())
            .then(|| match self.game.ending() {
                Ending::Loses => self.to_move(),
                Ending::Wins => self.to_move().other(),
            })
    }

    pub(super) fn turns(&self) -> impl DoubleEndedIterator<Item = Turn> {
        self.said.iter().enumerate().map(|(index, &said)| {
            let from = index.checked_sub(1).map_or(0, |before| self.said[before]);
            let is_winning = self.game.is_winning_number(said);
            Turn {
                number: index + 1,
                side: self.mover(index),
                from,
                said,
                missed: self.game.winning_move(from).filter(|_| !is_winning),
            }
        })
    }

    /// How many turns in a row the side to move has had with no winning move, before this one.
    pub(super) fn hopeless_turns(&self) -> usize {
        let own = self
            .turns()
            .rev()
            .filter(|turn| turn.side == self.to_move());
        own.take_while(|turn| self.game.winning_move(turn.from).is_none())
            .count()
    }

    /// What decided a finished game.
    pub(super) fn review(&self, names: BySide<Name>) -> Option<String> {
        let loser = self.winner()?.other();
        let name = names[loser];

        if self.to_move() == loser
            && let Some(winning) = self.game.winning_move(self.count())
        {
            return Some(format!("It was a won game: {winning} would have won."));
        }

        for turn in self.turns().rev().filter(|turn| turn.side == loser) {
            if let Turn {
                from,
                said,
                missed: Some(winning),
                ..
            } = turn
            {
                let name = name.within_a_sentence;
                return Some(format!(
                    "One move lost it: after {from}, {name} said {said}, and {winning} would have won."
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

    pub(super) fn protocol(&self) -> Vec<ProtocolLine> {
        let n = self.game.n();
        let line = |from, text| ProtocolLine { from, text };

        let mut lines = vec![line(Side::Opponent, format!("{n} {}", self.game.k()))];
        if self.starter == Side::Opponent {
            lines.push(line(Side::User, "0".into()));
        }
        lines.extend(
            self.turns()
                .map(|turn| line(turn.side, turn.said.to_string())),
        );
        lines.extend(
            self.resigned
                .map(|side| line(side, format!("{n} (resigns)"))),
        );
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn review(ending: Ending, said: &[u64]) -> Option<String> {
        let game = Game::new(7, 3).unwrap().with_ending(ending);
        let mut round = Round::new(game, Side::User);
        round.said = said.into();
        round.review(Name::AGAINST_A_BOT)
    }

    #[test]
    fn the_review_names_the_move_that_lost() {
        assert_eq!(review(Ending::Loses, &[2, 3]), None);
        assert_eq!(
            review(Ending::Loses, &[2, 3, 5, 6, 7]).unwrap(),
            "One move lost it: after 3, you said 5, and 6 would have won."
        );
        assert_eq!(
            review(Ending::Loses, &[2, 3, 6, 7]).unwrap(),
            "The bot never had a winning move: going second lost it, and going first would have won."
        );
        assert_eq!(
            review(Ending::Wins, &[1, 4, 7]).unwrap(),
            "One move lost it: after 1, the bot said 4, and 3 would have won."
        );
    }
}
