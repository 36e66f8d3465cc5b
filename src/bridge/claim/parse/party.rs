//! The words before a clause's terms, which say whom it is about.

use super::cursor::{Cursor, take};
use crate::bridge::claim::Subject;
use crate::bridge::claim::vocabulary::{Quorum, Word};
use crate::bridge::{Suit, Who};
use crate::text::Mistake;

/// The longest label that may stand before a colon, such as `North - South`.
const LONGEST_LABEL: usize = 20;

/// Some subjects, and how many of them must meet the terms.
pub struct Party {
    pub quorum: Quorum,
    pub subjects: Vec<Subject>,
}

impl Party {
    pub fn of(who: Who) -> Self {
        Self {
            quorum: Quorum::Any,
            subjects: vec![Subject::One(who)],
        }
    }

    /// A party and the colon or verb after it, if they come next.
    pub fn read(at: &mut Cursor) -> Option<Result<Self, Mistake>> {
        at.attempt(Self::labelled)
            .map(Ok)
            .or_else(|| at.attempt(Self::spoken))
    }

    /// Any spelling of a seat or a side, before a colon.
    fn labelled(at: &mut Cursor) -> Option<Self> {
        let (colon, _) = at
            .rest()
            .char_indices()
            .take(LONGEST_LABEL)
            .find(|&(_, c)| c == ':')?;
        // `North & South` is as unclear as `North and South`.
        let who = Who::named(&at.rest()[..colon]).filter(|_| !at.rest()[..colon].contains('&'))?;
        at.advance(colon + 1);
        Some(Self::of(who))
    }

    fn spoken(at: &mut Cursor) -> Option<Result<Self, Mistake>> {
        let start = *at;
        at.attempt(|at| at.eat(Word::Either).then(|| Self::named(&mut at.clone()))?);
        let is_denied = at
            .attempt(|at| at.eat(Word::No).then(|| Self::named(&mut at.clone()))?)
            .is_some();
        let mut is_each = at
            .attempt(|at| at.eat(Word::Each).then(|| Self::named(&mut at.clone()))?)
            .is_some();
        let mut party = Self::named(at)?;
        at.is_denying = is_denied || party.quorum == Quorum::None;

        let mut joint = None;
        while let Some((word, next)) = at.attempt(|at| {
            let word = at.take(|word| [Word::And, Word::Or].contains(&word).then_some(word))?;
            let next = Self::named(at).filter(|next| next.quorum == Quorum::Any)?;
            (*joint.get_or_insert(word) == word).then_some((word, next))
        }) {
            party.quorum = if word == Word::And {
                Quorum::All
            } else {
                Quorum::Any
            };
            party.subjects.extend(next.subjects);
        }

        let name = at.since(start);
        let has_verb = |mut at: Cursor| {
            at.rest().starts_with(':')
                || at.eat_any(&[Word::Has, Word::Not, Word::Opens, Word::Passes])
        };
        is_each |= at
            .attempt(|at| at.eat(Word::Each).then_some(()).filter(|()| has_verb(*at)))
            .is_some();
        let is_together = take!(at, Word::Together | Word::Among(_) => ()).is_some();

        // Without a verb, `S` is a suit and `any` an article.
        let mut as_term = start;
        as_term.take(|word| (!matches!(word, Word::Party(..))).then_some(()));
        let is_term_word = as_term.rest().len() <= at.rest().len() || is_denied;
        if !has_verb(*at) && (is_term_word || party.subjects == [Subject::AnySeat]) {
            return None;
        }
        if at.sees(Word::Not) && start.sees(Word::Suit(Suit::Spades)) {
            return None;
        }
        at.eat_mark(":");

        if name == "WE" {
            return Some(Err(at.two_ways(name, "NS", "EW")));
        }
        let side = party.side();
        match (party.quorum, side) {
            _ if is_denied => party.quorum = Quorum::None,
            (Quorum::All, Some(side)) if is_together => party = Self::of(side),
            (Quorum::All, Some(_)) if joint.is_some() && !is_each => {
                let [each, together] = ["each", "together"].map(|word| format!("{name} {word}"));
                return Some(Err(at.two_ways(name, &each, &together)));
            }
            _ if is_each => party = party.seat_by_seat(),
            _ if is_together && party.subjects.len() > 1 => {
                return Some(Err(
                    at.wrong(name, "are not partners, so their cards are not added up")
                ));
            }
            _ => {}
        }
        Some(Ok(party))
    }

    fn named(at: &mut Cursor) -> Option<Self> {
        take!(at, Word::Party(quorum, subjects) => Self { quorum, subjects: subjects.to_vec() })
    }

    /// The side whose two seats these subjects are.
    fn side(&self) -> Option<Who> {
        let mut subjects = self.subjects.clone();
        subjects.sort();
        let has_these_seats = |side: &Who| {
            side.seats()
                .map(|seat| Subject::One(seat.into()))
                .eq(subjects.clone())
        };
        [Who::NORTH_SOUTH, Who::EAST_WEST]
            .into_iter()
            .find(has_these_seats)
    }

    /// `EW each` is East and West.
    fn seat_by_seat(self) -> Self {
        let seats = |subject: Subject| match subject.who() {
            Some(who) => who.seats().map(|seat| Subject::One(seat.into())).collect(),
            None => vec![subject],
        };
        Self {
            quorum: Quorum::All,
            subjects: self.subjects.into_iter().flat_map(seats).collect(),
        }
    }
}

/// Whether a clause with a subject of its own comes next.
pub fn starts_here(mut at: Cursor) -> bool {
    Party::read(&mut at).is_some()
}

/// The same, though it be in brackets or after `not`.
pub fn starts_within(mut at: Cursor) -> bool {
    while !starts_here(at) {
        if !at.eat_mark("(") && !at.eat(Word::Not) {
            return false;
        }
    }
    true
}
