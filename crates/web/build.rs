//! Lists the translations, so that adding a language is adding one file.

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let mut rows = Vec::new();
    for entry in fs::read_dir(Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("locales"))? {
        let path = entry?.path();
        if let (Some(language), Some("ftl")) =
            (path.file_stem(), path.extension().and_then(|e| e.to_str()))
        {
            rows.push(format!("({language:?}, include_str!({path:?})),"));
        }
    }
    rows.sort();
    Ok(fs::write(
        Path::new(&env::var("OUT_DIR")?).join("locales.rs"),
        format!("&[{}]", rows.concat()),
    )?)
}
