use dayseed_core::{Digest, Game, Ruleset};
use dayseed_tether::Generator;

/// Generates and proves `count` courses, and hashes them.
#[unsafe(no_mangle)]
pub extern "C" fn generate(count: u32) -> u32 {
    let mut digest = Digest::default();
    for number in 0..count {
        let (seed, d) = (format!("bench-{number}"), f64::from(number) / f64::from(count));
        let made = Generator::new(Ruleset::FIRST).generate(&seed.parse().unwrap(), d);
        made.course.digest_level(&mut digest);
    }
    digest.finish_short()
}
