//! A simulated solution to either problem, with a switch for each bug in reading, printing and ending.

use std::collections::BTreeMap;

use statewalk_formats::grid::Form;
use statewalk_words::{Argument, Message};

use super::bug::{DSLR_BUGS, GRID_BUGS};
use super::dslr_solver::solve;
use super::grid_solver::Solver;
use super::*;
use crate::Observation;
use crate::subject::{Crash, LineCounts, OwnFile, Rebuild, Slip, Warning};

/// As long as Java takes to start.
const START_UP: f64 = 0.15;
const FOR_EVER: f64 = 1e6;

#[derive(Clone)]
pub(crate) struct Student {
    judge: Judge,
    bugs: Vec<Bug>,
    first: Option<&'static str>,
}

pub(crate) fn dslr(bugs: &[Bug]) -> Student {
    Student { judge: Judge::Dslr, bugs: bugs.to_vec(), first: None }
}

pub(crate) fn grid(bugs: &[Bug]) -> Student {
    Student { judge: Judge::Grid(Swea), ..dslr(bugs) }
}

pub(crate) fn aoj(bugs: &[Bug]) -> Student {
    Student { judge: Judge::Grid(Aoj), ..dslr(bugs) }
}

impl Student {
    pub(crate) fn trying_first(self, input: &'static str) -> Self {
        Self { first: Some(input), ..self }
    }

    pub(crate) fn judged(&self) -> Report {
        let mut examiner = Examiner::new(self.judge, one_job());
        if let Some(first) = self.first {
            examiner.try_first(first.as_bytes()).unwrap();
        }
        examiner.test(self, |_| {}).unwrap()
    }

    /// It gets the finding `name`, with the `advice` that describes its first bug. Once that bug is
    /// mended, the finding is gone if other bugs remain, and otherwise the input shown is answered rightly.
    #[track_caller]
    pub(crate) fn is_told(&self, name: &str, advice: &str) -> Report {
        let (report, bugs) = (self.judged(), &self.bugs);
        let found = report.findings().iter().find(|finding| is_called(finding, name));
        let finding = found.unwrap_or_else(|| panic!("{bugs:?} get {:?}", report.findings()));
        let given = ids_in(finding.advice());
        assert!(given.contains(&advice), "{bugs:?} are advised {given:?}");

        let mended = Self { bugs: bugs[1..].to_vec(), ..self.clone() };
        if bugs.len() > 1 {
            mended.is_not_told(name);
        } else {
            assert!(mended.passes(finding.failing().unwrap()), "{bugs:?} {finding:?}");
        }
        report
    }

    /// It does not get the finding `name`, although that experiment had time to look.
    #[track_caller]
    pub(crate) fn is_not_told(&self, name: &str) -> Report {
        let report = self.judged();
        let found = report.findings().iter().find(|finding| is_called(finding, name));
        assert_eq!(found, None, "{:?}", self.bugs);
        let kind = name.split_once(':').map_or(name, |(kind, _)| kind);
        assert!(crate::Finding::KINDS.contains(&kind), "there is no kind `{kind}`");
        assert!(!report.unfinished().contains(&kind), "{:?}: `{kind}` ran out of time", self.bugs);
        report
    }

    /// Whether its output agrees with the oracle.
    fn passes(&self, shown: &Observation) -> bool {
        let (output, ..) = self.answer(shown.input());
        let mut lines = output.lines();
        match self.judge {
            Judge::Grid(_) => {
                let input = statewalk_formats::grid::read(shown.input().as_bytes(), None).unwrap();
                input.programs().iter().all(|program| {
                    let halts = statewalk_oracle::grid::Grid::new(&program.to_string()).can_halt();
                    lines.next().is_some_and(|line| line.ends_with("YES") == halts)
                })
            }
            _ => pairs(shown.input()).into_iter().all(|(from, to)| {
                let given: statewalk_dslr::Commands = lines.next().unwrap().parse().unwrap();
                let best = statewalk_oracle::dslr::shortest(from.into(), to.into());
                from.replay(&given) == to && given.len() == best.len()
            }),
        }
    }

    fn has(&self, bug: Bug) -> bool {
        self.bugs.contains(&bug)
    }

