//! The background work that the open view needs, and what comes back from it.

use super::action::View;
use super::dealing::Pack;
use super::form::Question;
use super::honours::Whereabouts;
use super::plot::Plot;
use super::state::BridgeTab;
use crate::Probability;
use crate::bridge::{self, Solver};
use crate::tui::shell::{AnyTask, Delivery, Effects};

impl BridgeTab {
    pub(super) fn plan_work(&mut self, effects: &mut Effects) {
        self.plan_view(effects);
        self.plan_answer(effects);
        self.plan_likelihood(effects);

        self.puzzle
            .want(self.puzzle_row.map(drop), effects, |(), _, send| {
                send(bridge::puzzle()?);
                Ok(())
            });
    }

    fn plan_view(&mut self, effects: &mut Effects) {
        let facts = &self.question.facts;

        // What is asked is no part of the chart, which so stays while Ask is typed.
        let charted = self.view.is_chart().then(|| {
            let question = Question {
                asked: Vec::new(),
                ..self.question.clone()
            };
            (question, self.subject())
        });
        self.plotting
            .want(charted, effects, |(question, subject), progress, send| {
                send(Plot::of(question, subject, progress)?);
                Ok(())
            });

        let placed = (self.view == View::Cards).then(|| facts.clone());
        self.honours
            .task
            .want(placed, effects, |facts, progress, send| {
                send(Whereabouts::of(facts, progress)?);
                Ok(())
            });

        let order = (self.view == View::Deals).then(|| self.dealing.order(facts));
        self.dealing
            .task
            .want(order, effects, |order, progress, send| {
                send(Pack::of(order, progress)?);
                Ok(())
            });
    }

    fn plan_answer(&mut self, effects: &mut Effects) {
        let Question { facts, asked, .. } = &self.question;
        let wanted = (!asked.is_empty()).then(|| (facts.clone(), asked.clone()));

        self.asking
            .want(wanted, effects, |(facts, asked), progress, send| {
                send(Solver::with_progress(&facts, progress).chance(&asked)?);
                Ok(())
            });
    }

    /// It is a count of its own and only a note, so it starts once the view is done.
    fn plan_likelihood(&mut self, effects: &mut Effects) {
        let facts = &self.question.facts;
        let view = self.view_task();
        let is_view_done = view.progress().is_none() && view.error().is_none();
        let is_due = is_view_done || self.weighing.is_for(facts);
        let wanted = (is_due && !facts.claims().is_empty()).then(|| facts.clone());

        self.weighing
            .want(wanted, effects, |facts, progress, send| {
                send(Solver::with_progress(&facts, progress).likelihood()?);
                Ok(())
            });
    }

    pub(super) fn view_task(&self) -> &dyn AnyTask {
        match self.view {
            View::Cards => &self.honours.task,
            View::Deals => &self.dealing.task,
            _ => &self.plotting,
        }
    }

    fn tasks(&mut self) -> [&mut dyn AnyTask; 6] {
        [
            &mut self.plotting,
            &mut self.honours.task,
            &mut self.dealing.task,
            &mut self.asking,
            &mut self.weighing,
            &mut self.puzzle,
        ]
    }

    pub(super) fn receive_work(&mut self, delivery: &mut Delivery) {
        for task in self.tasks() {
            task.receive(delivery);
        }

        if let Some(plot) = self.plotting.items.pop() {
            self.plot = Some(plot);
        }
        if let Some(whereabouts) = self.honours.task.items.pop() {
            self.honours.shown = Some(whereabouts);
        }
        if let Some(pack) = self.dealing.task.items.pop() {
            self.dealing.shown = Some(pack);
        }
    }

    pub(super) fn cancel_work(&mut self) {
        for task in self.tasks() {
            if task.progress().is_some() {
                task.clear();
            }
        }
    }

    pub(super) fn work_progress(&self) -> Option<f64> {
        let tasks = [self.view_task(), &self.asking, &self.weighing, &self.puzzle];
        tasks.into_iter().find_map(AnyTask::progress)
    }

    /// The chance of the claims asked about.
    pub(super) fn answer(&self) -> Option<&Probability> {
        self.asking.latest()
    }

    /// The chance of the given claims.
    pub(super) fn likelihood(&self) -> Option<&Probability> {
        self.weighing.latest()
    }
}
