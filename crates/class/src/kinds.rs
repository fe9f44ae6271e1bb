//! What a file is, going by its name.

use std::path::Path;

use statewalk_runner::{Language, Source};

const ARCHIVES: &[&str] =
    &["zip", "7z", "rar", "tar", "gz", "tgz", "bz2", "xz", "zst", "alz", "egg"];
/// Headers, notebooks, and sources that the judge cannot run by their name.
const OTHER_SOURCES: &[&str] = &[
    "h", "hh", "hpp", "hxx", "ipynb", "pyw", "mjs", "cjs", "ts", "kts", "scala", "swift", "rb",
    "php", "pl", "lua", "hs", "ml", "pas", "dart", "sh",
];
const DOCUMENTS: &[&str] = &["pdf", "hwp", "hwpx", "doc", "docx", "xlsx", "pptx"];
/// What tools leave behind. Some of it looks like a source.
const LITTER: [&str; 10] = [
    "Thumbs.db",
    "desktop.ini",
    "__MACOSX",
    "__pycache__",
    "CMakeFiles",
    "module-info.java",
    "node_modules",
    "obj",
    "package-info.java",
    "venv",
];

/// Whether `path` is named like something that a student hands in: a source in any common language,
/// a notebook, an archive or a document. That includes `solution.py.txt`.
pub fn is_work(path: &Path) -> bool {
    let is_source = |path: &Path| Language::of(path).is_some() || ends_in(path, OTHER_SOURCES);
    let is_renamed_source = ends_in(path, &["txt"]) && is_source(&path.with_extension(""));
    is_source(path) || is_renamed_source || is_archive(path) || ends_in(path, DOCUMENTS)
}

pub(crate) fn is_archive(path: &Path) -> bool {
    ends_in(path, ARCHIVES)
}

pub(crate) fn is_zip(path: &Path) -> bool {
    ends_in(path, &["zip"])
}

/// Whether it may be a source whose name does not tell its language.
pub(crate) fn is_text(path: &Path) -> bool {
    let is_plain = ends_in(path, &["txt"]) || path.extension().is_none();
    is_plain && !is_litter(path) && !Source::has_known_name(path)
}

/// `given`, if it is meant for this file: the name tells no language, or one that `given` runs faster.
pub(crate) fn language_for(path: &Path, given: Option<Language>) -> Option<Language> {
    given.filter(|_| is_text(path) || Language::of(path).and_then(Language::faster) == given)
}

pub(crate) fn is_litter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || LITTER.contains(&&*name)
}

fn ends_in(path: &Path, extensions: &[&str]) -> bool {
    let found = path.extension().unwrap_or_default();
    extensions.iter().any(|known| found.eq_ignore_ascii_case(known))
}
