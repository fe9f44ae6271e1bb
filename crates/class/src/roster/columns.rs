//! Which column of a roster holds what.

use super::table::Row;
use crate::words::key;

// Headings, as `key` gives them. Of two columns that would do, the earlier here is taken.
#[rustfmt::skip]
const IDS: &[&str] = &[
    "학번", "학생번호", "studentid", "studentnumber", "studentno", "idnumber", "id번호", "sisuserid",
    "id", "아이디", "number", "번호",
];
/// Moodle's number of a participant, or whatever a teacher gave GitHub Classroom.
const IDENTIFIERS: &[&str] = &["identifier", "식별자"];
#[rustfmt::skip]
const USER_NAMES: &[&str] = &[
    "username", "githubusername", "sisloginid", "loginid", "login", "userid", "사용자이름",
    "사용자아이디", "아이디", "email", "emailaddress", "이메일", "이메일주소",
];
const NAMES: &[&str] =
    &["이름", "성명", "학생명", "전체이름", "name", "fullname", "studentname", "student", "학생"];
const GIVEN_NAMES: &[&str] = &["firstname", "givenname", "이름"];
const FAMILY_NAMES: &[&str] = &["lastname", "surname", "familyname", "성"];
const GROUPS: &[&str] = &["group", "groups", "groupname", "모둠", "그룹"];
const GRADES: &[&str] = &["grade", "성적"];
const MAXIMUM_GRADES: &[&str] = &["maximumgrade", "최고성적"];

type Way = fn(&[Row]) -> Option<Columns>;

#[derive(Debug, Default)]
pub(crate) struct Columns {
    /// The name, or the given name and the family name.
    pub(crate) names: Vec<usize>,
    pub(super) id: Option<usize>,
    pub(super) identifier: Option<usize>,
    pub(super) user_names: Vec<usize>,
    /// Canvas's own number of a student.
    pub(super) site_number: Option<usize>,
    pub(super) group: Option<usize>,
    /// The grade and the maximum grade, in Moodle's grading worksheet.
    pub(crate) grade: Option<(usize, usize)>,
    /// The index of the row of headings.
    pub(crate) headings: Option<usize>,
    /// The index of the first row of students.
    pub(crate) first: usize,
}

impl Columns {
    /// The ways to find them, the surest first.
    pub(super) const WAYS: [Way; 3] = [
        |rows| Self::by_headings(rows).filter(Self::tells_apart),
        Self::by_content,
        Self::by_headings,
    ];

    /// Whether there is more than a name, which two students may share.
    fn tells_apart(&self) -> bool {
        self.id.or(self.identifier).is_some() || !self.user_names.is_empty()
    }

    fn by_headings(rows: &[Row]) -> Option<Self> {
        let headed = rows.iter().enumerate().filter_map(|(index, row)| Self::under(row, index));
        // A title above the headings may look like one of them.
        headed.min_by_key(|columns| !columns.tells_apart())
    }

    fn under(headings: &Row, index: usize) -> Option<Self> {
        // A heading may have a remark after it, as in `Name (Korean)`.
        let keys = headings.iter().map(|it| key(it.value.split('(').next().unwrap_or_default()));
        let keys = Vec::from_iter(keys);
        let position = |known: &&str| keys.iter().position(|key| key == known);
        let find = |known: &[&str]| known.iter().find_map(position);
        let is_canvas = find(&["section"]).is_some() && find(&["student", "lastname"]) == Some(0);
        let columns = Self {
            names: match (find(GIVEN_NAMES), find(FAMILY_NAMES)) {
                (Some(given), Some(family)) => vec![given, family],
                _ => find(NAMES).into_iter().collect(),
            },
            id: find(IDS),
            identifier: find(IDENTIFIERS),
            user_names: USER_NAMES.iter().filter_map(position).collect(),
            site_number: find(&["canvasuserid"]).or(find(&["id"]).filter(|_| is_canvas)),
            group: find(GROUPS),
            grade: find(GRADES).zip(find(MAXIMUM_GRADES)),
            headings: Some(index),
            first: index + 1,
        };
        // A worksheet for blind marking has no names. Elsewhere, their heading is just unknown.
        (!columns.names.is_empty() || columns.identifier.is_some()).then_some(columns)
    }

    /// Without known headings, it takes just one column of student numbers and one of words.
    fn by_content(rows: &[Row]) -> Option<Self> {
        let is_id = |cell: &str| {
            cell.chars().filter(char::is_ascii_digit).count() >= 4 && !cell.contains(' ')
        };
        let is_name = |cell: &str| !cell.contains(char::is_numeric);
        let first = rows.iter().position(|row| row.iter().any(|cell| is_id(&cell.value)))?;
        // Where the ID's heading is known and the other is not, that column may be a department.
        if rows[..first].iter().flatten().any(|cell| IDS.contains(&&*key(&cell.value))) {
            return None;
        }
        let rows = &rows[first..];
        let only = |fits: &dyn Fn(&str) -> bool| {
            let values =
                |at: usize| rows.iter().map(move |row| row.get(at).map_or("", |it| &it.value));
            let all_fit =
                |&at: &usize| values(at).all(fits) && values(at).any(|it| !key(it).is_empty());
            let columns = Vec::from_iter((0..rows.iter().map(Vec::len).max()?).filter(all_fit));
            (columns.len() == 1).then(|| columns[0])
        };
        Some(Self {
            names: vec![only(&is_name)?],
            id: Some(only(&is_id)?),
            first,
            ..Self::default()
        })
    }
}

/// Whether `value` is the heading of a name or an ID. A list of several sections repeats those.
pub(super) fn is_heading(value: &str) -> bool {
    let key = key(value);
    [IDS, IDENTIFIERS, NAMES].iter().any(|known| known.contains(&&*key))
}
