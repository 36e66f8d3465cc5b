//! The best plans from the start. The first trick's fronts, whose product would be the largest, are
//! combined by weight, with branch and bound.

use std::cmp::Reverse;

use super::{GoalWorth, Goals, Lead, Search, SearchStop, WORK_OF_A_WEIGHING};

/// Equal plans are kept to choose the simplest from, and most differ only in rare layouts.
const MOST_TIES: usize = 4;

/// The plans that lose least so far.
pub struct BestPlans<const WORDS: usize> {
    lost: GoalWorth,
    pub plans: Vec<Goals<WORDS>>,
}

impl<const WORDS: usize> BestPlans<WORDS> {
    fn would_take(&self, lost: GoalWorth) -> bool {
        lost < self.lost || (lost == self.lost && self.plans.len() < MOST_TIES)
    }

    fn add(&mut self, plan: Goals<WORDS>, lost: GoalWorth) {
        if lost < self.lost {
            (self.lost, self.plans) = (lost, Vec::new());
        }
        if !self.plans.contains(&plan) {
            self.plans.push(plan);
        }
    }
}

impl<const WORDS: usize> Search<WORDS> {
    /// A good plan for `goals`: it meets those of `start`, and each other that it can, the weightiest first.
    pub(super) fn plan_to_beat(
        &mut self,
        goals: Goals<WORDS>,
        start: Goals<WORDS>,
    ) -> Result<BestPlans<WORDS>, SearchStop> {
        let mut numbers = Vec::new();
        (goals - start).for_each(|goal| numbers.push(goal));
        numbers.sort_by_key(|&goal| Reverse(self.worths[goal]));

        let mut plan = start;
        self.keep_all_that_can_be(&mut plan, &numbers)?;
        Ok(BestPlans {
            lost: self.worth(goals - plan),
            plans: vec![plan],
        })
    }

    /// Leaves in `best` plans that lose as little of `goals` as any can.
    pub(super) fn improve(
        &mut self,
        goals: Goals<WORDS>,
        best: &mut BestPlans<WORDS>,
    ) -> Result<(), SearchStop> {
        if best.lost == GoalWorth::NONE {
            return Ok(());
        }
        self.findings.values_mut().for_each(|it| it.fronts.clear());
        for (lead, bound) in self.bounded_leads(self.layouts.start, goals) {
            self.try_lead(lead, bound, self.worth(goals - bound), best)?;
        }
        Ok(())
    }

    fn keep_all_that_can_be(
        &mut self,
        plan: &mut Goals<WORDS>,
        numbers: &[usize],
    ) -> Result<(), SearchStop> {
        let with_all = *plan | numbers.iter().copied().collect();
        if self.is_met(self.layouts.start, with_all)? {
            *plan = with_all;
        } else if numbers.len() > 1 {
            let (first, second) = numbers.split_at(numbers.len() / 2);
            self.keep_all_that_can_be(plan, first)?;
            self.keep_all_that_can_be(plan, second)?;
        }
        Ok(())
    }

    /// Adds to `best` from the plans for `goals` that start with `lead`, which has `lost` the others.
    fn try_lead(
        &mut self,
        lead: Lead,
        goals: Goals<WORDS>,
        lost: GoalWorth,
        best: &mut BestPlans<WORDS>,
    ) -> Result<(), SearchStop> {
        let at = self.layouts.start;
        let mut choices: Vec<Vec<Goals<WORDS>>> = Vec::new();
        for (second, held) in self.seconds(at, lead, goals) {
            // With no choice of third card, each fourth card is a choice of its own, and a smaller one.
            let branches = match Vec::from_iter(at.tricks(lead, second))[..] {
                [trick] => Vec::from_iter(
                    self.fourths(at, trick, held)
                        .into_iter()
                        .map(|(fourth, held)| (Some(at.after(trick, fourth)), held)),
                ),
                _ => vec![(None, held)],
            };
            for (next, held) in branches {
                let least_elsewhere = |losses: &Vec<Goals<WORDS>>| {
                    losses.iter().map(|&loss| self.worth(loss - held)).min()
                };
                let slack = best.lost
                    - lost
                    - choices
                        .iter()
                        .filter_map(least_elsewhere)
                        .max()
                        .unwrap_or_default();
                let answers = match next {
                    Some(next) => self.front(next, held, slack)?,
                    None => self.front_after_second(at, lead, second, held, slack)?,
                };
                if answers.plans().is_empty() {
                    return Ok(());
                }
                choices.push(
                    answers
                        .plans()
                        .iter()
                        .map(|&answer| held - answer)
                        .collect(),
                );
            }
        }
        self.choose(&choices, goals, lost, best)
    }

    /// No way to take one loss from each of `choices` loses less than this.
    ///
    /// Each goal's worth is shared out among the choices, in turn and only as far as they need it.
    fn least_loss(&self, choices: &[Vec<Goals<WORDS>>]) -> GoalWorth {
        let mut unshared = Goals::<WORDS>::ALL;
        let mut sum = GoalWorth::NONE;
        for losses in choices {
            let least = losses
                .iter()
                .map(|&loss| self.worth(loss & unshared))
                .min()
                .unwrap_or_default();
            let mut share = Goals::NONE;
            for &loss in losses {
                let mut covered = self.worth(loss & share);
                ((loss & unshared) - share).for_each(|goal| {
                    if covered < least {
                        covered = covered + self.worths[goal];
                        share.insert(goal);
                    }
                });
            }
            unshared = unshared - share;
            sum = sum + least;
        }
        sum
    }

    /// Takes one loss from each of `choices`, so that as much as can be is left of `goals`.
    fn choose(
        &mut self,
        choices: &[Vec<Goals<WORDS>>],
        goals: Goals<WORDS>,
        lost: GoalWorth,
        best: &mut BestPlans<WORDS>,
    ) -> Result<(), SearchStop> {
        let mut open = Vec::new();
        for losses in choices {
            let weighed = losses
                .iter()
                .map(|&loss| (self.worth(loss & goals), loss & goals));
            let mut bearable =
                Vec::from_iter(weighed.filter(|&(more, _)| best.would_take(lost + more)));
            bearable.sort_by_key(|&(more, _)| more);
            let Some(&(least, _)) = bearable.first() else {
                return Ok(());
            };
            if least == GoalWorth::NONE {
                continue;
            }

            let mut distinct: Vec<Goals<WORDS>> = Vec::new();
            for (_, loss) in bearable {
                if !distinct.iter().any(|less| less.is_within(&loss)) {
                    distinct.push(loss);
                }
            }
            self.spend(losses.len() * (distinct.len() + WORK_OF_A_WEIGHING))?;
            open.push((least, distinct));
        }

        // The choice that costs most comes first, as it rules out most of the others.
        open.sort_by_key(|&(least, _)| Reverse(least));
        let open = Vec::from_iter(open.into_iter().map(|(_, losses)| losses));
        if !best.would_take(lost + self.least_loss(&open)) {
            return Ok(());
        }
        let Some((dearest, others)) = open.split_first() else {
            best.add(goals, lost);
            return Ok(());
        };
        for &loss in dearest {
            let lost = lost + self.worth(loss);
            if best.would_take(lost) {
                self.choose(others, goals - loss, lost, best)?;
            }
        }
        Ok(())
    }
}
