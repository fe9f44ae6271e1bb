//! Reading a zip. Nothing is unpacked under a name that the zip gives.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};

use statewalk_words::{Message, message};
use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;
use zip::result::ZipError;

use crate::files::{Item, Place, unreadable};

/// What an entry may take of a zip's index, on average. The whole index is held in memory.
const INDEX_BYTES_AN_ENTRY: usize = 250;

#[derive(Debug)]
pub(crate) struct Archive(ZipArchive<BufReader<File>>);

impl Archive {
    /// Refuses a zip of over `most` entries, before it has read all of their index.
    pub(crate) fn open(file: File, most: usize) -> Result<Self, Message> {
        let mut trial = Rationed { file: BufReader::new(&file), left: most * INDEX_BYTES_AN_ENTRY };
        match ZipArchive::new(&mut trial).map(|zip| zip.len()) {
            Ok(entries) if entries > most => Err(message!("grade-too-many-files", most)),
            Ok(_) => ZipArchive::new(BufReader::new(file)).map(Self).map_err(refusal),
            Err(_) if trial.left == 0 => Err(message!("grade-too-many-files", most)),
            Err(error) => Err(refusal(error)),
        }
    }

    pub(crate) fn items(&mut self) -> Vec<Item> {
        let count = self.0.len();
        let item = |index| {
            let as_listed = self.0.name_for_index(index).unwrap_or_default().to_owned();
            match self.0.by_index_raw(index) {
                Ok(entry) => Item {
                    name: plain_name(entry.name_raw()),
                    place: match entry.is_file() {
                        true => Place::Zipped { index, size: entry.size() },
                        false if entry.is_dir() => Place::Folder,
                        false => Place::Refused(message!("grade-not-a-file")),
                    },
                },
                Err(error) => Item {
                    name: plain_name(as_listed.as_bytes()),
                    place: Place::Refused(refusal(error)),
                },
            }
        };
        (0..count).map(item).filter(|item| !item.name.is_empty()).collect()
    }

    /// Copies no more than `size` bytes of an entry, whatever it really holds.
    pub(crate) fn copy(
        &mut self,
        index: usize,
        size: u64,
        to: &mut impl io::Write,
    ) -> Result<(), Message> {
        let entry = self.0.by_index(index).map_err(refusal)?;
        match io::copy(&mut entry.take(size.saturating_add(1)), to) {
            Ok(copied) if copied == size => Ok(()),
            Ok(_) => Err(message!("grade-bad-zip")),
            Err(error) => Err(unreadable(&error)),
        }
    }
}

fn refusal(error: ZipError) -> Message {
    match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => message!("grade-password"),
        _ => message!("grade-bad-zip"),
    }
}

/// Korean Windows writes a name in CP949, and a Mac in decomposed UTF-8 that it does not mark as such.
fn plain_name(bytes: &[u8]) -> String {
    let is_utf8 = str::from_utf8(bytes).is_ok();
    let (name, ..) = if is_utf8 { encoding_rs::UTF_8 } else { encoding_rs::EUC_KR }.decode(bytes);
    let parts = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | ".."));
    Vec::from_iter(parts).join("/").nfc().collect()
}

/// A file that seems to end once `left` more bytes have been read.
struct Rationed<'a> {
    file: BufReader<&'a File>,
    left: usize,
}

impl Read for Rationed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let allowed = buffer.len().min(self.left);
        self.file.read(&mut buffer[..allowed]).inspect(|count| self.left -= count)
    }
}

impl Seek for Rationed<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}
