//! The end of a judge's report: the flags and the command that a person may want next.

use std::path::Path;

use statewalk_cases::{Contest, ProblemKind};
use statewalk_judge::{Report, Verdict};
use statewalk_words::{Message, message};

use crate::args::{DEFAULT_BUDGET, Judge};
use crate::shell::{Shell, input_text};
use crate::{invocation, locale, terminal, values};

/// An input of more bytes than this is not typed into a command.
const LONGEST_TYPED: usize = 1_000;

/// A sentence, and the command that it introduces if there is one.
type Step = (Message, Option<String>);

/// `saved` is the file that holds the counterexample, if one was written.
pub(crate) fn of(report: &Report, args: &Judge, saved: Option<&Path>) -> Vec<Step> {
    let mut hints = Vec::new();
    if report.verdict() == Verdict::Incomplete {
        hints.push(message!("judge-more-budget", flag = "--budget"));
    }
    if let Some(language) = report.faster_language() {
        hints.push(message!("judge-faster", language, flag = format!("--language {language}")));
    }
    let other_format = report.findings().iter().find(|finding| finding.kind() == "other-format");
    if let Some(format) = other_format.and_then(|finding| finding.subject()) {
        hints.push(message!("judge-other-format", flag = format!("--format {format}")));
    }

    let again = again(report, args, saved).map(|(title, command)| (title, Some(command)));
    hints.into_iter().map(|hint| (hint, None)).chain(again).collect()
}

/// The steps for a terminal.
pub(crate) fn text(steps: &[Step]) -> String {
    let mut text = String::new();
    for (sentence, command) in steps {
        text += &format!("{}\n", sentence.text(terminal::locale()));
        text.extend(command.iter().map(|command| format!("{command}\n")));
    }
    if text.is_empty() { text } else { format!("\n{text}") }
}

/// A title, and the command that tries the counterexample first, if the command can be quoted.
fn again(report: &Report, args: &Judge, saved: Option<&Path>) -> Option<(Message, String)> {
    let (input, shell) = (report.counterexample()?.input(), Shell::usual());
    let judge = |flags: &str| command(report.conditions().contest(), args, flags, shell);
    Some(match saved.and_then(|saved| shell.path(saved)) {
        Some(saved) => (message!("judge-again"), judge(&format!("--input {saved}"))?),
        None if input.len() <= LONGEST_TYPED => {
            (message!("judge-again"), judge(&input_text(input))?)
        }
        None => {
            let flags = format!("{}--save failing.txt", search_flags(args, shell)?);
            (message!("judge-again-saving"), judge(&flags)?)
        }
    })
}

/// The flags without which the same failure might not be found, each with a space after it.
fn search_flags(args: &Judge, shell: Shell) -> Option<String> {
    let mut flags = String::new();
    if let Some(text) = &args.input_text {
        flags += &format!("--input-text {} ", shell.word(text)?);
    }
    for input in &args.inputs {
        flags += &format!("--input {} ", shell.path(input)?);
    }
    let budget = args.conditions.budget.as_secs_f64().to_string();
    if budget != DEFAULT_BUDGET {
        flags += &format!("--budget {budget} ");
    }
    Some(flags)
}

/// The command that judges the same solution under the same conditions, with `flags` added.
fn command(contest: &Contest, args: &Judge, flags: &str, shell: Shell) -> Option<String> {
    let is_dslr = contest.problem == ProblemKind::Dslr;
    let problem = if is_dslr { "dslr" } else { "grid" };
    let mut words =
        vec![format!("{} {problem} judge{}", invocation::program(), locale::flag_again())];
    if let Some(source) = &args.source {
        words.push(shell.path(source).or_else(|| shell.word(&source.to_string_lossy()))?);
    }

    let conditions = &args.conditions;
    let is_default = values::contest_names(is_dslr)[0] == contest.name;
    words.extend((!is_default).then(|| format!("--format {}", contest.name)));
    words.extend(args.language.map(|language| format!("--language {}", language.name())));
    words.extend(conditions.time_limit.map(|time| format!("--time-limit {}", time.as_secs_f64())));
    words.extend(conditions.memory_limit.map(|mib| format!("--memory-limit {mib}")));
    words.extend((conditions.seed != 0).then(|| format!("--seed {}", conditions.seed)));
    words.push(flags.to_owned());
    if args.source.is_none() {
        words.push(shell.word("--")?);
    }
    for word in &args.command {
        words.push(shell.word(&word.to_string_lossy())?);
    }
    Some(words.join(" "))
}
