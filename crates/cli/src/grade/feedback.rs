//! The files of `--feedback`.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use statewalk_class::{PageFolder, Roll, other_pages, zip_of_pages};
use statewalk_formats::printable;
use statewalk_words::{Message, message};

use crate::failure::{Failure, shown};
use crate::target::{Flag, Target, seal};
use crate::terminal;

pub(super) fn is_zip(path: &Path) -> bool {
    has_extension(path, "zip") && !path.is_dir()
}

/// A folder that gets a page for each row.
#[derive(Default)]
pub(super) struct Folder {
    /// In the order of the rows. A page that is taken out is not written.
    pub(super) pages: Vec<Option<Target>>,
    /// A note on the pages in it that belong to no row now.
    pub(super) other_pages: Option<Message>,
}

impl Folder {
    /// Makes `folder`, and checks each page's file in it.
    pub(super) fn check(folder: &Path, roll: &Roll, inputs: &[&Path]) -> Result<Self, Failure> {
        let names = roll.page_names();
        for inner in BTreeSet::from_iter(names.iter().filter_map(|name| name.parent())) {
            fs::create_dir_all(folder.join(inner)).map_err(|error| {
                Failure::new(message!("cannot-write", file = shown(folder), cause = &error))
            })?;
        }
        // Comparing every page with every input would take quadratic time.
        let inputs = Vec::from_iter(inputs.iter().copied().filter(|it| has_extension(it, "html")));
        let pages =
            names.iter().map(|name| Target::check_for(Flag::HTML, &folder.join(name), &inputs));
        let others =
            Vec::from_iter(other_pages(folder, &names).iter().map(|it| shown(&folder.join(it))));
        let note = message!("grade-other-pages", count = others.len(), paths = others.join(", "));
        Ok(Self {
            pages: pages.map(|page| page.map(Some)).collect::<Result<_, _>>()?,
            other_pages: (!others.is_empty()).then_some(note),
        })
    }
}

pub(super) fn write_zip(
    file: &Target,
    roll: &Roll,
    page: impl Fn(&PageFolder) -> String,
) -> Result<(), Failure> {
    let folders = roll.page_folders();
    let zip = zip_of_pages(&folders, page, &" ".repeat(seal::LENGTH));
    file.write(zip.map_err(|error| file.refuse(&error))?)?;
    let held_back = folders.iter().filter(|folder| folder.is_held_back);
    let paths = Vec::from_iter(held_back.map(|folder| printable(&folder.name))).join(", ");
    if !paths.is_empty() {
        terminal::note(message!("grade-held-back", paths));
    }
    Ok(())
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}
