//! How terms join into a clause, and clauses into a claim.
//!
//! ```text
//! list     = choice ("," choice)*
//! choice   = run ("or" run)*
//! run      = operand ("and"? operand)*
//! operand  = "not"* (leaf | "(" list ")")
//! ```
//!
//! In a clause a leaf is a term. In a claim it is `"(" subject ":" list ")"`.

use winnow::Parser;
use winnow::combinator::{alt, opt, peek, preceded, repeat, separated, terminated};
use winnow::token::{one_of, take_till};

use super::terms::{self, Written};
use super::words::{Fault, Parsed, end, expect, keyword, mark, or, spaces};
use crate::bridge::Flaw;
use crate::bridge::claim::{Clause, Logic, Subject};
use crate::bridge::flaw::{ClaimFlaw, Expected};

/// A clause as it was written.
pub(super) struct WrittenClause<'a> {
    pub(super) subject: Subject,
    pub(super) terms: Logic<Written<'a>>,
}

impl WrittenClause<'_> {
    pub(super) fn meaning(&self) -> Clause {
        Clause {
            subject: self.subject,
            terms: self.terms.tidied(&|written| written.meaning.clone()),
        }
    }
}

/// Whether `text` starts as clauses in brackets do, and not with a subject.
pub(super) fn opens_with_bracket(mut text: &str) -> bool {
    alt((mark("("), keyword(&["not"])))
        .parse_next(&mut text)
        .is_ok()
}

/// Refuses a bracket that closes nothing, and more open ones than the stack should carry.
pub(super) fn check_brackets(text: &str) -> Result<(), Fault<'_>> {
    // A printed claim has a bracket for each level, and one for the clause.
    let most_open = ClaimFlaw::MOST_LEVELS + 1;

    let mut open = 0;
    for bracket in text.matches(['(', ')']) {
        match bracket {
            "(" if open == most_open => return Err(Fault::new(bracket, ClaimFlaw::TooDeep)),
            "(" => open += 1,
            _ if open == 0 => return Err(Fault::new(bracket, ClaimFlaw::StrayBracket)),
            _ => open -= 1,
        }
    }
    Ok(())
}

pub(super) fn subject(label: &str) -> Result<Subject, Fault<'_>> {
    let label = label.trim();
    Subject::named(label).ok_or_else(|| Fault::Wrong(label, Flaw::NotAWho(label.into())))
}

/// Clauses in brackets, joined.
pub(super) fn clauses<'a>(input: &mut &'a str) -> Parsed<'a, Logic<WrittenClause<'a>>> {
    let formula = Formula {
        leaf: &bracketed_clause,
        expected: Expected::Claim,
    };
    formula.list(input)
}

/// The terms after the colon.
pub(super) fn clause<'a>(subject: Subject, input: &mut &'a str) -> Parsed<'a, WrittenClause<'a>> {
    let formula = Formula {
        leaf: &|input| terms::term(subject, input),
        expected: Expected::Term,
    };
    let terms = formula.list(input)?;
    Ok(WrittenClause { subject, terms })
}

fn bracketed_clause<'a>(input: &mut &'a str) -> Parsed<'a, WrittenClause<'a>> {
    let label = preceded(mark("("), take_till(0.., [':', '(', ')'])).parse_next(input)?;
    if input.is_empty() && Subject::is_begun_by(label) && !label.trim().is_empty() {
        let flaw = ClaimFlaw::NotAClaim(label.trim().into());
        return Fault::new(label.trim(), flaw).unfinished_if(true).stop();
    }

    mark(":").parse_next(input)?;
    let subject = subject(label).or_else(Fault::stop)?;

    let terms = input.split(['(', ')']).next().unwrap_or(input);
    if terms.contains(':') {
        let terms = terms.trim();
        return Fault::new(terms, ClaimFlaw::SeveralClaims(terms.into())).stop();
    }
    terminated(|input: &mut _| clause(subject, input), closing).parse_next(input)
}

/// The grammar of joining, for one kind of leaf.
struct Formula<'p, 'a, T> {
    leaf: &'p dyn Fn(&mut &'a str) -> Parsed<'a, T>,
    expected: Expected,
}

impl<'a, T> Formula<'_, 'a, T> {
    /// Spare commas and `and`s are passed over, as in `12, and 5 spades,`.
    fn list(&self, input: &mut &'a str) -> Parsed<'a, Logic<T>> {
        let joints = || repeat::<_, _, (), _, _>(0.., alt((comma, and)));
        joints().parse_next(input)?;

        let mut parts = vec![self.choice(input)?];
        loop {
            joints().parse_next(input)?;
            if opt(peek(alt((end, mark(")")))))
                .parse_next(input)?
                .is_some()
            {
                return Ok(joined(parts, Logic::All));
            }
            if let Some(word) = opt(or.take()).parse_next(input)? {
                return Fault::new(word.trim(), ClaimFlaw::OrAfterComma).stop();
            }
            parts.push(self.choice(input)?);
        }
    }

    fn choice(&self, input: &mut &'a str) -> Parsed<'a, Logic<T>> {
        let parts = separated(1.., |input: &mut _| self.run(input), or).parse_next(input)?;
        Ok(joined(parts, Logic::Any))
    }

    fn run(&self, input: &mut &'a str) -> Parsed<'a, Logic<T>> {
        let mut parts = vec![self.operand(input)?];
        loop {
            let () = repeat(0.., and).parse_next(input)?;
            if opt(peek(alt((end, mark(")"), comma, or))))
                .parse_next(input)?
                .is_some()
            {
                return Ok(joined(parts, Logic::All));
            }
            parts.push(self.operand(input)?);
        }
    }

    fn operand(&self, input: &mut &'a str) -> Parsed<'a, Logic<T>> {
        let nots: usize = repeat(0.., keyword(&["not"])).parse_next(input)?;

        let leaf = (|input: &mut _| (self.leaf)(input)).map(Logic::Is);
        let group = (mark("("), |input: &mut _| self.list(input), closing).map(|(_, it, _)| it);
        let operand = expect(self.expected, alt((leaf, group))).parse_next(input)?;

        Ok(match nots % 2 {
            0 => operand,
            _ => Logic::Not(Box::new(operand)),
        })
    }
}

/// Keeps the parts as they were written, for the checks that depend on their order.
fn joined<T>(mut parts: Vec<Logic<T>>, list: fn(Vec<Logic<T>>) -> Logic<T>) -> Logic<T> {
    if parts.len() == 1 {
        parts.swap_remove(0)
    } else {
        list(parts)
    }
}

fn closing<'a>(input: &mut &'a str) -> Parsed<'a, ()> {
    expect(Expected::ClosingBracket, mark(")")).parse_next(input)
}

fn comma<'a>(input: &mut &'a str) -> Parsed<'a, ()> {
    (spaces, one_of([',', ';', '\n', '\r']))
        .void()
        .parse_next(input)
}

/// The stroke is that of `5♠/4♥`.
fn and<'a>(input: &mut &'a str) -> Parsed<'a, ()> {
    alt((keyword(&["and"]), mark("&"), mark("/"))).parse_next(input)
}
