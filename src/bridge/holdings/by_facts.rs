//! What the facts say of one suit: who declares, what is missing, and the deals for each layout.

use std::cell::OnceCell;

use num_integer::binomial;

use super::outstanding::{Ours, Outstanding, layouts};
use super::text::{Given, Ranks};
use crate::bridge::claim::Term;
use crate::bridge::counting::{Breakdown, MOST_NAMED_IN_A_HOLDING};
use crate::bridge::solver::HoldersByCard;
use crate::bridge::{Card, Claim, Condition, Error, Hand, Rank, Seat, Solver, Suit, Who};

pub fn defenders_of(side: Who) -> [Seat; 2] {
    if side == Who::EAST_WEST {
        [Seat::West, Seat::East]
    } else {
        [Seat::North, Seat::South]
    }
}

/// One suit under some facts, with one side declaring.
pub struct SuitByFacts<'a> {
    solver: &'a Solver,
    suit: Suit,
    pub defenders: [Seat; 2],
    /// What the player's own holdings add to the facts.
    added: Vec<Claim>,
    /// Of all the suit's cards, once one of them is asked about.
    holders: OnceCell<Result<HoldersByCard, Error>>,
}

impl<'a> SuitByFacts<'a> {
    pub fn new(solver: &'a Solver, suit: Suit, defending: Who) -> Self {
        Self {
            solver,
            suit,
            defenders: defenders_of(defending),
            added: Vec::new(),
            holders: OnceCell::new(),
        }
    }

    fn declarers(&self) -> [Seat; 2] {
        match self.defenders {
            [Seat::West, _] => [Seat::South, Seat::North],
            _ => [Seat::West, Seat::East],
        }
    }

    fn hand(&self, ranks: &[Rank]) -> Hand {
        ranks
            .iter()
            .map(|&rank| Card::new(self.suit, rank))
            .collect()
    }

    fn ranks(&self, hand: Hand) -> Vec<Rank> {
        let cards = hand.cards().filter(|card| card.suit == self.suit);
        cards.map(|card| card.rank).collect()
    }

    fn known_with(&self, seats: [Seat; 2]) -> Vec<Rank> {
        self.ranks(Hand::union(seats.map(|seat| self.solver.known.hands[seat])))
    }

    fn unsettled(&self) -> Vec<Rank> {
        self.ranks(Hand::union(self.solver.unsettled.iter().copied()))
    }

    /// The cards that some claim names, itself or through a call of the system.
    fn claimed(&self) -> Vec<Rank> {
        let terms = self.solver.given.iter().flat_map(Claim::terms);
        self.ranks(Hand::union(terms.map(|term| self.named_by(term))))
    }

    fn named_by(&self, term: Term) -> Hand {
        match term.plain() {
            Term::Opens(call) => {
                let meaning = self.solver.system.meaning(call);
                let terms = meaning.leaves().into_iter();
                Hand::union(terms.map(|&term| self.named_by(term)))
            }
            term => term.named_cards(),
        }
    }

    /// The cards that the facts speak of by rank, other than in our hands.
    fn singled_out(&self) -> Vec<Rank> {
        let unsettled = self.unsettled();
        let mut ranks = self.known_with(self.defenders);
        ranks.retain(|rank| !unsettled.contains(rank));
        ranks.extend(self.claimed());
        ranks
    }

    /// Whether the declaring side has the card, if the facts settle that.
    fn is_ours(&self, rank: Rank) -> Result<Option<bool>, Error> {
        let card = Card::new(self.suit, rank);
        if !self.solver.known.unknown().contains(card) {
            return Ok(Some(self.known_with(self.declarers()).contains(&rank)));
        }

        let ways = self.holders()?[&card];
        let may_have = |seats: [Seat; 2]| seats.iter().any(|&seat| ways[seat] > 0);
        let may_be_ours = may_have(self.declarers());
        Ok((may_be_ours != may_have(self.defenders)).then_some(may_be_ours))
    }

    fn holders(&self) -> Result<&HoldersByCard, Error> {
        let count = || self.solver.holders(self.hand(&Rank::ALL));
        self.holders
            .get_or_init(count)
            .as_ref()
            .map_err(Error::clone)
    }

    /// The defenders' cards, if the facts settle them all but for the ranks of small ones.
    pub fn settled(&self) -> Result<Option<Outstanding>, Error> {
        let Some(ours) = self.ours()? else {
            return Ok(None);
        };
        Ok(Some(Outstanding::opposite(ours, &self.singled_out())))
    }

