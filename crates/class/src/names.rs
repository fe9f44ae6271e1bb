//! What a row is called: its path, without the folder that all rows share.

use std::path::{Path, PathBuf};

use statewalk_formats::printable;
use unicode_normalization::UnicodeNormalization;

#[derive(Debug)]
pub(crate) struct Names {
    shared: PathBuf,
}

impl Names {
    /// For the rows that are found under `paths`.
    pub(crate) fn under(paths: &[PathBuf]) -> Self {
        let holds_all = |folder: &&Path| paths.iter().all(|path| path.starts_with(folder));
        let folders = paths.iter().take(1).flat_map(|first| first.ancestors());
        let shared = folders.filter(|path| path.is_dir()).find(holds_all);
        Self { shared: shared.map(Path::to_owned).unwrap_or_default() }
    }

    pub(crate) fn of(&self, path: &Path) -> String {
        let rest = path.strip_prefix(&self.shared).ok().filter(|rest| *rest != Path::new(""));
        composed(rest.unwrap_or(path))
    }
}

/// How many `names` there are and all of them in a line, unless there are none.
pub(crate) fn listed(names: impl Iterator<Item = String>) -> Option<(usize, String)> {
    let names = Vec::from_iter(names.map(|name| printable(&name)));
    (!names.is_empty()).then(|| (names.len(), names.join(", ")))
}

/// Bytes that are not Unicode are escaped, since replacing them could give two students one name.
pub(crate) fn text(path: &Path) -> String {
    let escaped = || path.as_os_str().as_encoded_bytes().escape_ascii().to_string();
    path.to_str().map_or_else(escaped, str::to_owned)
}

/// The path in NFC. A Mac stores a Korean syllable as separate letters, which sort and display
/// wrongly on other systems.
pub(crate) fn composed(path: &Path) -> String {
    text(path).nfc().collect()
}
