//! The one writer of runs. Whatever arrives during a commit goes into the next, so that many runs
//! share one wait for the disk and a lone run waits for nothing.

use std::collections::{HashSet, VecDeque};

use dayseed_api::Receipt;
use tokio::sync::{mpsc, oneshot};

use super::{ACQUIRE_TIMEOUT, Rejection, Store, Submission, given::MAX_ROWS};

type Reply = oneshot::Sender<Result<Receipt, Rejection>>;

pub struct Intake(mpsc::Sender<(Submission, Reply)>);

impl Intake {
    pub fn start(store: Store) -> Self {
        let (sender, receiver) = mpsc::channel(MAX_ROWS);
        tokio::spawn(write_batches(store, receiver));
        Self(sender)
    }

    /// Answers once the run is on disk, or with `None` if the database failed or is stuck.
    pub async fn submit(&self, run: Submission) -> Option<Result<Receipt, Rejection>> {
        let (reply, answer) = oneshot::channel();
        self.0.send_timeout((run, reply), ACQUIRE_TIMEOUT).await.ok()?;
        answer.await.ok()
    }
}

async fn write_batches(store: Store, mut receiver: mpsc::Receiver<(Submission, Reply)>) {
    let mut waiting = VecDeque::new();
    loop {
        if waiting.is_empty() {
            let Some(first) = receiver.recv().await else { return };
            waiting.push_back(first);
        }
        while waiting.len() < MAX_ROWS
            && let Ok(next) = receiver.try_recv()
        {
            waiting.push_back(next);
        }
        let (runs, replies) = take_independent(&mut waiting);
        match store.submit(&runs).await {
            Ok(answers) => replies.into_iter().zip(answers).for_each(|(reply, answer)| {
                reply.send(answer).ok();
            }),
            Err(error) => tracing::error!(%error, runs = runs.len(), "cannot store runs"),
        }
    }
}

/// Takes the runs that share neither a player nor their inputs with an earlier one.
fn take_independent(waiting: &mut VecDeque<(Submission, Reply)>) -> (Vec<Submission>, Vec<Reply>) {
    let (mut players, mut fingerprints) = (HashSet::new(), HashSet::new());
    let (batch, later): (VecDeque<_>, _) = waiting.drain(..).partition(|(run, _)| {
        players.insert(run.player.clone()) & fingerprints.insert(run.fingerprint.clone())
    });
    *waiting = later;
    batch.into_iter().unzip()
}
