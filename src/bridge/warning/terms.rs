//! Terms whose spelling means something else at the table.

use super::Warning;
use crate::bridge::claim::{Interval, Subject, Term};
use crate::bridge::flaw::Unit;
use crate::bridge::{Hand, Suit, Who};
use crate::text::{counted, plain, quoted};

const HIGHEST_CALL: u8 = 7;
/// Above this, `5♠` for one seat is the usual shorthand for a long suit.
const HIGHEST_LIKELY_CALL_OF_A_SEAT: u8 = 4;
/// The least length that makes a suit worth naming.
const LONG_SUIT: u8 = 4;
/// A side's `4-6 spades` may be a fit, but its `5-7 spades` is surely a range.
const LONGEST_USUAL_FIT: u8 = 10;

/// A term, and the text that gave it.
#[derive(Clone, Copy)]
pub(in crate::bridge) struct Spelling<'a> {
    pub(in crate::bridge) term: Term,
    /// As it was typed, with its unit if it has one.
    pub(in crate::bridge) typed: &'a str,
}

/// The two meanings of a term.
pub(in crate::bridge) struct Readings {
    pub(in crate::bridge) taken: String,
    /// A spelling of `taken` that can mean nothing else.
    pub(in crate::bridge) plainly: String,
    /// How to type the other meaning, and what it is.
    pub(in crate::bridge) other: String,
}

impl Readings {
    pub(in crate::bridge) fn warning(self, subject: Subject, typed: &str) -> Warning {
        let message = format!(
            "{} for {} is read as {}: type `{}` for that, or {}",
            quoted(typed),
            subject.name(),
            self.taken,
            self.plainly,
            self.other
        );
        Warning {
            who: subject.example(),
            message,
        }
    }
}

/// The warnings for the terms of one claim.
pub(in crate::bridge) fn of_spellings(subject: Subject, spellings: &[Spelling]) -> Vec<Warning> {
    let who = subject.example();
    let lists_lengths = lists_lengths(spellings);

    let warning = |spelling: &Spelling| {
        let readings = match spelling.term {
            Term::Points(points) => spelling.points_or_lengths(who, points),
            Term::Pattern(_) => spelling.any_order_or_suit_order(),
            Term::Length(suit, length) => spelling
                .total_or_split(who, suit, length)
                .or_else(|| spelling.length_or_call(who).filter(|_| !lists_lengths)),
            Term::SomeLength(suits, length) => {
                spelling.total_or_split(who, suits.members()[0], length)
            }
            _ => None,
        }?;

        Some(readings.warning(subject, spelling.typed))
    };
    spellings.iter().filter_map(warning).collect()
}

/// Whether the terms run like `5♠ 4♥ 1♣`, which nobody means as an auction.
fn lists_lengths(spellings: &[Spelling]) -> bool {
    let calls: Vec<_> = spellings.iter().filter_map(Spelling::as_call).collect();
    calls.len() > 1 && calls.iter().any(|&(level, _)| level >= LONG_SUIT)
}

