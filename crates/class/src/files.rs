//! The files in a folder or a zip, as one list.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use statewalk_words::{Message, message};

use crate::archive::Archive;
use crate::kinds::is_litter;
use crate::names::composed;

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
            list(path, "", &mut items).map_err(|error| unreadable(&error))?;
            Ok((Self(None), items))
        } else if found.is_file() {
            Self::of_zip(File::open(path).map_err(|error| unreadable(&error))?, most)
        } else {
            Err(message!("grade-not-a-file"))
        }
    }

    pub(crate) fn of_zip(file: File, most: usize) -> Result<(Self, Vec<Item>), Message> {
        let mut archive = Archive::open(file, most)?;
        let items = archive.items();
        Ok((Self(Some(Mutex::new(archive))), items))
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

/// A link is not followed: it could bring another's file into a student's feedback.
fn list(folder: &Path, prefix: &str, items: &mut Vec<Item>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = format!("{prefix}{}", composed(path.file_name().unwrap_or_default().as_ref()));
        let place = match fs::symlink_metadata(&path) {
            Ok(found) if found.is_file() => Ok(Place::Disk { path, size: found.len() }),
            Ok(found) if !found.is_dir() => Ok(Place::Refused(message!("grade-not-a-file"))),
            Ok(_) if is_litter(&path) => Ok(Place::Folder),
            Ok(_) => list(&path, &format!("{name}/"), items).map(|()| Place::Folder),
            Err(error) => Err(error),
        };
        let place = place.unwrap_or_else(|error| Place::Refused(unreadable(&error)));
        items.push(Item { name, place });
    }
    Ok(())
}
