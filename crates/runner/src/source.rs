//! Someone's source file, read once, with the other files of its program.

mod fewest;
mod file;
mod notebook;
mod programs;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use statewalk_formats::{Expected, encoding_of};
use statewalk_words::Message;

use crate::own_files::{self, OwnFile};
use crate::{Crash, Error, Language, Unportable, Warning, portability, regex, warning};
use notebook::Notebook;

/// A source file, with its language and the names that its contest defines.
#[derive(Clone, Debug)]
pub struct Source {
    pub(crate) path: PathBuf,
    pub(crate) defines: Vec<String>,
    /// Whether `text` is the very bytes at `path`.
    pub(crate) is_verbatim: bool,
    text: String,
    as_saved: String,
    language: Language,
    own_files: Vec<OwnFile>,
    /// How many lines each code cell has, if it is a notebook.
    cells: Vec<usize>,
    /// The other files of its program, each with its path in a build.
    pub(crate) companions: Vec<(String, Arc<Self>)>,
}

impl Source {
    /// Reads a source in UTF-8, CP949, or UTF-16 with a byte-order mark, or a notebook's code cells.
    /// Without a `language`, its extension decides, even before `.txt`. `ONLINE_JUDGE` is defined
    /// for it.
    ///
    /// # Errors
    ///
    /// If the language is unknown, or the file cannot be read.
    pub fn read(path: impl AsRef<Path>, language: Option<Language>) -> Result<Self, Error> {
        let path = path.as_ref();
        if language.is_none() && (is_header(path) || !Self::has_known_name(path)) {
            return Err(Error::UnknownLanguage(path.to_owned()));
        }
        let unreadable = |error| Error::Source(path.to_owned(), error);
        let bytes = std::fs::read(path).map_err(unreadable)?;
        let source = Self::from_bytes(path, &bytes, language)?;
        Ok(Self {
            path: std::path::absolute(path).map_err(unreadable)?,
            is_verbatim: source.text.as_bytes() == bytes,
            ..source
        })
    }

    /// As [`read`](Self::read), for a file that need not be on a disk. `path` is relative.
    ///
    /// # Errors
    ///
    /// If the language is unknown, or it is named as a notebook but is none.
    pub fn from_bytes(
        path: impl AsRef<Path>,
        bytes: &[u8],
        language: Option<Language>,
    ) -> Result<Self, Error> {
        let path = path.as_ref();
        // A judge is given a source as pasted text, so how it was saved must not matter.
        let (text, ..) = encoding_of(bytes, Expected::Korean).decode(bytes);
        let (text, as_saved, cells, own_language) = if is_notebook(path) {
            let notebook = Notebook::read(&text).ok_or_else(|| Error::Notebook(path.to_owned()))?;
            let cells = notebook.cells.iter().map(|cell| cell.lines().count()).collect();
            (notebook.script(), notebook.cells.concat(), cells, notebook.language)
        } else {
            // Compilers count a lone CR as a line end, so it is one for us too. CRLF is left as it is.
            let pieces = text.split("\r\n").map(|piece| piece.replace('\r', "\n"));
            let text = Vec::from_iter(pieces).join("\r\n");
            (text.clone(), text, Vec::new(), language_of(path))
        };
        let coding = regex(r"\A((?:.*\n)?\s*#.*coding[:=]\s*)[-\w.]+");
        let text = coding.replace(&text, "${1}utf-8");
        let language = language.or(own_language);
        Ok(Self {
            language: language.ok_or_else(|| Error::UnknownLanguage(path.to_owned()))?,
            path: path.to_owned(),
            defines: vec!["ONLINE_JUDGE".to_owned()],
            is_verbatim: false,
            own_files: own_files::find(&text),
            text: text.into_owned(),
            as_saved,
            cells,
            companions: Vec::new(),
        })
    }

    /// Whether `path` is named as a source, a header or a notebook, so that it needs no language.
    pub fn has_known_name(path: &Path) -> bool {
        language_of(path).is_some() || is_notebook(path)
    }

