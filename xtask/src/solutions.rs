//! `test-solutions`: real programs through the real judge.
//!
//! `fixtures/solutions` has correct programs. A wrong one is one of those with a few words replaced.

mod list;
mod trial;

use std::path::Path;
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;

use crate::workspace::{binary, root};
use trial::Trial;

pub(crate) fn run(filter: &str, rare: bool) -> Result<()> {
    let binary = binary("release")?;
    let trials = if rare { list::rare() } else { list::common() };
    let chosen = trials.into_iter().filter(|trial| trial.title().contains(filter));
    // A finding that compares CPU times can be lost beside another judge.
    let (alone, together): (Vec<_>, Vec<_>) =
        chosen.partition(|trial| trial.findings.contains(&"superlinear"));

    let report = |trial: &Trial| {
        let (title, result) = (trial.title(), judge(&binary, trial));
        match &result {
            Ok(Judged { result, seconds, .. }) => {
                println!("ok    {title}: {result}, in {seconds:.1} s")
            }
            Err(error) => println!("FAIL  {title}: {error:#}"),
        }
        result.is_ok()
    };
    let mut results: Vec<_> = together.iter().par_bridge().map(report).collect();
    results.extend(alone.iter().map(report));

    let passed = results.iter().filter(|&&passed| passed).count();
    let failed = results.len() - passed;
    println!("solutions: {passed} passed, {failed} failed");
    ensure!(failed == 0 && passed > 0, "not every solution got its verdict");
    Ok(())
}

/// Prints how long a wrong answer and a hang take to be reported, judging one at a time.
pub(crate) fn time() -> Result<()> {
    let (binary, trials) = (binary("release")?, list::common());
    let sorted_times = |chosen: Vec<Trial>, figure: fn(&Judged) -> f64| {
        let mut times = Vec::new();
        for trial in chosen {
            let seconds = figure(&judge(&binary, &trial)?);
            println!("{seconds:5.1} s  {} {}", trial.source, trial.name);
            times.push(seconds);
        }
        times.sort_by(f64::total_cmp);
        let (count, median, most) = (times.len(), times[times.len() / 2], times[times.len() - 1]);
        anyhow::Ok(format!("{count} programs, median {median:.1} s, at most {most:.1} s"))
    };
    let wrong = trials.iter().copied().filter(|trial| trial.verdict == "wrong-answer");
    println!("wrong answers: {}", sorted_times(wrong.collect(), |it| it.seconds)?);
    // Without their flags, they get their language's own time limit.
    let hangs = trials.iter().filter(|trial| trial.hangs).map(|trial| trial.with(&[]));
    let beyond = sorted_times(hangs.collect(), |it| it.seconds - it.limit)?;
    println!("hangs, beyond the limit: {beyond}");
    Ok(())
}

struct Judged {
    result: String,
    /// How long the verdict took, and the time limit.
    seconds: f64,
    limit: f64,
}

fn judge(binary: &Path, trial: &Trial) -> Result<Judged> {
    let (problem, file) = trial.source.split_once('/').context("a source is PROBLEM/FILE")?;
    let mut text = fs::read_to_string(root().join("fixtures/solutions").join(trial.source))?;
    for (old, new) in trial.edits {
        ensure!(text.contains(old), "the source has no `{old}`");
        text = text.replace(old, new);
    }
    let scratch = tempfile::tempdir()?;
    let (file, bytes) = (trial.file.unwrap_or(file), [trial.prefix, text.as_bytes()].concat());
    fs::write(scratch.path().join(file), &bytes)?;
    let mut judge = Command::new(binary);
    judge
        .args([problem, "judge", "--json", file])
        .args(trial.flags)
        .current_dir(&scratch)
        .envs(trial.environment.iter().copied())
        .env("TMPDIR", scratch.path());
    if let Some(toolchain) = trial.toolchain {
        let folder = root().join("target/tools").join(toolchain).join("bin");
        ensure!(folder.is_dir(), "its tools are missing: run `.ci/tools toolchains`");
        let usual = env::var_os("PATH").unwrap_or_default();
        judge.env("PATH", env::join_paths([folder].into_iter().chain(env::split_paths(&usual)))?);
    }
    let start = Instant::now();
    let output = judge.output()?;
    let seconds = start.elapsed().as_secs_f64();

    let report: serde_json::Value = serde_json::from_slice(&output.stdout)
        .with_context(|| String::from_utf8_lossy(&output.stderr).into_owned())?;
    let code = match trial.verdict {
        "accepted" => 0,
        "incomplete" => 2,
        _ => 1,
    };
    trial.check(&report, &String::from_utf8_lossy(&bytes)).with_context(|| report.to_string())?;
    ensure!(output.status.code() == Some(code), "it ends with {}", output.status);
    ensure!(fs::read_dir(&scratch)?.count() == 1, "scratch files were left");

    if let Some(wrong_code) = trial.pasted_over {
        let advice = report["findings"][0]["text"].as_str().unwrap_or_default();
        let (_, code) = advice.split_once(": `").context("the advice has no code")?;
        let mended = text.replace(wrong_code, code.split('`').next().unwrap_or_default());
        ensure!(mended != text, "the source has no `{wrong_code}`");
        fs::write(scratch.path().join(file), mended)?;
        // A short budget ends without a verdict, but only after the tests that had failed.
        let again: serde_json::Value =
            serde_json::from_slice(&judge.arg("--budget=2").output()?.stdout)?;
        let has_passed = again["input"].is_null() && again["cases"].as_u64() > Some(90);
        ensure!(has_passed, "following the advice gives {again}");
    }

    let limit = report["limits"]["seconds"].as_f64().unwrap_or_default();
    let Some(input) = report["input"].as_str() else {
        return Ok(Judged { result: trial.verdict.to_owned(), seconds, limit });
    };
    let cells =
        input.lines().skip(1).filter(|line| !line.contains(' ')).map(str::len).sum::<usize>();
    ensure!(!trial.named || input.starts_with("1\n") && cells <= 20, "not shrunk: {report}");
    let shown: String = input.trim_end().replace('\n', "/").chars().take(50).collect();
    Ok(Judged { result: format!("{} on {shown}", trial.verdict), seconds, limit })
}
