//! Marks in a hand that players use in two ways.

use super::Warning;
use crate::bridge::cards::PartialDeal;
use crate::bridge::notation::{Void, starts_like_two_suits};
use crate::bridge::{Seat, Suit, Who};
use crate::text::{plain, quoted};

/// Each `X` that is tried costs a reading of the whole text, and a deal has only 52 cards.
const MOST_TRIED: usize = 52;

/// Warns if a dash gave one of `voids`, which are those that `typed` states of incomplete hands.
pub(in crate::bridge) fn of_dashes(typed: &str, voids: &[Void]) -> Option<Warning> {
    let text = plain(typed).to_ascii_lowercase();
    let in_words = text.matches("void").count() + text.matches("none").count();
    if !text.contains('-') || in_words >= voids.len() {
        return None;
    }

    let message = format!(
        "`-` in {}, which is part of a hand, is read as a void: type `void` for that, or leave \
         the suit empty, as in `AK...`, if its cards are unknown",
        quoted(typed.trim())
    );
    let who = voids.first()?.seat.into();
    Some(Warning { who, message })
}

/// Warns if an `X` of `typed`, which gave `deal`, could have been a ten.
///
/// It asks `read` what other spellings would give, so an `X` in a name or a comment is passed over
/// in every notation, and so is one whose ten is held already.
pub(in crate::bridge) fn of_capital_x(
    typed: &str,
    deal: PartialDeal,
    read: impl Fn(&str) -> Option<PartialDeal>,
) -> Option<Warning> {
    let other_deal = |text: &str| read(text).filter(|&other| other != deal);

    // A suit has one ten, so whoever writes `AXX` means small cards throughout.
    if typed.contains("XX") && other_deal(&typed.replace("XX", "X")).is_some() {
        return None;
    }

    let with_ten = typed
        .match_indices('X')
        .take(MOST_TRIED)
        .find_map(|(at, x)| other_deal(&[&typed[..at], "T", &typed[at + x.len()..]].concat()))?;
    let tens = |deal: &PartialDeal, seat| deal.hand(seat).to_string().matches('T').count();
    let who: Who = Seat::ALL
        .into_iter()
        .find(|&seat| tens(&with_ten, seat) > tens(&deal, seat))?
        .into();

    let message = format!(
        "`X` in {}'s hand is read as a small card, from 2 to 9: type `x` for that, or `T` for a ten",
        who.name()
    );
    Some(Warning { who, message })
}

/// Warns if a red suit has no symbol in `typed`, and the reading rests on a guess at why: cards
/// were put in that suit, or the suit before it looks like two. `typed` took `before` to `after`.
pub(in crate::bridge) fn of_missing_symbol(
    typed: &str,
    before: PartialDeal,
    after: PartialDeal,
) -> Option<Warning> {
    let text = plain(typed).to_lowercase();
    let is_record = text.contains(['[', '|']);
    if is_record || !text.contains(Suit::ALL.map(Suit::symbol)) {
        return None;
    }

    let changed = Seat::ALL
        .into_iter()
        .filter(|&seat| before.hand(seat) != after.hand(seat));
    let [seat] = Vec::from_iter(changed)[..] else {
        return None;
    };

    let is_marked = |suit: Suit| {
        text.contains(suit.symbol()) || text.contains(suit.to_string().trim_end_matches('s'))
    };
    let is_in_doubt = |&(earlier, suit): &(Suit, Suit)| {
        let has_gained = after.hand(seat).lengths()[suit] > before.hand(seat).lengths()[suit];
        let earlier_cards = text.split_once(earlier.symbol()).map(|(_, cards)| cards);
        !is_marked(suit) && (has_gained || earlier_cards.is_some_and(starts_like_two_suits))
    };

    let neighbours = [(Suit::Spades, Suit::Hearts), (Suit::Hearts, Suit::Diamonds)];
    let (_, suit) = neighbours.into_iter().find(is_in_doubt)?;
    let symbol = suit.symbol();
    let message = format!(
        "{}'s hand has no {symbol}, which copying may have lost, and is read as {}: put {symbol} \
         before the {suit}, or type `{symbol} void`",
        seat.name(),
        after.hand(seat)
    );
    Some(Warning {
        who: seat.into(),
        message,
    })
}
