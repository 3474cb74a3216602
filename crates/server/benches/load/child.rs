//! The server under test.

use std::{
    fs,
    io::{BufRead, BufReader},
    net::SocketAddr,
    num::NonZeroU32,
    path::{Path, PathBuf},
    process::{self, Command, Stdio},
};

use axum::{Router, body::Bytes, routing::post};
use dayseed_server::{Clock, Config, Database, Server};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use tempfile::TempDir;

pub const FOLDER_VARIABLE: &str = "DAYSEED_BENCH_FOLDER";
const FILE: &str = "boards.db";

/// Prints the addresses of a server and of the baseline, and serves until standard input closes.
#[tokio::main]
pub async fn serve(folder: &Path) {
    let config = Config {
        clock: Clock::new(|| crate::day().starts_at()),
        rate_limit_scale: NonZeroU32::new(10_000).unwrap(),
        ..Config::new(Database::Sqlite(folder.join(FILE)))
    };
    let server = Server::bind(config).await.unwrap();

    let durable = SqliteConnectOptions::new()
        .filename(folder.join("bare.db"))
        .create_if_missing(true)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full);
    let pool = SqlitePoolOptions::new().max_connections(1).test_before_acquire(false);
    let pool = pool.connect_with(durable).await.unwrap();
    sqlx::query("CREATE TABLE bodies (body BLOB)").execute(&pool).await.unwrap();
    let insert = async move |body: Bytes| {
        sqlx::query("INSERT INTO bodies VALUES (?)").bind(&*body).execute(&pool).await.unwrap();
    };
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    println!("{} {}", server.address(), listener.local_addr().unwrap());
    tokio::spawn(axum::serve(listener, Router::new().route("/", post(insert))).into_future());

    let parent_gone = tokio::task::spawn_blocking(|| std::io::stdin().lines().count());
    server.run(async { parent_gone.await.map(drop).unwrap() }).await;
}

pub struct Child {
    pub address: SocketAddr,
    /// Where a request is one committed insert and nothing else.
    pub bare: SocketAddr,
    process: process::Child,
    folder: TempDir,
}

impl Child {
    pub fn start() -> Self {
        // The system's temporary folder may be in memory, where a commit costs nothing.
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let mut process = Command::new(std::env::current_exe().unwrap())
            .env(FOLDER_VARIABLE, folder.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (address, bare) = line.split_once(' ').unwrap();
        Self { address: address.parse().unwrap(), bare: bare.parse().unwrap(), process, folder }
    }

    pub fn database(&self) -> PathBuf {
        self.folder.path().join(FILE)
    }

    /// The number that is word `index` after `label` in one of Linux's files on the process.
    fn figure(&self, file: &str, label: &str, index: usize) -> f64 {
        let text = fs::read_to_string(format!("/proc/{}/{file}", self.process.id()));
        let text = text.unwrap_or_default();
        let word = text.split_once(label).and_then(|(_, rest)| rest.split_whitespace().nth(index));
        word.map_or(f64::NAN, |word| word.parse().unwrap())
    }

    pub fn cpu_seconds(&self) -> f64 {
        (self.figure("stat", ")", 11) + self.figure("stat", ")", 12)) / 100.0
    }

    pub fn peak_mb(&self) -> f64 {
        (self.figure("status", "VmHWM:", 0) * 1024.0 / 1e6).round()
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        // Waiting closes its standard input first.
        self.process.wait().ok();
    }
}
