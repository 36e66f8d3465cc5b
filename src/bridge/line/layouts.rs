//! The ways that the missing cards may lie, with cards that nothing tells apart taken as one kind.

use std::collections::BTreeMap;

use super::cards::Cards;
use super::position::SuitPosition;

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// The first defender's cards. Of each kind he has the highest, and plays them from the top down,
    /// while his partner plays from the bottom up. So the cards gone also say who played them.
    pub first: Cards,
    /// How many deals it stands for.
    pub deals: u128,
}

/// A suit to be played: our cards, and each possible layout of the rest.
#[derive(Clone, Debug)]
pub struct Layouts {
    pub start: SuitPosition,
    /// From the lowest up.
    pub kinds: Vec<Cards>,
    pub all: Vec<Layout>,
}

impl Layouts {
    /// From the `deals` in which the first defender has each set of the missing cards.
    pub fn new(hands: [Cards; 2], deals: &BTreeMap<Cards, u128>) -> Self {
        let missing = Cards::SUIT - hands[0] - hands[1];
        let mut layouts = Self {
            start: SuitPosition {
                hands,
                missing,
                won: 0,
            },
            kinds: kinds(hands, missing, deals),
            all: Vec::new(),
        };

        let mut merged: BTreeMap<Cards, u128> = BTreeMap::new();
        for (&first, &deals) in deals.iter().filter(|(_, deals)| **deals > 0) {
            *merged.entry(layouts.standing_for(first)).or_default() += deals;
        }
        layouts.all = merged
            .into_iter()
            .map(|(first, deals)| Layout { first, deals })
            .collect();
        layouts
    }

    /// The first defender's cards in the layout that stands for his holding just `first`.
    pub fn standing_for(&self, first: Cards) -> Cards {
        let highest = |&kind: &Cards| kind.each().skip((kind - first).len().into());
        self.kinds.iter().flat_map(highest).collect()
    }

    pub fn kind_of(&self, card: Cards) -> Cards {
        let kind = self.kinds.iter().find(|kind| kind.meets(card));
        kind.copied().unwrap_or_default()
    }

    /// The next card of each kind for `defender`, should he hold one, from the lowest up.
    pub fn next_cards(&self, defender: usize, missing: Cards) -> impl Iterator<Item = Cards> {
        let left = self.kinds.iter().map(move |&kind| kind & missing);
        left.filter(|kind| !kind.is_empty())
            .map(move |kind| match defender {
                0 => kind.highest(),
                _ => kind.lowest(),
            })
    }

    pub fn total(&self) -> u128 {
        self.all.iter().map(|layout| layout.deals).sum()
    }
}

impl Layout {
    pub fn held_by(self, defender: usize, missing: Cards) -> Cards {
        match defender {
            0 => missing & self.first,
            _ => missing - self.first,
        }
    }
}

/// Two neighbours are of one kind if no card of ours that could win lies between them, and if
/// exchanging them leaves every layout as likely.
fn kinds(hands: [Cards; 2], missing: Cards, deals: &BTreeMap<Cards, u128>) -> Vec<Cards> {
    // A card of the shorter hand always meets one of the longer.
    let [shorter, longer] = if hands[0].len() <= hands[1].len() {
        hands
    } else {
        [hands[1], hands[0]]
    };
    let mut may_win = longer | shorter.above(longer.lowest());
    if shorter.len() == longer.len() {
        may_win = may_win - longer.below(shorter.lowest());
    }

    let are_alike = |lower: Cards, higher: Cards| {
        let mut with_lower = deals
            .iter()
            .filter(|(first, _)| **first & (lower | higher) == lower);
        may_win.above(lower).below(higher).is_empty()
            && with_lower
                .all(|(&first, count)| deals.get(&((first - lower) | higher)) == Some(count))
    };

    let mut kinds: Vec<Cards> = Vec::new();
    for card in missing.each() {
        match kinds.last_mut() {
            Some(kind) if are_alike(kind.highest(), card) => *kind = *kind | card,
            _ => kinds.push(card),
        }
    }
    kinds
}
