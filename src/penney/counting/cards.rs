//! Scoring by cards: a [`Race`] with a lane for every score.

use std::sync::{Condvar, Mutex, PoisonError};

use super::count::{Count, Tally};
use super::race::{Cell, Race};
use super::signature::Signature;
use crate::Progress;
use crate::penney::Deck;
use crate::progress::Cancelled;

fn add<N: Count>(count: &mut N, more: N) {
    *count = count.plus(more);
}

/// A match gives its owner every card that the other does not hold, so her new score follows from the other's.
/// Each order is therefore followed three times: in a lane for Zara's score, which is read at Yvonne's matches;
/// in one for Yvonne's score, read at Zara's; and in one for who leads, read at the end. Once a player holds
/// over half the deck the order moves to a lane of settled games for good.
pub(super) fn tally<N: Count>(
    signature: &Signature,
    deck: Deck,
    k: usize,
    progress: &Progress,
) -> Result<Tally<N>, Cancelled> {
    const SETTLED: [usize; 2] = [0, 1];
    const LEADING: [usize; 2] = [2, 3];
    const LEVEL: usize = 4;
    let against = |player: usize, score: usize| LEVEL + 1 + 2 * score + player;
    let half = deck.cards() / 2;
    let lanes_after = |dealt: usize| against(1, dealt.min(half)) + 1;
    let _room = Room::reserve(Race::<N>::bytes(deck, k, lanes_after(half)));
    let mut race = Race::new(
        signature,
        deck,
        k,
        lanes_after(half),
        &[LEVEL, against(0, 0), against(1, 0)],
    );
    for dealt in 1..=deck.cards() {
        progress.check()?;
        race.deal(lanes_after(dealt), |_, Cell { open, ends }| {
            for (player, ends) in ends.into_iter().enumerate() {
                SETTLED
                    .into_iter()
                    .for_each(|lane| add(&mut open[lane], ends[lane]));
                for theirs in 0..=dealt.min(half) {
                    let (count, ours) = (ends[against(player, theirs)], dealt - theirs);
                    if ours > half {
                        add(&mut open[SETTLED[player]], count);
                        continue;
                    }
                    let standing = if ours == theirs {
                        LEVEL
                    } else {
                        LEADING[player ^ usize::from(ours < theirs)]
                    };
                    for lane in [standing, against(player, theirs), against(1 - player, ours)] {
                        add(&mut open[lane], count);
                    }
                }
            }
        });
    }
    let end: &[N] = race.open_at_end();
    let [wins, losses] = [0, 1].map(|player| end[SETTLED[player]].plus(end[LEADING[player]]));
    Ok(Tally {
        wins,
        losses,
        orders: wins.plus(losses).plus(end[LEVEL]),
    })
}

/// A claim on the memory that all races share, so that the peak does not grow with the number of threads.
struct Room(usize);

static BYTES_IN_USE: Mutex<usize> = Mutex::new(0);
static BYTES_FREED: Condvar = Condvar::new();

impl Room {
    const BUDGET: usize = 150 << 20;

    fn reserve(bytes: usize) -> Self {
        let in_use = BYTES_IN_USE.lock().unwrap_or_else(PoisonError::into_inner);
        let waited = BYTES_FREED.wait_while(in_use, |in_use| {
            *in_use > 0 && *in_use + bytes > Self::BUDGET
        });
        *waited.unwrap_or_else(PoisonError::into_inner) += bytes;
        Self(bytes)
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        *BYTES_IN_USE.lock().unwrap_or_else(PoisonError::into_inner) -= self.0;
        BYTES_FREED.notify_all();
    }
}
