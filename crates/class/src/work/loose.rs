//! The name that a program knows a file by, when that file was handed in on its own.
//!
//! A site or the student adds to such a name: `import util` may mean `20231234_Ann_util.py`, or
//! `util - Ann Lee.py`.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::label::{regex, split_extension, without_copy_mark};

static IMPORT: LazyLock<Regex> =
    LazyLock::new(|| regex(r"(?m)^\s*(?:import|from|#\s*include|mod|.*\brequire)\b(.*)"));

/// The words in the imports of a source.
pub(super) fn imported(text: &str) -> impl Iterator<Item = String> {
    let lines = IMPORT.captures_iter(text).filter_map(|found| Some(found.get(1)?.as_str()));
    lines
        .flat_map(|line| line.split(|it: char| !it.is_alphanumeric() && it != '_'))
        .map(str::to_owned)
}

/// The longest end of `file`'s name that is `imported`, or else its start before ` - `.
pub(super) fn plain_name(file: &str, imported: &HashSet<String>) -> Option<String> {
    let (stem, extension) = split_extension(file);
    let stem = without_copy_mark(stem);
    let ends = stem.match_indices(['_', '-', ' ']).map(|(at, _)| &stem[at + 1..]);
    let mut names = [stem].into_iter().chain(ends).chain(stem.split(" - ").next());
    let name = names.find(|&name| !name.is_empty() && imported.contains(name))?;
    Some(format!("{name}{extension}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_gets_the_name_that_is_imported() {
        let imported =
            imported("import heapq, my_util\n# 20231234 Ann\n#include \"node.h\"").collect();
        for (file, expected) in [
            ("20231234_Ann_my_util (1).py", Some("my_util.py")),
            ("HW3_alee_attempt_2025-03-04-10-51-33_node.h", Some("node.h")),
            ("my_util - Ann Lee.py", Some("my_util.py")),
            ("20231234_heapq_version.py", None),
            ("20231234_Ann.py", None),
        ] {
            assert_eq!(plain_name(file, &imported).as_deref(), expected);
        }
    }
}
