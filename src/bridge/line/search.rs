//! Finds what plans can achieve from a position, and the best of them from the start.
//!
//! Declarer's choice takes the union of the fronts after his cards. A defender's choice keeps, for each
//! way to pick one plan for each of his cards, the goals that no card of his defeats. Three things
//! keep the fronts small:
//!
//! - a goal that open cards could not meet is dropped at once;
//! - a defender's card is searched only for the goals that his lower cards have left standing, so a
//!   card thrown away needlessly is refuted by the first plan that takes them all;
//! - the first trick's plans, whose product would be the largest, are combined by weight, with branch
//!   and bound.

use std::cmp::Reverse;
use std::ops::{Add, Sub};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::cards::Cards;
use super::goals::{Front, Goals};
use super::layouts::Layouts;
use super::open_cards::OpenCards;
use super::planner::{Aim, Defence, Goal, Planner, Promise, Stop};
use super::position::{Lead, Position, Trick};
use crate::Progress;
use crate::bridge::Suit;

/// In comparisons of one word of goals: some seconds. It also bounds the fronts, and so the memory.
const MOST_WORK: u64 = 20_000_000_000;
/// A tie is not worth a long wait.
const MOST_WORK_ON_A_TIE: u64 = MOST_WORK / 20;
/// What a position costs, in comparisons of two sets of goals.
const WORK_OF_A_POSITION: usize = 200;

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
struct Worth {
    at_target: u128,
    in_all: u128,
}

impl Add for Worth {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            at_target: self.at_target + other.at_target,
            in_all: self.in_all + other.in_all,
        }
    }
}

impl Sub for Worth {
    type Output = Self;

    fn sub(self, part: Self) -> Self {
        Self {
            at_target: self.at_target - part.at_target,
            in_all: self.in_all - part.in_all,
        }
    }
}

/// What has been found out about a position.
struct Findings<const WORDS: usize> {
    tried_with_open_cards: Goals<WORDS>,
    met_with_open_cards: Goals<WORDS>,
    /// Every plan seen so far.
    plans: Front<WORDS>,
    /// Sets of goals that no one plan meets.
    conflicts: Vec<Goals<WORDS>>,
    /// Whole fronts, each with the goals that it was found for.
    fronts: Vec<(Goals<WORDS>, Front<WORDS>)>,
}

