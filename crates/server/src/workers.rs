use std::sync::Arc;

use dayseed_api::ErrorCode;
use tokio::sync::Semaphore;

use crate::failure::{Answer, Failure};

/// Runs simulation and drawing off the async threads, a few at a time, with a bounded queue.
pub struct Workers {
    running: Arc<Semaphore>,
    admitted: Semaphore,
}

impl Workers {
    pub fn new(threads: usize, queue: usize) -> Self {
        Self { running: Semaphore::new(threads).into(), admitted: Semaphore::new(threads + queue) }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> Answer<T> + Send + 'static,
    ) -> Answer<T> {
        let busy = || Failure::new(ErrorCode::Busy, "the server is busy; try again shortly");
        let _place = self.admitted.try_acquire().map_err(|_| busy())?;
        let thread = self.running.clone().acquire_owned().await.map_err(|_| busy())?;
        tokio::task::spawn_blocking(move || {
            let _thread = thread;
            job()
        })
        .await?
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn work_past_the_queue_is_refused_at_once() {
        let workers = Workers::new(1, 1);
        let (release, held) = std::sync::mpsc::channel();
        let (running, queued, refused) = tokio::join!(
            biased;
            workers.run(move || Ok(held.recv().is_ok())),
            workers.run(|| Ok(true)),
            async {
                let refused = workers.run(|| Ok(true)).await;
                release.send(()).unwrap();
                refused
            },
        );
        let codes = [running, queued, refused].map(|answer| answer.map_err(|f| f.code()));
        assert_eq!(codes, [Ok(true), Ok(true), Err(ErrorCode::Busy)]);
    }
}
