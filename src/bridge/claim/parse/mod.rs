//! Reads a claim as a player means it. Text that players mean in two ways is refused, with both.
//!
//! ```text
//! claim   = list of clauses
//! clause  = [party] list of terms
//! list    = choice ("," choice)*
//! choice  = run ("or" run)*
//! run     = operand (["and" | "with"] operand)*
//! operand = ("not" | "no")* (leaf | "(" list ")")
//! ```
//!
//! This file joins things. `party` reads whom a clause is about, and `phrase` reads one term, from
//! its `figure` or `lengths` and its `place`. What they read is kept in the types of `said`, and no
//! later step looks at the text: `meaning` settles what depends on a term's neighbours, and `doubt`
//! has the checks for a second meaning. Where no term is found, `nearest` has claims to offer.

mod cursor;
mod doubt;
mod figure;
mod lengths;
mod meaning;
mod nearest;
mod opening;
mod party;
mod phrase;
mod place;
mod said;

use super::vocabulary::{Quorum, Word};
use super::{Clause, Logic, Subject, auction};
use crate::bridge::{Seat, Who};
use crate::text::{Mistake, Traced, listed};
use cursor::Cursor;
use lengths::Lengths;
use party::Party;
use phrase::TermReader;
use said::{COMMAS, FirstWord, Joint, Phrase, PhraseRun, Said};

const MOST_TERMS: usize = 500;
const MOST_LEVELS: usize = 32;
/// Room for the most terms, each printed at its longest.
const MOST_BYTES: usize = 100 * MOST_TERMS;

/// Reads `typed`. If it is all `about` someone, it need not say so, and may speak of nobody else.
pub fn claim(typed: &str, about: Option<Who>) -> Result<Logic<Clause>, Mistake> {
    read(typed, about, true)
}

fn read(typed: &str, about: Option<Who>, offers_claims: bool) -> Result<Logic<Clause>, Mistake> {
    let too_long = || {
        Mistake::new(
            format!("the claim is too long: it may have {MOST_TERMS} terms"),
            0..typed.len(),
        )
    };
    if typed.len() > MOST_BYTES {
        return Err(too_long());
    }

    let text = Traced::of(typed).plain().replace("’", "'");
    // A decimal comma, which would otherwise part two terms.
    let text = [" q", " Q", "q", "Q"].iter().fold(text, |text, unit| {
        text.replace(&format!(",5{unit}"), &format!(".5{unit}"))
    });
    let mut parser = Parser {
        at: Cursor::new(&text),
        after_term: Cursor::new(&text),
        about,
        offers_claims,
        is_side: false,
        subject: "",
        depth: 0,
        terms: Vec::new(),
        clauses: Vec::new(),
    };

    while parser.at.eat(Word::Asking) {}
    let clauses = parser.claims()?;
    let at = parser.at;
    if at.rest().starts_with(')') {
        return Err(at.mistake(&at.rest()[..1], "this `)` closes no bracket"));
    }

    if parser.terms.len().max(clauses.terms().len()) > MOST_TERMS {
        return Err(too_long());
    }
    if clauses.levels() > MOST_LEVELS {
        return Err(too_deep(at, text.as_str()));
    }

    // The order of the clauses is about to be lost.
    let clauses = auction::with_passed_hands(&clauses, &parser.clauses);
    auction::check_calls(std::slice::from_ref(&clauses))
        .map_err(|why| at.mistake(text.as_str(), why))?;
    Ok(clauses)
}

/// Whether a bracket that groups terms comes next, and not that of `(54)22`.
fn opens_a_group(mut at: Cursor) -> bool {
    at.rest().starts_with('(') && Lengths::with_brackets(&mut at).is_none()
}

fn too_deep(at: Cursor, part: &str) -> Mistake {
    at.mistake(
        part,
        format!("the claim is nested too deeply: it may have {MOST_LEVELS} levels"),
    )
}

struct Parser<'a> {
    at: Cursor<'a>,
    /// Where the last term ended.
    after_term: Cursor<'a>,
    about: Option<Who>,
    /// Not while an offer is itself being tried.
    offers_claims: bool,
    /// Whether the clause being read is about a side.
    is_side: bool,
    /// The words that said whom it is about.
    subject: &'a str,
    /// How many brackets are open.
    depth: usize,
    /// Every term so far, in order.
    terms: PhraseRun<'a>,
    /// Every clause so far, in order.
    clauses: Vec<Logic<Clause>>,
}

