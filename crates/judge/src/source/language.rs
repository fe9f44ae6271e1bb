//! Judging with a language's allowances. This needs no processes, so it works on WebAssembly too.

use statewalk_runner::{Language, Limits, Source, Unportable};
use statewalk_words::message;

use crate::report::kind::Kind;
use crate::{Conditions, Examiner, Finding, Report};

/// The faster language is advised only if this factor would bring a solution within the limit.
/// PyPy was measured at 4 to 5 on a plain search.
const FASTER_LANGUAGE_FACTOR: u32 = 5;

impl Examiner {
    pub(crate) fn conditions_for(&self, language: Option<Language>) -> Conditions {
        let contest = &self.contest;
        let usual = Limits::default().with_time(contest.time).with_memory(contest.memory);
        let allowed = language.map_or(usual, |it| it.allow(usual, contest.extra_seconds));
        Conditions {
            language: language.map(|language| (language.name(), language.title())),
            warms_up: language.is_none_or(Language::warms_up),
            ..Conditions::new(*contest, &self.options, allowed.time(), allowed.memory())
        }
    }
}

pub(crate) fn advise_faster_language(report: &mut Report, language: Language) {
    let reach = report.conditions.time.saturating_mul(FASTER_LANGUAGE_FACTOR);
    let may_help = report.is_slow() && report.full_size.is_some_and(|it| it.time() <= reach);
    if let Some(faster) = language.faster().filter(|_| may_help) {
        report.advice.insert(0, message!("advice-faster", language = faster.title()));
        report.faster_language = Some(faster.name());
    }
}

/// A warning for each thing in `source` that a contest's judge may refuse.
pub(crate) fn unportable(source: &Source) -> impl Iterator<Item = Finding> {
    source.unportable().into_iter().map(|Unportable { name, line, headline, advice, .. }| {
        Finding::new(Kind::NotPortable, headline, advice)
            .about(name)
            .at(Some(line))
            .warning_if(true)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Judge;
    use crate::problem::{Problem, dslr::Dslr};
    use crate::tests::{Simulated, one_job, pairs};

    #[test]
    fn pypy_is_advised_only_where_it_could_be_fast_enough() {
        for (seconds, advised) in [(5.0, None), (60.0, Some("pypy")), (150.0, None)] {
            let solution = |input: &str| {
                (Dslr.output(&pairs(input)), seconds * pairs(input).len() as f64 / 10_000.0)
            };
            let source = Source::from_bytes("mine.py", b"", None).unwrap();
            let examiner = Examiner::new(Judge::Dslr, one_job());
            let report = examiner.test_hosted(&source, &Simulated(solution, true), |_| {}).unwrap();
            assert_eq!(report.faster_language(), advised, "{seconds}");
        }
    }
}