    /// What it prints, how many seconds that takes, and where it crashes.
    fn answer(&self, input: &str) -> (String, f64, Option<Crash>) {
        let bugs = &self.bugs;
        let crash = |exception: &str| Crash {
            exception: exception.into(),
            line: Some(7),
            ..Crash::default()
        };
        if self.judge == Judge::Dslr {
            let input = statewalk_formats::dslr::read(input.as_bytes()).unwrap();
            let (mut output, mut seconds) = (String::new(), 0.0);
            for &pair in input.pairs() {
                let route = solve(bugs, pair);
                seconds += self.seconds_for(pair, route.len());
                if self.has(Throws) && pair.1.value() == 5_000 {
                    return (output, seconds, Some(crash("KeyError")));
                }
                if !(self.has(NoLineIfLong) && pair.1.value() == 0 && route.len() != 1) {
                    output += &(route + "\n");
                }
            }
            return (output, seconds, None);
        }

        let input = statewalk_formats::grid::read(input.as_bytes(), None).unwrap();
        let mut solver = Solver::new(bugs);
        let answers = self.miscounted(input.programs().iter().map(|it| solver.halts(it)).collect());
        let form = if self.has(NoCount) { Form::Aoj } else { input.form() };
        let contest = if form == Form::Swea { Swea } else { Aoj };
        let output = match grid_output(&Grid(contest), answers.into_iter()) {
            output if self.has(LowerCase) => output.to_lowercase(),
            output if self.has(Booleans) => output.replace("YES", "True").replace("NO", "False"),
            output => output,
        };
        let is_endless = self.has(NoVisitedSet) && !input.programs().iter().all(Program::can_halt);
        (output, if is_endless { FOR_EVER } else { 0.0 }, None)
    }

    fn seconds_for(&self, pair: Pair, length: usize) -> f64 {
        let values = || super::timing::values_searched(&pair) as f64;
        match () {
            () if self.has(NeverQueued) && length > 1 => FOR_EVER,
            () if self.has(NoVisitedSet) => 1e-6 * 4_f64.powi(length as i32),
            () if self.has(VisitedList) => 2e-8 * values().powi(2),
            () if self.has(Slow) => 1e-6 * values(),
            () => 0.0,
        }
    }

    fn miscounted(&self, mut answers: Vec<bool>) -> Vec<bool> {
        let count = answers.len();
        let counts = [(FirstOnly, 1), (TenCases, 10), (OneShort, count - 1), (OneOver, count + 1)];
        answers
            .resize(counts.iter().find(|(bug, _)| self.has(*bug)).map_or(count, |it| it.1), false);
        for index in 1..answers.len() {
            answers[index] |=
                self.has(Sticky) && answers[index - 1] || self.has(Case40) && index == 39;
        }
        answers
    }

    /// Where it looks for `path`, which a rebuild may have moved into its folder.
    fn opened(&self, path: &'static str) -> &'static str {
        if self.has(MovedIn) && path.starts_with("D:") { "moved-in.txt" } else { path }
    }

    /// Whether it cannot get at this input at all.
    fn misreads(&self, request: &Request<'_>) -> bool {
        let has_count = !request.input.lines().next().unwrap().contains(' ');
        let wants_count =
            self.has(WantsCount) || self.judge != Judge::Grid(Aoj) && !self.has(NoCount);
        let is_absent = |path: &str| request.absent.iter().any(|absent| absent == path);
        has_count != wants_count
            || self.has(NoSpaces) && request.input.contains(" \n")
            || self.has(ReadsFile) && is_absent("in.txt")
            || self.has(ReadsDrive) && (!self.has(MovedIn) || is_absent("moved-in.txt"))
            || self.has(KeepsLog) && !is_absent("log/run.txt")
    }
}

/// The id of `advice`, and of the advice that it adds to.
fn ids_in(advice: &Message) -> Vec<&'static str> {
    match advice.argument("advice") {
        Some(Argument::Message(inner)) => [vec![advice.id()], ids_in(inner)].concat(),
        _ => vec![advice.id()],
    }
}

fn is_called(finding: &crate::Finding, name: &str) -> bool {
    match name.split_once(':') {
        Some((kind, subject)) => finding.kind() == kind && finding.subject() == Some(subject),
        None => finding.kind() == name,
    }
}

