//! Reading files and standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Seek, SeekFrom};
use std::path::Path;

use statewalk_formats::{Error, Hint, grid::Form, load_file};
use statewalk_words::{Argument, Message, message};

use crate::failure::{Failure, shown};
use crate::{invocation, terminal};

/// The bytes of a file or of standard input.
pub(crate) struct Source {
    pub(crate) name: String,
    pub(crate) bytes: Vec<u8>,
}

impl Source {
    /// No path, or `-`, is standard input.
    pub(crate) fn read(path: Option<&Path>) -> Result<Self, Failure> {
        let bytes = path.filter(|path| !is_stdin(path)).map_or_else(read_stdin, read_file);
        Ok(Self { name: name(path), bytes: bytes.map_err(|error| cannot_read(path, &error))? })
    }

    /// The value of `--input-text`, where `/` ends a line.
    pub(crate) fn typed(text: &str) -> Self {
        Self { name: "--input-text".to_owned(), bytes: text.replace('/', "\n").into_bytes() }
    }

    pub(crate) fn refuse(&self, error: &Error) -> Failure {
        Failure::worded(&error.render_in(terminal::locale(), &self.name, advice))
    }

    /// Passes on a reader's note.
    pub(crate) fn note(&self, note: Option<&Message>) {
        if let Some(note) = note {
            terminal::note(message!("about-file", file = &*self.name, remark = note.clone()));
        }
    }
}

/// What `short_cut` makes of the input, if that is a plain file. If this gives `None`,
/// [`Source::read`] still finds the whole input, and reports whatever is wrong with it.
pub(crate) fn try_short_cut<T>(
    path: Option<&Path>,
    short_cut: impl FnOnce(&File) -> Option<T>,
) -> Result<Option<T>, Failure> {
    // Even opening a named pipe could lose what its writer sends.
    let file = match path.filter(|path| !is_stdin(path)) {
        Some(path) => path.is_file().then(|| File::open(path).ok()).flatten(),
        None => stdin_as_file().ok().filter(|file| file.metadata().is_ok_and(|it| it.is_file())),
    };
    let Some(mut file) = file else { return Ok(None) };
    let Ok(start) = file.stream_position() else { return Ok(None) };
    let result = short_cut(&file);
    if result.is_none() {
        file.seek(SeekFrom::Start(start)).map_err(|error| cannot_read(path, &error))?;
    }
    Ok(result)
}

pub(crate) fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// The command or the flag to use, if a refused file looks like another kind of input.
fn advice(hint: Hint) -> Option<Message> {
    let other_problem = |problem: &str| {
        message!(
            "advice-other-problem",
            problem,
            command = format!("{} {problem}", invocation::program())
        )
    };
    let flag = |form: Form| format!("--format {form}");
    match hint {
        Hint::DslrInput => Some(other_problem("dslr")),
        Hint::GridInput => Some(other_problem("grid")),
        Hint::BareProgram => Some(message!("advice-bare-program", flag = flag(Form::Bare))),
        Hint::ValidFor(contest) => {
            Some(message!("advice-other-contest", flag = flag(contest.form())))
        }
        _ => None,
    }
}

fn name(path: Option<&Path>) -> String {
    shown(path.filter(|path| !is_stdin(path)).unwrap_or(Path::new("<stdin>")))
}

fn cannot_read(path: Option<&Path>, error: &io::Error) -> Failure {
    Failure::new(message!("cannot-read", file = name(path), cause = cause(error)))
}

fn cause(error: &io::Error) -> Argument {
    match error.get_ref().and_then(|inner| inner.downcast_ref::<Error>()) {
        Some(refusal) => refusal.to_message().into(),
        None => error.into(),
    }
}

fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    load_file(&File::open(path)?)
}

fn read_stdin() -> io::Result<Vec<u8>> {
    if io::stdin().is_terminal() {
        terminal::note(match cfg!(windows) {
            true => message!("type-the-input-on-windows"),
            false => message!("type-the-input"),
        });
    }
    match cfg!(unix) {
        true => load_file(&stdin_as_file()?),
        // Only `Stdin` turns what is typed at a Windows console into UTF-8.
        false => statewalk_formats::load(io::stdin().lock(), 0),
    }
}

fn stdin_as_file() -> io::Result<File> {
    #[cfg(unix)]
    return Ok(std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned()?.into());
    #[cfg(not(unix))]
    return Err(io::ErrorKind::Unsupported.into());
}

/// Whether `path` names a stream that is already open, whatever file lies behind it.
pub(crate) fn is_descriptor(path: &Path) -> bool {
    ["/dev/stdin", "/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"]
        .iter()
        .any(|name| path.starts_with(name))
}
