//! Building a source in a scratch folder, by its language's row.
//!
//! | In `compile` | Stands for |
//! |---|---|
//! | `{source}` | The file to build |
//! | `{others}` | The other files of its program that are compiled on their own |
//! | `{home}` | The folder that the source came from |
//! | `{dialect}` | One of the row's dialects |
//! | `{native}` | What a C or C++ compiler needs on this system |
//! | `{program}` | The executable to make, by a relative path: MinGW's linker fails on Korean ones |
//! | `{defines}` | As in [`Launch`] |

use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::Arc;
use std::time::Duration;
use std::{fs, io};

use statewalk_words::message;

use crate::language::{Row, Watch};
use crate::process::confinement::{self, Rights, Role, Toolchain};
use crate::process::launch::{self, Launch, Placeholders, program_name};
use crate::process::supervise::{supervise, text};
use crate::process::{companions, platform};
use crate::{End, Error, Execution, Interrupt, Limits, Source, regex};

/// The exit code of the `python` that Windows comes with. Its words depend on the system's language.
const STORE_PLACEHOLDER: i32 = 9009;

/// The CPU time that a compiler gets.
pub(crate) const BUILD_TIME: Duration = Duration::from_secs(180);

/// What a build is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Variant {
    /// Optimised, as judges do.
    Plain,
    /// With the row's checks.
    Checked,
    /// With the row's way to see which lines run.
    Watched,
}

#[derive(Clone)]
pub(crate) struct Build<'a> {
    pub(crate) source: &'a Source,
    pub(crate) folder: &'a Path,
    pub(crate) variant: Variant,
    /// The files of the tool that is being tried, if it is confined to them.
    pub(crate) toolchain: Option<Arc<Toolchain>>,
    pub(crate) interrupt: &'a Interrupt,
}

