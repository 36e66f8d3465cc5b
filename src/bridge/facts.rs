//! What is known of a deal.

use super::cards::{Misdeal, PartialDeal};
use super::hand_text::{self, WholeSuit};
use super::{Card, Claim, Error, Hand, Rank, Scale, Seat, Suit, System, Who};
use crate::text::Mistake;

/// Known cards, claims that are taken as true, the scale that points are counted on, and the
/// system that calls are made by.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Facts {
    deal: PartialDeal,
    claims: Vec<Claim>,
    scale: Scale,
    system: System,
}

impl Facts {
    /// Adds known cards: `[SEAT:]CARDS` (South's by default), a PBN deal or `Deal` tag, or a LIN
    /// `md|...|`.
    ///
    /// An `x` is any card from 2 to 9. A hand may have fewer than 13 cards. A void that it states,
    /// and the length of a suit that it writes with an `x`, then become claims. An error changes
    /// nothing.
    pub fn add_hand(&mut self, text: &str) -> Result<(), Error> {
        self.read_hand(Seat::South, text)
            .map_err(|mistake| Error::Hand(mistake.message))
    }

    /// Adds `hand` to the known cards of `seat`.
    ///
    /// It fails, and changes nothing, if one of the cards is known already, if the seat would have
    /// more than 13, if its suit was written with an `x` and so is whole, or if too few spot cards
    /// would be left for the `x`s of earlier hands.
    ///
    /// ```
    /// use oddsmith::bridge::{Card, Facts, Hand, Rank, Seat, Solver, Suit};
    ///
    /// let spades = Rank::ALL.map(|rank| Card::new(Suit::Spades, rank));
    /// let mut facts = Facts::default();
    /// facts.add_cards(Seat::West, Hand::from_iter(spades))?;
    ///
    /// assert_eq!(Solver::new(&facts).points(Seat::West.into())?.values(), 10..=10);
    /// # Ok::<(), oddsmith::bridge::Error>(())
    /// ```
    pub fn add_cards(&mut self, seat: Seat, hand: Hand) -> Result<(), Error> {
        let refusal = |misdeal: Misdeal| Error::Hand(misdeal.to_string());

        let mut deal = self.deal;
        for card in hand.cards() {
            deal.add_card(seat, card).map_err(refusal)?;
        }
        deal.check_sizes().map_err(refusal)?;

        self.deal = deal;
        Ok(())
    }

    /// Takes `claim` as true. A contradiction is found when a question is asked.
    ///
    /// Add calls in the order of the auction: a pass beside an opening must be known to come first.
    pub fn add_claim(&mut self, claim: Claim) {
        let claim = claim.with_plain_splits();
        // A second pass, after an opening, is not the first again.
        if !self.claims.contains(&claim) || (claim.names_a_call() && !claim.has_an_opening()) {
            self.claims.push(claim);
        }
    }

    /// Counts points on `scale`, in claims and in answers.
    ///
    /// ```
    /// use oddsmith::bridge::{Facts, Seat, Solver};
    ///
    /// let mut facts = Facts::default();
    /// facts.set_scale("A=6,K=4,Q=2,J=1".parse()?);
    /// facts.add_hand("AQ852.K4.973.T62")?;
    /// assert_eq!(Solver::new(&facts).points(Seat::South.into())?.values(), 12..=12);
    /// # Ok::<(), oddsmith::bridge::Error>(())
    /// ```
    pub fn set_scale(&mut self, scale: Scale) {
        self.scale = scale;
    }

    /// Has every seat call by `system`, in claims and in answers.
    pub fn set_system(&mut self, system: System) {
        self.system = system;
    }

    pub(crate) fn system(&self) -> &System {
        &self.system
    }

    /// The seat that makes the first of the calls that the claims give.
    pub(crate) fn dealer(&self) -> Option<Seat> {
        Claim::dealer(&self.claims)
    }

    /// For claims that were not given in any order, so that no pass seems to come before an opening.
    pub(crate) fn put_openings_first(&mut self) {
        self.claims.sort_by_key(|claim| !claim.has_an_opening());
    }

