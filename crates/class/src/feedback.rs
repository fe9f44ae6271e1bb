//! Where each row's page goes in a folder.
//!
//! A page's name is made from its own row alone, so it stays when other students come or go.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use crate::walk::walk;

/// The folder for the pages of entries that match nobody on the roster.
pub(crate) const UNMATCHED: &str = "unmatched";
/// A name and a handle fit in the 255 bytes of a file's name, even with four bytes to a letter.
const MOST_CHARACTERS: usize = 28;
/// Windows keeps these names for devices, with any extension and with a digit or none.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

/// What a page is named after.
pub(crate) struct Subject<'a> {
    /// A student's name, or an entry's.
    pub(crate) name: &'a str,
    /// What tells it from another of the same name: the entry's whole path.
    pub(crate) path: &'a str,
    /// What tells the student from a namesake.
    pub(crate) handle: Option<&'a str>,
    pub(crate) is_unmatched: bool,
}

impl Subject<'_> {
    /// A name that any system allows. If letters had to go, a hash keeps it apart from its likes.
    fn stem(&self) -> String {
        let Some(handle) = self.handle else { return allowed(self.name) };
        let words = self.name.split(|it: char| !it.is_alphanumeric());
        let words =
            Vec::from_iter(words.filter(|&word| !word.is_empty() && word != handle)).join("_");
        let name = String::from_iter(words.chars().take(MOST_CHARACTERS));
        if name.is_empty() { allowed(handle) } else { format!("{name}_{}", allowed(handle)) }
    }
}

fn allowed(name: &str) -> String {
    let is_plain = |it: char| it.is_alphanumeric() || " _-.,()".contains(it);
    let plain = name.chars().map(|it| if is_plain(it) { it } else { '_' });
    let plain = String::from_iter(plain.take(MOST_CHARACTERS));
    let first = plain
        .split('.')
        .next()
        .unwrap_or_default()
        .trim_end_matches([' ', '1', '2', '3', '4', '5', '6', '7', '8', '9']);
    match plain == name
        && name.starts_with(char::is_alphanumeric)
        && !DEVICES.contains(&&*first.to_lowercase())
    {
        true => plain,
        false => {
            format!("{}-{}", plain.replace('.', "_").trim_start_matches(['-', ' ']), hash(name))
        }
    }
}

fn hash(text: &str) -> String {
    format!("{:.6x}", Sha256::digest(text))
}

/// The path of each page in its folder. No two differ only in case.
pub(crate) fn page_names(subjects: &[Subject<'_>]) -> Vec<PathBuf> {
    let mut holders = HashMap::<_, Vec<_>>::new();
    for (index, subject) in subjects.iter().enumerate() {
        holders
            .entry((subject.is_unmatched, subject.stem().to_lowercase()))
            .or_default()
            .push(index);
    }
    let name = |(index, subject): (usize, &Subject<'_>)| {
        let mut stem = subject.stem();
        // Nobody keeps a name that is wanted twice, so it never passes from one to the other.
        if let alike @ [_, _, ..] = &holders[&(subject.is_unmatched, stem.to_lowercase())][..] {
            let twins = alike.iter().filter(|&&it| it < index && subjects[it].path == subject.path);
            stem = format!("{stem}-{}", hash(&format!("{} {}", subject.path, twins.count())));
        }
        Path::new(if subject.is_unmatched { UNMATCHED } else { "" }).join(stem + ".html")
    };
    subjects.iter().enumerate().map(name).collect()
}

/// The pages in `folder` that are not among the `current` ones, by their paths in it.
pub fn other_pages(folder: &Path, current: &[PathBuf]) -> Vec<PathBuf> {
    let current = BTreeSet::from_iter(current.iter().map(PathBuf::as_path));
    let nodes = [folder, &folder.join(UNMATCHED)].map(walk).into_iter().flatten().flatten();
    let paths = nodes.filter_map(|node| Some(node.path.strip_prefix(folder).ok()?.to_owned()));
    paths
        .filter(|it| it.extension().is_some_and(|it| it == "html") && !current.contains(&**it))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(subjects: &[(&str, Option<&str>)]) -> Vec<String> {
        let subjects = subjects.iter().map(|&(name, handle)| Subject {
            name,
            path: name,
            handle,
            is_unmatched: false,
        });
        page_names(&Vec::from_iter(subjects)).iter().map(|it| it.display().to_string()).collect()
    }

    #[test]
    fn a_long_name_keeps_its_id_and_any_system_allows_each_name() {
        let long = "김".repeat(90);
        let found = names(&[
            ("김 민", Some("2023")),
            (&long, Some("2024")),
            ("../a.c", None),
            ("Con.c", None),
        ]);
        assert_eq!(
            found[..2],
            ["김_민_2023.html".to_owned(), format!("{}_2024.html", "김".repeat(28))]
        );
        assert!(found[2].starts_with("___a_c-") && found[3].starts_with("Con_c-"), "{found:?}");
    }

    #[test]
    fn a_name_never_passes_to_another_row() {
        let rows = [
            ("Li Na.py", None),
            ("Li_Na.py", None),
            ("Li?Na.py", None),
            ("Li", Some("1")),
            ("Li", Some("2")),
        ];
        assert_eq!(names(&rows), rows.map(|row| names(&[row]).remove(0)));
        let alike = names(&[("a.c", None), ("A.c", None), ("A.c", None)]);
        let alike = BTreeSet::from_iter(alike.iter().map(|name| name.to_lowercase()));
        assert!(alike.len() == 3 && !alike.contains("a.c.html"), "{alike:?}");
    }
}
