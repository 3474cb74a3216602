//! Stored runs: reading, sharing, removing and pruning.

use dayseed_api::{Name, Unranked};
use sqlx::{AnyConnection, Row};

use super::{
    Result, Store,
    listing::{self, IS_A_BEST},
    players::{NAME_COLUMNS, NAME_JOINS, names_from},
};

/// Runs that one transaction prunes, so that new runs never wait long behind it.
const PRUNE_BATCH: i64 = 500;

/// A run that anyone may see.
pub struct StoredRun {
    pub score: u32,
    pub unranked: Option<Unranked>,
    pub public_at: i64,
    /// Whether pruning leaves it alone.
    pub kept: bool,
    /// Never empty.
    pub names: Vec<Name>,
    pub replay: Vec<u8>,
}

/// A reason is stored as it is spelled in JSON.
pub(super) fn reason_text(reason: Unranked) -> String {
    serde_json::json!(reason).as_str().unwrap_or_default().into()
}

pub(super) fn reason_from(text: Option<String>) -> sqlx::Result<Option<Unranked>> {
    serde_json::from_value(text.into()).map_err(sqlx::Error::decode)
}

impl Store {
    /// A run, unless it was removed or all its players are banned.
    pub async fn run(&self, id: &str) -> Result<Option<StoredRun>> {
        let sql = format!(
            "SELECT {NAME_COLUMNS}, score, unranked, public_at, prune_at, replay
             FROM runs {NAME_JOINS} WHERE runs.id = $1"
        );
        let found = sqlx::query(sqlx::AssertSqlSafe(sql)).bind(id).fetch_optional(&self.readers);
        let Some(row) = found.await? else { return Ok(None) };
        let run = StoredRun {
            score: row.try_get::<i64, _>("score")? as u32,
            unranked: reason_from(row.try_get("unranked")?)?,
            public_at: row.try_get("public_at")?,
            kept: row.try_get::<Option<i64>, _>("prune_at")?.is_none(),
            names: names_from(&row)?,
            replay: row.try_get("replay")?,
        };
        Ok(Some(run).filter(|run| !run.names.is_empty() && run.unranked != Some(Unranked::Removed)))
    }

    /// The replay of the best run that a run's sender has on its board, if that is a better one.
    pub async fn better_replay(&self, id: &str) -> Result<Option<Vec<u8>>> {
        let better = sqlx::query_scalar(
            "SELECT best.replay FROM runs
             JOIN bests ON bests.player = runs.player AND bests.board = runs.board
             JOIN runs best ON best.seq = bests.run
             WHERE runs.id = $1 AND best.sort_key < runs.sort_key",
        );
        Ok(better.bind(id).fetch_optional(&self.readers).await?)
    }

    /// Whether `player` sent or claimed the run.
    pub async fn owns(&self, player: &str, id: &str) -> Result<bool> {
        let owned = sqlx::query("SELECT 1 FROM runs WHERE id = $1 AND $2 IN (player, partner)");
        Ok(owned.bind(id).bind(player).fetch_optional(&self.readers).await?.is_some())
    }

    /// Keeps a run from being pruned. False if it is gone.
    pub async fn keep(&self, id: &str) -> Result<bool> {
        let mut tx = self.write().await?;
        let keep = sqlx::query("UPDATE runs SET prune_at = NULL WHERE id = $1").bind(id);
        let found = keep.execute(&mut *tx).await?.rows_affected() > 0;
        tx.commit().await?;
        Ok(found)
    }

    /// Takes a player off a run, and deletes it unless a partner is left.
    pub async fn disown(&self, player: &str, id: &str) -> Result<()> {
        let mut tx = self.write().await?;
        let found: Option<(i64, String, Option<String>)> = sqlx::query_as(
            "SELECT seq, player, partner FROM runs WHERE id = $1 AND $2 IN (player, partner)",
        )
        .bind(id)
        .bind(player)
        .fetch_optional(&mut *tx)
        .await?;
        if let Some((seq, first, second)) = found {
            let change = match [Some(first), second].into_iter().flatten().find(|p| p != player) {
                Some(left) => {
                    sqlx::query("UPDATE runs SET player = $1, partner = NULL WHERE seq = $2")
                        .bind(left)
                }
                None => sqlx::query("DELETE FROM runs WHERE seq = $1"),
            };
            listing::revise(&mut tx, seq, change.bind(seq)).await?;
        }
        Ok(tx.commit().await?)
    }

    /// Hides a run. Its row stays, so that sending it again does not bring it back.
    pub async fn remove_run(&self, id: &str) -> Result<bool> {
        let change = sqlx::query("UPDATE runs SET unranked = $1, public_at = 0 WHERE id = $2");
        self.revise(id, change.bind(reason_text(Unranked::Removed)).bind(id)).await
    }

    pub async fn rescore(&self, id: &str, score: u32, sort_key: i64) -> Result<bool> {
        let change = sqlx::query("UPDATE runs SET score = $1, sort_key = $2 WHERE id = $3");
        self.revise(id, change.bind(i64::from(score)).bind(sort_key).bind(id)).await
    }

    async fn revise(
        &self,
        id: &str,
        change: sqlx::query::Query<'_, sqlx::Any, sqlx::any::AnyArguments>,
    ) -> Result<bool> {
        let mut tx = self.write().await?;
        let found = sqlx::query_scalar("SELECT seq FROM runs WHERE id = $1").bind(id);
        let Some(seq) = found.fetch_optional(&mut *tx).await? else { return Ok(false) };
        listing::revise(&mut tx, seq, change).await?;
        tx.commit().await?;
        Ok(true)
    }

    /// The `seq`, id, score and replay of some runs after `seq`, in order, removed ones aside.
    pub async fn runs_after(&self, seq: i64) -> Result<Vec<(i64, String, i64, Vec<u8>)>> {
        let page = sqlx::query_as(
            "SELECT seq, id, score, replay FROM runs
             WHERE seq > $1 AND COALESCE(unranked, '') <> $2 ORDER BY seq LIMIT 500",
        );
        Ok(page.bind(seq).bind(reason_text(Unranked::Removed)).fetch_all(&self.readers).await?)
    }

    /// Drops expired codes, and the runs of closed boards that were neither shared nor anyone's
    /// best. Returns how many runs.
    pub async fn prune(&self, now: i64) -> Result<u64> {
        let mut pruned = 0;
        loop {
            let mut tx = self.write().await?;
            let (deleted, kept) = prune_some(&mut tx, now).await?;
            tx.commit().await?;
            pruned += deleted;
            if deleted + kept == 0 {
                return Ok(pruned);
            }
        }
    }
}

async fn prune_some(connection: &mut AnyConnection, now: i64) -> Result<(u64, u64)> {
    let due = format!("seq IN (SELECT seq FROM runs WHERE prune_at <= $1 LIMIT {PRUNE_BATCH})");
    let mut run = async |sql: String| {
        let done = sqlx::query(sqlx::AssertSqlSafe(sql)).bind(now).execute(&mut *connection).await;
        done.map(|done| done.rows_affected())
    };
    run("DELETE FROM codes WHERE expires_at <= $1".into()).await?;
    let deleted = run(format!("DELETE FROM runs WHERE {due} AND NOT EXISTS ({IS_A_BEST})")).await?;
    let kept = run(format!("UPDATE runs SET prune_at = NULL WHERE {due} AND EXISTS ({IS_A_BEST})"))
        .await?;
    Ok((deleted, kept))
}
