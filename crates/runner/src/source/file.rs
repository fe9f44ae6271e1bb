//! What one file needs of others and gives to them, going by its text.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Source, is_header, is_notebook, without_txt};
use crate::{Language, regex};

/// What file managers and course sites add to a second file of one name.
const COPY_MARK: &str = r"( ?\(\d+\)|-\d+)$";
/// Comments and strings, in the languages that are linked.
const NOT_CODE: &str = r#"//.*|(?s:/\*.*?\*/)|'\\?.'|"(\\.|[^"\\\n])*""#;
const MAIN: &str = r"\b[mM]ain\s*\(";
const READS_INPUT: &str =
    r"(?i)stdin|System\.(in|`in`)|\binput\b|scan|\bcin\b|read_?l|getchar|(open|read\w*)\(0";
const PUBLIC_TYPE: &str = r"(?m)^public\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+(\w+)";
/// The files that stand for their folder in an import.
const FOLDER_FILES: [&str; 3] = ["__init__", "mod", "index"];

pub(super) struct File {
    pub(super) source: Arc<Source>,
    /// What an import calls it, in lower case.
    pub(super) stem: String,
    /// Its path as other files expect it.
    expected: PathBuf,
    /// The words of its imports, in lower case.
    pub(super) imports: BTreeSet<String>,
    pub(super) words: BTreeSet<String>,
    pub(super) defines: BTreeSet<String>,
    /// Whether it has a `main`, or needs none.
    pub(super) can_start: bool,
    pub(super) reads_input: bool,
}

impl File {
    pub(super) fn of(source: Arc<Source>) -> Self {
        let (row, text) = (source.language.row(), &source.text);
        let code = match row.definition {
            Some(_) => regex(NOT_CODE).replace_all(text, " "),
            None => text.into(),
        };
        let imports = captured(row.import, text).join(" ").to_lowercase();
        let expected = expected_path(&source, &code);
        let own = expected.file_stem().unwrap_or_default();
        let folder = expected.parent().and_then(Path::file_name);
        let stem = folder.filter(|_| FOLDER_FILES.iter().any(|it| own == *it)).unwrap_or(own);
        Self {
            stem: stem.to_string_lossy().to_lowercase(),
            imports: words(&imports),
            words: words(&code),
            defines: captured(row.definition, &code).into_iter().collect(),
            can_start: row.is_script() || regex(MAIN).is_match(&code),
            reads_input: regex(READS_INPUT).is_match(&code),
            expected,
            source,
        }
    }

    pub(super) fn is_a_program(&self) -> bool {
        if self.source.language.row().is_script() { self.reads_input } else { self.can_start }
    }

    /// The names that other files may be linked with it for.
    pub(super) fn offered(&self) -> impl Iterator<Item = &String> {
        // Another program has its own helpers, which are not meant for this one.
        let is_offered = |name: &&String| !self.can_start || name.to_lowercase() == self.stem;
        self.defines.iter().filter(is_offered).filter(|_| !is_header(&self.source.path))
    }

    pub(super) fn can_use(&self, other: &Self) -> bool {
        let (row, path) = (self.source.language.row(), &other.source.path);
        let is_alike = match is_header(path) {
            true => row.is_native(),
            false => other.source.language.row().file == row.file && !is_notebook(path),
        };
        is_alike && *path != self.source.path
    }

    /// Its path in a build of `start`. Files that are linked all go in one folder. An import finds
    /// only what lies under the folder of `start`.
    pub(super) fn name_beside(&self, start: &Self) -> Option<String> {
        let name = match start.source.language.row().definition {
            Some(_) => Path::new(self.expected.file_name()?),
            None => self.expected.strip_prefix(start.expected.parent()?).ok()?,
        };
        let parts = Vec::from_iter(name.iter().map(|part| part.to_string_lossy()));
        // The name may come from an archive, and must lead nowhere but into the build's folder.
        let is_plain =
            |part: &str| !part.starts_with(['.', '-', '@']) && !part.contains([':', '\\', '/']);
        parts.iter().all(|part| is_plain(part)).then(|| parts.join("/"))
    }
}

/// Its path without a copy's mark, and with the name that Java demands for its `code`.
fn expected_path(source: &Source, code: &str) -> PathBuf {
    let path = without_txt(&source.path);
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let demanded = captured(source.language.row().wanted_file.and(Some(PUBLIC_TYPE)), code).pop();
    let stem = demanded.unwrap_or_else(|| regex(COPY_MARK).replace(&stem, "").into_owned());
    let is_telling = Language::of(&path).is_some() || is_header(&path);
    let model = if is_telling { &path } else { Path::new(source.language.row().file) };
    path.with_file_name(stem).with_added_extension(model.extension().unwrap_or_default())
}

/// The first group of each match of `pattern`.
fn captured(pattern: Option<&str>, text: &str) -> Vec<String> {
    let Some(pattern) = pattern else { return Vec::new() };
    regex(pattern).captures_iter(text).map(|found| found[1].to_owned()).collect()
}

pub(super) fn words(text: &str) -> BTreeSet<String> {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}
