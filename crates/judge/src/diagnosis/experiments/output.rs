//! Its answers are right, once they are picked out of what it prints.

use statewalk_formats::quoted;
use statewalk_words::message;

use crate::Finding;
use crate::diagnosis::experiment::{Concluded, Conclusion, Experiment, Skipped};
use crate::diagnosis::lab::{Lab, Outcome, Seen, Workarounds};
use crate::problem::Problem;
use crate::report::kind::Kind;
use crate::run::failure::Step;

/// Shorter text than this, in bytes, may be in an output by chance.
const SHORTEST_TELLING_TEXT: usize = 3;

pub(super) const fn experiment<P: Problem>() -> Experiment<P> {
    // One that cannot get at its input has no answer, though it may print `No such file`.
    Experiment::new(run, &[Kind::Output])
        .requiring(&[])
        .skipped(Skipped::After(&[Kind::OwnFile, Kind::OtherFormat, Kind::CaseCount]))
        .ruling_out(|| message!("ruled-out-layout"))
}

fn run<P: Problem>(lab: &mut Lab<'_, P>) -> Concluded<P> {
    let (problem, control) = (lab.problem(), lab.control()?);
    let Some(failing) = badly_laid_out(lab)? else {
        let is_malformed = |seen: Seen<P>| {
            seen.outcome == Outcome::Wrong
                && problem.mark(&seen.cases, &seen.response.stdout).is_malformed()
        };
        return Ok(Conclusion::passed_if(
            control.is_some() && !lab.counterexample().is_some_and(is_malformed),
        ));
    };
    let marking = problem.mark(&failing.cases, &failing.response.stdout);
    let Some(fault) = marking.fault().cloned() else { return Ok(Conclusion::Unsure) };
    let mut advice = message!("finding-output-advice", fault);
    let printed = String::from_utf8_lossy(&failing.response.stdout);
    let source = lab.session.subject.text().unwrap_or_default();
    let stray = stray_text(source, &printed, &problem.output(&failing.cases));
    if let Some((line, text)) = stray {
        advice = message!("finding-output-line", line, text = quoted(text), advice);
    }
    lab.workarounds.is_loose = true;
    let finding = Finding::new(Kind::Output, message!("finding-output"), advice)
        .at(stray.map(|(line, _)| line));
    let passing = control.map(|control| control.observation(problem));
    Ok(Conclusion::found(finding.shown_by(failing.observation(problem), passing)))
}

/// A run that is wrong as it is printed, and right as it is meant.
fn badly_laid_out<P: Problem>(lab: &mut Lab<'_, P>) -> Step<Option<Seen<P>>, P> {
    let (problem, simplest) = (lab.problem(), &lab.samples().simplest);
    let mut runs = vec![lab.ask(&simplest[..1])?];
    if runs[0].outcome != Outcome::Stopped {
        runs.push(lab.ask(if problem.has_count() { simplest } else { &simplest[1..2] })?);
    }
    runs.extend(lab.counterexample());

    let squeezed = |text: &str| String::from_iter(text.split_whitespace());
    let strict = lab.workarounds;
    lab.workarounds = Workarounds { is_loose: true, ..strict };
    let is_meant_well = |seen: &Seen<P>| {
        let printed = String::from_utf8_lossy(&seen.response.stdout);
        // Lines that are all answers may as well be several guesses.
        let is_all_answers = seen.answer().is_some()
            && printed
                .lines()
                .zip(1..)
                .all(|(line, n)| !line.is_empty() && problem.read_answer(line, n).is_ok());
        squeezed(&printed) == squeezed(&problem.output(&seen.cases))
            || !is_all_answers && lab.read(&seen.cases, seen.response.clone()).is_right()
    };
    let found = runs.into_iter().find(|seen| seen.outcome == Outcome::Wrong && is_meant_well(seen));
    lab.workarounds = strict;
    Ok(found)
}

/// The one line of `source` with the longest quoted text that was `printed`, but is not in the `right`
/// output; and that text.
fn stray_text<'a>(source: &'a str, printed: &str, right: &str) -> Option<(usize, &'a str)> {
    let mut found = Vec::new();
    for (code, line) in source.lines().zip(1..) {
        let is_comment = ["//", "#", "/*", "*"].iter().any(|it| code.trim_start().starts_with(it));
        let literals = code.split(['"', '\'']).skip(1).step_by(2).filter(|_| !is_comment);
        // What follows one of these is a format's own letter, or an escape's.
        let pieces = literals.flat_map(|literal| literal.split(['%', '{', '}', '\\']));
        let is_stray = |piece: &&str| {
            piece.len() >= SHORTEST_TELLING_TEXT
                && printed.contains(piece)
                && !right.contains(piece)
        };
        found.extend(pieces.map(str::trim).filter(is_stray).map(|piece| (line, piece)));
    }
    let &(line, text) = found.iter().rev().max_by_key(|(_, text)| text.len())?;
    found.iter().all(|&(other, its)| other == line || its != text).then_some((line, text))
}

#[cfg(test)]
mod tests {
    use crate::tests::Bug::*;
    use crate::tests::grid;

    #[test]
    fn stray_text_is_traced_to_its_line_unless_two_lines_have_it() {
        let stray = |source| super::stray_text(source, "from 12 to 21\n#1 YES\n", "#1 YES\n");
        let source = "// puts(\"from\");\nputs(\"YES\");\nprintf(\"from %d to %d\\n\", a, b);";
        assert_eq!(stray(source), Some((3, "from")));
        assert_eq!(stray("print(f'from {a}')\nprint('from', b)"), None);
        assert_eq!(stray("print(a, b)"), None);
    }

    #[test]
    fn right_answers_in_another_layout_are_told_from_wrong_ones() {
        for bug in [LowerCase, Booleans] {
            grid(&[bug]).is_told("output", "finding-output-advice");
        }
        grid(&[NoWrap]).is_not_told("output");
    }
}
