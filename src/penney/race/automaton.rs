//! What the latest symbols have matched, for all the patterns at once.

use rustc_hash::FxHashMap;

use super::source::RED;
use super::{Race, Symbol};

/// The state before any symbol.
pub(super) const START: usize = 0;

/// The states that a game can reach.
pub(super) struct Automaton {
    pub(super) states: Vec<State>,
}

pub(super) struct State {
    /// The longest run of latest symbols that starts some pattern.
    latest: Vec<Symbol>,
    /// The players whose patterns match here.
    pub(super) matching: Vec<usize>,
    /// The state after each symbol. It is empty if the game ends here.
    pub(super) next: Vec<usize>,
    pub(super) arrivals: Vec<Arrival>,
}

/// A way into a state. Symbols that share one are counted together.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub(super) from: usize,
    pub(super) weight: u32,
    /// Whether it takes a red card from a deck.
    pub(super) is_red_card: bool,
}

impl Automaton {
    pub(super) fn new(race: &Race) -> Self {
        // Each start of a pattern, and its state once a game has reached it.
        let mut starts: FxHashMap<&[Symbol], Option<usize>> = race
            .patterns
            .iter()
            .flat_map(|pattern| (1..=pattern.len()).map(|length| (&pattern[..length], None)))
            .collect();

        let mut states = vec![State::new(race, Vec::new())];
        let mut from = START;
        while from < states.len() {
            let is_over = race.stops_at_a_match() && !states[from].matching.is_empty();
            let weights = if is_over { &[] } else { race.source.weights() };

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
                        states.push(State::new(race, latest.to_vec()));
                        states.len() - 1
                    }
                };

                states[from].next.push(to);
                states[to].admit(Arrival {
                    from,
                    weight,
                    is_red_card: race.pack.is_some() && symbol == RED,
                });
            }
            from += 1;
        }
        Self { states }
    }

    pub(super) fn arrival_count(&self) -> usize {
        self.states.iter().map(|state| state.arrivals.len()).sum()
    }
}

impl State {
    fn new(race: &Race, latest: Vec<Symbol>) -> Self {
        let players = 0..race.patterns.len();
        Self {
            matching: players
                .filter(|&player| latest.ends_with(&race.patterns[player]))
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

    pub(super) fn ends_the_game(&self) -> bool {
        self.next.is_empty()
    }

    /// How much of `pattern` the latest symbols match.
    pub(super) fn matched(&self, pattern: &[Symbol]) -> usize {
        let mut lengths = 1..=pattern.len();
        lengths
            .rfind(|&length| self.latest.ends_with(&pattern[..length]))
            .unwrap_or(0)
    }
}
