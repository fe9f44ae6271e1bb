//! One process under limits, from its start until nothing of its group is left.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::Command;
use std::sync::RwLock;
use std::time::{Duration, Instant};

use encoding_rs::Encoding;

use crate::process::capture::Capture;
use crate::process::execution::Usage;
use crate::process::meter::Meter;
use crate::process::platform::Group;
use crate::process::scratch::{self, Scratch};
use crate::{End, Error, Execution, Interrupt, Limits};

const COLOUR_SETTINGS: [&str; 3] = ["FORCE_COLOR", "CLICOLOR_FORCE", "PYTHON_COLORS"];

/// Every run shares this, but one that must be [alone](Limits::alone).
static MACHINE: RwLock<()> = RwLock::new(());

/// Runs `command`, which comes from `platform::command` and has its standard input and folder set.
/// What it adds to `folder` counts as output. Its standard error is read in `encoding`.
pub(crate) fn supervise(
    mut command: Command,
    folder: Option<&Scratch>,
    encoding: &'static Encoding,
    limits: Limits,
    interrupt: &Interrupt,
) -> Result<Execution, Error> {
    let _shared = (!limits.is_alone()).then(|| MACHINE.read());
    let _to_itself = limits.is_alone().then(|| MACHINE.write());
    // A file, as on real judges: Node's `process.exit()` drops what a pipe has not yet taken.
    let stdout = scratch::file()?;
    let (stderr, stderr_end) = io::pipe()?;
    let stderr = Capture::start(stderr)?;
    // Escape codes would hide a traceback, and Node would put them round a number.
    for name in COLOUR_SETTINGS {
        command.env_remove(name);
    }
    let size_at_start = folder.map_or(0, Scratch::size);
    command.stdout(stdout.try_clone()?).stderr(stderr_end);

    let (start, program) = (Instant::now(), command.get_program().display().to_string());
    // This drops the command, which holds the pipe's other end open.
    let mut group = Group::start(command).map_err(|error| Error::Start(program.clone(), error))?;

    let mut meter = Meter::new();
    let (end, usage) = loop {
        // Short runs are many, so at first the naps are short too.
        std::thread::sleep(
            (start.elapsed() / 8).clamp(Duration::from_micros(300), Duration::from_millis(3)),
        );
        if interrupt.is_raised() {
            return Err(Error::Interrupted);
        }
        let exit = group.try_reap()?;
        let usage = match exit {
            Some((_, account)) => meter.with(account),
            None => meter.usage(&mut group)?,
        };
        let in_files = folder.map_or(0, Scratch::size).saturating_sub(size_at_start);
        match (broken_limit(usage, stdout.metadata()?.len() + in_files, limits), exit) {
            (Some(end), _) => break (end, usage),
            (None, Some((status, _))) => break (End::of(status), usage),
            (None, None) => {}
        }
    };
    let time = start.elapsed();
    drop(group);

    let stderr = text(&stderr.finish(), encoding);
    let end = match end {
        End::Fault(fault) if fault.is_missing_library() => {
            return Err(Error::MissingLibrary(program));
        }
        // A thread other than the main one can die of it and still leave exit code 0.
        End::Code(_) | End::Success if stderr.contains("java.lang.OutOfMemoryError") => {
            End::MemoryLimit
        }
        end => end,
    };
    let printed = read_output(&stdout, limits)?;
    if end != End::OutputLimit {
        ensure_room(&stdout)?;
    }
    Ok(Execution { end, stdout: printed, stderr, time, usage, output_file: None })
}

/// What a program said, with plain line ends.
pub(crate) fn text(said: &[u8], encoding: &'static Encoding) -> String {
    encoding.decode_without_bom_handling(said).0.replace("\r\n", "\n")
}

fn broken_limit(usage: Usage, written: u64, limits: Limits) -> Option<End> {
    if written > limits.output() as u64 {
        Some(End::OutputLimit)
    } else if usage.peak_memory > limits.memory() {
        Some(End::MemoryLimit)
    } else if usage.cpu_time > limits.time() || usage.idle_time > limits.idle_time() {
        Some(End::TimeLimit)
    } else {
        None
    }
}

/// The start of `file`, up to the output limit.
pub(crate) fn read_output(mut file: &File, limits: Limits) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(limits.output() as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Fails if the disk is full. Output may then have been lost, through no fault of the solution.
fn ensure_room(mut file: &File) -> io::Result<()> {
    file.seek(io::SeekFrom::End(0))?;
    file.write_all(&[0; 8 << 10])
}
