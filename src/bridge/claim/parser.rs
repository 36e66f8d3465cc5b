//! Reading a claim: whom it is about, and then its terms from left to right.

use std::iter::Peekable;

use super::numbers::{self, ShapeNotation};
use super::{Claim, Interval, Term, TypedClaim, words};
use crate::bridge::flaw::{ClaimFlaw, Unit};
use crate::bridge::traced::Traced;
use crate::bridge::warning::{self, Spelling};
use crate::bridge::{Flaw, Suit, Who};
use crate::text::Mistake;

/// Terms about `who`, with or without its name and a colon before them.
pub(super) fn claim_about(who: Who, typed: &Traced) -> Result<TypedClaim, Mistake<Flaw>> {
    match typed.as_str().split_once(':') {
        Some((label, _)) if Who::named(label) == Some(who) => claim(typed),
        _ => terms(who, &typed.plain(), typed),
    }
}

pub(super) fn claim(typed: &Traced) -> Result<TypedClaim, Mistake<Flaw>> {
    let whole = typed.as_str().trim();
    let not_a_claim = || typed.blame(whole, ClaimFlaw::NotAClaim(whole.into()));

    let plain = typed.plain();
    let Some((label, rest)) = plain.as_str().split_once(':') else {
        let is_label = Who::ALL.iter().any(|who| who.name_starts_with(whole));
        return Err(not_a_claim().unfinished_if(is_label));
    };

    let label = label.trim();
    let Some(who) = Who::named(label) else {
        return Err(plain.blame(label, Flaw::NotAWho(label.into())));
    };
    terms(who, &plain.excerpt(rest), typed)
}

/// Reads `text`, which is the part of what was `typed` that holds the terms.
fn terms(who: Who, text: &Traced, typed: &Traced) -> Result<TypedClaim, Mistake<Flaw>> {
    let whole = typed.as_str().trim();
    if text.as_str().contains(':') {
        return Err(typed.blame(whole, ClaimFlaw::SeveralClaims(whole.into())));
    }

    let text = words::without_phrases(text);
    let written = TermParser::new(who, &text).read_all()?;
    if written.is_empty() {
        return Err(typed
            .blame(whole, ClaimFlaw::NotAClaim(whole.into()))
            .unfinished_if(true));
    }

    let spellings: Vec<_> = written
        .iter()
        .map(|written| {
            let start = text.span(written.first_word).start;
            let end = text.span(written.last_word).end;
            Spelling {
                term: written.term,
                typed: &typed.as_str()[start..end],
            }
        })
        .collect();

    Ok(TypedClaim {
        claim: Claim::new(who, written.iter().map(|written| written.term).collect()),
        warnings: warning::of_spellings(who, &spellings),
    })
}

/// A term, and how it was written.
#[derive(Clone, Copy)]
struct WrittenTerm<'a> {
    term: Term,
    first_word: &'a str,
    /// The unit, or else the first word again.
    last_word: &'a str,
    /// Whether this is points with no word such as `hcp` to say so.
    is_bare_number: bool,
}

struct TermParser<'a> {
    who: Who,
    text: &'a Traced,
    read: Vec<WrittenTerm<'a>>,
    /// The term just read, if it is in the same clause as the next.
    previous: Option<WrittenTerm<'a>>,
}

impl<'a> TermParser<'a> {
    fn new(who: Who, text: &'a Traced) -> Self {
        Self {
            who,
            text,
            read: Vec::new(),
            previous: None,
        }
    }

    fn read_all(mut self) -> Result<Vec<WrittenTerm<'a>>, Mistake<Flaw>> {
        for clause in words::clauses(self.text.as_str()) {
            self.read_clause(clause)?;
        }
        self.check_shapes()?;

