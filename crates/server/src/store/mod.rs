//! Storage. Every query here runs on both SQLite and PostgreSQL; this file holds what differs.
//!
//! Writes take turns: one connection in each server, and one lock across servers. A write
//! therefore sees everything committed before it, and needs no retry.

mod backup;
mod boards;
mod days;
mod given;
mod intake;
mod listing;
mod location;
mod players;
mod runs;
mod schema;
mod submit;
mod tallies;

use std::{fs, io, path::PathBuf, time::Duration};

pub use boards::{BoardId, ExportedEntry};
pub use intake::Intake;
pub use location::Database;
pub use players::{FoundPlayer, FoundRun, Player};
pub use runs::StoredRun;
use sqlx::{Any, AnyConnection, AnyPool, Connection, Executor, Transaction, any::AnyPoolOptions};
pub use submit::{Rejection, Submission};

/// How long a request waits for a connection before it is told to come back.
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(3);
/// How long the first connection may take, so that a wrong address is an error and not a hang.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

/// The checkpoint interval is in pages: 32 MiB, so that a busy page is copied out less often.
const SQLITE_SETTINGS: &str = "PRAGMA synchronous = FULL; PRAGMA wal_autocheckpoint = 8192; \
    PRAGMA journal_size_limit = 67108864; PRAGMA temp_store = MEMORY; PRAGMA secure_delete = FAST";
/// A server that freezes while it holds the write lock must not stop the others for long.
const POSTGRES_SETTINGS: &str = "SET idle_in_transaction_session_timeout = '30s'; \
    SET lock_timeout = '5s'; SET synchronous_commit = on; SET client_min_messages = warning";
/// The key is "dayseed" in ASCII.
const POSTGRES_BEGIN_WRITE: &str =
    "BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock(28254671926027620)";

/// Why the database could not do something.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs)]
pub enum StoreError {
    #[error("{0}")]
    BadLocation(&'static str),
    #[error("there is no Dayseed database there; `dayseed serve` creates one")]
    Missing,
    #[error("the database file was moved, deleted or replaced while it was in use")]
    Moved,
    #[error(
        "it has schema version {found}, and this Dayseed knows up to version {known}; upgrade Dayseed"
    )]
    Newer { found: i64, known: i64 },
    #[error(
        "it has schema version {found}, and this Dayseed uses version {known}; `dayseed serve` migrates it"
    )]
    Older { found: i64, known: i64 },
    #[error("it already has players; pass --replace to discard them")]
    NotEmpty,
    #[error("{} already exists", .0.display())]
    Exists(PathBuf),
    #[error("{}: {}", .0.display(), .1)]
    Backup(PathBuf, Box<StoreError>),
    // These print their cause themselves, so it is not also their `source`.
    #[error("{}", describe(.0))]
    Sql(Box<sqlx::Error>),
    #[error("{0}")]
    Io(io::Error),
}

