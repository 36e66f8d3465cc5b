//! A question that a tab wants answered. It has at most one job, and a new one cancels the last.

use super::effects::{Effect, Effects};
use super::job::{Content, Delivery, Generation, Job, JobResult, Lane, Work};
use crate::Progress;

/// The results for one question, `Q`, as they stream in.
pub(in crate::tui) struct Task<Q, T> {
    lane: Lane,
    question: Option<Q>,
    running: Option<Running>,
    pub(in crate::tui) items: Vec<T>,
    error: Option<String>,
}

struct Running {
    generation: Generation,
    progress: Progress,
}

/// What can be done with a task, whatever it asks and answers.
pub(in crate::tui) trait AnyTask {
    fn receive(&mut self, delivery: &mut Delivery);
    /// Cancels the job, and forgets the question and its answers.
    fn clear(&mut self);
    /// How far the job is, while it runs.
    fn progress(&self) -> Option<f64>;
    fn error(&self) -> Option<&str>;
}

impl<Q: PartialEq + Clone + Send + 'static, T: Send + 'static> Task<Q, T> {
    pub(in crate::tui) fn new(lane: Lane) -> Self {
        Self {
            lane,
            question: None,
            running: None,
            items: Vec::new(),
            error: None,
        }
    }

    pub(in crate::tui) fn question(&self) -> Option<&Q> {
        self.question.as_ref()
    }

    pub(in crate::tui) fn is_for(&self, question: &Q) -> bool {
        self.question() == Some(question)
    }

    pub(in crate::tui) fn latest(&self) -> Option<&T> {
        self.items.last()
    }

    /// Starts `work` on `question`, or drops the last question if there is none now. Does nothing
    /// if the question has not changed.
    pub(in crate::tui) fn want(
        &mut self,
        question: Option<Q>,
        effects: &mut Effects,
        work: impl FnOnce(Q, &Progress, &dyn Fn(T)) -> JobResult + Send + 'static,
    ) {
        if self.question == question {
            return;
        }
        self.clear();
        let Some(question) = question else { return };

        let generation = effects.next_generation();
        let progress = Progress::default();
        self.question = Some(question.clone());
        self.running = Some(Running {
            generation,
            progress: progress.clone(),
        });

        let work: Work = Box::new(move |send| match progress.check() {
            Ok(()) => work(question, &progress, &|item| send(Box::new(item))),
            // It was cancelled while it waited for a thread.
            Err(_) => Ok(()),
        });
        effects.push(Effect::Spawn(Job {
            lane: self.lane,
            generation,
            work,
        }));
    }

    /// Cancels the job, and keeps what it has delivered.
    pub(in crate::tui) fn stop(&mut self) {
        if let Some(running) = self.running.take() {
            running.progress.cancel();
        }
    }
}

impl<Q: PartialEq + Clone + Send + 'static, T: Send + 'static> AnyTask for Task<Q, T> {
    fn receive(&mut self, delivery: &mut Delivery) {
        let Some(running) = &self.running else { return };

        match delivery.take_if_for(running.generation) {
            Some(Content::Item(item)) => {
                if let Ok(item) = item.downcast() {
                    self.items.push(*item);
                }
            }
            Some(Content::Finished) => self.running = None,
            Some(Content::Failed(error)) => {
                self.running = None;
                self.error = Some(error);
            }
            None => {}
        }
    }

    fn clear(&mut self) {
        self.stop();
        *self = Self::new(self.lane);
    }

    fn progress(&self) -> Option<f64> {
        Some(self.running.as_ref()?.progress.fraction())
    }

    fn error(&self) -> Option<&str> {
        self.error.as_deref()
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    /// Runs the queued jobs, and holds back what they deliver.
    fn run_queued(effects: &mut Effects) -> Vec<Delivery> {
        let deliveries = RefCell::new(Vec::new());
        for effect in effects.take_queue() {
            let Effect::Spawn(job) = effect else {
                panic!("not a job")
            };
            job.run(&|delivery| deliveries.borrow_mut().push(delivery));
        }
        deliveries.into_inner()
    }

    fn deliver(deliveries: Vec<Delivery>, task: &mut Task<u8, u8>) {
        for mut delivery in deliveries {
            task.receive(&mut delivery);
        }
    }

    fn ask(task: &mut Task<u8, u8>, question: u8, effects: &mut Effects) {
        task.want(Some(question), effects, |question, _, send| {
            send(question);
            Ok(())
        });
    }

    #[test]
    fn an_answer_that_arrives_after_the_question_changed_is_dropped() {
        let mut task = Task::new(Lane::Visible);
        let mut effects = Effects::default();
        ask(&mut task, 1, &mut effects);
        let stale = run_queued(&mut effects);
        ask(&mut task, 2, &mut effects);

        deliver(stale, &mut task);
        assert!(task.items.is_empty() && task.progress().is_some());

        deliver(run_queued(&mut effects), &mut task);
        assert_eq!((task.progress(), task.items), (None, vec![2]));
    }

    #[test]
    fn a_repeated_question_starts_no_job_and_a_dropped_one_never_runs() {
        let mut task = Task::<u8, u8>::new(Lane::Visible);
        let mut effects = Effects::default();
        for _ in 0..2 {
            task.want(Some(1), &mut effects, |_, _, _| panic!("it ran"));
        }
        let generation = task.running.as_ref().unwrap().generation;
        task.clear();

        let [mut ending] = run_queued(&mut effects).try_into().ok().unwrap();
        assert!(matches!(
            ending.take_if_for(generation),
            Some(Content::Finished)
        ));
    }

    #[test]
    fn a_panic_in_a_job_becomes_its_error() {
        let mut task = Task::new(Lane::Sweep);
        let mut effects = Effects::default();
        task.want(Some(1), &mut effects, |_, _, _| panic!("broken"));

        deliver(run_queued(&mut effects), &mut task);
        assert_eq!(task.error(), Some("internal error: broken"));
    }
}
