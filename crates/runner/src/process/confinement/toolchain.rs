//! Where a language's tools really lie, which is all that a confined process may read.
//!
//! What is on the path may be a version manager's shim, so each tool is asked, once. The asking is
//! not confined: no source is in sight.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use std::{env, fs, io};

use regex_lite::Regex;

use crate::language::{Inquiry, Row};
use crate::process::scratch::Scratch;
use crate::process::supervise::{supervise, text};
use crate::process::{launch, platform};
use crate::{End, Error, Interrupt, Limits, regex};

/// Where the system's own programs are installed.
const SYSTEM_PREFIXES: [&str; 3] = ["/usr", "/", "/usr/local"];
/// What belongs to programs in a prefix. The prefix itself may be someone's home or project.
static IN_A_PREFIX: LazyLock<Regex> =
    LazyLock::new(|| regex(r"^(bin|lib|lib32|lib64|libexec|include|pyvenv\.cfg|ssl|.+-linux-.+)$"));
/// The settings in `/etc` that loaders and runtimes read as they start.
const IN_ETC: &str = r"^(ld[.-].*|localtime|(java|python|pypy|clang|dotnet).*|crypto-policies)$";
const SYSTEM_FILES: [&str; 5] =
    ["/usr/share", "/etc/ssl/openssl.cnf", "/etc/pki/tls/openssl.cnf", "/nix/store", "/gnu/store"];
/// The one variable of ours that a toolchain may be unable to start without.
const LIBRARY_PATH: &str = "LD_LIBRARY_PATH";

/// The files of one language's tools.
#[derive(Debug, Default)]
pub(crate) struct Toolchain {
    /// The real program behind each tool's name.
    programs: BTreeMap<OsString, PathBuf>,
    pub(super) readable: Vec<PathBuf>,
    /// What only its compiler may read.
    pub(super) for_building: Vec<PathBuf>,
    /// Where a compiler keeps what it would otherwise build again each time.
    pub(super) caches: Vec<PathBuf>,
    /// Where a compiler finds the programs that it starts.
    pub(super) search_path: Vec<PathBuf>,
    pub(super) variables: Vec<(OsString, OsString)>,
}

impl Toolchain {
    /// The toolchain of `tool`, which is one of `row`'s.
    pub(crate) fn of(
        row: &'static Row,
        tool: &'static str,
        interrupt: &Interrupt,
    ) -> Result<Arc<Self>, Error> {
        static KNOWN: Mutex<BTreeMap<&str, Arc<Toolchain>>> = Mutex::new(BTreeMap::new());
        let known = || KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(toolchain) = known().get(tool) {
            return Ok(Arc::clone(toolchain));
        }
        let toolchain = Arc::new(Self::find(row, tool, interrupt)?);
        known().insert(tool, Arc::clone(&toolchain));
        Ok(toolchain)
    }

    fn find(row: &Row, tool: &str, interrupt: &Interrupt) -> Result<Self, Error> {
        let mut toolchain = Self::default();
        toolchain.add_tool(tool, row.inquiry, row, interrupt)?;
        for &(assistant, inquiry) in row.assistants {
            // If it is needed, the build will say so.
            if let Err(Error::Interrupted) = toolchain.add_tool(assistant, inquiry, row, interrupt)
            {
                return Err(Error::Interrupted);
            }
        }
        SYSTEM_PREFIXES.iter().for_each(|prefix| toolchain.add_prefix(prefix.as_ref()));
        toolchain.readable.extend(entries_named("/etc".as_ref(), &regex(IN_ETC)));
        toolchain.readable.extend(SYSTEM_FILES.map(PathBuf::from));
        toolchain.for_building = row.read_to_build.iter().map(PathBuf::from).collect();
        if let Some(folders) = env::var_os(LIBRARY_PATH) {
            toolchain.readable.extend(env::split_paths(&folders).filter(|it| it.is_absolute()));
            toolchain.variables.push((LIBRARY_PATH.into(), folders));
        }

        let private = [env::home_dir(), env::current_dir().ok(), Some(env::temp_dir())];
        let private = Vec::from_iter(private.iter().flatten().flat_map(fs::canonicalize));
        let real = toolchain.readable.iter().flat_map(fs::canonicalize);
        toolchain.readable =
            real.filter(|path| !private.iter().any(|own| own.starts_with(path))).collect();
        toolchain.readable.sort();
        toolchain.readable.dedup_by(|inner, outer| inner.starts_with(outer));
        Ok(toolchain)
    }

