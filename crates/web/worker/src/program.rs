//! A program as the judge's subject. A runtime builds and runs it: see `runtimes/types.d.ts`.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::json;
use statewalk_explain::Explainer;
use statewalk_judge::runner::Source;
use statewalk_judge::subject::{
    Crash, End, Error, LineCounts, OwnFile, Rebuild, Request, Response, Subject, Warning,
};
use statewalk_words::{Message, message};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::in_each_language;

/// The input is at these paths whether or not the source names them, as on the command line.
const USUAL_FILES: [&str; 2] = ["input.txt", "sample_input.txt"];

#[wasm_bindgen(js_namespace = statewalkHost)]
extern "C" {
    /// Does a [`Task`], and gives its [`Outcome`].
    fn perform(task: &str) -> String;
    /// Takes an `Early` of script/types.d.ts.
    #[wasm_bindgen(js_name = noteFailure)]
    fn note_failure(failure: &str);
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
#[serde(rename_all = "lowercase")]
enum Mode {
    #[default]
    Build,
    Run,
    Watch,
    Count,
    Trace,
}

#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Buildable {
    language: &'static str,
    name: String,
    source: String,
    defines: &'static [&'static str],
    dialects: &'static [&'static str],
    is_checked: bool,
}

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Task {
    mode: Mode,
    #[serde(flatten)]
    program: Buildable,
    input: String,
    /// The paths at which the input is put.
    files: Vec<String>,
    seconds: f64,
    memory: u64,
    output: usize,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Outcome {
    set_aside: Option<SetAside>,
    limit: Option<Limit>,
    code: i32,
    signal: Option<String>,
    #[serde(deserialize_with = "crash")]
    crash: Option<Crash>,
    stdout: String,
    stderr: String,
    seconds: f64,
    idle_seconds: f64,
    memory: u64,
    output_file: Option<String>,
    line_counts: Vec<(usize, u64)>,
}

fn crash<'a, D: Deserializer<'a>>(json: D) -> Result<Option<Crash>, D::Error> {
    #[derive(Deserialize)]
    #[serde(remote = "Crash")]
    struct Fields {
        exception: String,
        detail: String,
        line: Option<usize>,
    }
    Fields::deserialize(json).map(Some)
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Limit {
    Time,
    Memory,
    Output,
}

/// Why the browser cannot do a run.
#[derive(Deserialize)]
struct SetAside {
    why: Obstacle,
    #[serde(default)]
    what: String,
    line: Option<usize>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Obstacle {
    Stack,
    Threads,
    Memory,
    Lacks,
    Compiler,
    Width,
    Broke,
}

impl SetAside {
    fn reason(&self) -> Message {
        let what = format!("`{}`", self.what);
        match self.why {
            Obstacle::Stack => message!("site-aside-stack"),
            Obstacle::Threads => message!("site-aside-threads"),
            Obstacle::Memory => message!("site-aside-memory"),
            Obstacle::Lacks => message!("site-aside-lacks", what),
            Obstacle::Compiler => message!("site-aside-compiler", what),
            Obstacle::Width => message!("site-aside-width"),
            Obstacle::Broke => message!("site-aside-broke"),
        }
    }
}

impl Task {
    fn perform(&self) -> Result<Outcome, Error> {
        Ok(serde_json::from_str(&perform(&serde_json::to_string(self)?))?)
    }
}

pub(crate) struct Program {
    pub(crate) source: Source,
    /// The names that the contest defines.
    defines: &'static [&'static str],
    /// Whether this is the build that catches bad accesses to memory.
    is_checked: bool,
    /// The first run of each input, which a trace must repeat with the same files.
    first_runs: Mutex<HashMap<String, Task>>,
    /// The line, if any, at which the first run was set aside.
    line_set_aside: OnceLock<Option<usize>>,
}

impl Program {
    pub(crate) fn new(source: Source, defines: &'static [&'static str]) -> Self {
        let (first_runs, line_set_aside) = Default::default();
        Self { source, defines, is_checked: false, first_runs, line_set_aside }
    }

    pub(crate) fn line_set_aside(&self) -> Option<usize> {
        *self.line_set_aside.get()?
    }

    /// What the compiler says, if it does not compile.
    pub(crate) fn compile_error(&self) -> Result<Option<String>, Error> {
        let outcome = self.build()?;
        Ok((outcome.code != 0).then_some(outcome.stderr))
    }

    fn build(&self) -> Result<Outcome, Error> {
        self.with_source(Task::default()).perform()
    }

    /// The build that catches bad accesses, which is also the one that can count its lines.
    fn checked(&self) -> Option<Self> {
        let checked = Self { is_checked: true, ..Self::new(self.source.clone(), self.defines) };
        self.source.language().has_checked_build().then_some(checked)
    }

    /// A run that counts lines.
    fn counted(&self, mode: Mode, request: &Request<'_>) -> Result<LineCounts, Error> {
        let task = self.checked().as_ref().unwrap_or(self).with_source(self.task(mode, request));
        let outcome = task.perform()?;
        let is_cut_short = outcome.limit.is_some();
        Ok(LineCounts { counts: outcome.line_counts.into_iter().collect(), is_cut_short })
    }

    /// The task that traces it on an `input` that it has run on.
    pub(crate) fn trace(&self, input: &str) -> Option<Task> {
        let run = self.first_runs().get(input)?.clone();
        Some(self.with_source(Task { mode: Mode::Trace, ..run }))
    }

    fn first_runs(&self) -> MutexGuard<'_, HashMap<String, Task>> {
        self.first_runs.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn with_source(&self, task: Task) -> Task {
        let program = Buildable {
            language: self.source.language().name(),
            name: self.source.name(),
            source: self.source.text().to_owned(),
            defines: self.defines,
            dialects: self.source.language().dialects(),
            is_checked: self.is_checked,
        };
        Task { program, ..task }
    }

    fn task(&self, mode: Mode, request: &Request<'_>) -> Task {
        let named = self.source.own_files().iter().filter(|file| file.is_served());
        let plain = |path: &str| path.trim_start_matches("./").to_owned();
        let absent = Vec::from_iter(request.absent.iter().map(|path| plain(path)));
        let paths = named.map(|file| file.path.as_str()).chain(USUAL_FILES);
        Task {
            mode,
            input: request.input.to_owned(),
            files: paths.filter(|path| !absent.contains(&plain(path))).map(Into::into).collect(),
            seconds: request.time.as_secs_f64(),
            memory: request.memory,
            output: request.output,
            ..Task::default()
        }
    }
}

impl Subject for Program {
    fn run(&self, request: &Request<'_>) -> Result<Response, Error> {
        let task = self.task(Mode::Run, request);
        self.first_runs().entry(task.input.clone()).or_insert_with(|| task.clone());
        let outcome = self.with_source(task).perform()?;

        let mut response = Response::default();
        response.time = Duration::try_from_secs_f64(outcome.seconds)?;
        if let Some(set_aside) = outcome.set_aside {
            self.line_set_aside.get_or_init(|| set_aside.line);
            response.ending = End::SetAside(set_aside.reason());
            return Ok(response);
        }
        response.ending = match (outcome.limit, outcome.code) {
            (Some(Limit::Time), _) => End::TimeLimit,
            (Some(Limit::Memory), _) => End::MemoryLimit,
            (Some(Limit::Output), _) => End::OutputLimit,
            (None, 0) => outcome.signal.map_or(End::Success, End::Signal),
            (None, code) => End::Code(code),
        };
        response.crash = (outcome.crash)
            .or_else(|| self.source.language().crash(&outcome.stderr, &self.source.name()));
        response.stdout = outcome.stdout.into_bytes();
        response.stderr = outcome.stderr;
        response.idle_time = Duration::try_from_secs_f64(outcome.idle_seconds)?;
        response.memory = outcome.memory;
        response.output_file = outcome.output_file;
        Ok(response)
    }

    fn own_files(&self) -> Vec<OwnFile> {
        self.source.own_files().to_vec()
    }

    fn text(&self) -> Option<&str> {
        Some(self.source.as_saved())
    }

    fn warnings(&self) -> Vec<Warning> {
        self.build().map(|built| self.source.warnings(&built.stderr)).unwrap_or_default()
    }

    fn rebuild(&self, how: Rebuild) -> Result<Option<Box<dyn Subject>>, Error> {
        let has_unserved = self.source.own_files().iter().any(|file| !file.is_served());
        let rebuilt = match how {
            Rebuild::Checked => self.checked(),
            Rebuild::FilesServed if has_unserved => {
                Some(Self::new(self.source.with_files_moved_in(), self.defines))
            }
            _ => None,
        };
        let Some(rebuilt) = rebuilt else { return Ok(None) };
        let built = rebuilt.build()?;
        Ok((built.code == 0 && built.set_aside.is_none()).then(|| Box::new(rebuilt) as _))
    }

    fn line_counts(&self, request: &Request<'_>) -> Result<LineCounts, Error> {
        self.counted(Mode::Count, request)
    }

    fn busy_lines(&self, request: &Request<'_>) -> Result<BTreeMap<usize, u64>, Error> {
        let seen = self.counted(Mode::Watch, request)?;
        Ok(if seen.is_cut_short { seen.counts } else { BTreeMap::new() })
    }

    fn note_failure(&self, input: &str, reason: &Message) {
        let reasons = in_each_language(|locale| json!(Explainer::new(locale).pieces(reason)));
        note_failure(&json!({ "reasons": reasons, "trace": self.trace(input) }).to_string());
    }
}
