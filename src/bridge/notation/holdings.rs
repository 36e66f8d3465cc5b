//! Reading one hand: which cards belong to which suit.

use super::languages::{self, MeaningOfV};
use super::{WrittenCard, WrittenHand, lost_marks};
use crate::bridge::flaw::HandFlaw;
use crate::bridge::{Flaw, Rank, Seat, Suit};
use crate::text::Traced;
use crate::text::{Cause, Caused, Span};

pub(super) const VOID_WORDS: [&str; 2] = ["void", "none"];

/// The part of a hand's text that gives the cards of one suit.
#[derive(Clone, Copy)]
pub(super) struct Holding<'a> {
    pub(super) suit: Suit,
    pub(super) ranks: &'a str,
}

/// A holding that follows its suit's symbol or initial.
#[derive(Clone, Copy)]
pub(super) struct MarkedHolding<'a> {
    pub(super) mark: &'a str,
    pub(super) holding: Holding<'a>,
}

pub(super) fn hand(seat: Seat, text: &Traced) -> Result<WrittenHand, Caused<Flaw>> {
    let text = without_words(text);
    let text = text.excerpt(text.as_str().trim());

    // English comes first, so that `D87` is two diamonds.
    let as_english = match in_english(seat, &text) {
        Ok(hand) => return Ok(hand),
        Err(mistake) => mistake,
    };
    let Some(translation) = languages::translated(&text)? else {
        return Err(as_english);
    };

    match in_english(seat, &translation.text) {
        Ok(hand) => Ok(WrittenHand {
            meaning_of_v: translation.meaning_of_v,
            ..hand
        }),
        Err(mistake) if translation.is_certain => Err(mistake),
        Err(mistake) => Err(as_english.unfinished_if(mistake.cause.is_unfinished())),
    }
}

fn in_english(seat: Seat, text: &Traced) -> Result<WrittenHand, Caused<Flaw>> {
    if text.as_str().contains(is_suit_mark) {
        // Bridge Base Online writes its suit symbols as `!S`.
        let text = text.replace("!", "");
        written_hand(seat, &text, &by_mark(&text)?)
    } else {
        written_hand(seat, text, &by_position(text)?)
    }
}

fn written_hand(
    seat: Seat,
    text: &Traced,
    holdings: &[Holding],
) -> Result<WrittenHand, Caused<Flaw>> {
    let mut hand = WrittenHand {
        seat,
        cards: Vec::new(),
        voids: Vec::new(),
        meaning_of_v: MeaningOfV::Unsaid,
    };

    for &Holding { suit, ranks } in holdings {
        let read = written_ranks(text, ranks)?;
        if read.is_empty() && ranks.contains('-') {
            hand.voids.push(suit);
        }

        for WrittenRank { rank, span } in read {
            hand.cards.push(WrittenCard { suit, rank, span });
        }
    }
    Ok(hand)
}

/// Whether `text` marks a suit, but has cards before the first mark.
pub(super) fn lacks_first_suit_mark(text: &str) -> bool {
    let text = without_words(&Traced::of(text));
    let has_cards_first = text
        .as_str()
        .split_once(is_suit_mark)
        .is_some_and(|(before, _)| !before.trim().is_empty());

    // The `D` of `RD4.A962.V87.T53` marks nothing.
    let is_foreign = || hand(Seat::South, &text).is_ok_and(|_| !text.as_str().contains(':'));
    has_cards_first && !is_foreign()
}

/// `text` with symbols for the names of suits, and a dash for a word that means a void.
fn without_words(text: &Traced) -> Traced {
    let words = text.as_str().split(|c: char| !c.is_ascii_alphabetic());
    text.edited(words.filter_map(|word| Some((word, symbol_for(word)?.to_string()))))
}

fn symbol_for(word: &str) -> Option<char> {
    if VOID_WORDS
        .iter()
        .any(|void| word.eq_ignore_ascii_case(void))
    {
        Some('-')
    } else if word.len() > 1 {
        Suit::named(word).map(Suit::symbol)
    } else {
        None
    }
}

fn is_suit_mark(c: char) -> bool {
    Suit::marked(c).is_some()
}

pub(super) fn is_filler(c: char) -> bool {
    c.is_whitespace() || ".,;:/-".contains(c)
}

/// Each holding follows its suit's symbol or initial.
fn by_mark(text: &Traced) -> Result<Vec<Holding<'_>>, Caused<Flaw>> {
    let whole = text.as_str();
    let mut parts = whole.split(is_suit_mark);

    let unmarked = parts.next().unwrap_or(whole).trim();
    if !unmarked.is_empty() {
        return Err(text.blame(unmarked, HandFlaw::NoSuitBefore(unmarked.into())));
    }

    let marked: Vec<_> = whole
        .matches(is_suit_mark)
        .zip(parts)
        .filter_map(|(mark, ranks)| {
            let holding = Holding {
                suit: Suit::named(mark)?,
                ranks,
            };
            Some(MarkedHolding { mark, holding })
        })
        .collect();

    // A stray or missing mark must not move cards to another suit.
    check_marks_are_alike(text, &marked)?;
    let marked = lost_marks::restored(text, &marked)?;
    check_one_holding_a_suit(text, &marked)?;

    Ok(marked.iter().map(|marked| marked.holding).collect())
}

