//! Terms that start with a number: what it counts, or the shape that it spells.

use winnow::Parser;
use winnow::combinator::{alt, not, opt, peek, preceded, separated};

use super::cards::{cards, in_every_suit, whole_rank};
use super::numbers::{self, ShapeNotation};
use super::terms::{any_of, comparison};
use super::words::{Fault, POINTS, Parsed, expect, keyword, long_word, number, or, suit};
use crate::bridge::claim::{Interval, Logic, Suits, Term};
use crate::bridge::flaw::{ClaimFlaw, Expected, Unit};
use crate::bridge::{Hand, Suit};
use crate::text::is_digits;

/// From this length on, a "5-card suit" is one of at least five cards.
const LONG_SUIT: u8 = 4;

/// What a number counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Counted {
    Points,
    SuitPoints(Suit),
    Controls,
    Losers,
    Length(Suit),
    SomeLength(Suits),
    /// The four cards of a rank, by its name.
    Rank(Hand),
    Cards(Hand),
}

impl Counted {
    pub(super) fn term(self, interval: Interval) -> Term {
        match self {
            Self::Points => Term::Points(interval),
            Self::SuitPoints(suit) => Term::SuitPoints(suit, interval),
            Self::Controls => Term::Controls(interval),
            Self::Losers => Term::Losers(interval),
            Self::Length(suit) => Term::Length(suit, interval),
            Self::SomeLength(suits) => Term::SomeLength(suits, interval),
            Self::Rank(cards) | Self::Cards(cards) => Term::holds(cards, interval),
        }
    }

    fn unit(self) -> Unit {
        match self {
            Self::Points => Unit::Points,
            Self::SuitPoints(_) => Unit::SuitPoints,
            Self::Controls => Unit::Controls,
            Self::Losers => Unit::Losers,
            Self::Length(suit) => Unit::Cards(suit),
            Self::SomeLength(_) => Unit::Length,
            Self::Rank(cards) | Self::Cards(cards) => Unit::Named(cards),
        }
    }

    /// The range that `word` gives, where `rest` follows the term.
    fn interval<'a>(self, word: &'a str, rest: &str) -> Parsed<'a, Interval> {
        numbers::interval(word, self.unit()).or_else(|flaw| {
            // In `3 of ♥AK`, more cards may be on their way.
            let may_name_more = matches!(self, Self::Cards(_))
                && matches!(flaw, ClaimFlaw::TooMany { .. })
                && rest.trim().is_empty();
            Fault::new(word, flaw).unfinished_if(may_name_more).stop()
        })
    }
}

/// A shape, or a number and what it counts. A bare number is points.
pub(super) fn counted_term<'a>(has_shape: bool, input: &mut &'a str) -> Parsed<'a, Logic<Term>> {
    if let Some(logic) = opt(alt((long_suit.map(Logic::Is), shared_unit))).parse_next(input)? {
        return Ok(logic);
    }

    let word = number(input)?;
    let may_go_on = input.trim().is_empty()
        && (numbers::starts_interval(word) || (has_shape && numbers::starts_shape(word)));

    if let Some(notation) = ShapeNotation::of(word) {
        let shape = notation.read(word).map(Logic::Is);
        return shape.or_else(|flaw| Fault::new(word, flaw).unfinished_if(may_go_on).stop());
    }
    if opt(peek((suit, comparison))).parse_next(input)?.is_some() {
        return Fault::new(word, ClaimFlaw::UnclearNumber(word.into())).stop();
    }

    let counted = match opt(unit).parse_next(input) {
        Ok(counted) => counted.unwrap_or(Counted::Points),
        // A number that no unit could mend is the earlier mistake.
        Err(error) => return Counted::Points.interval(word, input).and(Err(error)),
    };

    let interval = counted.interval(word, input);
    let interval = interval.map_err(|error| error.map(|fault| fault.unfinished_if(may_go_on)))?;
    Ok(Logic::Is(counted.term(interval)))
}

