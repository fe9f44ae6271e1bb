//! What was measured for a finding: the cells that a cursor reaches, or how often lines ran.

use statewalk_grid::{Cell, Program};
use statewalk_judge::{Detail, Finding, Report};
use statewalk_words::{Message, message};

use super::layout::{beside, clipped};
use crate::Explainer;

const MOST_COUNTED_LINES: usize = 12;
const CODE_CHARACTERS: usize = 70;

/// The grid, where the solution's cursor goes and where it should, each with its caption.
pub(super) fn reach_pictures(finding: &Finding) -> Option<[(Message, String); 3]> {
    let Some(Detail::Reach { program, reached, should_reach }) = finding.detail() else {
        return None;
    };
    Some([
        (message!("report-reach-grid"), program.to_string()),
        (message!("report-reach-found"), drawn(program, reached)),
        (message!("report-reach-due"), drawn(program, should_reach)),
    ])
}

impl Explainer {
    /// The pictures of a finding of the kind `reach`, each as a caption and lines of text.
    pub fn pictures(self, finding: &Finding) -> Vec<(String, String)> {
        let captioned = |(caption, picture): (Message, _)| (self.say(caption).into(), picture);
        reach_pictures(finding).into_iter().flatten().map(captioned).collect()
    }
}

fn drawn(program: &Program, cells: &[Cell]) -> String {
    let mark = |cell| if cells.contains(&cell) { '#' } else { '.' };
    let row = |row| String::from_iter((0..program.columns()).map(|column| mark((row, column))));
    Vec::from_iter((0..program.rows()).map(row)).join("\n")
}

/// How often `line` ran, if `finding` counted it among the busy ones.
pub(super) fn count_of(finding: &Finding, line: usize) -> Option<u64> {
    match finding.detail()? {
        Detail::LineCounts { counts, .. } => counts.get(&line).copied(),
        _ => None,
    }
}

impl Explainer {
    /// The [`reach_pictures`] side by side, and their key.
    pub(super) fn reach_columns(self, indent: &str, finding: &Finding) -> Option<String> {
        let column = |(caption, picture): (Message, String)| {
            Vec::from_iter(
                [self.say(caption).into_owned()].into_iter().chain(picture.lines().map(Into::into)),
            )
        };
        Some(beside(indent, &reach_pictures(finding)?.map(column)))
    }

    /// The busiest lines of the source, each after its number and its count.
    pub(super) fn count_columns(
        self,
        indent: &str,
        report: &Report,
        finding: &Finding,
    ) -> Option<String> {
        let Some(Detail::LineCounts { counts, .. }) = finding.detail() else { return None };
        let part = finding.part().and_then(|index| report.parts().get(index));
        let source = part.map(|it| &*it.text).or(report.source().map(|(_, text)| text))?;
        let mut busiest = Vec::from_iter(counts);
        busiest.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        busiest.truncate(MOST_COUNTED_LINES);
        busiest.sort();

        let headings = [message!("report-counts-line"), message!("report-counts-times")];
        let [mut lines, mut times] = headings.map(|heading| vec![self.say(heading).into_owned()]);
        let mut codes = vec![String::new()];
        for (&line, count) in busiest {
            let code = source.lines().nth(line.saturating_sub(1)).unwrap_or_default();
            lines.push(line.to_string());
            times.push(count.to_string());
            codes.push(clipped(code.trim(), CODE_CHARACTERS));
        }
        Some(beside(indent, &[lines, times, codes]))
    }
}
