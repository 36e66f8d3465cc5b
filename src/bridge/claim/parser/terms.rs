//! One term of a claim, as players say it.

use winnow::Parser;
use winnow::combinator::{alt, fail, not, opt, preceded, separated};

use super::cards::{cards, choice_of_cards, holdings, rank_named, whole_rank};
use super::counts::{counted_term, long_suit, measure, place};
use super::lacks::lacks;
use super::numbers;
use super::words::{
    Fault, POINTS, Parsed, expect, is_one_of, keyword, long_word, mark, or, spaces, suit, word,
};
use crate::bridge::claim::{Comparison, Interval, Logic, Subject, Suits, Term};
use crate::bridge::flaw::{ClaimFlaw, Expected, Unit};
use crate::bridge::{Hand, Suit};

/// A term as it was written. A phrase such as `singleton ♠K` means more than one [`Term`].
pub(super) struct Written<'a> {
    pub(super) meaning: Logic<Term>,
    pub(super) text: &'a str,
}

impl Written<'_> {
    pub(super) fn term(&self) -> Option<Term> {
        match self.meaning {
            Logic::Is(term) => Some(term),
            _ => None,
        }
    }

    /// The points, if no word such as `hcp` says that they are points.
    pub(super) fn bare_number(&self) -> Option<Interval> {
        numbers::interval(self.text, Unit::Points).ok()
    }
}

pub(super) fn term<'a>(subject: Subject, input: &mut &'a str) -> Parsed<'a, Written<'a>> {
    let has_shape = subject.has_shape();

    // Before anything but cards, `has` is only a manner of speaking.
    let has = opt(keyword(&["has"])).parse_next(input)?;
    spaces(input)?;

    let phrase = |input: &mut _| phrase(has_shape, input);
    let (meaning, text) = match has {
        Some(()) => {
            expect(Expected::Cards, alt((held_cards, phrase)).with_taken()).parse_next(input)?
        }
        None => alt((phrase, misplaced_word))
            .with_taken()
            .parse_next(input)?,
    };

    if !has_shape && meaning.leaves().iter().any(|term| term.is_shape()) {
        let flaw = ClaimFlaw::ShapeOfASide {
            word: text.into(),
            side: subject.name(),
        };
        return Fault::new(text, flaw).stop();
    }
    Ok(Written { meaning, text })
}

fn phrase<'a>(has_shape: bool, input: &mut &'a str) -> Parsed<'a, Logic<Term>> {
    let semi_balanced = keyword(&["semi-balanced", "semibalanced", "semi-bal"]);
    let at_least_one = whole_rank.map(|cards| Term::holds(cards, Interval::at_least(1)));
    let after_article = alt((shortness, alt((long_suit, at_least_one)).map(Logic::Is)));

    alt((
        |input: &mut _| counted_term(has_shape, input),
        keyword(&["balanced", "bal"]).value(Logic::Is(Term::Balanced)),
        keyword(&["unbalanced"]).value(Logic::Is(Term::Balanced).negated()),
        semi_balanced.value(Logic::Is(Term::SemiBalanced)),
        shortness,
        preceded(keyword(&["a", "an"]), after_article),
        preceded(keyword(&["no"]), expect(Expected::Lack, lacks)),
        compared.map(Logic::Is),
    ))
    .parse_next(input)
}

/// Any one of `terms`, of which there is at least one.
pub(super) fn any_of(terms: impl IntoIterator<Item = Term>) -> Logic<Term> {
    Logic::any(terms.into_iter().map(Logic::Is))
}

fn has(cards: Hand) -> Term {
    Term::holds(cards, Interval::exactly(cards.len() as u8))
}

fn held_cards<'a>(input: &mut &'a str) -> Parsed<'a, Logic<Term>> {
    Ok(any_of(choice_of_cards(input)?.into_iter().map(has)))
}

/// `void`, `singleton ♠K`, `singleton or void in hearts`.
pub(super) fn shortness<'a>(input: &mut &'a str) -> Parsed<'a, Logic<Term>> {
    let placed = (
        separated(1..=3, short_length, or),
        not((suit, comparison)),
        place,
    )
        .map(|(lengths, (), place): (Vec<_>, _, _)| {
            any_of(lengths.into_iter().map(|length| place.term(length)))
        });
    let anywhere = short_length.map(|length| Logic::Is(Term::SomeLength(Suits::All, length)));

    alt((short_holding, short_rank, placed, anywhere)).parse_next(input)
}