fn check_marks_are_alike(text: &Traced, marked: &[MarkedHolding]) -> Result<(), Caused<Flaw>> {
    let has_symbols = marked.iter().any(|marked| !marked.mark.is_ascii());

    if has_symbols
        && let Some(stray) = marked.iter().find(|marked| marked.mark.is_ascii())
        && let Some(letter) = stray.mark.chars().next()
    {
        return Err(text.blame(stray.mark, HandFlaw::LetterAmongSymbols(letter)));
    }
    Ok(())
}

/// A suit may come again only when every card has a mark of its own, as in `♠A ♠K ♥Q`.
fn check_one_holding_a_suit(text: &Traced, marked: &[MarkedHolding]) -> Result<(), Caused<Flaw>> {
    let is_one_card = |marked: &MarkedHolding| card_count(marked.holding.ranks) == 1;
    let is_card_by_card = marked.iter().all(is_one_card);

    for (index, &MarkedHolding { mark, holding }) in marked.iter().enumerate() {
        let suit = holding.suit;
        if is_several_holdings(holding.ranks) {
            let ranks = holding.ranks.trim();
            let flaw = HandFlaw::NotOneHolding {
                suit,
                ranks: ranks.into(),
            };
            return Err(text.blame(ranks, flaw));
        }

        let is_repeat = marked[..index]
            .iter()
            .any(|other| other.holding.suit == suit);
        if is_repeat && !is_card_by_card {
            let lacks_only_last_card = marked.split_last().is_some_and(|(last, others)| {
                text.ends_with(last.mark) && others.iter().all(is_one_card)
            });
            let mistake = text.blame(mark, HandFlaw::SuitTwice(suit));
            return Err(mistake.unfinished_if(lacks_only_last_card));
        }
    }
    Ok(())
}

/// `AQ5 K4` and `A.K` are two holdings, but `A Q 5` is one.
pub(super) fn is_several_holdings(ranks: &str) -> bool {
    let runs = ranks.split(is_filler).filter(|run| card_count(run) > 1);
    runs.count() > 1 || ranks.trim_matches(['.', ' ', '\n']).contains('.')
}

pub(super) fn card_count(ranks: &str) -> usize {
    ranks.replace("10", "T").matches(|c| !is_filler(c)).count()
}

/// Spades, hearts, diamonds and clubs in turn.
fn by_position(text: &Traced) -> Result<Vec<Holding<'_>>, Caused<Flaw>> {
    // A full stop may end the sentence that the hand was copied from.
    let hand = match text.as_str().strip_suffix('.') {
        Some(sentence) if !sentence.contains('.') => sentence,
        _ => text.as_str(),
    };

    let parts = split_at_strongest_separator(hand);
    let count = parts.len();
    if count == Suit::ALL.len() {
        let holdings = Suit::ALL.into_iter().zip(parts);
        return Ok(holdings
            .map(|(suit, ranks)| Holding { suit, ranks })
            .collect());
    }

    // A word that is no holding at all is a better clue than the number of suits.
    for ranks in parts {
        written_ranks(text, ranks)?;
    }

    let may_go_on = count < Suit::ALL.len() && text.ends_with(text.as_str());
    let flaw = HandFlaw::SuitCount {
        hand: hand.into(),
        count,
    };
    Err(text.blame(hand, flaw).unfinished_if(may_go_on))
}

fn split_at_strongest_separator(hand: &str) -> Vec<&str> {
    const STRONGEST_FIRST: [char; 7] = ['.', '\n', ',', ';', '/', ' ', '-'];

    let separator = STRONGEST_FIRST
        .into_iter()
        .find(|&c| hand.contains(c))
        .unwrap_or('.');
    let mut parts: Vec<_> = hand.split(separator).collect();

    // An empty line is a void only in a hand of four lines.
    let gaps_are_padding =
        separator == ' ' || (separator == '\n' && parts.len() != Suit::ALL.len());
    if gaps_are_padding {
        parts.retain(|part| !part.trim().is_empty());
    }
    parts
}

/// A card whose suit is known only from where it stands.
struct WrittenRank {
    /// `None` for an `x`.
    rank: Option<Rank>,
    span: Span,
}

/// Reads `ranks`, which is a slice of `text`.
fn written_ranks(text: &Traced, ranks: &str) -> Result<Vec<WrittenRank>, Caused<Flaw>> {
    let ranks = text.excerpt(ranks).replace("10", "T");
    let letters = ranks.as_str().char_indices();

    let mut read = Vec::new();
    for (at, letter) in letters.filter(|&(_, c)| !is_filler(c)) {
        let written = &ranks.as_str()[at..at + letter.len_utf8()];
        let rank = Rank::lettered(letter);

        if rank.is_none() && !matches!(letter, 'x' | 'X' | '×') {
            // These are the first halves of `10` and `!S`.
            let may_go_on = matches!(letter, '1' | '!') && ranks.ends_with(written);
            let mistake = ranks.blame(written, HandFlaw::NotARank(letter));
            return Err(mistake.unfinished_if(may_go_on));
        }

        let span = ranks.span(written);
        read.push(WrittenRank { rank, span });
    }
    Ok(read)
}
