//! Games with cards, solved for every set of used cards that adds up to less than N.

use super::winners::Winners;
use crate::Progress;
use crate::say_n::error::Error;
use crate::say_n::rules::{Finish, Position, Variant};

const MOST_POSITIONS: usize = 1 << 22;
/// The bound on positions times steps, which lowers [`MOST_POSITIONS`] past 32 steps.
const MOST_WORK: usize = 32 * MOST_POSITIONS;
const POSITIONS_PER_CHECK: usize = 1 << 14;

/// How many cards of each step are used, packed side by side.
type UsedCards = u128;

/// The cards of one step, and where a [`UsedCards`] counts them.
#[derive(Clone, Copy, Debug)]
struct Pile {
    step: u64,
    /// What one more used card adds to a key.
    one: UsedCards,
    mask: UsedCards,
    /// What the masked key is once the pile is empty.
    empty: UsedCards,
}

/// The winning steps in each position.
#[derive(Clone, Debug)]
pub struct CardSolver {
    piles: Vec<Pile>,
    /// In order.
    keys: Vec<UsedCards>,
    table: Vec<Winners>,
}

impl CardSolver {
    pub fn new(variant: &Variant, each: u32, progress: &Progress) -> Result<Self, Error> {
        let piles = piles(variant, each)?;
        let (keys, counts) = positions(&piles, variant.n(), progress)?;

        let mut cards = Self {
            piles,
            table: vec![Winners::NONE; keys.len()],
            keys,
        };
        cards.solve(variant, &counts, progress)?;
        Ok(cards)
    }

    /// Works back from the last position, since a move always raises the key.
    fn solve(
        &mut self,
        variant: &Variant,
        counts: &[u64],
        progress: &Progress,
    ) -> Result<(), Error> {
        progress.begin(self.keys.len() as u64);

        // The positions that one step leads to come in order too, so none needs a search.
        let mut cursors = vec![self.keys.len() - 1; self.piles.len()];

        for (at, &key) in self.keys.iter().enumerate().rev() {
            if at % POSITIONS_PER_CHECK == 0 {
                progress.check()?;
                progress.advance(POSITIONS_PER_CHECK as u64);
            }

            let distance = variant.n() - counts[at];
            for (index, (pile, cursor)) in self.piles.iter().zip(&mut cursors).enumerate() {
                if key & pile.mask == pile.empty {
                    continue;
                }

                let wins = if pile.step < distance {
                    while self.keys[*cursor] > key + pile.one {
                        *cursor -= 1;
                    }
                    self.table[*cursor].are_none_after(index)
                } else {
                    match variant.finish() {
                        Finish::ReachLoses => false,
                        Finish::ReachWins => true,
                        Finish::Exact => pile.step == distance,
                    }
                };

                if wins {
                    self.table[at] = self.table[at].and(index, variant.no_repeat());
                }
                if self.table[at] == Winners::ENOUGH {
                    break;
                }
            }
        }
        Ok(())
    }

    /// `None` for a position of some other game.
    pub fn winners(&self, position: &Position) -> Option<Winners> {
        let key = self.piles.iter().try_fold(0, |key: UsedCards, pile| {
            key.checked_add(
                pile.one
                    .checked_mul(position.cards_used(pile.step).into())?,
            )
        })?;

        let at = self.keys.binary_search(&key).ok()?;
        Some(self.table[at])
    }
}

fn piles(variant: &Variant, each: u32) -> Result<Vec<Pile>, Error> {
    let mut piles = Vec::new();
    let mut shift = 0;

    for step in variant.steps().iter() {
        let most_used = ((variant.n() - 1) / step).min(each.into());
        let width = u64::BITS - most_used.leading_zeros();
        if shift + width >= UsedCards::BITS {
            return Err(Error::TooManyCards);
        }

        let one: UsedCards = 1 << shift;
        piles.push(Pile {
            step,
            one,
            mask: (one << width) - one,
            // A pile that outlasts the game never matches.
            empty: one.saturating_mul(each.into()),
        });
        shift += width;
    }
    Ok(piles)
}

/// The key and the count of every position below `n`, in the order of their keys.
fn positions(
    piles: &[Pile],
    n: u64,
    progress: &Progress,
) -> Result<(Vec<UsedCards>, Vec<u64>), Error> {
    let most = MOST_POSITIONS.min(MOST_WORK / piles.len());
    let mut keys = Vec::new();
    let mut counts = Vec::new();
    let mut key = 0;
    let mut count = 0;

    'positions: while keys.len() < most {
        if keys.len() % POSITIONS_PER_CHECK == 0 {
            progress.check()?;
        }

        keys.push(key);
        counts.push(count);

        // As an odometer turns: take from the first pile that allows it, and refill those before.
        for pile in piles {
            let used = key & pile.mask;
            if used != pile.empty && count + pile.step < n {
                key += pile.one;
                count += pile.step;
                continue 'positions;
            }

            key -= used;
            count -= (used >> pile.one.trailing_zeros()) as u64 * pile.step;
        }
        return Ok((keys, counts));
    }
    Err(Error::TooManyPositions(most as u64))
}
