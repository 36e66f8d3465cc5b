//! How a game is set up, and what to try once it is won.

use rand::Rng;

use super::side::Side;
use crate::random::Generator;
use crate::say_n::{Ending, Game, NAMED_GAMES};
use crate::text::grouped;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Opponent {
    Easy,
    Good,
    Perfect,
    Friend,
}

impl Opponent {
    pub(super) const ALL: [Self; 4] = [Self::Easy, Self::Good, Self::Perfect, Self::Friend];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy bot",
            Self::Good => "good bot",
            Self::Perfect => "perfect bot",
            Self::Friend => "a friend",
        }
    }

    pub(super) fn about(self) -> &'static str {
        match self {
            Self::Easy => "Mostly guesses, until the very last move",
            Self::Good => "Slips early on, but not near the end",
            Self::Perfect => "Takes your first mistake and never gives it back",
            Self::Friend => "Two people at this keyboard",
        }
    }

    /// A friend makes their own moves.
    pub(super) fn move_after(
        self,
        count: u64,
        game: Game,
        generator: &mut Generator,
    ) -> Option<u64> {
        match self {
            Self::Easy => Some(game.fallible_move(count, generator)),
            Self::Good => Some(game.good_move(count, generator)),
            Self::Perfect => Some(game.perfect_move(count, generator)),
            Self::Friend => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Start {
    /// Whoever must start for the user to be able to win.
    SoUserCanWin,
    Always(Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Setup {
    pub(super) game: Game,
    pub(super) opponent: Opponent,
    pub(super) start: Start,
}

impl Setup {
    pub(super) fn starter(self) -> Side {
        match self.start {
            Start::Always(side) => side,
            // Between friends it would give the secret away.
            Start::SoUserCanWin if self.opponent == Opponent::Friend => Side::User,
            Start::SoUserCanWin if self.game.winning_move(0).is_some() => Side::User,
            Start::SoUserCanWin => Side::Opponent,
        }
    }

    /// A stronger bot, or else the next named game, or else a game that nobody has learnt by heart.
    pub(super) fn next_challenge(self, generator: &mut Generator) -> Option<Self> {
        let start = Start::SoUserCanWin;
        match self.opponent {
            Opponent::Friend => None,
            Opponent::Easy => Some(Self {
                opponent: Opponent::Good,
                start,
                ..self
            }),
            Opponent::Good => Some(Self {
                opponent: Opponent::Perfect,
                start,
                ..self
            }),
            Opponent::Perfect => {
                let mut from_here = NAMED_GAMES
                    .iter()
                    .skip_while(|named| named.variant != self.game.into());
                let game = from_here
                    .nth(1)
                    .and_then(|next| next.variant.classic())
                    .or_else(|| random_game(generator))?;
                Some(Self {
                    game,
                    start,
                    ..self
                })
            }
        }
    }
}

fn random_game(generator: &mut Generator) -> Option<Game> {
    let ending = if generator.random() {
        Ending::Wins
    } else {
        Ending::Loses
    };
    let game = Game::new(
        generator.random_range(30..=80),
        generator.random_range(3..=9),
    );
    Some(game.ok()?.with_ending(ending))
}

/// A well-known game's name, or else its N.
pub(super) fn game_name(game: Game) -> String {
    let named = NAMED_GAMES
        .iter()
        .find(|named| named.variant == game.into());
    named.map_or_else(|| grouped(game.n()), |named| named.name.into())
}

pub(super) fn rules(game: Game) -> String {
    let fate = if game.ending() == Ending::Wins {
        "wins"
    } else {
        "loses"
    };
    let n = grouped(game.n());
    match game.k() {
        1 => format!("Count up by 1. Whoever says {n} {fate}."),
        // Both written out in full would not fit on a line.
        k if k >= 1_000_000_000 => format!("Add 1 to {}; {n} {fate}.", grouped(k)),
        k => format!("Count up by 1 to {}. Whoever says {n} {fate}.", grouped(k)),
    }
}
