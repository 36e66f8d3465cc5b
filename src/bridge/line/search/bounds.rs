//! Which of some goals could each be met with open cards. The others are dropped at once.

use super::{Goal, Goals, Lead, Search, SuitPosition, Trick};

impl<const WORDS: usize> Search<WORDS> {
    pub(super) fn bound(&mut self, at: SuitPosition, goals: Goals<WORDS>) -> Goals<WORDS> {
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

    pub(super) fn bound_after_third(
        &mut self,
        at: SuitPosition,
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

    pub(super) fn bound_after_lead(
        &mut self,
        at: SuitPosition,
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
    pub(super) fn bounded_leads(
        &mut self,
        at: SuitPosition,
        goals: Goals<WORDS>,
    ) -> Vec<(Lead, Goals<WORDS>)> {
        let mut leads = Vec::from_iter(
            at.leads()
                .map(|lead| (lead, self.bound_after_lead(at, lead, goals))),
        );
        leads.sort_by_cached_key(|&(_, bound)| self.worth(goals - bound));
        leads
    }
}
