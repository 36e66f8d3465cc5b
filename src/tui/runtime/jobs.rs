//! The threads that jobs run on.

use std::collections::hash_map::{Entry, HashMap};
use std::sync::mpsc::Sender;

use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};

use super::environment::environment;
use super::events::Event;
use crate::Progress;
use crate::tui::shell::{Job, Lane};

/// Enough for each panel in view to have its own.
const VISIBLE_THREADS: usize = 4;

pub struct Workers {
    /// A lane's threads start with its first job.
    pools: HashMap<Lane, ThreadPool>,
    events: Sender<Event>,
    visible_jobs: usize,
    /// Of the latest job that runs programs. It has cancelled any before it.
    programs: Progress,
}

impl Workers {
    pub fn new(events: Sender<Event>) -> Self {
        Self {
            pools: HashMap::new(),
            events,
            visible_jobs: 0,
            programs: Progress::default(),
        }
    }

    pub fn spawn(&mut self, job: Job) -> Result<(), ThreadPoolBuildError> {
        let pool = match self.pools.entry(job.lane) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => entry.insert(pool(job.lane)?),
        };

        if job.lane == Lane::Programs {
            self.programs = job.progress.clone();
        }
        let is_visible = job.lane == Lane::Visible;
        self.visible_jobs += usize::from(is_visible);

        // Sending fails only once the app has ended.
        let events = self.events.clone();
        pool.spawn(move || {
            job.run(&|delivery| drop(events.send(Event::Delivery(delivery))));
            if is_visible {
                drop(events.send(Event::VisibleJobDone));
            }
        });
        Ok(())
    }

    pub fn has_visible_work(&self) -> bool {
        self.visible_jobs > 0
    }

    pub fn visible_job_done(&mut self) {
        self.visible_jobs -= 1;
    }
}

impl Drop for Workers {
    /// Threads end with the app, but the programs that they started would not.
    fn drop(&mut self) {
        self.programs.cancel();
        if let Some(pool) = self.pools.get(&Lane::Programs) {
            // The lane's one thread comes to this only once its jobs have ended.
            pool.install(|| ());
        }
    }
}

pub fn pool(lane: Lane) -> Result<ThreadPool, ThreadPoolBuildError> {
    let limit = environment().thread_limit();
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let threads = match lane {
        Lane::Visible => VISIBLE_THREADS.min(limit.unwrap_or(VISIBLE_THREADS)),
        Lane::Sweep => limit.unwrap_or(cores.max(2)),
        Lane::HeavyVisible | Lane::HeavySweep | Lane::Programs => 1,
    };

    let builder = ThreadPoolBuilder::new().num_threads(threads);
    // A program would inherit a low priority, and time out on a busy machine.
    if lane == Lane::Programs {
        return builder.build();
    }

    builder
        .start_handler(|_| {
            // Linux sets priority by thread, which keeps keys ahead of the work.
            #[cfg(target_os = "linux")]
            let _ = rustix::process::nice(14);
        })
        .build()
}