/// Without the line of PostgreSQL's own source that sqlx appends, which reads as the user's line.
fn describe(error: &sqlx::Error) -> String {
    error.as_database_error().map_or_else(|| error.to_string(), |said| said.message().into())
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        Self::Sql(error.into())
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

pub type Result<T, E = StoreError> = std::result::Result<T, E>;

#[derive(Clone)]
pub struct Store {
    database: Database,
    /// Which file SQLite opened.
    file: Option<u64>,
    readers: AnyPool,
    writer: AnyPool,
}

impl Store {
    /// Opens a database, creating and migrating it as needed.
    pub async fn create(database: &Database) -> Result<Self> {
        if let Database::Sqlite(path) = database
            && !path.exists()
        {
            fs::create_dir_all(std::path::absolute(path)?.parent().unwrap_or(path))?;
            fs::File::options().create(true).append(true).open(path)?;
        }
        let mut connection = connect(database).await?;
        schema::migrate(&mut connection, database, schema::MIGRATIONS).await?;
        Self::with_pools(database, connection).await
    }

    /// Opens a database that exists and is up to date, and changes nothing.
    pub async fn open(database: &Database) -> Result<Self> {
        let mut connection = connect(database).await?;
        schema::expect_current(&mut connection).await?;
        Self::with_pools(database, connection).await
    }

    async fn with_pools(database: &Database, first: AnyConnection) -> Result<Self> {
        first.close().await?;
        let (settings, readers, file) = match database {
            Database::Sqlite(path) => (SQLITE_SETTINGS, 4, Some(file_identity(path)?)),
            Database::Postgres(_) => (POSTGRES_SETTINGS, 8, None),
        };
        let options = database.options()?;
        let pool = |size| {
            AnyPoolOptions::new()
                .max_connections(size)
                .acquire_timeout(ACQUIRE_TIMEOUT)
                .test_before_acquire(file.is_none())
                .after_connect(move |connection, _| {
                    Box::pin(async move { connection.execute(settings).await.map(drop) })
                })
                // When the disk is full SQLite rolls back by itself, and sqlx then believes for
                // ever that the connection is in a transaction.
                .after_release(|connection, _| {
                    Box::pin(async move {
                        if connection.is_in_transaction() {
                            connection.ping().await?;
                        }
                        Ok(!connection.is_in_transaction())
                    })
                })
                .connect_lazy_with(options.clone())
        };
        Ok(Self { database: database.clone(), file, readers: pool(readers), writer: pool(1) })
    }

    /// Begins the only write transaction.
    async fn write(&self) -> Result<Transaction<'static, Any>> {
        self.expect_same_file()?;
        let begin = if self.file.is_some() { "BEGIN IMMEDIATE" } else { POSTGRES_BEGIN_WRITE };
        Ok(self.writer.begin_with(begin).await?)
    }

    /// Begins some reads that all see the same moment.
    async fn snapshot(&self) -> Result<Transaction<'static, Any>> {
        let begin = match self.database {
            Database::Sqlite(_) => "BEGIN",
            Database::Postgres(_) => "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
        };
        Ok(self.readers.begin_with(begin).await?)
    }

    /// SQLite goes on writing to a deleted file, where an acknowledged run would be lost.
    fn expect_same_file(&self) -> Result<()> {
        match &self.database {
            Database::Sqlite(path) if file_identity(path).ok() != self.file => {
                Err(StoreError::Moved)
            }
            _ => Ok(()),
        }
    }

    pub async fn check_reads(&self) -> Result<()> {
        self.expect_same_file()?;
        self.readers.execute("SELECT day FROM days LIMIT 1").await?;
        Ok(())
    }

    pub async fn check_writes(&self) -> Result<()> {
        let mut tx = self.write().await?;
        tx.execute("INSERT INTO days VALUES (0, 0); DELETE FROM days WHERE day = 0").await?;
        Ok(tx.commit().await?)
    }

    /// Waits for work in progress, and leaves SQLite as one file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}

/// Connects without a pool, whose retries would hide the cause of a failure.
async fn connect(database: &Database) -> Result<AnyConnection> {
    match database {
        Database::Sqlite(path) if path.is_dir() => {
            return Err(StoreError::BadLocation("it is a folder; name a file in it"));
        }
        Database::Sqlite(path) if !path.try_exists()? => return Err(StoreError::Missing),
        _ => {}
    }
    let options = database.options()?;
    let connecting = tokio::time::timeout(CONNECT_TIMEOUT, AnyConnection::connect_with(&options));
    Ok(connecting.await.map_err(io::Error::from)??)
}

fn is_sqlite(connection: &AnyConnection) -> bool {
    connection.backend_name() == "SQLite"
}

#[cfg(unix)]
fn file_identity(path: &std::path::Path) -> io::Result<u64> {
    Ok(std::os::unix::fs::MetadataExt::ino(&fs::metadata(path)?))
}

/// Windows does not let an open database be replaced.
#[cfg(not(unix))]
fn file_identity(path: &std::path::Path) -> io::Result<u64> {
    fs::metadata(path).map(|_| 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Killing the server would not show this: only a power cut loses what the system has cached.
    #[tokio::test]
    async fn a_sqlite_commit_waits_for_the_disk() {
        const FULL: i64 = 2;
        let folder = tempfile::tempdir().unwrap();
        let store = Store::create(&Database::Sqlite(folder.path().join("a.db"))).await.unwrap();
        let mut tx = store.write().await.unwrap();
        let level = sqlx::query_scalar::<_, i64>("PRAGMA synchronous").fetch_one(&mut *tx).await;
        assert!(level.unwrap() >= FULL);
    }
}
