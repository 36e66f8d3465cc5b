//! Where the colours come from, and so which patterns can be laid out.

use std::ops::Range;

use super::{Alphabet, ByPlayer, Coin, Deck, Pattern};

/// What a game is played with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Source {
    /// Endless tosses of a coin that can land either way.
    Coin(Coin),
    /// A shuffled deck, which must hold the cards of each pattern.
    Deck {
        deck: Deck,
        /// Whether both patterns' cards are taken out before the deal.
        removes_patterns: bool,
    },
}

/// What there is to deal once both patterns are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Supply {
    Tosses(Coin),
    Cards(Deck),
}

impl Supply {
    pub(super) fn deck(self) -> Option<Deck> {
        match self {
            Self::Tosses(_) => None,
            Self::Cards(deck) => Some(deck),
        }
    }
}

impl Source {
    pub(super) fn alphabet(self) -> Alphabet {
        match self {
            Self::Coin(_) => Alphabet::Coin,
            Self::Deck { .. } => Alphabet::Cards,
        }
    }

    /// Whether swapping the colours changes nothing.
    pub(super) fn is_even(self) -> bool {
        match self {
            Self::Coin(coin) => coin == Coin::FAIR,
            Self::Deck { deck, .. } => deck.red() == deck.black(),
        }
    }

    /// How many cards there are to deal against patterns of length `k`, or `None` for no end.
    pub(super) fn cards_in_play(self, k: usize) -> Option<usize> {
        let Self::Deck {
            deck,
            removes_patterns,
        } = self
        else {
            return None;
        };

        let removed = if removes_patterns { 2 * k } else { 0 };
        Some(deck.cards().saturating_sub(removed))
    }

    /// What is dealt against patterns with these red counts, or `None` if the deck lacks them.
    pub(super) fn supply(self, k: usize, reds: ByPlayer<usize>) -> Option<Supply> {
        let (deck, removes_patterns) = match self {
            Self::Coin(coin) => return Some(Supply::Tosses(coin)),
            Self::Deck {
                deck,
                removes_patterns,
            } => (deck, removes_patterns),
        };

        let after_yvonne = deck.less(k, reds.yvonne)?;
        if removes_patterns {
            after_yvonne.less(k, reds.zara).map(Supply::Cards)
        } else {
            deck.less(k, reds.zara).and(Some(Supply::Cards(deck)))
        }
    }

    /// The numbers of red cards that a reply to `yvonne` may hold.
    pub(super) fn reply_reds(self, yvonne: Pattern) -> Range<usize> {
        let k = yvonne.k();
        let Self::Deck {
            deck,
            removes_patterns,
        } = self
        else {
            return 0..k + 1;
        };

        match deck.without(yvonne) {
            None => 0..0,
            Some(rest) if removes_patterns => rest.reds_among(k),
            Some(_) => deck.reds_among(k),
        }
    }
}
