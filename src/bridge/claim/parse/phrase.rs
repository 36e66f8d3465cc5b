//! One term of a claim, as players say it.

use super::cursor::{Cursor, take};
use super::figure::{Amount, LengthPair, Numeral, can_be_longest};
use super::lengths::Lengths;
use super::opening;
use super::place::{self, Holding, STAND_IN, SuitPlace};
use super::said::{FirstWord, Length, LengthManner, Phrase, Said, Scope, Suitless};
use crate::bridge::claim::vocabulary::{Limit, Word};
use crate::bridge::claim::{Comparison, Interval, Logic, Measure, Suits, Term, Topic};
use crate::bridge::{Hand, Rank, Suit};
use crate::text::Mistake;

const FIT: u8 = 8;
/// No hand has two suits this long.
const LONGER_THAN_HALF: u8 = 7;
/// What `both majors` promises in each.
const BIDDABLE: u8 = 4;

type TermReading<'a> = Result<Said<'a>, Mistake>;

/// Reads one term.
pub struct TermReader<'a> {
    at: Cursor<'a>,
    start: Cursor<'a>,
    /// Whether the term is said of two hands together.
    is_side: bool,
}

impl<'a> TermReader<'a> {
    /// The next term. If none starts there and no cause is plain, `at` stops at the word that is
    /// not understood.
    pub fn term(at: &mut Cursor<'a>, is_side: bool) -> Result<Option<Phrase<'a>>, Mistake> {
        Self::run(at, is_side, Self::anything)
    }

    /// What follows `no`, if it is something to count that has no number: `aces`, `♥AK`, `hearts`.
    pub fn lack(at: &mut Cursor<'a>, is_side: bool) -> Result<Option<Phrase<'a>>, Mistake> {
        let mut ahead = *at;
        let lack = Self::run(&mut ahead, is_side, Self::none_of)?;
        Ok(lack.inspect(|_| *at = ahead))
    }

    fn run(
        at: &mut Cursor<'a>,
        is_side: bool,
        read: fn(&mut Self) -> Result<Option<Said<'a>>, Mistake>,
    ) -> Result<Option<Phrase<'a>>, Mistake> {
        let start = *at;
        let mut reader = Self {
            at: start,
            start,
            is_side,
        };
        let Some(mut said) = read(&mut reader)? else {
            *at = reader.at;
            return Ok(None);
        };
        if reader.at.eat(Word::Hand) {
            reader.check_is_of_one_hand(&said)?;
        }
        reader.at.eat(Word::AtAll);

        let scope = reader.at.take(|word| match word {
            Word::Together => Some(Scope::Together(None)),
            Word::Among(side) => Some(Scope::Together(Some(side))),
            _ => None,
        });
        if let Some(scope) = scope {
            if scope == Scope::Together(None) && names_cards(&said) {
                return Err(reader.wrong(
                    "may be in one hand or in the two: say whose, as in `E or W:` or `NS:`, and leave out the last word",
                ));
            }
            if !is_side {
                // Only now is it known that the term is a side's, of which words mean other things.
                let mut again = Self {
                    at: start,
                    start,
                    is_side: true,
                };
                said = read(&mut again)?.unwrap_or(said);
            }
            said = said.within(scope);
        }

        *at = reader.at;
        Ok(Some(Phrase {
            text: reader.text(),
            lead: lead_at(reader.start),
            said,
        }))
    }

    /// `NS: a 15-point hand` is not their total.
    fn check_is_of_one_hand(&self, said: &Said) -> Result<(), Mistake> {
        let is_shape =
            matches!(said, Said::Terms(terms) if terms.leaves().iter().any(|it| it.is_shape()));
        if !self.is_side || is_shape || matches!(said, Said::Elsewhere(Scope::OneHand, _)) {
            return Ok(());
        }
        Err(self.wrong(
            "may be one hand or the two together: say whose, as in `N or S:`, or leave out `hand`",
        ))
    }

    fn text(&self) -> &'a str {
        self.at.since(self.start)
    }

    fn wrong(&self, what: impl AsRef<str>) -> Mistake {
        self.at.wrong(self.text(), what)
    }

    fn anything(&mut self) -> Result<Option<Said<'a>>, Mistake> {
        if let Some(terms) = opening::read(&mut self.at)? {
            return Ok(Some(Said::Terms(terms)));
        }

        let has_verb = self.at.eat(Word::Has);
        if let Some(said) = self.held_cards(has_verb)? {
            if self.at.sees(Word::Is) {
                let whose =
                    || self.wrong("needs whose it is before it, as in W: ♠K or EW: singleton ♣K");
                return Err(self.at.vague_word_ahead().unwrap_or_else(whose));
            }
            return Ok(Some(said));
        }

        let before_article = self.at;
        if let Some(said) = self.named_place()? {
            return Ok(Some(said));
        }
        let is_another = self.at.eat(Word::Another);
        let has_article = self.at.eat(Word::A);
        self.at.attempt(|at| {
            at.need(Word::The)
                .and(take!(at.clone(), Word::Short(_) => ()))
        });
        let article = self.at.since(before_article);
        if self
            .at
            .attempt(|at| at.need(Word::Hand).and(at.need(Word::With)))
            .is_some()
        {
            self.start = self.at;
            let Some(said) = self.anything()? else {
                return Ok(None);
            };
            return self.check_is_of_one_hand(&said).map(|()| Some(said));
        }

