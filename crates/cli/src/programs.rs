//! The programs that `explain` and `run` work on, and the command that replays a run of one.

use std::path::Path;

use statewalk_formats::{counted, grid, printable};
use statewalk_grid::{Program, Witness};

use crate::args::Programs;
use crate::failure::Failure;
use crate::files::Source;

pub(crate) struct Selection<'a> {
    args: &'a Programs,
    input: grid::Input,
}

impl<'a> Selection<'a> {
    pub(crate) fn read(args: &'a Programs) -> Result<Self, Failure> {
        let source = Source::read(args.file.as_deref())?;
        let input =
            grid::read(&source.bytes, args.format.form).map_err(|error| source.refuse(&error))?;
        source.note(input.note());
        let count = input.programs().len();
        match args.case {
            Some(case) if case.get() > count => Err(Failure::new(format!(
                "there is no case {case}: {} has {}",
                source.name,
                counted(count, "case")
            ))),
            _ => Ok(Self { args, input }),
        }
    }

    /// The chosen programs, each with its case number.
    pub(crate) fn cases(&self) -> impl Iterator<Item = (usize, &Program)> {
        (1..)
            .zip(self.input.programs())
            .filter(|&(number, _)| self.args.case.is_none_or(|case| case.get() == number))
    }

    /// The one chosen program, which `what` needs.
    pub(crate) fn only(&self, what: &str) -> Result<&Program, Failure> {
        match self.cases().count() {
            1 if let Some((_, program)) = self.cases().next() => Ok(program),
            0 => Err(Failure::new(format!("{what} needs a case, but the input has none"))),
            count => Err(Failure::new(format!(
                "{what} takes one case, but the input has {count}; choose one with `--case N`"
            ))),
        }
    }

    /// A shell command that replays `run` of the program that is `case`.
    pub(crate) fn replay(&self, case: usize, program: &Program, run: &Witness) -> String {
        let choices: String = run.choices().iter().map(|way| way.to_char()).collect();
        let flags = format!("--choices '{choices}' --max-steps {}", run.steps());
        let Some(file) = self.args.file.as_deref().and_then(shell_word) else {
            // No symbol is a quote, so single quotes hold any row.
            let rows = program.to_string().replace('\n', "' '");
            let size = format!("{} {}", program.rows(), program.columns());
            return format!("printf '%s\\n' '{size}' '{rows}' | statewalk grid run {flags}");
        };
        let form =
            self.args.format.form.map(|form| format!(" --format {form}")).unwrap_or_default();
        format!("statewalk grid run {file}{form} --case {case} {flags}")
    }
}

/// The path as one word of a command, if it can be shown and its file can be read again.
fn shell_word(path: &Path) -> Option<String> {
    let name = path.to_str().filter(|&name| name != "-" && printable(name) == name)?;
    let lasting = path.is_file()
        && !["/dev/stdin", "/dev/fd", "/proc"].iter().any(|special| path.starts_with(special));
    let word = shlex::try_quote(name).ok().filter(|_| lasting)?;
    Some(if name.starts_with('-') { format!("./{word}") } else { word.into_owned() })
}
