//! Any bytes are refused, or are a pack whose chambers can be looked at.

#![no_main]

use dayseed_tether::Pack;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(pack) = Pack::decode(bytes) else { return };
    assert!(Pack::decode(&pack.encode()).is_some());
    for (index, chamber) in pack.chambers().iter().enumerate() {
        _ = (pack.id(index), chamber.hint(), chamber.level());
    }
});
