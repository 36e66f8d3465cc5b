//! Background work. A task is a question that a screen wants answered: it has at most one job, and a
//! new question cancels the last.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::Progress;

/// Work on what is in view has its own threads, so that it never queues behind a long sweep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lane {
    Visible,
    Sweep,
    /// As `Visible`, but on one thread, for work that takes much memory on each thread it gets.
    HeavyVisible,
    /// The same for `Sweep`.
    HeavySweep,
    /// Runs the user's programs against a clock: one job at a time, at the usual priority, and
    /// waited for when the app ends.
    Programs,
}

pub type JobResult = Result<(), Box<dyn std::error::Error>>;
type Payload = Box<dyn Any + Send>;

/// Does the work, and passes each result to the function that it is given.
type JobWork = Box<dyn FnOnce(&dyn Fn(Payload)) -> JobResult + Send>;

/// Tells one job from every other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Generation(u64);

impl Generation {
    fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

pub struct Job {
    pub lane: Lane,
    pub progress: Progress,
    generation: Generation,
    work: JobWork,
}

/// A result on its way to the task of the same generation. If there is none any more, it is stale
/// and dropped.
pub struct Delivery {
    generation: Generation,
    content: Option<Content>,
}

enum Content {
    Item(Payload),
    Finished,
    Failed(String),
}

impl Delivery {
    fn take_if_for(&mut self, generation: Generation) -> Option<Content> {
        self.content.take_if(|_| self.generation == generation)
    }
}

impl Job {
    /// Delivers the items, and then how the job ended. A panic is a failure like any other.
    pub fn run(self, deliver: &dyn Fn(Delivery)) {
        let send = |content| {
            deliver(Delivery {
                generation: self.generation,
                content: Some(content),
            });
        };

        let work = || (self.work)(&|item| send(Content::Item(item)));
        send(match catch_unwind(AssertUnwindSafe(work)) {
            Ok(Ok(())) => Content::Finished,
            Ok(Err(error)) => Content::Failed(error.to_string()),
            Err(panic) => Content::Failed(format!("internal error: {}", panic_message(&*panic))),
        });
    }
}

fn panic_message(panic: &(dyn Any + Send)) -> &str {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    let literal = panic.downcast_ref::<&str>().copied();
    formatted.or(literal).unwrap_or("a worker panicked")
}

/// The jobs that are yet to be started.
#[derive(Default)]
pub struct Jobs {
    pub waiting: Vec<Job>,
    last_generation: Generation,
}

/// The results for one question, `Q`, as they stream in.
pub struct Task<Q, T> {
    lane: Lane,
    question: Option<Q>,
    running: Option<Running>,
    pub items: Vec<T>,
    error: Option<String>,
    keeps_stand_in: bool,
    /// The last answer to an earlier question, until this one has its own.
    stand_in: Option<T>,
}

struct Running {
    generation: Generation,
    progress: Progress,
}

/// What can be done with a task, whatever it asks and answers.
pub trait AnyTask {
    fn receive(&mut self, delivery: &mut Delivery);
    /// Cancels the job, and forgets the question and its answers, but for a stand-in.
    fn clear(&mut self);
    /// How far the job is, while it runs.
    fn progress(&self) -> Option<f64>;
    fn error(&self) -> Option<&str>;

    /// Clears the task if its job is still running, so that the next plan asks again.
    fn drop_unfinished(&mut self) {
        if self.progress().is_some() {
            self.clear();
        }
    }
}

impl<Q: PartialEq + Clone + Send + 'static, T: Send + 'static> Task<Q, T> {
    pub fn new(lane: Lane) -> Self {
        Self {
            lane,
            question: None,
            running: None,
            items: Vec::new(),
            error: None,
            keeps_stand_in: false,
            stand_in: None,
        }
    }

    /// A task whose last answer stays while the next is worked out, so that nothing flickers as one
    /// types. Each item that its job sends replaces the one before.
    pub fn with_stand_in(lane: Lane) -> Self {
        Self {
            keeps_stand_in: true,
            ..Self::new(lane)
        }
    }

    pub fn question(&self) -> Option<&Q> {
        self.question.as_ref()
    }

    pub fn is_for(&self, question: &Q) -> bool {
        self.question() == Some(question)
    }

    pub fn latest(&self) -> Option<&T> {
        self.items.last()
    }

    /// The answer, once the job has ended well.
    pub fn finished(&self) -> Option<&T> {
        self.latest()
            .filter(|_| self.running.is_none() && self.error.is_none())
    }

    /// What there is to show, which may be left over from an earlier question.
    pub fn shown(&self) -> Option<&T> {
        self.latest().or(self.stand_in.as_ref())
    }

    pub fn drop_stand_in(&mut self) {
        self.stand_in = None;
    }

    /// Starts `work` on `question`, unless it has not changed. With no question, it drops the last
    /// one and any stand-in.
    pub fn want(
        &mut self,
        question: Option<Q>,
        jobs: &mut impl AsMut<Jobs>,
        work: impl FnOnce(Q, &Progress, &dyn Fn(T)) -> JobResult + Send + 'static,
    ) {
        let Some(question) = question else {
            if self.question.is_some() {
                self.clear();
            }
            return self.drop_stand_in();
        };
        if self.is_for(&question) {
            return;
        }
        self.clear();

        let jobs = jobs.as_mut();
        jobs.last_generation = jobs.last_generation.next();
        let generation = jobs.last_generation;
        let progress = Progress::default();
        self.question = Some(question.clone());
        self.running = Some(Running {
            generation,
            progress: progress.clone(),
        });

        let watched = progress.clone();
        let work: JobWork = Box::new(move |send| match watched.check() {
            Ok(()) => work(question, &watched, &|item| send(Box::new(item))),
            // It was cancelled while it waited for a thread.
            Err(_) => Ok(()),
        });
        jobs.waiting.push(Job {
            lane: self.lane,
            progress,
            generation,
            work,
        });
    }

    /// Cancels the job, and keeps what it has delivered.
    pub fn stop(&mut self) {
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
                    if self.keeps_stand_in {
                        self.items.clear();
                        self.drop_stand_in();
                    }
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
        let last = self.items.pop().or(self.stand_in.take());
        *self = Self {
            keeps_stand_in: self.keeps_stand_in,
            stand_in: last.filter(|_| self.keeps_stand_in),
            ..Self::new(self.lane)
        };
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
    use crate::tui::shell::{Effect, Effects};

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
    fn the_last_answer_stands_in_through_a_failure_until_nothing_is_asked() {
        let mut task = Task::with_stand_in(Lane::Visible);
        let mut effects = Effects::default();
        ask(&mut task, 1, &mut effects);
        deliver(run_queued(&mut effects), &mut task);
        assert_eq!((task.shown(), task.finished()), (Some(&1), Some(&1)));

        task.want(Some(2), &mut effects, |_, _, _| Err("refused".into()));
        deliver(run_queued(&mut effects), &mut task);
        ask(&mut task, 3, &mut effects);
        assert_eq!((task.shown(), task.finished()), (Some(&1), None));

        deliver(run_queued(&mut effects), &mut task);
        assert_eq!(task.shown(), Some(&3));
        task.want(None, &mut effects, |_, _, _| Ok(()));
        assert_eq!(task.shown(), None);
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
