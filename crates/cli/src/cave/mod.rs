//! `dayseed cave …`

use crate::output::{Answer, Output};

#[derive(clap::Subcommand)]
pub enum Command {}

pub fn run(command: Command, _output: Output) -> anyhow::Result<Answer> {
    match command {}
}
