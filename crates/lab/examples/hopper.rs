//! A whole third game: run along a road and hop over its holes.
//!
//! `cargo run -p dayseed-lab --example hopper -- report.html` proves a year of its daily levels,
//! verifies a replay file, and writes its red-team report.

use std::{env, error::Error, fs};

use dayseed_core::{random::Stream, *};
use dayseed_lab::{Plan, prove_all, red_team};

/// The runner covers one unit a tick, so these are lengths and times alike.
const HOP: u32 = 60;
const ROAD: u32 = 6_000;
/// A proof takes off at least this long before each hole, and lands as long after it.
const MARGIN: u32 = 4;

/// A level: where each hole starts and ends.
struct Hopper {
    holes: Vec<(u32, u32)>,
}

#[derive(Clone, Default)]
struct Runner {
    x: u32,
    lands_at: u32,
    fell: bool,
}

impl Hopper {
    fn new(number: u32) -> Self {
        let mut stream = Stream::salted(number, 0x4077, 0x9E37_79B1);
        let (mut holes, mut x) = (Vec::new(), 200);
        while x < ROAD - HOP {
            // Holes widen along the road, which leaves less and less room for a late or early hop.
            let width = 14 + 32 * x / ROAD + stream.below(6);
            holes.push((x, x + width));
            x += width + HOP + 20 + stream.below(90);
        }
        Self { holes }
    }

    fn next_hole(&self, x: u32) -> Option<(u32, u32)> {
        self.holes.get(self.holes.partition_point(|hole| hole.1 <= x)).copied()
    }
}

/// The take-off that puts a hole in the middle of the hop.
fn take_off((start, end): (u32, u32)) -> u32 {
    (start + end - HOP) / 2
}

impl Game for Hopper {
    const NAME: &'static str = "hopper";
    const BUTTONS: u8 = 1;
    const RANKING: Ranking = Ranking::HighestFirst;

    type State = Runner;

    fn load(id: &LevelId, _: Ruleset) -> Result<Self, LevelError> {
        match id {
            LevelId::Day(day) => Ok(Self::new(day.number())),
            LevelId::Seed(seed, _) => Ok(Self::new(seed.number())),
            _ => Err(LevelError(format!("Hopper has no {id}"))),
        }
    }

    fn start(&self) -> Runner {
        Runner::default()
    }

    fn step(&self, runner: &mut Runner, input: Input) {
        if input.held(0) && runner.x >= runner.lands_at {
            runner.lands_at = runner.x + HOP;
        }
        runner.x += 1;
        let over_hole = self.next_hole(runner.x).is_some_and(|hole| hole.0 <= runner.x);
        runner.fell = over_hole && runner.x >= runner.lands_at;
    }

    fn status(&self, runner: &Runner) -> Status {
        match runner {
            Runner { fell: true, .. } => Status::Lost,
            Runner { x: ROAD.., .. } => Status::Won,
            _ => Status::Playing,
        }
    }

    fn score(&self, runner: &Runner) -> Option<u32> {
        Some(runner.x / 10)
    }

    /// Plays on a road whose holes are wider by the margin, with the same `step`.
    fn witness(&self) -> Result<Inputs, Unproven> {
        let harder = Self {
            holes: self.holes.iter().map(|hole| (hole.0 - MARGIN, hole.1 + MARGIN)).collect(),
        };
        let mut run = Run::new(harder.into());
        while !run.is_over() {
            let x = run.state().x;
            run.advance(Input::NONE.with(0, self.next_hole(x).map(take_off) == Some(x)));
        }
        match run.state() {
            Runner { fell: true, x, .. } => Err(Unproven(format!("no hop clears the hole at {x}"))),
            _ => Ok(run.inputs().clone()),
        }
    }

    fn digest_level(&self, digest: &mut Digest) {
        self.holes.iter().for_each(|hole| _ = digest.u32(hole.0).u32(hole.1));
    }

    fn digest_state(&self, runner: &Runner, digest: &mut Digest) {
        digest.u32(runner.x).u32(runner.lands_at).u32(runner.fell.into());
    }
}

/// A modelled player, who hops early or late by up to `sloppiness` ticks.
struct Player {
    sloppiness: f64,
    error: f64,
    luck: Stream,
}

impl Piloted for Hopper {
    const TIERS: &'static [Tier] = &[
        Tier { name: "beginner", baseline: false },
        Tier { name: "average", baseline: false },
        Tier { name: "expert", baseline: false },
    ];
    const TYPICAL: usize = 1;
    const MILESTONES: &'static [u32] = &[3_000, 4_500, ROAD];

    type Pilot = Player;

    fn pilot(&self, tier: usize, luck: Stream) -> Player {
        Player { sloppiness: [30.0, 21.0, 14.0][tier], error: 0.0, luck }
    }

    fn steer(&self, player: &mut Player, runner: &Runner) -> Input {
        let is_due = |hole| f64::from(runner.x) >= f64::from(take_off(hole)) + player.error;
        let hops = runner.x >= runner.lands_at && self.next_hole(runner.x).is_some_and(is_due);
        if hops {
            player.error = player.sloppiness * (player.luck.unit() - player.luck.unit());
        }
        Input::NONE.with(0, hops)
    }

    fn progress(&self, runner: &Runner) -> f64 {
        runner.x.into()
    }

    fn ending(&self, runner: &Runner) -> &'static str {
        if runner.fell { "hole" } else { "finish" }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let first_day: Day = "2027-01-01".parse()?;
    let year: Vec<LevelId> =
        (0..365).filter_map(|days| first_day.plus(days)).map(LevelId::Day).collect();
    let load = |id: &LevelId| Hopper::load(id, Ruleset::FIRST);
    let proofs = prove_all(&year, load, Hopper::witness, || {});
    println!("{} of {} days proven", proofs.proven, proofs.total);

    let file =
        Replay::new::<Hopper>(year[0].clone(), Ruleset::FIRST, load(&year[0])?.witness()?).encode();
    let replay = Replay::decode(&file)?;
    let score = verify(&load(&replay.level)?, &replay.inputs)?.score;
    println!("a replay of {} bytes verifies, with a score of {score}\n", file.len());

    let plan = Plan { first_day, runs: 2_400, days: None };
    let report = red_team(plan, |day| Hopper::new(day.number()), &[], || {});
    println!("{}", report.summary(None));
    if let Some(path) = env::args_os().nth(1) {
        fs::write(path, report.to_html(None, &[]))?;
    }
    Ok(())
}
