//! Answers to questions, given facts.

use std::cmp::Reverse;
use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::cards::{BySeat, SHAPES};
use super::claim::Term;
use super::counting::{Breakdown, Counter, Known};
use super::split::check_missing;
use super::{
    Call, Card, Claim, Deals, Distribution, Error, Facts, Hand, Seat, Shape, Suit, System, Who,
    conflict,
};
use crate::{Probability, Progress};

/// By card, the deals in which each seat holds it.
pub(super) type HoldersByCard = FxHashMap<Card, BySeat<u128>>;

/// Exact answers over all the deals that agree with some [`Facts`].
///
/// It counts on the current rayon pool, and remembers how many deals agree, so reuse it for
/// questions about the same facts. A method fails with
///
/// - [`Error::Impossible`] if no deal agrees with the facts;
/// - [`Error::OutOfReach`], at once, if the count would take more than about 30 seconds or 1 GB;
/// - [`Error::Claim`] if the answer depends on which spot card an `x` is;
/// - [`Error::System`] if a claim names a call that the system lacks, or one that may have come
///   after an opening.
///
/// ```
/// use oddsmith::bridge::{Facts, Seat, Solver, Suit, Who};
///
/// let mut facts = Facts::default();
/// facts.add_hand("S: AJ852.K4.973.A62 N: K943.A86.KQ4.753")?;
/// let solver = Solver::new(&facts);
///
/// assert_eq!(solver.controls(Who::NORTH_SOUTH)?.values(), 9..=9);
/// assert_eq!(solver.losers(Seat::South.into())?.values(), 8..=8);
/// assert_eq!(solver.length(Who::EAST_WEST, Suit::Spades)?.values(), 4..=4);
/// assert_eq!(solver.split(Suit::Spades, 4)?.exactly(2).to_string(), "234/575");
/// # Ok::<(), oddsmith::bridge::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    pub(super) known: Known,
    /// For each suit that has an `x`, the cards that it may be.
    pub(super) unsettled: Vec<Hand>,
    pub(super) given: Vec<Claim>,
    pub(super) system: System,
    /// How many deals agree with the facts, once some answer has counted them.
    agreeing_total: OnceLock<u128>,
    pub(super) progress: Progress,
}

impl Solver {
    /// A solver that is not watched or cancelled.
    pub fn new(facts: &Facts) -> Self {
        Self::with_progress(facts, &Progress::default())
    }

    /// A solver that reports to `progress`, and stops when that is cancelled.
    pub fn with_progress(facts: &Facts, progress: &Progress) -> Self {
        Self {
            known: Known {
                hands: BySeat::from_fn(|seat| facts.hand(seat)),
                scale: facts.scale(),
            },
            unsettled: facts.unsettled_spots(),
            given: facts.claims().to_vec(),
            system: facts.system().clone(),
            agreeing_total: OnceLock::new(),
            progress: progress.clone(),
        }
    }

    /// The same with more cards `known`.
    pub(super) fn knowing(&self, known: Known) -> Self {
        if known.hands == self.known.hands {
            return self.clone();
        }
        Self {
            known,
            agreeing_total: OnceLock::new(),
            ..self.clone()
        }
    }

    /// The points of a seat or side.
    pub fn points(&self, who: Who) -> Result<Distribution, Error> {
        self.distribution(Breakdown::Points(who))
    }

    /// The controls of a seat or side: 2 for an ace and 1 for a king, whatever the point scale.
    pub fn controls(&self, who: Who) -> Result<Distribution, Error> {
        self.distribution(Breakdown::Controls(who))
    }

    /// The losers of a seat, or the sum of a side's. A suit has one for each of its first three
    /// cards, less one for the ace, for the king if it has two cards, and for the queen if three.
    pub fn losers(&self, who: Who) -> Result<Distribution, Error> {
        self.distribution(Breakdown::Losers(who))
    }

    /// The cards that a seat or side holds in `suit`.
    pub fn length(&self, who: Who, suit: Suit) -> Result<Distribution, Error> {
        self.distribution(Breakdown::Length(who, suit))
    }

