//! Upper bounds ("caps") on Yvonne's chance, for all patterns that share their first and last cards
//! and their number of reds (a "sketch").
//!
//! A pattern is worth no more than any one reply leaves it. The replies used here are a few cards
//! in two blocks of colour, followed by Yvonne's first cards, so they can be described before her
//! middle cards are chosen. `docs/solver.md` has the proof.

use super::chance::{RawChance, WinCounts};
use super::count::Count;
use super::first_match::FirstMatchGrid;
use super::setting::Setting;
use crate::penney::pattern::{Colour, Head, Heads, Pattern, PatternSketch};
use crate::penney::player::ByPlayer;
use crate::penney::source::Deck;

/// What all the caps of one game and length are made from.
pub struct Caps<'a, N> {
    setting: &'a Setting<N>,
    /// By Yvonne's red count and then Zara's, where the deck has the cards.
    meetings: Vec<Vec<Option<Meeting<N>>>>,
}

/// The counts that depend on nothing but the two red counts.
#[derive(Clone, Copy)]
struct Meeting<N> {
    deck: Deck,
    /// Yvonne's wins at the most and her losses at the least, were nothing to overlap.
    bounds: WinCounts<N>,
    /// The same losses against two blocks, whose orders are counted exactly. That matters where
    /// matches are common.
    losses_to_two_blocks: N,
}

/// A reply that holds a sketch to the bar, unless too many of its matches come second.
#[derive(Clone, Copy)]
pub struct Threat<N> {
    head: Head,
    first: Colour,
    deck: Deck,
    /// As if no match could run into one of the reply.
    bounds: WinCounts<N>,
    /// With fewer losses than this, the cap is above the bar.
    needed_losses: N,
}

impl<'a, N: Count> Caps<'a, N> {
    pub fn new(setting: &'a Setting<N>) -> Self {
        let k = setting.k;
        let mut meetings = vec![vec![None; k + 1]; k + 1];
        let mut grid = FirstMatchGrid::new(&setting.orders, k);

        let replies = (0..=k).map(|reds| Pattern::two_blocks(k, reds));
        for (zara, blocks) in replies.enumerate() {
            let deck_against = |yvonne| {
                let supply = setting.game.supply_against(k, ByPlayer { yvonne, zara })?;
                Some((yvonne, supply.deck()?))
            };
            let (yvonnes, decks): (Vec<_>, Vec<_>) = (0..=k).filter_map(deck_against).unzip();

            let own_overlaps = Heads::between(blocks, blocks, setting.shortest_overlap);
            let containing = grid.containing(&setting.orders, blocks, own_overlaps, &decks);

            for ((yvonne, deck), containing) in yvonnes.into_iter().zip(decks).zip(containing) {
                let reds = ByPlayer { yvonne, zara };
                meetings[yvonne][zara] = Some(Meeting::new(setting, reds, deck, containing));
            }
        }
        Self { setting, meetings }
    }

    /// For the sketches with `reds` red cards, and chances up to `bar`.
    pub fn up_to(&self, bar: RawChance<N>, reds: usize) -> Capper<'_, N> {
        let meetings = &self.meetings[reds];
        let allowance = |meeting: &Option<Meeting<N>>| {
            meeting.map_or(N::ZERO, |meeting| bar.most_part_for(meeting.bounds.orders))
        };

        Capper {
            setting: self.setting,
            meetings,
            allowances: meetings.iter().map(allowance).collect(),
        }
    }
}

