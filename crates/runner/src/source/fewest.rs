//! Building a program from as few of its files as the compiler accepts.
//!
//! `Queue` may be the student's class from another week, or `java.util.Queue`. Only the compiler
//! knows, so a file that is not imported is added when the compiler misses a name that it defines.

use std::collections::{BTreeSet, HashSet};

use super::Source;
use super::file::words;
use crate::Error;

/// Each build may take seconds. A longer chain of needs is built from all of its files at once.
const MOST_PARTIAL_BUILDS: usize = 4;

impl Source {
    /// Calls `build` on ever more of the program's files, until it compiles.
    pub(crate) fn build_fewest<T>(
        &self,
        build: impl Fn(&Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let (mut missed, mut failed) = (BTreeSet::new(), None::<(usize, String)>);
        for _ in 0..MOST_PARTIAL_BUILDS {
            if self.companions.is_empty() {
                break;
            }
            let part = self.linking_only(&missed);
            let count = part.companions.len();
            if count == self.companions.len() {
                break;
            }
            // No file defines what it misses, so the error is its own, unless all files mend it.
            if let Some((_, said)) = failed.take().filter(|(before, _)| *before == count) {
                return match build(self) {
                    Err(Error::Compile(_)) => Err(Error::Compile(said)),
                    whole => whole,
                };
            }
            match build(&part) {
                Err(Error::Compile(said)) => {
                    missed.extend(part.names_in(&said));
                    failed = Some((count, said));
                }
                built => return built,
            }
        }
        build(self)
    }

    /// The words of a compiler's complaint, without the lines of this program that it quotes.
    fn names_in(&self, said: &str) -> BTreeSet<String> {
        let files = self.files();
        let own = HashSet::<_>::from_iter(files.flat_map(|file| file.text.lines()).map(words));
        // GCC and Clang put the line's number before a quotation.
        let lines =
            said.lines().map(|line| words(line.trim_start().trim_start_matches(char::is_numeric)));
        lines.filter(|line| !own.contains(line)).flatten().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The files of the build that worked, or its error. Only `Node` is not in the library, and
    /// `Queue.java` is broken.
    fn built(main: &str) -> String {
        let files =
            [("Main.java", main), ("Node.java", "class Node {}"), ("Queue.java", "class Queue {")];
        let files =
            files.map(|(name, text)| Source::from_bytes(name, text.as_bytes(), None).unwrap());
        let javac = |program: &Source| {
            let names =
                Vec::from_iter(program.paths().map(|it| it.display().to_string())).join(" ");
            match () {
                () if names.contains("Queue") => Err(Error::Compile("end of file".into())),
                () if main.contains("oops") => Err(Error::Compile("not a statement".into())),
                () if main.contains("Node") && !names.contains("Node") => {
                    Err(Error::Compile(format!("cannot find symbol\n{main}\nsymbol: class Node")))
                }
                () => Ok(names),
            }
        };
        match Source::programs(&files)[0][0].build_fewest(javac) {
            Err(Error::Compile(said)) => said,
            built => built.unwrap(),
        }
    }

    #[test]
    fn a_file_is_added_only_for_a_name_that_the_compiler_misses() {
        assert_eq!(built("class Main { Queue<Long> q; void main() {} }"), "Main.java");
        assert_eq!(built("class Main { Queue<Node> q; void main() {} }"), "Main.java Node.java");
        assert_eq!(built("class Main { Queue<Long> q; void main() { oops; } }"), "not a statement");
    }
}
