#![doc = include_str!("../README.md")]

mod archive;
mod entries;
mod feedback;
mod files;
mod kinds;
mod label;
mod matching;
mod names;
mod pool;
mod relevance;
mod roster;
mod search;
mod student;
mod students;
mod upload;
mod walk;
mod words;
mod work;

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::{fs, thread};

use statewalk_cases::ProblemKind;
use statewalk_judge::{Examiner, Judge, Options, Report};
use statewalk_runner::{Error, Interrupt, Language, Source};
use statewalk_words::{Message, message};

use feedback::Subject;
pub use feedback::other_pages;
use files::{Store, unreadable};
pub use kinds::is_work;
use names::Names;
pub use roster::Gradebook;
use roster::Roster;
use search::{Entry, Found};
pub use student::Student;
use students::Students;
pub use upload::{PageFolder, zip_of_pages};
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
    Students(Box<Students>),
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
            bytes.and_then(|it| Roster::read(&it)).map_err(|why| about(&names::text(path), why))
        };
        let own = [outputs, roster.as_slice()].concat();
        let students = Students::find(path, roster.map(read).transpose()?, &own);
        let students = students.map_err(|why| about(&names::text(path), why))?;
        Ok(Self { entries: Entries::Students(Box::new(students)), language })
    }

    /// The files and folders that grading reads.
    pub fn paths(&self) -> Vec<&Path> {
        match &self.entries {
            Entries::Files(found, _) => found.entries.iter().map(|it| it.path.as_path()).collect(),
            Entries::Students(students) => students.paths(),
        }
    }

    /// How many rows it has.
    pub fn count(&self) -> usize {
        match &self.entries {
            Entries::Files(found, _) => found.entries.len(),
            Entries::Students(students) => students.owners.len(),
        }
    }

    /// The path of each row's page in a folder. It does not depend on the other rows. An entry that
    /// matches nobody on the roster has its page in a folder of its own.
    pub fn page_names(&self) -> Vec<PathBuf> {
        match &self.entries {
            Entries::Files(found, names) => {
                let names = Vec::from_iter(found.entries.iter().map(|it| names.of(&it.path)));
                let subjects = names.iter().map(|name| Subject {
                    name,
                    path: name,
                    handle: None,
                    is_unmatched: false,
                });
                feedback::page_names(&Vec::from_iter(subjects))
            }
            Entries::Students(students) => feedback::page_names(&Vec::from_iter(
                (0..self.count()).map(|it| students.subject(it)),
            )),
        }
    }

    /// The folders of a [zip](zip_of_pages) for the course site: one for each entry, named as that was.
    pub fn page_folders(&self) -> Vec<PageFolder> {
        upload::distinct(match &self.entries {
            Entries::Files(found, names) => {
                let names = found.entries.iter().map(|entry| names.of(&entry.path));
                names.enumerate().map(|(row, name)| PageFolder::new(name, row)).collect()
            }
            Entries::Students(students) => students.page_folders(),
        })
    }

    /// The roster with the marks of these `rows`, which [`grade`](Self::grade) gave, unless it has none.
    pub fn gradebook(&self, rows: &[Row]) -> Option<Gradebook> {
        let Entries::Students(students) = &self.entries else { return None };
        let marks = Vec::from_iter(rows.iter().map(|row| row.student.as_ref()?.passed));
        Some(students.roster.as_ref()?.gradebook(&marks))
    }

    /// What the teacher should know: what was skipped, and which folders have several sources.
    pub fn notes(&self) -> Vec<Message> {
        match &self.entries {
            Entries::Files(found, names) => found.notes(names),
            Entries::Students(students) => students.notes(),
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
        let (examiner, problem) = (Examiner::new(judge, options), judge.contest().problem);
        let grader = Grader { examiner, problem, language: self.language, interrupt };
        let row = |index: usize| match &self.entries {
            Entries::Students(students) => students.grade(index, &grader),
            Entries::Files(found, names) => {
                let entry = &found.entries[index];
                let result = grader.grade_file(entry);
                Row {
                    name: names.of(&entry.path),
                    file: names::text(&entry.path),
                    student: None,
                    is_unfinished: result.is_none(),
                    result: result.unwrap_or_else(|| Err(message!("grade-unfinished"))),
                }
            }
        };
        pool::map(self.count(), jobs.unwrap_or(NonZero::<usize>::MIN), row, progress)
    }
}

/// The program for `judge`'s problem in one person's folder or zip. `language` is as for [`Roll::of`].
///
/// # Errors
///
/// If it cannot be read, or holds no program, or several that are equally likely to be the solution.
pub fn program_in(
    path: &Path,
    judge: Judge,
    language: Option<Language>,
) -> Result<Source, Message> {
    let program = Store::open(path, work::MOST_ENTRIES).and_then(|(store, items)| {
        let items = items.iter().filter(|item| item.litter().is_none());
        Work::read(&store, items.map(|item| (item, &*item.name)), language)?
            .only_program(judge.contest().problem)
    });
    program.map_err(|why| about(&names::text(path), why))
}

/// What every row is judged with.
struct Grader<'a> {
    examiner: Examiner,
    problem: ProblemKind,
    language: Option<Language>,
    interrupt: &'a Interrupt,
}

impl Grader<'_> {
    /// A report or why there can be none. It is `None` if the interrupt came first.
    fn grade_file(&self, entry: &Entry) -> Option<Result<Report, Message>> {
        if let Some(obstacle) = &entry.obstacle {
            return Some(Err(obstacle.clone()));
        }
        if self.interrupt.is_raised() {
            return None;
        }
        let source = Source::read(&entry.path, kinds::language_for(&entry.path, self.language));
        match source.and_then(|source| self.examiner.test_source(source, self.interrupt, |_| {})) {
            Ok(report) => Some(Ok(report)),
            Err(Error::Interrupted) => None,
            Err(error) => Some(Err(error.to_message())),
        }
    }
}
