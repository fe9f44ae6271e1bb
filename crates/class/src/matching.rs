//! Whose entry is whose.
//!
//! An entry is a roster row's when its name holds one of that row's own values, and nothing that is
//! only another row's. Otherwise it stays apart, with no ID, and a note says why.

mod clues;
mod decide;
mod strangers;
#[cfg(test)]
mod tests;

use std::collections::{BTreeSet, HashMap};

use statewalk_words::{Message, message};

use crate::Student;
use crate::label::{Label, Site};
use crate::roster::Person;
use crate::words::key;
pub(crate) use clues::Index;
use decide::Decision;

/// A number of this many digits is not a year, a course's code or an exercise's number.
const LONG_NUMBER: usize = 6;

/// A student, and the indexes of their entries.
#[derive(Debug)]
pub(crate) struct Owner {
    pub(crate) student: Student,
    pub(crate) entries: Vec<usize>,
    /// What tells them from a namesake: their ID, or else their user name or the site's number.
    pub(crate) handle: Option<String>,
    pub(crate) standing: Standing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    /// They are on the roster, or there is none.
    Settled,
    /// They are on the roster, and an entry that stayed apart may be theirs.
    InDoubt,
    /// Their entries match no row of the roster.
    Unmatched,
}

/// The entries that a course site gives to one owner, or else a single entry.
#[derive(Debug)]
struct Claim<'a> {
    entries: Vec<usize>,
    site: Option<&'a Site>,
    /// What the student typed in the name of each.
    typed: Vec<&'a str>,
}

impl<'a> Claim<'a> {
    fn all(labels: &'a [Label]) -> Vec<Self> {
        let (mut claims, mut places) = (Vec::new(), HashMap::new());
        for (entry, label) in labels.iter().enumerate() {
            let site = label.site.as_ref();
            let place = match site {
                Some(site) => {
                    *places.entry((&site.number, key(&site.owner))).or_insert(claims.len())
                }
                None => claims.len(),
            };
            if place == claims.len() {
                claims.push(Self { entries: Vec::new(), site, typed: Vec::new() });
            }
            claims[place].entries.push(entry);
            claims[place].typed.push(&label.text);
        }
        claims
    }

    /// What it calls its owner.
    fn name(&self) -> &'a str {
        self.site.map_or(self.typed[0], |site| &site.owner)
    }

    /// Its owner, as nobody on a roster.
    fn owner(&self, standing: Standing, note: Option<Message>) -> Owner {
        let name = match self.site {
            Some(site) if site.hides_name() || site.owner.is_empty() => {
                format!("{} {}", site.owner, site.number).trim().to_owned()
            }
            _ => self.name().to_owned(),
        };
        let mut student = Student::new(name, None);
        student.notes.extend(note);
        let handle = self.site.map(|site| site.number.clone());
        Owner { student, entries: self.entries.clone(), handle, standing }
    }
}

/// Everyone on the roster in its order, and then the owners of the other entries by name.
pub(crate) fn owners(labels: &[Label], index: &Index<'_>) -> Vec<Owner> {
    let claims = Claim::all(labels);
    let (mut owners, mut apart) = match index.people {
        [] => (Vec::new(), strangers::owners(&claims)),
        _ => by_roster(&claims, index),
    };
    apart.sort_by_cached_key(|owner| key(&owner.student.name));
    owners.append(&mut apart);
    owners
}

/// The roster's students, and the entries that stay apart.
fn by_roster(claims: &[Claim<'_>], index: &Index<'_>) -> (Vec<Owner>, Vec<Owner>) {
    let owner = |person: &Person| {
        let handle = person.student.id.as_ref().or(person.user_names.first());
        let handle = handle.or(person.site_number.as_ref()).cloned();
        let student = person.student.clone();
        Owner { student, entries: Vec::new(), handle, standing: Standing::Settled }
    };
    let (mut owners, mut apart) = (Vec::from_iter(index.people.iter().map(owner)), Vec::new());
    let (mut suspected, mut may_be_anyones) = (BTreeSet::new(), false);
    for (claim, decision) in claims.iter().zip(decide::all(claims, index)) {
        match decision {
            Decision::Theirs { person, other_number, .. } => {
                let owner = &mut owners[person];
                owner.entries.extend(&claim.entries);
                let note = other_number.map(|id| message!("roster-other-id", id));
                owner.student.notes.extend(note.filter(|it| !owner.student.notes.contains(it)));
            }
            Decision::Group(members) => {
                members.into_iter().for_each(|it| owners[it].entries.extend(&claim.entries));
            }
            Decision::Apart { why, suspects } => {
                may_be_anyones |= suspects.is_empty();
                suspected.extend(suspects);
                apart.push(claim.owner(Standing::Unmatched, Some(why)));
            }
        }
    }
    for (person, owner) in owners.iter_mut().enumerate() {
        if suspected.contains(&person) || (may_be_anyones && owner.entries.is_empty()) {
            owner.standing = Standing::InDoubt;
        }
    }
    (owners, apart)
}
