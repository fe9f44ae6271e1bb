//! The zip of pages for the course site: a folder for each entry, named as the entry was.
//!
//! Moodle gives a file to whoever has the number in its folder's name. In a group's entry that is the
//! group's number, and some versions of Moodle take it for a participant's. So a page is held back
//! if the roster gives its entry's number to a student whose work it is not.

use std::collections::{BTreeMap, HashMap};
use std::io::{self, Cursor, Write};

use zip::write::{SimpleFileOptions, ZipWriter};

use crate::entries::Entry;
use crate::feedback::UNMATCHED;
use crate::matching::Owner;
use crate::roster::Person;
use crate::words::key;

/// The name of each page in its folder.
const PAGE: &str = "feedback.html";

/// A folder of a [zip of pages](zip_of_pages), and whose page goes into it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PageFolder {
    /// Its path in the zip.
    pub name: String,
    /// The index of the row.
    pub row: usize,
    /// The group that handed the entry in. Its page has this name in place of one member's.
    pub group: Option<String>,
    /// Whether it is named so that the course site gives it to nobody.
    pub is_held_back: bool,
}

impl PageFolder {
    pub(crate) fn new(name: String, row: usize) -> Self {
        Self { name, row, group: None, is_held_back: false }
    }
}

/// The folders for a class of students. The first `owners` are the roster's `people`.
pub(crate) fn folders(entries: &[Entry], owners: &[Owner], people: &[Person]) -> Vec<PageFolder> {
    let numbered = people.iter().enumerate();
    let numbered = numbered.filter_map(|(row, it)| Some((key(it.site_number.as_ref()?), row)));
    let row_of_number = HashMap::<_, _>::from_iter(numbered);
    let mut rows_of_entry = BTreeMap::<_, Vec<_>>::new();
    for (row, owner) in owners.iter().enumerate() {
        owner.entries.iter().for_each(|&entry| rows_of_entry.entry(entry).or_default().push(row));
    }

    let folder = |(&entry, rows): (&usize, &Vec<usize>)| {
        let (own_name, site) = (entries[entry].own_name(), entries[entry].label.site.as_ref());
        let Some(site) = site else { return PageFolder::new(own_name.to_owned(), rows[0]) };
        let group = people.get(rows[0]).and_then(|person| person.group.clone());
        let group = group.filter(|group| key(group) == key(&site.owner));
        // A member who also has an entry of their own may have a page about that one.
        let is_shared = |entry: &usize| rows_of_entry[entry] == *rows;
        let row = rows.iter().find(|&&row| owners[row].entries.iter().all(is_shared));
        let is_anothers = site.moodle_folder.is_some()
            && row_of_number.get(&key(&site.number)).is_some_and(|row| !rows.contains(row));
        let is_held_back = is_anothers || (rows.len() > 1 && row.is_none());
        let name = match is_held_back {
            true => format!("{UNMATCHED}/{} {}", site.owner.replace('_', " "), site.number),
            false => site.moodle_folder.as_deref().unwrap_or(own_name).to_owned(),
        };
        PageFolder { name, row: *row.unwrap_or(&rows[0]), group, is_held_back }
    };
    // Moodle can also hand out each file as an entry. One student's files then share a folder.
    let folders = rows_of_entry.iter().map(folder).map(|it| ((it.row, it.name.clone()), it));
    BTreeMap::from_iter(folders).into_values().collect()
}

/// Makes the names of `folders` safe to unpack, and numbers any that are alike.
pub(crate) fn distinct(mut folders: Vec<PageFolder>) -> Vec<PageFolder> {
    let mut counts = HashMap::new();
    for folder in &mut folders {
        let parts = folder.name.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | ".."));
        let name = Vec::from_iter(parts).join("/").replace(':', "_");
        let count = counts.entry(name.to_lowercase()).and_modify(|count| *count += 1).or_insert(1);
        folder.name =
            if *count == 1 && !name.is_empty() { name } else { format!("{name} ({count})") };
    }
    folders
}

/// A zip with the `page` of each of `folders`, and `comment` as its last bytes.
///
/// # Errors
///
/// If two folders have one name, or the comment has over 65,535 bytes.
pub fn zip_of_pages(
    folders: &[PageFolder],
    page: impl Fn(&PageFolder) -> String,
    comment: &str,
) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for folder in folders {
        zip.start_file(format!("{}/{PAGE}", folder.name), SimpleFileOptions::default())?;
        zip.write_all(page(folder).as_bytes())?;
    }
    zip.set_comment(comment)?;
    Ok(zip.finish()?.into_inner())
}
