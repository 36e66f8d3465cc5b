//! A race's source, with what the view needs to name it, draw it and offer it for typing again.

use crate::penney::race::Source;
use crate::penney::{Alphabet, Coin, Deck};
use crate::text::{Mistake, whole_number};
use crate::tui::penney::input::{deck_name, read_deck};
use crate::tui::widgets::shortened;

/// What the header can spare for a list of symbols.
const LONGEST_NAME: u16 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Coin,
    Die,
    Symbols,
    Deck,
    DeckLessPatterns,
}

impl Kind {
    /// The letters of the sources that are drawn as cards.
    pub fn alphabet(self) -> Option<Alphabet> {
        match self {
            Self::Coin => Some(Alphabet::Coin),
            Self::Deck | Self::DeckLessPatterns => Some(Alphabet::Cards),
            Self::Die | Self::Symbols => None,
        }
    }

    pub fn is_endless(self) -> bool {
        self.alphabet() != Some(Alphabet::Cards)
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

#[derive(Clone)]
pub struct Supply {
    pub kind: Kind,
    pub source: Source,
    /// Short enough for the header.
    pub name: String,
    /// What it can be read from.
    pub text: String,
}

impl Supply {
    pub fn read(kind: Kind, text: &str) -> Result<Self, Mistake> {
        let (source, name) = match kind {
            Kind::Coin => {
                let coin = Coin::read(text)?;
                (Source::coin(coin), coin_name(coin))
            }
            Kind::Die => {
                let faces = usize::try_from(whole_number(text)?).unwrap_or(usize::MAX);
                let die = Source::die(faces).map_err(Mistake::refusal)?;
                (die, format!("{faces}-sided die"))
            }
            Kind::Symbols => {
                let symbols = Source::read_list(text)?;
                let name = shortened(&symbols.symbol_list(), LONGEST_NAME);
                (symbols, name)
            }
            Kind::Deck | Kind::DeckLessPatterns => return Ok(Self::deck(kind, read_deck(text)?)),
        };

        Ok(Self {
            kind,
            source,
            name,
            text: text.trim().into(),
        })
    }

    pub fn deck(kind: Kind, deck: Deck) -> Self {
        let text = format!("{} + {}", deck.red(), deck.black());
        let (source, name) = match kind {
            Kind::DeckLessPatterns => (Source::deck_less_patterns(deck), format!("ipsc, {text}")),
            _ => (Source::deck(deck), deck_name(deck)),
        };

        Self {
            kind,
            source,
            name,
            text,
        }
    }

    /// Patterns to start from: a symbol twice, against that symbol and another.
    pub fn examples(&self) -> Vec<String> {
        match self.source.letters()[..] {
            [first, second, ..] => vec![format!("{first}{first}"), format!("{first}{second}")],
            ref letters => letters.iter().map(char::to_string).collect(),
        }
    }
}

fn coin_name(coin: Coin) -> String {
    if coin == Coin::FAIR {
        "fair coin".into()
    } else {
        format!("{coin} heads")
    }
}
