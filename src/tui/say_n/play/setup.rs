//! How a game is set up.

use rand::Rng;

use crate::random::Generator;
use crate::say_n::{Bot, Finish, Steps, Variant};
use crate::tui::say_n::Ladder;
use crate::tui::say_n::side::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Easy,
    Good,
    Perfect,
    Friend,
}

impl Opponent {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Good, Self::Perfect, Self::Friend];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy bot",
            Self::Good => "good bot",
            Self::Perfect => "perfect bot",
            Self::Friend => "a friend",
        }
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::Easy => "Mostly guesses, until the very last move",
            Self::Good => "Slips early on, but not near the end",
            Self::Perfect => "Takes your first mistake and never gives it back",
            Self::Friend => "Two people at this keyboard",
        }
    }

    /// A friend makes their own moves.
    pub fn bot(self) -> Option<Bot> {
        match self {
            Self::Easy => Some(Bot::Easy),
            Self::Good => Some(Bot::Good),
            Self::Perfect => Some(Bot::Perfect),
            Self::Friend => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// Whoever must start for the user to be able to win.
    SoUserCanWin,
    Always(Side),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub variant: Variant,
    pub opponent: Opponent,
    pub start: Start,
}

impl Setup {
    /// Against the perfect bot, from the side that can win.
    pub fn usual(variant: Variant) -> Self {
        Self {
            variant,
            opponent: Opponent::Perfect,
            start: Start::SoUserCanWin,
        }
    }

    pub fn starter(&self, does_first_win: bool) -> Side {
        match self.start {
            Start::Always(side) => side,
            // Between friends it would give the secret away.
            Start::SoUserCanWin if self.opponent == Opponent::Friend => Side::User,
            Start::SoUserCanWin if does_first_win => Side::User,
            Start::SoUserCanWin => Side::Opponent,
        }
    }

    /// A stronger bot, or else the ladder's next game, or else one that nobody has learnt by heart.
    pub fn next_challenge(&self, ladder: &Ladder, generator: &mut Generator) -> Option<Self> {
        let (variant, opponent) = match self.opponent {
            Opponent::Friend => return None,
            Opponent::Easy => (self.variant.clone(), Opponent::Good),
            Opponent::Good => (self.variant.clone(), Opponent::Perfect),
            Opponent::Perfect => match ladder.next() {
                Some(named) => (named.variant.clone(), Opponent::Perfect),
                None => (random_game(generator)?, Opponent::Perfect),
            },
        };

        Some(Self {
            variant,
            opponent,
            start: Start::SoUserCanWin,
        })
    }
}

fn random_game(generator: &mut Generator) -> Option<Variant> {
    let finish = if generator.random() {
        Finish::ReachWins
    } else {
        Finish::ReachLoses
    };
    let n = generator.random_range(30..=80);
    let steps = Steps::up_to(generator.random_range(3..=9));
    Some(Variant::new(n, steps).ok()?.with_finish(finish))
}
