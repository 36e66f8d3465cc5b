//! Reading a claim, with the place and the cause of any mistake.
//!
//! The grammar gives the text's own tree, in its own order. That is checked for numbers with two
//! meanings, and then tidied into a claim.

mod cards;
mod counts;
mod grammar;
mod lacks;
mod numbers;
mod terms;
mod unclear;
mod unfinished;
mod words;

use winnow::Parser;

use super::{Claim, Clause, Logic, Subject};
use crate::bridge::flaw::{ClaimFlaw, Expected};
use crate::bridge::{Flaw, Who};
use crate::text::Traced;
use crate::text::{Caused, span_of};
use grammar::WrittenClause;
use words::{Fault, Parsed};

/// Room for the most terms, each printed at its longest.
const MOST_BYTES: usize = 100 * ClaimFlaw::MOST_TERMS;

type Reading = Result<Claim, Caused<Flaw>>;

pub(super) fn claim(typed: &str) -> Reading {
    unfinished::judged(typed, |typed| read(None, typed))
}

/// Terms about `who`, with or without its name and a colon before them.
pub(super) fn claim_about(who: Who, typed: &str) -> Reading {
    match typed.split_once(':') {
        Some((label, _)) if Who::named(label) == Some(who) => claim(typed),
        _ => unfinished::judged(typed, |typed| read(Some(Subject::One(who)), typed)),
    }
}

/// Reads terms about `subject` or, without one, a whole claim.
fn read(subject: Option<Subject>, typed: &str) -> Reading {
    if typed.len() > MOST_BYTES {
        return Err(Caused::new(ClaimFlaw::TooLong.into(), 0..typed.len()));
    }

    let text = words::without_phrases(&Traced::of(typed).plain());
    let source = Source { typed, text: &text };

    let written = source.parse(subject)?;
    source.check(&written)?;

    let claim = Claim(written.tidied(&|clause| Logic::Is(clause.meaning())));
    if depth(&claim) > ClaimFlaw::MOST_LEVELS {
        return Err(source.blame_all(|_| ClaimFlaw::TooDeep));
    }

    Ok(claim)
}

fn depth(Claim(logic): &Claim) -> usize {
    let clauses = logic.leaves().into_iter();
    let deepest = clauses.map(|Clause { terms, .. }| terms.depth()).max();
    logic.depth() + deepest.unwrap_or(0)
}

/// What was typed, and the tidier text that the grammar reads.
struct Source<'a> {
    typed: &'a str,
    text: &'a Traced,
}

impl<'a> Source<'a> {
    fn parse(&self, subject: Option<Subject>) -> Result<Logic<WrittenClause<'a>>, Caused<Flaw>> {
        let text = self.text.as_str();
        if subject.is_none() && grammar::opens_with_bracket(text) {
            return self.run(grammar::clauses, text);
        }

        let (subject, terms) = match subject {
            Some(subject) => (subject, text),
            None => self.labelled()?,
        };
        if terms.contains(':') {
            return Err(self.blame_all(ClaimFlaw::SeveralClaims));
        }
        if terms.trim().is_empty() {
            return Err(self.blame_all(ClaimFlaw::NotAClaim).unfinished_if(true));
        }

        self.run(|input| grammar::clause(subject, input), terms)
            .map(Logic::Is)
    }

    /// The subject before the colon, and the text after it.
    fn labelled(&self) -> Result<(Subject, &'a str), Caused<Flaw>> {
        let text = self.text.as_str();
        let Some((label, terms)) = text.split_once(':') else {
            let mistake = self.blame_all(ClaimFlaw::NotAClaim);
            return Err(mistake.unfinished_if(Subject::is_begun_by(text)));
        };

        let subject = grammar::subject(label).map_err(|fault| self.locate(fault))?;
        Ok((subject, terms))
    }

    /// Reads the whole of `text` with `parser`.
    fn run<T>(
        &self,
        parser: impl FnMut(&mut &'a str) -> Parsed<'a, T>,
        text: &'a str,
    ) -> Result<T, Caused<Flaw>> {
        grammar::check_brackets(text).map_err(|fault| self.locate(fault))?;

        let (read, _) = (parser, words::expect(Expected::Term, words::end))
            .parse(text)
            .map_err(|error| self.locate(error.into_inner()))?;
        Ok(read)
    }

    fn check(&self, written: &Logic<WrittenClause<'a>>) -> Result<(), Caused<Flaw>> {
        let clauses = written.leaves();

        let terms = clauses.iter().flat_map(|clause| clause.terms.leaves());
        let size: usize = terms.map(|term| term.meaning.leaves().len()).sum();
        if size > ClaimFlaw::MOST_TERMS {
            return Err(self.blame_all(|_| ClaimFlaw::TooLong));
        }

        let mut clauses = clauses.iter();
        match clauses.find_map(|clause| unclear::first_number(&clause.terms, self.text.as_str())) {
            Some(number) => Err(self
                .text
                .blame(number, ClaimFlaw::UnclearNumber(number.into()))),
            None => Ok(()),
        }
    }

    fn locate(&self, fault: Fault<'a>) -> Caused<Flaw> {
        let (part, flaw) = fault.explained();
        self.text.blame(part, flaw)
    }

    fn blame_all(&self, flaw: fn(String) -> ClaimFlaw) -> Caused<Flaw> {
        let whole = self.typed.trim();
        let span = span_of(whole, self.typed);
        Caused::new(flaw(whole.into()).into(), span)
    }
}
