//! Which of a person's files make a program together.
//!
//! A program is one file that starts it, and its companions: the files that it imports by name, or
//! that define a name which it uses and lacks. So an old copy or a scratch file is never built with it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::{Source, is_header, is_notebook, without_txt};
use crate::{Language, regex};

/// What file managers and course sites add to a second file of one name.
const COPY_MARK: &str = r"( ?\(\d+\)|-\d+)$";
/// Comments and strings, in the languages that are linked.
const NOT_CODE: &str = r#"//.*|(?s:/\*.*?\*/)|'\\?.'|"(\\.|[^"\\\n])*""#;
const MAIN: &str = r"\b[mM]ain\s*\(";
const READS_INPUT: &str =
    r"(?i)stdin|System\.(in|`in`)|\binput\b|scan|\bcin\b|read_?l|getchar|(open|read\w*)\(0";
const PUBLIC_TYPE: &str = r"(?m)^public\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+(\w+)";
/// The files that stand for their folder in an import.
const FOLDER_FILES: [&str; 3] = ["__init__", "mod", "index"];

impl Source {
    /// The programs that one person's `files` make, in groups of equally likely ones. The likeliest
    /// to be the solution come first: they have a `main`, read input, and are not named as a test.
    pub fn programs(files: &[Self]) -> Vec<Vec<Self>> {
        let files = Vec::from_iter(files.iter().map(File::of));
        let starts = files.iter().filter(|file| !is_header(&file.source.path));
        let programs = Vec::from_iter(starts.map(|start| start.with_companions(&files)));
        let runnable = programs.iter().filter(|program| program[0].can_start);
        let used = BTreeSet::from_iter(runnable.flat_map(|it| &it[1..]).map(|it| &it.source.path));

        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for program in &programs {
            let (start, is_used) = (program[0], used.contains(&program[0].source.path));
            if is_used && !start.is_a_program() {
                continue;
            }
            let reads = program.iter().any(|file| file.reads_input);
            let is_test = start.stem.starts_with("test") || start.stem.ends_with("test");
            let doubts = (!start.can_start, !reads, is_test, is_used);
            groups.entry(doubts).or_default().push(joined(program));
        }
        groups.into_values().collect()
    }

    /// Adds the files in its folder that it names and needs, unless they are programs themselves.
    #[cfg(all(feature = "process", any(unix, windows)))]
    #[must_use]
    pub fn with_neighbours(self) -> Self {
        let folder = self.path.parent().and_then(|folder| std::fs::read_dir(folder).ok());
        let paths = folder.into_iter().flatten().flatten().map(|entry| entry.path());
        let is_source = |path: &PathBuf| Language::of(path).is_some() || is_header(path);
        let mut unread = BTreeSet::from_iter(paths.filter(is_source));
        unread.remove(&self.path);

        // The folder may hold thousands of other solutions, so only those that are named are read.
        let (mut sources, mut next) = (vec![self], 0);
        while let Some(source) = sources.get(next) {
            let words = words(&source.text);
            let is_named = |path: &PathBuf| {
                words.contains(&*path.file_stem().unwrap_or_default().to_string_lossy())
            };
            let named = unread.extract_if(.., is_named).filter(|path| path.is_file());
            let read = named.filter_map(|path| Self::read(&path, super::language_of(&path)).ok());
            sources.extend(read.filter(|source| !File::of(source).is_a_program()));
            next += 1;
        }
        let files = Vec::from_iter(sources.iter().map(File::of));
        joined(&files[0].with_companions(&files))
    }
}

/// What a file needs of others, and gives to them.
struct File<'a> {
    source: &'a Source,
    /// What an import calls it, in lower case.
    stem: String,
    /// Its path as other files expect it.
    expected: PathBuf,
    /// The words of its imports, in lower case.
    imports: BTreeSet<String>,
    words: BTreeSet<String>,
    defines: BTreeSet<String>,
    /// Whether it has a `main`, or needs none.
    can_start: bool,
    reads_input: bool,
}

