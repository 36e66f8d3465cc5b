//! Reading one hand: which cards belong to which suit.

use crate::bridge::hand::RANKS;
use crate::bridge::{Error, Suit};
use crate::text::{counted, quoted};

/// A card as written. An `x` has no rank yet.
#[derive(Clone, Copy, Debug)]
pub(in crate::bridge) struct Card {
    pub(in crate::bridge) suit: Suit,
    pub(in crate::bridge) rank: Option<usize>,
}

/// What the text says of one seat.
#[derive(Clone, Debug, Default)]
pub(in crate::bridge) struct Written {
    pub(in crate::bridge) cards: Vec<Card>,
    /// The suits that have a dash or a word for a void, and are not just left empty.
    pub(in crate::bridge) voids: Vec<Suit>,
}

fn is_suit_mark(c: char) -> bool {
    Suit::marked(c).is_some()
}

pub(super) fn lacks_first_suit_mark(text: &str) -> bool {
    without_words(text)
        .split_once(is_suit_mark)
        .is_some_and(|(before, _)| !before.trim().is_empty())
}

/// `text` with symbols for the names of suits, and a dash for a word that means a void.
fn without_words(text: &str) -> String {
    let is_letter = |c: char| c.is_ascii_alphabetic();
    let pieces = text.split_inclusive(|c| !is_letter(c)).map(|piece| {
        let (word, rest) = piece.split_at(piece.trim_end_matches(|c| !is_letter(c)).len());
        match word.parse::<Suit>() {
            Ok(suit) if word.len() > 1 => format!("{}{rest}", suit.symbol()),
            _ if ["void", "none"]
                .iter()
                .any(|void| word.eq_ignore_ascii_case(void)) =>
            {
                format!("-{rest}")
            }
            _ => piece.to_owned(),
        }
    });
    pieces.collect()
}

pub(super) fn hand(text: &str) -> Result<Written, Error> {
    let text = without_words(text);
    let text = text.trim();
    // Bridge Base Online writes its suit symbols as `!S`.
    let (mut written, marked) = (Written::default(), text.replace('!', ""));
    for (suit, ranks) in if text.contains(is_suit_mark) {
        by_mark(&marked)
    } else {
        by_position(text)
    }? {
        let cards = holding(suit, ranks)?;
        written
            .voids
            .extend((cards.is_empty() && ranks.contains('-')).then_some(suit));
        written.cards.extend(cards);
    }
    Ok(written)
}

/// Each holding follows its suit's symbol or initial.
fn by_mark(text: &str) -> Result<Vec<(Suit, &str)>, Error> {
    let mut holdings = text.split(is_suit_mark);
    let before = holdings.next().unwrap_or_default().trim();
    if !before.is_empty() {
        return Err(Error::Hand(format!(
            "{} has no suit before it: mark every suit, as in SAQ5 HK4, or none, as in AQ5.K4..",
            quoted(before)
        )));
    }
    let marked: Vec<_> = text
        .chars()
        .filter_map(Suit::marked)
        .zip(holdings)
        .collect();
    check_marks(text, &marked)?;
    Ok(marked)
}

/// A stray or missing mark must not move cards to another suit.
fn check_marks(text: &str, marked: &[(Suit, &str)]) -> Result<(), Error> {
    let marks = || text.chars().filter(|&c| is_suit_mark(c));
    if let Some(letter) = marks()
        .find(char::is_ascii)
        .filter(|_| marks().any(|c| !c.is_ascii()))
    {
        let letter = quoted(&letter.to_string());
        return Err(Error::Hand(format!(
            "{letter} is not a rank, and the other suits are not marked by letter"
        )));
    }
    let size = |ranks: &str| {
        ranks
            .replace("10", "T")
            .chars()
            .filter(|&c| !is_filler(c))
            .count()
    };
    let is_card_by_card = marked.iter().all(|(_, ranks)| size(ranks) == 1);
    for (index, &(suit, ranks)) in marked.iter().enumerate() {
        let runs = ranks.split(is_filler).filter(|run| size(run) > 1).count();
        if runs > 1 || ranks.trim_matches(['.', ' ', '\n']).contains('.') {
            let ranks = quoted(ranks.trim());
            return Err(Error::Hand(format!(
                "{ranks} is not one holding in {suit}: mark every suit or none"
            )));
        }
        if !is_card_by_card && marked[..index].iter().any(|&(earlier, _)| earlier == suit) {
            return Err(Error::Hand(format!("{suit} are given twice")));
        }
    }
    Ok(())
}

fn is_filler(c: char) -> bool {
    c.is_whitespace() || ".,;:/-".contains(c)
}

/// Spades, hearts, diamonds and clubs in turn, parted by the strongest separator in use.
fn by_position(text: &str) -> Result<Vec<(Suit, &str)>, Error> {
    // A full stop may end the sentence that the hand was copied from.
    let text = text
        .strip_suffix('.')
        .filter(|start| !start.contains('.'))
        .unwrap_or(text);
    let separator = ['.', '\n', ',', ';', '/', ' ', '-']
        .into_iter()
        .find(|&c| text.contains(c))
        .unwrap_or('.');
    let mut holdings: Vec<_> = text.split(separator).collect();
    if separator == ' ' || separator == '\n' && holdings.len() != 4 {
        holdings.retain(|ranks| !ranks.trim().is_empty());
    }
    if holdings.len() == 4 {
        return Ok(Suit::ALL.into_iter().zip(holdings).collect());
    }
    // A word that is no holding at all is a better clue than the number of suits.
    holdings
        .iter()
        .try_for_each(|ranks| holding(Suit::Spades, ranks).map(drop))?;
    let found = match holdings.len() {
        5 => "five suits".into(),
        count => counted(count as u64, "suit"),
    };
    Err(Error::Hand(format!(
        "{} has {found}: a hand has four, as in AQT52.K4.973.T62, or KJ84..AQ9763.J52 with a void",
        quoted(text)
    )))
}

fn holding(suit: Suit, ranks: &str) -> Result<Vec<Card>, Error> {
    let card = |c: char| match RANKS.iter().position(|rank| rank.eq_ignore_ascii_case(&c)) {
        None if !matches!(c, 'x' | 'X' | '×') => Err(Error::Hand(format!(
            "{} is not a rank: use A, K, Q, J, T or 10, 9 to 2, or x",
            quoted(&c.to_string())
        ))),
        rank => Ok(Card { suit, rank }),
    };
    ranks
        .replace("10", "T")
        .chars()
        .filter(|&c| !is_filler(c))
        .map(card)
        .collect()
}