    /// Its own path, and those of the other files of its program.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.files().map(|source| source.path.as_path())
    }

    /// The other files of its program, each with the name that it has among the [`parts`](Self::parts).
    pub fn companions(&self) -> impl Iterator<Item = (&str, &Self)> {
        self.companions.iter().map(|(name, source)| (name.as_str(), &**source))
    }

    /// Itself, and the other files of its program.
    pub(crate) fn files(&self) -> impl Iterator<Item = &Self> {
        [self].into_iter().chain(self.companions().map(|(_, source)| source))
    }

    /// Its files and code cells, each as a file's name, a cell's number from 1, and a text. It is
    /// empty for a plain file alone. The lines of a [`Crash`] are counted through all of them.
    pub fn parts(&self) -> Vec<(String, Option<usize>, String)> {
        let mut lines = self.as_saved.split_inclusive('\n');
        let cell =
            |(&count, number)| (self.name(), Some(number), lines.by_ref().take(count).collect());
        let mut parts = Vec::from_iter(self.cells.iter().zip(1..).map(cell));
        if parts.is_empty() && !self.companions.is_empty() {
            parts.push((self.name(), None, self.as_saved.clone()));
        }
        let file =
            |(name, source): &(String, Arc<Self>)| (name.clone(), None, source.as_saved.clone());
        parts.extend(self.companions.iter().map(file));
        parts
    }

    /// The exception or fault that `stderr` reports, in any of its files.
    pub(crate) fn crash(&self, stderr: &str) -> Option<Crash> {
        let (name, mut before) = (self.name(), self.as_saved.lines().count());
        let mut files = vec![(name.as_str(), 0)];
        for (name, source) in &self.companions {
            files.push((name, before));
            before += source.as_saved.lines().count();
        }
        Crash::read(stderr, Some((self.language, &files)))
    }

    /// The same file, known to the other files of a program by `path`.
    #[must_use]
    pub fn renamed(self, path: PathBuf) -> Self {
        Self { path, is_verbatim: false, ..self }
    }

    /// Sets the names that are defined for it: macros in C and C++, and properties on the JVM.
    #[must_use]
    pub fn with_defines(self, names: &[&str]) -> Self {
        Self { defines: names.iter().map(|&name| name.to_owned()).collect(), ..self }
    }

    /// The text that is built, in which a `coding` comment names UTF-8.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The text as its author sees it, to show to people. Its lines are those of
    /// [`text`](Self::text).
    pub fn as_saved(&self) -> &str {
        &self.as_saved
    }

    /// The name of its file.
    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().display().to_string()
    }

    /// Its language.
    pub fn language(&self) -> Language {
        self.language
    }

    /// The files that it seems to open. Only a run can tell whether it does.
    pub fn own_files(&self) -> &[OwnFile] {
        &self.own_files
    }

    /// What in it may build and run here, but not on a contest's judge.
    pub fn unportable(&self) -> Vec<Unportable> {
        portability::find(&self.text, self.language)
    }

    /// The same source, but naming a file that is served wherever it names one that cannot be.
    /// The [`own_files`](Self::own_files) keep their order.
    #[must_use]
    pub fn with_files_moved_in(&self) -> Self {
        let text = own_files::move_in(&self.text, &self.own_files);
        Self { own_files: own_files::find(&text), text, is_verbatim: false, ..self.clone() }
    }

    /// The same language and defines, with its smallest correct program in place of this one.
    pub(crate) fn control(&self) -> Self {
        let text = self.language.row().smallest.to_owned();
        let (own_files, companions) = (Vec::new(), Vec::new());
        Self { own_files, companions, text, is_verbatim: false, ..self.clone() }
    }

    /// The warnings in what a compiler `said` of it that can explain a failure, the likeliest first.
    pub fn warnings(&self, said: &str) -> Vec<Warning> {
        warning::read(said, self)
    }

    /// The one line that mends a compile error, if it is a common one. `said` is the compiler's.
    pub fn advice(&self, said: &str) -> Option<Message> {
        // Advice speaks of "line 3" and "the top", which would be taken to mean the first file.
        if self.companions.iter().any(|(name, _)| said.contains(&format!("{name}:"))) {
            return None;
        }
        self.language.row().advice.iter().find_map(|advice| advice(&self.text, said))
    }
}

fn language_of(path: &Path) -> Option<Language> {
    Language::of(&without_txt(path)).or_else(|| Language::named("cpp").filter(|_| is_header(path)))
}

/// Notepad adds `.txt` to `solution.py`.
fn without_txt(path: &Path) -> PathBuf {
    if ends_in(path, &["txt"]) { path.with_extension("") } else { path.to_owned() }
}

fn is_header(path: &Path) -> bool {
    ends_in(&without_txt(path), &["h", "hh", "hpp", "hxx"])
}

fn is_notebook(path: &Path) -> bool {
    ends_in(&without_txt(path), &["ipynb"])
}

fn ends_in(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|found| extensions.iter().any(|it| found.eq_ignore_ascii_case(it)))
}
