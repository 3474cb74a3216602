//! Any text is refused, or is a level that prints as itself and can be played.

#![no_main]

use dayseed_core::{Game, Input, Ruleset, Run, random::Stream};
use dayseed_tether::{Level, Tether};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(level) = text.parse::<Level>() else { return };
    let printed = level.to_string();
    assert_eq!(printed.parse::<Level>().map(|again| again.to_string()).ok(), Some(printed));
    let (mut run, mut stream) =
        (Run::new(Tether::new(level, Ruleset::FIRST).into()), Stream::new(text.len() as u32));
    for _ in 0..20 {
        let input = Input(stream.bits() as u16).first(Tether::BUTTONS - 1);
        (0..20).for_each(|_| run.advance(input));
    }
    _ = run.level().show_me(run.state());
});
