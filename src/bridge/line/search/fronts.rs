//! The plans from a position that no other matches, less those that lose more than some `slack`.
//!
//! Declarer's choice takes the union of the fronts after his cards. A defender's choice keeps, for each
//! way to pick one plan for each of his cards, the goals that no card of his defeats. His cards are
//! searched from the lowest up, each only for the goals left standing, so a card that is thrown away
//! needlessly is refuted by the first plan that takes them all.

use super::{
    Cards, Found, Front, GoalWorth, Goals, Lead, Search, SearchStop, SuitPosition,
    WORK_OF_A_WEIGHING,
};

impl<const WORDS: usize> Search<WORDS> {
    pub(super) fn front(
        &mut self,
        at: SuitPosition,
        asked: Goals<WORDS>,
        slack: GoalWorth,
    ) -> Result<Front<WORDS>, SearchStop> {
        let goals = self.bound(at, asked);
        let slack = slack - self.worth(asked - goals);
        if self.is_met(at, goals)? {
            return Ok(Front::of(goals));
        }

        let mut front = Front::default();
        let serves = |it: &&Found<WORDS>| {
            goals.is_within(&it.goals) && slack + self.worth(it.goals - goals) <= it.slack
        };
        if let Some(wider) = self.findings[&at].fronts.iter().rfind(serves) {
            let plans = wider.front.plans().iter().map(|&plan| plan & goals);
            plans
                .filter(|&plan| self.worth(goals - plan) <= slack)
                .for_each(|plan| front.add(plan));
            self.spend(wider.front.plans().len() * front.plans().len())?;
            return Ok(front);
        }

        for (lead, bound) in self.bounded_leads(at, goals) {
            let slack = slack - self.worth(goals - bound);
            if slack >= GoalWorth::NONE && !front.covers(bound) {
                let seconds = self.seconds(at, lead, bound);
                let plans =
                    self.defended(bound, slack, seconds, |search, second, goals, slack| {
                        search.front_after_second(at, lead, second, goals, slack)
                    })?;
                self.merge(&mut front, &plans)?;
            }
        }
        let found = Found {
            goals,
            slack,
            front: front.clone(),
        };
        self.findings.entry(at).or_default().fronts.push(found);
        Ok(front)
    }

    pub(super) fn front_after_second(
        &mut self,
        at: SuitPosition,
        lead: Lead,
        second: Cards,
        goals: Goals<WORDS>,
        slack: GoalWorth,
    ) -> Result<Front<WORDS>, SearchStop> {
        let tricks = at.tricks(lead, second);
        let mut tricks =
            Vec::from_iter(tricks.map(|trick| (trick, self.bound_after_third(at, trick, goals))));
        tricks.sort_by_cached_key(|&(_, bound)| self.worth(goals - bound));

        let mut front = Front::default();
        for (trick, bound) in tricks {
            let slack = slack - self.worth(goals - bound);
            if slack >= GoalWorth::NONE && !front.covers(bound) {
                let fourths = self.fourths(at, trick, bound);
                let plans =
                    self.defended(bound, slack, fourths, |search, fourth, goals, slack| {
                        search.front(at.after(trick, fourth), goals, slack)
                    })?;
                self.merge(&mut front, &plans)?;
            }
        }
        Ok(front)
    }

    fn merge(&mut self, front: &mut Front<WORDS>, more: &Front<WORDS>) -> Result<(), SearchStop> {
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
        slack: GoalWorth,
        replies: Vec<(Cards, Goals<WORDS>)>,
        after: impl Fn(&mut Self, Cards, Goals<WORDS>, GoalWorth) -> Result<Front<WORDS>, SearchStop>,
    ) -> Result<Front<WORDS>, SearchStop> {
        let mut front = Front::of(goals);
        for (card, held) in replies {
            let at_stake = held & front.union();
            if at_stake.is_empty() {
                continue;
            }
            let lost_elsewhere = front
                .plans()
                .iter()
                .map(|&plan| self.worth(goals - plan - at_stake))
                .min();
            let answers = after(
                self,
                card,
                at_stake,
                slack - lost_elsewhere.unwrap_or_default(),
            )?;
            if answers.covers(at_stake) {
                continue;
            }

            for &plan in std::mem::take(&mut front).plans() {
                self.spend(answers.plans().len() * (front.plans().len() + WORK_OF_A_WEIGHING))?;
                let slack = slack - self.worth(goals - plan);
                for &answer in answers.plans() {
                    let lost = plan & (at_stake - answer);
                    if self.worth(lost) <= slack {
                        front.add(plan - lost);
                    }
                }
            }
        }
        Ok(front)
    }
}