impl Build<'_> {
    /// Builds with the first tool that works, and the first dialect that takes the source.
    pub(crate) fn run(&self, is_confined: bool) -> Result<Launch, Error> {
        for (name, text) in self.row().project {
            let path = self.folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(self.folder))?;
            fs::write(path, text)?;
        }
        let (mut broken, mut placeholder) = (None, None);
        for tool in self.row().tools {
            let toolchain = is_confined.then(|| Toolchain::of(self.row(), tool, self.interrupt));
            let build = toolchain.transpose().map(|toolchain| Self { toolchain, ..self.clone() });
            match build.and_then(|build| build.with_tool(tool)) {
                Err(Error::Start(_, error)) if error.kind() == io::ErrorKind::NotFound => {}
                // A version manager's shim fails without a word when its tool is missing.
                Err(Error::BrokenTool(_, said)) if said.trim().is_empty() => {}
                Err(error @ Error::BrokenTool(..)) => drop(broken.get_or_insert(error)),
                Err(error @ Error::StorePlaceholder(_)) => drop(placeholder.get_or_insert(error)),
                built => return built,
            }
        }
        Err(broken.or(placeholder).unwrap_or(Error::MissingTool(self.row().tools[0].to_owned())))
    }

    fn row(&self) -> &'static Row {
        self.source.language().row()
    }

    fn with_tool(&self, tool: &str) -> Result<Launch, Error> {
        companions::save(self.source, self.folder)?;
        let mut complaints = Vec::new();
        for dialect in self.row().dialects {
            let (file, run) = self.compile_source(tool, dialect)?;
            let said = self.said(&run);
            match &run.end {
                End::Success => return Launch::built(self, tool, &file, &run),
                End::Code(STORE_PLACEHOLDER) if tool.starts_with("python") => {
                    return Err(Error::StorePlaceholder(tool.to_owned()));
                }
                end if end.is_crash() && said.contains("No space left on device") => {
                    return Err(Error::Io(io::ErrorKind::StorageFull.into()));
                }
                end if end.is_crash() => {
                    let said = launch::in_own_words(&said, self.source, &[self.folder], &file);
                    complaints.push((dialect, said));
                }
                _ => {
                    return Err(Error::Compile(message!("runner-endless-build", tool).to_string()));
                }
            }
        }

        complaints.sort_by_key(|(_, said)| distraction(said, &self.source.name()));
        // Some compilers take every file in the folder.
        companions::remove(self.source, self.folder)?;
        let smallest = self.save(&companions::free_name(self.source), self.row().smallest)?;
        let mut broken = None;
        for (dialect, complaint) in complaints {
            // An old compiler refuses even a correct program in a dialect that it does not know.
            let control = self.compile(tool, dialect, &smallest, &[])?;
            if control.end == End::Success {
                return Err(Error::Compile(complaint));
            }
            broken.get_or_insert(self.said(&control));
        }
        Err(Error::BrokenTool(tool.to_owned(), broken.unwrap_or_default()))
    }

    fn said(&self, run: &Execution) -> String {
        run.stderr.clone() + &text(&run.stdout, self.row().compiler_encoding)
    }

    /// Returns the file that was compiled, and how that went.
    fn compile_source(&self, tool: &str, dialect: &str) -> Result<(PathBuf, Execution), Error> {
        let text = companions::text_to_build(self.source, self.source);
        let others = companions::compiled(self.source);
        let is_unchanged = self.source.is_verbatim && text == self.source.text();
        let file = match self.row().builds_in_place && is_unchanged {
            true => self.source.path.clone(),
            false => self.save(&companions::free_name(self.source), &text)?,
        };
        let run = self.compile(tool, dialect, &file, &others)?;
        let wanted = self.row().wanted_file.and_then(|name| regex(name).captures(&run.stderr));
        match wanted {
            Some(wanted) => {
                let file = self.save(&wanted[1], &text)?;
                let run = self.compile(tool, dialect, &file, &others)?;
                Ok((file, run))
            }
            None => Ok((file, run)),
        }
    }

    fn save(&self, name: &str, text: &str) -> io::Result<PathBuf> {
        fs::write(self.folder.join(name), text).map(|()| name.into())
    }

    fn compile(
        &self,
        tool: &str,
        dialect: &str,
        file: &Path,
        others: &[&str],
    ) -> Result<Execution, Error> {
        let home = self.source.path.parent().filter(|folder| folder.is_absolute());
        let placeholders = Placeholders::of(self.source, self.folder)
            .with("{source}", [file])
            .with("{program}", [program_name()])
            .with("{native}", platform::NATIVE_FLAGS)
            .with("{others}", others)
            .with("{home}", [home.unwrap_or(Path::new("."))])
            .with("{dialect}", [dialect]);
        // A source that is built where it lies can read its own files there, and no others.
        let own_files = self.source.paths().filter(|path| path.is_absolute());
        let readable = own_files.map(Path::to_owned).collect();
        let rights = Rights { role: Role::Tool, readable, writable: Vec::new() };
        let mut command =
            confinement::command(self.toolchain.as_deref(), rights, tool.as_ref(), None)?;
        command.args(placeholders.fill(self.row().compile));
        command.args(match (self.variant, self.row().watch) {
            (Variant::Checked, _) => self.row().checks,
            (Variant::Watched, Some(Watch::Counted(compile) | Watch::Hosted { compile, .. })) => {
                compile
            }
            _ => &[],
        });
        launch::set_environment(&mut command, self.row());
        // The advice reads English.
        command.env("LANGUAGE", "en");
        // A compiler that is killed leaves its temporary files, so they go in the scratch folder.
        let is_native = self.row().is_native();
        let elsewhere = is_native.then(|| platform::native_temporary(self.folder)).flatten();
        let temporary = elsewhere.as_ref().map_or(self.folder, AsRef::as_ref);
        command.envs(platform::TEMPORARY_FOLDER.iter().map(|name| (name, temporary)));
        confinement::start_in(command.stdin(Stdio::null()), self.folder);
        let limits = Limits::default().with_time(BUILD_TIME).with_memory(4 << 30);
        supervise(command, None, self.row().compiler_encoding, limits, self.interrupt)
    }
}

/// How much of a complaint about `file` comes from a dialect that does not suit it: whether the
/// first error lies elsewhere, as in the compiler's own headers, and how many errors there are.
fn distraction(said: &str, file: &str) -> (bool, usize) {
    let errors = Vec::from_iter(said.lines().filter(|line| line.contains("error: ")));
    (!errors.first().is_some_and(|first| first.starts_with(file)), errors.len())
}
