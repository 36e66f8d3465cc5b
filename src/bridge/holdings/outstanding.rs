//! Which cards of a suit the defenders have, and which of them are worth a name.

use super::text::{DefendersCard, Played, Ranks};
use crate::bridge::Rank;

/// More spot cards than this in sequence with a named card are still a pool of small ones.
const MOST_SPOTS_NAMED_AS_EQUALS: usize = 2;

/// The defenders' cards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outstanding {
    /// From the top. Where the rank of an `x` is not known, one that it may be stands in.
    pub cards: Vec<Rank>,
    /// How many of them, from the top, are named. The rest are `x`.
    pub named: usize,
    /// The other ranks that an `x` may be.
    doubtful: Vec<Rank>,
    is_named_by_player: bool,
}

/// What is known of the declaring side's cards in the suit.
pub struct Ours {
    /// With stand-ins for the `x`s.
    pub cards: Vec<Rank>,
    /// The stand-ins.
    pub doubtful: Vec<Rank>,
    pub longer_hand: usize,
}

impl Ours {
    /// The `x`s are the lowest cards that are `free`.
    pub fn of(holdings: &[Ranks; 2], is_free: impl Fn(Rank) -> bool) -> Self {
        let [one, other] = holdings;
        let named = [&one.named[..], &other.named].concat();
        let free = Rank::ALL
            .into_iter()
            .filter(|&rank| is_free(rank) && !named.contains(&rank));
        let doubtful: Vec<_> = free.take(one.small + other.small).collect();

        Self {
            cards: [&named[..], &doubtful].concat(),
            doubtful,
            longer_hand: one.len().max(other.len()),
        }
    }
}

impl Outstanding {
    /// The cards as the player wrote them. The `x`s are the first of the `spots` that they can be.
    pub fn as_written(theirs: &Ranks, spots: impl Iterator<Item = Rank>) -> Self {
        let is_low = |rank: &Rank| theirs.named.iter().all(|named| rank < named);
        let mut small: Vec<_> = spots.filter(is_low).collect();
        let doubtful = small.split_off(theirs.small.min(small.len()));
        small.sort_unstable_by(|a, b| b.cmp(a));

        Self {
            cards: [&theirs.named[..], &small].concat(),
            named: theirs.named.len(),
            doubtful,
            is_named_by_player: true,
        }
    }

    /// The rest of the suit. A card is named if it is an honour, if it is `singled_out`, or if it
    /// may win a trick that the lowest of them would not. So is every card above one that is.
    pub fn opposite(ours: Ours, singled_out: &[Rank]) -> Self {
        let (our_cards, cards): (Vec<_>, Vec<_>) = Rank::ALL
            .into_iter()
            .rev()
            .partition(|rank| ours.cards.contains(rank));

        // Our best cards, one for each round in which they can follow, are all that need beating.
        let rounds = ours.longer_hand.min(cards.len());
        let lowest_in_use = our_cards.iter().take(rounds).next_back();
        let lowest_run = runs(&cards).next_back().unwrap_or_default();
        let needs_name = |rank: &Rank| {
            let may_win = lowest_in_use.is_some_and(|ours| rank > ours);
            *rank >= Rank::Ten
                || singled_out.contains(rank)
                || may_win && !lowest_run.contains(rank)
        };
        let mut named = cards.iter().rposition(needs_name).map_or(0, |at| at + 1);

        if named > 0 && ours.doubtful.is_empty() {
            let equals = runs(&cards[named - 1..])
                .next()
                .map_or(0, |run| run.len() - 1);
            if equals <= MOST_SPOTS_NAMED_AS_EQUALS {
                named += equals;
            }
        }

        Self {
            cards,
            named,
            doubtful: ours.doubtful,
            is_named_by_player: false,
        }
    }

    /// Whoever plays an `x` where there are too few has called the lowest spot cards small.
    pub fn make_room_for(&mut self, played: &Played) {
        let wanted = played
            .plays
            .iter()
            .filter(|(_, play, _)| *play == DefendersCard::Small);
        let wanted = wanted.count();
        if self.is_named_by_player && self.small() > 0 {
            return;
        }

        while self.small() < wanted {
            let lowest_run = runs(self.named()).next_back().unwrap_or_default();
            match lowest_run.iter().filter(|&&rank| rank < Rank::Ten).count() {
                0 => return,
                spots => self.named -= spots,
            }
        }
    }

    /// The rest of the suit, as our two `holdings` share it. The first takes the higher `x`s.
    pub fn hands_opposite(&self, holdings: &[Ranks; 2]) -> [Vec<Rank>; 2] {
        let is_spare = |rank: &Rank| {
            !self.cards.contains(rank) && holdings.iter().all(|it| !it.named.contains(rank))
        };
        let mut spare = Rank::ALL.into_iter().rev().filter(is_spare);
        holdings.each_ref().map(|it| {
            it.named
                .iter()
                .copied()
                .chain(spare.by_ref().take(it.small))
                .collect()
        })
    }

    pub fn named(&self) -> &[Rank] {
        &self.cards[..self.named]
    }

    pub fn small(&self) -> usize {
        self.cards.len() - self.named
    }

    pub fn may_be_small(&self, rank: Rank) -> bool {
        let is_candidate = self.cards.contains(&rank) || self.doubtful.contains(&rank);
        self.small() > 0 && is_candidate && self.named().iter().all(|&named| rank < named)
    }

    /// The ranks that an `x` may be or may not be.
    pub fn in_doubt(&self) -> Vec<Rank> {
        if self.doubtful.is_empty() {
            return Vec::new();
        }
        Rank::spots()
            .filter(|&rank| self.may_be_small(rank))
            .collect()
    }

    /// Those of the cards that are `held`.
    pub fn holding(&self, is_held: impl Fn(Rank) -> bool) -> Ranks {
        let (named, small) = self.cards.split_at(self.named);
        Ranks {
            named: named
                .iter()
                .copied()
                .filter(|&rank| is_held(rank))
                .collect(),
            small: small.iter().filter(|&&rank| is_held(rank)).count(),
        }
    }

    /// The named cards that none of ours parts from `rank`, itself among them.
    pub fn equals_of(&self, rank: Rank) -> &[Rank] {
        let mut runs = runs(self.named());
        runs.find(|run| run.contains(&rank)).unwrap_or_default()
    }
}

/// The first defender's share of `cards` in every layout: bit N of its place is for card N.
pub fn layouts(cards: &[Rank]) -> impl Iterator<Item = Vec<Rank>> {
    (0..1usize << cards.len()).map(|bits| {
        let places = (0..cards.len()).filter(|place| bits >> place & 1 == 1);
        places.map(|place| cards[place]).collect()
    })
}

/// The sequences in `cards`, which run from the top.
fn runs(cards: &[Rank]) -> impl DoubleEndedIterator<Item = &[Rank]> {
    cards.chunk_by(|&higher, &lower| higher as u8 == lower as u8 + 1)
}
