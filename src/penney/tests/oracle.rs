//! Plain, slow ways to the same answers. They work on text and share nothing with the solver.

use std::collections::HashMap;

use crate::Probability;
use crate::penney::{Game, Pattern, Rules};

/// Yvonne's wins, losses and draws.
pub(super) type Counts = [u128; 3];

pub(super) fn chance([wins, losses, draws]: Counts) -> Probability {
    Probability::of_u128(2 * wins + draws, 2 * (wins + losses + draws))
}

pub(super) fn patterns(k: usize) -> impl Iterator<Item = Pattern> {
    (0..1 << k).map(move |bits| Pattern::from_bits(k, bits))
}

/// The reds and blacks to deal, or `None` for an illegal pair.
pub(super) fn cards_to_deal(game: Game, yvonne: Pattern, zara: Pattern) -> Option<(usize, usize)> {
    let less = |text: String| {
        let (red, black) = (game.deck().red(), game.deck().black());
        Some((
            red.checked_sub(text.matches('R').count())?,
            black.checked_sub(text.matches('B').count())?,
        ))
    };
    less(yvonne.to_string())
        .and(less(zara.to_string()))
        .filter(|_| yvonne != zara)?;
    less(if game.rules() == Rules::Ipsc {
        format!("{yvonne}{zara}")
    } else {
        String::new()
    })
}

pub(super) fn every_order(red: usize, black: usize) -> impl Iterator<Item = String> {
    let spell = move |bits: u32| {
        (0..red + black)
            .map(|at| if bits >> at & 1 == 1 { 'R' } else { 'B' })
            .collect()
    };
    (0..1u32 << (red + black))
        .filter(move |bits| bits.count_ones() as usize == red)
        .map(spell)
}

/// Plays one order out. Returns the index into [`Counts`], and the cards dealt.
pub(super) fn play(rules: Rules, order: &str, patterns: &[String; 2]) -> (usize, usize) {
    let (mut start, mut score) = (0, [0, 0]);
    for end in 1..=order.len() {
        let Some(player) = patterns
            .iter()
            .position(|pattern| order[start..end].ends_with(pattern))
        else {
            continue;
        };
        match rules {
            Rules::Tricks => score[player] += 1,
            Rules::Cards => score[player] += end - start,
            _ => return (player, end),
        }
        start = end;
    }
    (
        if score[0] == score[1] {
            2
        } else {
            usize::from(score[0] < score[1])
        },
        order.len(),
    )
}

pub(super) fn by_listing(
    rules: Rules,
    orders: impl Iterator<Item = String>,
    yvonne: Pattern,
    zara: Pattern,
) -> Counts {
    let (mut counts, patterns) = ([0; 3], [yvonne.to_string(), zara.to_string()]);
    orders.for_each(|order| counts[play(rules, &order, &patterns).0] += 1);
    counts
}

/// First match by the textbook automaton, whose state is the longest start of a pattern just dealt.
pub(super) fn by_automaton((red, black): (usize, usize), yvonne: Pattern, zara: Pattern) -> Counts {
    let patterns = [yvonne.to_string(), zara.to_string()];
    let states: Vec<&str> = patterns
        .iter()
        .flat_map(|pattern| (0..=pattern.len()).map(|n| &pattern[..n]))
        .collect();
    let index: HashMap<&str, usize> = states.iter().copied().zip(0..).collect();
    let after = |state: &str, card: char| {
        let dealt = format!("{state}{card}");
        let longest = (0..=dealt.len())
            .find_map(|skip| index.get(&dealt[skip..]))
            .unwrap();
        if state.len() == yvonne.k() {
            index[state]
        } else {
            *longest
        }
    };
    let moves: Vec<_> = states
        .iter()
        .map(|state| (after(state, 'R'), after(state, 'B')))
        .collect();
    let at = |r: usize, b: usize, state: usize| (r * (black + 2) + b) * states.len() + state;
    let mut ways = vec![0u128; at(red + 2, 0, 0)];
    ways[index[""]] = 1;
    for (r, b) in (0..=red).flat_map(|r| (0..=black).map(move |b| (r, b))) {
        for (state, &(on_red, on_black)) in moves.iter().enumerate() {
            let here = ways[at(r, b, state)];
            ways[at(r + 1, b, on_red)] += here;
            ways[at(r, b + 1, on_black)] += here;
        }
    }
    let [wins, losses] =
        [0, 1].map(|player| ways[at(red, black, index[patterns[player].as_str()])]);
    [
        wins,
        losses,
        ways[at(red, black, 0)..][..states.len()]
            .iter()
            .sum::<u128>()
            - wins
            - losses,
    ]
}

/// Tricks card by card, keeping the last cards since a match, the reds dealt and Yvonne's lead.
pub(super) fn by_keeping_score(
    (red, black): (usize, usize),
    yvonne: Pattern,
    zara: Pattern,
) -> Counts {
    let patterns = [yvonne.to_string(), zara.to_string()];
    let mut ways = HashMap::from([((String::new(), 0, 0i32), 1u128)]);
    for dealt in 1..=red + black {
        for ((last, reds, lead), count) in std::mem::take(&mut ways) {
            for (card, reds) in [('R', reds + 1), ('B', reds)] {
                let last = format!("{last}{card}");
                let next = match patterns.iter().position(|pattern| *pattern == last) {
                    Some(player) => (String::new(), reds, lead + [1, -1][player]),
                    None => (
                        last[usize::from(last.len() == yvonne.k())..].into(),
                        reds,
                        lead,
                    ),
                };
                if reds <= red && dealt - reds <= black {
                    *ways.entry(next).or_default() += count;
                }
            }
        }
    }
    [1, -1, 0].map(|sign| {
        ways.iter()
            .filter(|(state, _)| state.2.signum() == sign)
            .map(|way| way.1)
            .sum()
    })
}
