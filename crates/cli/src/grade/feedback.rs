//! The files of `--feedback`.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use statewalk_words::message;

use crate::failure::{Failure, shown};
use crate::target::{Flag, Target};

/// A Korean letter takes three of the 255 bytes that a file's name may have.
const MOST_CHARACTERS: usize = 60;
/// Windows keeps these names for devices, with any extension and with a digit or none.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

/// Makes `folder`, and checks a page in it for each of the rows' `labels`.
pub(super) fn targets(
    folder: &Path,
    labels: &[String],
    inputs: &[&Path],
) -> Result<Vec<Target>, Failure> {
    fs::create_dir_all(folder).map_err(|error| {
        Failure::new(message!("cannot-write", file = shown(folder), cause = &error))
    })?;
    // Comparing every page with every input would take quadratic time.
    let is_page = |path: &&Path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("html"));
    let inputs = Vec::from_iter(inputs.iter().copied().filter(is_page));
    file_names(labels)
        .iter()
        .map(|name| Target::check_for(Flag::HTML, &folder.join(name), &inputs))
        .collect()
}

/// A name for each that any system allows, and that differs from the others in more than case.
fn file_names(labels: &[String]) -> Vec<String> {
    let mut taken = HashSet::new();
    let name = |label: &String| {
        let words = label.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let stem = String::from_iter(Vec::from_iter(words).join("_").chars().take(MOST_CHARACTERS));
        let is_device = DEVICES.contains(&stem.to_lowercase().trim_end_matches(char::is_numeric));
        let (mut name, mut copy) = (stem.clone(), 1);
        while name.is_empty() || (is_device && copy == 1) || !taken.insert(name.to_lowercase()) {
            copy += 1;
            name = format!("{stem}_{copy}");
        }
        name + ".html"
    };
    labels.iter().map(name).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_row_gets_a_plain_name_of_its_own() {
        let labels = ["김민 (2023)", "../a.c", "A c", "Con", "?"].map(str::to_owned);
        let names = ["김민_2023.html", "a_c.html", "A_c_2.html", "Con_2.html", "_2.html"];
        assert_eq!(super::file_names(&labels), names);
    }
}
