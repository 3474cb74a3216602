//! Dayseed's HTTP server: pages, verification, boards and storage.
//!
//! ```
//! use dayseed_server::{Config, Database, Server};
//!
//! # #[tokio::main] async fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let folder = tempfile::tempdir()?;
//! let server = Server::bind(Config::new(Database::Sqlite(folder.path().join("boards.db")))).await?;
//! println!("http://{}", server.address());
//! server.run(async { /* wait for a signal here */ }).await;
//! # Ok(()) }
//! ```

#![deny(missing_docs)]

mod admin;
mod app;
mod clock;
mod config;
mod failure;
mod http;
mod levels;
mod limits;
mod metrics;
mod names;
mod referee;
mod relay;
mod secrets;
mod server;
mod site;
mod store;
mod words;
mod workers;

pub use admin::{Admin, AdminError, Mismatch, Removed, Reverified, board_replays};
pub use clock::Clock;
pub use config::{BadPublicUrl, Config, PublicUrl};
pub use ipnet::IpNet;
pub use names::NameError;
pub use server::{Server, StartError};
pub use site::Files;
pub use store::{Database, ExportedEntry, FoundPlayer, FoundRun, StoreError};
