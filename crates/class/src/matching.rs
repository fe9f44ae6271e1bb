//! Whose entry is whose. Where that is in doubt, the entry stays apart, and a note says why.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use statewalk_formats::printable;
use statewalk_words::{Message, message};

use crate::label::{Label, SHORTEST_ID, is_korean_name};
use crate::roster::{id_key, key};
use statewalk_judge::Student;

/// A site's own number that is shorter than this may equal someone's student number by chance.
const SHORTEST_TELLING_SITE_NUMBER: usize = 6;

/// A student, and the indexes of their entries.
#[derive(Debug)]
pub(crate) struct Owner {
    pub(crate) student: Student,
    pub(crate) entries: Vec<usize>,
    /// Whether an entry that stayed apart may be theirs.
    pub(crate) is_in_doubt: bool,
}

/// Everyone on the `roster` in its order, and then the owners of the other entries by name.
pub(crate) fn owners(labels: &[Label], roster: Option<Vec<Student>>) -> Vec<Owner> {
    let has_roster = roster.is_some();
    let roster = roster.unwrap_or_default();
    let matches = Index::of(&roster).matches(labels);
    let owner = |student| Owner { student, entries: Vec::new(), is_in_doubt: false };
    let mut owners = Vec::from_iter(roster.iter().cloned().map(owner));

    let mut strangers = BTreeMap::new();
    for (entry, (label, found)) in labels.iter().zip(matches).enumerate() {
        let (owner, note) = match found {
            Match::Sure(person) => (&mut owners[person], None),
            Match::Named(person) => {
                let other_id = typed_id(label).filter(|_| roster[person].id.is_some());
                (&mut owners[person], other_id.map(|id| message!("roster-other-id", id)))
            }
            Match::Doubt(people) => {
                people.iter().for_each(|&person| owners[person].is_in_doubt = true);
                let id =
                    if has_roster { typed_id(label).map(str::to_owned) } else { label.id.clone() };
                let student = Student::new(label.name.clone(), id);
                let alike = (key(&label.name), label.id.clone(), label.site_number.clone());
                let stranger = strangers.entry(alike).or_insert_with(|| owner(student));
                (stranger, has_roster.then(|| doubt(&people, &roster)))
            }
        };
        owner.entries.push(entry);
        owner.student.notes.extend(note.filter(|note| !owner.student.notes.contains(note)));
    }
    owners.into_iter().chain(strangers.into_values()).collect()
}

fn doubt(people: &BTreeSet<usize>, roster: &[Student]) -> Message {
    let names = Vec::from_iter(people.iter().map(|&it| printable(&roster[it].label()))).join(", ");
    match people.len() {
        0 => message!("roster-nobody"),
        1 => message!("roster-contested", names),
        _ => message!("roster-several", names),
    }
}

/// The student number in a label, unless that is a site's number.
fn typed_id(label: &Label) -> Option<&str> {
    label.id.as_deref().filter(|_| label.id != label.site_number)
}

enum Match {
    /// By the student number.
    Sure(usize),
    /// By the name alone.
    Named(usize),
    /// It may be any of these, or nobody on the roster.
    Doubt(BTreeSet<usize>),
}

#[derive(Default)]
struct Index {
    ids: HashMap<String, usize>,
    names: HashMap<String, BTreeSet<usize>>,
}

impl Index {
    fn of(roster: &[Student]) -> Self {
        let mut index = Self::default();
        for (person, student) in roster.iter().enumerate() {
            index.ids.extend(student.id.as_ref().map(|id| (id_key(id), person)));
            // The family name comes first on one site and last on another.
            let mut words = Vec::from_iter(student.name.split([' ', ',']));
            if is_korean_name(&student.name) {
                words = <[_; 2]>::from(student.name.split_at('가'.len_utf8())).into();
            }
            for _ in 0..words.len() {
                words.rotate_left(1);
                index.names.entry(key(&words.concat())).or_default().insert(person);
            }
        }
        index.names.remove("");
        index
    }

