//! Which files and folders of a class are the students' entries, and which only hold those.

use std::collections::{BTreeMap, BTreeSet};

use crate::files::{Item, Place};
use crate::label::Label;
use crate::matching::Index;

/// How many folders, one inside the other, may be around the entries.
const MOST_WRAPPERS: usize = 3;

/// The files of one entry.
#[derive(Debug)]
pub(crate) struct Entry {
    /// Its path in the class.
    pub(crate) name: String,
    pub(crate) label: Label,
    pub(crate) items: Vec<Item>,
}

impl Entry {
    /// The last part of its path.
    pub(crate) fn own_name(&self) -> &str {
        self.name.rsplit('/').next().unwrap_or_default()
    }

    pub(crate) fn is_folder(&self) -> bool {
        self.items.iter().any(|it| it.name != self.name || matches!(it.place, Place::Folder))
    }

    /// Something that is the same for all entries of one student, if its name has that.
    fn identity(&self, index: &Index<'_>) -> Option<String> {
        let site = self.label.site.as_ref().map(|site| site.number.clone());
        site.or_else(|| index.identities(&self.label.text).into_iter().next())
    }
}

/// The entries that `items` make, in the order of their names.
pub(crate) fn of(items: Vec<Item>, is_zip: bool, index: &Index<'_>) -> Vec<Entry> {
    let mut entries = at_depth(items, 0, is_zip, index);
    part_false_user(&mut entries, index);
    entries
}

/// `cse_101_20230001_Ann.py` has the form of a name from Canvas, but there a class has many users.
/// If there is just one, whom the roster does not know, its number joins nothing.
fn part_false_user(entries: &mut [Entry], index: &Index<'_>) {
    let sites = entries.iter_mut().filter_map(|it| Some((it.label.site.as_mut()?, &it.label.text)));
    let from_canvas = Vec::from_iter(sites.filter(|(site, _)| site.moodle_folder.is_none()));
    let is_one_user = from_canvas.windows(2).all(|pair| pair[0].0 == pair[1].0);
    if let [(site, _), _, ..] = &from_canvas[..]
        && is_one_user
        && !index.is_hinted_by(&site.owner)
    {
        for (site, text) in from_canvas {
            site.owner = format!("{} {text}", site.owner);
        }
    }
}

/// Sorts `items` by the part of their names at `depth`, or deeper in a folder that holds a section
/// of the class or wraps all of it.
fn at_depth(items: Vec<Item>, depth: usize, is_zip: bool, index: &Index<'_>) -> Vec<Entry> {
    let found = grouped(items, depth, index);
    let is_alone = found.len() == 1;
    let inside = |entry: &Entry| {
        let is_nobodys = entry.identity(index).is_none() && !index.is_hinted_by(&entry.label.text);
        let may_hold_others = entry.label.site.is_none() && (is_alone || is_nobodys);
        match may_hold_others && depth < MOST_WRAPPERS {
            true => at_depth(entry.items.clone(), depth + 1, false, index),
            false => Vec::new(),
        }
    };
    let insides = Vec::from_iter(found.iter().map(inside));
    let students_in =
        |entries: &[Entry]| BTreeSet::from_iter(entries.iter().filter_map(|it| it.identity(index)));
    let has_sections = insides.iter().any(|inside| students_in(inside).len() > 1);

    let opened = found.into_iter().zip(insides).flat_map(|(entry, inside)| {
        let (own, students) = (entry.identity(index), students_in(&inside));
        let holds_others = match students.iter().filter(|&it| Some(it) != own.as_ref()).count() {
            // A zip of a folder holds just that folder.
            0 => is_zip && is_alone && own.is_none() && inside.len() > 1,
            // One student's name may also be on a file in another's folder.
            1 if !is_alone => {
                (has_sections || index.has_roster())
                    && inside.iter().all(|it| it.identity(index).is_some())
            }
            _ => true,
        };
        if holds_others { inside } else { vec![entry] }
    });
    opened.collect()
}

fn grouped(items: Vec<Item>, depth: usize, index: &Index<'_>) -> Vec<Entry> {
    let mut by_name = BTreeMap::<_, Vec<_>>::new();
    for item in items {
        let parts = Vec::from_iter(item.name.split('/').take(depth + 1));
        if parts.len() > depth {
            by_name.entry(parts.join("/")).or_default().push(item);
        }
    }
    let entry = |(name, items)| {
        let entry = Entry { name, label: Label::typed("", false), items };
        Entry {
            label: Label::of(entry.own_name(), entry.is_folder(), |it| index.has_id(it)),
            ..entry
        }
    };
    by_name.into_iter().map(entry).collect()
}
