//! Cards that are named on their own, outside any hand: `♠Q`, `SQ`, `QS`, `♥AK`, `S10`.

use crate::bridge::{Card, Rank, Suit};
use crate::text::{plain, quoted};

/// Why some text names no cards.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum CardFlaw {
    #[error("no card is named: write one as ♠Q, SQ or QS")]
    Empty,
    #[error("{} is not a rank or a suit: write a card as ♠Q, SQ or QS", quoted(&.0.to_string()))]
    Unknown(char),
    #[error("an x is no particular card: name its rank, as in S9")]
    Unnamed,
    #[error("{} lacks a suit: write a card as ♠Q, SQ or QS", quoted(.0))]
    NoSuit(String),
    #[error("{} lacks a rank: write a card as ♠Q, SQ or QS", quoted(.0))]
    NoRank(String),
}

#[derive(Clone, Copy)]
enum Mark {
    Suit(Suit),
    Rank(Rank),
}

/// The cards of `text`, in its order. Commas or spaces may part them.
pub(crate) fn named_cards(text: &str) -> Result<Vec<Card>, CardFlaw> {
    let text = plain(text);
    let words = text.split(|c: char| c == ',' || c.is_whitespace());

    let is_filler = |word: &str| {
        ["", "the", "and"]
            .iter()
            .any(|it| word.eq_ignore_ascii_case(it))
    };
    let words: Vec<_> = words.filter(|word| !is_filler(word)).collect();

    let mut cards = Vec::new();
    let mut rest = &words[..];
    while let [word, after @ ..] = rest {
        rest = after;
        if let [of, suit, after @ ..] = after
            && of.eq_ignore_ascii_case("of")
            && let Some(suit) = Suit::named(suit)
        {
            cards.extend(spoken_cards(word, suit)?);
            rest = after;
        } else {
            cards.extend(cards_of(word)?);
        }
    }

    if cards.is_empty() {
        return Err(CardFlaw::Empty);
    }
    Ok(cards)
}

/// The `queen` or the `AK` of `suit`.
fn spoken_cards(ranks: &str, suit: Suit) -> Result<Vec<Card>, CardFlaw> {
    let is_named = |rank: &Rank| ranks.eq_ignore_ascii_case(rank.name());
    if let Some(rank) = Rank::HONOURS.into_iter().find(is_named) {
        return Ok(vec![Card::new(suit, rank)]);
    }
    cards_of(&format!("{}{ranks}", suit.symbol()))
}

/// Within a word, every suit comes before its ranks or every suit comes after them.
fn cards_of(word: &str) -> Result<Vec<Card>, CardFlaw> {
    let letters = word.replace("10", "T");
    let mut marks = letters.chars().map(mark).collect::<Result<Vec<_>, _>>()?;

    let has_suits_last = matches!(marks.first(), Some(Mark::Rank(_)));
    if has_suits_last {
        marks.reverse();
    }

    let mut cards = Vec::new();
    for group in marks.chunk_by(|_, next| matches!(next, Mark::Rank(_))) {
        match group {
            [Mark::Suit(_)] => return Err(CardFlaw::NoRank(word.into())),
            [Mark::Suit(suit), ranks @ ..] => {
                let ranks = ranks.iter().filter_map(|mark| mark.rank());
                cards.extend(ranks.map(|rank| Card::new(*suit, rank)));
            }
            _ => return Err(CardFlaw::NoSuit(word.into())),
        }
    }

    if has_suits_last {
        cards.reverse();
    }
    Ok(cards)
}

fn mark(c: char) -> Result<Mark, CardFlaw> {
    match (Suit::marked(c), Rank::lettered(c)) {
        (Some(suit), _) => Ok(Mark::Suit(suit)),
        (_, Some(rank)) => Ok(Mark::Rank(rank)),
        _ if c.eq_ignore_ascii_case(&'x') => Err(CardFlaw::Unnamed),
        _ => Err(CardFlaw::Unknown(c)),
    }
}

impl Mark {
    fn rank(self) -> Option<Rank> {
        match self {
            Self::Rank(rank) => Some(rank),
            Self::Suit(_) => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_suit_may_come_before_its_ranks_or_after() {
        for (text, expected) in [
            ("♠Q", "♠Q"),
            ("the Queen of spades and AK of hearts", "♠Q ♥A ♥K"),
            ("sq", "♠Q"),
            ("QS", "♠Q"),
            ("♥\u{fe0f}AK", "♥A ♥K"),
            ("AKh10c", "♥A ♥K ♣T"),
            ("S10, 2d ♠Q♥K", "♠T ♦2 ♠Q ♥K"),
        ] {
            let cards = named_cards(text).unwrap();
            let cards: Vec<_> = cards.iter().map(Card::to_string).collect();
            assert_eq!(cards.join(" "), expected, "{text}");
        }
    }

    #[test]
    fn half_a_card_is_refused() {
        for (text, flaw) in [
            (" ,", CardFlaw::Empty),
            ("Q", CardFlaw::NoSuit("Q".into())),
            ("QSK", CardFlaw::NoSuit("QSK".into())),
            ("SQH", CardFlaw::NoRank("SQH".into())),
            ("S1", CardFlaw::Unknown('1')),
            ("Sx", CardFlaw::Unnamed),
        ] {
            assert_eq!(named_cards(text), Err(flaw), "{text}");
        }
    }
}