impl<const WORDS: usize> Default for Findings<WORDS> {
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
    worths: Vec<Worth>,
    /// By rank, the goals in whose layout the first defender has that card.
    with_first: [Goals<WORDS>; Suit::SIZE],
    /// By number of tricks, the goals that ask no more.
    met_by: [Goals<WORDS>; Suit::SIZE + 1],
    open_cards: OpenCards,
    findings: FxHashMap<Position, Findings<WORDS>>,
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
        search.aim_at(Aim::Mean);
        search
    }

    /// Weighs the goals for `aim`, and gives those that it cares about.
    fn aim_at(&mut self, aim: Aim) -> Goals<WORDS> {
        let worth = |goal: &Goal| {
            let deals = self.layouts.all[goal.layout].deals;
            let is_target = [Aim::Only(goal.tricks), Aim::First(goal.tricks)].contains(&aim);
            Worth {
                at_target: if is_target { deals } else { 0 },
                in_all: deals,
            }
        };
        self.worths = self.goals.iter().map(worth).collect();

        let is_wanted =
            |&goal: &usize| !matches!(aim, Aim::Only(tricks) if tricks != self.goals[goal].tricks);
        (0..self.goals.len()).filter(is_wanted).collect()
    }

    fn worth(&self, goals: Goals<WORDS>) -> Worth {
        let mut sum = Worth::default();
        goals.for_each(|goal| sum = sum + self.worths[goal]);
        sum
    }

    fn spend(&mut self, comparisons: usize) -> Result<(), Stop> {
        self.progress.check().map_err(|_| Stop::Cancelled)?;
        let left = self.work_left.checked_sub((comparisons * WORDS) as u64);
        self.work_left = left.ok_or(Stop::TooMuchWork)?;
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

    fn seconds(&self, at: Position, lead: Lead, goals: Goals<WORDS>) -> Vec<(Cards, Goals<WORDS>)> {
        self.replies(lead.hand, at.missing, goals)
    }

    fn fourths(
        &self,
        at: Position,
        trick: Trick,
        goals: Goals<WORDS>,
    ) -> Vec<(Cards, Goals<WORDS>)> {
        self.replies(trick.lead.across(), at.missing - trick.second, goals)
    }

    // Bounds: which of some goals could each be met with open cards.

    fn bound(&mut self, at: Position, goals: Goals<WORDS>) -> Goals<WORDS> {
        let findings = self.findings.entry(at).or_default();
        let mut last = None;
        (goals - findings.tried_with_open_cards).for_each(|number| {
            let Goal { layout, tricks } = self.goals[number];
            let most = match last {
                Some((same, most)) if same == layout => most,
                _ => self.open_cards.tricks(at, self.layouts.all[layout]),
            };
            last = Some((layout, most));
            if tricks <= most {
                findings.met_with_open_cards.insert(number);
            }
        });
        findings.tried_with_open_cards = findings.tried_with_open_cards | goals;
        goals & findings.met_with_open_cards
    }

    fn bound_after_third(
        &mut self,
        at: Position,
        trick: Trick,
        mut goals: Goals<WORDS>,
    ) -> Goals<WORDS> {
        for (fourth, held) in self.fourths(at, trick, goals) {
            let held = held & goals;
            if !held.is_empty() {
                goals = goals - (held - self.bound(at.after(trick, fourth), held));
            }
        }
        goals
    }

    fn bound_after_lead(
        &mut self,
        at: Position,
        lead: Lead,
        mut goals: Goals<WORDS>,
    ) -> Goals<WORDS> {
        for (second, held) in self.seconds(at, lead, goals) {
            let mut lost = held & goals;
            for trick in at.tricks(lead, second) {
                lost = lost - self.bound_after_third(at, trick, lost);
            }
            goals = goals - lost;
        }
        goals
    }

    /// The leads with their bounds, the most promising first.
    fn bounded_leads(&mut self, at: Position, goals: Goals<WORDS>) -> Vec<(Lead, Goals<WORDS>)> {
        let mut leads = Vec::from_iter(
            at.leads()
                .map(|lead| (lead, self.bound_after_lead(at, lead, goals))),
        );
        leads.sort_by_cached_key(|&(_, bound)| self.worth(goals - bound));
        leads
    }

    // Fronts.

    fn front(&mut self, at: Position, goals: Goals<WORDS>) -> Result<Front<WORDS>, Stop> {
        let goals = self.bound(at, goals);
        if self.is_met(at, goals)? {
            return Ok(Front::of(goals));
        }

        let mut front = Front::default();
        let fronts = &self.findings[&at].fronts;
        if let Some((_, wider)) = fronts.iter().rfind(|(wider, _)| goals.is_within(wider)) {
            wider
                .plans()
                .iter()
                .for_each(|&plan| front.add(plan & goals));
            self.spend(wider.plans().len() * front.plans().len())?;
            return Ok(front);
        }

        for (lead, bound) in self.bounded_leads(at, goals) {
            if !front.covers(bound) {
                let seconds = self.seconds(at, lead, bound);
                let plans = self.defended(bound, seconds, |search, second, goals| {
                    search.front_after_second(at, lead, second, goals)
                })?;
                self.merge(&mut front, &plans)?;
            }
        }
        self.findings
            .entry(at)
            .or_default()
            .fronts
            .push((goals, front.clone()));
        Ok(front)
    }

    fn front_after_second(
        &mut self,
        at: Position,
        lead: Lead,
        second: Cards,
        goals: Goals<WORDS>,
    ) -> Result<Front<WORDS>, Stop> {
        let tricks = at.tricks(lead, second);
        let mut tricks =
            Vec::from_iter(tricks.map(|trick| (trick, self.bound_after_third(at, trick, goals))));
        tricks.sort_by_cached_key(|&(_, bound)| self.worth(goals - bound));

        let mut front = Front::default();
        for (trick, bound) in tricks {
            if !front.covers(bound) {
                let fourths = self.fourths(at, trick, bound);
                let plans = self.defended(bound, fourths, |search, fourth, goals| {
                    search.front(at.after(trick, fourth), goals)
                })?;
                self.merge(&mut front, &plans)?;
            }
        }
        Ok(front)
    }

    fn merge(&mut self, front: &mut Front<WORDS>, more: &Front<WORDS>) -> Result<(), Stop> {
        if front.plans().is_empty() {
            front.clone_from(more);
            return Ok(());
        }
        self.spend(more.plans().len() * front.plans().len())?;
        more.plans().iter().for_each(|&plan| front.add(plan));
        Ok(())
    }

    /// The front for `goals` when a defender chooses among `replies`, given the front `after` each.
    fn defended(
        &mut self,
        goals: Goals<WORDS>,
        replies: Vec<(Cards, Goals<WORDS>)>,
        after: impl Fn(&mut Self, Cards, Goals<WORDS>) -> Result<Front<WORDS>, Stop>,
    ) -> Result<Front<WORDS>, Stop> {
        let mut front = Front::of(goals);
        for (card, held) in replies {
            let at_stake = held & front.union();
            if at_stake.is_empty() {
                continue;
            }
            let answers = after(self, card, at_stake)?;
            if answers.covers(at_stake) {
                continue;
            }

            for plan in std::mem::take(&mut front).plans() {
                self.spend(answers.plans().len() * front.plans().len())?;
                for &answer in answers.plans() {
                    front.add(*plan - (at_stake - answer));
                }
            }
        }
        Ok(front)
    }

    // One plan for all of some goals, which needs no fronts.

    fn is_met(&mut self, at: Position, goals: Goals<WORDS>) -> Result<bool, Stop> {
        let goals = goals - self.met_by[usize::from(at.won)];
        if goals.is_empty() {
            return Ok(true);
        }
        if self.bound(at, goals) != goals {
            return Ok(false);
        }
        let findings = &self.findings[&at];
        if at.missing.is_empty() || findings.plans.covers(goals) {
            return Ok(true);
        }
        if findings
            .conflicts
            .iter()
            .any(|conflict| conflict.is_within(&goals))
        {
            return Ok(false);
        }
        self.spend(WORK_OF_A_POSITION)?;

        for lead in at.leads() {
            if self.bound_after_lead(at, lead, goals) == goals
                && self.is_met_after_lead(at, lead, goals)?
            {
                self.findings.entry(at).or_default().plans.add(goals);
                return Ok(true);
            }
        }
        self.findings.entry(at).or_default().conflicts.push(goals);
        Ok(false)
    }

    fn is_met_after_lead(
        &mut self,
        at: Position,
        lead: Lead,
        goals: Goals<WORDS>,
    ) -> Result<bool, Stop> {
        'seconds: for (second, held) in self.seconds(at, lead, goals) {
            for trick in at.tricks(lead, second) {
                if self.bound_after_third(at, trick, held) == held
                    && self.is_met_after_third(at, trick, held)?
                {
                    continue 'seconds;
                }
            }
            return Ok(false);
        }
        Ok(true)
    }

    fn is_met_after_third(
        &mut self,
        at: Position,
        trick: Trick,
        goals: Goals<WORDS>,
    ) -> Result<bool, Stop> {
        for (fourth, held) in self.fourths(at, trick, goals) {
            if !self.is_met(at.after(trick, fourth), held)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    // The best plan.

    /// The best plan that starts with `lead`, if it is worth `enough`.
    fn best_after(
        &mut self,
        lead: Lead,
        goals: Goals<WORDS>,
        enough: Worth,
    ) -> Result<Option<Goals<WORDS>>, Stop> {
        let at = self.layouts.start;
        let worth = self.worth(goals);
        let mut choices = Vec::new();
        for (second, held) in self.seconds(at, lead, goals) {
            let answers = self.front_after_second(at, lead, second, held)?;
            let losses = Vec::from_iter(answers.plans().iter().map(|&answer| held - answer));
            if losses.iter().all(|&loss| worth - self.worth(loss) < enough) {
                return Ok(None);
            }
            choices.push(losses);
        }

        let mut best = Best { enough, plan: None };
        self.choose(&choices, goals, worth, &mut best)?;
        Ok(best.plan)
    }

    /// Takes one loss from each of `choices`, so that as much as can be is left of `goals`.
    fn choose(
        &mut self,
        choices: &[Vec<Goals<WORDS>>],
        goals: Goals<WORDS>,
        worth: Worth,
        best: &mut Best<WORDS>,
    ) -> Result<(), Stop> {
        let mut open = Vec::new();
        for losses in choices {
            let weighed = losses
                .iter()
                .map(|&loss| (self.worth(loss & goals), loss & goals));
            let mut bearable =
                Vec::from_iter(weighed.filter(|&(lost, _)| best.would_take(worth - lost)));
            bearable.sort_by_key(|&(lost, _)| lost);
            let Some(&(least, _)) = bearable.first() else {
                return Ok(());
            };
            if least == Worth::default() {
                continue;
            }

            let mut distinct: Vec<Goals<WORDS>> = Vec::new();
            for (_, loss) in bearable {
                if !distinct.iter().any(|less| less.is_within(&loss)) {
                    distinct.push(loss);
                }
            }
            self.spend(losses.len() * (distinct.len() + WORK_OF_A_POSITION / 10))?;
            open.push((least, distinct));
        }

        // The choice that costs most comes first, as it rules out most of the others.
        open.sort_by_key(|&(least, _)| Reverse(least));
        let open = Vec::from_iter(open.into_iter().map(|(_, losses)| losses));
        let Some((dearest, others)) = open.split_first() else {
            *best = Best {
                enough: worth,
                plan: Some(goals),
            };
            return Ok(());
        };
        for &loss in dearest {
            let left = worth - self.worth(loss);
            if best.would_take(left) {
                self.choose(others, goals - loss, left, best)?;
            }
        }
        Ok(())
    }

    fn promise(&self, plan: Goals<WORDS>) -> Promise {
        let mut promise = vec![0; self.layouts.all.len()];
        plan.for_each(|goal| promise[self.goals[goal].layout] = self.goals[goal].tricks);
        promise
    }
}

/// The best plan so far for one lead.
struct Best<const WORDS: usize> {
    /// Its worth or, before there is one, that of the best plan for another lead.
    enough: Worth,
    plan: Option<Goals<WORDS>>,
}

impl<const WORDS: usize> Best<WORDS> {
    fn would_take(&self, worth: Worth) -> bool {
        worth > self.enough || (worth == self.enough && self.plan.is_none())
    }
}

impl<const WORDS: usize> Planner for Search<WORDS> {
    fn best(&mut self, aim: Aim) -> Result<Vec<Promise>, Stop> {
        self.work_left = if matches!(aim, Aim::First(_)) {
            MOST_WORK_ON_A_TIE
        } else {
            MOST_WORK
        };
        let (at, goals) = (self.layouts.start, self.aim_at(aim));
        if self.is_met(at, goals)? {
            return Ok(vec![self.promise(goals)]);
        }

        let mut enough = Worth::default();
        let mut plans = Vec::new();
        for (lead, bound) in self.bounded_leads(at, goals) {
            if self.worth(bound) < enough {
                break;
            }
            let Some(plan) = self.best_after(lead, bound, enough)? else {
                continue;
            };
            if self.worth(plan) > enough {
                enough = self.worth(plan);
                plans.clear();
            }
            if !plans.contains(&plan) {
                plans.push(plan);
            }
        }
        Ok(plans.into_iter().map(|plan| self.promise(plan)).collect())
    }

    fn can_meet(
        &mut self,
        at: Position,
        goals: &mut dyn Iterator<Item = Goal>,
    ) -> Result<bool, Stop> {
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

    fn with_open_cards(&mut self, at: Position, layout: usize) -> u8 {
        self.open_cards.tricks(at, self.layouts.all[layout])
    }
}
