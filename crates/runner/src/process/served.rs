//! Putting the input where a source may look for it.

use std::fs;
use std::path::{Path, PathBuf};

use crate::OwnFile;

/// These are served whether or not the source names them.
const USUAL: [&str; 2] = ["input.txt", "sample_input.txt"];

/// The copies of one input in a run's folder.
pub(crate) struct Served<'a> {
    input: &'a [u8],
    copies: Vec<(&'a str, PathBuf)>,
}

impl<'a> Served<'a> {
    /// Puts `input` in `folder`, under the usual names and those of `files`, but not those of `absent`.
    pub(crate) fn new(
        folder: &Path,
        input: &'a [u8],
        files: &'a [OwnFile],
        absent: &[&str],
    ) -> std::io::Result<Self> {
        let absent = Vec::from_iter(absent.iter().map(|path| folder.join(path)));
        let named = files.iter().filter(|file| file.is_served()).map(|file| file.path.as_str());
        let mut copies = Vec::new();
        for name in named.chain(USUAL) {
            let path = folder.join(name);
            if absent.contains(&path) {
                continue;
            }
            let made = path.parent().map_or(Ok(()), fs::create_dir_all);
            match made.and_then(|()| fs::write(&path, input)) {
                Ok(()) => copies.push((name, path)),
                Err(error) if error.kind() == std::io::ErrorKind::StorageFull => return Err(error),
                // Not every literal is a name that a file can have.
                Err(_) => {}
            }
        }
        Ok(Self { input, copies })
    }

    /// The name and the place of a copy that the run has written something else into.
    pub(crate) fn overwritten(&self) -> Option<(&str, &Path)> {
        let is_changed = |path: &Path| match fs::metadata(path).map(|file| file.len()) {
            Ok(0) | Err(_) => false,
            Ok(size) if size != self.input.len() as u64 => true,
            Ok(_) => fs::read(path).is_ok_and(|bytes| bytes != self.input),
        };
        self.copies.iter().map(|(name, path)| (*name, &**path)).find(|(_, path)| is_changed(path))
    }
}
