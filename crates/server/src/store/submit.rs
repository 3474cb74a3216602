//! Storing verified runs, a batch at a time: read the facts, decide, write.

use dayseed_api::{Receipt, Unranked};
use dayseed_core::{Day, Players};
use sqlx::{AnyConnection, FromRow, Row, any::AnyRow};

use super::{
    Result, Store, given, listing,
    runs::{reason_from, reason_text},
    tallies,
};
use crate::secrets;

/// How much a player may store in a day: thousands of ordinary runs, or 64 of the largest.
const DAILY_BYTES: i64 = 4 << 20;
/// What a run takes on disk besides its replay, in bytes, so that tiny runs count too.
const ROW_BYTES: i64 = 400;

/// A run that the server has replayed.
pub struct Submission {
    pub player: String,
    /// For a day's level, its board's key.
    pub board: Option<String>,
    pub players: Players,
    pub score: u32,
    pub sort_key: i64,
    /// What is known against it before looking at other runs.
    pub unranked: Option<Unranked>,
    /// Whether it has so many input changes that another run cannot share them by chance.
    pub distinctive: bool,
    pub digest: Vec<u8>,
    pub fingerprint: Vec<u8>,
    pub received_at: i64,
    pub public_at: i64,
    pub prune_at: Option<i64>,
    pub replay: Vec<u8>,
}

/// Why a valid run is not stored.
#[derive(Clone, Copy)]
pub enum Rejection {
    NoPlayer,
    Banned,
    DailyLimit,
}

/// A run that is already stored.
struct Known {
    seq: i64,
    id: String,
    unranked: Option<Unranked>,
}

/// What the database knows that bears on one submission.
struct Facts {
    /// `None` if the player has just been deleted.
    banned: Option<bool>,
    stored_today: i64,
    /// The player's best on the board: its `seq`, sort key and score.
    best: Option<(i64, i64, u32)>,
    /// The same file, from this player.
    resent: Option<Known>,
    /// The earliest run with the same inputs, if it is someone else's.
    original: Option<Known>,
    /// Whether that is the same two-player file, still private, with a place free.
    claimable: bool,
}

const FACTS: &str = "
    SELECT p.banned, CASE WHEN p.stored_day = given.day THEN p.stored_bytes ELSE 0 END,
        best.seq, best.sort_key, best.score,
        resent.seq, resent.id, resent.unranked,
        original.seq, original.id, original.unranked,
        CASE WHEN original.digest = given.digest AND original.players = 2
            AND original.partner IS NULL AND given.now < original.public_at THEN 1 ELSE 0 END
    FROM given
    LEFT JOIN players p ON p.id = given.player
    LEFT JOIN bests ON bests.player = given.player AND bests.board = given.board
    LEFT JOIN runs best ON best.seq = bests.run
    LEFT JOIN runs resent ON resent.seq = COALESCE(
        (SELECT seq FROM runs WHERE player = given.player AND digest = given.digest LIMIT 1),
        (SELECT seq FROM runs WHERE partner = given.player AND digest = given.digest LIMIT 1))
    LEFT JOIN runs original
        ON original.seq = (SELECT MIN(seq) FROM runs WHERE fingerprint = given.fingerprint)
        AND given.player NOT IN (original.player, COALESCE(original.partner, ''))
    ORDER BY n";

impl FromRow<'_, AnyRow> for Facts {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let number = |column| row.try_get::<Option<i64>, _>(column);
        let known = |first| -> sqlx::Result<_> {
            let Some(seq) = number(first)? else { return Ok(None) };
            let unranked = reason_from(row.try_get(first + 2)?)?;
            Ok(Some(Known { seq, id: row.try_get(first + 1)?, unranked }))
        };
        Ok(Self {
            banned: number(0)?.map(|banned| banned == 1),
            stored_today: row.try_get(1)?,
            best: match number(2)? {
                Some(seq) => Some((seq, row.try_get(3)?, row.try_get::<i64, _>(4)? as u32)),
                None => None,
            },
            resent: known(5)?,
            original: known(8)?,
            claimable: number(11)? == Some(1),
        })
    }
}

