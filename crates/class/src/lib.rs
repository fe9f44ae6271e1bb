#![doc = include_str!("../README.md")]

mod archive;
mod files;
mod kinds;
mod label;
mod matching;
mod names;
mod roster;
mod search;
mod students;
mod work;

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{fs, thread};

use statewalk_runner::{Error, Interrupt, Language, Source};
use statewalk_words::{Message, message};

use files::{Store, unreadable};
pub use kinds::is_work;
use names::Names;
use search::{Entry, Found};
use statewalk_judge::{Examiner, Judge, Options, Report, Student};
use students::Students;
use work::{Work, about};

/// What a class has handed in, sorted into the rows that it will get.
#[derive(Debug)]
pub struct Roll {
    entries: Entries,
    language: Option<Language>,
}

#[derive(Debug)]
enum Entries {
    Files(Found, Names),
    Students(Students),
}

/// The result for one file or one student of a [`Roll`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Row {
    /// Its file's path, without the folder that all entries share.
    pub name: String,
    /// The whole path. Bytes that are not Unicode are escaped. Both are empty for a student who
    /// handed in nothing.
    pub file: String,
    /// Whose it is, in a roll [of students](Roll::of_students).
    pub student: Option<Student>,
    /// Its report, or why it has none.
    pub result: Result<Report, Message>,
    /// Whether it has no report because grading was interrupted.
    pub is_unfinished: bool,
}

impl Roll {
    /// A row for each source under `paths`, and for each folder or archive that may be a student
    /// with nothing to judge. `language` is for files whose names do not tell theirs.
    pub fn of(paths: &[PathBuf], language: Option<Language>) -> Self {
        let found = Found::under(paths, language.is_some());
        Self { entries: Entries::Files(found, Names::under(paths)), language }
    }

    /// A row for each student with an entry in the folder or zip at `path`, or on the `roster`, a
    /// CSV file. `outputs` are files and folders of the caller's, which are no student's work.
    ///
    /// # Errors
    ///
    /// If `path` or the roster cannot be read.
    pub fn of_students(
        path: &Path,
        roster: Option<&Path>,
        outputs: &[&Path],
        language: Option<Language>,
    ) -> Result<Self, Message> {
        let read = |path: &Path| {
            let bytes = fs::read(path).map_err(|error| unreadable(&error));
            bytes.and_then(|it| roster::read(&it)).map_err(|why| about(&names::text(path), why))
        };
        let own = [outputs, roster.as_slice()].concat();
        let students = Students::find(path, roster.map(read).transpose()?, &own);
        let students = students.map_err(|why| about(&names::text(path), why))?;
        Ok(Self { entries: Entries::Students(students), language })
    }

    /// The files and folders that grading reads.
    pub fn paths(&self) -> Vec<&Path> {
        match &self.entries {
            Entries::Files(found, _) => found.entries.iter().map(|it| it.path.as_path()).collect(),
            Entries::Students(students) => students.paths(),
        }
    }

    /// What each row is called, in their order: its student's label, or else its name.
    pub fn labels(&self) -> Vec<String> {
        match &self.entries {
            Entries::Files(found, names) => {
                found.entries.iter().map(|it| names.of(&it.path)).collect()
            }
            Entries::Students(all) => all.owners.iter().map(|it| it.student.label()).collect(),
        }
    }

    /// What the teacher should know: what was skipped, and which folders have several sources.
    pub fn notes(&self) -> Vec<Message> {
        match &self.entries {
            Entries::Files(found, names) => found.notes(names),
            Entries::Students(students) => {
                let skipped = names::listed(students.skipped.iter().cloned());
                Vec::from_iter(
                    skipped.map(|(count, paths)| message!("grade-skipped", count, paths)),
                )
            }
        }
    }

    /// Judges every entry with [the same tests](Options::with_equal_tests), and returns a row for
    /// each, even if `interrupt` is raised. By then no process or scratch file is left.
    ///
    /// `jobs` solutions are judged at once, or one for each core. After each one, `progress` is told
    /// how many are done.
    pub fn grade(
        &self,
        judge: Judge,
        options: Options,
        jobs: Option<NonZero<usize>>,
        interrupt: &Interrupt,
        progress: impl Fn(usize) + Sync,
    ) -> Vec<Row> {
        let jobs = jobs.or_else(|| thread::available_parallelism().ok());
        let options = options.with_jobs(NonZero::<usize>::MIN).with_equal_tests();
        let examiner = Examiner::new(judge, options);
        let row = |index: usize| match &self.entries {
            Entries::Students(students) => {
                students.grade(index, self.language, &examiner, interrupt)
            }
            Entries::Files(found, names) => {
                let entry = &found.entries[index];
                let result = grade(&examiner, entry, self.language, interrupt);
                Row {
                    name: names.of(&entry.path),
                    file: names::text(&entry.path),
                    student: None,
                    is_unfinished: result.is_none(),
                    result: result.unwrap_or_else(|| Err(message!("grade-unfinished"))),
                }
            }
        };

        let rows = vec![OnceLock::new(); self.labels().len()];
        let (next, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let work = || {
            while let index = next.fetch_add(1, Relaxed)
                && let Some(slot) = rows.get(index)
            {
                slot.get_or_init(|| row(index));
                progress(done.fetch_add(1, Relaxed) + 1);
            }
        };
        // These cannot be rayon's threads. The solvers use rayon, so a thread that waited for one
        // would start another solution meanwhile. That could deadlock on the suite, which the first
        // solution builds under a lock.
        thread::scope(|scope| {
            for _ in 0..jobs.map_or(1, NonZero::get).min(rows.len()) {
                scope.spawn(work);
            }
        });
        rows.into_iter().filter_map(OnceLock::into_inner).collect()
    }
}

/// The program in one person's folder or zip. `language` is as for [`Roll::of`].
///
/// # Errors
///
/// If it cannot be read, or holds no program, or several that are equally likely to be the solution.
pub fn program_in(path: &Path, language: Option<Language>) -> Result<Source, Message> {
    let program = Store::open(path, work::MOST_ENTRIES).and_then(|(store, items)| {
        let items = items.iter().filter(|item| item.litter().is_none());
        Work::read(&store, items.map(|item| (item, &*item.name)), language)?.only_program()
    });
    program.map_err(|why| about(&names::text(path), why))
}

/// A report or why there can be none. It is `None` if the interrupt came first.
fn grade(
    examiner: &Examiner,
    entry: &Entry,
    language: Option<Language>,
    interrupt: &Interrupt,
) -> Option<Result<Report, Message>> {
    if let Some(obstacle) = &entry.obstacle {
        return Some(Err(obstacle.clone()));
    }
    if interrupt.is_raised() {
        return None;
    }
    let source = Source::read(&entry.path, kinds::language_for(&entry.path, language));
    match source.and_then(|source| examiner.test_source(source, interrupt, |_| {})) {
        Ok(report) => Some(Ok(report)),
        Err(Error::Interrupted) => None,
        Err(error) => Some(Err(error.to_message())),
    }
}
