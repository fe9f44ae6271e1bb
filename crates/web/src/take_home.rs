//! The tests that a visitor runs at home, and the words on their output.

use std::sync::OnceLock;

use serde::Serialize;
use statewalk_cases::Contest;
use statewalk_explain::Explainer;
use statewalk_formats::{printable, quoted};
use statewalk_judge::{Case, Finding, Judge, Marked, Spot, TakeHome};
use statewalk_words::{Locale, Message, message};

use crate::pasted::{self, Crash, Run};

/// The name of the test that holds all the others, with a blank line between each two.
const ALL: &str = "all";
/// More tests than this are too many to run by hand.
const MOST_BY_HAND: usize = 2;

#[derive(Debug, Serialize)]
pub(crate) struct Test {
    /// Its number, or [`ALL`].
    name: String,
    input: String,
}

/// `Checked` of script/take-home.js.
#[derive(Debug, Serialize)]
pub(crate) struct Checked {
    /// `right`, `wrong`, `malformed` or `stopped`. It is no verdict, since one run cannot give one.
    check: &'static str,
    title: String,
    sentences: Vec<Vec<String>>,
    reach: Option<Drawn>,
    case: Option<Shown>,
}

/// Where the program's cursor goes.
#[derive(Debug, Serialize)]
struct Drawn {
    headline: Vec<String>,
    /// Each as a caption and lines of text.
    pictures: Vec<(String, String)>,
    sentences: [Vec<String>; 2],
}

/// A case to copy and to play.
#[derive(Debug, Serialize)]
struct Shown {
    caption: String,
    input: String,
    attempt: String,
}

