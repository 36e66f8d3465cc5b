//! Yvonne's exact chance after each card of a deal that ends at the first match.

use super::counting::{Count, Orders, U448};
use super::{Colour, Matchup, Pattern};
use crate::progress::Cancelled;
use crate::{Probability, Progress};

/// The longest start of either pattern that the cards so far end with, as its length and bits.
type State = (usize, u32);

/// All states, with the empty one first, and where each goes on a black card and on a red one.
fn automaton(patterns: [Pattern; 2]) -> (Vec<State>, Vec<[usize; 2]>) {
    let k = patterns[0].k();
    let mut states: Vec<State> = (0..=k)
        .flat_map(|n| patterns.map(|pattern| (n, pattern.bits() >> (k - n))))
        .collect();
    states.dedup();
    let after = |(length, bits): State, card: u32| {
        let ends_with =
            |&(n, start): &State| n <= length + 1 && (bits << 1 | card) & ((1 << n) - 1) == start;
        states.iter().rposition(ends_with).unwrap_or(0)
    };
    let moves = states
        .iter()
        .map(|&state| [after(state, 0), after(state, 1)])
        .collect();
    (states, moves)
}

/// One sweep back from the empty deck serves the whole deal, and holds only two diagonals at a time.
pub(super) fn chances_along(
    matchup: &Matchup,
    cards: &[Colour],
    progress: &Progress,
) -> Result<Vec<Probability>, Cancelled> {
    let (deck, (states, moves)) = (matchup.deck, automaton(matchup.patterns));
    let (yvonne_won, zara_won) = (states.len() - 2, states.len() - 1);
    let mut position = (0, deck.red());
    let path: Vec<_> = (cards.iter().map(|&card| card as usize))
        .map(|red| {
            position = (moves[position.0][red], position.1 - red);
            position
        })
        .collect();

    // By reds left and state: over all orders of the cards left, 2 for a win and 1 for a draw.
    let orders = Orders::<U448>::up_to(deck);
    let mut worth = vec![vec![U448::ZERO; states.len()]; deck.red() + 1];
    let mut one_fewer = worth.clone();
    let mut chances = Vec::new();
    for left in 0..deck.cards() {
        progress.check()?;
        let twice_all = |reds: usize| orders.with_reds(reds)[left - reds].times(U448::of(2));
        for reds in left.saturating_sub(deck.black())..=left.min(deck.red()) {
            for (state, &[on_black, on_red]) in moves.iter().enumerate() {
                let black = if left > reds {
                    one_fewer[reds][on_black]
                } else {
                    U448::ZERO
                };
                let red = if reds > 0 {
                    one_fewer[reds - 1][on_red]
                } else {
                    U448::ZERO
                };
                worth[reds][state] = if left == 0 {
                    U448::of(1)
                } else {
                    black.plus(red)
                };
            }
            (worth[reds][yvonne_won], worth[reds][zara_won]) = (twice_all(reds), U448::ZERO);
        }
        if let Some(&(state, reds)) = path.get(deck.cards() - left - 1) {
            chances.push(worth[reds][state].out_of(twice_all(reds)));
        }
        std::mem::swap(&mut worth, &mut one_fewer);
    }
    chances.reverse();
    Ok(chances)
}
