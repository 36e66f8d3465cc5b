//! The race as it stands: its setup, the selected row, its odds and its deal.

use num_rational::BigRational;

use super::setup::RaceSetup;
use crate::penney::Error;
use crate::penney::race::{Dealt, EndChances, Ending, MOST_PATTERNS, Odds, Race, RaceStep, Source};
use crate::tui::shell::{AnyTask, Effects, Lane, Motion, Task};
use crate::tui::widgets::{Ink, Scroll, percent};
use crate::{Probability, Progress};

/// A row of the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RaceRow {
    Pattern(usize),
    NoWinner,
    /// The invitation to add a pattern.
    Add,
}

impl RaceRow {
    pub fn chance_in(self, answer: &SolvedRace) -> Option<&ShownChance> {
        let (draw, wins) = answer.figures.split_last()?;
        match self {
            Self::Pattern(at) => wins.get(at),
            Self::NoWinner => Some(draw),
            Self::Add => None,
        }
    }
}

/// The colour of a row's bar, in the list and in the chart.
pub fn ink(row: RaceRow) -> Ink {
    const PLAYERS: [Ink; 5] = [Ink::BLUE, Ink::ORANGE, Ink::TEAL, Ink::GOLD, Ink::GREEN];

    match row {
        RaceRow::Pattern(at) => PLAYERS[at % PLAYERS.len()],
        RaceRow::NoWinner | RaceRow::Add => Ink::GREY,
    }
}

pub struct RaceBoard {
    pub setup: RaceSetup,
    pub row: RaceRow,
    pub scroll: Scroll,
    pub work: RaceWork,
    pub watch: Watch,
}

impl RaceBoard {
    pub fn new(setup: RaceSetup, seed: u64) -> Self {
        Self {
            setup,
            row: RaceRow::Pattern(0),
            scroll: Scroll::default(),
            work: RaceWork::new(),
            watch: Watch::new(seed),
        }
    }

    /// The odds of the race as it now stands.
    pub fn answer(&self) -> Option<&SolvedRace> {
        let last = self.work.solving.shown();
        last.filter(|answer| answer.race == self.setup.race)
    }

    /// The rows that have a chance.
    pub fn results(&self) -> Vec<RaceRow> {
        let last = self.work.solving.shown();
        let may_lack_winner = last.is_some_and(|answer| answer.odds.draw != Probability::ZERO);

        (0..self.setup.patterns.len())
            .map(RaceRow::Pattern)
            .chain(may_lack_winner.then_some(RaceRow::NoWinner))
            .collect()
    }

    pub fn rows(&self) -> Vec<RaceRow> {
        let mut rows = self.results();
        rows.extend((self.setup.patterns.len() < MOST_PATTERNS).then_some(RaceRow::Add));
        rows
    }

    /// Where the selection is in the list. If its row has gone, that is the last pattern.
    pub fn position(&self) -> usize {
        let found = self.rows().iter().position(|&row| row == self.row);
        found.unwrap_or(self.setup.patterns.len() - 1)
    }

    pub fn move_in_list(&mut self, motion: Motion) {
        let rows = self.rows();
        self.row = rows[motion.apply(self.position(), rows.len(), self.scroll.page())];
    }
}

pub struct SolvedRace {
    pub race: Race,
    pub odds: Odds,
    /// How long each pattern takes alone, where that bears on the race and has an answer.
    pub waits: Vec<Option<BigRational>>,
    /// Each player's chance, then the draw's. Like the mean, these may have 60,000 digits, which
    /// are too many to print for every frame.
    figures: Vec<ShownChance>,
    pub exact_mean: String,
}

impl SolvedRace {
    fn new(race: Race, odds: Odds, waits: Vec<Option<BigRational>>) -> Self {
        Self {
            figures: ShownChance::of_each(&odds),
            exact_mean: odds.mean_length.to_string(),
            race,
            odds,
            waits,
        }
    }
}

pub const CHANCE_WIDTH: u16 = 8;

/// A chance as the view shows it.
pub struct ShownChance {
    pub share: f64,
    pub percent: String,
    pub fraction: String,
}

