//! The threads that decode media.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use super::loading::{Outcome, Trace};
use super::{AnyHandle, Files, Loading};
use crate::ecs::Registry;
use crate::{Error, Place};

/// One load. The ticket tells its result from that of an older load of the same asset.
#[derive(Clone, Copy)]
pub(super) struct Job {
    pub handle: AnyHandle,
    pub ticket: u64,
}

/// Threads start when there is work and end when there is none, so an idle game has none.
pub(super) struct Workers {
    crew: Crew,
    results: Receiver<(Job, Outcome)>,
    most_threads: usize,
}

#[derive(Clone)]
struct Crew {
    files: Files,
    registry: Arc<Registry>,
    queue: Arc<Mutex<Queue>>,
    results: Sender<(Job, Outcome)>,
}

#[derive(Default)]
struct Queue {
    jobs: VecDeque<Job>,
    threads: usize,
}

impl Workers {
    pub fn new(files: Files, registry: Arc<Registry>) -> Self {
        let (sender, results) = channel();
        let most_threads = thread::available_parallelism().map_or(1, |cores| cores.get().min(8));
        Self { crew: Crew { files, registry, queue: Arc::default(), results: sender }, results, most_threads }
    }

    pub fn start(&self, job: Job) {
        let mut queue = self.crew.queue();
        queue.jobs.push_back(job);
        if queue.threads < self.most_threads {
            queue.threads += 1;
            drop(queue);
            let crew = self.crew.clone();
            if thread::Builder::new().name("assets".into()).spawn(move || crew.work()).is_err() {
                self.crew.work(); // The web has no threads.
            }
        }
    }

    /// Drops the waiting jobs that `keep` refuses.
    pub fn retain(&self, keep: impl FnMut(&Job) -> bool) {
        self.crew.queue().jobs.retain(keep);
    }

    pub fn finished(&self) -> Option<(Job, Outcome)> {
        self.results.try_recv().ok()
    }

    /// Waits for a job to finish. One must be under way.
    pub fn wait(&self) -> Option<(Job, Outcome)> {
        self.results.recv().ok()
    }
}

impl Crew {
    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn next_job(&self) -> Option<Job> {
        let mut queue = self.queue();
        let job = queue.jobs.pop_front();
        queue.threads -= usize::from(job.is_none());
        job
    }

    fn work(&self) {
        while let Some(job) = self.next_job() {
            // Without a result the game would wait for ever, so a decoder's panic becomes that file's error.
            let outcome =
                catch_unwind(AssertUnwindSafe(|| Loading::run(job.handle, &self.files, &self.registry, None)));
            let outcome = outcome.unwrap_or_else(|_| Outcome {
                asset: Err(Error::new("the file is damaged").at(Place::file(job.handle.name().as_str()))),
                trace: Trace { files: vec![super::fold_name(&job.handle.name())], ..Trace::default() },
            });
            if self.results.send((job, outcome)).is_err() {
                return;
            }
        }
    }
}
