//! Creating and migrating the tables.

use sqlx::{
    AnyConnection, AssertSqlSafe, Executor, SqlSafeStr,
    migrate::{Migration, MigrationType, Migrator},
};

use super::{Database, Result, StoreError, backup, is_sqlite};

/// Schema version N is the first N of these.
pub const MIGRATIONS: &[&str] = &[include_str!("../../migrations/1_boards.sql")];

/// Every table that holds data.
pub const TABLES: [&str; 7] = ["days", "players", "devices", "codes", "runs", "bests", "tallies"];

/// The schema's version: 0 for a database that Dayseed has never used.
pub async fn version(connection: &mut AnyConnection) -> Result<i64> {
    let exists = match is_sqlite(connection) {
        true => "SELECT 1 FROM sqlite_schema WHERE name = 'dayseed_schema'",
        false => "SELECT 1 WHERE to_regclass('dayseed_schema') IS NOT NULL",
    };
    if connection.fetch_optional(exists).await?.is_none() {
        return Ok(0);
    }
    let latest = sqlx::query_scalar("SELECT COALESCE(MAX(version), 0) FROM dayseed_schema");
    Ok(latest.fetch_one(connection).await?)
}

pub async fn expect_current(connection: &mut AnyConnection) -> Result<()> {
    let known = MIGRATIONS.len() as i64;
    match version(connection).await? {
        0 => Err(StoreError::Missing),
        found if found < known => Err(StoreError::Older { found, known }),
        found if found > known => Err(StoreError::Newer { found, known }),
        _ => Ok(()),
    }
}

pub async fn migrate(
    connection: &mut AnyConnection,
    database: &Database,
    migrations: &[&str],
) -> Result<()> {
    let (found, known) = (version(connection).await?, migrations.len() as i64);
    if found > known {
        return Err(StoreError::Newer { found, known });
    }
    if let Database::Sqlite(path) = database {
        if (1..known).contains(&found) {
            let copy = path.with_added_extension(format!("schema-{found}.bak"));
            backup::copy_sqlite(connection, &copy).await?;
            tracing::info!(copy = %copy.display(), "backed up the database before migrating it");
        }
        connection.execute("PRAGMA journal_mode = WAL").await?;
    } else {
        connection.execute("SET client_min_messages = warning").await?;
    }
    let migration = |(version, sql): (i64, &&str)| {
        let sql = match database {
            Database::Sqlite(_) => sql.to_string(),
            Database::Postgres(_) => sql
                .replace("INTEGER", "BIGINT")
                .replace("BLOB", "BYTEA")
                .replace(" WITHOUT ROWID", ""),
        };
        let sql = AssertSqlSafe(sql).into_sql_str();
        Migration::new(version, "".into(), MigrationType::Simple, sql, false)
    };
    let mut migrator = Migrator::with_migrations((1..).zip(migrations).map(migration).collect());
    migrator.dangerous_set_table_name("dayseed_schema");
    Ok(migrator.run_direct(None, connection, false).await.map_err(sqlx::Error::from)?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::{Store, connect};

    #[tokio::test]
    async fn a_migration_leaves_a_backup_and_shuts_out_older_binaries() {
        let folder = tempfile::tempdir().unwrap();
        let database = Database::Sqlite(folder.path().join("boards.db"));
        let store = Store::create(&database).await.unwrap();
        store.create_player("Ada", b"hash", 0).await.unwrap();
        store.close().await;

        let next = [MIGRATIONS, &["DELETE FROM players"]].concat();
        migrate(&mut connect(&database).await.unwrap(), &database, &next).await.unwrap();

        let known = MIGRATIONS.len();
        let copy = Database::Sqlite(folder.path().join(format!("boards.db.schema-{known}.bak")));
        let kept = Store::open(&copy).await.unwrap().player_of(b"hash").await.unwrap();
        assert_eq!(kept.unwrap().name, "Ada");
        for refused in [Store::create(&database).await, Store::open(&database).await] {
            let message = refused.err().unwrap().to_string();
            assert!(message.contains(&format!("schema version {}", known + 1)), "{message}");
            assert!(message.contains(&format!("up to version {known}")), "{message}");
        }
    }
}
