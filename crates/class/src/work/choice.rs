//! Which of one person's programs counts, and the mark that it earns.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use statewalk_cases::ProblemKind;
use statewalk_formats::printable;
use statewalk_judge::{Examiner, Report, Speed, Verdict};
use statewalk_runner::{Error, Interrupt, Source};
use statewalk_words::{Message, message};

use super::{Work, about, first_path};
use crate::relevance::{Constants, Relevance};

const MOST_JUDGED: usize = 10;

/// What came of someone's work.
pub(crate) struct Graded {
    /// The name of the file that the result is about, if it is about one.
    pub(crate) file: Option<String>,
    pub(crate) result: Result<Report, Message>,
    pub(crate) passed: Option<bool>,
    /// The files that were built with `file`.
    pub(crate) built: Vec<String>,
    pub(crate) others: Vec<String>,
    pub(crate) notes: Vec<Message>,
}

impl Graded {
    pub(crate) fn unjudged(reason: Message, others: Vec<String>) -> Self {
        Self {
            file: None,
            result: Err(reason),
            passed: None,
            built: Vec::new(),
            others,
            notes: Vec::new(),
        }
    }
}

/// How unlikely a program is to be the solution. The fields are in the order of their weight.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Doubt {
    /// By its code or, where that does not tell, by its name against it.
    relevance: Relevance,
    /// Its group in [`Source::programs`].
    group: usize,
    name: Relevance,
}

/// A program that was given to the judge.
struct Tried {
    doubt: Doubt,
    program: Source,
    result: Result<Report, Message>,
}

impl Tried {
    /// `None` if the judging ended before it had either passed or failed.
    fn mark(&self) -> Option<bool> {
        let report = self.result.as_ref().ok()?;
        let has_failed = !matches!(report.verdict(), Verdict::Accepted | Verdict::Incomplete)
            || report.full_size().is_some_and(|it| it.speed() == Speed::Over);
        (report.is_passed() || has_failed).then(|| report.is_passed())
    }

    /// The program with the greatest merit counts: the one for this problem that got the furthest.
    fn merit(&self) -> impl Ord + use<> {
        let report = self.result.as_ref().ok();
        let is = |verdict| report.is_some_and(|it| it.verdict() == verdict);
        let standing = (self.mark() == Some(true), is(Verdict::Accepted), is(Verdict::Incomplete));
        let may_be_meant = self.doubt.relevance != Relevance::OtherProblem;
        let cases = report.map_or(0, Report::cases);
        (
            standing,
            may_be_meant,
            cases,
            Reverse(self.doubt),
            report.is_some(),
            !is(Verdict::CompileError),
        )
    }

    /// The paths of the other files that were built. A build leaves out those that it can do without.
    fn built(&self) -> Vec<String> {
        let Ok(report) = &self.result else { return Vec::new() };
        let names = BTreeSet::from_iter(report.parts().iter().map(|part| &*part.file));
        let built = self.program.companions().filter(|(name, _)| names.contains(name));
        built.map(|(_, source)| first_path(source)).collect()
    }
}

impl Work {
    /// Its programs, the likeliest to be the solution to `problem` first.
    fn programs(&self, problem: ProblemKind) -> Vec<(Doubt, Source)> {
        let constants =
            self.sources.iter().flat_map(|it| it.paths().zip([Constants::of(it.text())]));
        let constants = HashMap::<_, _>::from_iter(constants);
        let mut programs = Vec::new();
        for (group, alike) in Source::programs(&self.sources).into_iter().enumerate() {
            for program in alike {
                let found =
                    program.paths().fold(Constants::default(), |all, path| all | constants[path]);
                let name = Relevance::of_name(&self.name_of(&program), problem);
                let relevance = match Relevance::of_code(found, problem) {
                    Relevance::Unknown => name.max(Relevance::Unknown),
                    by_code => by_code,
                };
                programs.push((Doubt { relevance, group, name }, program));
            }
        }
        programs.sort_by_key(|(doubt, _)| *doubt);
        programs
    }

    /// Its likeliest program, unless another is as likely.
    pub(crate) fn only_program(&self, problem: ProblemKind) -> Result<Source, Message> {
        let programs = self.programs(problem);
        let mut alike =
            programs.chunk_by(|(a, _), (b, _)| (a.relevance, a.group) == (b.relevance, b.group));
        match alike.next() {
            Some([(_, program)]) => Ok(program.clone()),
            Some(programs) => {
                let names = programs.iter().map(|(_, program)| printable(&self.name_of(program)));
                Err(message!("grade-several-programs", names = Vec::from_iter(names).join(", ")))
            }
            None => Err(match self.obstacle() {
                (Some(file), remark) => about(&file, remark),
                (None, remark) => remark,
            }),
        }
    }

    /// Judges its programs until one passes. It is `None` if the interrupt came first.
    pub(crate) fn grade(
        &self,
        problem: ProblemKind,
        examiner: &Examiner,
        interrupt: &Interrupt,
    ) -> Option<Graded> {
        let mut programs = self.programs(problem).into_iter();
        let mut tried = Vec::new();
        for (doubt, program) in programs.by_ref().take(MOST_JUDGED) {
            let result = match examiner.test_source(program.clone(), interrupt, |_| {}) {
                Err(Error::Interrupted) => return None,
                result => result.map_err(|error| error.to_message()),
            };
            tried.push(Tried { doubt, program, result });
            if tried.last().and_then(Tried::mark) == Some(true) {
                break;
            }
        }
        // Of equals, the first is taken.
        tried.sort_by_key(|it| Reverse(it.merit()));
        let mut graded = match tried.first() {
            Some(best) => self.counting(best),
            None => Graded {
                file: self.obstacle().0,
                ..Graded::unjudged(self.obstacle().1, Vec::new())
            },
        };
        let is_used =
            |name: &String| graded.file.as_ref() == Some(name) || graded.built.contains(name);
        graded.others = self.names.values().filter(|name| !is_used(name)).cloned().collect();
        // Once a program has passed, nothing else could have changed the mark.
        if graded.passed != Some(true) {
            self.note_the_unjudged(&mut graded, &tried, programs.next().map(|(doubt, _)| doubt));
        }
        Some(graded)
    }

    fn counting(&self, best: &Tried) -> Graded {
        Graded {
            file: Some(self.name_of(&best.program)),
            result: best.result.clone(),
            passed: best.mark(),
            built: best.built().iter().map(|path| self.names[path].clone()).collect(),
            others: Vec::new(),
            notes: Vec::new(),
        }
    }

    /// Names what got no verdict, and takes the mark back if that might have passed. `tried` starts
    /// with the program that counts, and `untried` is the likeliest that was left out.
    fn note_the_unjudged(&self, graded: &mut Graded, tried: &[Tried], untried: Option<Doubt>) {
        let failed = tried
            .iter()
            .filter_map(|it| Some((self.name_of(&it.program), it.result.as_ref().err()?.clone())));
        for (name, why) in self.troubles.iter().cloned().chain(failed) {
            if graded.file.as_ref() != Some(&name) {
                graded.notes.push(message!("grade-other-unjudged", file = printable(&name), why));
            }
        }
        graded
            .notes
            .extend(untried.map(|_| message!("grade-too-many-programs", most = MOST_JUDGED)));

        let Some(best) = tried.first() else { return };
        let mut open =
            tried.iter().filter(|it| it.mark().is_none()).map(|it| it.doubt).chain(untried);
        if !self.troubles.is_empty() || open.any(|it| it.relevance <= best.doubt.relevance) {
            graded.passed = None;
        }
    }
}
