//! Scoring by cards: a [`Recurrence`] with a lane for every score.
//!
//! A match gives its owner every card that the other does not hold, so her new score follows from
//! the other's. Each order is therefore followed three times: in a lane for Zara's score, which is
//! read at Yvonne's matches; in one for Yvonne's score, read at Zara's; and in one for who leads,
//! read at the end. Once a player holds over half the deck, the order moves to a lane of settled
//! games for good.

use std::cmp::Ordering;

use super::recurrence::{Lanes, Recurrence};
use super::signature::Signature;
use super::{Count, WinCounts};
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

/// The memory that counting one pair takes.
pub(super) fn bytes_needed<N: Count>(deck: Deck, k: usize) -> usize {
    Recurrence::<N>::bytes(deck, k, lanes_up_to(deck.cards() / 2))
}

pub(super) fn count<N: Count>(
    signature: &Signature,
    deck: Deck,
    k: usize,
    progress: &Progress,
) -> Result<WinCounts<N>, Cancelled> {
    let half = deck.cards() / 2;
    let starting = [LEVEL, against(Player::Yvonne, 0), against(Player::Zara, 0)];
    let mut recurrence = Recurrence::<N>::new(signature, deck, k, lanes_up_to(half), &starting);

    for dealt in 1..=deck.cards() {
        progress.check()?;
        recurrence.deal(lanes_up_to(dealt.min(half)), |_, Lanes { open, ends }| {
            restart(open, Player::Yvonne, ends.yvonne, dealt, half);
            restart(open, Player::Zara, ends.zara, dealt, half);
        });
    }

    let end = recurrence.open_at_end();
    let won = ByPlayer::from_fn(|player| end[SETTLED[player]].plus(end[LEADING[player]]));
    Ok(WinCounts {
        wins: won.yvonne,
        losses: won.zara,
        orders: won.yvonne.plus(won.zara).plus(end[LEVEL]),
    })
}

/// Feeds `player`'s matches that end with card number `dealt` back in, under their new scores.
#[inline(always)]
fn restart<N: Count>(open: &mut [N], player: Player, matches: &[N], dealt: usize, half: usize) {
    open[SETTLED.yvonne].increase(matches[SETTLED.yvonne]);
    open[SETTLED.zara].increase(matches[SETTLED.zara]);

    for theirs in 0..=dealt.min(half) {
        let count = matches[against(player, theirs)];
        let ours = dealt - theirs;
        if ours > half {
            open[SETTLED[player]].increase(count);
            continue;
        }

        let standing = match ours.cmp(&theirs) {
            Ordering::Greater => LEADING[player],
            Ordering::Less => LEADING[player.other()],
            Ordering::Equal => LEVEL,
        };
        open[standing].increase(count);
        open[against(player, theirs)].increase(count);
        open[against(player.other(), ours)].increase(count);
    }
}
