//! Scoring by cards: a [`Recurrence`] with a lane for every score.
//!
//! A match gives its owner every card that the other does not hold, so her new score follows from
//! the other's. Each order is therefore followed three times: in a lane for Zara's score, which is
//! read at Yvonne's matches; in one for Yvonne's score, read at Zara's; and in one for who leads,
//! read at the end. Once a player holds over half the deck, the order moves to a lane of settled
//! games for good.

use std::panic::resume_unwind;
use std::thread;

use super::recurrence::{Lanes, Recurrence};
use super::residues::{self, BITS_A_PASS, PASSES, Remainders, Residues};
use super::signature::Signature;
use super::{Additive, Count, WinCounts};
use crate::Progress;
use crate::penney::{ByPlayer, Deck, Player};
use crate::progress::Cancelled;

/// The lanes of the games that a player can no longer lose.
const SETTLED: ByPlayer<usize> = ByPlayer { yvonne: 0, zara: 1 };
/// The lanes of the other games that she leads.
const LEADING: ByPlayer<usize> = ByPlayer { yvonne: 2, zara: 3 };
const LEVEL: usize = 4;
const FIRST_SCORE_LANE: usize = 5;

/// The lane of the games in which `player`'s opponent holds `score` cards. Low scores come first,
/// so the early cards need few lanes.
const fn against(player: Player, score: usize) -> usize {
    FIRST_SCORE_LANE + Player::ALL.len() * score + player.offset()
}

/// How many lanes there are for scores up to `highest`.
const fn lanes_up_to(highest: usize) -> usize {
    against(Player::Zara, highest) + 1
}

/// The most memory that counting one pair takes.
pub(super) fn bytes_needed<N: Count>(deck: Deck, k: usize) -> usize {
    Recurrence::<N>::bytes(deck, k, lanes_up_to(deck.cards() / 2))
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
    let [wins, losses, draws] = if size_of::<N>() > size_of::<Remainders>() {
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
        let half = deck.cards() / 2;
        let starting = [LEVEL, against(Player::Yvonne, 0), against(Player::Zara, 0)];
        let mut recurrence = Recurrence::<N>::new(signature, deck, k, lanes_up_to(half), &starting);

        for dealt in 1..=deck.cards() {
            self.progress.check()?;
            recurrence.deal(lanes_up_to(dealt.min(half)), |_, lanes| {
                restart(lanes, dealt, half)
            });
        }

        let end = recurrence.open_at_end();
        let won = ByPlayer::from_fn(|player| end[SETTLED[player]].plus(end[LEADING[player]]));
        Ok([won.yvonne, won.zara, end[LEVEL]])
    }

    /// Two passes at a time take less memory than one in wide integers. They get threads of their
    /// own, as a rayon thread that waited here could take up another search.
    fn endings_by_remainders<N: Count>(self) -> Result<Endings<N>, Cancelled> {
        let passes: [fn(Self) -> _; PASSES] = [
            Self::pass::<0>,
            Self::pass::<1>,
            Self::pass::<2>,
            Self::pass::<3>,
        ];
        let passes = &passes[..self.deck.cards().div_ceil(BITS_A_PASS)];
        let run = |passes: &[fn(Self) -> _]| -> Result<Vec<Endings<Remainders>>, Cancelled> {
            passes.iter().map(|pass| pass(self)).collect()
        };

        let done = if rayon::current_num_threads() == 1 {
            run(passes)?
        } else {
            let (early, late) = passes.split_at(passes.len() / 2);
            let (early, late) = thread::scope(|scope| {
                let late = scope.spawn(|| run(late));
                (
                    run(early),
                    late.join().unwrap_or_else(|panic| resume_unwind(panic)),
                )
            });
            [early?, late?].concat()
        };

        Ok(std::array::from_fn(|ending| {
            residues::rebuilt(done.iter().map(|pass| pass[ending]))
        }))
    }

    fn pass<const PASS: usize>(self) -> Result<Endings<Remainders>, Cancelled> {
        Ok(self.endings::<Residues<PASS>>()?.map(|residues| residues.0))
    }
}

/// Feeds the matches that end with card number `dealt` back in, under their new scores.
#[inline(always)]
fn restart<N: Additive>(Lanes { open, ends }: Lanes<'_, N>, dealt: usize, half: usize) {
    for player in Player::ALL {
        let settled = SETTLED[player];
        open[settled].increase(ends.yvonne[settled].plus(ends.zara[settled]));
    }

    // By the opponent's score, a match settles the game, takes the lead, levels, or stays behind.
    let past_settling = dealt.saturating_sub(half).min(half + 1);
    let past_leading = dealt.div_ceil(2).max(past_settling);
    let past_level = (dealt / 2 + 1).max(past_leading);
    let past_all = dealt.min(half) + 1;

    for player in Player::ALL {
        let matches = |theirs| ends[player][against(player, theirs)];
        let settling = (0..past_settling).map(matches).fold(N::ZERO, N::plus);
        open[SETTLED[player]].increase(settling);

        for (standing, scores) in [
            (LEADING[player], past_settling..past_leading),
            (LEVEL, past_leading..past_level),
            (LEADING[player.other()], past_level..past_all),
        ] {
            let mut total = N::ZERO;
            for theirs in scores {
                let count = matches(theirs);
                total.increase(count);
                open[against(player, theirs)].increase(count);
                open[against(player.other(), dealt - theirs)].increase(count);
            }
            open[standing].increase(total);
        }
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
