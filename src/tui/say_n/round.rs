//! One game in progress: who said what, and who won.

use crate::say_n::{Ending, Game};

/// The user is side 0. The bot, or the second person, is side 1.
pub(super) type Side = usize;

pub(super) struct Round {
    pub(super) game: Game,
    pub(super) starter: Side,
    pub(super) said: Vec<u64>,
    pub(super) resigned: Option<Side>,
}

/// One move, with what perfect play makes of it.
pub(super) struct Turn {
    pub(super) number: usize,
    pub(super) side: Side,
    pub(super) from: u64,
    pub(super) said: u64,
    /// The winning move that was passed up, if there was one.
    pub(super) missed: Option<u64>,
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

    pub(super) fn to_move(&self) -> Side {
        (self.starter + self.said.len()) % 2
    }

    pub(super) fn winner(&self) -> Option<Side> {
        let by_count = if self.game.ending() == Ending::Wins {
            1 - self.to_move()
        } else {
            self.to_move()
        };
        self.resigned
            .map(|side| 1 - side)
            .or(self.game.is_over(self.count()).then_some(by_count))
    }

    pub(super) fn turns(&self) -> impl DoubleEndedIterator<Item = Turn> {
        self.said.iter().enumerate().map(|(index, &said)| {
            let from = index.checked_sub(1).map_or(0, |before| self.said[before]);
            let missed = self
                .game
                .winning_move(from)
                .filter(|_| !self.game.is_winning_number(said));
            Turn {
                number: index + 1,
                side: (self.starter + index) % 2,
                from,
                said,
                missed,
            }
        })
    }

    /// How many of its latest turns the side to move has had with no winning move, not counting this one.
    pub(super) fn hopeless_turns(&self) -> usize {
        let own = self.turns().rev().skip(1).step_by(2);
        own.take_while(|turn| self.game.winning_move(turn.from).is_none())
            .count()
    }

    /// What decided a finished game.
    pub(super) fn review(&self, names: [&str; 2]) -> Option<String> {
        let loser = 1 - self.winner()?;
        let (name, still_winning) = (names[loser], self.game.winning_move(self.count()));
        let last_mistake = self
            .turns()
            .rev()
            .find_map(|turn| Some((turn.missed.filter(|_| turn.side == loser)?, turn)));
        Some(
            match (
                still_winning.filter(|_| self.to_move() == loser),
                last_mistake,
            ) {
                (Some(winning), _) => {
                    format!("{name} resigned a won game: {winning} would have won.")
                }
                (
                    None,
                    Some((
                        winning,
                        Turn {
                            number, from, said, ..
                        },
                    )),
                ) => {
                    format!(
                        "Move {number} lost it: after {from}, {name} said {said}, and {winning} would have won."
                    )
                }
                (None, None) => {
                    let (went, better) = if loser == self.starter {
                        ("first", "second")
                    } else {
                        ("second", "first")
                    };
                    format!(
                        "{name} never had a winning move: going {went} lost it, and going {better} would have won."
                    )
                }
            },
        )
    }

    /// The game as the judge protocol writes it, with side 0 as the solution.
    pub(super) fn protocol(&self) -> Vec<(Side, String)> {
        let mut lines = vec![(1, format!("{} {}", self.game.n(), self.game.k()))];
        lines.extend((self.starter == 1).then(|| (0, "0".into())));
        lines.extend(self.turns().map(|turn| (turn.side, turn.said.to_string())));
        lines.extend(
            self.resigned
                .map(|side| (side, format!("{} (resigns)", self.game.n()))),
        );
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn review(ending: Ending, said: &[u64]) -> Option<String> {
        Round {
            said: said.into(),
            ..Round::new(Game::new(7, 3).unwrap().with_ending(ending), 0)
        }
        .review(["A", "B"])
    }

    #[test]
    fn the_review_names_the_move_that_lost() {
        assert_eq!(review(Ending::Loses, &[2, 3]), None);
        assert_eq!(
            review(Ending::Loses, &[2, 3, 5, 6, 7]).unwrap(),
            "Move 3 lost it: after 3, A said 5, and 6 would have won."
        );
        assert!(
            review(Ending::Loses, &[2, 3, 6, 7])
                .unwrap()
                .starts_with("B never had a winning move: going second")
        );
        assert_eq!(
            review(Ending::Wins, &[1, 4, 7]).unwrap(),
            "Move 2 lost it: after 1, B said 4, and 3 would have won."
        );
    }
}
