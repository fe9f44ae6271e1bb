//! One person's work: the programs in their files and zips, and the best of them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use statewalk_formats::printable;
use statewalk_runner::{Error, Interrupt, Language, Source};
use statewalk_words::{Message, message};

use crate::files::{Item, Place, Store, unreadable};
use crate::kinds::{is_archive, is_text, is_zip, language_for};
use statewalk_judge::{Examiner, Report, Speed, Verdict};

// The limits on one person's work. A real one has a few files of a few kilobytes.
pub(crate) const MOST_ENTRIES: usize = 50_000;
const MOST_NESTING: usize = 4;
const MOST_ZIP_MIB: u64 = 512;
const MOST_SOURCE_MIB: u64 = 32;
const MOST_SOURCES: usize = 500;
const MOST_JUDGED: usize = 10;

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

/// What came of someone's work.
pub(crate) struct Graded {
    /// The name of the file that the result is about, if it is about one.
    pub(crate) file: Option<String>,
    pub(crate) result: Result<Report, Message>,
    pub(crate) passed: Option<bool>,
    pub(crate) others: Vec<String>,
    pub(crate) notes: Vec<Message>,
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

    /// Its likeliest program, unless another is as likely.
    pub(crate) fn only_program(&self) -> Result<Source, Message> {
        match Source::programs(&self.sources).first().map(Vec::as_slice) {
            Some([program]) => Ok(program.clone()),
            Some(programs) => {
                let names = programs.iter().map(|program| printable(&self.name_of(program)));
                Err(message!("grade-several-programs", names = Vec::from_iter(names).join(", ")))
            }
            None => Err(match self.obstacle() {
                (Some(file), remark) => about(&file, remark),
                (None, remark) => remark,
            }),
        }
    }

    /// Judges its programs until one passes. It is `None` if the interrupt came first.
    pub(crate) fn grade(mut self, examiner: &Examiner, interrupt: &Interrupt) -> Option<Graded> {
        let groups = Source::programs(&self.sources).into_iter().enumerate();
        let mut programs =
            groups.flat_map(|(doubt, all)| all.into_iter().map(move |it| (doubt, it)));
        let mut judged = Vec::new();
        for (doubt, program) in programs.by_ref().take(MOST_JUDGED) {
            let result = match examiner.test_source(program.clone(), interrupt, |_| {}) {
                Err(Error::Interrupted) => return None,
                result => result.map_err(|error| error.to_message()),
            };
            self.troubles
                .extend(result.as_ref().err().map(|why| (self.name_of(&program), why.clone())));
            let is_passed = result.as_ref().is_ok_and(Report::is_passed);
            judged.push((merit(&result, doubt), program, result));
            if is_passed {
                break;
            }
        }

        let best = judged.into_iter().min_by_key(|(merit, ..)| Reverse(*merit));
        let used = best.iter().flat_map(|(_, program, _)| program.paths());
        let used = BTreeSet::from_iter(used.map(|path| path.display().to_string()));
        let (file, result) = match best {
            Some((_, program, result)) => (Some(self.name_of(&program)), result),
            None => (self.obstacle().0, Err(self.obstacle().1)),
        };
        let is_other = |name: &String| Some(name) != file.as_ref();
        let unused = self.names.iter().filter(|(path, _)| !used.contains(*path));
        let others = unused.map(|(_, name)| name.clone()).filter(is_other).collect();

        // Once a program has passed, nothing else could have changed the mark.
        let mut notes = Vec::new();
        if !result.as_ref().is_ok_and(Report::is_passed) {
            let troubles = self.troubles.into_iter().filter(|(name, _)| is_other(name));
            notes.extend(
                troubles.map(|(name, why)| {
                    message!("grade-other-unjudged", file = printable(&name), why)
                }),
            );
            notes.extend(
                programs.next().map(|_| message!("grade-too-many-programs", most = MOST_JUDGED)),
            );
        }
        // Each note is about something that was not judged, and might have passed.
        let passed = result.as_ref().ok().and_then(mark).filter(|_| notes.is_empty());
        Some(Graded { file, result, passed, others, notes })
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

/// Whether a program has passed, unless the judging ended before it had either passed or failed.
fn mark(report: &Report) -> Option<bool> {
    let has_failed = !matches!(report.verdict(), Verdict::Accepted | Verdict::Incomplete)
        || report.full_size().is_some_and(|it| it.speed() == Speed::Over);
    (report.is_passed() || has_failed).then(|| report.is_passed())
}

/// The greatest counts. Of two that got equally far, it is the one that is likelier to be the solution.
fn merit(result: &Result<Report, Message>, doubt: usize) -> impl Ord + Copy + use<> {
    let report = result.as_ref().ok();
    let is = |verdict| report.is_some_and(|it| it.verdict() == verdict);
    let standing =
        (report.is_some_and(Report::is_passed), is(Verdict::Accepted), is(Verdict::Incomplete));
    let cases = report.map_or(0, Report::cases);
    (standing, cases, Reverse(doubt), report.is_some(), !is(Verdict::CompileError))
}
