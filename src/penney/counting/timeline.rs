//! When the first match comes, and whose it is.

use num_bigint::{BigInt, BigUint};

use super::count::{Count, Orders, U448};
use super::race::Race;
use super::signature::Signature;
use crate::Probability;
use crate::penney::{Error, Game, Pattern, Rules};

/// A coin game has no last toss: its timeline stops here, or once 999 games in 1,000 are over.
const MOST_TOSSES: usize = 500;

pub(crate) struct Timeline {
    /// From the first card on: the chance that it makes the first match, for Yvonne and for Zara.
    pub(crate) ends: Vec<[Probability; 2]>,
    /// The chance of no match by the last card listed.
    pub(crate) no_match: Probability,
}

impl Timeline {
    pub(crate) fn of(game: Game, yvonne: Pattern, zara: Pattern) -> Result<Self, Error> {
        let deck = game.check_pair(yvonne, zara)?;
        let (signature, k) = (Signature::of(yvonne, zara, 1), yvonne.k());
        if game.rules() == Rules::Coin {
            return Ok(Self::of_coin(&signature, k));
        }
        let orders = Orders::<U448>::up_to(deck);
        let mut race = Race::<U448>::new(&signature, deck, k, 1, &[0]);
        let ends = (1..=deck.cards()).map(|dealt| {
            let mut sums = [U448::ZERO; 2];
            race.deal(1, |reds, cell| {
                let undealt = orders.with_reds(deck.red() - reds)[deck.black() + reds - dealt];
                sums = [0, 1].map(|player| sums[player].plus(cell.ends[player][0].times(undealt)));
            });
            sums.map(|sum| sum.out_of(orders.of(deck)))
        });
        Ok(Self {
            ends: ends.collect(),
            no_match: race.open_at_end()[0].out_of(orders.of(deck)),
        })
    }

    /// The recurrence of [`Race`], with tosses counted by number alone.
    fn of_coin(signature: &Signature, k: usize) -> Self {
        let (mut open, mut ends) = (vec![BigInt::from(1)], vec![[BigInt::ZERO; 2]]);
        let out_of_all = |count: &BigInt, tosses| {
            Probability::of_big(count.magnitude().clone(), BigUint::from(1u8) << tosses)
        };
        for tosses in 1..=MOST_TOSSES {
            let now = [0, 1].map(|next| {
                let Some(start) = tosses.checked_sub(k) else {
                    return BigInt::ZERO;
                };
                let overlapping = signature
                    .leading_into(next)
                    .map(|(first, head)| &ends[tosses - head.cards][first]);
                &open[start] - overlapping.sum::<BigInt>()
            });
            open.push(&open[tosses - 1] * 2 - &now[0] - &now[1]);
            ends.push(now);
            if &open[tosses] * 1000 < BigInt::from(1) << tosses {
                break;
            }
        }
        let last = open.len() - 1;
        Self {
            ends: (1..=last)
                .map(|tosses| [0, 1].map(|player| out_of_all(&ends[tosses][player], tosses)))
                .collect(),
            no_match: out_of_all(&open[last], last),
        }
    }
}