impl Spelling<'_> {
    /// The numbers between the dashes, before any unit. `4..5` and `4 to 5` have none.
    fn dashed_numbers(&self) -> Option<Vec<u8>> {
        let text = plain(self.typed);
        let numbers = text.trim_end_matches(|c: char| !c.is_ascii_digit());
        numbers
            .split('-')
            .map(|number| number.trim().parse::<u8>().ok())
            .collect()
    }

    /// The level and suit, if this is spelled as a call is: `1H` or `2♠`.
    fn as_call(&self) -> Option<(u8, Suit)> {
        let Term::Length(suit, length) = self.term else {
            return None;
        };

        let is_digit_and_mark = plain(self.typed).chars().count() == 2;
        (is_digit_and_mark && (1..=HIGHEST_CALL).contains(&length.low))
            .then_some((length.low, suit))
    }

    /// The two lengths that `5-5`, `4-5` or `64` may stand for.
    fn as_two_lengths(&self, who: Who) -> Option<(u8, u8)> {
        let (first, second) = match self.dashed_numbers()?[..] {
            [first, second] => (first, second),
            // No hand has 44 points or more on the usual scale.
            [digits] if who.seat().is_some() && digits >= 44 => (digits / 10, digits % 10),
            _ => return None,
        };

        let are_alike = first == second && first > 0;
        let are_long = first.min(second) >= LONG_SUIT;
        // `5-7` is a common range of points, and a rare shape.
        let are_usual = second < Unit::LONGEST_USUAL_SUIT && first <= Unit::LONGEST_USUAL_SUIT;
        let may_be_split = who.seat().is_none() && first > 0;

        (are_usual && (are_alike || are_long || may_be_split)).then_some((first, second))
    }

    fn points_or_lengths(&self, who: Who, points: Interval) -> Option<Readings> {
        let is_bare = plain(self.typed).ends_with(|c: char| c.is_ascii_digit());
        let (first, second) = self.as_two_lengths(who).filter(|_| is_bare)?;

        let other = match who.seat() {
            Some(_) => two_suits_advice(first, second),
            None => split_advice(who, Suit::Spades, first, second),
        };
        Some(Readings {
            taken: points.of("point"),
            plainly: self.term.to_string(),
            other,
        })
    }

    fn any_order_or_suit_order(&self) -> Option<Readings> {
        let dashed = plain(self.typed).replace(' ', "").to_ascii_lowercase();
        let plainly = self.term.to_string();
        if !dashed.contains('-') || dashed == plainly {
            return None;
        }

        Some(Readings {
            taken: "those lengths in any suits".into(),
            plainly,
            other: format!(
                "`{}` for spades, hearts, diamonds and clubs in that order",
                dashed.replace('-', "=")
            ),
        })
    }

    fn total_or_split(&self, who: Who, suit: Suit, length: Interval) -> Option<Readings> {
        let [first, second] = self.dashed_numbers()?[..] else {
            return None;
        };

        let total = first + second;
        let is_even_split = first == second && usize::from(total) <= Hand::FULL;
        if who.seat().is_some() || total == 0 || !(is_even_split || total <= LONGEST_USUAL_FIT) {
            return None;
        }

        Some(Readings {
            taken: format!("{length} in the two hands together"),
            plainly: self.term.to_string().replace('-', " to "),
            other: split_advice(who, suit, first, second),
        })
    }

    fn length_or_call(&self, who: Who) -> Option<Readings> {
        let (level, suit) = self.as_call()?;

        let shown = match (who.seat(), level) {
            (None, _) => format!("25+, 8+ {suit}"),
            (Some(_), 1) => format!("12-21, 5+ {suit}"),
            (Some(_), ..=HIGHEST_LIKELY_CALL_OF_A_SEAT) => format!("5-10, {} {suit}", level + 4),
            (Some(_), _) => return None,
        };

        let cards = counted(level, suit.name().trim_end_matches('s'));
        Some(Readings {
            taken: format!("exactly {cards}"),
            plainly: cards,
            other: format!("what the call shows, such as `{shown}`"),
        })
    }
}

/// How to type two lengths, in any suits or in named ones.
fn two_suits_advice(first: u8, second: u8) -> String {
    let named = format!("`{first} spades, {second} hearts`");
    if usize::from(first + second) > Hand::FULL {
        return format!("name two suits for their lengths, as in {named}");
    }

    let (longer, shorter) = (first.max(second), first.min(second));
    format!("`{longer}{shorter}xx` for two suits of those lengths, or name them, as in {named}")
}

/// How to type that one partner has `first` cards of `suit`, and the other `second`.
fn split_advice(side: Who, suit: Suit, first: u8, second: u8) -> String {
    let claims: Vec<_> = side
        .seats()
        .zip([first, second])
        .map(|(seat, length)| format!("`{}: {length} {suit}`", Who::from(seat)))
        .collect();
    format!("{} for a split", claims.join(" and "))
}
