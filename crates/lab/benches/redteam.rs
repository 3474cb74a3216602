//! `cargo bench -p dayseed-lab`

use dayseed_cave::Cave;
use dayseed_core::Day;
use dayseed_lab::{Plan, Report, red_team};

#[divan::bench(sample_count = 5)]
fn cave_2400_runs_on_all_cores() -> Report {
    let plan = Plan { first_day: Day::from_number(20400101).unwrap(), runs: 2_400, days: None };
    red_team(plan, Cave::for_day, &[], || {})
}

fn main() {
    divan::main();
}
