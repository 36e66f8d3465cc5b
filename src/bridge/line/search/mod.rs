//! The search for plans: what it knows of the goals and of each position, and the cards that a
//! defender may play. Its steps are in the files beside this one.

mod best;
mod bounds;
mod fronts;
mod one_plan;

use std::ops::{Add, Sub};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::cards::Cards;
use super::goals::{Front, Goals};
use super::layouts::Layouts;
use super::open_cards::OpenCards;
use super::planner::{Defence, Goal, Planner, Promise, SearchStop};
use super::position::{Lead, SuitPosition, Trick};
use crate::Progress;
use crate::bridge::Suit;

/// In comparisons of one word of goals: some seconds. It also bounds the fronts, and so the memory.
const MOST_WORK: u64 = 20_000_000_000;
/// A tie between plans for one target is not worth a long wait.
const MOST_WORK_ON_A_TIE: u64 = MOST_WORK / 20;
/// What a position costs, in comparisons of two sets of goals.
const WORK_OF_A_POSITION: usize = 200;
const WORK_OF_A_WEIGHING: usize = 20;

/// The search for `layouts`, with sets of goals no wider than they need be.
pub fn planner(layouts: Arc<Layouts>, defence: Defence, progress: &Progress) -> Box<dyn Planner> {
    let mut open_cards = OpenCards::default();
    let mut goals = Vec::new();
    for (layout, &cards) in layouts.all.iter().enumerate() {
        let most = match defence {
            Defence::Best => open_cards.tricks(layouts.start, cards),
            Defence::Any => layouts.start.tricks_left(),
        };
        goals.extend((1..=most).map(|tricks| Goal { layout, tricks }));
    }

    // With N cards missing there are at most 2^N layouts, of 13 - N tricks each.
    match goals.len().div_ceil(64) {
        ..=4 => Box::new(Search::<4>::new(layouts, goals, open_cards, progress)),
        5..=12 => Box::new(Search::<12>::new(layouts, goals, open_cards, progress)),
        _ => Box::new(Search::<64>::new(layouts, goals, open_cards, progress)),
    }
}

/// The deals that some goals stand for. Those of the target count before all the rest.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct GoalWorth {
    at_target: i128,
    in_all: i128,
}

impl GoalWorth {
    const NONE: Self = Self {
        at_target: 0,
        in_all: 0,
    };
}

impl Add for GoalWorth {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            at_target: self.at_target + other.at_target,
            in_all: self.in_all + other.in_all,
        }
    }
}

impl Sub for GoalWorth {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self {
            at_target: self.at_target - other.at_target,
            in_all: self.in_all - other.in_all,
        }
    }
}

/// The plans for some goals that lose no more than some slack.
struct Found<const WORDS: usize> {
    goals: Goals<WORDS>,
    slack: GoalWorth,
    front: Front<WORDS>,
}

/// What has been found out about a position.
struct PositionNotes<const WORDS: usize> {
    tried_with_open_cards: Goals<WORDS>,
    met_with_open_cards: Goals<WORDS>,
    /// Every plan seen so far.
    plans: Front<WORDS>,
    /// Sets of goals that no one plan meets.
    conflicts: Vec<Goals<WORDS>>,
    /// By the present worths.
    fronts: Vec<Found<WORDS>>,
}

impl<const WORDS: usize> Default for PositionNotes<WORDS> {
    fn default() -> Self {
        Self {
            tried_with_open_cards: Goals::NONE,
            met_with_open_cards: Goals::NONE,
            plans: Front::default(),
            conflicts: Vec::new(),
            fronts: Vec::new(),
        }
    }
}

struct Search<const WORDS: usize> {
    layouts: Arc<Layouts>,
    /// By number, with those of one layout together and in order.
    goals: Vec<Goal>,
    /// By layout, the number of its first goal.
    first_goals: Vec<usize>,
    /// By goal, for the aim in hand.
    worths: Vec<GoalWorth>,
    /// By rank, the goals in whose layout the first defender has that card.
    with_first: [Goals<WORDS>; Suit::SIZE],
    /// By number of tricks, the goals that ask no more.
    met_by: [Goals<WORDS>; Suit::SIZE + 1],
    open_cards: OpenCards,
    findings: FxHashMap<SuitPosition, PositionNotes<WORDS>>,
    work_left: u64,
    progress: Progress,
}

