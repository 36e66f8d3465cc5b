//! The fast paths against plain oracles, and what those tests share.

mod bent;
mod bounds;
mod follow;
mod oracle;
mod pairs;
mod play;
mod scores;
mod search;
mod story;
mod timeline;

use proptest::prelude::*;

use super::{ByPlayer, Colour, Deck, Game, Pair, Pattern, Rules};

const FIRST_MATCH_RULES: &[Rules] = &[Rules::Ipsc, Rules::FullDeck];
const DECK_RULES: &[Rules] = &[Rules::Ipsc, Rules::FullDeck, Rules::Tricks, Rules::Cards];

pub(super) fn game(rules: Rules, red: usize, black: usize) -> Game {
    Game::new(rules, Deck::new(red, black).unwrap())
}

pub(super) fn coin() -> Game {
    Game::new(Rules::Coin, Deck::STANDARD)
}

pub(super) fn pattern(text: &str) -> Pattern {
    text.parse().unwrap()
}

fn pair(yvonne: &str, zara: &str) -> Pair {
    ByPlayer { yvonne, zara }.map(pattern)
}

pub(super) fn every_pattern(k: usize) -> impl Iterator<Item = Pattern> {
    oracle::every_row(k).map(|row| pattern(&row))
}

/// Equal patterns too.
pub(super) fn every_pair(k: usize) -> impl Iterator<Item = Pair> {
    every_pattern(k).flat_map(move |yvonne| every_pattern(k).map(move |zara| Pair { yvonne, zara }))
}

/// Half of the replies run into Yvonne's pattern, since long overlaps are rare by chance.
fn any_pair(k: impl Strategy<Value = usize>) -> impl Strategy<Value = Pair> {
    let colours =
        || prop::collection::vec(any::<bool>().prop_map(Colour::red_if), Pattern::LONGEST);
    let own_cards = prop_oneof![1..4usize, Just(Pattern::LONGEST)];

    (k, colours(), colours(), own_cards).prop_map(|(k, yvonne, mut zara, own_cards)| {
        zara.truncate(own_cards);
        zara.extend(&yvonne);

        let colours = ByPlayer { yvonne, zara };
        colours.map(|colours| Pattern::from_colours(colours.into_iter().take(k)).unwrap())
    })
}
