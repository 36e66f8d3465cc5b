//! How a game is set up, and what to try once it is won.

use rand::Rng;

use crate::random::Generator;
use crate::say_n::{Bot, Finish, NAMED_GAMES, NamedGame, Steps, Variant};
use crate::text::grouped;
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
    pub fn starter(&self, does_first_win: bool) -> Side {
        match self.start {
            Start::Always(side) => side,
            // Between friends it would give the secret away.
            Start::SoUserCanWin if self.opponent == Opponent::Friend => Side::User,
            Start::SoUserCanWin if does_first_win => Side::User,
            Start::SoUserCanWin => Side::Opponent,
        }
    }

    /// A stronger bot, or else the next named game, or else a game that nobody has learnt by heart.
    pub fn next_challenge(&self, generator: &mut Generator) -> Option<Self> {
        let (variant, opponent) = match self.opponent {
            Opponent::Friend => return None,
            Opponent::Easy => (self.variant.clone(), Opponent::Good),
            Opponent::Good => (self.variant.clone(), Opponent::Perfect),
            Opponent::Perfect => (next_game(&self.variant, generator)?, Opponent::Perfect),
        };

        Some(Self {
            variant,
            opponent,
            start: Start::SoUserCanWin,
        })
    }
}

fn next_game(variant: &Variant, generator: &mut Generator) -> Option<Variant> {
    let mut from_here = NAMED_GAMES
        .iter()
        .skip_while(|named| named.variant != *variant);
    match from_here.nth(1) {
        Some(next) => Some(next.variant.clone()),
        None => random_game(generator),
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

/// A well-known game's name, or else its N.
pub fn game_name(variant: &Variant) -> String {
    NamedGame::of(variant).map_or_else(|| grouped(variant.n()), |named| named.name.into())
}

pub fn rules(variant: &Variant) -> String {
    if !variant.is_classic() {
        return variant.summary();
    }

    let fate = if variant.finish() == Finish::ReachWins {
        "wins"
    } else {
        "loses"
    };
    let n = grouped(variant.n());
    match variant.steps().largest() {
        1 => format!("Count up by 1. Whoever says {n} {fate}."),
        // Both written out in full would not fit on a line.
        k if k >= 1_000_000_000 => format!("Add 1 to {}; {n} {fate}.", grouped(k)),
        k => format!("Count up by 1 to {}. Whoever says {n} {fate}.", grouped(k)),
    }
}
