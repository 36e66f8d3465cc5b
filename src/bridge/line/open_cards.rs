//! The tricks that declarer could take if he saw the defenders' cards, which no plan can better.

use rustc_hash::FxHashMap;

use super::layouts::Layout;
use super::position::SuitPosition;

#[derive(Default)]
pub struct OpenCards {
    /// Tricks still to come, by who holds the cards that are left, in their order.
    known: FxHashMap<u32, u8>,
}

impl OpenCards {
    /// With those that are won already.
    pub fn tricks(&mut self, at: SuitPosition, layout: Layout) -> u8 {
        if at.missing.is_empty() || at.ours().is_empty() {
            return at.won + at.tricks_left();
        }

        let second_seats = at.hands[1] | layout.held_by(1, at.missing);
        let order = (at.ours() | at.missing).each().fold(1, |order, card| {
            order << 2
                | u32::from(second_seats.meets(card)) << 1
                | u32::from(at.missing.meets(card))
        });
        if let Some(tricks) = self.known.get(&order) {
            return at.won + tricks;
        }

        let tricks = self.search(SuitPosition { won: 0, ..at }, layout);
        self.known.insert(order, tricks);
        at.won + tricks
    }

    /// A defender who has nothing to hide plays his lowest card, or one that beats ours.
    fn search(&mut self, at: SuitPosition, layout: Layout) -> u8 {
        let mut best = 0;
        for lead in at.leads() {
            let [second_hand, fourth_hand] =
                [lead.hand, lead.across()].map(|it| layout.held_by(it, at.missing));
            let covers = second_hand.lowest_of_equals(at.ours()).above(lead.card);

            let mut against_second = u8::MAX;
            for second in (second_hand.lowest() | covers).choices() {
                let mut with_third = 0;
                for trick in at.tricks(lead, second) {
                    let winner = fourth_hand.above(trick.our_best()).lowest();
                    let fourths = (fourth_hand.lowest() | winner).choices();
                    let tricks = fourths.map(|fourth| self.tricks(at.after(trick, fourth), layout));
                    with_third = with_third.max(tricks.min().unwrap_or(0));
                    if with_third >= against_second {
                        break;
                    }
                }
                against_second = against_second.min(with_third);
                if against_second <= best {
                    break;
                }
            }
            best = best.max(against_second);
            if best == at.tricks_left() {
                break;
            }
        }
        best
    }
}
