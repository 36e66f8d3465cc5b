//! How large a race may be, so that each ends in reasonable time and memory.

use super::automaton::Automaton;
use super::layer::Key;
use super::scores::{Pace, Scoreboard};
use super::{Ending, Race};
use crate::penney::Error;
use crate::text::grouped;

pub(crate) const MOST_PATTERNS: usize = 20;
pub(crate) const LONGEST_PATTERN: usize = 100;

/// The largest N of "within N" and "most in N".
pub(crate) const MOST_SYMBOLS_DRAWN: usize = 10_000;

/// Work is measured in additions of one 64-bit limb.
const MOST_WORK: f64 = 1e10;

/// The work of finding where a count goes.
const WORK_TO_PLACE: f64 = 12.0;

/// For the counts before and after a step.
const MOST_BYTES: f64 = 180e6;

pub(super) fn check_players(count: usize) -> Result<(), Error> {
    if (1..=MOST_PATTERNS).contains(&count) {
        return Ok(());
    }
    Err(Error::OutOfReach(format!(
        "a race has from 1 to {MOST_PATTERNS} patterns, not {count}"
    )))
}

impl Race {
    pub(super) fn check_ending(&self) -> Result<(), Error> {
        let can_show = |pattern: &Vec<_>| self.source.can_show(pattern);

        match (self.ending, self.pack) {
            (Ending::FirstMatch, _) if !self.patterns.iter().any(can_show) => Err(Error::NeverEnds),
            (Ending::Within(length) | Ending::MostIn(length), _)
                if !(1..=MOST_SYMBOLS_DRAWN).contains(&length) =>
            {
                Err(Error::OutOfReach(format!(
                    "the limit for a race's length is from 1 to {} {}, not {}",
                    grouped(MOST_SYMBOLS_DRAWN),
                    self.source.plural_noun(),
                    grouped(length)
                )))
            }
            (Ending::MostIn(length), Some(pack)) if length > pack.cards() => {
                Err(Error::NotInDeck(format!(
                    "the deck lacks the cards for most in {}: it has {} to deal",
                    grouped(length),
                    pack.cards()
                )))
            }
            _ => Ok(()),
        }
    }
}

/// What it takes to count a race a symbol at a time.
pub(super) struct Price {
    /// The most work that each symbol can take.
    pub(super) steps: Vec<u64>,
    pub(super) scoreboard: Scoreboard,
}

impl Price {
    /// Refuses a race of `length` symbols that is past the limits, and says what length would fit.
    pub(super) fn of(race: &Race, automaton: &Automaton, length: usize) -> Result<Self, Error> {
        let steps = Size::new(race, automaton).affordable_steps(length);

        let mut fitting = steps.len();
        loop {
            match Scoreboard::new(race, fitting) {
                Some(scoreboard) if fitting == length => return Ok(Self { steps, scoreboard }),
                Some(_) => return Err(too_long(race, length, fitting)),
                None => fitting -= 1,
            }
        }
    }
}

fn too_long(race: &Race, length: usize, fitting: usize) -> Error {
    Error::OutOfReach(format!(
        "{} {} are past the limit of work for these patterns: up to {} would fit",
        grouped(length),
        race.source.plural_noun(),
        grouped(fitting)
    ))
}

/// What bounds the counts that a step holds.
struct Size<'a> {
    race: &'a Race,
    paces: Vec<Pace>,
    states: f64,
    arrivals: f64,
    /// The most states that can follow any one.
    branches: f64,
    /// The most players who can score on one symbol.
    most_matching: usize,
}

impl<'a> Size<'a> {
    fn new(race: &'a Race, automaton: &Automaton) -> Self {
        let mut branches = vec![0u32; automaton.states.len()];
        for arrival in automaton.states.iter().flat_map(|state| &state.arrivals) {
            branches[arrival.from] += 1;
        }
        let matching = automaton.states.iter().map(|state| state.matching.len());

        Self {
            race,
            paces: Pace::of_scorers(race),
            states: automaton.states.len() as f64,
            arrivals: automaton.arrival_count() as f64,
            branches: branches.into_iter().max().unwrap_or(1).into(),
            most_matching: matching.max().unwrap_or(0),
        }
    }

    /// The work of each step up to `length`, for as long as the limits hold.
    fn affordable_steps(&self, length: usize) -> Vec<u64> {
        let bits_a_symbol = f64::from(self.race.source.total_weight()).log2();
        let fractions = (self.race.patterns.len() + 2) as f64;

        let mut steps = Vec::new();
        let mut work_so_far = 0.0;
        for drawn in 1..=length {
            let bits = bits_a_symbol * drawn as f64;
            let limbs = (bits / 64.0).floor() + 1.0;
            let keys = self.race.reds_among(drawn).len() as f64 * self.standings(drawn);
            let paths = self.branches.powi(drawn as i32);

            let counts = (self.states * keys).min(paths);
            let moves = (self.arrivals * keys).min(paths);
            let key_bytes = size_of::<Key>() as f64;
            let bytes = 2.0 * counts * (key_bytes + 8.0 * limbs) + moves * key_bytes;

            let work = moves * (limbs + WORK_TO_PLACE);
            let work_to_reduce = fractions * bits * limbs;
            work_so_far += work;
            if bytes > MOST_BYTES || work_so_far + work_to_reduce > MOST_WORK {
                break;
            }
            steps.push(work as u64);
        }
        steps
    }

    /// At least as many as the different sets of leads after `drawn` symbols.
    fn standings(&self, drawn: usize) -> f64 {
        let top_scores = self.paces.iter().map(|pace| pace.top_score(drawn) as f64);
        let top_scores: Vec<f64> = top_scores.collect();
        let Some((last, others)) = top_scores.split_last() else {
            return 1.0;
        };

        let by_leads: f64 = others.iter().map(|top| top + last + 1.0).product();
        let by_scores: f64 = top_scores.iter().map(|top| top + 1.0).product();

        // The ways to share out at most this many points.
        let points = (drawn * self.most_matching) as f64;
        let by_points: f64 = (1..=top_scores.len())
            .map(|player| (points + player as f64) / player as f64)
            .product();

        by_leads.min(by_scores).min(by_points)
    }
}
