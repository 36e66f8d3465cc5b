//! Which suits a term is about, and the cards that it names.

use super::cursor::{Cursor, take};
use super::lengths::Lengths;
use super::party;
use crate::bridge::claim::vocabulary::Word;
use crate::bridge::claim::{Interval, Logic, Suits, Term};
use crate::bridge::{Card, Hand, Rank, Suit};

/// The suit in which a term is built before it is moved to its place.
pub const STAND_IN: Suit = Suit::Spades;

#[derive(Clone, PartialEq, Eq)]
pub enum SuitPlace {
    /// `hearts`, `a major`, `any suit`.
    One(Suits),
    /// `another suit`, which is not one whose length the neighbouring terms give.
    Another(Suits),
    /// `spades or hearts`.
    AnyOf(Vec<Suit>),
    /// `both majors`, `every suit`.
    EachOf(Vec<Suit>),
    /// `the majors`, which does not say whether it is each of them or their sum.
    Several(Vec<Suit>),
    /// `spades and hearts`, which does not either, but puts them in an order.
    Listed(Vec<Suit>),
}

impl SuitPlace {
    /// A place, with or without `in` or `of` before it.
    pub fn read(at: &mut Cursor) -> Option<Self> {
        at.attempt(|at| {
            at.eat_any(&[Word::In, Word::Of]);
            Self::named(at).or_else(|| Self::unnamed(at))
        })
    }

    /// The same where a word must lead to it, since a suit alone would start the next term.
    pub fn read_after_in(at: &mut Cursor) -> Option<Self> {
        (at.sees(Word::In) || at.sees(Word::Of)).then(|| Self::read(at))?
    }

    fn named(at: &mut Cursor) -> Option<Self> {
        let mut ahead = *at;
        let is_each = ahead.eat(Word::Each);
        ahead.eat(Word::Either);
        let mut suits = vec![lone_suit(&mut ahead)?];
        let mut place = Self::One(Suits::One(suits[0]));
        *at = ahead;

        loop {
            let has_comma = ahead.eat_mark(",");
            let joint = ahead.take(|word| [Word::And, Word::Or].contains(&word).then_some(word));
            ahead.eat(Word::In);
            let Some(suit) = lone_suit(&mut ahead)
                .filter(|it| (has_comma || joint.is_some()) && !suits.contains(it))
            else {
                break;
            };

            suits.push(suit);
            place = match (joint, &place) {
                (None, Self::One(_)) => continue,
                (Some(Word::Or), Self::One(_) | Self::AnyOf(_)) => Self::AnyOf(suits.clone()),
                (Some(Word::And), Self::One(_) | Self::Listed(_)) => Self::Listed(suits.clone()),
                _ => break,
            };
            *at = ahead;
        }
        Some(if is_each { place.each() } else { place })
    }

    /// This place, where several suits can only mean each of them.
    pub fn each(self) -> Self {
        match self {
            Self::Several(suits) | Self::Listed(suits) => Self::EachOf(suits),
            other => other,
        }
    }

    fn unnamed(at: &mut Cursor) -> Option<Self> {
        at.attempt(|at| {
            let is_another = at.eat(Word::Another);
            let is_each = at.eat_any(&[Word::Each, Word::All]);
            at.eat_any(&[Word::A, Word::The]);

            if let Some(suits) = take!(at, Word::Several(suits) => suits.to_vec()) {
                let place = if is_each { Self::EachOf } else { Self::Several };
                return (!is_another).then(|| place(suits));
            }
            let suits = take!(at, Word::OneOf(suits) => suits)?;
            Some(match (is_another, is_each) {
                (true, _) => Self::Another(suits),
                (_, true) => Self::EachOf(suits.members().collect()),
                _ => Self::One(suits),
            })
        })
    }

    /// Where something is lacking, if it is denied of this place.
    pub fn denied(self) -> Self {
        match self {
            Self::One(suits) => Self::EachOf(suits.members().collect()),
            Self::AnyOf(suits) => Self::EachOf(suits),
            other => other.each(),
        }
    }

    /// `terms`, which are about [`STAND_IN`], said of this place. `None` if that is unclear.
    pub fn with(&self, terms: &Logic<Term>) -> Option<Logic<Term>> {
        let moved = |suit| terms.tidied(&|term| Logic::Is(term.moved_to(suit)));

        Some(match (self, terms) {
            (&Self::One(suits), &Logic::Is(Term::Length(_, length))) => {
                Logic::Is(Term::length(suits, length))
            }
            (&Self::One(suits), &Logic::Is(Term::Split(_, longer, shorter))) => {
                Logic::Is(Term::Split(suits, longer, shorter))
            }
            (Self::One(suits), _) => Logic::any(suits.members().map(moved)),
            (Self::AnyOf(suits), _) => Logic::any(suits.iter().copied().map(moved)),
            (Self::EachOf(suits), _) => Logic::all(suits.iter().copied().map(moved)),
            (Self::Another(_) | Self::Several(_) | Self::Listed(_), _) => return None,
        })
    }
}

/// A suit's name or mark that does not start cards, as the `♠` of `♠K` does, or a clause.
pub fn suit(at: &mut Cursor) -> Option<Suit> {
    if marked_holdings(at.next_run()).is_some() || party::starts_here(*at) {
        return None;
    }
    take!(at, Word::Suit(suit) => suit)
}