/// The rows that a batch will write.
#[derive(Default)]
struct Writes<'a> {
    last_seq: i64,
    /// Each with its `seq`, id and reason, and what its player has then stored today.
    runs: Vec<(&'a Submission, i64, String, Option<Unranked>, i64)>,
    claims: Vec<(i64, &'a str)>,
    bests: Vec<listing::Best<'a>>,
    to_relist: Vec<i64>,
}

impl<'a> Writes<'a> {
    /// Decides one submission. The receipt lacks its place, which the sort key with it will give.
    fn decide(&mut self, run: &'a Submission, facts: Facts) -> Result<(Receipt, i64), Rejection> {
        if facts.banned.ok_or(Rejection::NoPlayer)? {
            return Err(Rejection::Banned);
        }
        let is_new = facts.resent.is_none();
        let stored = match (facts.resent, facts.original) {
            (Some(resent), _) => resent,
            (None, Some(original)) if facts.claimable => {
                self.claims.push((original.seq, &run.player));
                original
            }
            (None, original) => {
                let stored_today = facts.stored_today + ROW_BYTES + run.replay.len() as i64;
                if stored_today > DAILY_BYTES {
                    return Err(Rejection::DailyLimit);
                }
                let copied = original.filter(|_| run.distinctive).map(|_| Unranked::Copied);
                let (id, unranked) = (secrets::new_id(), run.unranked.or(copied));
                self.last_seq += 1;
                self.runs.push((run, self.last_seq, id.clone(), unranked, stored_today));
                Known { seq: self.last_seq, id, unranked }
            }
        };
        let mut best = facts.best;
        if let Some(board) = &run.board
            && is_new
            && stored.unranked.is_none()
            && best.is_none_or(|(_, best_key, _)| run.sort_key < best_key)
        {
            self.bests.push((&run.player, board, stored.seq));
            self.to_relist.extend(best.map(|(seq, ..)| seq).into_iter().chain([stored.seq]));
            best = Some((stored.seq, run.sort_key, run.score));
        }
        let receipt = Receipt {
            id: stored.id,
            score: run.score,
            ranked: stored.unranked.is_none(),
            reason: stored.unranked,
            best: best.map(|(.., score)| score),
            rank: None,
            total: 0,
        };
        Ok((receipt, best.map_or(0, |(_, key, _)| key)))
    }

    async fn apply(self, connection: &mut AnyConnection) -> Result<()> {
        const COLUMNS: &str = "seq, id, player, board, players, score, sort_key, unranked, \
            digest, fingerprint, created_at, public_at, prune_at, replay";
        given::execute(
            connection,
            &self.runs,
            COLUMNS,
            |(run, seq, id, unranked, _), row| {
                row.add(seq).add(id).add(&run.player).add(&run.board);
                row.add(tallies::count_of(run.players)).add(i64::from(run.score)).add(run.sort_key);
                row.add(unranked.map(reason_text)).add(&run.digest).add(&run.fingerprint);
                row.add(run.received_at).add(run.public_at).add(run.prune_at).add(&run.replay)
            },
            &format!("INSERT INTO runs ({COLUMNS}) SELECT {COLUMNS} FROM given"),
        )
        .await?;
        given::execute(
            connection,
            &self.runs,
            "player, day, bytes",
            |(run, .., bytes), row| row.add(&run.player).add(day_number(run)).add(bytes),
            "UPDATE players SET stored_day = day, stored_bytes = bytes FROM given WHERE id = player",
        )
        .await?;
        given::execute(
            connection,
            &self.claims,
            "run, claimant",
            |&(seq, player), row| row.add(seq).add(player),
            "UPDATE runs SET partner = claimant FROM given WHERE seq = run",
        )
        .await?;
        listing::set_bests(connection, &self.bests).await?;
        listing::update(connection, &self.to_relist).await
    }
}

fn day_number(run: &Submission) -> i64 {
    Day::at(run.received_at).number().into()
}

impl Store {
    /// Stores runs in one transaction. No two of them may share a player or a fingerprint, so
    /// that none changes the facts about another.
    pub(super) async fn submit(
        &self,
        runs: &[Submission],
    ) -> Result<Vec<Result<Receipt, Rejection>>> {
        let mut tx = self.write().await?;
        let facts: Vec<Facts> = given::query(
            &mut tx,
            runs,
            "player, board, digest, fingerprint, now, day",
            |run, row| {
                row.add(&run.player).add(&run.board).add(&run.digest).add(&run.fingerprint);
                row.add(run.received_at).add(day_number(run))
            },
            FACTS,
        )
        .await?;
        let last_seq = sqlx::query_scalar("SELECT COALESCE(MAX(seq), 0) FROM runs")
            .fetch_one(&mut *tx)
            .await?;
        let mut writes = Writes { last_seq, ..Writes::default() };
        let decided: Vec<_> =
            runs.iter().zip(facts).map(|(run, facts)| writes.decide(run, facts)).collect();
        writes.apply(&mut tx).await?;

        let mut keys = Vec::new();
        for (run, decision) in runs.iter().zip(&decided) {
            let key = decision.as_ref().map_or(0, |&(_, key)| key);
            keys.push((run.board.as_deref().unwrap_or_default(), key));
        }
        let places = tallies::places(&mut tx, &keys, None).await?;
        tx.commit().await?;
        let receipts = decided.into_iter().zip(places).map(|(decision, place)| {
            let (receipt, _) = decision?;
            Ok(Receipt { rank: receipt.best.map(|_| place.rank), total: place.total, ..receipt })
        });
        Ok(receipts.collect())
    }
}
