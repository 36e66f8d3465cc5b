//! The choices that a count leaves open.

use rand::distr::uniform::SampleUniform;
use rand::distr::{Distribution, Uniform};

use crate::bridge::cards::BySeat;
use crate::bridge::counting::half::Half;
use crate::bridge::counting::piles::together;
use crate::bridge::counting::plan::Plan;
use crate::bridge::{Card, Deal, Hand, Seat};
use crate::random::Generator;

/// Makes the choices that no claim can notice, and adds the known cards.
pub(super) fn finish(
    plan: &Plan,
    mut hands: BySeat<Hand>,
    unsettled: &[Hand],
    generator: &mut Generator,
) -> Deal {
    let setup = &plan.setup;

    for half in Half::BOTH {
        for suit in [&plan.halves[half].first, &plan.halves[half].second] {
            for &cards in suit.marked.iter().chain([&suit.plain]) {
                redeal(&mut hands, cards, generator);
            }
        }
    }

    for seats in setup.piles.seats.iter().filter(|seats| seats.len() > 1) {
        let pile = std::mem::take(&mut hands[seats[0]]);
        let mut cards = in_random_order(pile, generator);
        for &seat in seats {
            hands[seat].extend(cards.by_ref().take(setup.known.vacant(seat).into()));
        }
    }

    let alike = &setup.symmetry.seats;
    let mut exchanged: Vec<_> = alike.iter().map(|&seat| hands[seat]).collect();
    shuffle(&mut exchanged, generator);
    for (&seat, hand) in alike.iter().zip(exchanged) {
        hands[seat] = hand;
    }

    hands = together(hands, setup.known.hands);
    for &cards in unsettled {
        redeal(&mut hands, cards, generator);
    }
    Deal::new(hands)
}

/// Deals `cards` afresh, with as many to each seat as it has now.
fn redeal(hands: &mut BySeat<Hand>, cards: Hand, generator: &mut Generator) {
    if cards.len() < 2 {
        return;
    }

    let mut shuffled = in_random_order(cards, generator);
    for seat in Seat::ALL {
        let held = hands[seat].common(cards).len();
        hands[seat] = hands[seat].common(cards.others());
        hands[seat].extend(shuffled.by_ref().take(held));
    }
}

fn in_random_order(cards: Hand, generator: &mut Generator) -> impl Iterator<Item = Card> + use<> {
    let mut cards: Vec<_> = cards.cards().collect();
    shuffle(&mut cards, generator);
    cards.into_iter()
}

fn shuffle<T>(items: &mut [T], generator: &mut Generator) {
    for last in (1..items.len()).rev() {
        items.swap(last, below(last as u32 + 1, generator) as usize);
    }
}

/// A number under `limit`. Unlike rand's quicker ranges and shuffles, a `Uniform` has no bias at all.
pub(super) fn below<T: SampleUniform + Default>(limit: T, generator: &mut Generator) -> T {
    match Uniform::new(T::default(), limit) {
        Ok(range) => range.sample(generator),
        Err(_) => unreachable!("nothing is drawn from an empty set"),
    }
}