impl<'a> Parser<'a> {
    fn is_at_close(&self) -> bool {
        self.at.is_at_end() || self.at.rest().starts_with(')')
    }

    /// Passes over commas and spare `and`s, as in `12, and 5 spades,`.
    fn skip_commas(at: &mut Cursor) {
        while at.eat_mark(COMMAS) || Joint::take(at, &Joint::ANDS).is_some() {}
    }

    fn bracketed<T>(&mut self, read: fn(&mut Self) -> Result<T, Mistake>) -> Result<T, Mistake> {
        // A printed claim has a bracket for each level, and one for the clause.
        if self.depth > MOST_LEVELS + 1 {
            return Err(too_deep(self.at, self.at.rest()));
        }

        self.depth += 1;
        let was_denying = std::mem::take(&mut self.at.is_denying);
        let inner = read(self)?;
        self.at.is_denying = was_denying;
        self.depth -= 1;
        if self.at.eat_mark(")") {
            Ok(inner)
        } else {
            Err(self.at.expecting("`)`"))
        }
    }

    fn or_after_comma(&self) -> Mistake {
        let advice = "after a comma is unclear: put `or` between all the choices, and bracket any that has several terms";
        self.at.wrong(self.at.next_run(), advice)
    }

    // Clauses.

    fn claims(&mut self) -> Result<Logic<Clause>, Mistake> {
        let mut parts = Vec::new();
        loop {
            Self::skip_commas(&mut self.at);
            if self.is_at_close() && !parts.is_empty() {
                return Ok(Logic::all(parts));
            }
            if self.at.sees(Word::Or) && !parts.is_empty() {
                return Err(self.or_after_comma());
            }

            let mut choices = vec![self.clause_run()?];
            while self.at.eat(Word::Or) {
                choices.push(self.clause_run()?);
            }
            parts.push(Logic::any(choices));
        }
    }

    fn clause_run(&mut self) -> Result<Logic<Clause>, Mistake> {
        let mut parts = vec![self.clause_operand()?];
        while Joint::take(&mut self.at, &Joint::ANDS).is_some() || party::starts_within(self.at) {
            parts.push(self.clause_operand()?);
        }
        Ok(Logic::all(parts))
    }

    fn clause_operand(&mut self) -> Result<Logic<Clause>, Mistake> {
        if !party::starts_within(self.at) {
            return self.clause_without_a_party();
        }

        let mut is_denied = false;
        while !party::starts_here(self.at) && self.at.eat(Word::Not) {
            is_denied = !is_denied;
        }
        let start = self.at;
        let clauses = match Party::read(&mut self.at).transpose()? {
            Some(party)
                if self
                    .about
                    .is_some_and(|who| party.subjects != [Subject::One(who)]) =>
            {
                return Err(self
                    .at
                    .wrong(self.at.since(start), "has a field of its own"));
            }
            Some(party) => {
                self.subject = self.at.since(start);
                self.clause(&party, true)?
            }
            None => {
                self.at.eat_mark("(");
                self.bracketed(Self::claims)?
            }
        };
        Ok(if is_denied {
            clauses.negated()
        } else {
            clauses
        })
    }

    /// Only the first clause may go without, and it is then about South.
    fn clause_without_a_party(&mut self) -> Result<Logic<Clause>, Mistake> {
        let label = self.at.rest().trim_start_matches('(').split_once(':');
        if let Some((label, _)) = label.filter(|(label, _)| {
            !label.contains(|c: char| c.is_ascii_digit() || "(,;".contains(c))
                && label.split(' ').count() < 3
        }) {
            let advice = "is not a seat or a side: use N, E, S, W, NS or EW, or a word such as partner, we or anyone";
            return Err(self.at.wrong(label.trim(), advice));
        }
        if !self.terms.is_empty() {
            return Err(self.at.expecting("a seat or a side, as in N: 12+,"));
        }
        self.clause(
            &Party::of(self.about.unwrap_or(Seat::South.into())),
            self.about.is_some(),
        )
    }

