//! Where a race's symbols come from.

use std::fmt;

use super::{Symbol, symbols};
use crate::penney::{Coin, Deck, Error};
use crate::text::{Mistake, listed, shortened};

/// Red, or heads.
pub(super) const RED: Symbol = 0;
/// Black, or tails.
pub(super) const BLACK: Symbol = 1;

/// A coin, a die, weighted symbols or a deck. It displays in words, such as `a fair coin`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    kind: Kind,
    letters: Vec<char>,
    /// In lowest terms, for each letter. A deck's are 1, as it is counted by its orders.
    weights: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Coin(Coin),
    Die(usize),
    Symbols,
    Deck(Deck),
    DeckLessPatterns(Deck),
}

impl Source {
    /// Endless tosses, written H and T.
    pub fn coin(coin: Coin) -> Self {
        let (heads, tails) = coin.weights();
        Self {
            kind: Kind::Coin(coin),
            letters: vec!['H', 'T'],
            weights: vec![heads, tails],
        }
    }

    /// Endless rolls of a fair die whose faces are numbered from 1.
    ///
    /// # Errors
    /// Unless it has from 2 to 9 faces.
    pub fn die(faces: usize) -> Result<Self, Error> {
        if !(2..=9).contains(&faces) {
            return Err(Error::Source(format!(
                "a die has from 2 to 9 faces, not {faces}; for more, use symbols such as A-T"
            )));
        }

        Ok(Self::evenly(Kind::Die(faces), ('1'..='9').take(faces)))
    }

    /// Endless, independent letters or digits: `ACGT`, `A-Z`, or with weights, `A=3,C=2`.
    ///
    /// # Errors
    /// When the text is not such a list, has digits that look like one number (`1-20`), a symbol
    /// comes twice, or the weights in lowest terms do not add up to between 1 and a million.
    pub fn symbols(text: &str) -> Result<Self, Error> {
        Self::read_list(text).map_err(|mistake| Error::Source(mistake.message))
    }

    /// As [`Source::symbols`], and says where a mistake lies.
    pub(crate) fn read_list(text: &str) -> Result<Self, Mistake> {
        let (letters, weights) = symbols::read(text)?.into_iter().unzip();
        Ok(Self {
            kind: Kind::Symbols,
            letters,
            weights,
        })
    }

    /// A shuffled deck, written R and B, as under `full-deck`.
    pub fn deck(deck: Deck) -> Self {
        Self::evenly(Kind::Deck(deck), ['R', 'B'])
    }

    /// A deck from which every player's pattern is taken out first, as under `ipsc`.
    pub fn deck_less_patterns(deck: Deck) -> Self {
        Self::evenly(Kind::DeckLessPatterns(deck), ['R', 'B'])
    }

    fn evenly(kind: Kind, letters: impl IntoIterator<Item = char>) -> Self {
        let letters = Vec::from_iter(letters);
        Self {
            kind,
            weights: vec![1; letters.len()],
            letters,
        }
    }

    pub(crate) fn kind(&self) -> Kind {
        self.kind
    }

    pub(crate) fn letters(&self) -> &[char] {
        &self.letters
    }

    /// What its symbols are called.
    pub(crate) fn plural_noun(&self) -> &'static str {
        match self.kind {
            Kind::Coin(_) => "tosses",
            Kind::Die(_) => "rolls",
            Kind::Symbols => "symbols",
            Kind::Deck(_) | Kind::DeckLessPatterns(_) => "cards",
        }
    }

    /// Its symbols and their weights, as [`Source::symbols`] reads them.
    pub(crate) fn symbol_list(&self) -> String {
        symbols::write(&self.letters, &self.weights)
    }

    pub(super) fn weights(&self) -> &[u32] {
        &self.weights
    }

    pub(super) fn total_weight(&self) -> u32 {
        self.weights.iter().sum()
    }

    /// Whether no symbol of `pattern` has a weight of 0.
    pub(super) fn can_show(&self, pattern: &[Symbol]) -> bool {
        pattern.iter().all(|&symbol| self.weights[symbol] > 0)
    }

    pub(super) fn spell(&self, pattern: &[Symbol]) -> String {
        pattern.iter().map(|&symbol| self.letters[symbol]).collect()
    }

    /// The cards that a race of `patterns` is dealt from, or `None` if the source is endless.
    pub(super) fn pack(&self, patterns: &[Vec<Symbol>]) -> Result<Option<Deck>, Error> {
        match self.kind {
            Kind::Coin(_) | Kind::Die(_) | Kind::Symbols => Ok(None),
            Kind::DeckLessPatterns(deck) => self.take_out(patterns, deck).map(Some),
            Kind::Deck(deck) => {
                for alone in patterns.chunks(1) {
                    self.take_out(alone, deck)?;
                }
                Ok(Some(deck))
            }
        }
    }

    fn take_out(&self, patterns: &[Vec<Symbol>], deck: Deck) -> Result<Deck, Error> {
        let cards = patterns.concat();
        let reds = cards.iter().filter(|&&card| card == RED).count();

        deck.less(cards.len(), reds).ok_or_else(|| {
            let names = listed(patterns.iter().map(|pattern| self.spell(pattern)), "and");
            Error::NotInDeck(format!(
                "the deck lacks the cards for {}: that takes {reds} red + {} black, and it has {deck}",
                shortened(&names),
                cards.len() - reds
            ))
        })
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self.kind {
            Kind::Coin(Coin::FAIR) => "a fair coin".into(),
            Kind::Coin(coin) => format!("a coin with {coin} heads"),
            Kind::Die(faces) => format!("a die with {faces} faces"),
            Kind::Symbols => format!("the symbols {}", self.symbol_list()),
            Kind::Deck(deck) => format!("a deck of {deck}"),
            Kind::DeckLessPatterns(deck) => format!("a deck of {deck}, less the patterns"),
        })
    }
}
