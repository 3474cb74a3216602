//! `dayseed export`

use std::{fs, path::PathBuf};

use anyhow::{Context, Result, ensure};

use crate::{
    files,
    output::{Answer, Output},
};

#[derive(clap::Args)]
pub struct Args {
    /// The folder to write: a new or empty one, or an earlier export to update
    folder: PathBuf,
}

pub fn run(Args { folder }: Args, output: Output) -> Result<Answer> {
    let is_export = fs::read_to_string(folder.join("index.html"))
        .is_ok_and(|page| page.contains(r#"data-host="exported""#));
    let foreign = dayseed_site::EXPORT
        .iter()
        .map(|(path, _)| folder.join(path))
        .find(|path| !is_export && path.exists());
    ensure!(
        foreign.is_none(),
        "{} is not from an earlier export, and would be overwritten",
        foreign.unwrap_or_default().display()
    );

    for (path, bytes) in dayseed_site::EXPORT {
        let file = folder.join(path);
        let parent = file.parent().unwrap_or(&folder);
        fs::create_dir_all(parent)
            .with_context(|| format!("cannot create {}", parent.display()))?;
        files::write(&file, bytes)?;
    }
    let count = dayseed_site::EXPORT.len();
    output.report(
        &serde_json::json!({ "folder": folder.to_string_lossy(), "files": count }),
        || {
            format!(
                "Wrote {count} files to {}. Put them on any web host, under any path.",
                folder.display()
            )
        },
    )?;
    Ok(Answer::Yes)
}
