//! Players, their devices and their codes.

use dayseed_api::{Name, Unranked};
use serde::Serialize;
use sqlx::{AnyConnection, Row, any::AnyRow};

use super::{Result, Store, listing, runs::reason_from};
use crate::{names, secrets};

/// How many characters of a player's id tell equal names apart.
const TAG_CHARS: usize = 4;
/// How many players, and runs of each, a search gives.
const FIND_LIMIT: i64 = 50;

/// With [`NAME_JOINS`] after `FROM runs`, the first four columns that [`names_from`] reads.
pub(super) const NAME_COLUMNS: &str = "
    a.name, (SELECT a.id FROM players WHERE name_key = a.name_key AND id <> a.id LIMIT 1),
    b.name, (SELECT b.id FROM players WHERE name_key = b.name_key AND id <> b.id LIMIT 1)";
pub(super) const NAME_JOINS: &str = "
    LEFT JOIN players a ON a.id = runs.player AND a.banned = 0
    LEFT JOIN players b ON b.id = runs.partner AND b.banned = 0";

/// The names of a run's players who are not banned.
pub(super) fn names_from(row: &AnyRow) -> sqlx::Result<Vec<Name>> {
    let mut names = Vec::new();
    for column in [0, 2] {
        if let Some(name) = row.try_get(column)? {
            names.push(Name { name, tag: row.try_get::<Option<&str>, _>(column + 1)?.map(tag_of) });
        }
    }
    Ok(names)
}

fn tag_of(id: &str) -> String {
    id.chars().take(TAG_CHARS).collect()
}

pub struct Player {
    pub id: String,
    pub name: String,
}

/// A player, as the operator sees them.
#[derive(Debug, Serialize)]
#[allow(missing_docs)]
pub struct FoundPlayer {
    pub id: String,
    pub name: String,
    pub banned: bool,
    /// Their latest runs, latest first.
    pub runs: Vec<FoundRun>,
}

/// A run, as the operator sees it.
#[derive(Debug, Serialize)]
#[allow(missing_docs)]
pub struct FoundRun {
    pub id: String,
    /// `DATE/GAME`, for a day's level.
    pub board: Option<String>,
    pub score: u32,
    /// Whether it is a row of its board.
    pub listed: bool,
    pub reason: Option<Unranked>,
}

impl Store {
    pub async fn create_player(&self, name: &str, token_hash: &[u8], now: i64) -> Result<Player> {
        let player = Player { id: secrets::new_id(), name: name.into() };
        let mut tx = self.write().await?;
        sqlx::query("INSERT INTO players (id, name, name_key, created_at) VALUES ($1, $2, $3, $4)")
            .bind(&player.id)
            .bind(name)
            .bind(names::key(name))
            .bind(now)
            .execute(&mut *tx)
            .await?;
        add_device(&mut tx, &player.id, token_hash).await?;
        tx.commit().await?;
        Ok(player)
    }

    pub async fn player_of(&self, token_hash: &[u8]) -> Result<Option<Player>> {
        let found = sqlx::query_as(
            "SELECT id, name FROM devices JOIN players ON id = player WHERE token_hash = $1",
        );
        let found = found.bind(token_hash).fetch_optional(&self.readers).await?;
        Ok(found.map(|(id, name)| Player { id, name }))
    }

    /// A player's name as others see it.
    pub async fn public_name(&self, Player { id, name }: Player) -> Result<Name> {
        let namesake =
            sqlx::query("SELECT 1 FROM players WHERE name_key = $1 AND id <> $2 LIMIT 1");
        let namesake = namesake.bind(names::key(&name)).bind(&id).fetch_optional(&self.readers);
        Ok(Name { name, tag: namesake.await?.map(|_| tag_of(&id)) })
    }

    /// False if there is no such player, as for the other changes here.
    pub async fn rename(&self, id: &str, name: &str) -> Result<bool> {
        let mut tx = self.write().await?;
        let rename = sqlx::query("UPDATE players SET name = $1, name_key = $2 WHERE id = $3");
        let done = rename.bind(name).bind(names::key(name)).bind(id).execute(&mut *tx).await?;
        tx.commit().await?;
        Ok(done.rows_affected() > 0)
    }

    pub async fn set_banned(&self, id: &str, banned: bool) -> Result<bool> {
        let mut tx = self.write().await?;
        let ban = sqlx::query("UPDATE players SET banned = $1 WHERE id = $2");
        let done = ban.bind(i64::from(banned)).bind(id).execute(&mut *tx).await?;
        let bests = sqlx::query_scalar("SELECT run FROM bests WHERE player = $1").bind(id);
        let bests = bests.fetch_all(&mut *tx).await?;
        listing::update(&mut tx, &bests).await?;
        tx.commit().await?;
        Ok(done.rows_affected() > 0)
    }