/// Refuses `singleton king`, which names no suit.
fn short_rank<'a>(input: &mut &'a str) -> Parsed<'a, Logic<Term>> {
    let text = (short_length, whole_rank).take().parse_next(input)?.trim();
    Fault::new(text, ClaimFlaw::ShortWithoutSuit(text.into()))
        .unfinished_if(input.trim().is_empty())
        .stop()
}

/// `singleton ♠K`, or `doubleton ♥A`, whose other card is any.
fn short_holding<'a>(input: &mut &'a str) -> Parsed<'a, Logic<Term>> {
    let length = short_length.verify(|it| it.low > 0).parse_next(input)?;
    let (cards, text) = preceded(spaces, cards.with_taken()).parse_next(input)?;

    let holds_them_all = |&suit: &Suit| usize::from(cards.lengths()[suit]) == cards.len();
    match Suit::ALL.into_iter().find(holds_them_all) {
        Some(suit) if cards.len() <= length.low.into() => {
            Ok(Logic::Is(Term::Length(suit, length)).and(Logic::Is(has(cards))))
        }
        _ => Fault::new(text, ClaimFlaw::NotShort(text.into())).stop(),
    }
}

fn short_length<'a>(input: &mut &'a str) -> Parsed<'a, Interval> {
    alt((
        keyword(&["void"]).value(0),
        keyword(&["singleton"]).value(1),
        keyword(&["doubleton"]).value(2),
    ))
    .map(Interval::exactly)
    .parse_next(input)
}

fn compared<'a>(input: &mut &'a str) -> Parsed<'a, Term> {
    let ((first, (comparison, is_reversed), second), text) =
        (suit, comparison, expect(Expected::Suit, suit))
            .with_taken()
            .parse_next(input)?;

    if first == second {
        return Fault::new(text, ClaimFlaw::SameSuit(text.into())).stop();
    }
    Ok(if is_reversed {
        Term::compared(second, comparison, first)
    } else {
        Term::compared(first, comparison, second)
    })
}

/// The sign between two suits, and whether the longer suit comes after it.
pub(super) fn comparison<'a>(input: &mut &'a str) -> Parsed<'a, (Comparison, bool)> {
    alt((
        alt((mark(">="), mark("≥"))).value((Comparison::AtLeastAsLong, false)),
        alt((mark("<="), mark("≤"))).value((Comparison::AtLeastAsLong, true)),
        mark(">").value((Comparison::Longer, false)),
        mark("<").value((Comparison::Longer, true)),
        alt((mark("=="), mark("="))).value((Comparison::Equal, false)),
    ))
    .parse_next(input)
}

/// Fails at a word that starts no term, with the likeliest reason.
fn misplaced_word<'a>(input: &mut &'a str) -> Parsed<'a, Logic<Term>> {
    let whole = long_word.parse_peek(*input)?.1;
    let word = word(input)?;

    let flaw = match word {
        _ if is_one_of(word, &["and", "or"]) => return fail(input),
        _ if is_one_of(word, &["nt"]) => ClaimFlaw::PartOfACall,
        _ if is_one_of(word, &["at", "least", "most", "more", "less", "fewer"]) => {
            ClaimFlaw::BoundInWords
        }
        _ if is_one_of(word, &["fit"]) => ClaimFlaw::Fit,
        _ if is_one_of(word, &["both"]) => ClaimFlaw::BothSuits,
        _ if is_one_of(word, POINTS) => ClaimFlaw::PointsWithoutNumber,
        _ if Suit::named(word).is_some() => ClaimFlaw::SuitWithoutLength,
        _ if rank_named(word).is_some() => ClaimFlaw::CountWithoutNumber,
        _ if measure.parse(word).is_ok() => ClaimFlaw::CountWithoutNumber,
        _ if holdings(whole).is_some() => {
            return Fault::new(whole, ClaimFlaw::CardsWithoutVerb(whole.into())).stop();
        }
        _ => ClaimFlaw::NotATerm,
    };

    // These two start `spades > hearts`, and the end of `has ♠A or king of spades`.
    let starts_phrase = Suit::named(word).is_some() || rank_named(word).is_some();
    Fault::new(word, flaw(word.into()))
        .unfinished_if(starts_phrase && input.trim().is_empty())
        .stop()
}