/// Rising numbers with one unit for them all: `5 or 6 spades`, `0 or 3+ aces`.
fn shared_unit<'a>(input: &mut &'a str) -> Parsed<'a, Logic<Term>> {
    let ranged = number.verify_map(|it| Some((it, numbers::interval(it, Unit::Length).ok()?)));
    let rises = |numbers: &Vec<(_, Interval)>| {
        let rises_from = |(_, one): (_, Interval), (_, next): (_, Interval)| {
            one.only_value().is_some_and(|value| value < next.low)
        };
        numbers.windows(2).all(|it| rises_from(it[0], it[1]))
    };

    let words: Vec<_> = separated(2..=Suit::SIZE + 1, ranged, or)
        .verify(rises)
        .parse_next(input)?;
    let counted = unit
        .verify(|&counted| counted != Counted::Points)
        .parse_next(input)?;

    let mut terms = Vec::new();
    for (word, _) in words {
        terms.push(counted.term(counted.interval(word, input)?));
    }
    Ok(any_of(terms))
}

/// `5-card major`, `6 card suit`.
pub(super) fn long_suit<'a>(input: &mut &'a str) -> Parsed<'a, Term> {
    let length = |word: &str| {
        let before_dash = word.strip_suffix('-').filter(|digits| is_digits(digits));
        numbers::interval(before_dash.unwrap_or(word), Unit::Length)
    };
    let (length, ()) = (
        number.verify_map(|word| length(word).ok()),
        keyword(&["card"]),
    )
        .parse_next(input)?;
    not(keyword(&["in"])).parse_next(input)?;
    let counted = expect(Expected::Suits, suit_or_kind).parse_next(input)?;

    Ok(counted.term(match length.only_value() {
        Some(least @ LONG_SUIT..) => Interval::at_least(least),
        _ => length,
    }))
}

/// The words after a number that say what it counts.
pub(super) fn unit<'a>(input: &mut &'a str) -> Parsed<'a, Counted> {
    let some_cards = alt((cards, whole_rank, long_word.verify_map(in_every_suit)));

    alt((
        place,
        measure,
        preceded(keyword(&["card", "cards"]), expect(Expected::In, place)),
        whole_rank.map(Counted::Rank),
        preceded(keyword(&["of"]), expect(Expected::Cards, some_cards)).map(Counted::Cards),
    ))
    .parse_next(input)
}

/// Points, in a suit or not, controls or losers.
pub(super) fn measure<'a>(input: &mut &'a str) -> Parsed<'a, Counted> {
    let in_suit = preceded(keyword(&["in"]), expect(Expected::Suit, suit));

    alt((
        preceded(keyword(POINTS), opt(in_suit))
            .map(|suit| suit.map_or(Counted::Points, Counted::SuitPoints)),
        keyword(&["control", "controls"]).value(Counted::Controls),
        keyword(&["loser", "losers"]).value(Counted::Losers),
    ))
    .parse_next(input)
}

/// Where a length is: `spades`, `in spades`, `in a major`.
pub(super) fn place<'a>(input: &mut &'a str) -> Parsed<'a, Counted> {
    let article = opt(keyword(&["a", "any", "some", "either"]));
    let suits = preceded(article, expect(Expected::Suits, suit_or_kind));

    alt((suit.map(Counted::Length), preceded(keyword(&["in"]), suits))).parse_next(input)
}

fn suit_or_kind<'a>(input: &mut &'a str) -> Parsed<'a, Counted> {
    if let Some(word) = opt(keyword(&["fit"]).take()).parse_next(input)? {
        return Fault::new(word.trim(), ClaimFlaw::Fit(word.trim().into())).stop();
    }
    if let Some(word) = opt(keyword(&["both"]).take()).parse_next(input)? {
        return Fault::new(word.trim(), ClaimFlaw::BothSuits(word.trim().into())).stop();
    }

    let kind = alt((
        keyword(&["major"]).value(Counted::SomeLength(Suits::Majors)),
        keyword(&["minor"]).value(Counted::SomeLength(Suits::Minors)),
        suit.map(Counted::Length),
    ));
    let any = keyword(&["suit"]).value(Counted::SomeLength(Suits::All));

    alt(((kind, opt(keyword(&["suit"]))).map(|(it, _)| it), any)).parse_next(input)
}
