//! One solution to judge, and all that its report must hold.

use anyhow::{Context, Result, ensure};
use serde_json::Value;

pub(super) type Edits = &'static [(&'static str, &'static str)];
pub(super) type Words = &'static [&'static str];

/// Kinds that name no cause, and so may come with any failure.
const CLUES: Words = &["reach", "line-counts", "compiler", "stuck", "contrast", "no-passing-input"];

#[derive(Clone, Copy, Default)]
pub(super) struct Trial {
    /// One verdict, or `A or B` where the program is undefined and the compiler decides.
    pub(super) verdict: &'static str,
    pub(super) source: &'static str,
    pub(super) name: &'static str,
    pub(super) edits: Edits,
    /// Bytes to put before the source, and the name to save it under.
    pub(super) prefix: &'static [u8],
    pub(super) file: Option<&'static str>,
    pub(super) flags: Words,
    /// Whether it never ends, whatever the time limit.
    pub(super) hangs: bool,
    pub(super) environment: Edits,
    /// The folder of `target/tools` whose programs come first on the path.
    pub(super) toolchain: Option<&'static str>,
    /// Whether the judge must give `name` as the mistake. If not, it must give none.
    pub(super) named: bool,
    /// Its findings, as `KIND` or `KIND:SUBJECT`. If it fails, they must not be mere warnings.
    pub(super) findings: Words,
    /// Findings that are true too, but may not be reached in the experiments' time.
    pub(super) perhaps: Words,
    /// Warnings that its source earns before any edit. In another role they are false.
    pub(super) warnings: Words,
    /// Text that must be on the line that some finding points at.
    pub(super) line: Option<&'static str>,
    /// The wrong code which, replaced by the code in the first finding's advice, mends the program.
    pub(super) pasted_over: Option<&'static str>,
    /// Text that must be somewhere in the report.
    pub(super) says: Words,
}

impl Trial {
    pub(super) fn title(&self) -> String {
        format!("{} {}", self.source, self.name)
    }

    pub(super) fn mended_at(self, wrong_code: &'static str) -> Self {
        Self { pasted_over: Some(wrong_code), ..self }
    }

    pub(super) fn on(self, toolchain: &'static str) -> Self {
        Self { toolchain: Some(toolchain), ..self }
    }

    pub(super) fn finding(self, findings: Words) -> Self {
        Self { findings, ..self }
    }

    pub(super) fn perhaps(self, perhaps: Words) -> Self {
        Self { perhaps, ..self }
    }

    pub(super) fn at(self, line: &'static str) -> Self {
        Self { line: Some(line), ..self }
    }

    pub(super) fn saying(self, says: Words) -> Self {
        Self { says, ..self }
    }

    pub(super) fn with(self, flags: Words) -> Self {
        Self { flags, ..self }
    }

    /// Holds `report` to all of the above. `text` is the source as it was saved.
    pub(super) fn check(&self, report: &Value, text: &str) -> Result<()> {
        ensure!(
            self.verdict.split(" or ").any(|verdict| report["verdict"] == verdict),
            "the verdict should be {}",
            self.verdict
        );
        ensure!(
            report["mistake"].as_str() == self.named.then_some(self.name),
            "the mistake is wrong"
        );
        for words in self.says {
            ensure!(report.to_string().contains(words), "it should say `{words}`");
        }

        let findings = report["findings"].as_array().context("there is no list of findings")?;
        let is = |finding: &Value, name: &str| match name.split_once(':') {
            Some((kind, subject)) => finding["kind"] == kind && finding["subject"] == subject,
            None => finding["kind"] == name,
        };
        let has_failed = report["input"].is_string();
        // Counts also show where a right but slow program spends its time. How slow is the machine's doing.
        let is_slow = !has_failed && report["full_size"]["speed"] != "within";
        let explains =
            |it: &Value| it["role"] != "warning" && !(is_slow && it["kind"] == "line-counts");
        for name in self.findings {
            ensure!(
                findings.iter().any(|it| is(it, name) && explains(it) == has_failed),
                "it lacks the finding {name}, or has it in the wrong role"
            );
        }
        let is_explained = findings.iter().any(explains);
        ensure!(is_explained == has_failed, "just a failure should have a cause or a clue");
        for finding in findings {
            let allowed_in_role = match finding["role"].as_str() {
                Some("warning") => self.warnings,
                Some("evidence") => CLUES,
                _ => &[],
            };
            let mut allowed = self.findings.iter().chain(self.perhaps).chain(allowed_in_role);
            ensure!(
                allowed.any(|name| is(finding, name)),
                "the {} {} is false",
                finding["role"],
                finding["kind"]
            );
        }
        if let Some(wanted) = self.line {
            let line = |finding: &Value| text.lines().nth(finding["line"].as_u64()? as usize - 1);
            let mut lines = findings.iter().filter_map(line);
            ensure!(lines.any(|line| line.contains(wanted)), "no finding points at `{wanted}`");
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// Checks a wrong answer with these kinds and roles, of a recursive program with a bad edge.
    fn passes(findings: &[(&str, &str)]) -> bool {
        let findings = findings.iter().map(|(kind, role)| json!({ "kind": kind, "role": role }));
        let findings = Vec::from_iter(findings);
        let report = json!({ "verdict": "wrong-answer", "input": "1", "findings": findings });
        let trial = Trial { verdict: "wrong-answer", warnings: &["recursion"], ..Trial::default() };
        trial.finding(&["edge"]).check(&report, "").is_ok()
    }

    #[test]
    fn a_warning_passes_only_as_a_warning_and_only_where_it_is_true() {
        assert!(passes(&[("edge", "cause"), ("recursion", "warning")]));
        assert!(!passes(&[("edge", "cause"), ("recursion", "cause")]));
        assert!(!passes(&[("edge", "cause"), ("recursion", "evidence")]));
        assert!(!passes(&[("edge", "cause"), ("spacing", "warning")]));
    }

    #[test]
    fn a_cause_does_not_pass_as_a_warning() {
        assert!(passes(&[("edge", "cause"), ("contrast", "evidence")]));
        assert!(!passes(&[("edge", "warning"), ("contrast", "evidence")]));
    }
}
