//! Findings as text: what was seen, what passed beside it, and where to look.

use statewalk_formats::printable;
use statewalk_judge::{Finding, Observation, Report, Role};
use statewalk_words::{Message, message};

use super::comparison::{changed_lines, fits_a_sentence, runs, sentences};
use super::layout::{beside, clipped, wrapped};
use super::points::Point;
use crate::Explainer;
use crate::style::{STRONG, WARNING};

const INDENT: &str = "   ";
/// After this many findings, a small input is put into a sentence, to keep the report short.
const LAID_OUT: usize = 2;
const SOURCE_CHARACTERS: usize = 80;

impl Explainer {
    /// A finding as one paragraph with no styles. In it, `/` stands between the lines of an input.
    pub fn finding(self, finding: &Finding) -> String {
        let mut all = vec![finding.headline().clone()];
        all.extend(sentences(&runs(finding)));
        all.push(finding.advice().clone());
        Vec::from_iter(all.into_iter().map(|sentence| self.say(sentence))).join(" ")
    }

    /// The findings that have `role`. Advice that several of them share is given once.
    pub(super) fn findings(self, report: &Report, role: Role) -> String {
        let style = if role == Role::Warning { WARNING } else { STRONG };
        let (mut text, mut advised) = (String::new(), Vec::new());
        for point in Point::with_role(report, role) {
            let headline = wrapped(&point.lead(), &self.say(point.labelled()));
            put!(text, "{style}{}{style:#}", headline.trim_end());

            text += &self.evidence(report, &point);
            if !advised.contains(&point.finding.advice()) {
                advised.push(point.finding.advice());
                text += &self.indented(vec![point.finding.advice().clone()]);
            }
        }
        text
    }

    /// What shows a finding: its runs, and its place in the source.
    fn evidence(self, report: &Report, point: &Point<'_>) -> String {
        let (finding, deeper) = (point.finding, INDENT.repeat(2));
        if let Some(pictures) = self.reach_columns(&deeper, finding) {
            return pictures + &self.indented(vec![message!("report-reach-key")]);
        }
        let runs = runs(finding);
        let counts = self.count_columns(&deeper, report, finding);
        let is_prominent =
            counts.is_none() && (point.number <= LAID_OUT || finding.role() == Role::Evidence);
        let has_lines = runs.iter().any(|run| run.excerpt().lines().count() > 1);
        let is_large = counts.is_none() && !runs.iter().all(|it| fits_a_sentence(it));
        let shown = match has_lines && is_prominent || is_large {
            true => self.side_by_side(&runs),
            false => self.indented(sentences(&runs)),
        };
        let blamed = self.blamed_line(report, finding);
        let blamed = blamed.map(|(place, code)| format!("{INDENT}{place}: {code}\n"));
        shown + &counts.or(blamed).unwrap_or_default()
    }

    fn side_by_side(self, runs: &[&Observation]) -> String {
        let lines = |run: &Observation| Vec::from_iter(run.excerpt().lines().map(printable));
        let outcome = |run: &Observation| run.outcome().clone();
        let (columns, said) = match *runs {
            [failing, passing] if failing.excerpt() != passing.excerpt() => {
                let mut marks = vec![String::new(); failing.excerpt().lines().count()];
                for line in changed_lines(runs) {
                    marks[line] = self.say(message!("report-differs")).into_owned();
                }
                let said = vec![
                    message!("report-on-the-left", outcome = outcome(failing)),
                    message!("report-on-the-right", outcome = outcome(passing)),
                ];
                (vec![lines(failing), lines(passing), marks], said)
            }
            _ => {
                let said = |run: &&_| message!("report-for-this", outcome = outcome(run));
                (vec![lines(runs[0])], runs.iter().map(said).collect())
            }
        };
        beside(&INDENT.repeat(2), &columns) + &self.indented(said)
    }

    fn indented(self, sentences: Vec<Message>) -> String {
        sentences.into_iter().map(|sentence| wrapped(INDENT, &self.say(sentence))).collect()
    }

    /// `name:line`, and the code there.
    pub(super) fn blamed_line(
        self,
        report: &Report,
        finding: &Finding,
    ) -> Option<(String, String)> {
        let line = finding.line()?;
        let part = finding.part().and_then(|index| report.parts().get(index));
        let (name, source) = part.map(|it| (&*it.file, &*it.text)).or(report.source())?;
        let place = match part.filter(|part| part.cell.is_some()) {
            Some(cell) => self.say(message!("part-line", part = cell.title(), line)).into_owned(),
            None => format!("{}:{line}", printable(name)),
        };
        let code = source.lines().nth(line.saturating_sub(1)).unwrap_or_default().trim();
        Some((place, clipped(code, SOURCE_CHARACTERS)))
    }
}
