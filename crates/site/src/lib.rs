//! Dayseed's browser client, built to wasm and embedded as static files. See `build/`.

/// Every file of the site, by its path. A compressible file also comes as `.br` and `.gz`.
pub static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/served.rs"));

/// The same site for a plain file host: its links name `.html` files, and it asks for no boards.
pub static EXPORT: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/exported.rs"));