    /// As [`Facts::add_hand`], where a hand that names no seat is that of `default_seat`.
    pub(crate) fn read_hand(&mut self, default_seat: Seat, text: &str) -> Result<(), Mistake> {
        let (deal, whole_suits) = hand_text::read(self.deal, default_seat, text)?;
        self.deal = deal;
        for WholeSuit { seat, suit, length } in whole_suits {
            self.add_claim(Claim::of_length(seat.into(), suit, length));
        }
        Ok(())
    }

    /// Adds terms about `who` or, for a seat, cards that it holds.
    pub(crate) fn read_about(&mut self, who: Who, text: &str) -> Result<(), Mistake> {
        if let Some(seat) = who.seat()
            && is_cards_if_it_can_be(text)
            && self.read_hand(seat, text).is_ok()
        {
            return Ok(());
        }

        let as_terms = match Claim::read_about(who, text) {
            Ok(claim) => {
                self.add_claim(claim);
                return Ok(());
            }
            Err(mistake) => mistake,
        };
        let Some(seat) = who.seat().filter(|_| may_be_cards(text)) else {
            return Err(as_terms);
        };
        self.read_hand(seat, text).map_err(|as_cards| {
            if looks_like_cards(text) {
                as_cards
            } else {
                as_terms
            }
        })
    }

    /// Forgets what is known of every seat but those that are `seen`.
    pub(crate) fn keep_only(&mut self, seen: &[Seat]) {
        if !Seat::ALL.iter().all(|seat| seen.contains(seat)) {
            self.deal = self.deal.completed();
        }
        for seat in Seat::ALL.into_iter().filter(|seat| !seen.contains(seat)) {
            self.deal.forget(seat);
            self.claims.retain(|claim| !claim.names(seat.into()));
        }
    }

    /// The known cards of `seat`, with the lowest free spot cards for its `x`s.
    pub(crate) fn hand(&self, seat: Seat) -> Hand {
        self.deal.hand(seat)
    }

    /// The known cards of `seat` as they were given, with an `x` for each unnamed spot card.
    pub(crate) fn spelled_hand(&self, seat: Seat) -> String {
        self.deal.spelled(seat)
    }

    /// Whether `seat`'s holding in `suit` is written with an `x`, and so is whole.
    pub(crate) fn has_spots(&self, seat: Seat, suit: Suit) -> bool {
        self.deal.has_spots(seat, suit)
    }

    /// The claims that [`Facts::spelled_hand`] does not say already by its `x`s.
    pub(crate) fn claims_beyond_hands(&self) -> impl Iterator<Item = &Claim> {
        let mut said = Vec::new();
        for (seat, hand) in self.known_hands() {
            for suit in Suit::ALL.into_iter().filter(|&it| self.has_spots(seat, it)) {
                said.push(Claim::of_length(seat.into(), suit, hand.lengths()[suit]));
            }
        }
        self.claims
            .iter()
            .filter(move |claim| !said.contains(claim))
    }

    /// The suit of `seat`, if both it and its partner are known by that suit alone, and no `x` says
    /// that its cards are the whole holding. Players mean several things by such hands.
    pub(crate) fn lone_suit(&self, seat: Seat) -> Option<Suit> {
        let is_all_in = |seat, suit| {
            let hand = self.hand(seat);
            !hand.is_empty() && usize::from(hand.lengths()[suit]) == hand.len()
        };
        Suit::ALL.into_iter().find(|&suit| {
            is_all_in(seat, suit) && is_all_in(seat.partner(), suit) && !self.has_spots(seat, suit)
        })
    }

    /// For each suit that has an `x`, the cards that it may be.
    pub(crate) fn unsettled_spots(&self) -> Vec<Hand> {
        self.deal.unsettled_spots()
    }

    /// The aces, kings, queens, jacks and tens that no seat is known to hold, suit by suit and
    /// from the ace down.
    pub(crate) fn missing_honours(&self) -> Vec<Card> {
        let known = Hand::union(Seat::ALL.map(|seat| self.hand(seat)));
        Suit::ALL
            .into_iter()
            .flat_map(|suit| Rank::HONOURS.map(|rank| Card::new(suit, rank)))
            .filter(|&card| !known.contains(card))
            .collect()
    }