    /// The patterns that `seat` can have, the likeliest first.
    ///
    /// ```
    /// use oddsmith::bridge::{Claim, Condition, Facts, Seat, Solver};
    ///
    /// let solver = Solver::new(&Facts::default());
    /// let (shape, chance) = solver.shapes(Seat::South)?.remove(0);
    /// assert_eq!(shape.lengths(), [4, 4, 3, 2]);
    ///
    /// let claim = Claim::new(Seat::South, Condition::shape(shape))?;
    /// assert_eq!(solver.chance(&[claim])?, chance);
    /// # Ok::<(), oddsmith::bridge::Error>(())
    /// ```
    pub fn shapes(&self, seat: Seat) -> Result<Vec<(Shape, Probability)>, Error> {
        let ways = self.agreeing(Breakdown::Shape(seat))?;
        let total = ways.iter().sum();

        let mut possible: Vec<_> = SHAPES
            .iter()
            .zip(ways)
            .filter(|&(_, ways)| ways > 0)
            .collect();
        possible.sort_by_key(|&(_, ways)| Reverse(ways));

        Ok(possible
            .into_iter()
            .map(|(&shape, ways)| (shape, Probability::of_u128(ways, total)))
            .collect())
    }

    /// Where each of `cards` lies, in the order given.
    ///
    /// ```
    /// use oddsmith::bridge::{Card, Facts, Rank, Seat, Solver, Suit};
    ///
    /// let mut facts = Facts::default();
    /// facts.add_hand("S: AJ852.K4.973.A62 N: K943.A86.KQ4.753")?;
    /// facts.add_claim("E: 5-10, 6 hearts".parse()?);
    ///
    /// let places = Solver::new(&facts).places(&[Card::new(Suit::Spades, Rank::Queen)])?;
    /// assert!(places[0].chance(Seat::West) > places[0].chance(Seat::East));
    /// # Ok::<(), oddsmith::bridge::Error>(())
    /// ```
    pub fn places(&self, cards: &[Card]) -> Result<Vec<Place>, Error> {
        let wanted = cards.iter().copied().collect();
        self.check_settled(wanted)?;

        let holders = self.holders(wanted)?;
        Ok(cards
            .iter()
            .map(|&card| Place::new(card, holders[&card]))
            .collect())
    }

    /// The chance of each of [`System::calls`] from `seat`, were it the first to speak. They sum to 1.
    pub fn calls(&self, seat: Seat) -> Result<Vec<(Call, Probability)>, Error> {
        // What a pass means has every term of the system.
        self.check_term(Term::Opens(Call::PASS))?;
        let by_rule = self.agreeing(Breakdown::Rule(seat))?;
        let total = by_rule.iter().sum();

        let rules = self.system.rules().iter();
        let made = std::iter::once(Call::PASS).chain(rules.map(|rule| rule.call));
        let with_chance = |call: Call| {
            let own = made.clone().zip(&by_rule).filter(|&(own, _)| own == call);
            let ways = own.map(|(_, ways)| ways).sum();
            (call, Probability::of_u128(ways, total))
        };
        Ok(self.system.calls().into_iter().map(with_chance).collect())
    }

    /// The chance that all of `claims` hold.
    ///
    /// `spades break 3-2` fails with [`Error::Split`] unless the facts settle how many are missing.
    pub fn chance(&self, claims: &[Claim]) -> Result<Probability, Error> {
        // The larger count goes first, so that a refusal does not wait for the other.
        let part = self.counter(&[&self.given, claims].concat())?.total()?;
        for term in claims.iter().flat_map(Claim::terms) {
            if let Term::Break(suit, longer, shorter) = term {
                self.check_break(suit, longer, shorter)?;
            }
        }
        Ok(Probability::of_u128(part, self.agreeing_total()?))
    }

    /// Players quote a break out of the deals where that many cards are missing, and not out of all.
    fn check_break(&self, suit: Suit, longer: u8, shorter: u8) -> Result<(), Error> {
        let missing = longer + shorter;
        let by_length = self.agreeing(Breakdown::Length(Who::EAST_WEST, suit))?;
        let all = by_length.iter().sum();
        let with_so_many = by_length.get(usize::from(missing)).copied().unwrap_or(0);
        if with_so_many == 0 || with_so_many == all {
            return Ok(());
        }

        let split = Claim::of_term(Who::EAST_WEST, Term::Break(suit, longer, shorter).plain());
        let ways = self.ways_with(std::slice::from_ref(&split), Breakdown::Total)?[0];
        let [if_missing, of_all] =
            [with_so_many, all].map(|whole| Probability::of_u128(ways, whole).percent_plain(1));
        let has_facts = !self.given.is_empty() || self.known.hands != BySeat::default();
        let deals = if has_facts {
            "all deals that fit"
        } else {
            "all deals"
        };
        Err(Error::Split(format!(
            "`{suit} split {longer}-{shorter}` can be read two ways, as nothing says how many are missing: \
             {if_missing}% if {missing} are missing (give the fact `EW: {missing} {suit}`), or {of_all}% of \
             {deals} (write it as `{split}`)"
        )))
    }