        let said = if let Some(said) = self.shortness()? {
            said
        } else if let Some(said) =
            self.led_by_a_figure(!article.is_empty(), before_article.sees(Word::Any))?
        {
            said
        } else if let Some(said) = self.led_by_a_word()? {
            said
        } else if has_article
            && let Some(said) = self.counted(&[Amount::implied(article, Interval::at_least(1))])?
        {
            said
        } else {
            return self.misplaced().map_or(Ok(None), Err);
        };
        if is_another {
            self.in_another_suit(said).map(Some)
        } else {
            Ok(Some(said))
        }
    }

    fn in_another_suit(&self, said: Said<'a>) -> TermReading<'a> {
        match said {
            Said::Length(length) => Ok(Said::Length(Length {
                manner: LengthManner::Another,
                ..length
            })),
            Said::Elsewhere(scope, said) => Ok(self.in_another_suit(*said)?.within(scope)),
            _ => Err(self.wrong("is unclear: name the suits that it may be in")),
        }
    }

    /// Why the next word starts no term, if that is plain.
    fn misplaced(&self) -> Option<Mistake> {
        let mut ahead = self.at;
        let needs = ahead.take(|word| match word {
            Word::Suit(_) | Word::OneOf(_) | Word::Several(_) => {
                Some("needs a length, as in 5+ hearts or 4-card major")
            }
            Word::Measure(_) => Some("needs a number before it, as in 15-17 points or 0-7 losers"),
            Word::Ranks(_) | Word::Honours => Some("needs a number before it, as in 2+ kings"),
            Word::Vague(_) => Some(""),
            _ => None,
        });
        match needs {
            Some(needs) if !needs.is_empty() => Some(ahead.wrong(ahead.since(self.at), needs)),
            _ => self.at.bad_word_ahead(),
        }
    }

    fn none_of(&mut self) -> Result<Option<Said<'a>>, Mistake> {
        let none = Amount::implied(&self.at.rest()[..0], Interval::exactly(0));
        self.at.eat(Word::Has);
        let is_one_card = self.at.eat(Word::The);
        let is_of_cards = self.at.sees(Word::Of);

        if let Some(cards) = self
            .at
            .attempt(|at| place::marked_cards(at).and_then(named_cards))
        {
            if self
                .at
                .clone()
                .attempt(|at| at.need(Word::Or).and(SuitPlace::read(at)))
                .is_some()
            {
                return Err(self.wrong(
                    "is unclear before `or` and a suit: give each its own no, as in no ♠A, no ♥A",
                ));
            }
            return Ok(Some(Said::of(Term::Holds(cards, Interval::exactly(0)))));
        }
        let is_rank_word = take!(self.at.clone(), Word::Rank(_) => ()).is_some();
        if let Some(holdings) = self
            .at
            .attempt(|at| choice_of_ranks(at).filter(|it| it.iter().all(|it| it.spots == 0)))
        {
            let holding = Holding::of(
                &holdings
                    .into_iter()
                    .flat_map(|it| it.ranks)
                    .collect::<Vec<_>>(),
            );
            let place = SuitPlace::read_after_in(&mut self.at).map(SuitPlace::denied);
            if is_rank_word && !is_one_card && place.is_none() {
                return Ok(Some(Said::of(Term::Holds(
                    holding.in_every_suit(),
                    Interval::exactly(0),
                ))));
            }
            return self.count_of(&holding, &[none], place, false).map(Some);
        }

        // These start terms of their own, which `no` then denies.
        let mut ahead = self.at;
        ahead.eat(Word::A);
        SuitPlace::read(&mut ahead);
        let own_words = [Word::With, Word::Of, Word::Fit, Word::Stopper, Word::Split];
        let starts_term = own_words.iter().any(|&word| ahead.sees(word))
            || take!(ahead, Word::Short(_) => ()).is_some();
        if starts_term && !is_of_cards {
            return Ok(None);
        }
        if let Some(SuitPlace::One(Suits::Majors | Suits::Minors) | SuitPlace::Several(_)) =
            SuitPlace::read(&mut self.at.clone())
        {
            SuitPlace::read(&mut self.at);
            return Err(self.wrong("needs a length, as in no 4-card major"));
        }
        self.counted(&[none])
    }

    // Cards.

    /// `♠K`, `the ace of spades`, `Qxx in hearts`, `exactly ♠AKT32`, `QJ doubleton in spades`.
    fn held_cards(&mut self, has_verb: bool) -> Result<Option<Said<'a>>, Mistake> {
        let before = self.at;
        let is_exact = self.at.eat(Word::Before(Limit::Exactly));
        let has_word = has_verb | self.at.eat_any(&[Word::All, Word::Each]);
        let has_article = self.at.eat(Word::The);
        let has_word = has_word || has_article;
        if let Some(card) = self.spot_card(has_article)? {
            return Ok(Some(card));
        }

        if let Some(holdings) = place::marked_cards(&mut self.at) {
            if let [(suit, Holding { ranks, spots: 0 })] = &holdings[..]
                && let [rank] = ranks[..]
                && !has_word
                && self.text().contains(|c: char| c.is_ascii_digit())
            {
                let [card, length] = [
                    format!("has {}{rank}", suit.symbol()),
                    format!("{} {suit}", rank as u8 + 2),
                ];
                return Err(self.at.two_ways(self.text(), &card, &length));
            }
            let short = self.short_word();
            return self.marked_holdings(&holdings, is_exact, short).map(Some);
        }

        let is_number = self.at.sees(Word::Number(10));
        match choice_of_ranks(&mut self.at).filter(|_| !is_number) {
            Some(holdings) => {
                let short = self.short_word();
                self.unmarked_holdings(&holdings, is_exact, short).map(Some)
            }
            None => {
                self.at = before;
                Ok(None)
            }
        }
    }

    /// `the 9 of spades`. Without the article, digits may as well be a length.
    fn spot_card(&mut self, has_article: bool) -> Result<Option<Said<'a>>, Mistake> {
        let mut ahead = self.at;
        ahead.eat(Word::A);
        let Ok(Some(Numeral::Amount(number))) = Numeral::read(&mut ahead) else {
            return Ok(None);
        };
        let suit = ahead.need(Word::Of).and_then(|()| place::suit(&mut ahead));
        let Some((rank, suit)) = number.as_rank().zip(suit) else {
            return Ok(None);
        };

        self.at = ahead;
        if !has_article && number.text.starts_with(|c: char| c.is_ascii_digit()) {
            let card = format!("the {} of {suit}", number.text);
            return Err(self
                .at
                .two_ways(self.text(), &card, &format!("{} {suit}", number.text)));
        }
        let short = self.short_word();
        self.marked_holdings(&[(suit, Holding::of(&[rank]))], false, short)
            .map(Some)
    }

    /// The `doubleton` of `QJ doubleton`, but not that of `♠A doubleton heart`.
    fn short_word(&mut self) -> Option<u8> {
        self.at.attempt(|at| {
            let length = take!(at, Word::Short(length @ 1..) => length)?;
            let mut ahead = *at;
            let starts_term =
                place::marked_cards(&mut ahead).is_some() || Holding::read(&mut ahead).is_some();
            (!starts_term).then_some(length)
        })
    }

    fn marked_holdings(
        &mut self,
        holdings: &[(Suit, Holding)],
        is_exact: bool,
        short: Option<u8>,
    ) -> TermReading<'a> {
        if short.is_some() && (holdings.len() > 1 || SuitPlace::read(&mut self.at).is_some()) {
            return Err(self.wrong("is unclear: put a comma between the cards and the short suit"));
        }

        let mut parts = Vec::new();
        let mut named = Hand::default();
        for (suit, holding) in holdings {
            match self.whole_suit(holding, *suit, is_exact, short)? {
                Some(terms) => parts.push(terms),
                None => named.extend(holding.cards_in(*suit).cards()),
            }
        }

        let is_whole = !parts.is_empty();
        parts.extend((!named.is_empty()).then(|| Logic::Is(Term::has(named))));
        self.for_one_hand(Said::Terms(Logic::all(parts)), is_whole, short)
    }

    fn unmarked_holdings(
        &mut self,
        holdings: &[Holding],
        is_exact: bool,
        short: Option<u8>,
    ) -> TermReading<'a> {
        // The short suit's word may come last, as in `the king of spades singleton`.
        let (place, short) = match short {
            Some(_) => (
                SuitPlace::read(&mut self.at).or(Some(SuitPlace::One(Suits::All))),
                short,
            ),
            None => {
                let place = SuitPlace::read_after_in(&mut self.at);
                let short = place.as_ref().and_then(|_| self.short_word());
                if short.is_some() && SuitPlace::read(&mut self.at).is_some() {
                    return Err(
                        self.wrong("is unclear: put a comma between the cards and the short suit")
                    );
                }
                (place, short)
            }
        };

        let mut choices = Vec::new();
        let mut is_whole = false;
        for holding in holdings {
            let whole = self.whole_suit(holding, STAND_IN, is_exact, short)?;
            is_whole |= whole.is_some();
            choices.push(whole.unwrap_or(Logic::Is(Term::has(holding.cards_in(STAND_IN)))));
        }

        let terms = Logic::any(choices);
        let said = match place {
            Some(place) => self.placed(&terms, &place.each())?,
            None => Said::Suitless(Suitless {
                in_a_suit: terms,
                overall: None,
                is_doubtful: false,
            }),
        };
        self.for_one_hand(said, is_whole, short)
    }

    /// What `holding` says of the whole of `suit`, unless it only names some cards.
    fn whole_suit(
        &self,
        holding: &Holding,
        suit: Suit,
        is_exact: bool,
        short: Option<u8>,
    ) -> Result<Option<Logic<Term>>, Mistake> {
        let is_whole = is_exact || holding.spots > 0;
        Ok(match short {
            Some(length) if holding.len() > length || (is_whole && holding.len() < length) => {
                return Err(
                    self.wrong("does not fit: a singleton is one card, and a doubleton two")
                );
            }
            _ if is_whole => Some(holding.whole(suit)),
            Some(length) => {
                let terms = [
                    Term::Length(suit, Interval::exactly(length)),
                    Term::has(holding.cards_in(suit)),
                ];
                Some(Logic::all(terms.map(Logic::Is)))
            }
            None => None,
        })
    }

    /// A side's short suit is in one hand. Its whole holding may be in one, or in both.
    fn for_one_hand(&self, said: Said<'a>, is_whole: bool, short: Option<u8>) -> TermReading<'a> {
        match short {
            Some(_) => Ok(said.within(Scope::OneHand)),
            None if is_whole && self.is_side => Err(self.wrong(
                "may be in one hand or in the two together: say whose, as in E or W: ♠Qxx, \
                 or give the side's length, as in EW: 3 spades, ♠Q",
            )),
            None => Ok(said),
        }
    }

    /// How many of some ranks are held, in `place` if there is one.
    fn count_of(
        &mut self,
        ranks: &Holding,
        amounts: &[Amount<'a>],
        place: Option<SuitPlace>,
        is_doubtful: bool,
    ) -> TermReading<'a> {
        let amounts = self.with_tail(amounts)?;
        let in_a_suit = self.holding(ranks.cards_in(STAND_IN), &amounts);
        let is_sum = matches!(place, Some(SuitPlace::Several(_) | SuitPlace::Listed(_)))
            && self.at.eat(Word::Together);
        match place {
            Some(SuitPlace::Several(suits) | SuitPlace::Listed(suits))
                if is_sum || in_a_suit.is_err() =>
            {
                let cards = Hand::union(suits.into_iter().map(|suit| ranks.cards_in(suit)));
                return self.holding(cards, &amounts).map(Said::Terms);
            }
            Some(place) => return self.placed(&in_a_suit?, &place),
            None => {}
        }

        let overall = self.holding(ranks.in_every_suit(), &amounts)?;
        Ok(match (in_a_suit, overall) {
            (Ok(in_a_suit), Logic::Is(overall)) if !self.at.sees(Word::Overall) => {
                Said::Suitless(Suitless {
                    in_a_suit,
                    overall: Some(overall),
                    is_doubtful,
                })
            }
            (Ok(in_a_suit), _) if !self.at.sees(Word::Overall) && !is_doubtful => {
                Said::Suitless(Suitless {
                    in_a_suit,
                    overall: None,
                    is_doubtful,
                })
            }
            (_, overall) => {
                self.at.eat(Word::Overall);
                Said::Terms(overall)
            }
        })
    }

    fn holding(&self, cards: Hand, amounts: &[Amount<'a>]) -> Result<Logic<Term>, Mistake> {
        self.any_of(amounts, Topic::Cards(cards), "of those cards", |count| {
            Term::holds(cards, count)
        })
    }

    /// What follows the `of` of `2+ of`.
    fn some_of(&mut self, amounts: &[Amount<'a>]) -> TermReading<'a> {
        self.at.eat(Word::The);
        if let Some(cards) = self
            .at
            .attempt(|at| place::marked_cards(at).and_then(named_cards))
        {
            if self
                .at
                .clone()
                .attempt(|at| at.need(Word::Or).and(place::marked_cards(at)))
                .is_some()
            {
                return Err(
                    self.wrong("is unclear before `or` and more cards: give each its own number")
                );
            }
            return self.holding(cards, amounts).map(Said::Terms);
        }

        if self.at.eat(Word::Top) {
            let start = self.at;
            let Some(Numeral::Amount(top)) = Numeral::read(&mut self.at)? else {
                return Err(start.expecting("a number, as in the top 3,"));
            };
            let top = top
                .interval(Topic::Lengths, "cards", self.at)?
                .only_value()
                .filter(|&top| top > 0);
            let top = top.ok_or_else(|| start.expecting("a number, as in the top 3,"))?;

            let ranks = Holding::of(&Rank::ALL[Suit::SIZE - usize::from(top)..]);
            let place = self.at.attempt(|at| {
                let suit = SuitPlace::read(at);
                at.eat_any(&[Word::Honours, Word::Cards]);
                Some(suit.or_else(|| SuitPlace::read_after_in(at)))
            });
            return Ok(
                match self.count_of(&ranks, amounts, place.flatten(), false)? {
                    Said::Suitless(suitless) => Said::Suitless(Suitless {
                        overall: None,
                        ..suitless
                    }),
                    said => said,
                },
            );
        }

        let run = self.at.next_run();
        let ranks = if let Some(rank) = take!(self.at, Word::Ranks(rank) => rank) {
            return self.holding(Hand::of_rank(rank), amounts).map(Said::Terms);
        } else if let Some(ranks) = Holding::spelled(run) {
            self.at.advance(run.len());
            Some(ranks)
        } else {
            Holding::read(&mut self.at)
        };
        let ranks = ranks.filter(|ranks| ranks.spots == 0);
        let ranks = ranks.ok_or_else(|| self.at.expecting("cards, such as ♥AKQ or the top 3,"))?;
        let place = SuitPlace::read_after_in(&mut self.at);
        self.count_of(&ranks, amounts, place, false)
    }

    // Lengths.

    fn placed(&self, terms: &Logic<Term>, place: &SuitPlace) -> TermReading<'a> {
        self.placed_as(terms, place, LengthManner::Plain)
    }

    fn placed_as(
        &self,
        terms: &Logic<Term>,
        place: &SuitPlace,
        manner: LengthManner,
    ) -> TermReading<'a> {
        let length = |suits, cards, manner| {
            Ok(Said::Length(Length {
                suits,
                cards,
                manner,
            }))
        };
        match (terms, place) {
            (&Logic::Is(Term::Length(_, cards)), &SuitPlace::One(suits)) => {
                length(suits, cards, manner)
            }
            (&Logic::Is(Term::Length(_, cards)), &SuitPlace::Another(suits)) => {
                length(suits, cards, LengthManner::Another)
            }
            _ => place
                .with(terms)
                .map(Said::Terms)
                .ok_or_else(|| self.unclear_place(terms, place)),
        }
    }

    fn unclear_place(&self, terms: &Logic<Term>, place: &SuitPlace) -> Mistake {
        let Some(in_each) = place.clone().each().with(terms) else {
            return self.wrong("is unclear: name the suits that it may be in");
        };
        if terms.leaves().iter().any(|term| term.counts_points()) {
            let advice = format!(
                "may be a sum, and points are not added up over suits: for each suit, write `{}`",
                in_each.text()
            );
            return self.wrong(advice);
        }
        self.at.two_ways(
            self.text(),
            &in_each.text(),
            &format!("{} together", self.text()),
        )
    }

    /// So many cards in `place`.
    fn cards_in(&mut self, place: SuitPlace, amounts: &[Amount<'a>]) -> TermReading<'a> {
        let lengths = self.lengths(amounts)?;
        let is_sum =
            |term: &&Term| matches!(term, Term::Length(_, cards) if cards.low >= LONGER_THAN_HALF);

        match place {
            _ if amounts.iter().all(|it| it.is_none()) => self.placed(&lengths, &place.denied()),
            SuitPlace::Several(suits) | SuitPlace::Listed(suits)
                if suits.len() == 2
                    && (self.at.sees(Word::Together)
                        || (!self.is_side && lengths.leaves().iter().all(is_sum))) =>
            {
                self.at.eat(Word::Together);
                let [one, other] = [suits[0].min(suits[1]), suits[0].max(suits[1])];
                let together = |cards| Term::Together(one, other, cards);
                self.any_of(amounts, Topic::Lengths, "cards", together)
                    .map(Said::Terms)
            }
            // `at most 3 in either major` is said of each as often as of one.
            SuitPlace::One(Suits::All | Suits::Majors | Suits::Minors)
                if amounts.iter().any(|it| it.is_capped) =>
            {
                let [in_one, in_each] =
                    [place.clone(), place.denied()].map(|it| it.with(&lengths).map(|it| it.text()));
                Err(self.at.two_ways(
                    self.text(),
                    &in_each.unwrap_or_default(),
                    &in_one.unwrap_or_default(),
                ))
            }
            _ => self.placed(&lengths, &place),
        }
    }

    fn lengths(&self, amounts: &[Amount<'a>]) -> Result<Logic<Term>, Mistake> {
        self.any_of(amounts, Topic::Lengths, "cards in a suit", |it| {
            Term::Length(STAND_IN, it)
        })
    }

    /// `void`, `singleton ♠K`, `singleton or void in hearts`.
    fn shortness(&mut self) -> Result<Option<Said<'a>>, Mistake> {
        let Some(first) = take!(self.at, Word::Short(length) => length) else {
            return Ok(None);
        };
        if first > 0 {
            if let Some(holdings) = place::marked_cards(&mut self.at) {
                return self
                    .marked_holdings(&holdings, false, Some(first))
                    .map(Some);
            }
            if let Some(holdings) = choice_of_ranks(&mut self.at) {
                return self
                    .unmarked_holdings(&holdings, false, Some(first))
                    .map(Some);
            }
        }

        let mut lengths = vec![first];
        let mut ahead = self.at;
        while let Some(next) = ahead.attempt(|at| {
            at.need(Word::Or)?;
            at.eat(Word::A);
            take!(at, Word::Short(length) => length)
        }) {
            lengths.push(next);
        }

        // The suit at the end of `singleton or void in hearts` is for both.
        let place = SuitPlace::read(&mut ahead);
        let said = match place {
            Some(place) => {
                self.at = ahead;
                let length = |length| Logic::Is(Term::Length(STAND_IN, Interval::exactly(length)));
                self.placed(&Logic::any(lengths.into_iter().map(length)), &place.each())?
            }
            None => {
                let length = Logic::Is(Term::Length(STAND_IN, Interval::exactly(first)));
                self.placed(&length, &SuitPlace::One(Suits::All))?
            }
        };
        Ok(Some(said.within(Scope::OneHand)))
    }

    /// `two doubletons`, `2 five-card suits`: how many of `suits` have such a length.
    fn so_many_suits(&self, count: Amount<'a>, suits: Suits, length: Interval) -> TermReading<'a> {
        let count = count.interval(Topic::Sum(Measure::StoppedSuits), "suits", self.at)?;
        let at_least = |count: u8| Logic::Is(Term::apart(vec![(suits, length); count.into()]));

        let enough = (count.low > 0).then(|| at_least(count.low));
        let too_many = count
            .high
            .filter(|&high| usize::from(high) < suits.members().count())
            .filter(|&high| usize::from((high + 1) * length.low) <= Hand::FULL);
        let parts: Vec<_> = enough
            .into_iter()
            .chain(too_many.map(|high| at_least(high + 1).negated()))
            .collect();
        if parts.is_empty() {
            return Err(self.wrong("is true of every hand"));
        }
        Ok(Said::Terms(Logic::all(parts)).within(Scope::OneHand))
    }

    /// What follows the `card` of `5-card major` or `8-card fit`.
    fn n_card(&mut self, amounts: &[Amount<'a>]) -> TermReading<'a> {
        let place = SuitPlace::read(&mut self.at);
        let is_support = self.at.eat(Word::Support);
        let place = if is_support {
            place.or_else(|| SuitPlace::read(&mut self.at))
        } else {
            place
        };
        self.at.attempt(|at| {
            at.need(Word::OneOf(Suits::All))
                .filter(|()| place.is_some())
        });
        let is_fit = self.at.eat(Word::Fit);

        let place = match (place, SuitPlace::read_after_in(&mut self.at)) {
            (None | Some(SuitPlace::One(Suits::All)), Some(place)) | (Some(place), None) => place,
            (None, None) if is_fit => SuitPlace::One(Suits::All),
            (None, None) if is_support => {
                return Err(self.wrong("needs a suit, as in 3-card spade support"));
            }
            _ => return Err(self.at.expecting("a suit, as in 5-card major,")),
        };
        // `at most a 5-card suit` is no longer one.
        let place = match place {
            SuitPlace::One(Suits::All | Suits::Majors | Suits::Minors)
                if amounts.iter().any(|it| it.is_capped) =>
            {
                place.denied()
            }
            _ => place.each(),
        };

        let amounts = self.with_tail(amounts)?;
        let mut lengths = self.lengths(&amounts)?;
        if let ([amount], Logic::Is(Term::Length(_, cards))) = (&amounts[..], &mut lengths)
            && amount.is_plain()
        {
            *cards = Interval::at_least(cards.low);
        }

        let shortest = lengths.leaves().into_iter().filter_map(|term| match term {
            Term::Length(_, cards) => Some(cards.low),
            _ => None,
        });
        let shortest = shortest.min().unwrap_or(0);
        let said = self.placed_as(&lengths, &place, LengthManner::NCard)?;
        match shortest {
            _ if is_fit => Ok(said.within(Scope::Side)),
            ..7 => Ok(said.within(Scope::OneHand)),
            7 if self.is_side => Err(self.wrong(
                "may be in one hand or in the two together: say whose, as in `N or S:`, or add `fit`",
            )),
            _ => Ok(said),
        }
    }

    /// Terms that start with their suit: `spades longest`, `heart stopper`, `a major with 4 cards`.
    fn named_place(&mut self) -> Result<Option<Said<'a>>, Mistake> {
        let before = self.at;
        self.at.attempt(|at| {
            at.need(Word::A)
                .filter(|()| place::suit(&mut at.clone()).is_some())
        });

        let mut ahead = self.at;
        if let Some(suit) = place::suit(&mut ahead) {
            ahead.eat(Word::Has);
            let mut longest = ahead;
            longest.eat(Word::The);
            if longest.eat(Word::Longest) {
                self.at = longest;
                return Ok(Some(Said::of(Term::Longest(suit))));
            }
            if let Some(said) = self.compared(suit, ahead)? {
                return Ok(Some(said));
            }
        }

        if self.at.sees(Word::In) || self.at.sees(Word::Of) {
            return Ok(None);
        }
        if let Some(place) = SuitPlace::read(&mut self.at)
            && let Some(said) = self.after_place(place)?
        {
            return Ok(Some(said));
        }
        self.at = before;
        Ok(None)
    }

    fn after_place(&mut self, place: SuitPlace) -> Result<Option<Said<'a>>, Mistake> {
        let has_verb = self.at.eat(Word::Has);
        let is_denied = self
            .at
            .attempt(|at| at.need(Word::Not).filter(|()| at.sees(Word::Split)))
            .is_some();
        let is_split = self.at.eat(Word::Split);
        if is_split || has_verb {
            let before = self.at;
            let pair = match Numeral::read(&mut self.at)? {
                Some(Numeral::Pair(pair)) => Some(pair),
                Some(Numeral::Amount(amount)) => amount.as_pair(),
                _ => None,
            };
            match pair {
                Some(pair) => {
                    let pairs = self.choice_of_pairs(pair);
                    let splits = self.break_in(&pairs, &place.each())?;
                    let splits = if is_denied { splits.negated() } else { splits };
                    return Ok(Some(Said::Terms(splits).within(Scope::Defenders)));
                }
                None if is_split => {
                    return Err(before.expecting("two lengths, as in spades split 3-2,"));
                }
                None => self.at = before,
            }
        }

        if self.at.eat(Word::Stopper) {
            return self
                .placed(&Logic::Is(Term::Stopper(STAND_IN)), &place.each())
                .map(Some);
        }
        if self.at.eat(Word::Fit) {
            return self.fit(&place.each()).map(Some);
        }
        if let Some(length) = take!(self.at, Word::Short(length) => length) {
            let length = Logic::Is(Term::Length(STAND_IN, Interval::exactly(length)));
            return Ok(Some(self.placed(&length, &place)?.within(Scope::OneHand)));
        }

        let mut ahead = self.at;
        let is_limited = ahead.sees(Word::Sign);
        if (ahead.eat_any(&[Word::With, Word::Of]) || is_limited)
            && let Some(Numeral::Amount(amount)) = Numeral::read(&mut ahead)?
            && (ahead.eat_any(&[Word::Cards, Word::Card]) || is_limited)
        {
            self.at = ahead;
            let amounts = self.with_tail(&[amount])?;
            return self.placed(&self.lengths(&amounts)?, &place).map(Some);
        }

        match place {
            SuitPlace::EachOf(suits) if suits.len() == 2 && !self.is_side => {
                let length = Logic::Is(Term::Length(STAND_IN, Interval::at_least(BIDDABLE)));
                self.placed(&length, &SuitPlace::EachOf(suits)).map(Some)
            }
            _ => Ok(None),
        }
    }

    /// `spades > hearts`, where `ahead` is past the first suit.
    fn compared(&mut self, suit: Suit, mut ahead: Cursor<'a>) -> Result<Option<Said<'a>>, Mistake> {
        let Some(sign) =
            take!(ahead, Word::Compared(comparison, is_reversed) => (comparison, is_reversed))
        else {
            return Ok(None);
        };
        if let Some(Numeral::Amount(_)) = Numeral::read(&mut ahead.clone())? {
            // `spades >= 5`
            place::suit(&mut self.at);
            self.at.eat(Word::Has);
            let Some(Numeral::Amount(amount)) = Numeral::read(&mut self.at)? else {
                return Err(ahead.expecting("a suit"));
            };
            return self
                .placed(&self.lengths(&[amount])?, &SuitPlace::One(Suits::One(suit)))
                .map(Some);
        }

        self.at = ahead;
        self.against(suit, sign).map(Some)
    }

    /// The suit that `suit` is compared with.
    fn against(
        &mut self,
        suit: Suit,
        (comparison, is_reversed): (Comparison, bool),
    ) -> TermReading<'a> {
        let other = place::suit(&mut self.at)
            .ok_or_else(|| self.at.expecting("a suit of the same hand"))?;
        if other == suit {
            return Err(self.wrong("compares a suit with itself: name two, as in spades > hearts"));
        }
        let (longer, shorter) = if is_reversed {
            (other, suit)
        } else {
            (suit, other)
        };
        Ok(Said::of(Term::compared(longer, comparison, shorter)))
    }

    fn fit(&self, place: &SuitPlace) -> TermReading<'a> {
        let length = Logic::Is(Term::Length(STAND_IN, Interval::at_least(FIT)));
        Ok(self.placed(&length, place)?.within(Scope::Side))
    }

    /// The defenders' split, which a player says of the cards that are known to be missing.
    fn break_in(
        &mut self,
        pairs: &[LengthPair<'a>],
        place: &SuitPlace,
    ) -> Result<Logic<Term>, Mistake> {
        Ok(self.split_in(pairs, place)?.tidied(&|&term| match term {
            Term::Split(Suits::One(suit), longer, shorter) => {
                Logic::Is(Term::Break(suit, longer, shorter))
            }
            term => Logic::Is(term),
        }))
    }

    fn split_in(
        &mut self,
        pairs: &[LengthPair<'a>],
        place: &SuitPlace,
    ) -> Result<Logic<Term>, Mistake> {
        // A split is between two hands, and either way round, whether or not that is said.
        self.at.attempt(|at| {
            at.eat(Word::Together);
            at.need(Word::EitherWay)
        });
        let split = |pair: &LengthPair| {
            let Some((one, other)) = pair.exact().filter(|_| !pair.is_in_order) else {
                let advice =
                    "is not one split: name each, as in 4-1 or 5-0, or give each hand's length";
                return Err(self.wrong(advice));
            };
            let split = Logic::Is(Term::Split(Suits::All, one.max(other), one.min(other)));
            place
                .with(&split)
                .ok_or_else(|| self.wrong("is unclear: name the suits that it may be in"))
        };
        pairs
            .iter()
            .map(split)
            .collect::<Result<Vec<_>, _>>()
            .map(Logic::any)
    }

    fn choice_of_pairs(&mut self, first: LengthPair<'a>) -> Vec<LengthPair<'a>> {
        let mut pairs = vec![first];
        loop {
            let mut ahead = self.at;
            let next = match ahead.eat(Word::Or).then(|| Numeral::read(&mut ahead)) {
                Some(Ok(Some(Numeral::Pair(pair)))) => Some(pair),
                Some(Ok(Some(Numeral::Amount(amount)))) => amount.as_two_digits(),
                _ => None,
            };
            let Some(next) = next else {
                return pairs;
            };
            pairs.push(next);
            self.at = ahead;
        }
    }

    // Terms by their first word.

    fn led_by_a_word(&mut self) -> Result<Option<Said<'a>>, Mistake> {
        let before = self.at;
        let Some(word) = self.at.take(|word| {
            let leads = matches!(
                word,
                Word::Balanced
                    | Word::SemiBalanced
                    | Word::Unbalanced
                    | Word::Yarborough
                    | Word::Stopper
                    | Word::Fit
                    | Word::DoubleFit
                    | Word::RuleOf
                    | Word::Longest
                    | Word::NoneLonger
                    | Word::More
                    | Word::Fewer
                    | Word::Measure(_)
                    | Word::All
                    | Word::Each
                    | Word::The
            );
            leads.then_some(word)
        }) else {
            return Ok(None);
        };

        Ok(Some(match word {
            Word::Balanced | Word::SemiBalanced | Word::Unbalanced => {
                self.at.eat(Word::Shape);
                match word {
                    Word::Balanced => Said::of(Term::Balanced),
                    Word::SemiBalanced => Said::of(Term::SemiBalanced),
                    _ => Said::Terms(Logic::Is(Term::Balanced).negated()),
                }
            }
            Word::Yarborough => {
                let honours = Holding::of(&Rank::HONOURS).in_every_suit();
                Said::of(Term::Holds(honours, Interval::exactly(0))).within(Scope::OneHand)
            }
            Word::Stopper => {
                let place = SuitPlace::read_after_in(&mut self.at).map(SuitPlace::each);
                let place =
                    place.ok_or_else(|| self.wrong("needs a suit, as in stopper in hearts"))?;
                self.placed(&Logic::Is(Term::Stopper(STAND_IN)), &place)?
            }
            Word::Fit => {
                let place = SuitPlace::read_after_in(&mut self.at);
                self.fit(&place.map_or(SuitPlace::One(Suits::All), SuitPlace::each))?
            }
            Word::DoubleFit => match SuitPlace::read_after_in(&mut self.at).map(SuitPlace::each) {
                Some(SuitPlace::EachOf(suits)) if suits.len() == 2 => {
                    self.fit(&SuitPlace::EachOf(suits))?
                }
                Some(_) => {
                    return Err(self.wrong("needs two suits, as in double fit in the majors"));
                }
                None => Said::of(Term::apart(vec![(Suits::All, Interval::at_least(FIT)); 2]))
                    .within(Scope::Side),
            },
            Word::RuleOf => {
                let number = self.amount("a number, as in rule of 20,")?;
                let number = number.interval(Topic::Mixed, "points and cards", self.at)?;
                match number.only_value() {
                    // These two rules count something else.
                    Some(11 | 15) => return Err(self.wrong(
                        "is not points and the two longest suits: write what it asks of the hand",
                    )),
                    Some(least) => Said::of(Term::RuleOf(least)),
                    None => return Err(self.wrong("takes one number, as in rule of 20")),
                }
            }
            Word::Longest => {
                self.at.eat_any(&[Word::Has, Word::Of]);
                match SuitPlace::read(&mut self.at) {
                    Some(place) => self.placed(&Logic::Is(Term::Longest(STAND_IN)), &place)?,
                    None => {
                        let length = self.amount("a suit or a length")?;
                        self.at.eat(Word::Cards);
                        self.longest_suit(length.interval(
                            Topic::Lengths,
                            "cards in a suit",
                            self.at,
                        )?)?
                    }
                }
            }
            Word::NoneLonger => match place::suit(&mut self.at) {
                Some(suit) => Said::of(Term::Longest(suit)),
                None => {
                    let length = self.amount("a suit or a length")?.interval(
                        Topic::Lengths,
                        "cards in a suit",
                        self.at,
                    )?;
                    self.at.eat(Word::Cards);
                    self.longest_suit(Interval::between(0, length.low))?
                }
            },
            Word::More | Word::Fewer => {
                let suit = place::suit(&mut self.at).filter(|_| self.at.eat(Word::Than));
                let suit = suit.ok_or_else(|| {
                    self.wrong("compares two suits of one hand, as in more spades than hearts")
                })?;
                self.against(suit, (Comparison::Longer, word == Word::Fewer))?
            }
            Word::Measure(measure) if self.at.sees(Word::Sign) => {
                let amount = self.amount("a number")?;
                self.measured(measure, &[amount])?
            }
            Word::All => {
                self.at.eat(Word::The);
                self.at.attempt(|at| {
                    at.eat(Word::Number(4))
                        .then_some(())
                        .or_else(|| at.eat_mark("4").then_some(()))
                });
                match take!(self.at, Word::Ranks(rank) => rank) {
                    Some(rank) => Said::of(Term::has(Hand::of_rank(rank))),
                    None => return self.all_of_them(before),
                }
            }
            Word::Each => return self.all_of_them(before),
            Word::The if self.at.sees(Word::RuleOf) || self.at.sees(Word::Longest) => {
                return self.led_by_a_word();
            }
            Word::The if self.at.eat(Word::Top) => {
                // `the top 3 in hearts` is all of them.
                let count = self.amount("a number, as in the top 3,")?;
                self.at = before;
                self.some_of(&[count])?
            }
            _ => {
                self.at = before;
                return Ok(None);
            }
        }))
    }

    /// `all 13 spades` and `both 4-card majors`, where the first word adds nothing.
    fn all_of_them(&mut self, before: Cursor<'a>) -> Result<Option<Said<'a>>, Mistake> {
        self.at = before;
        self.at.eat_any(&[Word::All, Word::Each]);
        self.led_by_a_figure(false, false)
    }

    fn amount(&mut self, expected: &str) -> Result<Amount<'a>, Mistake> {
        let before = self.at;
        match Numeral::read(&mut self.at)? {
            Some(Numeral::Amount(amount)) => Ok(amount),
            _ => Err(before.expecting(expected)),
        }
    }

    fn longest_suit(&self, length: Interval) -> TermReading<'a> {
        if self.is_side {
            return Err(self.wrong("may be of each hand or of the two together: say whose, as in `E and W each:`, or write as in `no 9-card fit`"));
        }

        let reaches = |length| Logic::Is(Term::SomeLength(Suits::All, Interval::at_least(length)));
        let too_long = length
            .high
            .filter(|&high| usize::from(high) < Suit::SIZE)
            .map(|high| reaches(high + 1).negated());
        let long_enough = (length.low > 0 || too_long.is_none()).then(|| reaches(length.low));
        Ok(Said::Terms(Logic::all(
            long_enough.into_iter().chain(too_long),
        )))
    }

    // Terms that start with a number.

    fn led_by_a_figure(
        &mut self,
        has_article: bool,
        is_any: bool,
    ) -> Result<Option<Said<'a>>, Mistake> {
        let Some(figure) = Numeral::read(&mut self.at)? else {
            return Ok(None);
        };

        Ok(Some(match figure {
            Numeral::Shape(shape) => self.shape(shape, is_any),
            Numeral::Pair(pair) => self.pair(pair)?,
            Numeral::Amount(amount) => match (self.after_amount(amount)?, amount.as_rank()) {
                // `a ten` is a card.
                (Said::Number(_), Some(Rank::Ten)) if has_article => {
                    Said::of(Term::holds(Hand::of_rank(Rank::Ten), Interval::at_least(1)))
                }
                (Said::Number(_), Some(rank)) if has_article => {
                    let points = format!("{} points", amount.text);
                    return Err(self.at.two_ways(
                        self.text(),
                        &points,
                        &format!("1+ of {rank} overall"),
                    ));
                }
                (said, _) => said,
            },
        }))
    }

    fn shape(&mut self, shape: Lengths, is_any: bool) -> Said<'a> {
        self.at.eat(Word::Shape);
        let is_in_order = if self.at.eat(Word::AnyOrder) || is_any {
            false
        } else {
            self.at.eat(Word::SuitOrder) || shape.is_in_order || !shape.falls()
        };
        self.at.eat(Word::Shape);
        match is_in_order {
            true => Said::Terms(Logic::any(shape.orders().map(Term::Lengths).map(Logic::Is))),
            false => Said::of(Term::pattern(shape.lengths)),
        }
    }

    /// Two lengths: of a hand's two suits, or of one suit in a side's two hands.
    fn pair(&mut self, first: LengthPair<'a>) -> TermReading<'a> {
        let before_choice = self.at;
        let mut pairs = self.choice_of_pairs(first);
        let mut place = SuitPlace::read(&mut self.at);
        let scope = self.at.take(|word| match word {
            Word::Fit => Some(Scope::Side),
            Word::Split => Some(Scope::Defenders),
            _ => None,
        });

        if let Some(scope) = scope {
            let place = place.or_else(|| SuitPlace::read_after_in(&mut self.at));
            let place = place.or((scope == Scope::Side).then_some(SuitPlace::One(Suits::All)));
            let place = place.ok_or_else(|| self.wrong("needs a suit, as in spades split 3-2"))?;
            let splits = match scope {
                Scope::Defenders => self.break_in(&pairs, &place.each())?,
                _ => self.split_in(&pairs, &place.each())?,
            };
            return Ok(Said::Terms(splits).within(scope));
        }
        if place.is_none() {
            self.at = before_choice;
            self.at.eat_any(&[Word::Shape, Word::TwoLongest]);
            place = SuitPlace::read_after_in(&mut self.at);
            pairs.truncate(1);
        }
        if let [pair] = &mut pairs[..]
            && let Numeral::Pair(longer) = Numeral::Pair(*pair).with_tail(&mut self.at)?
        {
            *pair = longer;
        }

        self.at.eat_any(&[Word::Shape, Word::TwoLongest]);
        let mut ahead = self.at;
        let is_of_a_side =
            self.is_side || take!(ahead, Word::Together | Word::Among(_) => ()).is_some();
        match place {
            Some(place) if is_of_a_side => self.split_in(&pairs, &place.each()).map(Said::Terms),
            Some(place) => self.in_two_suits(&pairs, place),
            None => {
                self.at.eat(Word::EitherWay);
                self.two_longest(pairs[0])
            }
        }
    }

    fn two_longest(&self, pair: LengthPair<'a>) -> TermReading<'a> {
        match pair.exact() {
            _ if self.is_side => Err(self.wrong(
                "may be a fit or one hand's shape: add `fit`, or say whose, as in `N or S:`",
            )),
            None => Ok(Said::of(Term::apart(
                pair.lengths.map(|it| (Suits::All, it)).into(),
            ))),
            Some((one, other))
                if !pair.is_in_order && can_be_longest([one.into(), other.into()]) =>
            {
                Ok(Said::of(Term::TwoLongest(one, other)))
            }
            Some(_) => Err(self.wrong(
                "cannot be the two longest suits: name the suits, as in 3-2 in the majors, \
                 or write points as in 3 hcp or 2-3 hcp",
            )),
        }
    }

    /// `5-4 in the majors` is either way round, and `5-4 in spades and hearts` is in that order.
    fn in_two_suits(&mut self, pairs: &[LengthPair<'a>], place: SuitPlace) -> TermReading<'a> {
        let is_either_way = self.at.eat(Word::EitherWay);
        let is_listed = matches!(place, SuitPlace::Listed(_));
        let suits = match place.each() {
            SuitPlace::EachOf(suits) if suits.len() == 2 => suits,
            _ => {
                return Err(self.wrong(
                    "is not one hand's length: write a range with the smaller number first, as in \
                     4-5 spades, or a split, as in spades split 3-2",
                ));
            }
        };
        let both = |lengths: [Interval; 2]| {
            Logic::all([0, 1].map(|at| Logic::Is(Term::Length(suits[at], lengths[at]))))
        };

        let choice = |pair: &LengthPair| {
            let [first, second] = pair.lengths;
            if (pair.is_in_order || is_listed) && !is_either_way {
                Ok(both([first, second]))
            } else if first.low < second.low && !is_either_way {
                let either_way = self
                    .text()
                    .replacen(pair.text, &format!("{second}-{first}"), 1);
                Err(self
                    .at
                    .two_ways(self.text(), &both([first, second]).text(), &either_way))
            } else {
                Ok(both([first, second]).or(both([second, first])))
            }
        };
        let choices: Vec<_> = pairs.iter().map(choice).collect::<Result<_, _>>()?;
        Ok(Said::Terms(Logic::any(choices)))
    }

    fn after_amount(&mut self, first: Amount<'a>) -> TermReading<'a> {
        let has_measure = take!(self.at.clone(), Word::Measure(_) => ()).is_some();
        if let Some(pair) = first.as_two_digits().filter(|_| !has_measure) {
            return self.pair(pair);
        }

        // `3-5 fit` and `4-5 in the majors` are two lengths, though they rise.
        if let Some(pair) = first.as_pair().filter(|_| !has_measure) {
            let mut ahead = self.at;
            let place = SuitPlace::read(&mut ahead);
            let is_of_hands = ahead.sees(Word::Split) || ahead.sees(Word::Fit);
            let is_of_suits = (matches!(place, Some(SuitPlace::Several(_)))
                && !ahead.sees(Word::Together))
                || (place.is_some() && ahead.sees(Word::EitherWay));
            if is_of_hands || is_of_suits {
                return self.pair(pair);
            }
        }

        // One word may be for several numbers: `5 or 6 spades`.
        let after_first = self.at;
        let mut amounts = vec![first];
        loop {
            let mut ahead = self.at;
            match ahead.eat(Word::Or).then(|| Numeral::read(&mut ahead)) {
                Some(Ok(Some(Numeral::Amount(next))))
                    if amounts.iter().all(|it| it.is_plain() && it.is_below(next)) =>
                {
                    amounts.push(next)
                }
                _ => break,
            }
            self.at = ahead;
        }
        if let Some(said) = self.counted(&amounts)? {
            return Ok(said);
        }

        self.at = after_first;
        Ok(Said::Number(first.interval(
            Topic::Sum(Measure::Points),
            "points",
            self.at,
        )?))
    }

    /// What `amounts` count, if the next words say.
    fn counted(&mut self, amounts: &[Amount<'a>]) -> Result<Option<Said<'a>>, Mistake> {
        let before = self.at;
        if let Some(measure) = take!(self.at, Word::Measure(measure) => measure) {
            return self.measured(measure, amounts).map(Some);
        }
        if let Some(rank) = take!(self.at, Word::Rank(rank) | Word::Ranks(rank) => rank) {
            if self.at.sees(Word::Of) || self.at.sees(Word::In) {
                let place = SuitPlace::read(&mut self.at);
                return self
                    .count_of(&Holding::of(&[rank]), amounts, place, false)
                    .map(Some);
            }
            let amounts = self.with_tail(amounts)?;
            return Ok(Some(Said::Terms(
                self.holding(Hand::of_rank(rank), &amounts)?,
            )));
        }
        if self.at.eat(Word::Honours) {
            let place = SuitPlace::read_after_in(&mut self.at);
            return self
                .count_of(&Holding::of(&Rank::HONOURS), amounts, place, true)
                .map(Some);
        }
        if let [count] = *amounts
            && let Some(said) = self.counted_suits(count)?
        {
            return Ok(Some(said));
        }
        if self.at.sees(Word::Card) {
            self.at.eat(Word::Card);
            // `1 card in spades` is singular only by grammar.
            let is_one = |it: &Amount| {
                it.interval(Topic::Lengths, "", self.at)
                    .is_ok_and(|it| it.high == Some(1))
            };
            let is_length = self.at.sees(Word::In) && amounts.iter().all(is_one);
            if !is_length {
                return self.n_card(amounts).map(Some);
            }
        }
        if self.at.sees(Word::Fit) {
            return self.n_card(amounts).map(Some);
        }

        let has_noun = self.at.eat(Word::Cards) || self.at.rest().len() < before.rest().len();
        let amounts = &self.with_tail(amounts)?;
        if let Some(place) = SuitPlace::read(&mut self.at) {
            if self.at.eat(Word::Honours) {
                return self
                    .count_of(&Holding::of(&Rank::HONOURS), amounts, Some(place), false)
                    .map(Some);
            }
            if self.at.sees(Word::Fit) {
                self.at = before;
                return self.n_card(amounts).map(Some);
            }
            if self.at.eat(Word::Stopper) {
                return Err(
                    self.wrong("is not a term: write stopper in hearts, or the cards, as in ♥AK")
                );
            }
            self.at.eat(Word::Cards);
            let amounts = self.with_tail(amounts)?;
            return self.cards_in(place, &amounts).map(Some);
        }
        if has_noun {
            let expected = if self.at.eat(Word::In) {
                "a suit"
            } else {
                "`in` and a suit"
            };
            return Err(self.at.expecting(expected));
        }

        if self.at.eat(Word::Of) || self.at.sees(Word::Top) {
            return self.some_of(amounts).map(Some);
        }
        self.at = before;
        Ok(None)
    }

    /// `two doubletons`, `1 singleton`, `two 5-card suits`, `3 stoppers`.
    fn counted_suits(&mut self, count: Amount<'a>) -> Result<Option<Said<'a>>, Mistake> {
        if count
            .interval(Topic::Sum(Measure::StoppedSuits), "", self.at)
            .is_err()
        {
            return Ok(None);
        }
        let mut ahead = self.at;
        let is_one = count
            .interval(Topic::Lengths, "", self.at)
            .is_ok_and(|it| it.high.unwrap_or(it.low) <= 1);

        let short = take!(ahead, Word::Shorts(length) => length).or_else(|| {
            ahead.attempt(|at| take!(at, Word::Short(length) => length).filter(|_| is_one))
        });
        if let Some(length) = short {
            self.at = ahead;
            let suits = match SuitPlace::read_after_in(&mut self.at) {
                None => Suits::All,
                Some(_) => {
                    return Err(self
                        .wrong("is unclear: write it with no number, as in singleton in a major"));
                }
            };
            return self
                .so_many_suits(count, suits, Interval::exactly(length))
                .map(Some);
        }
        if ahead.eat(Word::Stopper) {
            self.at = ahead;
            return Err(self.wrong(
                "is unclear: write stopper in hearts, or count suits, as in 3+ suits stopped",
            ));
        }

        if let Ok(Some(Numeral::Amount(length))) = Numeral::read(&mut ahead)
            && ahead.eat(Word::Card)
            && let Some(suits) = ahead.take(|word| match word {
                Word::Several([Suit::Spades, Suit::Hearts]) => Some(Suits::Majors),
                Word::Several([Suit::Diamonds, Suit::Clubs]) => Some(Suits::Minors),
                Word::Several([_, _, _, _]) => Some(Suits::All),
                Word::OneOf(suits) if is_one => Some(suits),
                _ => None,
            })
        {
            self.at = ahead;
            let cards = length.interval(Topic::Lengths, "cards in a suit", self.at)?;
            let cards = if length.is_plain() {
                Interval::at_least(cards.low)
            } else {
                cards
            };
            return self.so_many_suits(count, suits, cards).map(Some);
        }
        Ok(None)
    }

    fn measured(&mut self, measure: Measure, amounts: &[Amount<'a>]) -> TermReading<'a> {
        let amounts = &self.with_tail(amounts)?;
        if let Some(mut place) = SuitPlace::read_after_in(&mut self.at) {
            if measure != Measure::Points {
                return Err(self.wrong("is not a term: only points are counted in one suit. Give the cards, as in 2+ of ♥AKQ"));
            }
            if amounts.iter().all(|it| it.is_none()) {
                place = place.denied();
            }
            let amounts = self.with_tail(amounts)?;
            let topic = Topic::SuitPoints(STAND_IN);
            let terms = self.any_of(&amounts, topic, "points in a suit", |it| {
                Term::SuitPoints(STAND_IN, it)
            })?;
            return self.placed(&terms, &place);
        }

        self.at.eat(Word::Overall);
        let things = measure.names()[1];
        self.any_of(amounts, Topic::Sum(measure), things, |it| {
            Term::Sum(measure, it)
        })
        .map(Said::Terms)
    }

    /// `amounts`, of which the last takes any `or more` that comes next.
    fn with_tail(&mut self, amounts: &[Amount<'a>]) -> Result<Vec<Amount<'a>>, Mistake> {
        let mut amounts = amounts.to_vec();
        if let Some(last) = amounts.last_mut()
            && !last.is_none()
            && let Numeral::Amount(longer) = Numeral::Amount(*last).with_tail(&mut self.at)?
        {
            *last = longer;
        }
        Ok(amounts)
    }

    fn any_of(
        &self,
        amounts: &[Amount<'a>],
        topic: Topic,
        things: &str,
        term: impl Fn(Interval) -> Term,
    ) -> Result<Logic<Term>, Mistake> {
        let terms = amounts
            .iter()
            .map(|amount| Ok(Logic::Is(term(amount.interval(topic, things, self.at)?))));
        terms.collect::<Result<Vec<_>, _>>().map(Logic::any)
    }
}

/// As `♠KQ` does, and `3 aces` does not.
fn names_cards(said: &Said) -> bool {
    let is_of_some_suits = |term: &&Term| matches!(term, Term::Holds(cards, _) if cards.lengths().values().contains(&0));
    match said {
        Said::Terms(terms) => terms.leaves().iter().any(is_of_some_suits),
        Said::Suitless(suitless) => suitless.overall.is_none(),
        _ => false,
    }
}

fn lead_at(mut at: Cursor) -> FirstWord {
    at.eat(Word::Has);
    let has_article = at.eat(Word::A);
    let strain = at
        .next_run()
        .strip_prefix(|level| ('1'..='7').contains(&level));

    if strain
        .and_then(|it| it.parse().ok())
        .and_then(Suit::marked)
        .is_some()
    {
        FirstWord::Bid
    } else if has_article {
        FirstWord::Article
    } else if matches!(Numeral::read(&mut at), Ok(Some(_))) {
        FirstWord::Figure
    } else {
        FirstWord::Other
    }
}

/// Holdings with no suit, of which one will do: `AK or AQ`, `ace or king`.
fn choice_of_ranks(at: &mut Cursor) -> Option<Vec<Holding>> {
    let mut holdings = vec![Holding::read(at)?];
    while let Some(next) = at.attempt(|at| {
        at.need(Word::Or)?;
        at.eat(Word::The);
        Holding::read(at)
    }) {
        holdings.push(next);
    }
    Some(holdings)
}

/// The cards of `holdings`, unless one has an `x`.
fn named_cards(holdings: Vec<(Suit, Holding)>) -> Option<Hand> {
    let cards = holdings
        .iter()
        .map(|(suit, holding)| (holding.spots == 0).then(|| holding.cards_in(*suit)));
    cards.collect::<Option<Vec<_>>>().map(Hand::union)
}
