//! Files that a task owns: written, or checked to be what it would write.

use std::fs;
use std::path::Path;

use anyhow::{Result, bail};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    Write,
    Check,
}

/// Makes sure that `path` holds `text`, or does not exist if that is `None`. `task` mends it.
pub(crate) fn ensure(mode: Mode, task: &str, path: &Path, text: Option<&str>) -> Result<()> {
    let old = fs::read(path).ok();
    if old.as_deref() == text.map(str::as_bytes) {
        return Ok(());
    }
    let name = path.strip_prefix(crate::workspace::root()).unwrap_or(path).display();
    match (mode, text) {
        (Mode::Check, _) => {
            let diff = diff(&old.unwrap_or_default(), text.unwrap_or_default().as_bytes());
            bail!("{name} is stale; run `cargo xtask {task}`\n{diff}")
        }
        (Mode::Write, None) => fs::remove_file(path)?,
        (Mode::Write, Some(text)) => {
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            fs::write(path, text)?;
        }
    }
    println!("updated {name}");
    Ok(())
}

/// The start of a unified diff, with control characters made visible.
pub(crate) fn diff(old: &[u8], new: &[u8]) -> String {
    let (old, new) = (String::from_utf8_lossy(old), String::from_utf8_lossy(new));
    let diff =
        similar::TextDiff::from_lines(&*old, &*new).unified_diff().context_radius(1).to_string();
    diff.split_terminator('\n')
        .take(40)
        .map(|line| format!("    {}\n", statewalk_formats::printable(line)))
        .collect()
}
