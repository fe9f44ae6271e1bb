//! The numbered names under which a file is kept before it is replaced.

use std::fs;
use std::path::{Path, PathBuf};

/// Where the number goes.
#[derive(Clone, Copy)]
pub(super) enum Numbering {
    /// `marks.1.csv`, which still opens with a double click.
    BeforeExtension,
    /// `01.in.1`, which no judge takes for another test.
    Last,
}

impl Numbering {
    fn name(self, file: &Path, number: usize) -> PathBuf {
        match (self, file.extension()) {
            (Self::BeforeExtension, Some(extension)) => {
                file.with_extension(number.to_string()).with_added_extension(extension)
            }
            _ => file.with_added_extension(number.to_string()),
        }
    }

    /// The first numbered name of `file` that is free, or already holds its `bytes`.
    pub(super) fn place_for(self, file: &Path, bytes: &[u8]) -> PathBuf {
        let is_same =
            |copy: &Path| !copy.is_symlink() && fs::read(copy).is_ok_and(|it| it == bytes);
        let mut names = (1..).map(|number| self.name(file, number));
        let found = names.find(|copy| !is_taken(copy) || (copy.is_file() && is_same(copy)));
        found.expect("a folder has fewer files than there are numbers")
    }
}

/// The copies that earlier runs have kept of a file that the user named.
pub(crate) fn copies_of(file: &Path) -> impl Iterator<Item = PathBuf> {
    (1..).map(|number| Numbering::BeforeExtension.name(file, number)).take_while(|it| is_taken(it))
}

fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}
