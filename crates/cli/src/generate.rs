//! `generate` and `export`: inputs for people who write tests.

use std::fs;
use std::io::{self, IsTerminal};

use statewalk_formats::{counted, printable};
use statewalk_judge::Contest;

use crate::args::{Export, Generate};
use crate::failure::Failure;
use crate::{files, terminal};

pub(crate) fn print(contest: Contest, args: &Generate) -> Result<u8, Failure> {
    if args.list {
        // A script gets the names alone.
        let line = |(name, about)| match io::stdout().is_terminal() {
            true => format!("{name:10}{about}\n"),
            false => format!("{name}\n"),
        };
        return terminal::print_styled(contest.families().into_iter().map(line)).map(|()| 0);
    }
    let mut outcome = Ok(0);
    terminal::print(|out| {
        match contest.generate(out, args.family.as_deref(), args.cases, args.seed) {
            Err(error) if error.kind() == io::ErrorKind::InvalidInput => {
                outcome = Err(Failure::new(error));
                Ok(())
            }
            written => written,
        }
    })?;
    outcome
}

pub(crate) fn export(contest: Contest, args: &Export) -> Result<u8, Failure> {
    let suite = contest.suite();
    let texts = suite.iter().flat_map(|file| {
        [("in", file.input()), ("out", file.output())]
            .map(|(extension, text)| (args.dir.join(file.name()).with_extension(extension), text))
    });
    if !args.force
        && let Some((path, _)) = texts.clone().find(|(path, _)| path.symlink_metadata().is_ok())
    {
        return Err(Failure::file(
            "write",
            &path,
            "it exists, so nothing was written; `--force` overwrites",
        ));
    }
    fs::create_dir_all(&args.dir)
        .map_err(|error| Failure::file("make the folder", &args.dir, error))?;
    texts.into_iter().try_for_each(|(path, text)| files::write(&path, text))?;
    terminal::note(format!(
        "wrote {} to {}",
        counted(suite.len(), "test"),
        printable(&args.dir.to_string_lossy())
    ));
    Ok(0)
}