impl<N: Count> Meeting<N> {
    fn new(setting: &Setting<N>, reds: ByPlayer<usize>, deck: Deck, containing: N) -> Self {
        let Setting { k, ref orders, .. } = *setting;
        let before_reply = reds.map(|first| orders.placings_apart(deck, 2 * k, first + reds.zara));
        let placings = reds.map(|reds| orders.placings(deck, k, reds));
        let not_after_itself = placings.zara.minus_or_zero(before_reply.zara);
        // Only wins less losses matters to a cap, so all that a score can add goes to the wins.
        let swing = orders.most_swing(setting.game.scoring(), deck, k, reds.yvonne + reds.zara);

        Self {
            deck,
            bounds: WinCounts {
                wins: placings.yvonne.plus(swing),
                losses: not_after_itself.minus_or_zero(before_reply.yvonne),
                orders: orders.of(deck),
            },
            losses_to_two_blocks: containing.minus_or_zero(before_reply.yvonne),
        }
    }
}

/// Finds caps at or under one bar, for the sketches of one red count.
pub struct Capper<'a, N> {
    setting: &'a Setting<N>,
    /// By Zara's red count, as are the allowances.
    meetings: &'a [Option<Meeting<N>>],
    /// The most that orders + wins − losses can be at the bar.
    allowances: Vec<N>,
}

impl<N: Count> Capper<'_, N> {
    /// The threats whose heads have so many `cards`. As many of `yvonne`'s last cards must be
    /// chosen, unless the head is the whole reply.
    pub fn threats(&self, yvonne: PatternSketch, cards: usize) -> impl Iterator<Item = Threat<N>> {
        let threats = (0..=cards).filter_map(move |reds| self.threat(yvonne, Head { cards, reds }));
        threats.flat_map(|threat| {
            let first = Colour::Black;
            let has_both_colours = (1..threat.head.cards).contains(&threat.head.reds);
            [
                Some(threat),
                has_both_colours.then_some(Threat { first, ..threat }),
            ]
            .into_iter()
            .flatten()
        })
    }

    fn threat(&self, yvonne: PatternSketch, head: Head) -> Option<Threat<N>> {
        let Setting { k, ref orders, .. } = *self.setting;
        let reply_reds = head.reds + yvonne.reds_before_last(head.cards);
        let meeting = self.meetings[reply_reds].as_ref()?;

        let mut bounds = meeting.bounds;
        if head.cards == k {
            bounds.losses = meeting.losses_to_two_blocks;
        } else {
            let after_head =
                orders.placings(meeting.deck, head.cards + k, head.reds + yvonne.reds());
            bounds.wins.decrease(after_head);
        }

        let without_losses = bounds.orders.plus(bounds.wins);
        let needed_losses = without_losses.minus_or_zero(self.allowances[reply_reds]);
        (bounds.losses >= needed_losses).then_some(Threat {
            head,
            first: Colour::Red,
            deck: meeting.deck,
            bounds,
            needed_losses,
        })
    }

    /// The most that `threat` leaves any pattern of `yvonne`, unless that is above the bar.
    pub fn cap(&self, threat: &Threat<N>, yvonne: PatternSketch) -> Option<RawChance<N>> {
        let Setting { k, ref orders, .. } = *self.setting;
        let zara = yvonne.pushed_along_by(threat.head, threat.first);
        let might_be_her_own = yvonne.shared_reds(zara, k).is_some();
        if might_be_her_own {
            return None;
        }

        // The count of two blocks has allowed for their overlaps with themselves.
        let firsts: &[_] = if threat.head.cards == k {
            &[yvonne]
        } else {
            &[yvonne, zara]
        };

        // Long overlaps cost the most, and so end the sum soonest.
        let mut bounds = threat.bounds;
        for cards in (self.setting.shortest_overlap..k).rev() {
            for first in firsts {
                let Some(shared) = first.shared_reds(zara, cards) else {
                    continue;
                };
                let reds = first.reds() + zara.reds();
                let joined_reds = reds - shared.end()..=reds - shared.start();
                let second = orders.most_placings(threat.deck, 2 * k - cards, joined_reds);

                bounds.losses = bounds.losses.minus_or_zero(second);
                if bounds.losses < threat.needed_losses {
                    return None;
                }
            }
        }
        Some(bounds.chance())
    }
}
