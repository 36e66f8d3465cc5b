//! What a clause means, once each term has been seen beside its neighbours.

use super::cursor::Cursor;
use super::doubt;
use super::said::{Joint, Length, LengthManner, Phrase, PhraseRun, Said, Scope, Suitless};
use crate::bridge::claim::term::implies;
use crate::bridge::claim::{Clause, Interval, Logic, Subject, Suits, Term};
use crate::bridge::{Suit, Who};
use crate::text::Mistake;

/// The meaning of `terms` said of `subject`, which `is_named` unless it is South for want of a name.
pub fn of_clause(
    terms: &Phrase,
    subject: Subject,
    is_named: bool,
    at: Cursor,
) -> Result<Logic<Clause>, Mistake> {
    let home = if names_a_suit(terms) {
        Home::Unclear
    } else {
        Home::None
    };
    let first = is_named.then_some(terms.text);
    let about = |subject| {
        Context {
            at,
            subject,
            home,
            first,
        }
        .of(terms)
    };

    let is_split = |said: &Said| matches!(said, Said::Elsewhere(Scope::Defenders, _));
    let is_of_a_side =
        |said: &Said| matches!(said, Said::Elsewhere(Scope::Defenders | Scope::Side, _));
    let parts = conjuncts(terms);
    if !is_named
        && parts.iter().any(|part| is_split(&part.said))
        && let Some(part) = parts.iter().find(|part| !is_of_a_side(&part.said))
    {
        return Err(at.wrong(
            part.text,
            "needs whose it is, as in spades split 3-1; EW: singleton ♠Q",
        ));
    }

    let is_together = |said: &Said| matches!(said, Said::Elsewhere(Scope::Together(_), _));
    let each_term = terms_in(terms);
    if !is_named
        && each_term.iter().any(|term| is_together(&term.said))
        && let Some(term) = each_term
            .iter()
            .find(|it| !is_together(&it.said) && !is_of_a_side(&it.said))
    {
        let advice = "may be South's or the side's: say whose, as in S: 12+; NS: 8 spades";
        return Err(at.wrong(term.text, advice));
    }

    let mut clauses = about(subject)?;
    if subject == Subject::EitherSide && !matches!(&clauses, Logic::Is(it) if it.subject == subject)
    {
        // Some terms are about single hands, which must all be on the one side.
        clauses = about(Subject::One(Who::NORTH_SOUTH))?.or(about(Subject::One(Who::EAST_WEST))?);
    }
    for clause in clauses.leaves() {
        doubt::check_can_hold(clause, terms.text, at)?;
    }
    Ok(clauses)
}

/// The phrases of `run`, in which cards after `with` have joined the length before them.
pub fn attached(run: PhraseRun) -> Vec<Phrase> {
    let mut phrases: Vec<Phrase> = Vec::new();
    for (joint, mut phrase) in run {
        if joint == Joint::With
            && let Said::Suitless(suitless) = &mut phrase.said
            && let Some(length) = phrases.last().and_then(|last| length_of(&last.said))
        {
            suitless.is_doubtful = false;
            if let Suits::One(suit) = length.suits {
                phrase.said = Said::Terms(in_suit(suitless, suit));
            }
        }
        phrases.push(phrase);
    }
    phrases
}

fn in_suit(suitless: &Suitless, suit: Suit) -> Logic<Term> {
    suitless
        .in_a_suit
        .tidied(&|term| Logic::Is(term.moved_to(suit)))
}

fn length_of(said: &Said) -> Option<Length> {
    match said {
        Said::Length(length) => Some(*length),
        Said::Elsewhere(Scope::OneHand, said) => length_of(said),
        _ => None,
    }
}

/// The terms of `phrase`, however they are joined.
fn terms_in<'p, 'a>(phrase: &'p Phrase<'a>) -> Vec<&'p Phrase<'a>> {
    match &phrase.said {
        Said::Not(inner) | Said::Bracketed(inner) => terms_in(inner),
        Said::All(parts) | Said::Any(parts) => parts.iter().flat_map(terms_in).collect(),
        _ => vec![phrase],
    }
}

/// Whether any term has this `quality`, whomever it is about.
fn has_a_term(phrase: &Phrase, quality: &impl Fn(&Said) -> bool) -> bool {
    terms_in(phrase).into_iter().any(|term| {
        let mut said = &term.said;
        while let Said::Elsewhere(_, inner) = said {
            said = inner;
        }
        quality(said)
    })
}

