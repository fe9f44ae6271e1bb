//! Finding the solutions among what a course site hands over.
//!
//! Nothing says which folders are students, so every source gets a row. So does whatever may be a
//! student with nothing to judge: an archive, a link to a folder, or a folder with no source. Those
//! are skipped only inside a folder that is clearly one person's project.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use statewalk_runner::{Language, Source};
use statewalk_words::{Message, message};

use crate::files::unreadable;
use crate::kinds::{is_archive, is_litter, is_text};
use crate::names::{Names, composed, listed};
use crate::walk::{Kind, Node, walk};

/// What will become one row.
#[derive(Debug)]
pub(crate) struct Entry {
    pub(crate) path: PathBuf,
    /// Why it cannot be judged, if that is known already.
    pub(crate) obstacle: Option<Message>,
}

#[derive(Debug, Default)]
pub(crate) struct Found {
    /// Sorted by path.
    pub(crate) entries: Vec<Entry>,
    skipped: Vec<PathBuf>,
    /// Folders that may be one student's, and hold several sources.
    crowded: Vec<PathBuf>,
    reads_text: bool,
}

impl Found {
    pub(crate) fn under(paths: &[PathBuf], reads_text: bool) -> Self {
        let mut found = Self { reads_text, ..Self::default() };
        paths.iter().for_each(|path| found.add_named(path));

        let mut seen = HashSet::new();
        found.entries.retain(|entry| seen.insert(place(&entry.path)));
        found.skipped.retain(|path| seen.insert(place(path)));
        found.crowded.retain(|path| seen.insert(place(path)));
        found.entries.sort_by_cached_key(|entry| composed(&entry.path));
        found
    }

    pub(crate) fn notes(&self, names: &Names) -> Vec<Message> {
        let named = |paths: &[PathBuf]| listed(paths.iter().map(|path| names.of(path)));
        let skipped =
            named(&self.skipped).map(|(count, paths)| message!("grade-skipped", count, paths));
        let crowded =
            named(&self.crowded).map(|(count, paths)| message!("grade-crowded", count, paths));
        skipped.into_iter().chain(crowded).collect()
    }

    fn add_named(&mut self, path: &Path) {
        match fs::metadata(path) {
            Err(error) => self.refuse(path, unreadable(&error)),
            // The shell puts it among the paths of `class/*`, though nobody means it.
            Ok(_) if path.ends_with("__MACOSX") => self.skipped.push(path.to_owned()),
            Ok(found) if found.is_dir() => match walk(path) {
                Ok(children) => self.add_folder(path, &children, true, false),
                Err(error) => self.refuse(path, unreadable(&error)),
            },
            Ok(_) if is_archive(path) => self.refuse(path, message!("grade-archive")),
            Ok(_) => self.add_source(path),
        }
    }

    fn add_folder(&mut self, folder: &Path, children: &[Node], is_named: bool, in_project: bool) {
        let (litter, children): (Vec<_>, Vec<_>) =
            children.iter().partition(|it| is_litter(&it.path));
        self.skipped.extend(litter.iter().map(|it| it.path.clone()));

        // A folder that the teacher named holds the whole class, even if it has just one source.
        let sources = children
            .iter()
            .filter(|child| !is_named && is_source(&child.path, self.reads_text))
            .count();
        if sources > 1 {
            self.crowded.push(folder.to_owned());
        }
        let is_project = (sources == 1 || folder.join("src").is_dir())
            && !children.iter().any(|child| !child.path.ends_with("src") && holds_a_source(child));

        let rows_before = self.entries.len();
        children.iter().for_each(|child| self.add_child(child, in_project || is_project));
        if self.entries.len() == rows_before && !in_project {
            self.refuse(folder, message!("grade-no-source"));
        }
    }

    fn add_child(&mut self, Node { path, kind }: &Node, in_project: bool) {
        let is_unpacked = || path.with_extension("").is_dir();
        if is_source(path, self.reads_text) {
            self.add_source(path);
        } else if let Kind::Folder(children) = kind {
            self.add_folder(path, children, false, in_project);
        } else if let Kind::Unreadable(error) = kind {
            self.refuse(path, unreadable(error));
        } else if path.is_dir() && !in_project && !leads_back(path) {
            // A link could lead outside the class's folder, and we would run whatever is there.
            self.refuse(path, message!("grade-link"));
        } else if is_archive(path) && !in_project && !is_unpacked() {
            self.refuse(path, message!("grade-archive"));
        } else {
            self.skipped.push(path.to_owned());
        }
    }

    fn add_source(&mut self, path: &Path) {
        match fs::metadata(path) {
            Err(error) => self.refuse(path, unreadable(&error)),
            // Reading a pipe would wait for ever.
            Ok(found) if !found.is_file() => self.refuse(path, message!("grade-not-a-source")),
            Ok(_) if Source::has_known_name(path) || (self.reads_text && is_text(path)) => {
                self.entries.push(Entry { path: path.to_owned(), obstacle: None });
            }
            Ok(_) if is_text(path) && !is_litter(path) => {
                self.refuse(path, message!("grade-unknown-language", flag = "--language"));
            }
            Ok(_) => self.refuse(path, message!("grade-not-a-source")),
        }
    }

    fn refuse(&mut self, path: &Path, obstacle: Message) {
        self.entries.push(Entry { path: path.to_owned(), obstacle: Some(obstacle) });
    }
}

/// `reads_text` is whether a language was given for `.txt` files.
fn is_source(path: &Path, reads_text: bool) -> bool {
    let is_txt = reads_text && is_text(path) && path.extension().is_some();
    (Language::of(path).is_some() || is_txt) && !path.is_dir()
}

fn holds_a_source(folder: &Node) -> bool {
    let has_one =
        |it: &Node| !is_litter(&it.path) && (is_source(&it.path, false) || holds_a_source(it));
    matches!(&folder.kind, Kind::Folder(children) if children.iter().any(has_one))
}

/// Whether a link leads to a folder that it lies in.
fn leads_back(link: &Path) -> bool {
    link.canonicalize().is_ok_and(|target| place(link).starts_with(target))
}

/// One path for all spellings of `path`. A student's link to another's file stays their own.
fn place(path: &Path) -> PathBuf {
    let resolved = || {
        let path = std::path::absolute(path).ok()?;
        Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
    };
    resolved().unwrap_or_else(|| path.to_owned())
}
