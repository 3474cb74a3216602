//! Dayseed's browser client, built and embedded as static files.

/// Every file of the site, by its path. A compressible file also comes as `.br` and `.gz`.
pub static FILES: &[(&str, &[u8])] = &[];
