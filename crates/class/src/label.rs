//! What the name of an entry says about whose it is.
//!
//! | From | An entry is named |
//! |---|---|
//! | Moodle | `NAME_NUMBER_assignsubmission_file`, with `_FILE` after it if there are no folders |
//! | Canvas | `name_NUMBER_ATTACHMENT_FILE`, with `LATE_` before the number if it is late |
//! | Google Classroom | `TITLE - NAME.EXTENSION` |
//! | A student | A name and a student number in any order, and perhaps more |

use std::sync::LazyLock;

use regex_lite::Regex;

/// A shorter number is more likely that of an exercise or a version.
pub(crate) const SHORTEST_ID: usize = 4;
/// The problems' numbers on their judges.
const PROBLEMS: [&str; 3] = ["9019", "1824", "2262"];
/// Words that stand beside a name, and could be taken for one.
#[rustfmt::skip]
const NOT_NAMES: &[&str] = &[
    "과제", "숙제", "제출", "최종", "수정", "소스", "코드", "소스코드", "실습", "풀이", "알고리즘",
    "dslr", "grid", "main", "solution", "test", "hw", "homework", "assignment",
];
const SEPARATORS: [char; 8] = ['_', '-', ' ', '.', '(', ')', '[', ']'];

static PATTERNS: LazyLock<[Regex; 4]> = LazyLock::new(|| {
    [
        r"^(.+)_(\d+)_assignsubmission_[a-z]+_?(.*)$",
        r"^([^_ ]+?)_(?:LATE_|late_)?(\d+)_(?:\d{3,}_(.+)|(?:text|link)\.html)$",
        r"(?i)(\.7z|\.[a-z][a-z0-9+]{0,4})?(\.txt)?$",
        r"(?i)( ?\(\d{1,2}\)| - (copy|복사본))+$",
    ]
    .map(|pattern| Regex::new(pattern).expect("the tests compile each pattern"))
});

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Label {
    /// The part of the entry's name in which to look for a student.
    pub(crate) text: String,
    pub(crate) name: String,
    /// What looks like a student number.
    pub(crate) id: Option<String>,
    /// The number that a course site gave the entry. It may be the site's own.
    pub(crate) site_number: Option<String>,
    /// The name that the student gave the file, if that can be told.
    pub(crate) file: Option<String>,
}

impl Label {
    pub(crate) fn of(entry: &str, is_folder: bool) -> Self {
        let [moodle, canvas, extension, copy_mark] = &*PATTERNS;
        let from_moodle = moodle.captures(entry);
        let has_problem = PROBLEMS.iter().any(|problem| entry.contains(&format!("_{problem}_")));
        let from_canvas = canvas.captures(entry).filter(|_| !has_problem);
        let is_moodle = from_moodle.is_some();
        if let Some(found) = from_moodle.or(from_canvas) {
            let (own, number) = (Self::typed(&found[1], ""), found[2].to_owned());
            // Some schools set Moodle up to use their student numbers.
            let may_be_id = is_moodle && number.len() >= SHORTEST_ID;
            return Self {
                id: own.id.clone().or_else(|| may_be_id.then(|| number.clone())),
                site_number: Some(number),
                file: found.get(3).map(|file| file.as_str().to_owned()).filter(|it| !it.is_empty()),
                ..own
            };
        }
        let end = extension.find(entry).filter(|_| !is_folder).map_or(entry.len(), |it| it.start());
        Self::typed(&copy_mark.replace(&entry[..end], ""), &entry[end..])
    }

    fn typed(text: &str, extension: &str) -> Self {
        let numbers = text.split(|c: char| !c.is_ascii_digit());
        let numbers = numbers.filter(|it| it.len() >= SHORTEST_ID && !PROBLEMS.contains(it));
        let id = numbers.rev().max_by_key(|number| number.len());
        let (name, file) = match (id.and_then(|id| text.split_once(id)), text.rsplit_once(" - ")) {
            (Some((before, after)), _) => {
                let (before, after) =
                    (before.trim_matches(SEPARATORS), after.trim_matches(SEPARATORS));
                let mut words = after.split(SEPARATORS).take(1).chain(before.rsplit('_'));
                let beside = if is_name(before) { Some(before) } else { after.split('_').next() };
                let name = words.find(|word| is_korean_name(word)).or(beside).unwrap_or_default();
                (name, after.strip_prefix(name).unwrap_or(after).trim_matches(SEPARATORS))
            }
            // Entries with one name are taken for one student's, so a doubtful half is no name.
            (None, Some((title, name))) if is_name(name) && !is_korean_name(title) => (name, title),
            (None, _) => match text.split_once('_') {
                Some((name, file))
                    if is_korean_name(name) && !file.split(SEPARATORS).any(is_korean_name) =>
                {
                    (name, file)
                }
                _ => (text, ""),
            },
        };
        Self {
            text: text.to_owned(),
            name: if name.is_empty() { text } else { name }.to_owned(),
            id: id.map(str::to_owned),
            site_number: None,
            file: (!file.is_empty()).then(|| format!("{file}{extension}")),
        }
    }
}

fn is_name(text: &str) -> bool {
    let word = text.trim_end_matches(|c: char| c.is_ascii_digit() || SEPARATORS.contains(&c));
    !word.is_empty() && !NOT_NAMES.contains(&&*word.to_lowercase())
}

pub(crate) fn is_korean_name(word: &str) -> bool {
    (2..=4).contains(&word.chars().count())
        && word.chars().all(|letter| ('가'..='힣').contains(&letter))
        && !NOT_NAMES.contains(&word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_name_gives_its_student_and_its_file() {
        for (entry, expected) in [
            ("홍길동_20231234_assignsubmission_file", "홍길동|20231234|"),
            ("Ann Lee_57_assignsubmission_file_Node.java", "Ann Lee||Node.java"),
            ("홍길동(20231234)_881234_assignsubmission_file_", "홍길동|20231234|"),
            ("leeann_LATE_4821_993012_my_util.py", "leeann||my_util.py"),
            ("dslr - Ann Lee.py", "Ann Lee||dslr.py"),
            ("20231234_홍길동 (1).py.txt", "홍길동|20231234|"),
            ("과제1_20231234_홍길동_util.py", "홍길동|20231234|util.py"),
            ("9019_홍길동_10312_과제.cpp", "홍길동|10312|과제.cpp"),
            ("ann_lee_20231234.c", "ann_lee|20231234|"),
            ("Ann Lee - DSLR.py", "Ann Lee - DSLR||"),
            ("자료구조_홍길동.py", "자료구조_홍길동||"),
            ("hw1_20231234_ann.py", "ann|20231234|"),
            ("홍길동_20231234_9019_a.py", "홍길동|20231234|9019_a.py"),
            ("20231234.zip", "20231234|20231234|"),
        ] {
            let Label { name, id, file, .. } = Label::of(entry, false);
            let found = format!("{name}|{}|{}", id.unwrap_or_default(), file.unwrap_or_default());
            assert_eq!(found, expected, "{entry}");
        }
    }
}
