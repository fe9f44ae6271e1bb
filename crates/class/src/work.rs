//! One person's work: the sources in their files and zips.

mod choice;
mod loose;

use std::collections::{BTreeMap, HashSet};
use std::mem;
use std::path::Path;

use statewalk_formats::printable;
use statewalk_runner::{Language, Source};
use statewalk_words::{Message, message};

use crate::entries::Entry;
use crate::files::{Item, Place, Store, unreadable};
use crate::kinds::{is_archive, is_text, is_zip, language_for};
pub(crate) use choice::Graded;

// The limits on one person's work. A real one has a few files of a few kilobytes.
pub(crate) const MOST_ENTRIES: usize = 50_000;
const MOST_NESTING: usize = 4;
const MOST_ZIP_MIB: u64 = 512;
const MOST_SOURCE_MIB: u64 = 32;
const MOST_SOURCES: usize = 500;

#[derive(Default)]
pub(crate) struct Work {
    language: Option<Language>,
    sources: Vec<Source>,
    /// The name of every file, by the path that its program knows it by.
    names: BTreeMap<String, String>,
    /// Files that may hold a program but cannot be judged, and why.
    troubles: Vec<(String, Message)>,
    entries: usize,
    zip_bytes: u64,
    source_bytes: u64,
}

impl Work {
    /// Reads `items`, each with the path that its program knows it by. It fails past a limit.
    pub(crate) fn read<'a>(
        store: &Store,
        items: impl IntoIterator<Item = (&'a Item, &'a str)>,
        language: Option<Language>,
    ) -> Result<Self, Message> {
        let mut work = Self { language, ..Self::default() };
        for (item, path) in items {
            let path = if work.names.contains_key(path) { &item.name } else { path };
            work.add(store, item, path, 0)?;
        }
        work.sources.sort_by_cached_key(|it| (is_text(Path::new(&it.name())), first_path(it)));
        Ok(work)
    }

    /// Reads the files of a student's `entries`. It fails past a limit.
    pub(crate) fn of_entries<'a>(
        store: &Store,
        entries: impl Iterator<Item = &'a Entry>,
        language: Option<Language>,
    ) -> Result<Self, Message> {
        let items = entries.flat_map(|entry| {
            let is_loose = !entry.is_folder() && !entry.label.file.is_empty();
            entry
                .items
                .iter()
                .map(move |it| (it, if is_loose { &*entry.label.file } else { &*it.name }))
        });
        let mut work = Self::read(store, items, language)?;
        work.rename_loose_files();
        Ok(work)
    }

    /// Gives each file that is in no folder the name that the others import it by.
    fn rename_loose_files(&mut self) {
        let imported =
            HashSet::from_iter(self.sources.iter().flat_map(|it| loose::imported(it.text())));
        for source in mem::take(&mut self.sources) {
            let path = first_path(&source);
            let plain = loose::plain_name(&path, &imported).filter(|_| !path.contains('/'));
            let renamed = match plain.filter(|plain| !self.names.contains_key(plain)) {
                Some(plain) => {
                    let name = self.names.remove(&path).unwrap_or_default();
                    self.names.insert(plain.clone(), name);
                    source.renamed(plain.into())
                }
                None => source,
            };
            self.sources.push(renamed);
        }
    }

    fn add(&mut self, store: &Store, item: &Item, path: &str, depth: usize) -> Result<(), Message> {
        let file = Path::new(path);
        let language = language_for(file, self.language);
        let read = match &item.place {
            Place::Folder => return Ok(()),
            Place::Refused(reason) => Err(reason.clone()),
            _ if is_zip(file) => match self.open(store, item, depth)? {
                Ok((zip, items)) if !items.is_empty() => {
                    return self.add_zipped(&zip, items, (&item.name, path), depth + 1);
                }
                empty => empty.map(drop),
            },
            _ if is_archive(file) => Err(message!("grade-archive")),
            _ if language.is_some() || Source::has_known_name(file) => {
                self.source_bytes = self.source_bytes.saturating_add(item.size());
                if self.source_bytes > MOST_SOURCE_MIB << 20 || self.sources.len() == MOST_SOURCES {
                    let (most, mib) = (MOST_SOURCES, MOST_SOURCE_MIB);
                    return Err(message!("grade-too-much-source", most, mib));
                }
                let mut bytes = Vec::new();
                store.copy(item, &mut bytes).and_then(|()| {
                    let source = Source::from_bytes(file, &bytes, language);
                    source.map(|it| self.sources.push(it)).map_err(|error| error.to_message())
                })
            }
            _ => Ok(()),
        };
        self.troubles.extend(read.err().map(|reason| (item.name.clone(), reason)));
        self.names.insert(path.to_owned(), item.name.clone());
        Ok(())
    }

    /// The outer error is a limit that was passed, and the inner one a fault of this zip alone.
    fn open(
        &mut self,
        store: &Store,
        zip: &Item,
        depth: usize,
    ) -> Result<Result<(Store, Vec<Item>), Message>, Message> {
        self.zip_bytes = self.zip_bytes.saturating_add(zip.size());
        if depth == MOST_NESTING {
            return Err(message!("grade-too-deep", most = MOST_NESTING));
        } else if self.zip_bytes > MOST_ZIP_MIB << 20 {
            return Err(message!("grade-too-large", mib = MOST_ZIP_MIB));
        }
        let mut file = tempfile::tempfile().map_err(|error| unreadable(&error))?;
        Ok(store.copy(zip, &mut file).and_then(|()| Store::of_zip(file, MOST_ENTRIES)))
    }

    fn add_zipped(
        &mut self,
        zip: &Store,
        items: Vec<Item>,
        (name, path): (&str, &str),
        depth: usize,
    ) -> Result<(), Message> {
        self.entries += items.len();
        if self.entries > MOST_ENTRIES {
            return Err(message!("grade-too-many-files", most = MOST_ENTRIES));
        }
        for item in items {
            let inside = |outer: &str| format!("{outer}/{}", item.litter().unwrap_or(&item.name));
            let (name, path) = (inside(name), inside(path));
            match item.litter() {
                Some(_) => drop(self.names.insert(path, name)),
                None => self.add(zip, &Item { name, ..item }, &path, depth)?,
            }
        }
        Ok(())
    }

    fn name_of(&self, program: &Source) -> String {
        self.names[&first_path(program)].clone()
    }

    /// Why it has no program, and the file that this is about.
    fn obstacle(&self) -> (Option<String>, Message) {
        let text = self.names.values().find(|name| is_text(Path::new(name)));
        match (self.troubles.first(), text) {
            (Some((name, reason)), _) => (Some(name.clone()), reason.clone()),
            (None, Some(name)) => {
                (Some(name.clone()), message!("grade-unknown-language", flag = "--language"))
            }
            (None, None) => (None, message!("grade-no-program")),
        }
    }
}

pub(crate) fn about(file: &str, remark: Message) -> Message {
    message!("about-file", file = printable(file), remark)
}

fn first_path(program: &Source) -> String {
    program.paths().take(1).map(|path| path.display().to_string()).collect()
}
