//! `dayseed serve`

use std::net::SocketAddr;

use anyhow::{Context, Result};
use dayseed_server::{Clock, Config, Server};

use crate::output::{Answer, Output};

#[derive(clap::Args)]
pub struct Args {
    /// The address to listen on; port 0 picks a free one
    #[arg(long, env = "DAYSEED_BIND", value_name = "ADDRESS", default_value = "127.0.0.1:8080")]
    bind: SocketAddr,
}

#[tokio::main]
pub async fn run(Args { bind }: Args, output: Output) -> Result<Answer> {
    let config = Config { bind, site: dayseed_site::FILES, clock: Clock::default() };
    let server = Server::bind(config).await.with_context(|| format!("cannot listen on {bind}"))?;
    let url = format!("http://{}", server.address()?);
    output.report(&serde_json::json!({ "url": url }), || format!("Dayseed is at {url}"))?;
    server.run().await?;
    Ok(Answer::Yes)
}