/// Whether cards with no suit might be meant as in one that `phrase` speaks of.
fn names_a_suit(phrase: &Phrase) -> bool {
    let is_of_a_suit = |term: &&Term| match term {
        Term::Holds(cards, _) => cards.lengths().values().contains(&0),
        Term::SomeLength(_, length) => length.high.is_none_or(|high| high > 2),
        Term::Length(..) | Term::Apart(_) | Term::TwoLongest(..) | Term::Longest(_) => true,
        Term::Split(..) | Term::Break(..) | Term::SuitPoints(..) | Term::Stopper(_) => true,
        Term::Sum(..)
        | Term::RuleOf(_)
        | Term::Balanced
        | Term::SemiBalanced
        | Term::Pattern(_)
        | Term::Lengths(_)
        | Term::Together(..)
        | Term::Compared(..)
        | Term::Opens(_)
        | Term::PassedHand => false,
    };
    has_a_term(phrase, &|said| match said {
        Said::Terms(terms) => terms.leaves().iter().any(is_of_a_suit),
        Said::Length(length) => is_of_a_suit(&&Term::length(length.suits, length.cards)),
        _ => false,
    })
}

/// The suit that cards are in if they name none.
#[derive(Clone, Copy)]
enum Home {
    /// The clause speaks of no suit.
    None,
    Suit(Suit),
    Unclear,
}

#[derive(Clone, Copy)]
struct Context<'a> {
    at: Cursor<'a>,
    subject: Subject,
    home: Home,
    /// The text from the subject's name on, if it has one.
    first: Option<&'a str>,
}

type Meaning = Result<Logic<Clause>, Mistake>;

