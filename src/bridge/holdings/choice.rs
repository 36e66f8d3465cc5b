//! What the cards played say of how the suit lies.
//!
//! A defender plays the cheapest card that does his job, evenly at random among equals. His job is to
//! follow suit, or else to beat a card of ours.

use num_bigint::BigUint;

use super::outstanding::Outstanding;
use super::text::{CardJob, DefendersCard, Played, Ranks};
use crate::Probability;
use crate::bridge::{Error, Rank, Seat};

/// 13!, which the product of the defenders' numbers of choices always divides.
const ALL_ORDERS: u64 = 6_227_020_800;

type Chances = Vec<([Ranks; 2], Probability)>;

/// A lie that the play so far allows.
#[derive(Clone, PartialEq)]
struct Candidate {
    dealt: [Ranks; 2],
    left: [Ranks; 2],
    deals: u128,
    /// The chance of the play so far is one in this.
    choices: u64,
}

impl Candidate {
    /// Whether the defender would make `play` next.
    fn follow(
        &mut self,
        defender: usize,
        play: DefendersCard,
        job: CardJob,
        outstanding: &Outstanding,
    ) -> bool {
        let left = &mut self.left[defender];
        match play {
            DefendersCard::ShowsOut => left.len() == 0,
            DefendersCard::Small if left.small == 0 => false,
            DefendersCard::Small => {
                left.small -= 1;
                true
            }
            DefendersCard::Card(rank) => {
                let does_the_job = |rank: Rank| !matches!(job, CardJob::Beat(ours) if rank < ours);
                // Small cards are equals, so one does the job only if all do.
                let has_a_small_one =
                    left.small > 0 && outstanding.cards.last().is_some_and(|&it| does_the_job(it));
                let cheapest = left.named.iter().rfind(|&&it| does_the_job(it));

                let equals = outstanding.equals_of(rank);
                if has_a_small_one
                    || !cheapest.is_some_and(|it| equals.contains(it))
                    || !left.named.contains(&rank)
                {
                    return false;
                }
                self.choices *= left.named.iter().filter(|it| equals.contains(it)).count() as u64;
                left.named.retain(|&other| other != rank);
                true
            }
        }
    }
}

/// One way to take the cards played so far.
struct PlayReading {
    /// By play.
    jobs: Vec<CardJob>,
    candidates: Vec<Candidate>,
}

impl PlayReading {
    fn chances(&self) -> Chances {
        let weight = |it: &Candidate| BigUint::from(it.deals) * (ALL_ORDERS / it.choices);
        let total: BigUint = self.candidates.iter().map(weight).sum();
        let chance = |it: &Candidate| {
            (
                it.dealt.clone(),
                Probability::of_big(weight(it), total.clone()),
            )
        };
        self.candidates.iter().map(chance).collect()
    }
}

/// The chance of each of `lies`, given with its deals, that allows the cards `played`.
///
/// A card whose job is not given is taken in every way, and refused unless they all agree.
pub fn after(
    lies: Vec<([Ranks; 2], u128)>,
    played: &Played,
    defenders: [Seat; 2],
    outstanding: &Outstanding,
) -> Result<Chances, Error> {
    let readings = readings(lies, played, defenders, outstanding)?;
    let first = &readings[0];
    let chances = first.chances();

    // The readings are in order, so the first has every card dropped that can have been.
    let cannot_have_dropped =
        |&place: &usize| played.plays[place].2.is_none() && first.jobs[place] != CardJob::Follow;
    let other = readings.iter().find(|it| it.chances() != chances);
    let differs =
        |&place: &usize| other.is_some_and(|other| other.jobs[place] != first.jobs[place]);
    let Some(place) =
        (0..first.jobs.len()).find(|place| cannot_have_dropped(place) || differs(place))
    else {
        return Ok(chances);
    };

    let mut jobs = Vec::new();
    for job in readings.iter().map(|reading| reading.jobs[place]) {
        if !jobs.contains(&job) {
            jobs.push(job);
        }
    }
    Err(Error::UnclearPlay(played.unclear(place, &jobs)))
}

/// At least one, and no two that are sure to agree.
fn readings(
    lies: Vec<([Ranks; 2], u128)>,
    played: &Played,
    defenders: [Seat; 2],
    outstanding: &Outstanding,
) -> Result<Vec<PlayReading>, Error> {
    let candidate = |(dealt, deals): ([Ranks; 2], u128)| Candidate {
        left: dealt.clone(),
        dealt,
        deals,
        choices: 1,
    };
    let mut readings = vec![PlayReading {
        jobs: Vec::new(),
        candidates: lies.into_iter().map(candidate).collect(),
    }];
    let missing = outstanding.holding(|_| true);
    let mut small_left = outstanding.small();

    for &(seat, written, job) in &played.plays {
        let blame = |why: String| {
            Error::Play(format!(
                "{} cannot play {}: {why}",
                seat.name(),
                written.name()
            ))
        };
        let play = match written {
            DefendersCard::Card(rank) if outstanding.may_be_small(rank) => DefendersCard::Small,
            DefendersCard::Card(rank) if !outstanding.named().contains(&rank) => {
                return Err(blame(format!(
                    "it is not among the missing cards, {missing}"
                )));
            }
            play => play,
        };
        if play == DefendersCard::Small {
            let none_left = || blame(format!("no x is left of the missing cards, {missing}"));
            small_left = small_left.checked_sub(1).ok_or_else(none_left)?;
        }
        let jobs = match (job, play) {
            (Some(CardJob::Beat(rank)), _) if outstanding.named().contains(&rank) => {
                return Err(blame(format!(
                    "the {} is not ours, but among the missing cards, {missing}",
                    rank.name()
                )));
            }
            (Some(job), _) => vec![job],
            (None, DefendersCard::Card(rank)) => possible_jobs(rank, outstanding),
            (None, _) => vec![CardJob::Follow],
        };

        let defender = usize::from(seat == defenders[1]);
        let mut next: Vec<PlayReading> = Vec::new();
        for (reading, &job) in readings
            .iter()
            .flat_map(|it| jobs.iter().map(move |job| (it, job)))
        {
            let mut candidates = reading.candidates.clone();
            candidates.retain_mut(|candidate| candidate.follow(defender, play, job, outstanding));
            if !candidates.is_empty() && next.iter().all(|other| other.candidates != candidates) {
                next.push(PlayReading {
                    jobs: [&reading.jobs[..], &[job]].concat(),
                    candidates,
                });
            }
        }
        if next.is_empty() {
            return Err(blame(format!(
                "no lie of {missing} allows it here, if a defender plays the cheapest card that does his job"
            )));
        }
        readings = next;
    }
    Ok(readings)
}

/// To follow suit, or to beat the highest card of one of our sequences below `rank`.
fn possible_jobs(rank: Rank, outstanding: &Outstanding) -> Vec<CardJob> {
    let is_missing = |rank: &Rank| outstanding.cards.contains(rank);
    let downwards = Vec::from_iter(Rank::ALL.into_iter().rev().filter(|&it| it <= rank));
    let tops = downwards
        .windows(2)
        .filter(|pair| is_missing(&pair[0]) && !is_missing(&pair[1]));
    std::iter::once(CardJob::Follow)
        .chain(tops.map(|pair| CardJob::Beat(pair[1])))
        .collect()
}