    /// The seats that have any known cards, clockwise from North, with those cards.
    pub(crate) fn known_hands(&self) -> impl Iterator<Item = (Seat, Hand)> {
        Seat::ALL
            .into_iter()
            .map(|seat| (seat, self.hand(seat)))
            .filter(|(_, hand)| !hand.is_empty())
    }

    pub(crate) fn claims(&self) -> &[Claim] {
        &self.claims
    }

    pub(crate) fn scale(&self) -> Scale {
        self.scale
    }

    /// The scale, unless it is 4-3-2-1.
    pub(crate) fn unusual_scale(&self) -> Option<Scale> {
        (self.scale != Scale::default()).then_some(self.scale)
    }

    /// Whether there are no cards and no claims, whatever the scale.
    pub(crate) fn is_empty(&self) -> bool {
        self.claims.is_empty() && self.known_hands().next().is_none()
    }
}

/// Cards that could pass for terms, as `♠AQxx ♥Kx`, `9xxx 8xxx 7xxx 2` and `A void void 98` do.
fn is_cards_if_it_can_be(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    let words: Vec<_> = text.split_whitespace().collect();
    let is_holding =
        |word: &&str| *word == "void" || word.chars().all(|c| "akqjtx0123456789".contains(c));

    let is_marked = text.starts_with(|c| Suit::marked(c).is_some())
        && !words
            .iter()
            .any(|word| word.starts_with(|c: char| c.is_ascii_digit()));
    let is_four_holdings = words.len() == Suit::ALL.len()
        && words.iter().all(is_holding)
        && text.contains(char::is_alphabetic);
    (is_marked && may_be_cards(&text)) || is_four_holdings
}

/// Whether text that is no terms might be cards, whatever cards its letters or digits could spell.
fn may_be_cards(text: &str) -> bool {
    const TERM_WORDS: [&str; 7] = ["has", "no", "not", "of", "or", "singleton", "doubleton"];

    let is_term_word = |word: &str| TERM_WORDS.iter().any(|it| word.eq_ignore_ascii_case(it));
    let opens_like_terms =
        !text.contains(['[', '|']) && text.split_whitespace().take(2).any(is_term_word);

    // Four small numbers are a shape, even a mistyped one, and not four spot cards.
    let is_length = |c: char| c.is_ascii_digit() || (c == 'x' && !text.trim().contains(' '));
    let is_a_shape = text.matches(is_length).count() == Suit::ALL.len()
        && text.chars().all(|c| is_length(c) || "-, ()".contains(c));

    !opens_like_terms && !is_a_shape
}

