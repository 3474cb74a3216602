//! Any query is refused, or is a link that prints as itself and names no future day.

#![no_main]

use dayseed_core::Day;
use dayseed_web::link::Link;

libfuzzer_sys::fuzz_target!(|query: &str| {
    let today = Day::from_number(20270102).unwrap();
    if let Ok(link) = Link::parse(query, today) {
        assert!(link.level.day() <= Some(today));
        assert_eq!(Link::parse(link.query().get(1..).unwrap_or_default(), today), Ok(link));
    }
});
