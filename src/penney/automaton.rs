//! What the latest symbols have matched, for all the patterns at once.

use rustc_hash::FxHashMap;

use super::pattern::{Alphabet, Colour, Pair, RED, Symbol};
use super::player::Player;
use super::source::{Deck, Source};

/// The state before any symbol.
pub const START: usize = 0;

/// The states that a game can reach.
///
/// RRB against RBB has the states "", R, RR, RB, RRB and RBB. From RB a black card leads to RBB,
/// and a red one back to R.
pub struct Automaton {
    pub states: Vec<MatchState>,
}

pub struct MatchState {
    /// The longest run of latest symbols that starts some pattern.
    latest: Vec<Symbol>,
    /// The players whose patterns match here.
    pub matching: Vec<usize>,
    /// The state after each symbol. It is empty if the game ends here.
    pub next: Vec<usize>,
    pub arrivals: Vec<Arrival>,
}

/// A way into a state. Symbols that share one are counted together.
#[derive(Clone, Copy)]
pub struct Arrival {
    pub from: usize,
    pub weight: u32,
    /// Whether it takes a red card from a deck.
    pub is_red_card: bool,
}

impl Automaton {
    /// With `stops_at_a_match`, a state where a pattern matches leads nowhere.
    pub fn new(source: &Source, patterns: &[Vec<Symbol>], stops_at_a_match: bool) -> Self {
        let is_deck = source.kind().alphabet() == Some(Alphabet::Cards);

        // Each start of a pattern, and its state once a game has reached it.
        let mut starts: FxHashMap<&[Symbol], Option<usize>> = patterns
            .iter()
            .flat_map(|pattern| (1..=pattern.len()).map(|length| (&pattern[..length], None)))
            .collect();

        let mut states = vec![MatchState::new(patterns, Vec::new())];
        let mut from = START;
        while from < states.len() {
            let is_over = stops_at_a_match && !states[from].matching.is_empty();
            let weights = if is_over { &[] } else { source.weights() };

            for (symbol, &weight) in weights.iter().enumerate() {
                if weight == 0 {
                    states[from].next.push(START);
                    continue;
                }

                let drawn = [&states[from].latest[..], &[symbol]].concat();
                let longest_start =
                    (0..drawn.len()).find_map(|skip| starts.get_key_value(&drawn[skip..]));
                let to = match longest_start {
                    None => START,
                    Some((_, &Some(reached))) => reached,
                    Some((&latest, None)) => {
                        starts.insert(latest, Some(states.len()));
                        states.push(MatchState::new(patterns, latest.to_vec()));
                        states.len() - 1
                    }
                };

                states[from].next.push(to);
                states[to].admit(Arrival {
                    from,
                    weight,
                    is_red_card: is_deck && symbol == RED,
                });
            }
            from += 1;
        }
        Self { states }
    }

    pub fn arrival_count(&self) -> usize {
        self.states.iter().map(|state| state.arrivals.len()).sum()
    }

    /// For the first match of two patterns on a deck.
    pub fn of_pair(pair: Pair, deck: Deck) -> Self {
        let patterns =
            Player::ALL.map(|player| pair[player].colours().map(Colour::symbol).collect());
        Self::new(&Source::deck(deck), &patterns, true)
    }
}

impl MatchState {
    fn new(patterns: &[Vec<Symbol>], latest: Vec<Symbol>) -> Self {
        let players = 0..patterns.len();
        Self {
            matching: players
                .filter(|&player| latest.ends_with(&patterns[player]))
                .collect(),
            latest,
            next: Vec::new(),
            arrivals: Vec::new(),
        }
    }

    fn admit(&mut self, new: Arrival) {
        match self.arrivals.last_mut() {
            Some(last) if last.from == new.from && last.is_red_card == new.is_red_card => {
                last.weight += new.weight;
            }
            _ => self.arrivals.push(new),
        }
    }

    pub fn ends_the_game(&self) -> bool {
        self.next.is_empty()
    }

    /// How much of `pattern` the latest symbols match.
    pub fn matched(&self, pattern: &[Symbol]) -> usize {
        let mut lengths = 1..=pattern.len();
        lengths
            .rfind(|&length| self.latest.ends_with(&pattern[..length]))
            .unwrap_or(0)
    }
}
