//! It opens a file of its own: the same case passes with that file, and fails without.

use std::collections::HashSet;

use statewalk_formats::quoted;
use statewalk_words::message;

use crate::Finding;
use crate::diagnosis::experiment::{Concluded, Conclusion, Experiment};
use crate::diagnosis::lab::{Change, Lab, Prerequisite, Seen};
use crate::problem::Problem;
use crate::report::kind::Kind;
use crate::run::failure::Stop;
use crate::subject::{OwnFile, Rebuild};

pub(super) const fn experiment<P: Problem>() -> Experiment<P> {
    Experiment::new(run, &[Kind::OwnFile]).requiring(&[]).also_without_failure()
}

fn run<P: Problem>(lab: &mut Lab<'_, P>) -> Concluded<P> {
    let (problem, named) = (lab.problem(), lab.session.subject.own_files());
    // A file outside the run's folder is never served, so a build that looks inside stands in.
    let needs_stand_in =
        !lab.has_passed(Prerequisite::Answering) && named.iter().any(|file| !file.is_served());
    let stand_in = match needs_stand_in {
        true => lab.session.subject.rebuild(Rebuild::FilesServed).map_err(Stop::Error)?,
        false => None,
    };
    let subject = stand_in.as_deref().unwrap_or(lab.session.subject);
    let files = subject.own_files();
    if files.is_empty() {
        return Ok(Conclusion::Passed);
    }

    let simplest = &lab.samples().simplest[..1];
    let cases = lab.control()?.map_or(simplest.to_vec(), |control| control.cases);
    let change = Change { subject: Some(subject), ..Change::default() };
    let with = lab.ask_otherwise(&cases, change)?;
    if !has_answered(problem, &with) {
        return Ok(Conclusion::Unsure);
    }

    let (mut findings, mut tried) = (Vec::new(), HashSet::new());
    for (file, named) in files.iter().zip(&named) {
        if file.is_served() && !lab.session.absent.contains(&file.path) && tried.insert(&file.path)
        {
            let withheld = Some(file.path.as_str());
            let without = lab.ask_otherwise(&cases, Change { withheld, ..change })?;
            if is_missed(problem, &with, &without) {
                let is_output = with.response.output_file.as_deref() == withheld;
                findings.push(finding(problem, named, is_output, &with, &without));
            }
        }
    }
    Ok(if findings.is_empty() { Conclusion::Passed } else { Conclusion::Found(findings) })
}

/// Whether the two runs differ, and by more than chance could explain.
fn is_missed<P: Problem>(problem: &P, with: &Seen<P>, without: &Seen<P>) -> bool {
    let differs =
        without.response.stdout != with.response.stdout || without.outcome != with.outcome;
    let breaks = !has_answered(problem, without) || without.response.crash.is_some();
    differs && (with.is_right() || breaks)
}

fn finding<P: Problem>(
    problem: &P,
    file: &OwnFile,
    is_output: bool,
    with: &Seen<P>,
    without: &Seen<P>,
) -> Finding {
    let (path, line) = (quoted(&file.path), file.line);
    let headline = match is_output {
        true => message!("finding-own-output", path),
        false => message!("finding-own-input", path),
    };
    let advice = match file.is_served() {
        true => message!("finding-own-file-served", line),
        false => message!("finding-own-file-outside", line),
    };
    let failing =
        without.observation(problem).reworded(|outcome| message!("seen-without-file", outcome));
    let passing = with.observation(problem).reworded(|outcome| message!("seen-with-file", outcome));
    Finding::new(Kind::OwnFile, headline, advice)
        .about(&file.path)
        .at(Some(line))
        .warning_if(file.is_served())
        .shown_by(failing, with.is_right().then_some(passing))
}

fn has_answered<P: Problem>(problem: &P, seen: &Seen<P>) -> bool {
    !problem.answers_among(&String::from_utf8_lossy(&seen.response.stdout)).is_empty()
}

#[cfg(test)]
mod tests {
    use crate::tests::Bug::*;
    use crate::tests::dslr;

    #[test]
    fn a_file_that_it_needs_is_told_from_a_log_that_it_makes() {
        dslr(&[ReadsFile]).is_told("own-file:in.txt", "finding-own-file-served");
        dslr(&[ReadsDrive]).is_told("own-file:D:/in.txt", "finding-own-file-outside");
        let report = dslr(&[KeepsLog]).is_not_told("own-file");
        assert_eq!(report.verdict(), crate::Verdict::Accepted);
        let report =
            dslr(&[ReadsFile, KeepsLog]).is_told("own-file:in.txt", "finding-own-file-served");
        assert_eq!(report.verdict(), crate::Verdict::Accepted);
    }
}