impl ShownChance {
    fn of_each(odds: &Odds) -> Vec<Self> {
        let chances = odds.wins.iter().chain([&odds.draw]);

        // A round chance drops its decimals only if all the others do. Zero never has any.
        let has_decimals = |chance| percent(chance, CHANCE_WIDTH).contains('.');
        let keeps_decimals = chances.clone().any(has_decimals);

        let figure = |chance: &Probability| Self {
            share: chance.to_f64(),
            percent: if keeps_decimals && *chance != Probability::ZERO {
                chance.percent_within(CHANCE_WIDTH.into())
            } else {
                percent(chance, CHANCE_WIDTH)
            },
            fraction: chance.to_string(),
        };
        chances.map(figure).collect()
    }
}

/// The background tasks.
pub struct RaceWork {
    pub solving: Task<Race, SolvedRace>,
    pub charting: Task<Race, EndChances>,
}

impl RaceWork {
    pub fn new() -> Self {
        Self {
            solving: Task::with_stand_in(Lane::Visible),
            charting: Task::with_stand_in(Lane::Sweep),
        }
    }

    pub fn request(&mut self, setup: &RaceSetup, effects: &mut Effects) {
        if self.solving.error().is_some() {
            self.solving.drop_stand_in();
        }

        let is_a_contest = setup.has_waits() && !setup.is_a_wait();
        let source = is_a_contest.then(|| setup.source.clone());
        self.solving.want(
            Some(setup.race.clone()),
            effects,
            move |race, progress, send| {
                let odds = race.odds_with_progress(progress)?;
                let waits = source.map_or_else(Vec::new, |source| waits(&race, &source, progress));
                send(SolvedRace::new(race, odds, waits));
                Ok(())
            },
        );

        // A race for the most matches always runs its full length.
        let charted = (!setup.keeps_score()).then(|| setup.race.clone());
        self.charting
            .want(charted, effects, |race, progress, send| {
                send(race.endings(progress)?);
                Ok(())
            });
    }
}

fn waits(race: &Race, source: &Source, progress: &Progress) -> Vec<Option<BigRational>> {
    let wait = |pattern: &String| -> Result<_, Error> {
        let alone = Race::new(source.clone(), &[pattern], Ending::FirstMatch)?;
        Ok(alone.odds_with_progress(progress)?.mean_length)
    };

    let patterns = race.patterns();
    patterns.iter().map(|pattern| wait(pattern).ok()).collect()
}

const SYMBOLS_IN_A_PAGE: usize = 10;

/// One deal of the race, to step through.
pub struct Watch {
    pub seed: u64,
    /// How many symbols are face up.
    pub shown: usize,
    pub is_auto_dealing: bool,
    /// For a race and a seed.
    pub dealing: Task<(Race, u64), Dealt>,
}

impl Watch {
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            shown: 0,
            is_auto_dealing: false,
            dealing: Task::new(Lane::Sweep),
        }
    }

    pub fn face_up(&self) -> &[RaceStep] {
        let dealt = self.dealing.latest();
        dealt.map_or(&[], |dealt| &dealt.steps[..self.shown])
    }

    /// The deal, once all of it is face up.
    pub fn finished(&self) -> Option<&Dealt> {
        let dealt = self.dealing.latest();
        dealt.filter(|dealt| self.shown == dealt.steps.len())
    }

    pub fn deal(&mut self) {
        if self.finished().is_some() {
            self.shuffle();
        } else {
            self.step(Motion::Forward);
        }
    }

    pub fn step(&mut self, motion: Motion) {
        let symbols = self.dealing.latest().map_or(0, |dealt| dealt.steps.len());
        self.shown = motion.apply(self.shown, symbols + 1, SYMBOLS_IN_A_PAGE);
    }

    pub fn shuffle(&mut self) {
        self.seed = self.seed.wrapping_add(1);
    }

    pub fn toggle_auto_deal(&mut self) {
        self.is_auto_dealing = !self.is_auto_dealing;
        if self.is_auto_dealing && self.finished().is_some() {
            self.shuffle();
        }
    }

    pub fn tick(&mut self) {
        if self.is_auto_dealing {
            self.step(Motion::Forward);
            self.is_auto_dealing = self.finished().is_none() && self.dealing.error().is_none();
        }
    }

    pub fn request(&mut self, race: &Race, effects: &mut Effects) {
        let question = (race.clone(), self.seed);
        if !self.dealing.is_for(&question) {
            self.shown = 0;
        }

        self.dealing
            .want(Some(question), effects, |(race, seed), progress, send| {
                send(race.deal(seed, progress)?);
                Ok(())
            });
    }

    pub fn pause(&mut self) {
        self.is_auto_dealing = false;
    }
}
