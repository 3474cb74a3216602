//! Any plan under a fixed level is refused, or is played to an end.

#![no_main]

use dayseed_core::{Game, Ruleset};
use dayseed_tether::{Level, Tether};

const GROUND: &str = "..........####.......\n.AB.......####.....D.\n#####..#######^^#####\n";

libfuzzer_sys::fuzz_target!(|plan: &str| {
    if let Ok(level) =
        format!("{}{GROUND}\nplan:\n{plan}", ".....................\n".repeat(12)).parse::<Level>()
    {
        _ = Tether::new(level, Ruleset::FIRST).witness();
    }
});