fn looks_like_cards(text: &str) -> bool {
    let text = text.trim_start();
    let has_only_ranks = text
        .chars()
        .all(|c| "AKQJTX0123456789 ,.-".contains(c.to_ascii_uppercase()));
    (has_only_ranks && text.contains(char::is_alphabetic))
        || text.matches('.').count() >= 3
        || (text.starts_with(Suit::ALL.map(Suit::symbol)) && !text.contains(['<', '>', '=']))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bridge::testing::{assert_can_be_typed, assert_wrong, with_hands};

    fn about(who: impl Into<Who>, text: &str) -> Result<Facts, Mistake> {
        let mut facts = Facts::default();
        facts.read_about(who.into(), text)?;
        Ok(facts)
    }

    fn claims(facts: &Facts) -> Vec<String> {
        facts.claims().iter().map(Claim::to_string).collect()
    }

    #[test]
    fn a_stated_void_is_a_claim_only_in_a_short_hand() {
        let claims_of = |hand| claims(&with_hands(&[hand]).unwrap());

        assert_eq!(claims_of("W:♥void ♠AK"), ["W: 0 hearts"]);
        assert_eq!(claims_of("W:AK.-.."), ["W: 0 hearts"]);
        assert!(claims_of("W:AK...").is_empty());
        assert!(claims_of("KJ84 - AQ9763 J52").is_empty());
    }

    #[test]
    fn a_suit_with_an_x_is_whole_and_says_so_once() {
        let mut facts = with_hands(&["W:AQxx.K9..xx"]).unwrap();
        facts.add_claim("W: 4 spades".parse().unwrap());

        assert_eq!(claims(&facts), ["W: 4 spades", "W: 2 clubs"]);
        assert_eq!(facts.claims_beyond_hands().count(), 0);
        assert!(claims(&with_hands(&["AQxxx.Kx.xxx.xxx"]).unwrap()).is_empty());
    }

    #[test]
    fn a_card_dealt_twice_is_pointed_at_and_changes_nothing() {
        let before = with_hands(&["A..."]).unwrap();
        let mut facts = before.clone();

        let mistake = facts.read_hand(Seat::North, "KA.-..").unwrap_err();

        assert_eq!(
            mistake.to_string(),
            "the ace of spades is dealt twice, to South and to North"
        );
        assert_eq!(mistake.span, 1..2);
        assert_eq!(facts, before);
    }

    #[test]
    fn a_hand_goes_to_the_default_seat_unless_it_names_one() {
        let mut facts = Facts::default();
        facts.read_hand(Seat::East, "A...").unwrap();
        facts.read_hand(Seat::East, "W:K...").unwrap();

        assert_eq!(facts, with_hands(&["E:A...", "W:K..."]).unwrap());
        assert!(!facts.is_empty() && Facts::default().is_empty());
    }

    #[test]
    fn text_about_a_seat_is_terms_or_else_cards() {
        let north = |text: &str| about(Seat::North, text);

        assert_eq!(claims(&north("5-4-3-1").unwrap()), ["N: 5-4-3-1"]);
        assert_eq!(
            north("AK Q J T").unwrap(),
            with_hands(&["N:AK.Q.J.T"]).unwrap()
        );

        assert_wrong(north, "15 «blanced»", "not a term");
        assert_wrong(north, "AK.«Z»..", "not a rank");
        assert_wrong(north, "«4-4-3-3»", "add up to 14");
        assert_wrong(north, "«S:» 15", "a field of its own");
        assert_wrong(
            |text| about(Who::EAST_WEST, text),
            "«AK.Q.J.T»",
            "is not a term",
        );
    }

    #[test]
    fn terms_that_name_cards_are_not_taken_for_a_hand() {
        let north = |text: &str| about(Seat::North, text);

        for terms in [
            "has ♠Q",
            "has SA",
            "no HAK",
            "2 of AKQ",
            "♠A 5♥",
            "♠ = ♥",
            "55xx",
        ] {
            let facts = north(terms).unwrap();
            assert_eq!(facts.claims().len(), 1, "{terms}");
            assert!(facts.hand(Seat::North).is_empty(), "{terms}");
        }
        for cards in ["♠Q", "SAK", "9xxx 8xxx 7xxx 2", "A void void 98"] {
            let facts = north(cards).unwrap();
            assert_eq!(facts, with_hands(&[&format!("N:{cards}")]).unwrap());
        }

        assert_wrong(north, "«3» of ♥AK, 12", "too many of those cards");
        assert_wrong(north, "«8-7-x-x»", "add up to 15");
        assert_wrong(north, "«♠ > ♠»,", "with itself");
    }

    #[test]
    fn a_seat_that_is_not_seen_loses_every_claim_that_names_it() {
        let mut facts = Facts::default();
        for claim in ["W: 12+", "(N: void) or (W: void)", "N: 5 hcp", "any: void"] {
            facts.add_claim(claim.parse().unwrap());
        }

        facts.keep_only(&[Seat::North, Seat::South]);
        assert_eq!(claims(&facts), ["N: 5 hcp", "any: void"]);
    }

    #[test]
    fn text_about_a_seat_is_not_wrong_while_it_is_typed() {
        for seat in Seat::ALL {
            for typed in [
                "15-17 balanced, 4+ hearts",
                "10-12 hcp",
                "5-4-3-1",
                "5431",
                "AQ1052.K4.973.1062",
                "AQ852 K4 973 T62",
                "♠AQ1052 ♥void",
            ] {
                assert_can_be_typed(|text| about(seat, text), typed);
            }
        }
    }
}
