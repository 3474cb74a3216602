//! Tether: a co-op rope puzzle with generated, proven courses.
