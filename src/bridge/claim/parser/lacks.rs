//! What follows `no`.

use winnow::Parser;
use winnow::combinator::{alt, not, opt, preceded, terminated};

use super::cards::{cards, in_every_suit, whole_rank};
use super::counts::{Counted, long_suit, measure};
use super::terms::{comparison, shortness};
use super::words::{Fault, Parsed, keyword, long_word, or, spaces, suit};
use crate::bridge::claim::{Interval, Logic, Suits, Term};
use crate::bridge::flaw::ClaimFlaw;
use crate::bridge::{Card, Hand, Suit};

/// A player's `no void or singleton` denies both, and `no void in spades or hearts` denies a void
/// in each.
pub(super) fn lacks<'a>(input: &mut &'a str) -> Parsed<'a, Logic<Term>> {
    let start = *input;
    let (mut last, mut last_text) = lack.with_taken().parse_next(input)?;
    let mut parts = vec![last.clone()];

    loop {
        let so_far = |rest: &str| start[..start.len() - rest.len()].trim();
        let unclear = |text: &'a str| Fault::new(text, ClaimFlaw::UnclearLack(text.into())).stop();

        let lone_suit = (or, opt(keyword(&["in"])), suit, not(comparison));
        if let Some(((), _, suit, ())) = opt(lone_suit).parse_next(input)? {
            match in_another_suit(&last, last_text, suit) {
                Some(part) => parts.push(part),
                None => return unclear(so_far(input)),
            }
            continue;
        }

        let next = opt(preceded((or, spaces), lack.with_taken())).parse_next(input)?;
        let Some((part, text)) = next else {
            return Ok(Logic::all(parts));
        };

        // In `no ace or king of spades`, the suit may be the ace's too.
        if names_only_ranks(last_text) && ends_with_suit(text) && cards.parse(text).is_ok() {
            return unclear(so_far(input));
        }
        parts.push(part.clone());
        last = part;
        last_text = text;
    }
}

fn lack<'a>(input: &mut &'a str) -> Parsed<'a, Logic<Term>> {
    let counted = alt((
        alt((cards, whole_rank, lettered_ranks)).map(Counted::Cards),
        terminated(suit, not(comparison)).map(Counted::Length),
        measure,
    ));

    alt((
        alt((shortness, long_suit.map(Logic::Is))).map(Logic::negated),
        counted.map(|counted| Logic::Is(counted.term(Interval::exactly(0)))),
    ))
    .parse_next(input)
}

/// With a digit first, `no 4333` would deny fours and threes.
fn lettered_ranks<'a>(input: &mut &'a str) -> Parsed<'a, Hand> {
    long_word
        .verify(|word: &str| word.starts_with(char::is_alphabetic))
        .verify_map(in_every_suit)
        .parse_next(input)
}

fn names_only_ranks(text: &str) -> bool {
    alt((whole_rank, lettered_ranks)).parse(text).is_ok()
}

fn ends_with_suit(text: &str) -> bool {
    text.rsplit(' ').next().and_then(Suit::named).is_some()
}

/// What `or hearts` denies after `lack`, which was written as `text`. `None` if that is unclear.
fn in_another_suit(lack: &Logic<Term>, text: &str, suit: Suit) -> Option<Logic<Term>> {
    let terms = lack.leaves();
    let names_a_place = |term: &&Term| match term {
        Term::SomeLength(suits, _) => *suits != Suits::All,
        Term::Length(..) | Term::SuitPoints(..) => true,
        Term::Holds(..) => !names_only_ranks(text),
        _ => false,
    };
    if !terms.iter().any(names_a_place) {
        return Some(Logic::Is(Term::Length(suit, Interval::exactly(0))));
    }

    // Only the cards of one suit, named last, can move: `no ♠A or hearts` may deny every heart.
    let can_move = |term: &&Term| match term {
        Term::Holds(cards, _) => {
            let is_whole = |it| usize::from(cards.lengths()[it]) == cards.len();
            ends_with_suit(text) && Suit::ALL.into_iter().any(is_whole)
        }
        _ => true,
    };
    let moved = |term: &Term| match *term {
        Term::Length(_, length) | Term::SomeLength(_, length) => Term::Length(suit, length),
        Term::SuitPoints(_, points) => Term::SuitPoints(suit, points),
        Term::Holds(cards, count) => {
            let cards = cards.cards().map(|card| Card::new(suit, card.rank));
            Term::Holds(cards.collect(), count)
        }
        other => other,
    };
    let can_all_move = terms.iter().all(can_move);
    can_all_move.then(|| lack.tidied(&|term| Logic::Is(moved(term))))
}