    fn clause(&mut self, party: &Party, is_named: bool) -> Result<Logic<Clause>, Mistake> {
        self.is_side = party.subjects.iter().any(|subject| subject.is_side());
        let first_term = self.terms.len();
        let terms = self.list()?;
        self.at.is_denying = false;
        doubt::check_neighbours(&self.terms[first_term.saturating_sub(1)..], self.at)?;
        doubt::check_calls(&self.terms[first_term..], self.is_side, self.at)?;

        let about = |&subject| meaning::of_clause(&terms, subject, is_named, self.at);
        let clauses: Vec<_> = party.subjects.iter().map(about).collect::<Result<_, _>>()?;
        let clause = match party.quorum {
            Quorum::Any => Logic::any(clauses),
            Quorum::All => Logic::all(clauses),
            Quorum::None => Logic::all(clauses.into_iter().map(Logic::negated)),
        };
        self.clauses.push(clause.clone());
        Ok(clause)
    }

    // Terms.

    fn joined(
        &self,
        mut parts: Vec<Phrase<'a>>,
        list: fn(Vec<Phrase<'a>>) -> Said<'a>,
    ) -> Phrase<'a> {
        match &parts[..] {
            [first, .., last] => Phrase {
                text: self.at.spanning(first.text, last.text),
                lead: first.lead,
                said: list(parts),
            },
            _ => parts.swap_remove(0),
        }
    }

    /// Takes one of the `wanted` joints, unless it leads to a clause with a subject of its own.
    fn joint(&mut self, wanted: &[Joint]) -> Option<Joint> {
        self.at
            .attempt(|at| Joint::take(at, wanted).filter(|_| !party::starts_within(*at)))
    }

    fn eat_or(&mut self) -> bool {
        self.joint(&[Joint::Or]).is_some()
    }