/// A suit of which the next words say nothing, as they do in `hearts longer than clubs`.
fn lone_suit(at: &mut Cursor) -> Option<Suit> {
    at.attempt(|at| {
        let suit = suit(at)?;
        let mut ahead = *at;
        ahead.eat(Word::Has);
        let is_compared = take!(ahead, Word::Compared(..) => ()).is_some();
        (!is_compared && !ahead.sees(Word::Longest)).then_some(suit)
    })
}

/// The cards of one suit as they are written, such as `AQxx`.
#[derive(Clone, Default)]
pub struct Holding {
    pub ranks: Vec<Rank>,
    /// How many are written as `x`.
    pub spots: u8,
}

impl Holding {
    /// One card or more, with none twice.
    pub fn spelled(run: &str) -> Option<Self> {
        let mut holding = Self::default();
        for letter in run.replace("10", "T").chars() {
            match Rank::lettered(letter) {
                Some(rank) if !holding.ranks.contains(&rank) => holding.ranks.push(rank),
                None if "xX".contains(letter) && holding.spots < 8 => holding.spots += 1,
                _ => return None,
            }
        }
        (holding.len() > 0).then_some(holding)
    }

    pub fn of(ranks: &[Rank]) -> Self {
        let ranks = ranks.to_vec();
        Self { ranks, spots: 0 }
    }

    /// Ranks with no suit: `AKQ`, `Qxx` or `ace and king`. Digits alone are a number.
    pub fn read(at: &mut Cursor) -> Option<Self> {
        if let Some(first) = take!(at, Word::Rank(rank) => rank) {
            let mut holding = Self::of(&[first]);
            while let Some(rank) = at.attempt(|at| {
                let _ = at.eat(Word::And) || at.eat_mark(",");
                take!(at, Word::Rank(rank) => rank).filter(|rank| !holding.ranks.contains(rank))
            }) {
                holding.ranks.push(rank);
            }
            return Some(holding);
        }

        let run = at.next_run();
        let holding = Self::spelled(run)?;
        let mut ahead = *at;
        ahead.advance(run.len());

        let has_suit = SuitPlace::read_after_in(&mut ahead.clone()).is_some();
        let is_other_word =
            run.starts_with(|c: char| c.is_ascii_digit()) || at.clone().take(Some).is_some();
        let is_number = run.chars().all(|c| c.is_ascii_digit())
            || ahead.rest().starts_with('=')
            || Lengths::with_brackets(&mut at.clone()).is_some();
        if is_number
            || (is_other_word && !has_suit && !["A", "QT"].contains(&run))
            || (run == "A" && !has_suit)
        {
            return None;
        }
        *at = ahead;
        Some(holding)
    }

    pub fn len(&self) -> u8 {
        self.ranks.len() as u8 + self.spots
    }

    pub fn cards_in(&self, suit: Suit) -> Hand {
        self.ranks
            .iter()
            .map(|&rank| Card::new(suit, rank))
            .collect()
    }

    pub fn in_every_suit(&self) -> Hand {
        Hand::union(self.ranks.iter().copied().map(Hand::of_rank))
    }

    /// That these are the suit's only cards. An `x` is any card from 2 to 9.
    pub fn whole(&self, suit: Suit) -> Logic<Term> {
        let named = self.cards_in(suit);
        let unnamed = Self::of(&Rank::HONOURS)
            .cards_in(suit)
            .common(named.others());

        let length = Some(Term::Length(suit, Interval::exactly(self.len())));
        let held = (!named.is_empty()).then(|| Term::has(named));
        let lacking = (self.spots > 0 && !unnamed.is_empty())
            .then(|| Term::Holds(unnamed, Interval::exactly(0)));
        Logic::all([length, held, lacking].into_iter().flatten().map(Logic::Is))
    }
}

/// Holdings with their suits, in one word or several: `♠AK ♥Q`, `SAK and HQ`, `♠ A K`, `Q♥`.
pub fn marked_cards(at: &mut Cursor) -> Option<Vec<(Suit, Holding)>> {
    let mut all = marked_word(at)?;
    while let Some(more) = at.attempt(|at| {
        at.eat(Word::And);
        marked_word(at)
    }) {
        all.extend(more);
    }
    Some(all)
}

fn marked_word(at: &mut Cursor) -> Option<Vec<(Suit, Holding)>> {
    let run = at.next_run();
    if let Some(holdings) = marked_holdings(run) {
        at.advance(run.len());
        return Some(holdings);
    }

    // `spade ace`, `♠ AK`.
    at.attempt(|at| {
        let suit = take!(at, Word::Suit(suit) => suit)?;
        let holding = Holding::read(at)?;
        (!at.sees(Word::Of) && !at.sees(Word::In)).then(|| vec![(suit, holding)])
    })
}

/// `♠AK♥Q`, or honours before their suit. `5♠` is a length.
fn marked_holdings(word: &str) -> Option<Vec<(Suit, Holding)>> {
    let last = word.chars().next_back()?;
    if let Some(suit) = Suit::marked(last) {
        let ranks = &word[..word.len() - last.len_utf8()];
        let is_clear = ranks.len() == 1 || !last.is_ascii();
        let holding = Holding::spelled(ranks)
            .filter(|_| is_clear && ranks.starts_with(char::is_alphabetic))?;
        return Some(vec![(suit, holding)]);
    }

    let mut runs = word.split(|c| Suit::marked(c).is_some());
    runs.next().filter(|before| before.is_empty())?;
    let suits = word.chars().filter_map(Suit::marked);
    suits
        .zip(runs)
        .map(|(suit, run)| Some((suit, Holding::spelled(run)?)))
        .collect()
}