        Ok(self.read)
    }

    fn read_clause(&mut self, clause: &'a str) -> Result<(), Mistake<Flaw>> {
        self.previous = None;

        let mut rest = words::words(clause).peekable();
        while let Some(word) = rest.next() {
            if word.eq_ignore_ascii_case("and") {
                continue;
            }

            let written = self.term(word, &mut rest).map_err(|flaw| {
                let may_go_on = self.may_go_on(word, &flaw);
                self.text.blame(word, flaw).unfinished_if(may_go_on)
            })?;
            self.read.push(written);
            self.previous = Some(written);
        }
        Ok(())
    }

    /// The term that starts at `word`. It takes its unit, if it has one, from `rest`.
    fn term(
        &self,
        word: &'a str,
        rest: &mut Peekable<impl Iterator<Item = &'a str>>,
    ) -> Result<WrittenTerm<'a>, ClaimFlaw> {
        let mut is_bare_number = false;
        let mut unit = None;

        let term = if !words::is_number(word) {
            words::named_term(word)?
        } else if let Some(notation) = ShapeNotation::of(word) {
            notation.read(word)?
        } else if let Some(suit) = rest.peek().and_then(|next| Suit::named(next)) {
            unit = rest.next();
            Term::Length(suit, numbers::interval(word, Unit::Cards(suit))?)
        } else {
            unit = rest.next_if(|next| words::is_points_unit(next));
            is_bare_number = unit.is_none();
            self.points(word, is_bare_number)?
        };

        Ok(WrittenTerm {
            term,
            first_word: word,
            last_word: unit.unwrap_or(word),
            is_bare_number,
        })
    }

    /// Refuses a bare number that may have been meant as a length, as in `5 4 3 1` or `11+ ♠5+`.
    fn points(&self, word: &str, is_bare: bool) -> Result<Term, ClaimFlaw> {
        let points = numbers::interval(word, Unit::Points)?;

        let follows_suit = self
            .previous
            .is_some_and(|previous| matches!(previous.term, Term::Length(..)));
        let may_be_length = is_bare && follows_suit && looks_like_length(points);

        let clashes = self.read.iter().any(|earlier| match earlier.term {
            Term::Points(other) => (is_bare || earlier.is_bare_number) && !narrows(points, other),
            _ => false,
        });

        if may_be_length || clashes {
            return Err(ClaimFlaw::UnclearNumber(word.into()));
        }
        Ok(Term::Points(points))
    }

    fn check_shapes(&self) -> Result<(), Mistake<Flaw>> {
        if self.who.seat().is_none()
            && let Some(shape) = self.read.iter().find(|written| written.term.is_shape())
        {
            let flaw = ClaimFlaw::ShapeOfASide {
                word: shape.first_word.into(),
                side: self.who,
            };
            return Err(self.text.blame(shape.first_word, flaw));
        }
        Ok(())
    }

    /// Whether the term at `word` has this flaw only because the text stops part-way through it.
    fn may_go_on(&self, word: &str, flaw: &ClaimFlaw) -> bool {
        if words::is_number(word) {
            return self.number_may_go_on(word, flaw);
        }

        let rest = self.text.onwards_from(word).trim_end();
        let follows_number = self
            .previous
            .is_some_and(|previous| previous.is_bare_number);
        words::starts_free_word(rest) || (follows_number && words::starts_word_after_number(rest))
    }

    fn number_may_go_on(&self, word: &str, flaw: &ClaimFlaw) -> bool {
        let after = self.text.after(word).trim();

        match flaw {
            ClaimFlaw::UnclearNumber(_) => {
                !words::is_points_unit(after) && words::starts_word_after_number(after)
            }
            // In `15-17 h`, the initial of a suit may be that of `hcp`.
            ClaimFlaw::TooMany {
                unit: Unit::Cards(_),
                ..
            } => words::starts_points_unit(after) || words::starts_free_word(after),
            _ if after.is_empty() => {
                let has_shape = self.who.seat().is_some();
                numbers::starts_interval(word) || (has_shape && numbers::starts_shape(word))
            }
            _ => false,
        }
    }
}

fn looks_like_length(interval: Interval) -> bool {
    interval.low <= Unit::LONGEST_USUAL_SUIT
        && interval.high.is_none_or(|high| high == interval.low)
}

/// Whether the two make sense as bounds on one number, as `12+` and `0-17` do.
fn narrows(one: Interval, other: Interval) -> bool {
    let spreads_to = |from: Interval, to: Interval| {
        from.high
            .is_none_or(|high| high > from.low && high >= to.low)
    };
    let has_top = one.high.is_some() || other.high.is_some();

    has_top && spreads_to(one, other) && spreads_to(other, one)
}