impl<'a> File<'a> {
    fn of(source: &'a Source) -> Self {
        let (row, text) = (source.language.row(), &source.text);
        let code = match row.definition {
            Some(_) => regex(NOT_CODE).replace_all(text, " "),
            None => text.into(),
        };
        let imports = captured(row.import, text).join(" ").to_lowercase();
        let expected = expected_path(source, &code);
        let own = expected.file_stem().unwrap_or_default();
        let folder = expected.parent().and_then(Path::file_name);
        let stem = folder.filter(|_| FOLDER_FILES.iter().any(|it| own == *it)).unwrap_or(own);
        Self {
            source,
            stem: stem.to_string_lossy().to_lowercase(),
            imports: words(&imports),
            words: words(&code),
            defines: captured(row.definition, &code).into_iter().collect(),
            can_start: row.is_script() || regex(MAIN).is_match(&code),
            reads_input: regex(READS_INPUT).is_match(&code),
            expected,
        }
    }

    fn is_a_program(&self) -> bool {
        if self.source.language.row().is_script() { self.reads_input } else { self.can_start }
    }

    /// Itself, and then all that it needs. Of two files that would do, the nearer is taken.
    fn with_companions<'f>(&'f self, files: &'f [Self]) -> Vec<&'f Self> {
        let mut others = Vec::from_iter(files.iter().filter(|file| self.can_use(file)));
        others.sort_by_cached_key(|file| {
            let (own, other) = (&self.source.path, &file.source.path);
            let shared = own.iter().zip(other).take_while(|(a, b)| a == b).count();
            (std::cmp::Reverse(shared), other.as_os_str().len())
        });
        let mut program = vec![self];
        while let Some(at) = others.iter().position(|file| file.is_needed_by(&program)) {
            program.push(others.remove(at));
        }
        program
    }

    fn can_use(&self, other: &Self) -> bool {
        let (row, path) = (self.source.language.row(), &other.source.path);
        let is_alike = match is_header(path) {
            true => row.is_native(),
            false => other.source.language.row().file == row.file && !is_notebook(path),
        };
        is_alike && *path != self.source.path && other.name_beside(self).is_some()
    }

    fn is_needed_by(&self, program: &[&Self]) -> bool {
        let (start, row) = (program[0], program[0].source.language.row());
        let is_imported = self.stem_is_in(program) && !(row.is_native() && self.can_start);
        let is_lacking = |name: &String| {
            program.iter().any(|file| file.words.contains(name))
                && !program.iter().any(|file| file.defines.contains(name))
                // Another program has its own helpers, which are not meant for this one.
                && (!self.can_start || name.to_lowercase() == self.stem)
        };
        let is_linked = !is_header(&self.source.path) && self.defines.iter().any(is_lacking);
        (is_imported || is_linked)
            && program.iter().all(|file| file.name_beside(start) != self.name_beside(start))
    }

    fn stem_is_in(&self, program: &[&Self]) -> bool {
        let own = words(&self.stem);
        !own.is_empty() && program.iter().any(|file| own.is_subset(&file.imports))
    }

    /// Its path in a build of `start`. Files that are linked all go in one folder. An import finds
    /// only what lies under the folder of `start`.
    fn name_beside(&self, start: &Self) -> Option<String> {
        let name = match start.source.language.row().definition {
            Some(_) => Path::new(self.expected.file_name()?),
            None => self.expected.strip_prefix(start.expected.parent()?).ok()?,
        };
        let parts = Vec::from_iter(name.iter().map(|part| part.to_string_lossy()));
        // The name may come from an archive, and must lead nowhere but into the build's folder.
        let is_plain =
            |part: &str| !part.starts_with(['.', '-', '@']) && !part.contains([':', '\\', '/']);
        parts.iter().all(|part| is_plain(part)).then(|| parts.join("/"))
    }
}

