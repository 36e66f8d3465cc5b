//! A race's source, with what the view needs to name it, draw it and offer it for typing again.

use crate::penney::race::Source;
use crate::penney::{Coin, Deck, SourceKind};
use crate::text::{Mistake, whole_number};
use crate::tui::penney::input::{deck_name, read_deck};
use crate::tui::widgets::shortened;

/// What the header can spare for a list of symbols.
const LONGEST_NAME: u16 = 16;

/// A source as the user chose it.
#[derive(Clone)]
pub struct SourceChoice {
    pub source: Source,
    /// Short enough for the header.
    pub name: String,
    /// What it can be read from.
    pub text: String,
}

impl SourceChoice {
    pub fn read(kind: SourceKind, text: &str) -> Result<Self, Mistake> {
        let (source, name) = match kind {
            SourceKind::Coin => {
                let coin = Coin::read(text)?;
                (Source::coin(coin), coin_name(coin))
            }
            SourceKind::Die => {
                let faces = usize::try_from(whole_number(text)?).unwrap_or(usize::MAX);
                let die = Source::die(faces).map_err(Mistake::refusal)?;
                (die, format!("{faces}-sided die"))
            }
            SourceKind::Symbols => {
                let symbols = Source::read_list(text)?;
                let name = shortened(&symbols.symbol_list(), LONGEST_NAME);
                (symbols, name)
            }
            SourceKind::Deck | SourceKind::DeckLessPatterns => {
                return Ok(Self::deck(kind, read_deck(text)?));
            }
        };

        Ok(Self {
            source,
            name,
            text: text.trim().into(),
        })
    }

    pub fn deck(kind: SourceKind, deck: Deck) -> Self {
        let text = format!("{} + {}", deck.red(), deck.black());
        let (source, name) = match kind {
            SourceKind::DeckLessPatterns => {
                (Source::deck_less_patterns(deck), format!("ipsc, {text}"))
            }
            _ => (Source::deck(deck), deck_name(deck)),
        };

        Self { source, name, text }
    }

    pub fn kind(&self) -> SourceKind {
        self.source.kind()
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
