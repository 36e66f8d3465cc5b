//! Whether one plan meets all of some goals, which needs no fronts.

use super::{Goals, Lead, Search, SearchStop, SuitPosition, Trick, WORK_OF_A_POSITION};

impl<const WORDS: usize> Search<WORDS> {
    pub(super) fn is_met(
        &mut self,
        at: SuitPosition,
        goals: Goals<WORDS>,
    ) -> Result<bool, SearchStop> {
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
        at: SuitPosition,
        lead: Lead,
        goals: Goals<WORDS>,
    ) -> Result<bool, SearchStop> {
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
        at: SuitPosition,
        trick: Trick,
        goals: Goals<WORDS>,
    ) -> Result<bool, SearchStop> {
        for (fourth, held) in self.fourths(at, trick, goals) {
            if !self.is_met(at.after(trick, fourth), held)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
