//! The rules of any counting game, and a position in one.

use std::collections::BTreeMap;

use super::{Bar, Ending, Error, Game, Steps};
use crate::text::{counted, grouped};

/// How the count's reaching N ends a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Finish {
    /// Whoever says N or more loses.
    #[default]
    ReachLoses,
    /// Whoever says N or more wins.
    ReachWins,
    /// Whoever says N wins, and nobody may pass it.
    Exact,
}

/// The rules of a counting game. Under all of them, a player who has no legal move loses.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    n: u64,
    steps: Steps,
    finish: Finish,
    no_repeat: bool,
    cards: Option<u32>,
}

/// The count, and as much of the play so far as any rule asks about.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    count: u64,
    last_step: Option<u64>,
    /// How many cards of each step are gone.
    used: BTreeMap<u64, u32>,
}

/// Whether a game is over, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    Open,
    LastMoverWon,
    LastMoverLost,
}

impl Position {
    /// A position known by its count alone, which is all of it unless [`Variant::has_memory`].
    pub(crate) fn at(count: u64) -> Self {
        Self {
            count,
            last_step: None,
            used: BTreeMap::new(),
        }
    }

    /// The number last said, or 0 at the start.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// What the last move added.
    pub fn last_step(&self) -> Option<u64> {
        self.last_step
    }

    pub(super) fn cards_used(&self, step: u64) -> u32 {
        self.used.get(&step).copied().unwrap_or(0)
    }
}

impl Variant {
    /// The game in which a move adds one of `steps`, and saying `n` or more loses.
    ///
    /// # Errors
    /// When `n` or the largest step is outside 1 to 10^18.
    pub fn new(n: u64, steps: Steps) -> Result<Self, Error> {
        let plain = Self::from(Game::new(n, steps.largest())?);
        Ok(Self { steps, ..plain })
    }

    /// The same game with another finish.
    #[must_use]
    pub fn with_finish(self, finish: Finish) -> Self {
        Self { finish, ..self }
    }

    /// The same game, but nobody may use the step that the opponent just used.
    #[must_use]
    pub fn with_no_repeat(self) -> Self {
        Self {
            no_repeat: true,
            ..self
        }
    }

    /// The same game, but every step is a card, and the players share `each` of each.
    ///
    /// # Errors
    /// When `each` is 0.
    pub fn with_cards(self, each: u32) -> Result<Self, Error> {
        if each == 0 {
            return Err(Error::NoCards);
        }

        Ok(Self {
            cards: Some(each),
            ..self
        })
    }

    /// The number that ends the game.
    pub fn n(&self) -> u64 {
        self.n
    }

    /// What a move may add.
    pub fn steps(&self) -> &Steps {
        &self.steps
    }

    /// What reaching N does.
    pub fn finish(&self) -> Finish {
        self.finish
    }

    /// Whether the step that the opponent just used is barred.
    pub fn no_repeat(&self) -> bool {
        self.no_repeat
    }

    /// How many cards there are of each step, if the steps are cards.
    pub fn cards(&self) -> Option<u32> {
        self.cards
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        Position::at(0)
    }

    /// The position after the number `said`.
    ///
    /// # Errors
    /// When the rules bar that number, with the reason; and when the count has reached N.
    pub fn play(&self, position: &Position, said: u64) -> Result<Position, Error> {
        let count = position.count;
        if let Some(game) = self.classic() {
            game.check_move(count, said)?;
        }
        if count >= self.n {
            return Err(Error::GameOver(count));
        }

        let step = said.saturating_sub(count);
        if let Some(bar) = self.bar(position, step) {
            return Err(Error::Barred { said, count, bar });
        }

        let mut used = position.used.clone();
        if self.cards.is_some() {
            *used.entry(step).or_default() += 1;
        }
        Ok(Position {
            count: said,
            last_step: Some(step),
            used,
        })
    }