/// Choosing the cases takes a moment, so it is done once for each contest.
fn take_home(contest: &'static Contest) -> &'static TakeHome {
    static MADE: [OnceLock<TakeHome>; Contest::ALL.len()] =
        [const { OnceLock::new() }; Contest::ALL.len()];
    let index = Contest::ALL.iter().position(|it| it == contest).expect("every contest is listed");
    MADE[index].get_or_init(|| TakeHome::new(Judge::Of(contest)))
}

pub(crate) fn tests(contest: &'static Contest) -> Vec<Test> {
    let inputs = take_home(contest).inputs();
    let all =
        (inputs.len() > MOST_BY_HAND).then(|| Test { name: ALL.into(), input: inputs.join("\n") });
    let numbered = |(input, number): (String, usize)| Test { name: number.to_string(), input };
    all.into_iter().chain(inputs.into_iter().zip(1..).map(numbered)).collect()
}

pub(crate) fn mark(
    locale: Locale,
    contest: &'static Contest,
    test: &str,
    output: &str,
) -> Option<Checked> {
    let take_home = take_home(contest);
    let files = take_home.inputs().len();
    let runs = match test {
        ALL => Vec::from_iter(pasted::runs(output, files).into_iter().enumerate()),
        number => vec![(number.parse::<usize>().ok()?.checked_sub(1)?, Run::read(output))],
    };
    let outputs = Vec::from_iter(runs.iter().map(|(file, run)| (*file, run.answers.as_str())));
    let reading = Reading { marked: take_home.mark(&outputs)?, runs, files };

    let explainer = Explainer::new(locale);
    let (check, title) = reading.title();
    let shown = |spot: &Spot| Shown {
        caption: message!("site-check-case", place = reading.place(spot)).text(locale).into(),
        input: spot.input.clone(),
        attempt: match &spot.case {
            Case::Dslr(_, Some(commands)) => commands.to_string(),
            _ => String::new(),
        },
    };
    let drawn = |finding: &Finding| Drawn {
        headline: explainer.pieces(finding.headline()),
        pictures: explainer.pictures(finding),
        sentences: [&message!("report-reach-key"), finding.advice()].map(|it| explainer.pieces(it)),
    };
    Some(Checked {
        check,
        title: title.text(locale).into_owned(),
        sentences: reading.sentences().iter().map(|it| explainer.pieces(it)).collect(),
        reach: reading.marked.reach.as_ref().map(drawn),
        case: reading.spot_to_show().map(shown),
    })
}

/// All that is known of a pasted output.
struct Reading {
    marked: Marked,
    /// Each with the index of its file.
    runs: Vec<(usize, Run)>,
    /// How many files the contest's test has.
    files: usize,
}

impl Reading {
    fn place(&self, spot: &Spot) -> Message {
        match self.marked.cases == self.runs.len() {
            true => message!("site-check-test", number = spot.file + 1),
            false => message!("site-check-case-number", number = spot.number),
        }
    }

    fn first_crash(&self) -> Option<(usize, &Crash)> {
        self.runs.iter().find_map(|(file, run)| Some((*file, run.crash.as_ref()?)))
    }

    /// The first case with no answer. A program may print all its answers at its end, so if it has
    /// printed none of many, nothing points at the first.
    fn stop(&self) -> Option<&Spot> {
        let has_clue = |spot: &&Spot| spot.number > 1 || self.marked.cases == self.runs.len();
        self.marked.unanswered.as_ref().filter(has_clue)
    }

    fn spot_to_show(&self) -> Option<&Spot> {
        match &self.marked.fault {
            Some(fault) => fault.spot.as_ref().filter(|_| !fault.is_malformed),
            None => self.stop(),
        }
    }

    fn title(&self) -> (&'static str, Message) {
        let Marked { cases, right, wrong, fault, unanswered, .. } = &self.marked;
        match (fault, self.stop()) {
            (Some(fault), _) if fault.is_malformed => {
                ("malformed", message!("site-check-malformed"))
            }
            (Some(_), _) => {
                ("wrong", message!("site-check-wrong", wrong = *wrong, cases = right + wrong))
            }
            (None, Some(spot)) => {
                ("stopped", message!("site-check-stopped", place = self.place(spot)))
            }
            _ if self.first_crash().is_some() => ("stopped", message!("site-check-crashed")),
            _ if unanswered.is_some() => ("stopped", message!("site-check-no-answers")),
            _ => ("right", message!("site-check-right", cases = *cases)),
        }
    }

    fn sentences(&self) -> Vec<Message> {
        let Marked { cases, right, fault, unanswered, mistake, .. } = &self.marked;
        let mut sentences = Vec::new();
        if let Some(fault) = fault {
            let what = fault.what.clone();
            sentences.push(match &fault.spot {
                Some(spot) => message!("site-check-first-in", place = self.place(spot), what),
                None => message!("site-check-first", what),
            });
        }
        if let Some(mistake) = mistake {
            sentences.push(message!("site-check-mistake", name = mistake.name()));
            sentences.push(mistake.cure_message());
        }
        sentences.extend(self.first_crash().map(|(file, crash)| self.crash_sentence(file, crash)));
        if fault.as_ref().is_some_and(|fault| fault.is_malformed) {
            return sentences;
        }
        if unanswered.is_some() {
            let missing = cases - right - self.marked.wrong;
            sentences.push(message!("site-check-missing", right = *right, missing, cases = *cases));
            if self.first_crash().is_none() {
                sentences.push(message!("site-check-why-missing"));
            }
        } else if fault.is_none() {
            sentences.push(message!("site-check-unseen"));
            if self.runs.len() < self.files {
                sentences.push(message!("site-check-more-tests", count = self.files));
            }
        }
        sentences
    }

    fn crash_sentence(&self, file: usize, Crash { what, place }: &Crash) -> Message {
        let what = quoted(what);
        let crash = match place {
            Some((name, line)) => {
                message!("site-check-crash-at", what, file = printable(name), line = *line)
            }
            None => message!("site-check-crash", what),
        };
        match self.runs.len() {
            1 => crash,
            _ => message!("site-check-in-test", number = file + 1, crash),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The right output for the first test of SWEA, from the textbook solver.
    fn right_lines() -> Vec<String> {
        let input = &tests(&Contest::SWEA)[0].input;
        let programs = statewalk_formats::grid::read(input.as_bytes(), None).unwrap();
        let line = |(program, number): (&statewalk_grid::Program, usize)| {
            let halts = statewalk_oracle::grid::Grid::new(&program.to_string()).can_halt();
            format!("#{number} {}", if halts { "YES" } else { "NO" })
        };
        programs.programs().iter().zip(1..).map(line).collect()
    }

    fn checked(lines: &[String]) -> (Checked, String) {
        let checked = mark(Locale::ENGLISH, &Contest::SWEA, "1", &lines.join("\n")).unwrap();
        let said = checked.sentences.concat().concat();
        (checked, said)
    }

    #[test]
    fn an_output_that_ends_early_has_stopped_and_its_trace_gives_the_line() {
        let mut lines = right_lines()[..4].to_vec();
        assert_eq!(checked(&lines).0.title, "The output stops at case 5");

        lines.push("Exception in thread \"main\" java.lang.NullPointerException".to_owned());
        lines.push("\tat Solution.main(Solution.java:12)".to_owned());
        let (crashed, said) = checked(&lines);
        assert_eq!((crashed.check, &*crashed.title), ("stopped", "The output stops at case 5"));
        assert!(said.contains("NullPointerException at line 12 of Solution.java"), "{said}");

        let (silent, _) = checked(&lines[4..]);
        assert_eq!((&*silent.title, silent.case.is_none()), ("The program crashed", true));
    }

    #[test]
    fn a_missing_answer_is_not_a_wrong_one() {
        let mut lines = right_lines()[..10].to_vec();
        lines[2] = "#3 NO".to_owned();
        let (checked, said) = checked(&lines);
        assert_eq!(checked.title, "Wrong answers: 1 of 10");
        assert!(said.contains("case 3") && said.contains("no answer"), "{said}");
    }

    #[test]
    fn a_right_output_is_told_of_the_other_test() {
        let (checked, said) = checked(&right_lines());
        assert!(checked.check == "right" && said.contains("one of 2 tests"), "{said}");
    }
}
