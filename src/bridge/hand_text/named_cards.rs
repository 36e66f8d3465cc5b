//! Cards that are named on their own, outside any hand: `♠Q`, `SQ`, `QS`, `♥AK`, `S10`.

use crate::bridge::{Card, Rank, Suit};
use crate::text::{Mistake, Traced, quoted};

const ADVICE: &str = "write a card as ♠Q, SQ or QS";

#[derive(Clone, Copy)]
enum Mark {
    Suit(Suit),
    Rank(Rank),
}

/// The cards of `text`, in its order. Commas or spaces may part them.
pub fn named_cards(text: &str) -> Result<Vec<Card>, Mistake> {
    let text = Traced::of(text).plain();
    let words = text.as_str().split(|c: char| c == ',' || c.is_whitespace());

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
            cards.extend(spoken_cards(&text.excerpt(word), suit)?);
            rest = after;
        } else {
            cards.extend(cards_of(&text.excerpt(word), None)?);
        }
    }

    if cards.is_empty() {
        return Err(text.mistake(text.as_str(), format!("no card is named: {ADVICE}")));
    }
    Ok(cards)
}

/// The `queen` or the `AK` of `suit`.
fn spoken_cards(ranks: &Traced, suit: Suit) -> Result<Vec<Card>, Mistake> {
    let is_named = |rank: &Rank| ranks.as_str().eq_ignore_ascii_case(rank.name());
    match Rank::HONOURS.into_iter().find(is_named) {
        Some(rank) => Ok(vec![Card::new(suit, rank)]),
        None => cards_of(ranks, Some(suit)),
    }
}

/// Within a word, every suit comes before its ranks or every suit comes after them.
fn cards_of(word: &Traced, spoken_suit: Option<Suit>) -> Result<Vec<Card>, Mistake> {
    let lacks = |what: &str| {
        let message = format!("{} lacks a {what}: {ADVICE}", quoted(word.as_str()));
        word.mistake(word.as_str(), message)
    };

    let letters = word.replace("10", "T");
    let mut marks = Vec::from_iter(spoken_suit.map(Mark::Suit));
    for (at, letter) in letters.as_str().char_indices() {
        let written = &letters.as_str()[at..at + letter.len_utf8()];
        marks.push(mark(letter).map_err(|message| letters.mistake(written, message))?);
    }

    let has_suits_last = matches!(marks.first(), Some(Mark::Rank(_)));
    if has_suits_last {
        marks.reverse();
    }

    let mut cards = Vec::new();
    for group in marks.chunk_by(|_, next| matches!(next, Mark::Rank(_))) {
        match group {
            [Mark::Suit(_)] => return Err(lacks("rank")),
            [Mark::Suit(suit), ranks @ ..] => {
                let ranks = ranks.iter().filter_map(|mark| mark.rank());
                cards.extend(ranks.map(|rank| Card::new(*suit, rank)));
            }
            _ => return Err(lacks("suit")),
        }
    }

    if has_suits_last {
        cards.reverse();
    }
    Ok(cards)
}

fn mark(c: char) -> Result<Mark, String> {
    match (Suit::marked(c), Rank::lettered(c)) {
        (Some(suit), _) => Ok(Mark::Suit(suit)),
        (_, Some(rank)) => Ok(Mark::Rank(rank)),
        _ if c.eq_ignore_ascii_case(&'x') => {
            Err("an x is no particular card: name its rank, as in S9".into())
        }
        _ => Err(format!(
            "{} is not a rank or a suit: {ADVICE}",
            quoted(&c.to_string())
        )),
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
    use crate::bridge::testing::assert_wrong;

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
        for (marked, cause) in [
            ("« ,»", "no card is named"),
            ("SA «Q»", "`Q` lacks a suit"),
            ("«QSK»", "`QSK` lacks a suit"),
            ("«SQH»", "`SQH` lacks a rank"),
            ("S10«1»", "`1` is not a rank or a suit"),
            ("S«x»", "no particular card"),
        ] {
            assert_wrong(named_cards, marked, cause);
        }
    }
}
