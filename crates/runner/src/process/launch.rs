//! The command line that starts a solution.
//!
//! | In `start` | Stands for |
//! |---|---|
//! | `{program}` | The executable that the build made |
//! | `{build}` | The folder of the build, which each run's own folder lies in |
//! | `{script}` | A copy of the source beside the input, where `__file__` will look for that |
//! | `{printed}` | What the build printed |
//! | `{java}` | The `java` that belongs to the compiler |
//! | `{main}` | The class with a `main` method |
//! | `{defines}` | A word for each name that the contest defines |
//! | `{jvm}`, `{script_stack_kib}`, `{thread_stack}` | Flags, and sizes, that follow from the run's limits |

mod jvm;

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::{fs, io};

use encoding_rs::Encoding;
use statewalk_words::{Message, message};

use crate::language::{LOCAL_ENCODING, Row, Watch};
use crate::process::build::{Build, Variant};
use crate::process::confinement::{self, Rights, Role, Toolchain};
use crate::process::{as_on_linux, companions, platform};
use crate::{Error, Execution, Limits, Source, regex};

/// Settings of the person's own, which a judge lacks. Java even announces its ones on stderr.
const PERSONAL_SETTINGS: [&str; 6] = [
    "JAVA_TOOL_OPTIONS",
    "JDK_JAVA_OPTIONS",
    "_JAVA_OPTIONS",
    "NODE_OPTIONS",
    "PYTHONINSPECT",
    "PYTHONWARNINGS",
];
/// CPython for macOS is linked with this stack, whatever the limit says.
const PYTHONS_STACK_ON_MACOS: u64 = 16 << 20;

#[derive(Debug)]
pub(crate) enum Launch {
    Typed {
        program: OsString,
        arguments: Vec<OsString>,
    },
    Built {
        source: Box<Source>,
        file: PathBuf,
        start: &'static [&'static str],
        placeholders: Placeholders,
        /// What the compiler said, with the names that the person knows.
        said: String,
        folder: PathBuf,
        variant: Variant,
        /// What it may read besides its build, if it is confined.
        toolchain: Option<Arc<Toolchain>>,
    },
}

impl Launch {
    /// `tool` has built the source as `file`, in this `run`.
    pub(crate) fn built(
        build: &Build<'_>,
        tool: &str,
        file: &Path,
        run: &Execution,
    ) -> Result<Self, Error> {
        let Build { source, folder, variant, .. } = *build;
        let row = source.language().row();
        let start = match (variant, row.watch) {
            (Variant::Watched, Some(Watch::Hosted { start, .. })) => start,
            _ => row.start,
        };
        let mut placeholders = Placeholders::of(source, folder)
            .with("{program}", [folder.join(program_name())])
            .with("{script}", [file])
            .with("{printed}", [String::from_utf8_lossy(&run.stdout).trim_end()]);
        if start.contains(&"{main}") {
            let main = jvm::main_class(&folder.join("classes"), &source.path)?;
            let none = || Error::Compile(message!("advice-java-main").to_string());
            // The first `java` on the path may be too old for this compiler's classes.
            let compiler =
                build.toolchain.as_ref().map_or(tool.as_ref(), |it| it.real(tool.as_ref()));
            placeholders = placeholders
                .with("{main}", [main.ok_or_else(none)?])
                .with("{java}", [beside(compiler, "java")]);
        }
        Ok(Self::Built {
            source: source.clone().into(),
            file: file.to_owned(),
            start,
            placeholders,
            said: in_own_words(&run.stderr, source, &[folder], file),
            folder: folder.to_owned(),
            variant,
            toolchain: build.toolchain.clone(),
        })
    }

    pub(crate) fn command(&self, limits: Limits, role: Role) -> Result<Command, Error> {
        let words = match self {
            Self::Typed { program, arguments } => {
                [program].into_iter().chain(arguments).cloned().collect()
            }
            Self::Built { start, placeholders, .. } => {
                let stack = platform::granted_stack(limits.stack()).clamp(256 << 10, 512 << 20);
                let thread_stack = limits.stack().unwrap_or(stack);
                let thread_stack = thread_stack.clamp(256 << 10, platform::LARGEST_THREAD_STACK);
                let placeholders = placeholders
                    .clone()
                    .with("{jvm}", jvm::flags(limits, thread_stack))
                    .with("{thread_stack}", [thread_stack.to_string()])
                    // The interpreter's own frames need some of the stack too.
                    .with("{script_stack_kib}", [(stack / 1_024 * 7 / 8).to_string()]);
                let mut words = placeholders.fill(start);
                if let (["{program}", ..], Some(stack)) = (*start, limits.stack()) {
                    words[0] = platform::with_stack(words[0].as_ref(), stack)?.into();
                }
                words
            }
        };
        let mut rights = Rights { role, readable: Vec::new(), writable: Vec::new() };
        match self {
            // It saves its counts beside its build.
            Self::Built { folder, variant: Variant::Watched, .. } => {
                rights.writable.push(folder.clone())
            }
            Self::Built { folder, .. } => rights.readable.push(folder.clone()),
            Self::Typed { .. } => {}
        }
        let mut command = confinement::command(self.toolchain(), rights, &words[0], limits.stack())
            .map_err(|error| Error::Start(words[0].display().to_string(), error))?;
        command.args(&words[1..]);
        if let Self::Built { source, .. } = self {
            set_environment(&mut command, source.language().row());
        }
        Ok(command)
    }

