//! `check`, in testlib's convention and in Kattis's.

use statewalk_formats::{dslr, grid};
use statewalk_judge::{Check, check_dslr, check_grid};

use crate::failure::Failure;
use crate::files::{self, Source, is_stdin};
use crate::{args, terminal};

pub(crate) fn dslr(args: &args::Check) -> Result<u8, Failure> {
    let source = Source::read(Some(&args.input))?;
    let input = dslr::read(&source.bytes).map_err(|error| source.refuse(&error))?;
    source.note(input.note());
    run(args, |output| check_dslr(input.pairs(), output))
}

pub(crate) fn grid(args: &args::Check, form: Option<grid::Form>) -> Result<u8, Failure> {
    let source = Source::read(Some(&args.input))?;
    let input = grid::read(&source.bytes, form).map_err(|error| source.refuse(&error))?;
    source.note(input.note());
    run(args, |output| check_grid(input.programs(), input.form(), output))
}

fn run(args: &args::Check, check: impl Fn(&[u8]) -> Check) -> Result<u8, Failure> {
    let (second, third) = (Some(args.output.as_path()), args.answer.as_deref());
    let (output, answer, feedback) =
        if args.kattis { (None, second, third) } else { (second, third, None) };
    if args.kattis && feedback.is_none() {
        return Err(Failure::new("`--kattis` takes INPUT, ANSWER and FEEDBACK_DIR"));
    }
    let readers =
        [is_stdin(&args.input), output.is_none_or(is_stdin), answer.is_some_and(is_stdin)];
    if readers.into_iter().filter(|&reads| reads).count() > 1 {
        return Err(Failure::new("only one of the files can come from standard input"));
    }
    if answer.is_some() {
        let answer = Source::read(answer)?;
        if let Check::Wrong(reason) | Check::Malformed(reason) = check(&answer.bytes) {
            return Err(Failure::new(format!(
                "the ANSWER file {} is itself wrong: {reason}",
                answer.name
            )));
        }
    }

    let (code, message) = match check(&Source::read(output)?.bytes) {
        Check::Right => (0, "right\n".to_owned()),
        Check::Wrong(reason) => (1, format!("wrong: {reason}\n")),
        Check::Malformed(reason) => (2, format!("not in the answer format: {reason}\n")),
    };
    match feedback {
        Some(folder) => files::write(&folder.join("judgemessage.txt"), &message)
            .map(|()| if code == 0 { 42 } else { 43 }),
        None => terminal::print(|out| out.write_all(message.as_bytes())).map(|()| code),
    }
}
