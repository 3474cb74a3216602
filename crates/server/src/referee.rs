//! From an uploaded file to a receipt: check it, replay it, store it.

use std::time::Duration;

use dayseed_api::{ErrorCode, Receipt, Unranked};
use dayseed_core::{Day, Inputs, LevelId, Players, Ranking, Replay};

use crate::{
    app::App,
    failure::{Answer, Failure},
    levels::Built,
    secrets,
    store::{BoardId, Rejection, Submission},
};

/// With this many input changes, two runs are not the same by chance.
const DISTINCTIVE_CHANGES: usize = 20;
/// How long a partner has to claim a two-player run that no open board keeps private, in seconds.
const CLAIM_SECONDS: i64 = 3600;

/// A score as boards order it: lower is better.
pub fn sort_key(ranking: Ranking, score: u32) -> i64 {
    match ranking {
        Ranking::HighestFirst => -i64::from(score),
        Ranking::LowestFirst => score.into(),
    }
}

pub async fn submit(app: &App, player: String, file: &[u8]) -> Answer<Receipt> {
    let now = app.clock.now();
    let mut replay = Replay::decode(file)?;
    let game = app.games.named(&replay.game)?;
    replay.game = game.name.into();
    // A `daily-` seed has no board, but it gives the day's level away just the same.
    let revealed = replay.level.day().map(|day| BoardId { game: game.name, day });
    let board = revealed.filter(|_| matches!(replay.level, LevelId::Day(_)));
    let open = board.filter(|board| board.is_open(now));
    check(app, &replay, open, now).await?;

    let claimable_until = match replay.players {
        Players::Two if open.is_none() => now + CLAIM_SECONDS,
        _ => now,
    };
    let judge = move |built: &Built, replay: Replay| {
        let score = built.level.verify(&replay.inputs)?.score;
        let distinctive = replay.inputs.changes().len() >= DISTINCTIVE_CHANGES;
        let unranked = match (board, open) {
            (None, _) => Some(Unranked::NotDaily),
            (_, None) => Some(Unranked::Late),
            _ => (distinctive && built.is_witness(&replay.inputs)).then_some(Unranked::Witness),
        };
        let file = replay.encode();
        Ok(Submission {
            player,
            board: board.map(BoardId::key),
            players: replay.players,
            score,
            sort_key: sort_key(game.ranking, score),
            unranked,
            distinctive,
            digest: shortened(secrets::hash(&file)),
            fingerprint: fingerprint(replay),
            received_at: now,
            public_at: revealed.map_or(now, BoardId::closes_at).max(claimable_until),
            prune_at: open.map(BoardId::closes_at),
            replay: file,
        })
    };
    let submission = app.levels.replay(replay, judge).await?;
    let stored = app.intake.submit(submission).await.ok_or_else(Failure::unavailable)?;
    let receipt = stored.map_err(|rejection| explain(rejection, now))?;
    app.metrics.count_run(game.name, receipt.ranked);
    Ok(receipt)
}

/// Everything that can be refused without playing it.
async fn check(app: &App, replay: &Replay, open: Option<BoardId>, now: i64) -> Answer<()> {
    let today = Day::at(now);
    if let Some(day) = replay.level.day().filter(|&day| day > today) {
        let message = format!(
            "the run is for {day}, and it is still {today} in UTC; check this device's clock"
        );
        return Err(Failure::new(ErrorCode::FutureDay, message));
    }
    if replay.assisted {
        let message = "the replay is marked as assisted: a tool, \"show me\" or slow mode helped";
        return Err(Failure::new(ErrorCode::Assisted, message));
    }
    if let Some(BoardId { day, .. }) = open {
        let (expected, played) = (app.ruleset_of(day).await?, replay.ruleset);
        if expected != played.number() {
            let message = format!(
                "the run has ruleset {played}, and {day} is played under ruleset {expected}"
            );
            return Err(Failure::new(ErrorCode::WrongRuleset, message));
        }
    }
    Ok(())
}

fn explain(rejection: Rejection, now: i64) -> Failure {
    match rejection {
        Rejection::NoPlayer => Failure::unauthorized(),
        Rejection::Banned => {
            Failure::new(ErrorCode::Banned, "this player is banned from the boards")
        }
        Rejection::DailyLimit => {
            let message = "this player has stored the limit of 4 MiB of runs today";
            let wait = Duration::from_secs((Day::at(now).ends_at() - now).max(0) as u64);
            Failure::new(ErrorCode::DailyLimit, message).retry_after(wait)
        }
    }
}

/// Equal for runs that press and release at the same ticks of the same level, whatever else their
/// files say and however long they go on after the last change.
fn fingerprint(replay: Replay) -> Vec<u8> {
    let changes = replay.inputs.changes().iter();
    let changes: Vec<u8> = changes
        .flat_map(|&(tick, input)| tick.to_le_bytes().into_iter().chain(input.0.to_le_bytes()))
        .collect();
    let level = replay.level.day().map_or(replay.level, LevelId::Day);
    let header = Replay { level, players: Players::One, inputs: Inputs::default(), ..replay };
    shortened(secrets::hash([header.encode(), changes].concat()))
}

/// 128 bits keep the indexes small.
fn shortened(hash: secrets::Hash) -> Vec<u8> {
    hash[..16].into()
}
