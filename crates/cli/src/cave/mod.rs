//! `dayseed cave …`

pub mod options;
mod prove;
mod redteam;
mod rules;
mod show;

use crate::output::{Answer, Output};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print or draw a stretch of a cave
    Show(show::Args),
    /// Search for a flight that shows a cave can be flown
    Prove(prove::Args),
    /// Measure how far modelled players get, and what they meet
    Redteam(redteam::Args),
    /// Print the tuning table as TOML, to edit and pass to --rules
    Rules(rules::Args),
}

pub fn run(command: Command, output: Output) -> anyhow::Result<Answer> {
    match command {
        Command::Show(args) => show::run(args, output),
        Command::Prove(args) => prove::run(args, output),
        Command::Redteam(args) => redteam::run(args, output),
        Command::Rules(args) => rules::run(args, output),
    }
}
