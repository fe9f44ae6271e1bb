//! A programming language: one row of [the table](table::ROWS).

mod advice;
mod inquiries;
mod table;

use std::fmt;
use std::path::Path;
use std::time::Duration;

use encoding_rs::Encoding;

use crate::{Crash, Limits};
pub(crate) use advice::Advice;
#[cfg(all(feature = "process", any(unix, windows)))]
pub(crate) use table::INCLUDE;
use table::ROWS;

/// What a program writes in, unless it is told otherwise: CP949, on Korean Windows.
pub(crate) const LOCAL_ENCODING: &Encoding =
    if cfg!(windows) { encoding_rs::EUC_KR } else { encoding_rs::UTF_8 };

/// A language that solutions can be written in.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Language(usize);

/// All that is known of a language. The words of `compile` and `start` may hold the placeholders
/// that `build.rs` and `launch.rs` list.
pub(crate) struct Row {
    pub(crate) name: &'static str,
    pub(crate) title: &'static str,
    pub(crate) extensions: &'static [&'static str],
    /// The name of the copy that is built. A script called `queue.py` would hide a standard module.
    pub(crate) file: &'static str,
    /// Whether an unchanged source is built where it lies instead, to find the files beside it.
    pub(crate) builds_in_place: bool,
    /// Finds, in a compiler's complaint, the name that it wants the file to have.
    pub(crate) wanted_file: Option<&'static str>,
    /// Finds an import. Its first group names the files that it wants.
    pub(crate) import: Option<&'static str>,
    /// Finds a name that a file defines for all others, if files are linked rather than imported.
    pub(crate) definition: Option<&'static str>,
    /// Further files that the build needs, and their text.
    pub(crate) project: &'static [(&'static str, &'static str)],
    /// The compilers, of which the first that works is used.
    pub(crate) tools: &'static [&'static str],
    /// How to learn where that compiler really lies. Without one, it lies where it is found.
    pub(crate) inquiry: Option<Inquiry>,
    /// The other tools that a build or a run may start.
    pub(crate) assistants: &'static [(&'static str, Option<Inquiry>)],
    /// What its compiler must read outside its toolchain, when it is confined.
    pub(crate) read_to_build: &'static [&'static str],
    /// Where a person gets the first of them.
    pub(crate) download: &'static str,
    pub(crate) compile: &'static [&'static str],
    /// Versions of the language, tried in turn: each refuses some programs that another takes.
    pub(crate) dialects: &'static [&'static str],
    /// How one of the contest's `{name}`s is defined.
    pub(crate) define: &'static str,
    /// Flags for a build that catches bad accesses to memory, and gives a crash its exact line.
    pub(crate) checks: &'static [&'static str],
    /// How to see which lines a run keeps executing.
    pub(crate) watch: Option<Watch>,
    /// A correct program. If it fails to build too, the tool is at fault.
    pub(crate) smallest: &'static str,
    pub(crate) start: &'static [&'static str],
    pub(crate) environment: &'static [(&'static str, &'static str)],
    /// What the compiler writes its messages in.
    pub(crate) compiler_encoding: &'static Encoding,
    /// What a program writes its standard error in.
    pub(crate) encoding: &'static Encoding,
    /// A factor on the contest's time, and seconds on top.
    pub(crate) time: (u32, u64),
    /// A factor on the contest's memory, and MiB on top.
    pub(crate) memory: (u64, u64),
    /// Whether it compiles a program while that runs, so that the first second is no guide to speed.
    pub(crate) warms_up: bool,
    /// Patterns for a crash's `exception`, `detail` and `line` in the source called `{file}`.
    pub(crate) crashes: &'static [&'static str],
    /// What mends a common compile error.
    pub(crate) advice: &'static [Advice],
    /// A language that runs the same source much faster.
    pub(crate) faster: Option<&'static str>,
}

impl Row {
    /// Whether a program runs from its source, and needs no `main`.
    pub(crate) fn is_script(&self) -> bool {
        self.start.contains(&"{script}")
    }

    /// Whether it is C or C++.
    pub(crate) fn is_native(&self) -> bool {
        self.compile.contains(&"{native}")
    }
}

/// A question to a tool about its own files.
#[derive(Clone, Copy)]
pub(crate) struct Inquiry {
    /// A program of the same kit that is asked in its place, being quicker to start.
    pub(crate) sibling: Option<&'static str>,
    pub(crate) arguments: &'static [&'static str],
    /// Finds paths in the answer. The name of a group says what its path is:
    ///
    /// | Group | Is |
    /// |---|---|
    /// | `program` | The tool itself |
    /// | `home` | A folder that is all the tool's |
    /// | `prefix` | A folder whose `bin`, `lib` and the like are the tool's |
    /// | `within` | Anything inside such a `bin` or `lib` |
    /// | `cache` | A folder that the compiler writes to |
    /// | Any other | The value of the variable of that name |
    pub(crate) places: &'static str,
}

/// A build that tells which lines it keeps executing.
#[derive(Clone, Copy)]
pub(crate) enum Watch {
    /// It is compiled with these further words, and `gcov` reads how often each line has run.
    Counted(&'static [&'static str]),
    /// It is started by a program of ours, which lists the lines on stderr.
    Hosted {
        compile: &'static [&'static str],
        start: &'static [&'static str],
        /// Whether the host sees lines only by interrupting the program now and then.
        is_sampled: bool,
    },
}

impl Language {
    /// Every language.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..ROWS.len()).map(Self)
    }

    /// The language with this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|language| language.name() == name)
    }

    /// The language that the extension of `path` stands for.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_lowercase();
        Self::all().find(|language| language.row().extensions.contains(&&*extension))
    }

    /// Its name for scripts, such as `cpp`.
    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// Its name for people, such as `C++`.
    pub fn title(self) -> &'static str {
        self.row().title
    }

    /// A contest's `limits` with this language's allowance of time and memory. The allowance is a
    /// factor and something on top, and some contests give no `extra_seconds`.
    pub fn allow(self, limits: Limits, extra_seconds: bool) -> Limits {
        let Row { time: (slower, seconds), memory: (larger, mib), .. } = *self.row();
        let extra = Duration::from_secs(if extra_seconds { seconds } else { 0 });
        limits
            .with_time(limits.time().saturating_mul(slower).saturating_add(extra))
            .with_memory(limits.memory().saturating_mul(larger).saturating_add(mib << 20))
    }

    /// The compiler's flag for each version of it, in the order in which they are tried.
    pub fn dialects(self) -> &'static [&'static str] {
        self.row().dialects
    }

    /// Whether it has a second build, which catches bad accesses to memory.
    pub fn has_checked_build(self) -> bool {
        !self.row().checks.is_empty()
    }

    /// Whether its programs get faster as they run.
    pub fn warms_up(self) -> bool {
        self.row().warms_up
    }

    /// A language that runs the same source much faster, as PyPy does Python's.
    pub fn faster(self) -> Option<Self> {
        Self::named(self.row().faster?)
    }

    /// The exception or fault that `stderr` reports, with its line in the source called `file`.
    pub fn crash(self, stderr: &str, file: &str) -> Option<Crash> {
        Crash::read(stderr, Some((self, &[(file, 0)])))
    }

    pub(crate) fn row(self) -> &'static Row {
        &ROWS[self.0]
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