    fn list(&mut self) -> Result<Phrase<'a>, Mistake> {
        while self.at.eat_mark(COMMAS) {}
        let mut parts = vec![self.choice()?];
        loop {
            let mut ahead = self.at;
            Self::skip_commas(&mut ahead);
            let mut after_or = ahead;
            after_or.eat(Word::Or);
            if party::starts_within(after_or) {
                return Ok(self.joined(parts, Said::All));
            }

            self.at = ahead;
            if self.is_at_close() {
                return Ok(self.joined(parts, Said::All));
            }
            if self.at.sees(Word::Or) {
                return Err(self.or_after_comma());
            }
            self.at.eat(Word::With);
            let next = self.choice()?;
            doubt::check_list(&parts, &next, self.at)?;
            parts.push(next);
        }
    }

    fn choice(&mut self) -> Result<Phrase<'a>, Mistake> {
        let mut runs = vec![self.run()?];
        while self.eat_or() {
            runs.push(self.run()?);
        }
        doubt::check_choice(&runs, self.at)?;

        let choices = runs
            .into_iter()
            .map(|run| self.joined(meaning::attached(run), Said::All));
        Ok(self.joined(choices.collect(), Said::Any))
    }

    fn run(&mut self) -> Result<PhraseRun<'a>, Mistake> {
        let mut run = vec![(Joint::Space, self.operand()?)];
        loop {
            let joint = if let Some(joint) = self
                .joint(&Joint::ANDS)
                .or_else(|| self.joint(&[Joint::With]))
            {
                joint
            } else if self.is_at_close()
                || ![Joint::Space, Joint::With].contains(&Joint::read(&mut self.at.clone()))
                || party::starts_within(self.at)
            {
                doubt::check_run(&run, self.at)?;
                return Ok(run);
            } else {
                Joint::Space
            };
            if !(Joint::ANDS.contains(&joint) && self.is_at_close()) {
                run.push((joint, self.operand()?));
            }
        }
    }

    fn operand(&mut self) -> Result<Phrase<'a>, Mistake> {
        let start = self.at;
        let mut is_denied = false;
        let mut lacks = false;
        let mut lead = None;
        while let Some(word) = self.at.next_denial() {
            self.at.eat(Word::Has);
            self.at.eat(word);
            is_denied = !is_denied;
            lacks = word == Word::No;
            lead.get_or_insert(if lacks { FirstWord::No } else { FirstWord::Not });
        }

        let phrase = if is_denied {
            let was_denying = std::mem::replace(&mut self.at.is_denying, true);
            let denial = self.denial(lacks)?;
            self.at.is_denying = was_denying;
            denial
        } else {
            self.leaf()?
        };
        Ok(Phrase {
            text: self.at.since(start),
            lead: lead.unwrap_or(phrase.lead),
            said: phrase.said,
        })
    }

    /// What follows `not` or `no`. It runs on through `or`, since `no void or singleton` is neither.
    fn denial(&mut self, lacks: bool) -> Result<Phrase<'a>, Mistake> {
        let start = self.at;
        let mut parts = vec![self.denied_leaf(lacks)?];
        loop {
            let before = self.at;
            let is_literal = matches!(&parts[0].said, Said::Not(inner) if matches!(inner.said, Said::Bracketed(_)));
            let is_nor = before.sees(Word::Nor);
            if (is_literal && !is_nor) || !self.eat_or() {
                break;
            }
            let mut ahead = self.at;
            ahead.eat(Word::Has);
            if !is_nor && (opens_a_group(ahead) || ahead.next_denial().is_some()) {
                self.at = before;
                break;
            }

            let next = self.denied_leaf(lacks)?;
            if !is_nor {
                doubt::check_denial(&parts[0], &next, lacks, self.at.since(start), self.at)?;
            }
            parts.push(next);
        }
        Ok(self.joined(parts, Said::All))
    }

    fn denied_leaf(&mut self, lacks: bool) -> Result<Phrase<'a>, Mistake> {
        let start = self.at;
        if lacks && let Some(lack) = TermReader::lack(&mut self.at, self.is_side)? {
            return Ok(self.noted(start, lack));
        }
        let leaf = self.leaf()?;
        Ok(Phrase {
            text: leaf.text,
            lead: leaf.lead,
            said: Said::Not(Box::new(leaf)),
        })
    }

    fn leaf(&mut self) -> Result<Phrase<'a>, Mistake> {
        let start = self.at;
        let mut ahead = self.at;
        ahead.eat(Word::Has);

        let said = if opens_a_group(ahead) && ahead.eat_mark("(") {
            self.at = ahead;
            Said::Bracketed(Box::new(self.bracketed(Self::list)?))
        } else if ahead.eat(Word::Either)
            && place::SuitPlace::read(&mut ahead.clone()).is_none()
            && !ahead.sees(Word::Either)
        {
            // `either` opens a bracket that its last choice closes.
            self.at = ahead;
            let mut choices = vec![self.term()?];
            while self.eat_or() {
                choices.push(self.term()?);
            }
            Said::Bracketed(Box::new(self.joined(choices, Said::Any)))
        } else {
            return self.term();
        };
        Ok(Phrase {
            text: self.at.since(start),
            lead: FirstWord::Other,
            said,
        })
    }

    fn term(&mut self) -> Result<Phrase<'a>, Mistake> {
        let start = self.at;
        match TermReader::term(&mut self.at, self.is_side)? {
            Some(term) => Ok(self.noted(start, term)),
            None => Err(self.no_term()),
        }
    }

    /// Keeps `term`, which was read from `start`, with what joins it to the one before.
    fn noted(&mut self, start: Cursor<'a>, term: Phrase<'a>) -> Phrase<'a> {
        let joint = Joint::read(&mut self.after_term);
        let is_next = self.after_term.rest().len() == start.rest().len();
        self.terms
            .push((if is_next { joint } else { Joint::Far }, term.clone()));
        self.after_term = self.at;
        term
    }

    fn no_term(&self) -> Mistake {
        if self.at.is_at_end() || !self.offers_claims {
            return self.at.expecting("a term, such as 15-17, 5+ hearts or ♠Q,");
        }
        let works = |claim: &str| read(claim, self.about, false).is_ok();
        let claims = nearest::claims(self.at.at_start(), self.subject, works);
        let claims = listed(claims.iter().map(|it| format!("`{it}`")), "or");
        self.at
            .wrong(self.at.found(), format!("is not a term here: try {claims}"))
    }
}
