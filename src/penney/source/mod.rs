//! Where symbols come from: a coin, a die, weighted symbols or a deck.

mod coin;
mod deck;
mod reader;
mod symbols;

pub use coin::Coin;
pub use deck::Deck;

use std::fmt;

use super::error::Error;
use super::pattern::{Alphabet, RED, Symbol};
use crate::text::{Mistake, Traced, listed, shortened};
use reader::SourceReader;

/// A coin, a die, weighted symbols or a deck. It displays in words, such as `a fair coin`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    kind: SourceKind,
    /// The coin or the deck, if it is one.
    colours: Option<Supply>,
    letters: Vec<char>,
    /// In lowest terms, for each letter. A deck's are 1, as it is counted by its orders.
    weights: Vec<u32>,
}

impl Source {
    /// Endless tosses, written H and T.
    pub fn coin(coin: Coin) -> Self {
        let (heads, tails) = coin.weights();
        Self {
            kind: SourceKind::Coin,
            colours: Some(Supply::Tosses(coin)),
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

        Ok(Self {
            kind: SourceKind::Die,
            colours: None,
            letters: ('1'..='9').take(faces).collect(),
            weights: vec![1; faces],
        })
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
            kind: SourceKind::Symbols,
            colours: None,
            letters,
            weights,
        })
    }

    /// A shuffled deck, written R and B, as under `full-deck`.
    pub fn deck(deck: Deck) -> Self {
        Self::cards(SourceKind::Deck, deck)
    }

    /// A deck from which every player's pattern is taken out first, as under `ipsc`.
    pub fn deck_less_patterns(deck: Deck) -> Self {
        Self::cards(SourceKind::DeckLessPatterns, deck)
    }

    fn cards(kind: SourceKind, deck: Deck) -> Self {
        Self {
            kind,
            colours: Some(Supply::Cards(deck)),
            letters: vec!['R', 'B'],
            weights: vec![1, 1],
        }
    }

    pub(crate) fn kind(&self) -> SourceKind {
        self.kind
    }

    pub(crate) fn as_coin(&self) -> Option<Coin> {
        self.colours?.coin()
    }

    pub(crate) fn as_deck(&self) -> Option<Deck> {
        self.colours?.deck()
    }

    pub(crate) fn letters(&self) -> &[char] {
        &self.letters
    }

    /// What its symbols are called.
    pub(crate) fn plural_noun(&self) -> &'static str {
        self.kind.plural_noun()
    }

    /// Its symbols and their weights, as [`Source::symbols`] reads them.
    pub(crate) fn symbol_list(&self) -> String {
        symbols::write(&self.letters, &self.weights)
    }

    pub(crate) fn weights(&self) -> &[u32] {
        &self.weights
    }

    pub(crate) fn total_weight(&self) -> u32 {
        self.weights.iter().sum()
    }

    /// Whether no symbol of `pattern` has a weight of 0.
    pub(crate) fn can_show(&self, pattern: &[Symbol]) -> bool {
        pattern.iter().all(|&symbol| self.weights[symbol] > 0)
    }

    pub(crate) fn spell(&self, pattern: &[Symbol]) -> String {
        symbols::spell(&self.letters, pattern)
    }

    /// The cards that a race of `patterns` is dealt from, or `None` if the source is endless.
    pub(crate) fn pack(&self, patterns: &[Vec<Symbol>]) -> Result<Option<Deck>, Error> {
        let Some(Supply::Cards(deck)) = self.colours else {
            return Ok(None);
        };
        if self.kind == SourceKind::DeckLessPatterns {
            return self.take_out(patterns, deck).map(Some);
        }

        for alone in patterns.chunks(1) {
            self.take_out(alone, deck)?;
        }
        Ok(Some(deck))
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

    /// `HH HT` and `HH vs HT` are two patterns, where `H T H` and `red red black` are one. A line
    /// break parts patterns more firmly than a space does.
    ///
    /// `other_sources` is added to the message about a symbol that this source lacks.
    pub(crate) fn read_patterns(
        &self,
        typed: &str,
        other_sources: &str,
    ) -> Result<Vec<String>, Mistake> {
        let text = Traced::of(typed).plain();
        self.reader(&text, other_sources).patterns()
    }

    /// One pattern, whatever separates its symbols.
    pub(crate) fn read_symbols(&self, typed: &str) -> Result<Vec<Symbol>, Mistake> {
        let text = Traced::of(typed).plain();
        self.reader(&text, "").pattern(text.as_str())
    }

    fn reader<'a>(&'a self, text: &'a Traced, other_sources: &'a str) -> SourceReader<'a> {
        SourceReader {
            letters: &self.letters,
            are_colours: self.kind.alphabet().is_some(),
            text,
            other_sources,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SourceKind {
    Coin,
    Die,
    Symbols,
    Deck,
    DeckLessPatterns,
}

impl SourceKind {
    /// The letters of the sources that have two colours.
    pub fn alphabet(self) -> Option<Alphabet> {
        match self {
            Self::Coin => Some(Alphabet::Coin),
            Self::Deck | Self::DeckLessPatterns => Some(Alphabet::Cards),
            Self::Die | Self::Symbols => None,
        }
    }

    pub fn is_endless(self) -> bool {
        !matches!(self, Self::Deck | Self::DeckLessPatterns)
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Coin => "toss",
            Self::Die => "roll",
            Self::Symbols => "symbol",
            Self::Deck | Self::DeckLessPatterns => "card",
        }
    }

    pub fn plural_noun(self) -> &'static str {
        match self {
            Self::Coin => "tosses",
            Self::Die => "rolls",
            Self::Symbols => "symbols",
            Self::Deck | Self::DeckLessPatterns => "cards",
        }
    }
}

/// The two colours that there are to deal: the part of a source that a search copies for each pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Supply {
    Tosses(Coin),
    Cards(Deck),
}

impl Supply {
    pub fn coin(self) -> Option<Coin> {
        match self {
            Self::Tosses(coin) => Some(coin),
            Self::Cards(_) => None,
        }
    }

    pub fn deck(self) -> Option<Deck> {
        match self {
            Self::Tosses(_) => None,
            Self::Cards(deck) => Some(deck),
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match (self.colours, self.kind) {
            (Some(Supply::Tosses(Coin::FAIR)), _) => "a fair coin".into(),
            (Some(Supply::Tosses(coin)), _) => format!("a coin with {coin} heads"),
            (Some(Supply::Cards(deck)), SourceKind::Deck) => format!("a deck of {deck}"),
            (Some(Supply::Cards(deck)), _) => format!("a deck of {deck}, less the patterns"),
            (None, SourceKind::Die) => format!("a die with {} faces", self.letters.len()),
            (None, _) => format!("the symbols {}", self.symbol_list()),
        })
    }
}
