//! Plain, slow ways to the same answers. They work on text and share nothing with the solver.

use std::cmp::Ordering;
use std::collections::HashMap;

use crate::Probability;
use crate::penney::{ByPlayer, Game, Outcome, Pair, Player, Rules};

/// How many orders end each way for Yvonne.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Counts {
    wins: u128,
    losses: u128,
    draws: u128,
}

impl Counts {
    fn add(&mut self, winner: Option<Player>, orders: u128) {
        match winner {
            Some(Player::Yvonne) => self.wins += orders,
            Some(Player::Zara) => self.losses += orders,
            None => self.draws += orders,
        }
    }

    pub(super) fn outcome(self) -> Outcome {
        let all = self.wins + self.losses + self.draws;
        Outcome {
            win: Probability::of_u128(self.wins, all),
            loss: Probability::of_u128(self.losses, all),
            draw: Probability::of_u128(self.draws, all),
            chance: Probability::of_u128(2 * self.wins + self.draws, 2 * all),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct CardsLeft {
    pub(super) red: usize,
    pub(super) black: usize,
}

impl CardsLeft {
    fn less(self, row: &str) -> Option<Self> {
        Some(Self {
            red: self.red.checked_sub(row.matches('R').count())?,
            black: self.black.checked_sub(row.matches('B').count())?,
        })
    }
}

fn spelled(pair: Pair) -> ByPlayer<String> {
    pair.map(|pattern| pattern.to_string())
}

/// Whose pattern `row` ends with.
fn completed(patterns: &ByPlayer<String>, row: &str) -> Option<Player> {
    Player::ALL
        .into_iter()
        .find(|&player| row.ends_with(&patterns[player]))
}

fn winner_by(yvonnes_lead: i32) -> Option<Player> {
    match yvonnes_lead.cmp(&0) {
        Ordering::Greater => Some(Player::Yvonne),
        Ordering::Less => Some(Player::Zara),
        Ordering::Equal => None,
    }
}

fn lead_from(player: Player, points: usize) -> i32 {
    match player {
        Player::Yvonne => points as i32,
        Player::Zara => -(points as i32),
    }
}

/// `None` for an illegal pair.
pub(super) fn cards_to_deal(game: Game, pair: Pair) -> Option<CardsLeft> {
    let deck = game.deck().unwrap();
    let deck = CardsLeft {
        red: deck.red(),
        black: deck.black(),
    };
    let ByPlayer { yvonne, zara } = spelled(pair);

    if yvonne == zara {
        return None;
    }
    match game.rules() {
        Rules::Ipsc => deck.less(&yvonne)?.less(&zara),
        _ => deck.less(&yvonne).and(deck.less(&zara)).and(Some(deck)),
    }
}

/// Every row of this many cards, alphabetically.
pub(super) fn every_row(cards: usize) -> impl Iterator<Item = String> {
    (0..1u32 << cards).map(move |number| {
        let letter = |place: usize| if number >> place & 1 == 1 { 'R' } else { 'B' };
        (0..cards).rev().map(letter).collect()
    })
}

pub(super) fn every_order(CardsLeft { red, black }: CardsLeft) -> impl Iterator<Item = String> {
    every_row(red + black).filter(move |row| row.matches('R').count() == red)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PlainFinish {
    pub(super) winner: Option<Player>,
    pub(super) dealt: usize,
}

/// Plays each of `orders` out.
pub(super) fn finishes(
    rules: Rules,
    orders: impl Iterator<Item = String>,
    pair: Pair,
) -> Vec<PlainFinish> {
    let patterns = spelled(pair);
    orders.map(|order| play(rules, &order, &patterns)).collect()
}

fn play(rules: Rules, order: &str, patterns: &ByPlayer<String>) -> PlainFinish {
    let mut start = 0;
    let mut lead = 0;

    for dealt in 1..=order.len() {
        let pile = &order[start..dealt];
        let Some(player) = completed(patterns, pile) else {
            continue;
        };

        match rules {
            Rules::Tricks => lead += lead_from(player, 1),
            Rules::Cards => lead += lead_from(player, pile.len()),
            _ => {
                return PlainFinish {
                    winner: Some(player),
                    dealt,
                };
            }
        }
        start = dealt;
    }

    PlainFinish {
        winner: winner_by(lead),
        dealt: order.len(),
    }
}

pub(super) fn by_listing(rules: Rules, orders: impl Iterator<Item = String>, pair: Pair) -> Counts {
    let mut counts = Counts::default();
    for finish in finishes(rules, orders, pair) {
        counts.add(finish.winner, 1);
    }
    counts
}

/// The textbook automaton, whose state is the longest start of a pattern just dealt.
struct Prefixes {
    patterns: ByPlayer<String>,
    /// The empty start is first.
    states: Vec<String>,
}

impl Prefixes {
    fn of(pair: Pair) -> Self {
        let patterns = spelled(pair);

        let mut states = Vec::new();
        for player in Player::ALL {
            let pattern = &patterns[player];
            states.extend((0..=pattern.len()).map(|cards| pattern[..cards].to_string()));
        }
        Self { patterns, states }
    }

    fn winner(&self, state: usize) -> Option<Player> {
        completed(&self.patterns, &self.states[state])
    }

    /// Where each state goes on `card`. A game that is won stays won.
    fn moves_on(&self, card: char) -> Vec<usize> {
        let index_of = |row: &str| self.states.iter().position(|state| state == row);
        let after = |state: usize| {
            if self.winner(state).is_some() {
                return state;
            }
            let row = format!("{}{card}", self.states[state]);
            (0..=row.len())
                .find_map(|skipped| index_of(&row[skipped..]))
                .unwrap()
        };
        (0..self.states.len()).map(after).collect()
    }
}

/// First match, by following the automaton's state through every set of cards.
pub(super) fn by_automaton(CardsLeft { red, black }: CardsLeft, pair: Pair) -> Counts {
    let starts = Prefixes::of(pair);
    let states = starts.states.len();
    let on_red = starts.moves_on('R');
    let on_black = starts.moves_on('B');

    let at = |reds: usize, blacks: usize| (reds * (black + 2) + blacks) * states;
    let mut ways = vec![0u128; at(red + 2, 0)];
    ways[0] = 1;
    for reds in 0..=red {
        for blacks in 0..=black {
            for state in 0..states {
                let here = ways[at(reds, blacks) + state];
                ways[at(reds + 1, blacks) + on_red[state]] += here;
                ways[at(reds, blacks + 1) + on_black[state]] += here;
            }
        }
    }

    let mut counts = Counts::default();
    for state in 0..states {
        counts.add(starts.winner(state), ways[at(red, black) + state]);
    }
    counts
}

/// A game of tricks, part of the way through.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct TricksSoFar {
    /// Up to k − 1 of the cards since the last trick.
    latest: String,
    reds: usize,
    lead: i32,
}

impl TricksSoFar {
    fn after(mut self, card: char, patterns: &ByPlayer<String>) -> Self {
        self.latest.push(card);
        self.reds += usize::from(card == 'R');

        if let Some(player) = completed(patterns, &self.latest) {
            self.lead += lead_from(player, 1);
            self.latest.clear();
        } else if self.latest.len() == patterns.yvonne.len() {
            self.latest.remove(0);
        }
        self
    }
}

/// Tricks, by following every standing card by card.
pub(super) fn by_keeping_score(CardsLeft { red, black }: CardsLeft, pair: Pair) -> Counts {
    let patterns = spelled(pair);

    let mut ways = HashMap::from([(TricksSoFar::default(), 1u128)]);
    for dealt in 1..=red + black {
        for (standing, orders) in std::mem::take(&mut ways) {
            for card in ['R', 'B'] {
                let next = standing.clone().after(card, &patterns);
                if next.reds <= red && dealt - next.reds <= black {
                    *ways.entry(next).or_default() += orders;
                }
            }
        }
    }

    let mut counts = Counts::default();
    for (standing, orders) in ways {
        counts.add(winner_by(standing.lead), orders);
    }
    counts
}
