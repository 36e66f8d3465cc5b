//! Scoring by cards: a [`Recurrence`] with a lane for every score.
//!
//! A match gives its owner every card that the other does not hold, so her new score follows from
//! the other's. Each order is therefore followed three times: in a lane for Zara's score, which is
//! read at Yvonne's matches; in one for Yvonne's score, read at Zara's; and in one for who leads,
//! read at the end. Once a player holds over half the deck, the order moves to a lane of settled
//! games for good.

use std::panic::resume_unwind;
use std::thread;

use super::recurrence::Recurrence;
use super::residues::{self, PASSES, Residue};
use super::score_lanes::{LaneMap, Restart};
use super::signature::Signature;
use super::{Additive, Count, WinCounts};
use crate::Progress;
use crate::penney::{ByPlayer, Deck, Player};
use crate::progress::Cancelled;

/// The most memory that counting one pair takes.
pub(super) fn bytes_needed<N: Count>(deck: Deck, k: usize) -> usize {
    Recurrence::<N>::bytes(deck, k, LaneMap::of(deck).count())
}

pub(super) fn count<N: Count>(
    signature: &Signature,
    deck: Deck,
    k: usize,
    progress: &Progress,
) -> Result<WinCounts<N>, Cancelled> {
    let game = ScoredGame {
        signature,
        deck,
        k,
        progress,
    };
    let [wins, losses, draws] = if size_of::<N>() > size_of::<u128>() {
        game.endings_by_remainders::<N>()?
    } else {
        game.endings()?
    };

    Ok(WinCounts {
        wins,
        losses,
        orders: wins.plus(losses).plus(draws),
    })
}

/// Yvonne's wins, her losses and the draws.
type Endings<N> = [N; 3];

/// Counts a game's endings by one prime.
type Pass<'a> = fn(ScoredGame<'a>) -> Result<Endings<i32>, Cancelled>;

#[derive(Clone, Copy)]
struct ScoredGame<'a> {
    signature: &'a Signature,
    deck: Deck,
    k: usize,
    progress: &'a Progress,
}

impl ScoredGame<'_> {
    fn endings<N: Additive>(self) -> Result<Endings<N>, Cancelled> {
        let Self {
            signature, deck, k, ..
        } = self;
        let map = LaneMap::of(deck);
        let starting = [
            map.level(),
            map.against(Player::Yvonne, 0),
            map.against(Player::Zara, 0),
        ];
        let mut recurrence = Recurrence::<N>::new(signature, deck, k, map.count(), &starting);

        for dealt in 1..=deck.cards() {
            self.progress.check()?;
            let restarts = ByPlayer::from_fn(|player| Restart::new(map, player, dealt));
            recurrence.deal(map.active(dealt), |_, mut lanes| {
                restarts.yvonne.apply(&mut lanes);
                restarts.zara.apply(&mut lanes);
            });
        }

        let end = recurrence.open_at_end();
        let won =
            ByPlayer::from_fn(|player| end[map.settled(player)].plus(end[map.leading(player)]));
        Ok([won.yvonne, won.zara, end[map.level()]])
    }

    /// All the passes at once take no more memory than one in wide integers. They get threads of
    /// their own, as a rayon thread that waited here could take up another search.
    fn endings_by_remainders<N: Count>(self) -> Result<Endings<N>, Cancelled> {
        let passes: [Pass<'_>; PASSES] = [
            Self::pass::<0>,
            Self::pass::<1>,
            Self::pass::<2>,
            Self::pass::<3>,
            Self::pass::<4>,
            Self::pass::<5>,
            Self::pass::<6>,
            Self::pass::<7>,
            Self::pass::<8>,
            Self::pass::<9>,
            Self::pass::<10>,
            Self::pass::<11>,
            Self::pass::<12>,
            Self::pass::<13>,
        ];
        let passes = &passes[..residues::passes_for(self.deck.cards())];
        let shares = passes.chunks(passes.len().div_ceil(rayon::current_num_threads()));

        let done: Vec<Endings<i32>> = thread::scope(|scope| {
            let threads: Vec<_> = shares
                .map(|share| {
                    scope.spawn(move || Vec::from_iter(share.iter().map(|pass| pass(self))))
                })
                .collect();
            let results = threads.into_iter().map(|thread| thread.join());
            results
                .flat_map(|result| result.unwrap_or_else(|panic| resume_unwind(panic)))
                .collect::<Result<_, _>>()
        })?;

        Ok(std::array::from_fn(|ending| {
            residues::rebuilt(done.iter().map(|pass| pass[ending]))
        }))
    }

    fn pass<const PASS: usize>(self) -> Result<Endings<i32>, Cancelled> {
        Ok(self.endings::<Residue<PASS>>()?.map(|residue| residue.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::penney::counting::U448;
    use crate::penney::tests::pattern;

    #[test]
    fn remainders_give_the_counts_of_wide_integers() {
        for (red, black, yvonne, zara) in [
            (70, 69, "BRB", "BBR"),
            (12, 260, "BBRB", "RBBB"),
            (409, 7, "RR", "BR"),
        ] {
            let pair = ByPlayer { yvonne, zara }.map(pattern);
            let game = ScoredGame {
                signature: &Signature::of(pair, 1),
                deck: Deck::new(red, black).unwrap(),
                k: pair.yvonne.k(),
                progress: &Progress::default(),
            };

            assert_eq!(
                game.endings_by_remainders::<U448>().unwrap(),
                game.endings::<U448>().unwrap()
            );
        }
    }
}
