//! Java, whose file must be named for its public class, and whose main class can be called anything.
//!
//! Neither name is parsed out of the source. The compiler's own complaint gives the first, and the
//! class files give the second, with its package.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::{Build, Launch, stack_kib};
use crate::{Error, Limits};

/// Flags that keep a correct program's resident memory under the limit.
///
/// The default collector lets garbage grow with the machine's memory. The virtual machine itself
/// takes up to a quarter of the usual limit. One array must fit in one generation, so the old one
/// gets nine tenths of the heap.
pub(crate) fn memory_flags(limits: Limits) -> [String; 3] {
    let mib = (limits.memory() >> 20).min(1 << 20);
    [
        "-XX:+UseSerialGC".to_owned(),
        format!("-Xmx{}m", mib.saturating_sub(64).max(8)),
        "-XX:NewRatio=9".to_owned(),
    ]
}

pub(super) fn build(build: &Build<'_>) -> Result<Launch, Error> {
    let text = build.text.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(&build.text);
    // Comments in another encoding must not fail the build, and Latin-1 reads any byte.
    let encoding = if str::from_utf8(text).is_ok() { "UTF-8" } else { "ISO-8859-1" };
    let compile = |name: &str| {
        let file = PathBuf::from(format!("{name}.java"));
        fs::write(build.folder.join(&file), text)?;
        let flags =
            ["-J-Duser.language=en", "-J-XX:-UsePerfData", "-encoding", encoding, "-d", "classes"];
        build.tool(&["javac"], &flags, &file, &[])
    };
    let classes = build.folder.join("classes");
    fs::create_dir(&classes)?;
    match compile("Main") {
        Err(Error::Compile(ref message)) if let Some(name) = wanted_name(message) => compile(name),
        other => other,
    }?;

    let stem = build.source.file_stem().unwrap_or_default().to_string_lossy();
    let rank = |class: &String| {
        let name = class.rsplit('.').next().unwrap_or_default();
        (
            [&*stem, "Main", "Solution"]
                .iter()
                .position(|&known| known == name)
                .unwrap_or(usize::MAX),
            class.clone(),
        )
    };
    let main = main_classes(&classes, "")?.into_iter().min_by_key(rank);
    let main = main.ok_or_else(|| Error::Compile("no class has a `main` method".to_owned()))?;
    let stack = format!("-Xss{}k", stack_kib());
    let arguments: [OsString; 5] =
        ["-XX:-UsePerfData".into(), stack.into(), "-cp".into(), classes.into(), main.into()];
    Ok(Launch::new("java", arguments).with_java_heap())
}

fn wanted_name(message: &str) -> Option<&str> {
    let (_, rest) = message.split_once("should be declared in a file named ")?;
    let (name, _) = rest.split_once(".java")?;
    name.chars().all(|c| c.is_alphanumeric() || "_$".contains(c)).then_some(name)
}

/// The full names of the classes under `folder` that mention a method `main(String[])`.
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
            classes.extend((has(b"\0\x04main") && has(b"([Ljava/lang/String;)V")).then_some(name));
        }
    }
    Ok(classes)
}
