//! Cards as a claim names them: `♠AK`, `SAK`, `Q♥`, `the ace of spades`, `kings` and `AKQ`.

use winnow::Parser;
use winnow::combinator::{alt, opt, preceded, separated};

use super::words::{Parsed, expect, keyword, long_word, or, suit, word};
use crate::bridge::flaw::Expected;
use crate::bridge::{Card, Hand, Rank, Suit};

/// Cards with their suits, in one word or several.
pub(super) fn cards<'a>(input: &mut &'a str) -> Parsed<'a, Hand> {
    let mut one = alt((long_word.verify_map(holdings), spoken_card, ranks_of_suit));

    let mut hands = vec![one.parse_next(input)?];
    while let Some(hand) = opt(preceded(opt(keyword(&["and"])), one.by_ref())).parse_next(input)? {
        hands.push(hand);
    }
    Ok(Hand::union(hands))
}

/// Sets of cards of which one will do: `♠A or ♠K`.
pub(super) fn choice_of_cards<'a>(input: &mut &'a str) -> Parsed<'a, Vec<Hand>> {
    separated(1.., cards, or).parse_next(input)
}

/// The four cards of a rank: `ace` or `aces`.
pub(super) fn whole_rank<'a>(input: &mut &'a str) -> Parsed<'a, Hand> {
    word.verify_map(rank_named)
        .map(Hand::of_rank)
        .parse_next(input)
}

/// Ranks with no suit, as `AKQ`, which stand for those cards of every suit.
pub(super) fn in_every_suit(word: &str) -> Option<Hand> {
    let ranks = ranks(word)?;
    Some(Hand::union(ranks.into_iter().map(Hand::of_rank)))
}

pub(super) fn rank_named(word: &str) -> Option<Rank> {
    let word = word.to_ascii_lowercase();
    let singular = word.strip_suffix('s').unwrap_or(&word);
    Rank::HONOURS.into_iter().find(|it| it.name() == singular)
}

fn spoken_card<'a>(input: &mut &'a str) -> Parsed<'a, Hand> {
    let rank = || word.verify_map(rank_named);
    let of = || keyword(&["of"]);
    let after_article = (
        expect(Expected::SpokenCard, rank()),
        expect(Expected::ItsSuit, of()),
    );

    let (rank, ()) =
        alt((preceded(keyword(&["the"]), after_article), (rank(), of()))).parse_next(input)?;
    let suit = expect(Expected::Suit, suit).parse_next(input)?;
    Ok(Hand::from_iter([Card::new(suit, rank)]))
}

/// `AK of spades` or `AKQ in hearts`. With a digit first, `4 in hearts` is a length.
fn ranks_of_suit<'a>(input: &mut &'a str) -> Parsed<'a, Hand> {
    let (ranks, (), suit) = (
        long_word
            .verify(|word: &str| word.starts_with(char::is_alphabetic))
            .verify_map(ranks),
        keyword(&["of", "in"]),
        expect(Expected::Suit, suit),
    )
        .parse_next(input)?;
    Ok(ranks.into_iter().map(|it| Card::new(suit, it)).collect())
}

/// `♠AK♥Q`, or one honour before its suit. `5♠` is a length.
pub(super) fn holdings(word: &str) -> Option<Hand> {
    if let [first, second] = word.chars().collect::<Vec<_>>()[..]
        && let Some(rank) = Rank::lettered(first).filter(|_| first.is_alphabetic())
    {
        return Some(Hand::from_iter([Card::new(Suit::marked(second)?, rank)]));
    }

    let mut runs = word.split(|c| Suit::marked(c).is_some());
    runs.next().filter(|before| before.is_empty())?;

    let mut hand = Hand::default();
    for (suit, run) in word.chars().filter_map(Suit::marked).zip(runs) {
        hand.extend(ranks(run)?.into_iter().map(|rank| Card::new(suit, rank)));
    }
    Some(hand)
}

/// One rank or more, with none twice.
fn ranks(run: &str) -> Option<Vec<Rank>> {
    let mut ranks = Vec::new();
    for letter in run.replace("10", "T").chars() {
        ranks.push(Rank::lettered(letter).filter(|rank| !ranks.contains(rank))?);
    }
    (!ranks.is_empty()).then_some(ranks)
}
