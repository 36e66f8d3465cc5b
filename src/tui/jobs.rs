//! Background work: a task holds at most one job, and a new job cancels the one before.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::effects::{Effect, Effects};
use crate::Progress;

/// Work on what is in view has its own threads, so that it never queues behind a long sweep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lane {
    Visible,
    Sweep,
}

pub(super) type Outcome = Result<(), Box<dyn std::error::Error>>;
type Payload = Box<dyn Any + Send>;
type Work = Box<dyn FnOnce(&dyn Fn(Payload)) -> Outcome + Send>;

pub(super) struct Job {
    pub(super) lane: Lane,
    generation: u64,
    work: Work,
}

/// A result on its way to the task of the same generation. If there is none any more, it is stale and dropped.
pub(super) struct Delivery {
    generation: u64,
    content: Option<Content>,
}

enum Content {
    Item(Payload),
    End(Result<(), String>),
}

impl Job {
    pub(super) fn run(self, deliver: &dyn Fn(Delivery)) {
        let send = |content| {
            deliver(Delivery {
                generation: self.generation,
                content: Some(content),
            })
        };
        let end = match catch_unwind(AssertUnwindSafe(|| {
            (self.work)(&|item| send(Content::Item(item)))
        })) {
            Ok(outcome) => outcome.map_err(|error| error.to_string()),
            Err(panic) => {
                let cause = panic
                    .downcast_ref::<&str>()
                    .copied()
                    .or(panic.downcast_ref::<String>().map(String::as_str));
                Err(format!(
                    "internal error: {}",
                    cause.unwrap_or("a worker panicked")
                ))
            }
        };
        send(Content::End(end));
    }
}

/// The results for one question, `K`, as they stream in.
pub(super) struct Task<K, T> {
    lane: Lane,
    key: Option<K>,
    /// The generation and handle of the job, while it runs.
    running: Option<(u64, Progress)>,
    pub(super) items: Vec<T>,
    error: Option<String>,
}

impl<K: PartialEq + Clone + Send + 'static, T: Send + 'static> Task<K, T> {
    pub(super) fn new(lane: Lane) -> Self {
        Self {
            lane,
            key: None,
            running: None,
            items: Vec::new(),
            error: None,
        }
    }

    pub(super) fn key(&self) -> Option<&K> {
        self.key.as_ref()
    }

    pub(super) fn is_for(&self, key: &K) -> bool {
        self.key.as_ref() == Some(key)
    }

    /// Makes `key` the question, or drops the question if it is `None`. Does nothing if it is that already.
    pub(super) fn want(
        &mut self,
        key: Option<K>,
        effects: &mut Effects,
        work: impl FnOnce(K, &Progress, &dyn Fn(T)) -> Outcome + Send + 'static,
    ) {
        if self.key == key {
            return;
        }
        self.clear();
        let Some(key) = key else { return };
        let (generation, progress) = (effects.next_generation(), Progress::default());
        (self.key, self.running) = (Some(key.clone()), Some((generation, progress.clone())));
        let work: Work = Box::new(move |send| match progress.check() {
            Ok(()) => work(key, &progress, &|item| send(Box::new(item))),
            Err(_) => Ok(()),
        });
        effects.queue.push(Effect::Spawn(Job {
            lane: self.lane,
            generation,
            work,
        }));
    }

    /// Cancels the job, and keeps what it has delivered.
    pub(super) fn stop(&mut self) {
        self.running
            .take()
            .inspect(|(_, progress)| progress.cancel());
    }

    pub(super) fn clear(&mut self) {
        self.stop();
        (self.key, self.items, self.error) = (None, Vec::new(), None);
    }

    pub(super) fn receive(&mut self, delivery: &mut Delivery) {
        if self
            .running
            .as_ref()
            .is_some_and(|(generation, _)| *generation == delivery.generation)
        {
            match delivery.content.take() {
                Some(Content::Item(item)) => {
                    self.items.extend(item.downcast().ok().map(|item| *item))
                }
                Some(Content::End(end)) => (self.running, self.error) = (None, end.err()),
                None => {}
            }
        }
    }

    pub(super) fn latest(&self) -> Option<&T> {
        self.items.last()
    }

    pub(super) fn error(&self) -> Option<&str> {
        self.error.as_deref()
    }

    pub(super) fn progress(&self) -> Option<f64> {
        self.running
            .as_ref()
            .map(|(_, progress)| progress.fraction())
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    fn run_into(task: &mut Task<u8, u8>, effect: Effect) {
        let Effect::Spawn(job) = effect else {
            panic!("not a job")
        };
        let task = RefCell::new(task);
        job.run(&|mut delivery| task.borrow_mut().receive(&mut delivery));
    }

    #[test]
    fn a_new_question_drops_the_old_answer() {
        let (mut task, mut effects) = (Task::new(Lane::Visible), Effects::default());
        for key in [1, 1, 2] {
            task.want(Some(key), &mut effects, |key, _, send| {
                send(key);
                Ok(())
            });
        }
        assert_eq!(effects.queue.len(), 2);
        effects
            .queue
            .into_iter()
            .rev()
            .for_each(|effect| run_into(&mut task, effect));
        assert_eq!((task.progress(), task.items), (None, vec![2]));
    }

    #[test]
    fn a_panic_in_a_job_becomes_its_error() {
        let (mut task, mut effects) = (Task::new(Lane::Sweep), Effects::default());
        task.want(Some(1), &mut effects, |_, _, _| panic!("broken"));
        run_into(&mut task, effects.queue.remove(0));
        assert_eq!(task.error(), Some("internal error: broken"));
    }
}