impl Subject for Student {
    fn run(&self, request: &Request<'_>) -> Result<Response, Error> {
        let extra_count = request.input.strip_suffix("\n0\n").filter(|_| self.judge == Judge::Dslr);
        let (output, seconds, mut crash) = match self.misreads(request) {
            true => ("No such file".to_owned(), 0.0, Some(Crash::named("Misread"))),
            false => self.answer(extra_count.unwrap_or(request.input)),
        };
        let checked = |exception: &str| {
            Some(Crash { exception: exception.into(), line: Some(3), ..Crash::default() })
        };
        if self.has(Checked) && self.has(Overruns) {
            crash = checked("overflow");
        } else if self.has(Checked) && self.has(NoReturn) {
            crash = checked("without returning a value");
        } else if self.has(ReadsTwice) && extra_count.is_none() {
            crash = checked("ValueError");
        } else if self.has(Recursive) && request.stack <= 1 << 20 {
            crash = Some(Crash::named("stack overflow"));
        }

        let waits = self.has(NeverEnds) || self.has(Pauses) && !request.input.ends_with("\n\n");
        let start_up = if self.has(SlowStart) { 0.9 } else { START_UP };
        let time = Duration::from_secs_f64(if waits { FOR_EVER } else { start_up + seconds });
        let ending = match () {
            () if time > request.time => End::TimeLimit,
            () if crash.is_some() || self.has(ExitCode) => End::Code(1),
            () => End::Success,
        };
        let stdout = if self.has(Silent) || ending == End::TimeLimit {
            Vec::new()
        } else {
            output.into_bytes()
        };
        Ok(Response { ending, stdout, crash, time: time.min(request.time), ..Response::default() })
    }

    fn own_files(&self) -> Vec<OwnFile> {
        let files = [(ReadsFile, "in.txt"), (ReadsDrive, "D:/in.txt"), (KeepsLog, "log/run.txt")];
        let own = files.into_iter().filter(|(bug, _)| self.has(*bug));
        own.map(|(_, path)| OwnFile::new(self.opened(path), 2)).collect()
    }

    fn rebuild(&self, how: Rebuild) -> Result<Option<Box<dyn Subject>>, Error> {
        let mut rebuilt = self.clone();
        rebuilt.bugs.push(if how == Rebuild::Checked { Checked } else { MovedIn });
        let is_other = how != Rebuild::Checked || self.has(Overruns) || self.has(NoReturn);
        Ok(is_other.then(|| Box::new(rebuilt) as _))
    }

    fn text(&self) -> Option<&str> {
        Some("while queue:\n    value = queue.popleft()\n    for next in moves(value):\n")
    }

    fn warnings(&self) -> Vec<Warning> {
        let warning = Warning { slip: Slip::Shadowing, line: 24, said: "`c` shadows".into() };
        Vec::from_iter(self.has(Shadows).then_some(warning))
    }

    fn line_counts(&self, _: &Request<'_>) -> Result<LineCounts, Error> {
        let (taken, inner) = match () {
            () if self.has(NoVisitedSet) => (90_000, 360_000),
            () if self.has(VisitedList) => (10_000, 9_000_000),
            () if self.has(NeverQueued) => (1, 9_000_000),
            () => (10_000, 40_000),
        };
        Ok(LineCounts { counts: [(2, taken), (3, inner)].into(), is_cut_short: false })
    }

    fn busy_lines(&self, _: &Request<'_>) -> Result<BTreeMap<usize, u64>, Error> {
        let counts = [(3, 40), (15, 999), (16, 1_000), (17, 1_000)];
        Ok(counts.into_iter().filter(|_| self.has(NeverQueued)).collect())
    }
}

#[test]
fn a_solution_with_no_bug_is_told_nothing() {
    for student in [dslr(&[]), grid(&[])] {
        let report = student.judged();
        assert_eq!((report.verdict(), report.findings()), (Verdict::Accepted, &[][..]));
    }
}

#[test]
fn every_piece_of_advice_is_given_to_a_solution_that_has_its_bug() {
    let students = (DSLR_BUGS.iter().map(|&bug| dslr(&[bug])))
        .chain(GRID_BUGS.iter().map(|&bug| grid(&[bug])))
        .chain([
            dslr(&[NoCount]),
            aoj(&[WantsCount]),
            dslr(&[NoVisitedSet]),
            grid(&[NoVisitedSet]),
        ]);
    let findings = students.flat_map(|student| student.judged().findings().to_vec());
    let given = Vec::from_iter(findings.flat_map(|finding| ids_in(finding.advice())));

    let entries = statewalk_words::ENGLISH_ADVICE.lines();
    let ids = Vec::from_iter(entries.filter_map(|line| Some(line.split_once(" = ")?.0)));
    let never_given = Vec::from_iter(ids.iter().filter(|id| !given.contains(id)));
    assert!(ids.len() > 40 && never_given.is_empty(), "{never_given:?}");
}
