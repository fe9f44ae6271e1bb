//! `judge`.

use std::path::Path;

use statewalk_cases::Contest;
use statewalk_explain::{Explainer, json};
use statewalk_judge::runner::{self, Error, Interrupt, Language, Solution};
use statewalk_judge::{self as judge, Examiner, InputError, Judge, Options, Report, Verdict};
use statewalk_words::message;

use crate::failure::Failure;
use crate::files::Source;
use crate::progress::Progress;
use crate::target::{self, Flag, Target};
use crate::{args, next_steps, signals, terminal};

pub(crate) fn run(contest: &'static Contest, args: &args::Judge) -> Result<u8, Failure> {
    let named = target::files_named_by(&args.command);
    let inputs = named.iter().chain(&args.source).chain(&args.inputs);
    let inputs: Vec<_> = inputs.map(|path| path.as_path()).collect();
    let flags = [(Flag::SAVE, args.save.as_deref()), (Flag::HTML, args.html.as_deref())];
    let [save, html] = Target::check_all(flags, &inputs)?;

    // Reading can wait on a pipe, so it comes before Ctrl-C is caught.
    let mut examiner = Examiner::new(Judge::Of(contest), options(&args.conditions));
    args.input_text.iter().try_for_each(|text| try_first(&mut examiner, &Source::typed(text)))?;
    args.inputs.iter().try_for_each(|path| try_first(&mut examiner, &Source::read(Some(path))?))?;
    let source = args.source.as_ref().map(|path| read(path, contest, args.language)).transpose()?;

    let (report, signal) = signals::caught_during(|it| test(&examiner, source, args, it))?;
    signal.resume();
    let report = report.map_err(refusal)?;

    // Judging can take minutes, so each output is written even if another fails.
    let explainer = Explainer::new(terminal::locale());
    let saved = save.zip(report.counterexample()).map_or(Ok(()), |(to, it)| to.write(it.input()));
    let steps = next_steps::of(&report, args, args.save.as_deref().filter(|_| saved.is_ok()));
    let page =
        html.map_or(Ok(()), |to| to.write(explainer.report_page_with_steps(&report, &steps)));
    let printed = if args.json {
        terminal::print_lines([json::report(&report, terminal::locale())])
    } else {
        terminal::print_styled([explainer.report(&report), next_steps::text(&steps)])
    };
    let is_written = terminal::report_failures([saved, page, printed]);
    Ok(match report.verdict() {
        _ if !is_written => 2,
        Verdict::Accepted => 0,
        Verdict::Incomplete => 2,
        _ => 1,
    })
}

/// Refuses to run other people's programs with the user's rights, unless that was asked for.
pub(crate) fn require_confinement(args: &args::Conditions) -> Result<(), Failure> {
    match args.unconfined || runner::can_confine() {
        true => Ok(()),
        false => Err(Failure::new(message!("judge-cannot-confine", flag = "--unconfined"))),
    }
}

pub(crate) fn options(args: &args::Conditions) -> Options {
    let mut options = Options::default().with_seed(args.seed).with_budget(args.budget);
    if args.budget > judge::DEFAULT_BUDGET {
        options = options.with_whole_suite();
    }
    if let Some(time) = args.time_limit {
        options = options.with_time_limit(time);
    }
    if let Some(mib) = args.memory_limit {
        options = options.with_memory_limit(u64::from(mib.get()) << 20);
    }
    if args.unconfined { options.unconfined() } else { options }
}

/// The program in a folder or a zip, or the one that a file starts.
fn read(
    path: &Path,
    contest: &'static Contest,
    language: Option<Language>,
) -> Result<runner::Source, Failure> {
    if path.is_dir() || path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip")) {
        return statewalk_class::program_in(path, Judge::Of(contest), language)
            .map_err(Failure::new);
    }
    runner::Source::read(path, language).map(runner::Source::with_neighbours).map_err(refusal)
}

fn refusal(error: Error) -> Failure {
    Failure::new(match error {
        Error::UnknownLanguage(_) => message!(
            "judge-unknown-language",
            cause = error.to_message(),
            flag = "--language",
            command = "judge -- COMMAND",
        ),
        Error::Unconfinable(..) => {
            message!("judge-unconfinable", cause = error.to_message(), flag = "--unconfined")
        }
        _ => error.to_message(),
    })
}

fn try_first(examiner: &mut Examiner, file: &Source) -> Result<(), Failure> {
    let note = examiner.try_first(&file.bytes).map_err(|error| match error {
        InputError::Unreadable(error) => file.refuse(&error),
        _ => Failure::new(message!("about-file", file = &*file.name, remark = error.to_message())),
    })?;
    file.note(note.as_ref());
    Ok(())
}

/// When this returns, no process, scratch file or line of progress is left.
fn test(
    examiner: &Examiner,
    source: Option<runner::Source>,
    args: &args::Judge,
    interrupt: &Interrupt,
) -> Result<Report, Error> {
    let line = Progress::start();
    line.stage(message!("progress-preparing"));
    let progress = |progress| match progress {
        judge::Progress::Testing { passed, total, .. } => {
            line.count(message!("progress-testing"), passed, total);
        }
        judge::Progress::Failed(reason) => line.above(message!("progress-failed", reason)),
        judge::Progress::Shrinking => line.stage(message!("progress-shrinking")),
        judge::Progress::Timing => line.stage(message!("progress-timing")),
        _ => line.stage(message!("progress-experimenting")),
    };
    if let Some(source) = source {
        return examiner.test_source(source, interrupt, progress);
    }
    let (program, arguments) = args.command.split_first().expect("clap requires one or the other");
    examiner.test_solution(&Solution::command(program, arguments, interrupt), progress)
}
