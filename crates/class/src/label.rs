//! What the name of an entry is made of.
//!
//! Two course sites put a number of their own in it, which must not be taken for a student number.
//! Any other name is just text, in which the roster's values are looked for.
//!
//! | From | An entry is named |
//! |---|---|
//! | Moodle | `OWNER_NUMBER_assignsubmission_file`, with `_FILE` after it if there are no folders |
//! | Canvas | `owner_NUMBER_ATTACHMENT_FILE`, with `LATE_` before the number if it is late |
//! | Canvas, anonymous | `anon_CODE_ATTACHMENT_FILE`, after `LATE_` if it is late |

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::relevance::names_a_program;
use crate::words::key;

/// What the sites call a student whose name they hide.
const HIDDEN_NAMES: [&str; 3] = ["participant", "참가자", "anon"];

static MOODLE: LazyLock<Regex> = LazyLock::new(|| {
    regex(r"^(?<folder>(?<owner>.*)_(?<number>\d+)_assignsubmission_[a-z]+_?)(?<file>.*)$")
});
static CANVAS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
    let owners = [
        r"^(?:LATE_)?(?<owner>anon)_(?<number>[[:alnum:]]{5})",
        r"^(?<owner>[^_ ]*)_(?:LATE_|late_)?(?<number>[1-9]\d*)",
    ];
    let rest = r"_(?:(?<attachment>[1-9]\d\d+)_(?<file>.+)|(?:text|link)\.html)$";
    owners.map(|owner| regex(&format!("{owner}{rest}")))
});
/// Canvas adds one to a file whose name is taken. Its digits could pass for anything.
static UUID: LazyLock<Regex> =
    LazyLock::new(|| regex(r"[-_]?[[:xdigit:]]{8}(-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}"));
static EXTENSION: LazyLock<Regex> =
    LazyLock::new(|| regex(r"(?i)(\.7z|\.[a-z][a-z0-9+]{0,4})?(\.txt)?$"));
static COPY_MARK: LazyLock<Regex> =
    LazyLock::new(|| regex(r"(?i)( ?\(\d{1,2}\)| - (copy|복사본))+$"));

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Label {
    pub(crate) site: Option<Site>,
    /// The part that the student typed, as the name of a file.
    pub(crate) file: String,
    /// That part, without an extension or a copy's mark.
    pub(crate) text: String,
}

/// What a course site says of an entry's owner.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Site {
    pub(crate) owner: String,
    pub(crate) number: String,
    /// The name of a folder that Moodle's importer gives to this owner. Canvas has none.
    pub(crate) moodle_folder: Option<String>,
}

impl Label {
    /// `is_id` tells a student number from the number of an attachment.
    pub(crate) fn of(entry: &str, is_folder: bool, is_id: impl Fn(&str) -> bool) -> Self {
        let entry = UUID.replace_all(entry, "");
        let is_canvas = |found: &regex_lite::Captures<'_>| {
            let attachment = found.name("attachment").map_or("", |it| it.as_str());
            !is_id(attachment) && !names_a_program(attachment)
        };
        let from_canvas = || CANVAS.iter().find_map(|it| it.captures(&entry)).filter(is_canvas);
        let Some(found) = MOODLE.captures(&entry).or_else(from_canvas) else {
            return Self::typed(&entry, is_folder);
        };
        let part = |name: &str| found.name(name).map(|it| it.as_str().to_owned());
        let site = Site {
            owner: found["owner"].to_owned(),
            number: found["number"].to_owned(),
            moodle_folder: part("folder"),
        };
        Self { site: Some(site), ..Self::typed(&part("file").unwrap_or_default(), is_folder) }
    }

    pub(crate) fn typed(name: &str, is_folder: bool) -> Self {
        let text = if is_folder { name } else { split_extension(name).0 };
        Self { site: None, file: name.to_owned(), text: without_copy_mark(text).to_owned() }
    }
}

impl Site {
    /// Whether the work is marked blind, so that only the number tells whose it is.
    pub(crate) fn hides_name(&self) -> bool {
        is_hidden_name(self.owner.rsplit('-').next().unwrap_or_default())
    }
}

pub(crate) fn is_hidden_name(name: &str) -> bool {
    HIDDEN_NAMES.contains(&&*key(name))
}

/// `a.py.txt` as `a` and `.py.txt`.
pub(crate) fn split_extension(file: &str) -> (&str, &str) {
    file.split_at(EXTENSION.find(file).map_or(file.len(), |it| it.start()))
}

pub(crate) fn without_copy_mark(stem: &str) -> &str {
    &stem[..COPY_MARK.find(stem).map_or(stem.len(), |it| it.start())]
}

pub(crate) fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the tests compile each pattern")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_site_gives_the_owner_its_number_and_the_file() {
        for (entry, expected) in [
            ("Ann Lee_57_assignsubmission_file_Node.java", "Ann Lee|57|Node.java"),
            ("홍길동(20231234)_881234_assignsubmission_file_", "홍길동(20231234)|881234|"),
            ("leeann_LATE_4821_993012_BOJ_9019_a.py", "leeann|4821|BOJ_9019_a.py"),
            ("leeann_4821_993012_a-0b2f6c1e-7d44-4a10-9c3b-202300019abc.py", "leeann|4821|a.py"),
            ("LATE_anon_x7Kq2_993012_a.py", "anon|x7Kq2|a.py"),
            ("홍길동_20231234_9019_a.py", "||홍길동_20231234_9019_a.py"),
            ("hw_3_20230001_Ann.py", "||hw_3_20230001_Ann.py"),
        ] {
            let Label { site, file, .. } = Label::of(entry, false, |it| it == "20230001");
            let (owner, number) = site.map(|it| (it.owner, it.number)).unwrap_or_default();
            assert_eq!(format!("{owner}|{number}|{file}"), expected);
        }
    }
}
