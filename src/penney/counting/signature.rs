//! A pair's signature: how many reds each pattern has, and how the patterns overlap. The counts
//! depend on nothing else, so pairs with the same signature share one result.

use crate::penney::pattern::{Head, Heads, Pair, Pattern};
use crate::penney::player::{ByPlayer, Player};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Signature {
    reds: ByPlayer<u8>,
    /// `heads[next][first]`, where the end of `first`'s pattern overlaps the start of `next`'s.
    heads: ByPlayer<ByPlayer<Heads>>,
}

/// One way that a match can run into a later one.
#[derive(Clone, Copy)]
pub struct Overlap {
    /// Whose the earlier match is.
    pub first: Player,
    pub head: Head,
}

impl Signature {
    /// Leaves out overlaps under `shortest` cards.
    pub fn of(pair: Pair, shortest: usize) -> Self {
        let overlaps = Pattern::all_overlaps(pair, shortest);
        let heads_into =
            |next| ByPlayer::from_fn(|first| Heads::of(pair[first], overlaps[next][first]));

        Self {
            reds: pair.map(|pattern| pattern.reds() as u8),
            heads: ByPlayer::from_fn(heads_into),
        }
    }

    /// Any fixed order serves to choose among the signatures of twin pairs.
    pub fn sort_key(&self) -> impl Ord + use<> {
        let Self { reds, heads } = *self;
        Player::ALL.map(|next| (reds[next], heads[next].yvonne, heads[next].zara))
    }

    pub fn reds(&self, player: Player) -> usize {
        self.reds[player].into()
    }

    /// Each way that a match can run into a match of `next`.
    pub fn leading_into(&self, next: Player) -> impl Iterator<Item = Overlap> {
        let heads = self.heads[next];
        let from = move |first| heads[first].iter().map(move |head| Overlap { first, head });
        from(Player::Yvonne).chain(from(Player::Zara))
    }
}
