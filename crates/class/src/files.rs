//! The files in a folder or a zip, as one list.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use statewalk_words::{Message, message};
use unicode_normalization::UnicodeNormalization;

use crate::archive::Archive;
use crate::kinds::is_litter;
use crate::names;
use crate::walk::{Kind, Node, walk};

/// A file, or a folder that may be empty.
#[derive(Clone, Debug)]
pub(crate) struct Item {
    /// Its path inside the [`Store`], with `/` between the parts.
    pub(crate) name: String,
    pub(crate) place: Place,
}

#[derive(Clone, Debug)]
pub(crate) enum Place {
    Disk {
        path: PathBuf,
        size: u64,
    },
    Zipped {
        index: usize,
        size: u64,
    },
    Folder,
    /// It cannot be read, for this reason.
    Refused(Message),
}

impl Item {
    /// The start of its name, up to the first part that some tool has left behind.
    pub(crate) fn litter(&self) -> Option<&str> {
        let mut ends = self.name.match_indices('/').map(|(at, _)| at).chain([self.name.len()]);
        ends.find(|&end| is_litter(Path::new(&self.name[..end]))).map(|end| &self.name[..end])
    }

    pub(crate) fn size(&self) -> u64 {
        match self.place {
            Place::Disk { size, .. } | Place::Zipped { size, .. } => size,
            _ => 0,
        }
    }
}

/// A folder or a zip.
#[derive(Debug, Default)]
pub(crate) struct Store(Option<Mutex<Archive>>);

impl Store {
    /// Lists `path`, which may have `most` entries if it is a zip.
    pub(crate) fn open(path: &Path, most: usize) -> Result<(Self, Vec<Item>), Message> {
        let found = fs::metadata(path).map_err(|error| unreadable(&error))?;
        if found.is_dir() {
            let mut items = Vec::new();
            list(walk(path).map_err(|error| unreadable(&error))?, "", &mut items);
            Ok((Self(None), composed(items)))
        } else if found.is_file() {
            Self::of_zip(File::open(path).map_err(|error| unreadable(&error))?, most)
        } else {
            Err(message!("grade-not-a-file"))
        }
    }

    pub(crate) fn of_zip(file: File, most: usize) -> Result<(Self, Vec<Item>), Message> {
        let mut archive = Archive::open(file, most)?;
        let items = composed(archive.items());
        Ok((Self(Some(Mutex::new(archive))), items))
    }

    /// Whether it is a zip with two files of one name. Only the last can be read.
    pub(crate) fn repeats_a_name(&self) -> bool {
        let archive = self.0.iter().map(|it| it.lock().unwrap_or_else(PoisonError::into_inner));
        archive.into_iter().any(|archive| archive.repeats_a_name())
    }

    pub(crate) fn copy(&self, item: &Item, to: &mut impl io::Write) -> Result<(), Message> {
        match (&item.place, &self.0) {
            (Place::Disk { path, .. }, _) => File::open(path)
                .and_then(|mut file| io::copy(&mut file, to).map(drop))
                .map_err(|error| unreadable(&error)),
            (&Place::Zipped { index, size }, Some(archive)) => {
                archive.lock().unwrap_or_else(PoisonError::into_inner).copy(index, size, to)
            }
            (Place::Refused(reason), _) => Err(reason.clone()),
            _ => Err(message!("grade-not-a-file")),
        }
    }
}

pub(crate) fn unreadable(error: &io::Error) -> Message {
    message!("grade-unreadable", cause = error)
}

fn list(nodes: Vec<Node>, prefix: &str, items: &mut Vec<Item>) {
    for Node { path, kind } in nodes {
        let name =
            format!("{prefix}{}", names::text(path.file_name().unwrap_or_default().as_ref()));
        let place = match kind {
            Kind::File { size } => Place::Disk { path, size },
            Kind::Folder(inside) => {
                list(inside, &format!("{name}/"), items);
                Place::Folder
            }
            Kind::Special => Place::Refused(message!("grade-not-a-file")),
            Kind::Unreadable(error) => Place::Refused(unreadable(&error)),
        };
        items.push(Item { name, place });
    }
}

/// `items` with their names [composed](names::composed), except those that would become one.
fn composed(mut items: Vec<Item>) -> Vec<Item> {
    let ends =
        |name: &str| Vec::from_iter(name.match_indices('/').map(|(at, _)| at).chain([name.len()]));
    // The one spelling of each path, or `None` if it has several.
    let mut spellings = HashMap::new();
    for name in items.iter().map(|item| &item.name).filter(|name| !name.is_ascii()) {
        for path in ends(name).into_iter().map(|end| &name[..end]) {
            let known =
                spellings.entry(String::from_iter(path.nfc())).or_insert(Some(path.to_owned()));
            known.take_if(|known| known != path);
        }
    }
    for item in &mut items {
        let has_one =
            |path: &str| spellings.get(&String::from_iter(path.nfc())).is_none_or(Option::is_some);
        let safe =
            ends(&item.name).into_iter().take_while(|&end| has_one(&item.name[..end])).last();
        let (start, rest) = item.name.split_at(safe.unwrap_or(0));
        item.name = start.nfc().chain(rest.chars()).collect();
    }
    items
}
