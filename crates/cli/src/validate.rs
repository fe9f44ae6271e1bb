//! `validate`.

use statewalk_cases::{Contest, ProblemKind};
use statewalk_formats::{dslr, grid};
use statewalk_words::message;

use crate::args::Validate;
use crate::failure::Failure;
use crate::files::Source;
use crate::terminal;

pub(crate) fn run(contest: &Contest, args: &Validate) -> Result<u8, Failure> {
    let (valid, invalid) = if args.kattis { (42, 43) } else { (0, 1) };
    let source = Source::read(args.file.as_deref())?;
    let cases = match contest.problem {
        ProblemKind::Dslr => dslr::validate(&source.bytes),
        ProblemKind::Grid(format) => grid::validate(&source.bytes, format),
    };
    match cases {
        Ok(cases) => {
            let valid_file = message!("validate-valid", file = source.name, cases);
            terminal::print(|out| writeln!(out, "{}", valid_file.text(terminal::locale())))?;
            Ok(valid)
        }
        Err(error) => {
            terminal::error(&source.refuse(&error));
            Ok(invalid)
        }
    }
}