impl<const WORDS: usize> Search<WORDS> {
    fn new(
        layouts: Arc<Layouts>,
        goals: Vec<Goal>,
        open_cards: OpenCards,
        progress: &Progress,
    ) -> Self {
        let such_that = |is_wanted: &dyn Fn(Goal) -> bool| {
            (0..goals.len())
                .filter(|&it| is_wanted(goals[it]))
                .collect()
        };
        let cards = Vec::from_iter(Cards::SUIT.each());
        let first_goal = |layout| goals.partition_point(|goal| goal.layout < layout);

        let mut search = Self {
            with_first: std::array::from_fn(|rank| {
                such_that(&|goal| layouts.all[goal.layout].first.meets(cards[rank]))
            }),
            met_by: std::array::from_fn(|won| such_that(&|goal| usize::from(goal.tricks) <= won)),
            first_goals: (0..layouts.all.len()).map(first_goal).collect(),
            worths: Vec::new(),
            layouts,
            goals,
            open_cards,
            findings: FxHashMap::default(),
            work_left: MOST_WORK,
            progress: progress.clone(),
        };
        search.weigh(None);
        search
    }

    fn worth(&self, goals: Goals<WORDS>) -> GoalWorth {
        let mut sum = GoalWorth::default();
        goals.for_each(|goal| sum = sum + self.worths[goal]);
        sum
    }

    fn spend(&mut self, comparisons: usize) -> Result<(), SearchStop> {
        self.progress.check().map_err(|_| SearchStop::Cancelled)?;
        let left = self.work_left.checked_sub((comparisons * WORDS) as u64);
        self.work_left = left.ok_or(SearchStop::TooMuchWork)?;
        Ok(())
    }

    /// Each card that `defender` may play, with the `goals` in whose layouts he can. Showing out is last.
    fn replies(
        &self,
        defender: usize,
        missing: Cards,
        goals: Goals<WORDS>,
    ) -> Vec<(Cards, Goals<WORDS>)> {
        let mut replies = Vec::with_capacity(self.layouts.kinds.len() + 1);
        let mut void = goals;
        for card in self.layouts.next_cards(defender, missing) {
            let with_first = self.with_first[card.place()];
            let held = if defender == 0 {
                goals & with_first
            } else {
                goals - with_first
            };
            void = void - held;
            replies.push((card, held));
        }
        replies.push((Cards::NONE, void));
        replies.retain(|(_, goals)| !goals.is_empty());
        replies
    }

    fn seconds(
        &self,
        at: SuitPosition,
        lead: Lead,
        goals: Goals<WORDS>,
    ) -> Vec<(Cards, Goals<WORDS>)> {
        self.replies(lead.hand, at.missing, goals)
    }

    fn fourths(
        &self,
        at: SuitPosition,
        trick: Trick,
        goals: Goals<WORDS>,
    ) -> Vec<(Cards, Goals<WORDS>)> {
        self.replies(trick.lead.across(), at.missing - trick.second, goals)
    }

    /// Weighs each goal by its deals, and those of a `target` before all the rest. Gives the latter.
    fn weigh(&mut self, target: Option<u8>) -> Goals<WORDS> {
        let worth = |goal: &Goal| {
            let deals = self.layouts.all[goal.layout].deals as i128;
            GoalWorth {
                at_target: if Some(goal.tricks) == target {
                    deals
                } else {
                    0
                },
                in_all: deals,
            }
        };
        self.worths = self.goals.iter().map(worth).collect();
        (0..self.goals.len())
            .filter(|&goal| Some(self.goals[goal].tricks) == target)
            .collect()
    }

    fn promise(&self, plan: Goals<WORDS>) -> Promise {
        let mut promise = vec![0; self.layouts.all.len()];
        plan.for_each(|goal| promise[self.goals[goal].layout] = self.goals[goal].tricks);
        promise
    }
}

impl<const WORDS: usize> Planner for Search<WORDS> {
    fn best(&mut self, target: Option<u8>) -> Result<Vec<Promise>, SearchStop> {
        self.work_left = MOST_WORK;
        let for_target = self.weigh(target);
        let mut best = self.plan_to_beat(for_target, Goals::NONE)?;
        self.improve(for_target, &mut best)?;

        let all = (0..self.goals.len()).collect();
        let mut best = self.plan_to_beat(all, best.plans[0])?;
        if target.is_some() {
            self.work_left = MOST_WORK_ON_A_TIE;
        }
        match self.improve(all, &mut best) {
            Err(SearchStop::TooMuchWork) if target.is_some() => {}
            ended => ended?,
        }
        Ok(best
            .plans
            .into_iter()
            .map(|plan| self.promise(plan))
            .collect())
    }

    fn can_meet(
        &mut self,
        at: SuitPosition,
        goals: &mut dyn Iterator<Item = Goal>,
    ) -> Result<bool, SearchStop> {
        self.work_left = MOST_WORK;
        let mut numbers = Goals::NONE;
        for goal in goals.filter(|goal| goal.tricks > at.won) {
            let number = self.first_goals[goal.layout] + usize::from(goal.tricks) - 1;
            if self.goals.get(number) != Some(&goal) {
                return Ok(false);
            }
            numbers.insert(number);
        }
        self.is_met(at, numbers)
    }

    fn with_open_cards(&mut self, at: SuitPosition, layout: usize) -> u8 {
        self.open_cards.tricks(at, self.layouts.all[layout])
    }
}