    /// Deletes all that is known of a player. A run with a partner becomes the partner's.
    pub async fn delete_player(&self, id: &str) -> Result<bool> {
        let mut tx = self.write().await?;
        let bests =
            sqlx::query_scalar("DELETE FROM bests WHERE player = $1 RETURNING run").bind(id);
        let bests = bests.fetch_all(&mut *tx).await?;
        listing::update(&mut tx, &bests).await?;
        let mut last_changed = 0;
        for sql in [
            "UPDATE runs SET partner = NULL WHERE partner = $1",
            "UPDATE runs SET player = partner, partner = NULL WHERE player = $1 AND partner IS NOT NULL",
            "DELETE FROM runs WHERE player = $1",
            "DELETE FROM codes WHERE player = $1",
            "DELETE FROM devices WHERE player = $1",
            "DELETE FROM players WHERE id = $1",
        ] {
            last_changed = sqlx::query(sql).bind(id).execute(&mut *tx).await?.rows_affected();
        }
        tx.commit().await?;
        Ok(last_changed > 0)
    }

    /// Replaces a player's device code.
    pub async fn set_code(&self, player: &str, code_hash: &[u8], expires_at: i64) -> Result<()> {
        let mut tx = self.write().await?;
        sqlx::query(
            "INSERT INTO codes SELECT id, $1, $2 FROM players WHERE id = $3 ON CONFLICT (player)
             DO UPDATE SET code_hash = excluded.code_hash, expires_at = excluded.expires_at",
        )
        .bind(code_hash)
        .bind(expires_at)
        .bind(player)
        .execute(&mut *tx)
        .await?;
        Ok(tx.commit().await?)
    }

    /// Uses up a code, and gives its player one more device.
    pub async fn redeem(
        &self,
        code_hash: &[u8],
        token_hash: &[u8],
        now: i64,
    ) -> Result<Option<Player>> {
        let mut tx = self.write().await?;
        let found: Option<(String, String)> = sqlx::query_as(
            "DELETE FROM codes WHERE code_hash = $1 AND expires_at > $2
             RETURNING player, (SELECT name FROM players WHERE id = player)",
        )
        .bind(code_hash)
        .bind(now)
        .fetch_optional(&mut *tx)
        .await?;
        let Some((id, name)) = found else { return Ok(None) };
        add_device(&mut tx, &id, token_hash).await?;
        tx.commit().await?;
        Ok(Some(Player { id, name }))
    }

    /// The players with this id, with a run of this id, or with this in their name.
    pub async fn find(&self, text: &str) -> Result<Vec<FoundPlayer>> {
        let (name, tag) = text.rsplit_once(" #").unwrap_or((text, ""));
        let literal = |text: &str| text.replace('!', "!!").replace('%', "!%").replace('_', "!_");
        let players: Vec<(String, String, i64)> = sqlx::query_as(
            "SELECT id, name, banned FROM players
             WHERE id = $1 OR (name_key LIKE $2 ESCAPE '!' AND id LIKE $3 ESCAPE '!')
                OR name_key = $4
                OR id IN (SELECT player FROM runs WHERE runs.id = $1)
                OR id IN (SELECT partner FROM runs WHERE runs.id = $1)
             ORDER BY LENGTH(name_key), name_key, created_at, id LIMIT $5",
        )
        .bind(text.to_lowercase())
        .bind(format!("%{}%", literal(&names::key(name))))
        .bind(format!("{}%", literal(&tag.to_lowercase())))
        .bind(names::key(text))
        .bind(FIND_LIMIT)
        .fetch_all(&self.readers)
        .await?;
        let mut found = Vec::new();
        for (id, name, banned) in players {
            let runs = sqlx::query(
                "SELECT id, board, score, listed, unranked FROM runs
                 WHERE player = $1 OR partner = $1 ORDER BY seq DESC LIMIT $2",
            );
            let runs = runs.bind(&id).bind(FIND_LIMIT).try_map(|row: AnyRow| {
                Ok(FoundRun {
                    id: row.try_get(0)?,
                    board: row.try_get(1)?,
                    score: row.try_get::<i64, _>(2)? as u32,
                    listed: row.try_get::<i64, _>(3)? == 1,
                    reason: reason_from(row.try_get(4)?)?,
                })
            });
            let runs = runs.fetch_all(&self.readers).await?;
            found.push(FoundPlayer { id, name, banned: banned == 1, runs });
        }
        Ok(found)
    }
}

async fn add_device(connection: &mut AnyConnection, player: &str, token_hash: &[u8]) -> Result<()> {
    let insert = sqlx::query("INSERT INTO devices VALUES ($1, $2)").bind(token_hash).bind(player);
    insert.execute(connection).await?;
    Ok(())
}