    /// The rule, if any, that forbids `step`.
    pub(crate) fn bar(&self, position: &Position, step: u64) -> Option<Bar> {
        if !self.steps.contains(step) {
            Some(Bar::NotAStep(self.steps.clone()))
        } else if self.finish == Finish::Exact && position.count + step > self.n {
            Some(Bar::PastN(self.n))
        } else if self.no_repeat && position.last_step == Some(step) {
            Some(Bar::Repeat(step))
        } else if self.cards_left(position, step) == Some(0) {
            Some(Bar::NoCardLeft(step))
        } else {
            None
        }
    }

    /// The numbers that may be said next, in order.
    pub(crate) fn moves(&self, position: &Position) -> impl Iterator<Item = u64> {
        let count = position.count;
        let longest = match self.finish {
            _ if count >= self.n => 0,
            Finish::Exact => self.n - count,
            Finish::ReachLoses | Finish::ReachWins => u64::MAX,
        };

        self.steps
            .iter()
            .take_while(move |&step| step <= longest)
            .filter(move |&step| self.bar(position, step).is_none())
            .map(move |step| count + step)
    }

    /// `None` in a game without cards.
    pub(crate) fn cards_left(&self, position: &Position, step: u64) -> Option<u32> {
        Some(self.cards?.saturating_sub(position.cards_used(step)))
    }

    pub(crate) fn standing(&self, position: &Position) -> Standing {
        if position.count >= self.n && self.finish == Finish::ReachLoses {
            Standing::LastMoverLost
        } else if self.moves(position).next().is_none() {
            Standing::LastMoverWon
        } else {
            Standing::Open
        }
    }

    /// Whether the legal moves depend on more than the count.
    pub(crate) fn has_memory(&self) -> bool {
        self.no_repeat || self.cards.is_some()
    }

    /// The same game, without its cards if no pile can run out before the end.
    pub(super) fn without_ample_cards(&self) -> Self {
        let can_run_out = |&each: &u32| {
            let smallest = self.steps.iter().next().unwrap_or(1);
            u64::from(each) < self.n.div_ceil(smallest)
        };

        Self {
            cards: self.cards.filter(can_run_out),
            ..self.clone()
        }
    }

    /// The same rules as a [`Game`], if it can hold them.
    pub(crate) fn classic(&self) -> Option<Game> {
        self.closed_form().filter(|_| self.finish != Finish::Exact)
    }

    /// A [`Game`] with the same winning numbers up to N. With steps 1 to K, whoever could pass N
    /// could also say it, so an exact finish changes none of them.
    pub(super) fn closed_form(&self) -> Option<Game> {
        let k = self.steps.k().filter(|_| !self.has_memory())?;
        let ending = match self.finish {
            Finish::ReachLoses => Ending::Loses,
            Finish::ReachWins | Finish::Exact => Ending::Wins,
        };

        Some(Game::new(self.n, k).ok()?.with_ending(ending))
    }

    /// The rules in a sentence or two.
    pub(crate) fn summary(&self) -> String {
        let mut moves = format!("Add {}", self.steps);
        if let Some(each) = self.cards {
            moves += &format!(", from {} of each", counted(each, "card"));
        }
        if self.no_repeat {
            moves += ", but not the step just used";
        }

        let n = grouped(self.n);
        match self.finish {
            Finish::ReachLoses => format!("{moves}. Whoever says {n} or more loses."),
            Finish::ReachWins => format!("{moves}. Whoever says {n} or more wins."),
            Finish::Exact => format!("{moves}. Whoever says exactly {n} wins."),
        }
    }
}

impl From<Game> for Variant {
    fn from(game: Game) -> Self {
        Self {
            n: game.n(),
            steps: Steps::up_to(game.k()),
            finish: match game.ending() {
                Ending::Loses => Finish::ReachLoses,
                Ending::Wins => Finish::ReachWins,
            },
            no_repeat: false,
            cards: None,
        }
    }
}