    /// The chance of the given claims themselves, with only the cards known.
    ///
    /// ```
    /// use oddsmith::bridge::{Facts, Solver};
    ///
    /// let mut facts = Facts::default();
    /// facts.add_claim("N: has ♠A".parse()?);
    /// assert_eq!(Solver::new(&facts).likelihood()?.to_string(), "1/4");
    /// # Ok::<(), oddsmith::bridge::Error>(())
    /// ```
    pub fn likelihood(&self) -> Result<Probability, Error> {
        let part = self.agreeing_total()?;
        let whole = self.counter(&[])?.total()?;
        Ok(Probability::of_u128(part, whole))
    }

    /// West's length in `suit`, when East and West hold `missing` cards of it between them.
    ///
    /// It fails with [`Error::Split`] if the facts do not let them hold that many.
    pub fn split(&self, suit: Suit, missing: usize) -> Result<Distribution, Error> {
        check_missing(missing)?;

        let held = Claim::of_length(Who::EAST_WEST, suit, missing as u8);
        let claims = [&self.given[..], &[held]].concat();
        let west = Breakdown::Length(Seat::West.into(), suit);

        let ways = self.counter(&claims)?.by(west)?;
        if ways.iter().all(|&ways| ways == 0) {
            return Err(Error::Split(self.why_not_missing(suit, missing)?));
        }
        Ok(Distribution::new((0..).zip(ways)))
    }

    /// `count` deals, each drawn with equal chance from all that agree with the facts. A rare deal
    /// costs no more than a common one.
    ///
    /// A seed gives the same deals on any number of threads, and a smaller count gives the first of
    /// them. More than [`Deals::MOST`] are out of reach.
    ///
    /// ```
    /// use oddsmith::bridge::{Facts, Seat, Solver};
    ///
    /// let mut facts = Facts::default();
    /// facts.add_claim("N: 13 spades".parse()?);
    ///
    /// for deal in Solver::new(&facts).deals(7, 3)? {
    ///     assert_eq!(deal?.hand(Seat::North).to_string(), "AKQJT98765432...");
    /// }
    /// # Ok::<(), oddsmith::bridge::Error>(())
    /// ```
    pub fn deals(&self, seed: u64, count: u64) -> Result<Deals, Error> {
        if count > Deals::MOST {
            let message = format!("{count} deals are too many: the most is a million");
            return Err(Error::OutOfReach(message));
        }

        let counter = self.counter(&self.given)?;
        let dealer = counter.dealer(self.unsettled.clone())?;
        self.keep_total(counter, dealer.deals())?;
        Ok(Deals::new(dealer, seed, count, self.progress.clone()))
    }

    fn distribution(&self, breakdown: Breakdown) -> Result<Distribution, Error> {
        Ok(Distribution::new((0..).zip(self.agreeing(breakdown)?)))
    }

    /// The ways under the given claims, of which there is at least one.
    fn agreeing(&self, breakdown: Breakdown) -> Result<Vec<u128>, Error> {
        let counter = self.counter(&self.given)?;
        let ways = counter.by(breakdown)?;
        self.keep_total(counter, ways.iter().sum())?;
        Ok(ways)
    }

    /// Who holds `cards` under the given claims, from one count.
    pub(super) fn holders(&self, cards: Hand) -> Result<HoldersByCard, Error> {
        let unknown = cards.common(self.known.unknown());
        let mut holders = FxHashMap::default();
        if !unknown.is_empty() {
            let counter = self.counter(&self.given)?;
            let by_card = counter.holders(unknown)?;
            self.keep_total(counter, by_card[0].values().iter().sum())?;
            holders.extend(unknown.cards().zip(by_card));
        }

        let total = self.agreeing_total()?;
        for holder in Seat::ALL {
            let ways = BySeat::from_fn(|seat| if seat == holder { total } else { 0 });
            let known = self.known.hands[holder].common(cards);
            holders.extend(known.cards().map(|card| (card, ways)));
        }
        Ok(holders)
    }

