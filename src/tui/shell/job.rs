//! Work for the background, and the results that come back from it.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// Work on what is in view has its own threads, so that it never queues behind a long sweep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::tui) enum Lane {
    Visible,
    Sweep,
    /// As `Visible`, but on one thread, for work that takes much memory on each thread it gets.
    HeavyVisible,
    /// The same for `Sweep`.
    HeavySweep,
}

pub(super) type JobResult = Result<(), Box<dyn std::error::Error>>;
pub(super) type Payload = Box<dyn Any + Send>;

/// Does the work, and passes each result to the function that it is given.
pub(super) type Work = Box<dyn FnOnce(&dyn Fn(Payload)) -> JobResult + Send>;

/// Tells one job from every other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Generation(u64);

impl Generation {
    pub(super) fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

pub(in crate::tui) struct Job {
    pub(in crate::tui) lane: Lane,
    pub(super) generation: Generation,
    pub(super) work: Work,
}

/// A result on its way to the task of the same generation. If there is none any more, it is stale
/// and dropped.
pub(in crate::tui) struct Delivery {
    generation: Generation,
    content: Option<Content>,
}

pub(super) enum Content {
    Item(Payload),
    Finished,
    Failed(String),
}

impl Delivery {
    pub(super) fn take_if_for(&mut self, generation: Generation) -> Option<Content> {
        self.content.take_if(|_| self.generation == generation)
    }
}

impl Job {
    /// Delivers the items, and then how the job ended. A panic is a failure like any other.
    pub(in crate::tui) fn run(self, deliver: &dyn Fn(Delivery)) {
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