    /// `None` unless it is confined.
    pub(crate) fn toolchain(&self) -> Option<&Toolchain> {
        match self {
            Self::Built { toolchain, .. } => toolchain.as_deref(),
            Self::Typed { .. } => None,
        }
    }

    /// The bytes of stack that it gets when `wanted` is asked for, unless it keeps its own.
    pub(crate) fn granted_stack(&self, wanted: u64) -> Option<u64> {
        let start = match self {
            Self::Typed { .. } => &[],
            Self::Built { source, .. }
                if cfg!(target_os = "macos") && source.language().name() == "python" =>
            {
                return Some(PYTHONS_STACK_ON_MACOS);
            }
            Self::Built { start, .. } => *start,
        };
        let has = |placeholder| start.iter().any(|word| word.contains(placeholder));
        if has("{jvm}") || has("{thread_stack}") {
            Some(wanted.min(platform::LARGEST_THREAD_STACK))
        } else if has("{script_stack_kib}") {
            Some(platform::granted_stack(Some(wanted)))
        } else {
            platform::program_stack(wanted, has("{program}"))
        }
    }

    /// What its standard error is written in.
    pub(crate) fn encoding(&self) -> &'static Encoding {
        match self {
            Self::Typed { .. } => LOCAL_ENCODING,
            Self::Built { source, .. } => source.language().row().encoding,
        }
    }

    pub(crate) fn copy_script(&self, folder: &Path) -> io::Result<()> {
        match self {
            Self::Built { source, file, .. } if source.language().row().is_script() => {
                companions::save(source, folder)?;
                fs::write(folder.join(file), &*as_on_linux::text_to_build(source))
            }
            _ => Ok(()),
        }
    }

    /// Advice for a typed command that passes the memory limit.
    pub(crate) fn memory_advice(&self, limits: Limits) -> Option<Message> {
        let Self::Typed { program, arguments } = self else { return None };
        let sets_heap = |argument: &OsString| argument.as_encoded_bytes().starts_with(b"-Xmx");
        let is_java = Path::new(program).file_stem().is_some_and(|name| name == "java");
        (is_java && !arguments.iter().any(sets_heap))
            .then(|| message!("advice-java-heap", flags = jvm::heap_flags(limits).join(" ")))
    }
}

pub(crate) fn set_environment(command: &mut Command, row: &Row) {
    for name in PERSONAL_SETTINGS {
        command.env_remove(name);
    }
    command.envs(row.environment.iter().copied());
}

/// The program called `sibling` in the kit that `tool` belongs to, or else just that name.
pub(crate) fn beside(tool: impl AsRef<OsStr>, sibling: &str) -> PathBuf {
    let file = format!("{sibling}{}", std::env::consts::EXE_SUFFIX);
    let found = which::which(tool).ok();
    // On Windows a real path has a prefix that Java cannot start from.
    let real = found.as_ref().filter(|_| cfg!(unix)).and_then(|path| path.canonicalize().ok());
    let mut beside = real.into_iter().chain(found).map(|path| path.with_file_name(&file));
    beside.find(|path| path.is_file()).unwrap_or(sibling.into())
}

/// The name of the executable that a build makes.
pub(crate) fn program_name() -> String {
    format!("solution{}", std::env::consts::EXE_SUFFIX)
}

/// What a tool said of `file`, with the source's own name for that, and without the scratch `folders`.
pub(crate) fn in_own_words(said: &str, source: &Source, folders: &[&Path], file: &Path) -> String {
    let mut said = said.to_owned();
    for folder in folders {
        let folder = folder.join("").display().to_string();
        // Go writes Windows' paths with forward slashes.
        said = said.replace(&folder, "").replace(&folder.replace('\\', "/"), "");
    }
    let built_as = format!(r"(^|[^\w.]){}", regex_lite::escape(&file.display().to_string()));
    let rename = |found: &regex_lite::Captures<'_>| format!("{}{}", &found[1], source.name());
    regex(&built_as).replace_all(&said, rename).into_owned()
}

/// What the placeholders of a row stand for: any number of words each.
#[derive(Clone, Debug)]
pub(crate) struct Placeholders(Vec<(&'static str, Vec<OsString>)>);

impl Placeholders {
    /// Those that hold both for building `source` in `folder` and for starting it.
    pub(crate) fn of(source: &Source, folder: &Path) -> Self {
        let define = |name: &String| source.language().row().define.replace("{name}", name);
        Self(Vec::new())
            .with("{build}", [folder])
            .with("{defines}", source.defines.iter().map(define))
    }

    pub(crate) fn with(
        mut self,
        name: &'static str,
        words: impl IntoIterator<Item: AsRef<OsStr>>,
    ) -> Self {
        self.0.push((name, words.into_iter().map(|word| word.as_ref().to_owned()).collect()));
        self
    }

    /// A word of `template` that holds a placeholder is repeated for each word that it stands for.
    pub(crate) fn fill(&self, template: &[&str]) -> Vec<OsString> {
        let mut filled = Vec::new();
        for word in template {
            match self.0.iter().find_map(|(name, values)| Some((word.split_once(name)?, values))) {
                Some(((before, after), values)) => filled.extend(
                    values
                        .iter()
                        .map(|it| [before.as_ref(), &**it, after.as_ref()].join(OsStr::new(""))),
                ),
                None => filled.push(word.into()),
            }
        }
        filled
    }
}
