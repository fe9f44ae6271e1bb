//! A class in which each entry of a folder or a zip is one student's work.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use statewalk_words::{Message, message};

use crate::entries::{self, Entry};
use crate::feedback::Subject;
use crate::files::{Item, Place, Store};
use crate::matching::{self, Index, Owner, Standing};
use crate::roster::Roster;
use crate::upload::{self, PageFolder};
use crate::work::{Graded, Work};
use crate::{Grader, Row, names};

/// The most entries in the zip of a whole class.
const MOST_ENTRIES: usize = 200_000;

#[derive(Debug)]
pub(crate) struct Students {
    path: PathBuf,
    store: Store,
    entries: Vec<Entry>,
    pub(crate) roster: Option<Roster>,
    /// The roster's people in its order, and then the others.
    pub(crate) owners: Vec<Owner>,
    skipped: BTreeSet<String>,
}

impl Students {
    /// `own` are the teacher's own files and folders, which may lie among the entries.
    pub(crate) fn find(
        path: &Path,
        roster: Option<Roster>,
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

        let index = Index::of(roster.as_ref().map_or(&[], |roster| &roster.people));
        let entries = entries::of(items, path.is_file(), &index);
        let labels = Vec::from_iter(entries.iter().map(|entry| entry.label.clone()));
        let owners = matching::owners(&labels, &index);
        Ok(Self { path: path.to_owned(), store, entries, roster, owners, skipped })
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

    pub(crate) fn notes(&self) -> Vec<Message> {
        let skipped = names::listed(self.skipped.iter().cloned());
        let skipped = skipped.map(|(count, paths)| message!("grade-skipped", count, paths));
        let repeated = self.store.repeats_a_name().then(|| message!("grade-repeated-name"));
        skipped.into_iter().chain(repeated).collect()
    }

    fn entries_of<'a>(&'a self, owner: &'a Owner) -> impl Iterator<Item = &'a Entry> + Clone {
        owner.entries.iter().map(|&entry| &self.entries[entry])
    }

    /// What the page of the row at `index` is named after.
    pub(crate) fn subject(&self, index: usize) -> Subject<'_> {
        let owner = &self.owners[index];
        let is_unmatched = owner.standing == Standing::Unmatched;
        let is_only_an_entry = owner.handle.is_none() && (is_unmatched || self.roster.is_none());
        let entry = self.entries_of(owner).next().filter(|_| is_only_an_entry);
        let name = owner.student.name.as_str();
        let (name, path) = entry.map_or((name, name), |it| (it.own_name(), &it.name));
        Subject { name, path, handle: owner.handle.as_deref(), is_unmatched }
    }

    pub(crate) fn page_folders(&self) -> Vec<PageFolder> {
        let people = self.roster.as_ref().map_or(&[][..], |roster| &roster.people);
        upload::folders(&self.entries, &self.owners, people)
    }

    pub(crate) fn grade(&self, index: usize, grader: &Grader<'_>) -> Row {
        let owner = &self.owners[index];
        let (entries, is_in_doubt) = (self.entries_of(owner), owner.standing == Standing::InDoubt);
        let unjudged =
            |reason| Graded::unjudged(reason, entries.clone().map(|it| it.name.clone()).collect());
        let graded = match owner.entries.is_empty() {
            true if is_in_doubt => Some(unjudged(message!("grade-perhaps-nothing"))),
            true => Some(Graded {
                passed: Some(false),
                ..unjudged(message!("grade-handed-in-nothing"))
            }),
            false if grader.interrupt.is_raised() => None,
            false => match Work::of_entries(&self.store, entries.clone(), grader.language) {
                Ok(work) => work.grade(grader.problem, &grader.examiner, grader.interrupt),
                Err(limit) => Some(unjudged(limit)),
            },
        };

        let is_unfinished = graded.is_none();
        let mut graded = graded.unwrap_or_else(|| unjudged(message!("grade-unfinished")));
        if is_in_doubt && graded.passed == Some(false) {
            graded.passed = None;
            graded.notes.push(message!("grade-perhaps-more"));
        }
        let name = graded.file.or_else(|| entries.clone().next().map(|entry| entry.name.clone()));
        graded.others.retain(|other| Some(other) != name.as_ref());
        let mut student = owner.student.clone();
        (student.passed, student.built, student.others) =
            (graded.passed, graded.built, graded.others);
        student.notes.extend(graded.notes);
        Row {
            file: name.as_ref().map(|name| names::text(&self.path.join(name))).unwrap_or_default(),
            name: name.unwrap_or_default(),
            student: Some(student),
            result: graded.result,
            is_unfinished,
        }
    }
}