    /// Entries with different numbers are different people, though the roster may have only one of them.
    fn matches(&self, labels: &[Label]) -> Vec<Match> {
        let mut matches = Vec::from_iter(labels.iter().map(|label| self.find(label)));
        let number = |label: &Label| label.site_number.clone().or(label.id.clone());
        let mut numbers = HashMap::<_, BTreeSet<_>>::new();
        for (label, found) in labels.iter().zip(&matches) {
            if let Match::Sure(person) | Match::Named(person) = found {
                numbers.entry(*person).or_default().extend(number(label));
            }
        }
        for (label, found) in labels.iter().zip(&mut matches) {
            if let Match::Named(person) = *found
                && number(label).is_some()
                && numbers[&person].len() > 1
            {
                *found = Match::Doubt([person].into());
            }
        }
        matches
    }

    fn find(&self, label: &Label) -> Match {
        let named = self.named(label);
        let words = label.text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
        let numbers = words.chain(label.text.split(|c: char| !c.is_ascii_digit()));
        let typed = numbers.map(|number| (number, SHORTEST_ID));
        let sites = label.site_number.as_deref().map(|it| (it, SHORTEST_TELLING_SITE_NUMBER));
        let owner = |(number, shortest): (&str, usize)| {
            let person = *self.ids.get(&id_key(number)).filter(|_| !number.is_empty())?;
            (number.len() >= shortest || named.contains(&person)).then_some(person)
        };
        let mut numbered = BTreeSet::from_iter(typed.filter_map(owner));
        if numbered.is_empty() {
            numbered.extend(sites.and_then(owner));
        }
        match (&Vec::from_iter(&numbered)[..], &Vec::from_iter(&named)[..]) {
            ([person], names) if names.is_empty() || names.contains(person) => {
                Match::Sure(**person)
            }
            ([], [person]) => Match::Named(**person),
            _ => Match::Doubt(&numbered | &named),
        }
    }

    /// Those whose whole name is the label's name, or another part of the label.
    fn named(&self, label: &Label) -> BTreeSet<usize> {
        let people = |text: &str| self.names.get(&key(text)).into_iter().flatten().copied();
        let parts = label.text.split(" - ");
        let parts = parts.flat_map(|it| it.split(|c: char| c.is_numeric() || "_()[]".contains(c)));
        let korean = label.text.split(|c: char| c.is_ascii()).filter(|word| is_korean_name(word));
        parts.chain(korean).chain([&*label.name]).flat_map(people).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::roster;

    /// The owner of each entry, with `?` if there is a note.
    fn owners_of(entries: &[&str]) -> Vec<String> {
        let list = "id,name\n20230001,김민수\n20230002,김민수\n20230003,이영희\n57,Ann Lee";
        let labels = Vec::from_iter(entries.iter().map(|entry| Label::of(entry, false)));
        let owners = owners(&labels, Some(roster::read(list.as_bytes()).unwrap()));
        let shown = |entry| {
            let student = &owners.iter().find(|it| it.entries.contains(&entry)).unwrap().student;
            student.label() + if student.notes.is_empty() { "" } else { "?" }
        };
        (0..entries.len()).map(shown).collect()
    }

    #[test]
    fn the_roster_decides_and_nothing_is_guessed() {
        for (entry, owner) in [
            ("김민수_20230002_assignsubmission_file", "김민수 (20230002)"),
            ("20230001_dslr.py", "김민수 (20230001)"),
            ("영희 이_57_assignsubmission_file", "이영희 (20230003)"),
            ("leeann_4821_993012_a.py", "Ann Lee (57)"),
            ("과제 이영희.py", "이영희 (20230003)"),
            ("20239999_이영희.py", "이영희 (20230003)?"),
            ("김민수_881234_assignsubmission_file", "김민수?"),
            ("20230001_이영희.py", "이영희 (20230001)?"),
            ("dslr - Ann Lee Park.py", "Ann Lee Park?"),
            ("이영희_Ann Lee.py", "이영희?"),
            ("이영희수.py", "이영희수?"),
        ] {
            assert_eq!(owners_of(&[entry]), [owner], "{entry}");
        }
    }

    #[test]
    fn namesakes_are_not_merged_into_the_one_who_is_on_the_roster() {
        let entries = ["이영희_11_assignsubmission_file", "이영희_12_assignsubmission_file"];
        assert_eq!(owners_of(&entries), ["이영희?", "이영희?"]);
        assert_eq!(
            owners_of(&["20230003_이영희.py", "20239999_이영희.py"])[1],
            "이영희 (20239999)?"
        );
    }
}
