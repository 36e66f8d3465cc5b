//! Rules and a deck together: which patterns may meet, and what is dealt when they do.

use std::fmt;
use std::ops::Range;

use super::{Alphabet, Deck, Error, Pattern, PatternSet, Rules};

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Player {
    Yvonne,
    Zara,
}

impl Player {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Yvonne => "Yvonne",
            Self::Zara => "Zara",
        }
    }
}

/// A rule set and a deck. The default is [`Rules::Ipsc`] on one standard deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    rules: Rules,
    deck: Deck,
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Rules::default(), Deck::STANDARD)
    }
}

impl Game {
    /// These rules on this deck. [`Rules::Coin`] ignores the deck.
    pub fn new(rules: Rules, deck: Deck) -> Self {
        Self {
            rules,
            deck: if rules == Rules::Coin {
                Deck::STANDARD
            } else {
                deck
            },
        }
    }

    pub(crate) fn rules(self) -> Rules {
        self.rules
    }

    pub(crate) fn deck(self) -> Deck {
        self.deck
    }

    pub(crate) fn alphabet(self) -> Alphabet {
        if self.rules == Rules::Coin {
            Alphabet::Coin
        } else {
            Alphabet::Cards
        }
    }

    pub(crate) fn spell(self, pattern: Pattern) -> String {
        self.alphabet().spell(pattern)
    }

    /// Whether swapping the colours changes nothing.
    pub(crate) fn is_even(self) -> bool {
        self.deck.red() == self.deck.black()
    }

    /// How many cards there are to deal once both patterns are laid out.
    pub(crate) fn cards_in_play(self, k: usize) -> usize {
        self.deck
            .cards()
            .saturating_sub(if self.rules == Rules::Ipsc { 2 * k } else { 0 })
    }

    /// Whether too few cards remain for any pattern to come up, so that every legal pair is level.
    pub(crate) fn is_all_draws(self, k: usize) -> bool {
        self.rules != Rules::Coin && self.cards_in_play(k) < k
    }

    /// The cards to deal when the patterns hold this many reds, or `None` if the deck cannot supply them.
    pub(super) fn deck_for_reds(self, k: usize, yvonne: usize, zara: usize) -> Option<Deck> {
        let rest = self.deck.less(yvonne, k - yvonne)?;
        match self.rules {
            Rules::Ipsc => rest.less(zara, k - zara),
            _ => self.deck.less(zara, k - zara).map(|_| self.deck),
        }
    }

    /// The cards to deal for a pair of one length, or `None` if the pair is not legal.
    pub(crate) fn deck_for(self, yvonne: Pattern, zara: Pattern) -> Option<Deck> {
        self.deck_for_reds(yvonne.k(), yvonne.reds(), zara.reds())
            .filter(|_| yvonne != zara)
    }

    /// As [`Self::deck_for`], for any two patterns, and with the reason when they cannot meet.
    pub(crate) fn check_pair(self, yvonne: Pattern, zara: Pattern) -> Result<Deck, Error> {
        if yvonne.k() != zara.k() {
            return Err(Error::UnequalLengths(yvonne.k(), zara.k()));
        }
        if yvonne == zara {
            return Err(Error::Equal(self.spell(yvonne)));
        }
        let rest = self.take(self.deck, yvonne, "the deck has")?;
        match self.rules {
            Rules::Ipsc => self.take(rest, zara, "Yvonne's pattern leaves"),
            _ => self
                .take(self.deck, zara, "the deck has")
                .map(|_| self.deck),
        }
    }

    /// Checks that Yvonne can lay out `pattern` and that Zara can answer it.
    pub(crate) fn check_playable(self, pattern: Pattern) -> Result<(), Error> {
        self.take(self.deck, pattern, "the deck has")?;
        if self.is_playable(pattern) {
            Ok(())
        } else {
            Err(Error::NoReply(self.spell(pattern)))
        }
    }

    fn take(self, from: Deck, pattern: Pattern, source: &str) -> Result<Deck, Error> {
        from.without(pattern).ok_or_else(|| {
            let (name, reds, blacks) = (self.spell(pattern), pattern.reds(), pattern.blacks());
            Error::NotInDeck(format!(
                "{name} is not in the deck: it needs {reds} red + {blacks} black, and {source} {from}"
            ))
        })
    }

    /// The numbers of red cards that a reply to `yvonne` may hold.
    pub(super) fn reply_reds(self, yvonne: Pattern) -> Range<usize> {
        let Some(rest) = self.deck.without(yvonne) else {
            return 0..0;
        };
        let supply = if self.rules == Rules::Ipsc {
            rest
        } else {
            self.deck
        };
        yvonne.k().saturating_sub(supply.black())..supply.red().min(yvonne.k()) + 1
    }

    pub(crate) fn is_playable(self, pattern: Pattern) -> bool {
        // A pattern of one colour is alone with its red count, and cannot answer itself.
        let is_alone = pattern.reds() == 0 || pattern.blacks() == 0;
        self.reply_reds(pattern)
            .any(|reds| reds != pattern.reds() || !is_alone)
    }

    /// The patterns of length `k` that have a legal reply. They are also all the legal replies.
    pub(crate) fn playable(self, k: usize) -> PatternSet {
        PatternSet::matching(k, self.alphabet(), |pattern| self.is_playable(pattern))
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.rules {
            Rules::Coin => write!(f, "coin rules"),
            rules => write!(f, "{rules} rules with {}", self.deck),
        }
    }
}