    fn ours(&self) -> Result<Option<Ours>, Error> {
        let declarers = self.declarers();
        let hands = declarers.map(|seat| self.solver.known.hands[seat]);
        let mut cards = self.known_with(declarers);
        let mut doubtful = self.unsettled();
        doubtful.retain(|rank| cards.contains(rank));

        if hands.iter().all(|hand| hand.is_full()) {
            let [one, other] = hands.map(|hand| usize::from(hand.lengths()[self.suit]));
            return Ok(Some(Ours {
                cards,
                doubtful,
                longer_hand: one.max(other),
            }));
        }

        let lengths = |who: Who| Ok::<_, Error>(self.solver.length(who, self.suit)?.values());
        let (length, most) = lengths(Who::side_of(declarers[0]))?.into_inner();
        if length != most {
            return Ok(None);
        }

        let mut open = Vec::new();
        let claimed = self.claimed();
        for rank in self.ranks(self.solver.known.unknown()) {
            if cards.len() == length as usize {
                break;
            }
            match self.is_ours(rank)? {
                Some(true) => cards.push(rank),
                Some(false) => {}
                None if rank >= Rank::Ten || claimed.contains(&rank) => return Ok(None),
                None => open.push(rank),
            }
        }
        open.truncate(length as usize - cards.len());
        cards.extend(&open);
        doubtful.extend(open);

        let [one, other] = declarers.map(|seat| lengths(seat.into()));
        Ok(Some(Ours {
            cards,
            doubtful,
            longer_hand: *one?.end().max(other?.end()) as usize,
        }))
    }

    /// How our two hands share the cards that are not `outstanding`, if the facts settle that.
    pub fn our_holdings(&self, outstanding: &Outstanding) -> Result<Option<[Ranks; 2]>, Error> {
        let ours = Vec::from_iter(
            Rank::ALL
                .into_iter()
                .rev()
                .filter(|it| !outstanding.cards.contains(it)),
        );
        let mut holdings = self.declarers().map(|seat| Ranks {
            named: self.ranks(self.solver.known.hands[seat]),
            small: 0,
        });
        if holdings[0].len() + holdings[1].len() == ours.len() {
            return Ok(Some(holdings));
        }

        for (seat, holding) in self.declarers().into_iter().zip(&mut holdings) {
            let (length, most) = self
                .solver
                .length(seat.into(), self.suit)?
                .values()
                .into_inner();
            if length != most {
                return Ok(None);
            }
            let holders = self.holders()?;
            let is_held = |&rank: &Rank| {
                let ways = holders[&Card::new(self.suit, rank)];
                ways[seat] == ways.values().iter().sum()
            };
            holding.named = ours.iter().copied().filter(is_held).collect();
            holding.small = length as usize - holding.named.len();
        }

        // Cards that could be in either hand must be equals, with no missing card among them.
        let loose = Vec::from_iter(
            ours.into_iter()
                .filter(|it| holdings.iter().all(|held| !held.named.contains(it))),
        );
        let parts_them = |missing: &Rank| {
            loose.first() > Some(missing) && loose.last().is_some_and(|it| it < missing)
        };
        let is_settled =
            holdings.iter().any(|it| it.small == 0) || !outstanding.cards.iter().any(parts_them);
        Ok(is_settled.then_some(holdings))
    }

    /// The defenders' cards as the player gives them, which from now on are among the facts.
    pub fn take(&mut self, given: &Given) -> Result<Outstanding, Error> {
        let singled_out = self.singled_out();
        let known = Hand::union(self.solver.known.hands.values());

        let (mut ours, mut theirs, mut open) = (Vec::new(), Vec::new(), Vec::new());
        for rank in Rank::spots() {
            let is_noticed =
                singled_out.contains(&rank) || known.contains(Card::new(self.suit, rank));
            match if is_noticed {
                self.is_ours(rank)?
            } else {
                None
            } {
                Some(true) => ours.push(rank),
                Some(false) => theirs.push(rank),
                None => open.push(rank),
            }
        }

        let (outstanding, length) = match given {
            Given::Theirs(written) => {
                let spots = theirs.into_iter().chain(open.iter().copied());
                (Outstanding::as_written(written, spots), written.len())
            }
            Given::Ours(holdings) => {
                for (seat, holding) in self.declarers().into_iter().zip(holdings) {
                    self.add_holding(seat, holding)?;
                }

                // Our x's are first the small cards that we are known to have.
                let [one, other] = holdings;
                ours.retain(|rank| !one.named.contains(rank) && !other.named.contains(rank));
                let mut free = open.clone();
                free.retain(|rank| !one.named.contains(rank) && !other.named.contains(rank));
                ours.extend(free);
                ours.truncate(one.small + other.small);

                let ours = Ours::of(holdings, |rank| ours.contains(&rank) || rank >= Rank::Ten);
                let length = Suit::SIZE - one.len() - other.len();
                (Outstanding::opposite(ours, &singled_out), length)
            }
        };
        if outstanding.cards.len() != length {
            return Err(self.disagreement());
        }

        let mut in_doubt = outstanding.in_doubt().into_iter();
        match in_doubt.find(|rank| open.contains(rank) && singled_out.contains(rank)) {
            Some(rank) => Err(Error::Claim(format!(
                "{} may be one of the x's: give the ranks of those cards",
                Card::new(self.suit, rank).name()
            ))),
            None => Ok(outstanding),
        }
    }

