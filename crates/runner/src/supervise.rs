//! One process under limits, from its start until nothing of its group is left.

use std::io;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use crate::capture::Capture;
use crate::memory::Meter;
use crate::{End, Error, Interrupt, Limits, Run, platform};

const STDERR_KEPT: usize = 8 << 10;

/// Runs `command`, whose standard input and folder are already set.
pub(crate) fn supervise(
    mut command: Command,
    limits: Limits,
    interrupt: &Interrupt,
) -> Result<Run, Error> {
    let (stdout, stdout_end) = io::pipe()?;
    let (stderr, stderr_end) = io::pipe()?;
    let stdout = Capture::start(stdout, limits.output(), 0)?;
    let stderr = Capture::start(stderr, STDERR_KEPT, STDERR_KEPT)?;
    platform::lead_new_group(command.stdout(stdout_end).stderr(stderr_end));

    let start = Instant::now();
    let mut group = match command.spawn() {
        Ok(child) => Group(child),
        Err(error) => return Err(Error::Start(command.get_program().display().to_string(), error)),
    };
    // The command holds the pipes' other ends open.
    drop(command);

    let mut meter = Meter::new(group.0.id())?;
    let end = loop {
        // Short runs are many, so at first the naps are short too.
        std::thread::sleep(
            (start.elapsed() / 8).clamp(Duration::from_micros(300), Duration::from_millis(3)),
        );
        if interrupt.is_raised() {
            return Err(Error::Interrupted);
        } else if let Some(status) = group.0.try_wait()? {
            break if status.success() { End::Success } else { End::Crash(status) };
        } else if stdout.is_cut() {
            break End::OutputLimit;
        } else if meter.resident_bytes() > limits.memory() {
            break End::MemoryLimit;
        } else if start.elapsed() > limits.time() {
            break End::TimeLimit;
        }
    };
    let time = start.elapsed();
    drop(group);

    let (stdout, stderr) = (stdout.finish(), stderr.finish());
    let gap: &[u8] = if stderr.cut { b"\n...\n" } else { b"" };
    let stderr = String::from_utf8_lossy(&[&stderr.head, gap, &stderr.tail].concat()).into_owned();
    let end = match end {
        _ if stdout.cut => End::OutputLimit,
        // A thread other than the main one can die of it and still leave exit code 0.
        End::Crash(_) | End::Success if stderr.contains("java.lang.OutOfMemoryError") => {
            End::MemoryLimit
        }
        end => end,
    };
    Ok(Run { end, stdout: stdout.head, stderr, time })
}

/// A child that takes its whole process group with it when dropped, on every way out.
struct Group(Child);

impl Drop for Group {
    fn drop(&mut self) {
        platform::kill_group(self.0.id());
        // These fail only if it has already ended.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
