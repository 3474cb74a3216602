//! Any bytes are a ghost that can be drawn anywhere.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: (i32, &[u8])| {
    let (at, bytes) = (f64::from(input.0) / 64.0, input.1);
    assert!(dayseed_cave::Ghost(bytes).height(at).is_none_or(f64::is_finite));
    let cores = dayseed_tether::Ghost::read(bytes).at(at);
    assert!(cores.into_iter().flatten().all(|core| core.length().is_finite()));
});
