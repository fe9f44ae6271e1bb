//! What a folder holds. This is the only place that lists one.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::kinds::is_litter;

/// A file or a folder.
#[derive(Debug)]
pub(crate) struct Node {
    pub(crate) path: PathBuf,
    pub(crate) kind: Kind,
}

#[derive(Debug)]
pub(crate) enum Kind {
    File {
        size: u64,
    },
    /// With what it holds, unless a tool has left it behind.
    Folder(Vec<Node>),
    /// A link, a pipe or a device. A link is not followed: it could lead to anyone's files.
    Special,
    Unreadable(io::Error),
}

/// Everything in `folder`, sorted by name.
pub(crate) fn walk(folder: &Path) -> io::Result<Vec<Node>> {
    let mut nodes = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let kind = fs::symlink_metadata(&path).and_then(|found| match found.is_dir() {
            true if is_litter(&path) => Ok(Kind::Folder(Vec::new())),
            true => walk(&path).map(Kind::Folder),
            false if found.is_file() => Ok(Kind::File { size: found.len() }),
            false => Ok(Kind::Special),
        });
        nodes.push(Node { path, kind: kind.unwrap_or_else(Kind::Unreadable) });
    }
    nodes.sort_by(|one, other| one.path.cmp(&other.path));
    Ok(nodes)
}