impl Context<'_> {
    fn of(self, phrase: &Phrase) -> Meaning {
        match &phrase.said {
            Said::Terms(terms) => self.clause(terms.clone(), phrase.text),
            Said::Number(points) => self.clause(Logic::Is(Term::points(*points)), phrase.text),
            Said::Length(length) if length.manner == LengthManner::Another => Err(self.at.wrong(
                phrase.text,
                "needs a first suit beside it, as in 5 spades and 4 in another suit",
            )),
            Said::Length(length) => self.clause(
                Logic::Is(Term::length(length.suits, length.cards)),
                phrase.text,
            ),
            Said::Suitless(suitless) => {
                self.clause(self.housed(suitless, phrase.text)?, phrase.text)
            }
            Said::Elsewhere(scope, said) => {
                let inner = Phrase {
                    said: (**said).clone(),
                    ..*phrase
                };
                let about = |subject| Self { subject, ..self }.of(&inner);
                let subjects = self.subjects_in(*scope, phrase)?;
                Ok(Logic::any(
                    subjects
                        .into_iter()
                        .map(about)
                        .collect::<Result<Vec<_>, _>>()?,
                ))
            }
            Said::Bracketed(inner) => self.of(inner),
            Said::Not(inner) => {
                let is_literal = matches!(inner.said, Said::Bracketed(_));
                Ok(self.denied(self.of(inner)?, is_literal))
            }
            Said::Any(parts) => {
                let parts: Vec<_> = parts
                    .iter()
                    .map(|part| self.of(part))
                    .collect::<Result<_, _>>()?;
                Ok(Logic::any(merged(parts, Logic::or)))
            }
            Said::All(_) => self.all(&conjuncts(phrase)),
        }
    }

    fn clause(self, terms: Logic<Term>, text: &str) -> Meaning {
        let subject = self.subject;
        if subject.is_side() && terms.leaves().iter().any(|term| term.is_shape()) {
            let advice = format!(
                "is said of one hand, and {} is a side: write as in `E or W:` or `E and W each:`",
                subject.name()
            );
            return Err(self.at.wrong(text, advice));
        }
        Ok(Logic::Is(Clause { subject, terms }))
    }

    fn housed(self, suitless: &Suitless, text: &str) -> Result<Logic<Term>, Mistake> {
        match (self.home, suitless.overall) {
            (Home::Suit(suit), _) if !suitless.is_doubtful => Ok(in_suit(suitless, suit)),
            (Home::None, Some(overall)) => Ok(Logic::Is(overall)),
            (home, Some(_)) => {
                let suit = if let Home::Suit(suit) = home {
                    suit
                } else {
                    Suit::Hearts
                };
                Err(self.at.two_ways(
                    text,
                    &format!("{text} in {suit}"),
                    &format!("{text} overall"),
                ))
            }
            _ => Err(self.at.wrong(
                text,
                "needs a suit: add one, as in `in hearts` or `in any suit`",
            )),
        }
    }

    /// Those of whom one must meet `phrase`, which has this `scope`.
    fn subjects_in(self, scope: Scope, phrase: &Phrase) -> Result<Vec<Subject>, Mistake> {
        let defenders = Subject::One(Who::EAST_WEST);
        let seats = |who: Who| who.seats().map(|seat| Subject::One(seat.into())).collect();

        Ok(match (scope, self.subject) {
            (Scope::OneHand, Subject::One(who)) => seats(who),
            // The clause is read again for each side.
            (Scope::OneHand, Subject::EitherSide) => vec![Subject::AnySeat],
            (Scope::OneHand, subject) => vec![subject],
            (Scope::Together(side), _) => vec![self.side_added_up(side, phrase.text)?],
            (Scope::Side | Scope::Defenders, Subject::AnySeat | Subject::EachSeat) => {
                return Err(self.at.wrong(
                    phrase.text,
                    "is said of a side: write as in `either side:` or `NS:`",
                ));
            }
            (Scope::Side, subject) => match subject.who().and_then(Who::seat) {
                Some(seat) => vec![Subject::One(Who::side_of(seat))],
                None => vec![subject],
            },
            (Scope::Defenders, subject)
                if subject != defenders
                    && self
                        .first
                        .is_some_and(|it| it.as_ptr() == phrase.text.as_ptr()) =>
            {
                let advice = "is East-West's split: write it with no subject, or as in NS: 4-4 spades or N: 4-5 spades";
                return Err(self.at.wrong(phrase.text, advice));
            }
            (Scope::Defenders, _) => vec![defenders],
        })
    }

    /// The side whose total `text` gives, where its own words speak of `side`.
    fn side_added_up(self, side: Option<Who>, text: &str) -> Result<Subject, Mistake> {
        let (we, they) = (Who::NORTH_SOUTH, Who::EAST_WEST);
        match (self.first, side) {
            // "Between them" is said of whichever side is named.
            (None, Some(side)) if side == they => Err(self
                .at
                .wrong(text, "needs whose it is, as in NS: 25+ or EW: 25+")),
            (None, _) => Ok(Subject::One(we)),
            _ if !self.subject.is_side() => Err(self.at.wrong(
                text,
                "is a side's total, but is said of one player: write as in S: 12+; NS: 25+",
            )),
            (_, Some(side)) if side == we && self.subject == Subject::One(they) => Err(self
                .at
                .wrong(text, "is North-South's total, but is said of East-West")),
            _ => Ok(self.subject),
        }
    }

    /// "Neither", spelled out part by part unless it `is_literal`.
    fn denied(self, clauses: Logic<Clause>, is_literal: bool) -> Logic<Clause> {
        match clauses {
            Logic::Is(Clause { subject, terms }) => {
                let terms = match terms {
                    Logic::Any(parts) if !is_literal => {
                        Logic::all(parts.into_iter().map(Logic::negated))
                    }
                    terms => terms.negated(),
                };
                Logic::Is(Clause { subject, terms })
            }
            Logic::Any(parts) => {
                Logic::all(parts.into_iter().map(|part| self.denied(part, is_literal)))
            }
            clauses => clauses.negated(),
        }
    }

    /// The length that `phrase` gives the subject itself.
    fn own_length(self, phrase: &Phrase) -> Option<Length> {
        match &phrase.said {
            Said::Length(length) => Some(*length),
            Said::Elsewhere(scope, said)
                if self.subjects_in(*scope, phrase).ok()? == [self.subject] =>
            {
                length_of(said)
            }
            _ => None,
        }
    }

    /// Phrases that all hold.
    fn all(self, parts: &[&Phrase]) -> Meaning {
        let lengths: Vec<_> = parts.iter().map(|part| self.own_length(part)).collect();
        let is_suitless = |said: &Said| matches!(said, Said::Suitless(_));
        let has_suitless = parts.iter().any(|part| has_a_term(part, &is_suitless));

        let is_long = |length: &Length| length.cards.high.is_none_or(|high| high > 2);
        let named = lengths
            .iter()
            .enumerate()
            .filter_map(|(at, length)| Some((at, (*length)?)));
        let named =
            named.filter(|(_, length)| is_long(length) || matches!(length.suits, Suits::One(_)));
        let home = match Vec::from_iter(named)[..] {
            [] => self.home,
            [(at, length)] if is_long(&length) => match length.suits {
                Suits::One(suit) => Home::Suit(suit),
                _ if has_suitless && length.manner == LengthManner::NCard => {
                    return self.suit_by_suit(parts, at, length);
                }
                _ => Home::Unclear,
            },
            _ => Home::Unclear,
        };
        Self { home, ..self }.with_suits_apart(parts, &lengths)
    }

    /// `6-card suit with AK` is that in spades, or in hearts, and so on. The `length` is at `place`.
    fn suit_by_suit(self, parts: &[&Phrase], place: usize, length: Length) -> Meaning {
        let in_suit = |suit| {
            let named = Phrase {
                said: Said::Length(Length {
                    suits: Suits::One(suit),
                    ..length
                }),
                ..*parts[place]
            };
            let mut parts = parts.to_vec();
            parts[place] = &named;
            self.all(&parts)
        };
        let choices = length
            .suits
            .members()
            .map(in_suit)
            .collect::<Result<_, _>>()?;
        Ok(Logic::any(merged(choices, Logic::or)))
    }

    /// All of `parts`, with those of their `lengths` that are in different suits made one term.
    fn with_suits_apart(self, parts: &[&Phrase], lengths: &[Option<Length>]) -> Meaning {
        let whole = self.at.spanning(parts[0].text, parts[parts.len() - 1].text);
        let in_one_hand = |(part, own): (&&Phrase, &Option<Length>)| {
            length_of(&part.said).filter(|_| own.is_none())
        };
        let in_one_hand: Vec<_> = parts.iter().zip(lengths).map(in_one_hand).collect();
        if (0..parts.len()).any(|at| is_apart(at, &in_one_hand)) {
            return Err(self.at.wrong(
                whole,
                "may be in one hand or in two: say whose, as in `E or W:`",
            ));
        }

        let mut clauses = Vec::new();
        let mut apart: Vec<(Suits, Interval)> = Vec::new();
        for (at, part) in parts.iter().enumerate() {
            let is_new = |length: &Length| {
                !matches!(length.suits, Suits::One(_))
                    || apart.iter().all(|(suits, _)| *suits != length.suits)
            };
            match lengths[at].filter(|length| is_apart(at, lengths) && is_new(length)) {
                Some(length) => apart.push((length.suits, length.cards)),
                None => clauses.push(self.of(part)?),
            }
        }

        if apart.len() > Suit::ALL.len() {
            return Err(self.at.wrong(whole, "speaks of more than four suits"));
        }
        if !apart.is_empty() {
            clauses.push(self.clause(Logic::Is(Term::apart(apart)), whole)?);
        }
        Ok(Logic::all(merged(clauses, Logic::and)))
    }
}

