//! The race's background tasks, and the last results that they gave.

use num_rational::BigRational;

use super::setup::Setup;
use crate::Progress;
use crate::penney::Error;
use crate::penney::race::{Ending, Endings, Odds, Race, Source};
use crate::tui::shell::{AnyTask, Effects, Lane, Task};

pub struct Answer {
    pub race: Race,
    pub odds: Odds,
    /// How long each pattern takes alone, where that bears on the race and has an answer.
    pub waits: Vec<Option<BigRational>>,
}

pub struct Work {
    /// These two stay while the next are worked out, so that nothing flickers as one types.
    pub last_answer: Option<Answer>,
    pub last_endings: Option<Endings>,

    pub solving: Task<Race, Answer>,
    pub charting: Task<Race, Endings>,
}

impl Work {
    pub fn new() -> Self {
        Self {
            last_answer: None,
            last_endings: None,
            solving: Task::new(Lane::Visible),
            charting: Task::new(Lane::Sweep),
        }
    }

    pub fn request(&mut self, setup: &Setup, effects: &mut Effects) {
        self.collect();

        let is_a_contest = setup.has_waits() && !setup.is_a_wait();
        let source = is_a_contest.then(|| setup.choice.source.clone());
        self.solving.want(
            Some(setup.race.clone()),
            effects,
            move |race, progress, send| {
                let odds = race.odds_with_progress(progress)?;
                let waits = source.map_or_else(Vec::new, |source| waits(&race, &source, progress));
                send(Answer { race, odds, waits });
                Ok(())
            },
        );

        // A race for the most matches always runs its full length.
        let charted = (!setup.keeps_score()).then(|| setup.race.clone());
        if charted.is_none() {
            self.last_endings = None;
        }
        self.charting
            .want(charted, effects, |race, progress, send| {
                send(race.endings(progress)?);
                Ok(())
            });
    }

    /// Takes what the tasks have delivered.
    fn collect(&mut self) {
        self.last_answer = self.solving.items.pop().or(self.last_answer.take());
        self.last_endings = self.charting.items.pop().or(self.last_endings.take());
        if self.solving.error().is_some() {
            self.last_answer = None;
        }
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
