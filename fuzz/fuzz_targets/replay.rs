//! Any replay file is refused or scored, and reads back as it was written.

#![no_main]

use dayseed_cave::Cave;
use dayseed_core::{Digest, Game, Replay, verify};
use dayseed_tether::Tether;

fn score<G: Game>(replay: &Replay) {
    if let Ok(level) = G::load(&replay.level, replay.ruleset) {
        _ = verify(&level, &replay.inputs);
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    _ = Replay::decode(bytes);
    // A right checksum lets the fuzzer reach what lies behind it.
    let body = &bytes[..bytes.len().saturating_sub(4)];
    if let Ok(replay) =
        Replay::decode(&[body, &Digest::of(body).finish_short().to_le_bytes()].concat())
    {
        assert_eq!(Replay::decode(&replay.encode()).as_ref(), Ok(&replay));
        match replay.game.as_str() {
            Cave::NAME => score::<Cave>(&replay),
            _ => score::<Tether>(&replay),
        }
    }
});