fn joined(program: &[&File<'_>]) -> Source {
    let named = |file: &&File<'_>| Some((file.name_beside(program[0])?, file.source.clone()));
    let companions = program[1..].iter().filter_map(named).collect();
    Source { companions, ..program[0].source.clone() }
}

/// Its path without a copy's mark, and with the name that Java demands for its `code`.
fn expected_path(source: &Source, code: &str) -> PathBuf {
    let path = without_txt(&source.path);
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let demanded = captured(source.language.row().wanted_file.and(Some(PUBLIC_TYPE)), code).pop();
    let stem = demanded.unwrap_or_else(|| regex(COPY_MARK).replace(&stem, "").into_owned());
    let is_telling = Language::of(&path).is_some() || is_header(&path);
    let model = if is_telling { &path } else { Path::new(source.language.row().file) };
    path.with_file_name(stem).with_added_extension(model.extension().unwrap_or_default())
}

/// The first group of each match of `pattern`.
fn captured(pattern: Option<&str>, text: &str) -> Vec<String> {
    let Some(pattern) = pattern else { return Vec::new() };
    regex(pattern).captures_iter(text).map(|found| found[1].to_owned()).collect()
}

fn words(text: &str) -> BTreeSet<String> {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each program as `start+companion`, and `|` between groups.
    fn programs(files: &[(&str, &str)]) -> String {
        let source = |(name, text): &(&str, &str)| Source::from_bytes(name, text.as_bytes(), None);
        let files: Vec<_> = files.iter().map(source).collect::<Result<_, _>>().unwrap();
        let shown = |program: &Source| {
            Vec::from_iter(program.paths().map(|path| path.display().to_string())).join("+")
        };
        let group = |group: &Vec<Source>| Vec::from_iter(group.iter().map(shown)).join(" ");
        Vec::from_iter(Source::programs(&files).iter().map(group)).join(" | ")
    }

    #[test]
    fn a_script_takes_its_imports_and_a_test_of_it_comes_last() {
        let main = "from lib.bfs import f\ninput()";
        let files = [
            ("dslr (1).py", main),
            ("dslr.py.txt", main),
            ("lib/__init__.py", ""),
            ("lib/bfs.py", "def f(): pass"),
            ("scratch.py", "print(1)"),
            ("test.py", "import scratch"),
        ];
        let expected = "dslr (1).py+lib/bfs.py+lib/__init__.py \
            dslr.py.txt+lib/bfs.py+lib/__init__.py | test.py+scratch.py";
        assert_eq!(programs(&files), expected);
    }

    #[test]
    fn a_class_is_taken_once_from_the_nearest_file_and_only_if_it_is_lacking() {
        let files = [
            ("a/Main.java", "class Main { void main() { Node n; System.in; } } // Broken"),
            ("a/Broken.java", "class Broken {"),
            ("a/Node (1).java", "public class Node {}"),
            ("b/Node.java", "public class Node {}"),
            ("b/Whole.java", "class Node {}\nclass Whole { void main() { Node n; } }"),
        ];
        let expected = "a/Main.java+a/Node (1).java | b/Whole.java | a/Broken.java b/Node.java";
        assert_eq!(programs(&files), expected);
    }

    #[test]
    fn a_header_brings_the_files_that_define_its_functions_but_no_second_main() {
        let files = [
            ("include/dslr.h", "int step(int);"),
            ("src/dslr.cpp", "int step(int n) { return n; }\nint main() {}"),
            ("src/main.cpp", "#include \"../include/dslr.h\"\nint main() { cin >> n; }"),
            ("src/moves.cpp", "int step(int n)\n{ return n; }"),
        ];
        assert_eq!(programs(&files), "src/main.cpp+include/dslr.h+src/moves.cpp | src/dslr.cpp");
    }

    #[test]
    fn kotlin_takes_the_files_with_its_constants_and_extensions() {
        let files = [
            ("Main.kt", "fun main() {\n    val n = SIZE.left()\n}"),
            ("Sizes.kt", "const val SIZE = 10000"),
            ("Moves.kt", "fun Int.left() = this"),
            ("Old.kt", "fun old() {\n    val SIZE = 1\n}"),
        ];
        assert_eq!(programs(&files), "Main.kt+Sizes.kt+Moves.kt | Old.kt+Sizes.kt");
    }

    #[test]
    fn no_name_leads_out_of_the_build() {
        assert_eq!(programs(&[("a.py", "import b"), ("../b.py", "")]), "a.py ../b.py");
    }
}