    fn add_holding(&mut self, seat: Seat, holding: &Ranks) -> Result<(), Error> {
        let length = Claim::of_length(seat.into(), self.suit, holding.len() as u8);
        self.added
            .extend([length, self.has(seat.into(), &holding.named)?]);
        Ok(())
    }

    fn has(&self, who: Who, ranks: &[Rank]) -> Result<Claim, Error> {
        Claim::new(
            who,
            Condition::holds(self.hand(ranks), ranks.len() as u32..),
        )
    }

    fn disagreement(&self) -> Error {
        Error::Impossible(format!(
            "on these facts {} cannot have just those {}",
            Who::side_of(self.defenders[0]).name(),
            self.suit
        ))
    }

    /// The deals for each of the [`layouts`] of the missing `cards`, or numbers in proportion to those.
    pub fn deals(&self, cards: &[Rank], ours: Option<&[Ranks; 2]>) -> Result<Vec<u128>, Error> {
        let Some(ours) = ours else {
            return self.count(cards);
        };

        // Known cards cost the counter nothing, where claims that name them soon pass its reach.
        let mut known = self.solver.known;
        let is_ours = |rank: &Rank| !cards.contains(rank);
        let is_named = |rank: &Rank| ours.iter().any(|it| it.named.contains(rank));
        let unknown = self.ranks(known.unknown());
        let mut small = unknown
            .iter()
            .copied()
            .filter(|it| is_ours(it) && !is_named(it));
        for (seat, holding) in self.declarers().into_iter().zip(ours) {
            let mut held = self.ranks(known.hands[seat]);
            held.extend(holding.named.iter().filter(|it| unknown.contains(it)));
            held.extend(
                small
                    .by_ref()
                    .take(holding.len().saturating_sub(held.len())),
            );

            known.hands[seat] = Hand::union([known.hands[seat], self.hand(&held)]);
            if known.hands[seat].len() > Hand::FULL {
                return Err(self.disagreement());
            }
        }

        let solver = &self.solver.knowing(known);
        let pinned = SuitByFacts {
            added: self.added.clone(),
            ..SuitByFacts::new(solver, self.suit, Who::side_of(self.defenders[0]))
        };
        pinned.count(cards)
    }

    /// Cards that nothing notices lie in every way equally often, so a count need only break the
    /// deals down by the first defender's length and by the others. One count does for four of
    /// those, and each one more doubles the counts.
    fn count(&self, cards: &[Rank]) -> Result<Vec<u128>, Error> {
        let [first, second] = self.defenders;
        let known = &self.solver.known;
        let claimed = self.claimed();
        let is_noticed = |rank: &Rank| {
            *rank >= Rank::Jack
                || self.hand(&[*rank]).points(known.scale) > 0
                || claimed.contains(rank)
        };

        let unknown = self.hand(cards).common(known.unknown());
        let (noticed, plain): (Vec<_>, Vec<_>) =
            self.ranks(unknown).into_iter().partition(is_noticed);
        let (charted, fixed) = noticed.split_at(noticed.len().min(MOST_NAMED_IN_A_HOLDING));

        let mut claims = self.added.clone();
        if self.known_with(self.declarers()).len() + cards.len() != Suit::SIZE {
            let side = Who::side_of(first);
            claims.push(Claim::of_length(side, self.suit, cards.len() as u8));
            claims.push(self.has(side, cards)?);
        } else if self
            .known_with(self.declarers())
            .iter()
            .any(|rank| cards.contains(rank))
        {
            return Err(self.disagreement());
        }

        let mut counts = Vec::new();
        for held in layouts(fixed) {
            let mut claims = claims.clone();
            for rank in fixed {
                let seat = if held.contains(rank) { first } else { second };
                claims.push(self.has(seat.into(), &[*rank])?);
            }
            let breakdown = Breakdown::Holding(first, self.suit, self.hand(charted));
            counts.push(self.solver.ways_with(&claims, breakdown)?);
        }

        let [with_first, with_second] = self.defenders.map(|seat| self.ranks(known.hands[seat]));
        let deals_of = |held: Vec<Rank>| {
            if with_first.iter().any(|rank| !held.contains(rank))
                || with_second.iter().any(|rank| held.contains(rank))
            {
                return 0;
            }
            let bits = |ranks: &[Rank]| -> usize {
                let places = (0..ranks.len()).filter(|&place| held.contains(&ranks[place]));
                places.map(|place| 1 << place).sum()
            };
            let plain_held = plain.iter().filter(|rank| held.contains(rank)).count();
            let outcome = held.len() << charted.len() | bits(charted);
            counts[bits(fixed)][outcome] / binomial(plain.len(), plain_held) as u128
        };

        let deals: Vec<_> = layouts(cards).map(deals_of).collect();
        if deals.iter().all(|&deals| deals == 0) {
            // The facts may be at fault by themselves.
            self.solver.agreeing_briefly(Breakdown::Total)?;
            return Err(self.disagreement());
        }
        Ok(deals)
    }
}
