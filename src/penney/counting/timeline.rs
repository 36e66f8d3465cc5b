//! For each card or toss of a game, the chance that the first match ends there, for each player.

use num_bigint::{BigInt, BigUint};

use super::arithmetic::Native;
use super::count::{Additive, Count, Scalable, Widest};
use super::orders::Orders;
use super::recurrence::Recurrence;
use super::signature::{Overlap, Signature};
use crate::Probability;
use crate::penney::error::Error;
use crate::penney::game::Game;
use crate::penney::pattern::Pair;
use crate::penney::player::{ByPlayer, Player};
use crate::penney::source::{Coin, Deck, Supply};

/// A coin game has no last toss, so its timeline stops here at the latest.
const MOST_TOSSES: usize = 500;

/// It stops sooner once fewer than one game in this many is still going.
const RARE: usize = 1000;

/// When the first match of one pair comes, and whose it is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Timeline {
    /// From the first card on: the chance that it makes the first match, for each player.
    ///
    /// A deck is listed to its last card. A coin is listed until 999 games in 1,000 are over, or
    /// for 500 tosses.
    pub ends: Vec<ByPlayer<Probability>>,
    /// The chance of no match by the last card listed.
    pub no_match: Probability,
}

impl Timeline {
    /// Unlike a solver, this has no limit on the length of a legal pair.
    pub(crate) fn of(game: Game, pair: Pair) -> Result<Self, Error> {
        let supply = game.checked_supply(pair)?;
        let signature = Signature::of(pair, 1);
        let k = pair.yvonne.k();

        Ok(match supply {
            Supply::Tosses(coin) => Self::of_coin(&signature, k, coin),
            Supply::Cards(deck) => Self::of_deck(&signature, k, deck),
        })
    }

    fn of_deck(signature: &Signature, k: usize, deck: Deck) -> Self {
        const LANES: usize = 1;
        const LANE: usize = 0;

        let orders = Orders::<Widest>::up_to(deck);
        let out_of_all = |count: Widest| count.out_of(orders.of(deck));
        let mut recurrence =
            Recurrence::new(Native::<Widest>::NEW, signature, deck, k, LANES, &[LANE]);

        let mut ends = Vec::with_capacity(deck.cards());
        for dealt in 1..=deck.cards() {
            let mut ending_now = ByPlayer::from_fn(|_| Widest::ZERO);
            recurrence.deal(0..LANES, |reds, lanes| {
                let blacks = dealt - reds;
                let orders_of_rest = orders.with_reds(deck.red() - reds)[deck.black() - blacks];
                for player in Player::ALL {
                    ending_now[player].increase(lanes.ends[player][LANE].times(orders_of_rest));
                }
            });
            ends.push(ending_now.map(out_of_all));
        }

        let no_match = out_of_all(recurrence.open_at_end()[LANE]);
        Self { ends, no_match }
    }

    fn of_coin(signature: &Signature, k: usize, coin: Coin) -> Self {
        let mut counts = TossCounts::new(signature, k, coin);
        let mut ends = Vec::new();

        while counts.tosses() < MOST_TOSSES && !counts.is_nearly_over() {
            counts.toss();
            let ending_now = counts.ends[counts.tosses()].as_ref();
            ends.push(ending_now.map(|count| counts.out_of_all(count)));
        }

        let no_match = counts.out_of_all(counts.still_open());
        Self { ends, no_match }
    }
}

/// What a [`Recurrence`] counts, for a coin: by the number of tosses alone, and in any width.
///
/// A sequence counts as the product of the weights of its tosses.
struct TossCounts<'a> {
    signature: &'a Signature,
    k: usize,
    coin: Coin,
    open: Vec<BigInt>,
    ends: Vec<ByPlayer<BigInt>>,
}

impl<'a> TossCounts<'a> {
    fn new(signature: &'a Signature, k: usize, coin: Coin) -> Self {
        Self {
            signature,
            k,
            coin,
            open: vec![BigInt::from(1)],
            ends: vec![ByPlayer::default()],
        }
    }

    fn tosses(&self) -> usize {
        self.open.len() - 1
    }

    fn still_open(&self) -> &BigInt {
        &self.open[self.tosses()]
    }

    fn is_nearly_over(&self) -> bool {
        self.still_open().magnitude() * RARE < self.sequences()
    }

    fn sequences(&self) -> BigUint {
        BigUint::from(self.both_sides()).pow(self.tosses() as u32)
    }

    fn both_sides(&self) -> u32 {
        let (heads, tails) = self.coin.weights();
        heads + tails
    }

    fn out_of_all(&self, count: &BigInt) -> Probability {
        Probability::of_big(count.magnitude().clone(), self.sequences())
    }

    fn toss(&mut self) {
        let ends = ByPlayer::from_fn(|player| self.ending_at(self.tosses() + 1, player));
        let open = self.still_open() * self.both_sides() - &ends.yvonne - &ends.zara;

        self.open.push(open);
        self.ends.push(ends);
    }

    fn ending_at(&self, toss: usize, player: Player) -> BigInt {
        let Some(start) = toss.checked_sub(self.k) else {
            return BigInt::ZERO;
        };

        let heads = self.signature.reds(player);
        let matched_sooner = self
            .signature
            .leading_into(player)
            .map(|Overlap { first, head }| {
                let heads_shared = self.signature.reds(first) - head.reds;
                &self.ends[toss - head.cards][first]
                    * self.coin.ways_to_toss(head.cards, heads - heads_shared)
            });
        &self.open[start] * self.coin.ways_to_toss(self.k, heads) - matched_sooner.sum::<BigInt>()
    }
}
