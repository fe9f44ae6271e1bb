//! The two conventions of checkers: what the arguments stand for, and where the result goes.

use std::ffi::OsStr;
use std::path::Path;

use statewalk_formats::quoted;
use statewalk_words::message;

use crate::failure::Failure;
use crate::files::is_stdin;
use crate::target::Target;
use crate::{args, terminal};

/// A result. Its value is testlib's exit code.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Outcome {
    Right = 0,
    Wrong = 1,
    Malformed = 2,
    /// The fault is not the solution's.
    Failed = 3,
}

/// What the caller asks for, beside INPUT.
pub(super) struct Host<'a> {
    pub(super) output: &'a Path,
    pub(super) answer: Option<&'a Path>,
    report: Report,
}

enum Report {
    None,
    Plain(Target),
    Xml(Target),
    Kattis(Target),
}

impl<'a> Host<'a> {
    pub(super) fn of(args: &'a args::Check) -> Result<Self, Failure> {
        let host = if args.kattis { Self::kattis(args) } else { Self::testlib(args) }?;
        let read = [&args.input, host.output].into_iter().chain(host.answer);
        if read.filter(|path| is_stdin(path)).count() > 1 {
            return Err(Failure::new(message!("check-has-one-standard-input")));
        }
        Ok(host)
    }

    /// `INPUT ANSWER FEEDBACK_DIR [FLAGS]`. The flags tune other validators, and mean nothing here.
    fn kattis(args: &'a args::Check) -> Result<Self, Failure> {
        let (answer, Some(folder)) = (args.output.as_path(), &args.answer) else {
            return Err(Failure::new(message!("check-needs-feedback", flag = "--kattis")));
        };
        let feedback = Target::check(&folder.join("judgemessage.txt"), &[&args.input, answer])?;
        Ok(Self { output: Path::new("-"), answer: Some(answer), report: Report::Kattis(feedback) })
    }

    /// `INPUT OUTPUT [ANSWER [REPORT [-appes]]]`.
    fn testlib(args: &'a args::Check) -> Result<Self, Failure> {
        let is_flag = |word: &&OsStr| word.as_encoded_bytes().starts_with(b"-");
        let is_appes = |word: &OsStr| word == "-appes" || word == "-APPES";
        let stray = (args.report.as_deref().map(Path::as_os_str).filter(is_flag))
            .or(args.report_form.as_deref().filter(|word| !is_appes(word)))
            .or(args.rest.first().map(AsRef::as_ref));
        if let Some(word) = stray {
            let (argument, flag) = (quoted(&word.to_string_lossy()), "-appes");
            return Err(Failure::new(message!("check-stray-argument", argument, flag)));
        }

        let (output, answer) = (args.output.as_path(), args.answer.as_deref());
        let inputs: Vec<_> = [&args.input, output].into_iter().chain(answer).collect();
        let report = match (&args.report, &args.report_form) {
            (None, _) => Report::None,
            (Some(path), None) => Report::Plain(Target::check(path, &inputs)?),
            (Some(path), Some(_)) => Report::Xml(Target::check(path, &inputs)?),
        };
        Ok(Self { output, answer, report })
    }

    /// Gives the verdict on the output, and returns the exit code.
    pub(super) fn tell(&self, outcome: Outcome, text: &str) -> Result<u8, Failure> {
        if let Report::Kattis(feedback) = &self.report {
            feedback.write(format!("{text}\n"))?;
            return Ok(if outcome == Outcome::Right { 42 } else { 43 });
        }
        self.write_report(outcome, text)?;
        terminal::print(|out| writeln!(out, "{text}")).map(|()| outcome as u8)
    }

    /// Writes testlib's report file, if one was named.
    pub(super) fn write_report(&self, outcome: Outcome, text: &str) -> Result<(), Failure> {
        match &self.report {
            Report::Plain(file) => file.write(text),
            Report::Xml(file) => file.write(xml(outcome, text)),
            Report::None | Report::Kattis(_) => Ok(()),
        }
    }
}

/// The layout is testlib's, down to the spaces around `=`.
fn xml(outcome: Outcome, text: &str) -> String {
    let outcome = match outcome {
        Outcome::Right => "accepted",
        Outcome::Wrong => "wrong-answer",
        Outcome::Malformed => "presentation-error",
        Outcome::Failed => "fail",
    };
    let text: String = text.chars().map(xml_text).collect();
    format!(
        "<?xml version=\"1.0\" encoding=\"utf-8\"?><result outcome = \"{outcome}\">{text}</result>\n"
    )
}

fn xml_text(character: char) -> String {
    match character {
        '&' => "&amp;".into(),
        '<' => "&lt;".into(),
        '>' => "&gt;".into(),
        '"' => "&quot;".into(),
        // XML has no way to hold these.
        '\0'..='\t' | '\u{B}'..='\u{1F}' | '\u{FFFE}' | '\u{FFFF}' => {
            character.escape_default().collect()
        }
        _ => character.into(),
    }
}