/// Whether the length at this place is in another suit than some other of `lengths`.
///
/// A player says so, or names two `N-card` suits, or gives a length that would otherwise add nothing.
fn is_apart(place: usize, lengths: &[Option<Length>]) -> bool {
    let Some(own) = lengths[place] else {
        return false;
    };
    let is_second = |first: Length, second: Length| {
        let may_share = first
            .suits
            .members()
            .any(|suit| second.suits.includes(suit));
        let are_n_card = [first.manner, second.manner] == [LengthManner::NCard; 2];
        let adds_nothing = implies((first.suits, first.cards), (second.suits, second.cards));

        !matches!(second.suits, Suits::One(_))
            && (second.manner == LengthManner::Another || (may_share && are_n_card) || adds_nothing)
    };

    let others = lengths.iter().enumerate().filter(|&(at, _)| at != place);
    others
        .filter_map(|(_, other)| *other)
        .any(|other| is_second(own, other) || is_second(other, own))
}

/// The parts of `phrase` that must each hold, short of those in brackets.
fn conjuncts<'p, 'a>(phrase: &'p Phrase<'a>) -> Vec<&'p Phrase<'a>> {
    match &phrase.said {
        Said::All(parts) => parts.iter().flat_map(conjuncts).collect(),
        _ => vec![phrase],
    }
}

/// `parts`, with the clauses about each subject made one by `join`.
fn merged(
    parts: Vec<Logic<Clause>>,
    join: fn(Logic<Term>, Logic<Term>) -> Logic<Term>,
) -> Vec<Logic<Clause>> {
    let mut clauses: Vec<Clause> = Vec::new();
    let mut others = Vec::new();
    for part in parts {
        match part {
            Logic::Is(clause) => match clauses.iter_mut().find(|it| it.subject == clause.subject) {
                Some(same) => same.terms = join(same.terms.clone(), clause.terms),
                None => clauses.push(clause),
            },
            other => others.push(other),
        }
    }
    clauses.into_iter().map(Logic::Is).chain(others).collect()
}
