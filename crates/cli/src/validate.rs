//! `validate`.

use crate::args::Validate;
use crate::failure::Failure;
use crate::files::Source;
use crate::terminal;

pub(crate) fn run(
    args: &Validate,
    validate: impl Fn(&[u8]) -> Result<usize, statewalk_formats::Error>,
) -> Result<u8, Failure> {
    let (valid, invalid) = if args.kattis { (42, 43) } else { (0, 1) };
    let source = Source::read(args.file.as_deref())?;
    match validate(&source.bytes) {
        Ok(cases) => {
            let cases = statewalk_formats::counted(cases, "case");
            terminal::print(|out| writeln!(out, "{}: valid, {cases}", source.name))?;
            Ok(valid)
        }
        Err(error) => {
            terminal::error(&source.refuse(&error));
            Ok(invalid)
        }
    }
}
