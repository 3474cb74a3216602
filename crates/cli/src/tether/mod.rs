//! `dayseed tether …`

mod forge;
mod options;
mod prove;
mod show;
mod solve;

use crate::output::{Answer, Output};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print or draw a course, a stage, a chamber or a level file
    Show(show::Args),
    /// Replay plans on the real physics, with the margin on
    Prove(prove::Args),
    /// Find a plan for a level file
    Solve(solve::Args),
    /// Draw, solve and check new chambers, and write them as a pack
    Forge(forge::Args),
}

pub fn run(command: Command, output: Output) -> anyhow::Result<Answer> {
    match command {
        Command::Show(args) => show::run(args, output),
        Command::Prove(args) => prove::run(args, output),
        Command::Solve(args) => solve::run(args, output),
        Command::Forge(args) => forge::run(args, output),
    }
}
