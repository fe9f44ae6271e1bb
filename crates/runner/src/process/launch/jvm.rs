//! Starting a program on the Java virtual machine.

use std::path::Path;
use std::{fs, io};

use crate::Limits;

/// The version of the class files of Java 25, in which `main` need take no arguments.
const JAVA_25: u16 = 69;

pub(super) fn flags(limits: Limits, stack: u64) -> Vec<String> {
    let mut flags = heap_flags(limits).to_vec();
    flags.push(format!("-Xss{}k", stack >> 10));
    flags.push("-XX:-UsePerfData".to_owned());
    // Which of these decides for standard error depends on the version.
    flags.extend(["file", "stderr", "sun.stderr"].map(|it| format!("-D{it}.encoding=UTF-8")));
    flags
}

/// Flags that keep a correct program's resident memory under the limit.
///
/// The default collector lets garbage grow with the machine's memory. The virtual machine itself
/// takes up to 64 MiB. One array must fit in one generation, so the old one gets nine tenths of the
/// heap.
pub(super) fn heap_flags(limits: Limits) -> [String; 3] {
    let mib = (limits.memory() >> 20).min(1 << 20);
    [
        "-XX:+UseSerialGC".to_owned(),
        format!("-Xmx{}m", mib.saturating_sub(64).max(8)),
        "-XX:NewRatio=9".to_owned(),
    ]
}

/// The full name of the class to start. The class files give it, so the source need not be parsed.
pub(super) fn main_class(classes: &Path, source: &Path) -> io::Result<Option<String>> {
    let stem = source.file_stem().unwrap_or_default().to_string_lossy();
    let likeliest = [&*stem, "Main", "Solution"];
    let rank = |class: &String| {
        let name = class.rsplit('.').next().unwrap_or_default();
        (likeliest.iter().position(|&known| known == name).unwrap_or(usize::MAX), class.clone())
    };
    // A source with no class at all compiles to nothing.
    fs::create_dir_all(classes)?;
    Ok(main_classes(classes, "")?.into_iter().min_by_key(rank))
}

/// The full names of the classes under `folder` that mention a `main` that Java can start.
fn main_classes(folder: &Path, package: &str) -> io::Result<Vec<String>> {
    let mut classes = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = format!("{package}{}", path.file_stem().unwrap_or_default().display());
        if path.is_dir() {
            classes.extend(main_classes(&path, &format!("{name}."))?);
        } else {
            let class = fs::read(&path)?;
            let has = |text: &[u8]| class.windows(text.len()).any(|window| window == text);
            let version = class.get(6..8).map_or(0, |it| u16::from_be_bytes([it[0], it[1]]));
            let fits = version >= JAVA_25 || has(b"([Ljava/lang/String;)V");
            classes
                .extend((has(b"\0\x04main") && fits && name != "StatewalkWatch").then_some(name));
        }
    }
    Ok(classes)
}
