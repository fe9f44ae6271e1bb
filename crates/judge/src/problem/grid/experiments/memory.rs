//! `+`, `-` or a digit leaves a wrong value, as a branch that has passed then shows.

use statewalk_grid::Program;
use statewalk_words::message;

use super::lane::Lane;
use super::{BRANCH, symbol_finding};
use crate::diagnosis::experiment::{Concluded, Conclusion, Experiment};
use crate::diagnosis::lab::Prerequisite::Symbol;
use crate::diagnosis::lab::{Lab, Probe};
use crate::problem::grid::Grid;
use crate::problem::grid::runs::meets;
use crate::report::kind::Kind;

pub(super) const PLUS_EXPERIMENT: Experiment<Grid> =
    Experiment::new(|lab| test_sign(lab, '+'), &[Kind::Symbol])
        .requiring(&[BRANCH])
        .establishing(&[Symbol('+')])
        .suggested_by(|program| meets(program, "+"))
        .ruling_out(|| message!("ruled-out-symbol", symbol = '+'));

pub(super) const MINUS_EXPERIMENT: Experiment<Grid> =
    Experiment::new(|lab| test_sign(lab, '-'), &[Kind::Symbol])
        .requiring(&[BRANCH])
        .establishing(&[Symbol('-')])
        .suggested_by(|program| meets(program, "-"))
        .ruling_out(|| message!("ruled-out-symbol", symbol = '-'));

/// Digits share their code, so if `1` fails it speaks for all.
pub(super) const ONE_EXPERIMENT: Experiment<Grid> =
    Experiment::new(|lab| test_digits(lab, "1"), &[Kind::Symbol])
        .requiring(&[BRANCH])
        .establishing(&[Symbol('1')]);

pub(super) const DIGITS_EXPERIMENT: Experiment<Grid> =
    Experiment::new(|lab| test_digits(lab, "234567890"), &[Kind::Symbol])
        .requiring(&[Symbol('1')])
        .establishing(&[Symbol('0'), Symbol('2'), Symbol('3'), Symbol('5'), Symbol('9')])
        .suggested_by(|program| meets(program, "0123456789"))
        .ruling_out(|| message!("ruled-out-digits"));

/// How often a sign is repeated: once, to the usual wrong moduli, and to the right one.
const COUNTS: [usize; 5] = [1, 9, 10, 15, 16];

/// A lane with `text`, as a probe of `subject`.
fn probe(lab: &Lab<'_, Grid>, subject: char, text: &str) -> Probe<Program> {
    let branch = if lab.has_passed(Symbol('_')) { '_' } else { '|' };
    Lane { text, branch }.probes(lab, subject).swap_remove(0)
}

fn test_sign(lab: &mut Lab<'_, Grid>, sign: char) -> Concluded<Grid> {
    // Sixteen of one sign come back to 0 whichever way it counts, so these lanes need nothing else.
    let rounds = |sign: char| COUNTS.map(|count| probe(lab, sign, &sign.to_string().repeat(count)));
    let (own, others) = (rounds(sign), rounds(if sign == '+' { '-' } else { '+' }));
    let [one, both, up, down] =
        ["1", "+-", "1+++++++++++++++", "1-"].map(|text| probe(lab, sign, text));
    let basis = Vec::from_iter(others.iter().chain([&one]).map(|probe| probe.case.clone()));
    lab.screen(&Vec::from_iter(
        own.iter().chain(&others).chain([&one, &both]).map(|it| it.case.clone()),
    ))?;
    match lab.blame(&own, symbol_finding)? {
        Conclusion::Passed => {}
        other => return Ok(other),
    }

    // The two signs must undo each other. If they do not, the one that disagrees with `1` is wrong.
    if lab.passes(&both.case)? || !lab.all_pass(&basis)? {
        return Ok(Conclusion::Passed);
    }
    match (sign, lab.passes(&up.case)?, lab.passes(&down.case)?) {
        ('+', false, true) => lab.blame(&[both], symbol_finding),
        ('-', true, false) => lab.blame(&[down], symbol_finding),
        (_, up, down) => Ok(Conclusion::passed_if(up != down)),
    }
}

/// Blames the first of `digits` that fails.
fn test_digits(lab: &mut Lab<'_, Grid>, digits: &str) -> Concluded<Grid> {
    let probes =
        |digit| Vec::from_iter(lanes(lab, digit).iter().map(|text| probe(lab, digit, text)));
    let all = Vec::from_iter(digits.chars().map(probes));
    lab.screen(&Vec::from_iter(all.iter().flatten().map(|probe| probe.case.clone())))?;
    for probes in all {
        match lab.blame(&probes, symbol_finding)? {
            Conclusion::Passed => {}
            other => return Ok(other),
        }
    }
    Ok(Conclusion::Passed)
}

/// `0` clears what `1` has set. Any other digit is not 0, and is counted to 0 by a sign that has passed.
fn lanes(lab: &Lab<'_, Grid>, digit: char) -> Vec<String> {
    let Some(value @ 1..) = digit.to_digit(10).map(|value| value as usize) else {
        return vec!["10".to_owned()];
    };
    let mut lanes = vec![digit.to_string()];
    if lab.has_passed(Symbol('-')) {
        // The digit comes twice, or adding it to memory would pass for storing it.
        lanes.push(format!("{digit}{digit}{}", "-".repeat(value)));
    } else if lab.has_passed(Symbol('+')) {
        lanes.push(format!("{digit}{}", "+".repeat(16 - value)));
    }
    lanes
}

#[cfg(test)]
mod tests {
    use crate::tests::Bug::*;
    use crate::tests::grid;

    #[test]
    fn each_sign_and_digit_is_blamed_for_its_own_fault() {
        grid(&[Modulo10]).is_told("symbol:+", "rule-plus");
        for (bug, found, advice) in [
            (MinusAdds, "symbol:-", "rule-minus"),
            (NoNine, "symbol:9", "rule-digit"),
            (NoZero, "symbol:0", "rule-digit"),
        ] {
            assert_eq!(grid(&[bug]).is_told(found, advice).findings().len(), 1, "{bug:?}");
        }
        grid(&[NoMemory]).is_not_told("symbol");
    }
}
