use std::{fmt, path::PathBuf, str::FromStr};

use sqlx::{ConnectOptions, any::AnyConnectOptions, sqlite::SqliteConnectOptions};
use url::Url;

use super::StoreError;

/// Where the boards are kept. It prints without its password.
///
/// ```
/// use dayseed_server::Database;
///
/// assert_eq!("sqlite://boards.db".parse::<Database>()?, "boards.db".parse()?);
/// let shared: Database = "postgres://ada:secret@db/dayseed".parse()?;
/// assert_eq!(shared.to_string(), "postgres://ada@db/dayseed");
/// # Ok::<(), dayseed_server::StoreError>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub enum Database {
    /// A SQLite file.
    Sqlite(PathBuf),
    /// A PostgreSQL database, which several servers can share.
    Postgres(Url),
}

impl Database {
    /// `dayseed/dayseed.db` in the user's data folder.
    pub fn in_data_folder() -> Result<Self, StoreError> {
        let folder = dirs::data_local_dir().ok_or(StoreError::BadLocation(
            "this user has no data folder; name a file with --database",
        ))?;
        Ok(Self::Sqlite(folder.join("dayseed").join("dayseed.db")))
    }

    /// Options that never create a database.
    pub(super) fn options(&self) -> Result<AnyConnectOptions, StoreError> {
        sqlx::any::install_default_drivers();
        let url = match self {
            // In a URL, the first part of a relative path would be a host.
            Self::Sqlite(path) => {
                let file = Url::from_file_path(std::path::absolute(path)?).ok();
                file.and_then(|file| format!("sqlite://{}", file.path()).parse().ok())
                    .ok_or(StoreError::BadLocation("the path cannot name a database"))?
            }
            Self::Postgres(url) => url.clone(),
        };
        Ok(AnyConnectOptions::from_url(&url)?.disable_statement_logging())
    }
}

impl FromStr for Database {
    type Err = StoreError;

    fn from_str(text: &str) -> Result<Self, StoreError> {
        let text = text.trim();
        let refuse = |why| Err(StoreError::BadLocation(why));
        let path = match text.split_once(':') {
            Some(("postgres" | "postgresql", _)) => {
                return text.parse().map(Self::Postgres).or(refuse(
                    "the database URL is not of the form postgres://USER:PASSWORD@HOST:PORT/NAME",
                ));
            }
            Some(("sqlite", _)) => {
                text.parse::<SqliteConnectOptions>()?.get_filename().to_path_buf()
            }
            Some((_, rest)) if rest.starts_with("//") => {
                return refuse("the database must be a file's path or a postgres:// URL");
            }
            _ => text.into(),
        };
        if path.as_os_str().is_empty() || text.contains(":memory:") || text.contains("mode=memory")
        {
            return refuse("the database must be a file, because runs are kept on disk");
        }
        Ok(Self::Sqlite(path))
    }
}

impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(f),
            Self::Postgres(url) => {
                let mut url = url.clone();
                url.set_password(None).ok();
                // The password can be a parameter too.
                url.set_query(None);
                url.fmt(f)
            }
        }
    }
}

impl fmt::Debug for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