    /// As [`Self::agreeing`], for the wording of an error: `None` if that would mean a wait.
    pub(super) fn agreeing_briefly(
        &self,
        breakdown: Breakdown,
    ) -> Result<Option<Vec<u128>>, Error> {
        let counter = self.counter(&self.given)?;
        let ways = counter.briefly(breakdown)?;
        if let Some(ways) = &ways {
            self.keep_total(counter, ways.iter().sum())?;
        }
        Ok(ways)
    }

    /// The ways under the given claims and `more`, which may name the stand-in of an `x`.
    pub(super) fn ways_with(
        &self,
        more: &[Claim],
        breakdown: Breakdown,
    ) -> Result<Vec<u128>, Error> {
        let counter = Counter {
            claims: &[&self.given, more].concat(),
            ..self.counter(&self.given)?
        };
        counter.by(breakdown)
    }

    fn agreeing_total(&self) -> Result<u128, Error> {
        match self.agreeing_total.get() {
            Some(&total) => Ok(total),
            None => Ok(self.agreeing(Breakdown::Total)?[0]),
        }
    }

    /// Remembers how many deals `counter` found under the given claims, and fails if none.
    fn keep_total(&self, counter: Counter, total: u128) -> Result<u128, Error> {
        if total == 0 {
            return Err(conflict::error(counter));
        }
        Ok(*self.agreeing_total.get_or_init(|| total))
    }

    fn counter<'a>(&'a self, claims: &'a [Claim]) -> Result<Counter<'a>, Error> {
        for term in claims.iter().flat_map(Claim::terms) {
            self.check_term(term)?;
        }
        Claim::check_calls(claims)?;

        Ok(Counter {
            known: self.known,
            claims,
            system: &self.system,
            progress: &self.progress,
        })
    }

    fn check_term(&self, term: Term) -> Result<(), Error> {
        match term.plain() {
            Term::Opens(call) => {
                self.system.check(call, self.known.scale)?;
                let meaning = self.system.meaning(call);
                let mut terms = meaning.leaves().into_iter();
                terms.try_for_each(|&term| self.check_term(term))
            }
            term => self.check_settled(term.named_cards()),
        }
    }

    /// Refuses to name a card that an `x` may be.
    fn check_settled(&self, named: Hand) -> Result<(), Error> {
        let unsettled = Hand::union(self.unsettled.iter().copied());
        let Some(card) = named.common(unsettled).cards().next() else {
            return Ok(());
        };

        Err(Error::Claim(format!(
            "{} may be one of the x's in {suit}: give the ranks of those cards, or name no spot card in {suit}",
            card.name(),
            suit = card.suit
        )))
    }

    fn why_not_missing(&self, suit: Suit, missing: usize) -> Result<String, Error> {
        let Some(ways) = self.agreeing_briefly(Breakdown::Length(Who::EAST_WEST, suit))? else {
            return Ok(format!("on these facts {missing} {suit} cannot be missing"));
        };

        let (least, most) = Distribution::new((0..).zip(ways)).values().into_inner();
        let held = if least == most {
            least.to_string()
        } else {
            format!("{least} to {most}")
        };

        Ok(format!(
            "on these facts East-West hold {held} {suit}, so {missing} cannot be missing"
        ))
    }
}

/// The chance that each seat holds one card. The four chances sum to 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    card: Card,
    chances: BySeat<Probability>,
}

impl Place {
    /// From the deals in which each seat holds `card`, of which there is at least one.
    fn new(card: Card, ways: BySeat<u128>) -> Self {
        let total = ways.values().iter().sum();
        let chances = BySeat::from_fn(|seat| Probability::of_u128(ways[seat], total));
        Self { card, chances }
    }

    /// The card that is looked for.
    pub fn card(&self) -> Card {
        self.card
    }

    /// The chance that `seat` holds the card.
    pub fn chance(&self, seat: Seat) -> Probability {
        self.chances[seat].clone()
    }
}
