//! The rules of any counting game, and a position in one.

use std::collections::BTreeMap;

use super::error::{Bar, Error};
use super::steps::{LARGEST, Steps};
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
///
/// ```
/// use oddsmith::say_n::{Bar, Error, Steps, Variant};
///
/// let variant = Variant::new(37, Steps::up_to(5))?.with_no_repeat();
/// assert_eq!((variant.n(), variant.no_repeat(), variant.cards()), (37, true, None));
///
/// let position = variant.play(&variant.start(), 4)?;
/// assert_eq!((position.count(), position.last_step()), (4, Some(4)));
///
/// let copied = variant.play(&position, 8);
/// assert!(matches!(copied, Err(Error::Barred { bar: Bar::Repeat(4), .. })));
/// # Ok::<(), Error>(())
/// ```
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
pub enum Standing {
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
        Self::default().with_n(n)?.with_steps(steps)
    }

    /// The contest's game, for an `n` and a `k` that are known to be in range.
    pub(super) fn plain(n: u64, k: u64) -> Self {
        Self {
            n,
            steps: Steps::up_to(k),
            finish: Finish::ReachLoses,
            no_repeat: false,
            cards: None,
        }
    }

    pub(crate) fn with_n(self, n: u64) -> Result<Self, Error> {
        check_range('N', n)?;
        Ok(Self { n, ..self })
    }

    pub(crate) fn with_steps(self, steps: Steps) -> Result<Self, Error> {
        check_range('K', steps.largest())?;
        Ok(Self { steps, ..self })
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
        let no_repeat = self.no_repeat;
        self.with_limits(no_repeat, Some(each))
    }

    /// The same game, with both limits on the use of a step set or lifted.
    pub(crate) fn with_limits(self, no_repeat: bool, cards: Option<u32>) -> Result<Self, Error> {
        if cards == Some(0) {
            return Err(Error::NoCards);
        }

        Ok(Self {
            no_repeat,
            cards,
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
        if count >= self.n {
            return Err(Error::GameOver(count));
        }
        if self.is_classic() {
            check_counting(count, said, self.steps.largest())?;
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

    /// Whether a move is any count of 1 to K, as opposed to a jump by one of some steps.
    pub(crate) fn is_counted(&self) -> bool {
        self.steps.k().is_some() && !self.has_memory()
    }

    /// Whether N and K say all but who wins on reaching N.
    pub(crate) fn is_classic(&self) -> bool {
        self.is_counted() && self.finish != Finish::Exact
    }

    /// The rules, short enough to fit beside the app's score in every named game.
    pub(crate) fn summary(&self) -> String {
        let n = grouped(self.n());
        if !self.is_classic() {
            let moves = self.moves_in_words();
            return match self.finish() {
                Finish::ReachLoses => format!("{moves}. {n} or more loses."),
                Finish::ReachWins => format!("{moves}. {n} or more wins."),
                Finish::Exact => format!("{moves}. Exactly {n} wins."),
            };
        }

        let fate = if self.finish() == Finish::ReachWins {
            "wins"
        } else {
            "loses"
        };
        match self.steps().largest() {
            1 => format!("Count up by 1. Whoever says {n} {fate}."),
            // Both written out in full would not fit on a line.
            k if k >= 1_000_000_000 => format!("Add 1 to {}; {n} {fate}.", grouped(k)),
            k => format!("Count up by 1 to {}. Whoever says {n} {fate}.", grouped(k)),
        }
    }

    fn moves_in_words(&self) -> String {
        let mut moves = format!("Add {}", self.steps);
        if let Some(each) = self.cards {
            moves += &format!(", from {} of each", counted(each, "card"));
        }
        if self.no_repeat {
            moves += ", but not the step just used";
        }
        moves
    }
}

/// The playground game: count by ones, twos and threes, and whoever says 21 loses.
impl Default for Variant {
    fn default() -> Self {
        Self::plain(21, 3)
    }
}

fn check_range(name: char, value: u64) -> Result<(), Error> {
    if (1..=LARGEST).contains(&value) {
        Ok(())
    } else {
        Err(Error::OutOfRange { name, value })
    }
}

/// Checks that `said` raises `count` by 1 to `k`.
pub fn check_counting(count: u64, said: u64, k: u64) -> Result<(), Error> {
    let highest = count.saturating_add(k);
    if count < said && said <= highest {
        Ok(())
    } else {
        Err(Error::IllegalMove {
            said,
            count,
            highest,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn n_and_k_run_from_one_to_the_largest() {
        let game = |n, k| Variant::new(n, Steps::up_to(k));
        assert!(game(1, LARGEST).is_ok());

        let message = |n, k| game(n, k).unwrap_err().to_string();
        assert_eq!(
            message(0, 3),
            "the value of N must be from 1 to 10^18, not 0"
        );
        assert_eq!(
            message(5, LARGEST + 1),
            "the value of K must be from 1 to 10^18, not 1000000000000000001"
        );
    }

    #[test]
    fn an_illegal_move_is_told_what_is_legal() {
        let check = |k, count, said| Variant::plain(21, k).play(&Position::at(count), said);
        let message = |k, count, said| check(k, count, said).unwrap_err().to_string();

        assert!(check(3, 20, 23).is_ok());
        assert_eq!(
            message(3, 8, 12),
            "12 is not a legal move after 8: say a number from 9 to 11"
        );
        assert_eq!(message(1, 8, 8), "8 is not a legal move after 8: say 9");
        assert_eq!(
            message(3, 21, 22),
            "the game is over: the count is already 21"
        );
        assert!(check(3, u64::MAX, u64::MAX).is_err());
    }
}
