//! Reading a zip. Nothing is unpacked under a name that the zip gives.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};

use encoding_rs::{Encoding, UTF_8};
use statewalk_formats::{Expected, encoding_of};
use statewalk_words::{Message, message};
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
        let names = self.names();
        let item = |(index, name)| {
            let place = match self.0.by_index_raw(index) {
                Ok(entry) if entry.is_file() => Place::Zipped { index, size: entry.size() },
                Ok(entry) if entry.is_dir() => Place::Folder,
                Ok(_) => Place::Refused(message!("grade-not-a-file")),
                Err(error) => Place::Refused(refusal(error)),
            };
            Item { name, place }
        };
        names.into_iter().enumerate().map(item).filter(|item| !item.name.is_empty()).collect()
    }

    /// A Mac writes names in UTF-8 that it does not mark as such. Windows writes them in its own
    /// code page, which in the West is the zip format's default, CP437.
    fn names(&self) -> Vec<String> {
        let is_old = |raw: &[u8]| str::from_utf8(raw).is_err();
        let names = self.0.file_names_raw().zip(self.0.file_names().map(Result::unwrap_or_default));
        let names = Vec::from_iter(names);
        let old = Vec::from_iter(names.iter().filter(|(raw, _)| is_old(raw)));
        // The detector does not know CP437, which makes pieces of boxes of any Korean name.
        let mut letters = old.iter().flat_map(|(_, by_default)| by_default.chars());
        let is_cp437 = letters.all(|letter| letter.is_ascii() || letter.is_alphabetic());
        let code_page =
            encoding_of(&Vec::from_iter(old.iter().map(|it| it.0)).join(&b'\n'), Expected::Korean);
        let text = |encoding: &'static Encoding, raw: &[u8]| {
            plain_name(&encoding.decode_without_bom_handling(raw).0)
        };
        let name = |(raw, by_default): &(&[u8], Cow<'_, str>)| match is_old(raw) {
            true if is_cp437 => plain_name(by_default),
            true => text(code_page, raw),
            false => text(UTF_8, raw),
        };
        names.iter().map(name).collect()
    }

    pub(crate) fn repeats_a_name(&self) -> bool {
        self.0.has_duplicate_names()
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

fn plain_name(name: &str) -> String {
    let parts = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | ".."));
    Vec::from_iter(parts).join("/")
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
