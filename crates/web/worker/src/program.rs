//! A program as the judge's subject. A runtime builds and runs it: see `runtimes/types.d.ts`.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::json;
use statewalk_explain::Explainer;
use statewalk_judge::runner::Source;
use statewalk_judge::subject::{End, Error, OwnFile, Rebuild, Request, Response, Subject};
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
    Trace,
}

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Task {
    mode: Mode,
    name: String,
    source: String,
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
    stdout: String,
    stderr: String,
    seconds: f64,
    idle_seconds: f64,
    memory: u64,
    output_file: Option<String>,
    busy_lines: Vec<(usize, u64)>,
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
    Broke,
}

impl SetAside {
    fn reason(&self) -> Message {
        match self.why {
            Obstacle::Stack => message!("site-aside-stack"),
            Obstacle::Threads => message!("site-aside-threads"),
            Obstacle::Memory => message!("site-aside-memory"),
            Obstacle::Lacks => message!("site-aside-lacks", what = format!("`{}`", self.what)),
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
    /// The first run of each input, which a trace must repeat with the same files.
    first_runs: Mutex<HashMap<String, Task>>,
    /// The line, if any, at which the first run was set aside.
    line_set_aside: OnceLock<Option<usize>>,
}

impl Program {
    pub(crate) fn new(source: Source) -> Self {
        Self { source, first_runs: Mutex::default(), line_set_aside: OnceLock::new() }
    }

    pub(crate) fn line_set_aside(&self) -> Option<usize> {
        *self.line_set_aside.get()?
    }

    /// What the compiler says, if it does not compile.
    pub(crate) fn compile_error(&self) -> Result<Option<String>, Error> {
        let outcome = self.with_source(Task::default()).perform()?;
        Ok((outcome.code != 0).then_some(outcome.stderr))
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
        Task { name: self.source.name(), source: self.source.text().to_owned(), ..task }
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
            (None, 0) => End::Success,
            (None, code) => End::Code(code),
        };
        response.crash = self.source.language().crash(&outcome.stderr, &self.source.name());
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

    fn rebuild(&self, how: Rebuild) -> Result<Option<Box<dyn Subject>>, Error> {
        let has_unserved = self.source.own_files().iter().any(|file| !file.is_served());
        Ok((how == Rebuild::FilesServed && has_unserved)
            .then(|| Box::new(Self::new(self.source.with_files_moved_in())) as _))
    }

    fn busy_lines(&self, request: &Request<'_>) -> Result<BTreeMap<usize, u64>, Error> {
        let outcome = self.with_source(self.task(Mode::Watch, request)).perform()?;
        Ok(outcome.busy_lines.into_iter().collect())
    }

    fn note_failure(&self, input: &str, reason: &Message) {
        let reasons = in_each_language(|locale| json!(Explainer::new(locale).pieces(reason)));
        note_failure(&json!({ "reasons": reasons, "trace": self.trace(input) }).to_string());
    }
}
