//! The plain archive: one folder with the wheel's binary, the licences, the notices and the READMEs.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;
use std::time::UNIX_EPOCH;

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::platform::{Platform, System};
use crate::workspace::root;

const TEXTS: [&str; 5] =
    ["LICENSE-APACHE", "LICENSE-MIT", "crates/cli/NOTICES.txt", "README.md", "README.ko.md"];
/// The start of the wheel's name and of the archive's.
const RELEASE: &str = concat!("statewalk-", env!("CARGO_PKG_VERSION"));

struct Entry {
    path: String,
    mode: u32,
    bytes: Vec<u8>,
}

pub(super) fn write_beside(wheel: &Path, platform: &Platform) -> Result<()> {
    let windows = platform.system == System::Windows;
    let folder = format!("{RELEASE}-{}", platform.name);
    let program = if windows { "statewalk.exe" } else { "statewalk" };

    let mut binary = Vec::new();
    ZipArchive::new(File::open(wheel)?)?
        .by_name(&format!("{RELEASE}.data/scripts/{program}"))
        .with_context(|| format!("{} has no {program}", wheel.display()))?
        .read_to_end(&mut binary)?;
    let mut entries =
        vec![Entry { path: format!("{folder}/{program}"), mode: 0o755, bytes: binary }];
    for text in TEXTS {
        let bytes = fs::read(root().join(text)).with_context(|| format!("cannot read {text}"))?;
        let name = text.rsplit('/').next().unwrap_or(text);
        entries.push(Entry { path: format!("{folder}/{name}"), mode: 0o644, bytes });
    }

    if windows {
        write_zip(&wheel.with_file_name(folder + ".zip"), &entries)
    } else {
        write_tar_gz(&wheel.with_file_name(folder + ".tar.gz"), &entries)
    }
}

fn write_zip(path: &Path, entries: &[Entry]) -> Result<()> {
    let mut zip = ZipWriter::new(File::create(path)?);
    for entry in entries {
        zip.start_file(&entry.path, SimpleFileOptions::default().unix_permissions(entry.mode))?;
        zip.write_all(&entry.bytes)?;
    }
    zip.finish()?;
    Ok(())
}

fn write_tar_gz(path: &Path, entries: &[Entry]) -> Result<()> {
    let mut tar = tar::Builder::new(GzEncoder::new(File::create(path)?, Compression::default()));
    for entry in entries {
        let mut header = tar::Header::new_gnu();
        header.set_mode(entry.mode);
        header.set_mtime(UNIX_EPOCH.elapsed()?.as_secs());
        header.set_size(entry.bytes.len().try_into()?);
        tar.append_data(&mut header, &entry.path, &entry.bytes[..])?;
    }
    tar.into_inner()?.finish()?;
    Ok(())
}