    /// The program to start for `name`.
    pub(crate) fn real<'a>(&'a self, name: &'a OsStr) -> &'a OsStr {
        self.programs.get(name).map_or(name, |path| path.as_os_str())
    }

    fn add_tool(
        &mut self,
        name: &str,
        inquiry: Option<Inquiry>,
        row: &Row,
        interrupt: &Interrupt,
    ) -> Result<(), Error> {
        let missing = |_| Error::Start(name.to_owned(), io::ErrorKind::NotFound.into());
        let mut program = std::path::absolute(which::which(name).map_err(missing)?)?;
        let places = match inquiry {
            Some(inquiry) => ask(name, inquiry, row, interrupt)?,
            None => vec![("within".to_owned(), program.clone())],
        };
        for (kind, path) in places {
            match kind.as_str() {
                "program" => program = path,
                "prefix" | "home" => {
                    let real = [path.join("bin").join(name), path.join(name)];
                    program = real.into_iter().find(|it| it.is_file()).unwrap_or(program);
                    self.add_prefix(&path);
                    self.add_prefixes_above(&path);
                    self.readable.extend((kind == "home").then_some(path));
                }
                "within" => self.add_prefixes_above(&path),
                "cache" => self.caches.extend(fs::create_dir_all(&path).ok().map(|()| path)),
                _ => self.variables.push((kind.into(), path.into())),
            }
        }
        self.readable.push(program.clone());
        self.programs.insert(name.into(), program);
        Ok(())
    }

    fn add_prefix(&mut self, prefix: &Path) {
        self.readable.extend(entries_named(prefix, &IN_A_PREFIX));
        self.search_path.push(prefix.join("bin"));
    }

    /// Adds each prefix that `path` lies in: a Java in conda's `lib/jvm` needs that `lib` too.
    fn add_prefixes_above(&mut self, path: &Path) {
        let Ok(real) = path.canonicalize() else { return };
        let is_part = |folder: &&Path| is_named(folder, &IN_A_PREFIX);
        real.ancestors().filter(is_part).flat_map(Path::parent).for_each(|it| self.add_prefix(it));
    }
}

/// The places that `tool` tells of, each with the name of the group that found it.
fn ask(
    tool: &str,
    inquiry: Inquiry,
    row: &Row,
    interrupt: &Interrupt,
) -> Result<Vec<(String, PathBuf)>, Error> {
    let folder = Scratch::new()?;
    let asked = inquiry.sibling.map_or(tool.into(), |sibling| launch::beside(tool, sibling));
    let mut command = platform::command(asked.as_ref(), None)?;
    launch::set_environment(&mut command, row);
    command.args(inquiry.arguments).env("LANGUAGE", "en");
    command.stdin(Stdio::null()).current_dir(folder.path());
    let limits = Limits::default().with_time(crate::process::build::BUILD_TIME);
    let run = supervise(command, None, encoding_rs::UTF_8, limits.with_memory(1 << 30), interrupt)?;
    let said = text(&run.stdout, encoding_rs::UTF_8) + &run.stderr;
    if run.end != End::Success {
        return Err(Error::BrokenTool(tool.to_owned(), said));
    }
    let (pattern, mut places) = (regex(inquiry.places), Vec::new());
    for found in pattern.captures_iter(&said) {
        for group in pattern.capture_names().flatten() {
            // A pattern cannot have two groups of one name, so a digit may follow it.
            let kind = group.trim_end_matches(char::is_numeric).to_owned();
            places.extend(found.name(group).map(|path| (kind, path.as_str().into())));
        }
    }
    Ok(places)
}

fn entries_named(folder: &Path, pattern: &Regex) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).filter(|path| is_named(path, pattern)).collect()
}

fn is_named(path: &Path, pattern: &Regex) -> bool {
    path.file_name().is_some_and(|name| pattern.is_match(&name.to_string_lossy()))
}
