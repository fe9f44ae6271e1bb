//! Solutions that are real processes.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::path::Path;

use statewalk_runner::{Error, Interrupt, Limits, Solution, Source, can_confine};

use super::{parts, refusal};
use crate::source::language::{advise_faster_language, unportable};
use crate::subject::{self, LineCounts, OwnFile, Rebuild, Request, Response, Subject, Warning};
use crate::{Examiner, Judge, Options, Progress, Report, Verdict};

impl Judge {
    /// Runs `solution` on the fixed suite and then on seeded cases, shrinks the first failure, and
    /// looks for its cause.
    ///
    /// # Errors
    ///
    /// If it cannot be started, or judging is interrupted.
    pub fn test(
        self,
        solution: &Solution,
        options: Options,
        progress: impl FnMut(Progress),
    ) -> Result<Report, Error> {
        Examiner::new(self, options).test_solution(solution, progress)
    }

    /// Builds `source`, and [tests](Self::test) it. One that does not compile gets that verdict.
    ///
    /// # Errors
    ///
    /// If it cannot be read or started, its tools are missing, or judging is interrupted.
    pub fn test_source(
        self,
        source: impl AsRef<Path>,
        interrupt: &Interrupt,
        options: Options,
        progress: impl FnMut(Progress),
    ) -> Result<Report, Error> {
        Examiner::new(self, options).test_source(Source::read(source, None)?, interrupt, progress)
    }
}

impl Examiner {
    /// [Tests](Self::test) a process, with its language's allowance.
    ///
    /// # Errors
    ///
    /// As for [`Judge::test`].
    pub fn test_solution(
        &self,
        solution: &Solution,
        mut progress: impl FnMut(Progress),
    ) -> Result<Report, Error> {
        let source = solution.source();
        let language = source.map(Source::language);
        let mut conditions = self.conditions_for(language);
        conditions.stack = conditions.stack.and_then(|wanted| solution.granted_stack(wanted));
        conditions.is_confined = solution.is_confined();
        if source.is_none() {
            // A command runs in the person's own folder, where two at once could share a file.
            conditions.jobs = NonZero::<usize>::MIN;
        }
        let mut report = self.examine(solution, conditions, &mut progress).map_err(|error| {
            *error.downcast::<Error>().expect("a process fails only with the runner's errors")
        })?;

        if report.verdict == Verdict::MemoryLimit {
            let limits = Limits::default().with_memory(conditions.memory);
            report.advice.extend(solution.memory_advice(limits));
        }
        if let Some(language) = language {
            advise_faster_language(&mut report, language);
        }
        let never_answered = report.verdict == Verdict::RuntimeError && report.cases == 0;
        if never_answered && report.findings.iter().all(|finding| finding.line().is_none()) {
            solution.check_tools()?;
        }
        refusal::explain_run(&mut report, solution)?;
        report.findings.extend(source.into_iter().flat_map(unportable));
        Ok(match source {
            Some(source) => parts::with_source(report, source),
            None => report,
        })
    }

    /// Builds `source` with the contest's defines, and [tests](Self::test_solution) it.
    ///
    /// # Errors
    ///
    /// As for [`Judge::test_source`].
    pub fn test_source(
        &self,
        source: Source,
        interrupt: &Interrupt,
        progress: impl FnMut(Progress),
    ) -> Result<Report, Error> {
        let source = source.with_defines(self.contest.defines);
        let is_confined = !self.options.unconfined && can_confine();
        let build = if is_confined { Solution::from_source } else { Solution::unconfined };
        match build(&source, interrupt) {
            Err(Error::Compile(said)) => {
                let mut report = self.compile_error(&source, said);
                report.conditions.is_confined = is_confined;
                refusal::explain_build(&mut report);
                Ok(parts::with_source(report, &source))
            }
            built => self.test_solution(&built?, progress),
        }
    }
}

impl Subject for Solution {
    fn run(&self, request: &Request<'_>) -> Result<Response, subject::Error> {
        let run = self.run_without(&absent(request), request.input.as_bytes(), limits(request))?;
        Ok(Response {
            crash: self.crash(&run),
            ending: run.end(),
            stdout: run.stdout().to_vec(),
            stderr: run.stderr().to_owned(),
            time: run.cpu_time(),
            idle_time: run.idle_time(),
            memory: run.peak_memory(),
            output_file: run.output_file().map(str::to_owned),
        })
    }

    fn own_files(&self) -> Vec<OwnFile> {
        self.source().map_or(&[][..], Source::own_files).to_vec()
    }

    fn text(&self) -> Option<&str> {
        self.source().map(Source::as_saved)
    }

    fn warnings(&self) -> Vec<Warning> {
        self.warnings()
    }

    fn line_counts(&self, request: &Request<'_>) -> Result<LineCounts, subject::Error> {
        let seen = self.line_counts(&absent(request), request.input.as_bytes(), limits(request))?;
        Ok(LineCounts { counts: parts::in_busiest_part(seen.counts, self.source()), ..seen })
    }

    fn rebuild(&self, how: Rebuild) -> Result<Option<Box<dyn Subject>>, subject::Error> {
        let rebuilt = match how {
            Rebuild::Checked => self.checked(),
            Rebuild::FilesServed => self.with_files_moved_in(),
        };
        Ok(rebuilt?.map(|solution| Box::new(solution) as _))
    }

    fn busy_lines(&self, request: &Request<'_>) -> Result<BTreeMap<usize, u64>, subject::Error> {
        let counts =
            self.busy_lines(&absent(request), request.input.as_bytes(), limits(request))?;
        Ok(parts::in_busiest_part(counts, self.source()))
    }
}

fn limits(request: &Request<'_>) -> Limits {
    let limits = Limits::default().with_time(request.time).with_memory(request.memory);
    let limits = limits.with_output(request.output).with_stack(request.stack);
    if request.alone { limits.alone() } else { limits }
}

fn absent<'a>(request: &Request<'a>) -> Vec<&'a str> {
    request.absent.iter().map(String::as_str).collect()
}
