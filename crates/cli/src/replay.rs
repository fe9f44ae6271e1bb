//! The shell command that replays a run.

use std::path::Path;

use statewalk_formats::printable;
use statewalk_grid::{Program, Witness};

use crate::args::Programs;
use crate::files::{is_descriptor, is_stdin};

/// `program` is case `case` of the input that `args` names.
pub(crate) fn command(args: &Programs, case: usize, program: &Program, run: &Witness) -> String {
    let flags = format!("--choices '{}' --max-steps {}", run.arrows(), run.steps());
    let Some(file) = args.file.as_deref().and_then(shell_word) else {
        // No symbol is a quote, so single quotes hold any row.
        let rows = program.to_string().replace('\n', "' '");
        let size = format!("{} {}", program.rows(), program.columns());
        return format!("printf '%s\\n' '{size}' '{rows}' | statewalk grid run {flags}");
    };
    let form = args.format.form.map(|form| format!(" --format {form}")).unwrap_or_default();
    format!("statewalk grid run {file}{form} --case {case} {flags}")
}

/// The path as one word of a command, if it can be shown and its file can be read again.
fn shell_word(path: &Path) -> Option<String> {
    let name = path.to_str().filter(|&name| !is_stdin(path) && printable(name) == name)?;
    let lasting = path.is_file() && !is_descriptor(path);
    let word = shlex::try_quote(name).ok().filter(|_| lasting)?;
    Some(if name.starts_with('-') { format!("./{word}") } else { word.into_owned() })
}
