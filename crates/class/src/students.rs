//! A class in which each entry of a folder or a zip is one student's work.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use statewalk_runner::{Interrupt, Language};
use statewalk_words::{Message, message};

use crate::files::{Item, Place, Store};
use crate::label::Label;
use crate::matching::{self, Owner};
use crate::work::{Graded, Work};
use crate::{Row, names};
use statewalk_judge::{Examiner, Student};

/// The most entries in the zip of a whole class.
const MOST_ENTRIES: usize = 200_000;
/// How many folders, one inside the other, may be around the entries.
const MOST_WRAPPERS: usize = 3;

/// The files of one entry.
#[derive(Debug)]
struct Entry {
    name: String,
    label: Label,
    items: Vec<Item>,
}

#[derive(Debug)]
pub(crate) struct Students {
    path: PathBuf,
    store: Store,
    entries: Vec<Entry>,
    pub(crate) owners: Vec<Owner>,
    pub(crate) skipped: BTreeSet<String>,
}

impl Students {
    /// `own` are the teacher's own files and folders, which may lie among the entries.
    pub(crate) fn find(
        path: &Path,
        roster: Option<Vec<Student>>,
        own: &[&Path],
    ) -> Result<Self, Message> {
        let (store, mut items) = Store::open(path, MOST_ENTRIES)?;
        let root = path.canonicalize().unwrap_or_default();
        let inside =
            |own: &&Path| Some(own.canonicalize().ok()?.strip_prefix(&root).ok()?.to_owned());
        let own =
            own.iter().filter_map(inside).map(|path| names::composed(&path).replace('\\', "/"));
        let own = Vec::from_iter(own.filter(|name| !name.is_empty()));

        let mut skipped = BTreeSet::new();
        items.retain(|item| {
            let own = own.iter().find(|own| Path::new(&item.name).starts_with(own));
            let stray = item.litter().or(own.map(String::as_str));
            skipped.extend(stray.map(str::to_owned));
            stray.is_none()
        });
        // A zip need not list folders, and one with only litter in it is still a student's.
        let parents = skipped.iter().filter_map(|name| name.rsplit_once('/'));
        items.extend(parents.map(|(name, _)| Item { name: name.to_owned(), place: Place::Folder }));
        items.sort_by(|one, other| one.name.cmp(&other.name));

        let entries = entries(items, 0, path.is_file());
        let labels = Vec::from_iter(entries.iter().map(|entry| entry.label.clone()));
        let owners = matching::owners(&labels, roster);
        Ok(Self { path: path.to_owned(), store, entries, owners, skipped })
    }

    /// The files on a disk that are read.
    pub(crate) fn paths(&self) -> Vec<&Path> {
        let items = self.entries.iter().flat_map(|entry| &entry.items);
        let files = items.filter_map(|item| match &item.place {
            Place::Disk { path, .. } => Some(path.as_path()),
            _ => None,
        });
        [self.path.as_path()].into_iter().chain(files).collect()
    }

    pub(crate) fn grade(
        &self,
        index: usize,
        language: Option<Language>,
        examiner: &Examiner,
        interrupt: &Interrupt,
    ) -> Row {
        let owner = &self.owners[index];
        let entries = owner.entries.iter().map(|&entry| &self.entries[entry]);
        let items = entries.clone().flat_map(|entry| {
            let own_name = entry.label.file.as_deref();
            let own_name = move |item: &Item| own_name.filter(|_| item.name == entry.name);
            entry.items.iter().map(move |item| (item, own_name(item).unwrap_or(&item.name)))
        });
        let unjudged = |reason| {
            let others = entries.clone().skip(1).map(|entry| entry.name.clone()).collect();
            Graded { file: None, result: Err(reason), passed: None, others, notes: Vec::new() }
        };
        let graded = match owner.entries.is_empty() {
            true if owner.is_in_doubt => Some(unjudged(message!("grade-perhaps-nothing"))),
            true => Some(Graded {
                passed: Some(false),
                ..unjudged(message!("grade-handed-in-nothing"))
            }),
            false if interrupt.is_raised() => None,
            false => match Work::read(&self.store, items, language) {
                Ok(work) => work.grade(examiner, interrupt),
                Err(limit) => Some(unjudged(limit)),
            },
        };

        let is_unfinished = graded.is_none();
        let Graded { file, result, passed, mut others, notes } =
            graded.unwrap_or_else(|| unjudged(message!("grade-unfinished")));
        let name = file.or_else(|| entries.clone().next().map(|entry| entry.name.clone()));
        others.retain(|other| Some(other) != name.as_ref());
        let notes = [owner.student.notes.clone(), notes].concat();
        let mut student = owner.student.clone();
        (student.passed, student.others, student.notes) = (passed, others, notes);
        Row {
            file: name.as_ref().map(|name| names::text(&self.path.join(name))).unwrap_or_default(),
            name: name.unwrap_or_default(),
            student: Some(student),
            result,
            is_unfinished,
        }
    }
}

/// Sorts `items` by the part of their names at `depth`, or deeper if one folder wraps the class.
fn entries(items: Vec<Item>, depth: usize, is_zip: bool) -> Vec<Entry> {
    let mut by_name = BTreeMap::<_, Vec<_>>::new();
    for item in items {
        let parts = Vec::from_iter(item.name.split('/').take(depth + 1));
        if parts.len() > depth {
            by_name.entry(parts.join("/")).or_default().push(item);
        }
    }
    let entry = |(name, items): (String, Vec<Item>)| {
        let is_folder = items.iter().any(|it| it.name != name || matches!(it.place, Place::Folder));
        let label = Label::of(name.rsplit('/').next().unwrap_or_default(), is_folder);
        Entry { name, label, items }
    };
    let found = Vec::from_iter(by_name.into_iter().map(entry));

    // It is a wrapper if what it holds is numbered as students are, or a zip is just that folder.
    if let [only] = &found[..]
        && only.label.site_number.is_none()
        && depth < MOST_WRAPPERS
    {
        let inner = entries(only.items.clone(), depth + 1, false);
        let is_another = |it: &Entry| {
            it.label.site_number.is_some()
                || (it.label.id.is_some() && it.label.id != only.label.id)
        };
        if inner.iter().any(is_another) || (is_zip && inner.len() > 1 && only.label.id.is_none()) {
            return inner;
        }
    }
    found
}
