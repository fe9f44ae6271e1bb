//! `grade`.

mod feedback;

use statewalk_cases::Contest;
use statewalk_class::{Roll, Row};
use statewalk_explain::{Class, Explainer, json};
use statewalk_formats::printable;
use statewalk_judge::{Judge, Verdict};
use statewalk_words::{Message, message};

use crate::failure::{Failure, shown};
use crate::progress::Progress;
use crate::target::{self, Flag, Target};
use crate::{args, judge, signals, terminal};
use feedback::Folder;

pub(crate) fn run(contest: &'static Contest, args: &args::Grade) -> Result<u8, Failure> {
    judge::require_confinement(&args.conditions)?;
    let roll = roll(args)?;
    let mut inputs = roll.paths();
    inputs.extend(args.roster.as_deref());
    let zip = args.feedback.as_deref().filter(|path| feedback::is_zip(path));
    let flags = [
        (Flag::CSV, args.csv.as_deref()),
        (Flag::HTML, args.html.as_deref()),
        (Flag::GRADEBOOK, args.gradebook.as_deref()),
        (Flag::FEEDBACK, zip),
    ];
    let mut files = Target::check_all(flags, &inputs)?;
    roll.notes().into_iter().for_each(terminal::note);
    if roll.count() == 0 {
        return Err(Failure::new(message!("grade-nothing")));
    }
    let folder = args.feedback.as_deref().filter(|_| zip.is_none());
    let folder = folder.map(|folder| Folder::check(folder, &roll, &inputs));
    let Folder { mut pages, other_pages } = folder.transpose()?.unwrap_or_default();

    let options = judge::options(&args.conditions);
    let (rows, signal) = signals::caught_during(|interrupt| {
        let line = Progress::start();
        let show = |done| line.count(message!("progress-grading"), done, roll.count());
        show(0);
        roll.grade(Judge::Of(contest), options, args.jobs, interrupt, show)
    })?;

    let (locale, mut notes) = (terminal::locale(), closing_notes(&rows));
    // The results of a run that was stopped must not replace those of one that was finished.
    if rows.iter().any(|row| row.is_unfinished) {
        let left = files.iter_mut().chain(&mut pages).filter_map(|it| it.take_if(|it| it.exists()));
        notes.extend((left.count() > 0).then(|| message!("grade-files-left")));
    }
    notes.extend(other_pages);
    let [csv, html, gradebook, zip] = files;
    let gradebook = gradebook.zip(roll.gradebook(&rows));
    if let Some((file, (_, book))) = args.gradebook.as_deref().zip(gradebook.as_ref())
        && book.changed_grades > 0
    {
        notes.push(message!(
            "grade-changed-grades",
            file = shown(file),
            count = book.changed_grades
        ));
    }
    let is_whole = rows.iter().all(|row| row.result.is_ok() || row.file.is_empty());
    let lines =
        rows.iter().map(|row| json::graded(&row.file, row.student.as_ref(), &row.result, locale));
    let lines = args.json.then(|| Vec::from_iter(lines));
    let (explainer, mut class) = (Explainer::new(locale), Class::default());
    for row in rows {
        match row.student {
            Some(student) => class.add_student(student, &row.name, row.result),
            None => class.add(&row.name, row.result),
        }
    }

    // Grading can take minutes, so each output is written even if another fails.
    let title = message!("contest-title", name = contest.name, title = contest.title).text(locale);
    let outputs = [
        csv.map_or(Ok(()), |csv| csv.write(explainer.class_csv(&class))),
        html.map_or(Ok(()), |html| html.write(explainer.class_page(&title, &class))),
        gradebook.map_or(Ok(()), |(file, book)| file.write(book.bytes)),
        zip.map_or(Ok(()), |zip| {
            feedback::write_zip(&zip, &roll, |it| {
                explainer.feedback_page(&title, &class, it.row, it.group.as_deref())
            })
        }),
        match lines {
            Some(lines) => terminal::print_lines(lines),
            None => terminal::print_styled([explainer.class(&class)]),
        },
    ];
    let pages = pages.iter().zip(explainer.feedback_pages(&title, &class));
    let pages =
        Vec::from_iter(pages.filter_map(|(target, page)| Some(target.as_ref()?.write(page))));
    let is_written = terminal::report_failures(outputs.into_iter().chain(pages));
    notes.into_iter().for_each(terminal::note);
    signal.resume();
    Ok(if is_whole && is_written { 0 } else { 2 })
}

fn roll(args: &args::Grade) -> Result<Roll, Failure> {
    let Some(path) = &args.students else { return Ok(Roll::of(&args.paths, args.language)) };
    let named = [&args.csv, &args.html, &args.gradebook, &args.feedback].into_iter().flatten();
    let outputs = Vec::from_iter(named.flat_map(|it| target::copies_of(it).chain([it.clone()])));
    let outputs = Vec::from_iter(outputs.iter().map(|path| path.as_path()));
    Roll::of_students(path, args.roster.as_deref(), &outputs, args.language).map_err(Failure::new)
}

fn closing_notes(rows: &[Row]) -> Vec<Message> {
    let mut notes = Vec::new();
    for student in rows.iter().flat_map(|row| &row.student) {
        let file = printable(&student.label());
        let about =
            |remark: &Message| message!("about-file", file = &*file, remark = remark.clone());
        notes.extend(student.notes.iter().map(about));
    }
    if rows.iter().flat_map(|row| &row.result).any(|it| it.verdict() == Verdict::Incomplete) {
        notes.push(message!("grade-more-budget", flag = "--budget"));
    }
    if let missing @ 1.. = rows.iter().filter(|row| row.is_unfinished).count() {
        notes.push(message!("grade-stopped", missing, total = rows.len()));
    }
    notes
}
