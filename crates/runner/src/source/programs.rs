//! Which of a person's files make a program together.
//!
//! A program is one file that starts it, and its companions: the files that it imports by name, or
//! that define a name which it uses and lacks. So an old copy or a scratch file is never built with it.
//! A lacking name may also be the standard library's, so a build first tries to do without its file.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::path::Path;
use std::sync::Arc;

use super::file::{File, words};
use super::{Source, is_header};

impl Source {
    /// The programs that one person's `files` make, in groups of equally likely ones. The likeliest
    /// to be the solution come first: they have a `main`, read input, and are not named as a test.
    pub fn programs(files: &[Self]) -> Vec<Vec<Self>> {
        let project = Project::of(files.iter().cloned().map(Arc::new));
        let files = &project.files;
        let mut starts =
            Vec::from_iter((0..files.len()).filter(|&it| !is_header(&files[it].source.path)));
        // A module that a program uses starts nothing, so its own needs are never looked up.
        starts.sort_by_key(|&start| !files[start].is_a_program());
        let (mut programs, mut used) = (BTreeMap::new(), vec![false; files.len()]);
        for start in starts {
            if files[start].is_a_program() || !used[start] {
                let program = project.program(start, |_| true);
                program.iter().for_each(|&(_, file)| used[file] |= files[start].can_start);
                programs.insert(start, program);
            }
        }

        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for (start, companions) in programs {
            let (file, is_used) = (&files[start], used[start]);
            if file.is_a_program() || !is_used {
                let reads =
                    file.reads_input || companions.iter().any(|&(_, it)| files[it].reads_input);
                let is_test = file.stem.starts_with("test") || file.stem.ends_with("test");
                let doubts = (!file.can_start, !reads, is_test, is_used);
                groups.entry(doubts).or_default().push(project.joined(start, companions));
            }
        }
        groups.into_values().collect()
    }

    /// Adds the files in its folder that it names and needs, unless they are programs themselves.
    #[cfg(all(feature = "process", any(unix, windows)))]
    #[must_use]
    pub fn with_neighbours(self) -> Self {
        use std::path::PathBuf;

        let folder = self.path.parent().and_then(|folder| std::fs::read_dir(folder).ok());
        let paths = folder.into_iter().flatten().flatten().map(|entry| entry.path());
        let is_source = |path: &PathBuf| crate::Language::of(path).is_some() || is_header(path);
        let mut unread = BTreeSet::from_iter(paths.filter(is_source));
        unread.remove(&self.path);

        // The folder may hold thousands of other solutions, so only those that are named are read.
        let (mut sources, mut next) = (vec![Arc::new(self)], 0);
        while let Some(source) = sources.get(next) {
            let words = words(&source.text);
            let is_named = |path: &PathBuf| {
                words.contains(&*path.file_stem().unwrap_or_default().to_string_lossy())
            };
            let named = unread.extract_if(.., is_named).filter(|path| path.is_file());
            let read = named.filter_map(|path| Self::read(&path, super::language_of(&path)).ok());
            sources.extend(read.map(Arc::new).filter(|it| !File::of(it.clone()).is_a_program()));
            next += 1;
        }
        let project = Project::of(sources);
        project.joined(0, project.program(0, |_| true))
    }

    /// The same program with only the files that it imports, and those that define one of `names`.
    pub(crate) fn linking_only(&self, names: &BTreeSet<String>) -> Self {
        let companions = self.companions.iter().map(|(_, source)| source.clone());
        let project = Project::of([Arc::new(self.clone())].into_iter().chain(companions));
        project.joined(0, project.program(0, |name| names.contains(name)))
    }
}

/// A program's other files, each as its name in a build and its index in the project.
type Companions = Vec<(String, usize)>;

/// One person's files, and where to find what each of them needs.
struct Project {
    files: Vec<File>,
    /// For each file, the files that its imports may mean.
    imported: Vec<Vec<usize>>,
    /// The files that offer a name to others.
    definers: HashMap<String, Vec<usize>>,
}

impl Project {
    fn of(sources: impl IntoIterator<Item = Arc<Source>>) -> Self {
        let files = Vec::from_iter(sources.into_iter().map(File::of));
        let stems = Vec::from_iter(files.iter().map(|file| words(&file.stem)));
        let (mut by_stem, mut definers) =
            (HashMap::<_, Vec<_>>::new(), HashMap::<_, Vec<_>>::new());
        for (index, file) in files.iter().enumerate() {
            by_stem.entry(stems[index].first()).or_default().push(index);
            for name in file.offered() {
                definers.entry(name.clone()).or_default().push(index);
            }
        }
        let imported_by = |file: &File| {
            let named = file.imports.iter().filter_map(|word| by_stem.get(&Some(word))).flatten();
            named.copied().filter(|&it| stems[it].is_subset(&file.imports)).collect()
        };
        Self { imported: files.iter().map(imported_by).collect(), files, definers }
    }

    /// All that `start` needs. A file is linked for a name only if `may_link` allows that name.
    fn program(&self, start: usize, may_link: impl Fn(&str) -> bool) -> Companions {
        let first = &self.files[start];
        let is_native = first.source.language.row().is_native();
        let mut program = Growing::new(&self.files, start);
        // Imports are followed first, since an imported file may define what would be lacking.
        let (mut imports_followed, mut links_followed) = (0, 0);
        loop {
            if let Some(&file) = program.members.get(imports_followed) {
                imports_followed += 1;
                let imported = self.imported[file].iter().copied();
                let imported = imported.filter(|&it| !(is_native && self.files[it].can_start));
                for other in program.nearest_first(imported) {
                    program.add(other);
                }
            } else if let Some(&file) = program.members.get(links_followed) {
                links_followed += 1;
                for name in self.files[file].words.iter().filter(|name| may_link(name)) {
                    if let Some(definers) = self.definers.get(name)
                        && !program.defined.contains(name)
                    {
                        let definers = program.nearest_first(definers.iter().copied());
                        definers.into_iter().find(|&other| program.add(other));
                    }
                }
            } else {
                return program.companions;
            }
        }
    }

    fn joined(&self, start: usize, companions: Companions) -> Source {
        let named = |(name, file): (String, usize)| (name, self.files[file].source.clone());
        let companions = companions.into_iter().map(named).collect();
        Source { companions, ..Source::clone(&self.files[start].source) }
    }
}

/// A program while its files are gathered.
struct Growing<'a> {
    files: &'a [File],
    /// The file that starts it, and then its companions.
    members: Vec<usize>,
    companions: Companions,
    /// Whether each file has been added or turned down.
    is_settled: Vec<bool>,
    names: HashSet<String>,
    defined: HashSet<&'a String>,
}

impl<'a> Growing<'a> {
    fn new(files: &'a [File], start: usize) -> Self {
        Self {
            files,
            members: vec![start],
            companions: Vec::new(),
            is_settled: (0..files.len()).map(|index| index == start).collect(),
            names: files[start].name_beside(&files[start]).into_iter().collect(),
            defined: files[start].defines.iter().collect(),
        }
    }

    /// Of two files that would do, the one nearer to the start is taken.
    fn nearest_first(&self, files: impl Iterator<Item = usize>) -> Vec<usize> {
        let own: &Path = &self.files[self.members[0]].source.path;
        let mut files = Vec::from_iter(files.filter(|&file| !self.is_settled[file]));
        files.sort_by_cached_key(|&file| {
            let other = &self.files[file].source.path;
            let shared = own.iter().zip(other).take_while(|(a, b)| a == b).count();
            (Reverse(shared), other.as_os_str().len(), file)
        });
        files
    }

    /// Adds a file, unless its language does not suit or its name in the build is taken.
    fn add(&mut self, index: usize) -> bool {
        let (start, file) = (&self.files[self.members[0]], &self.files[index]);
        self.is_settled[index] = true;
        let name = file.name_beside(start).filter(|_| start.can_use(file));
        let Some(name) = name.filter(|name| self.names.insert(name.clone())) else { return false };
        self.members.push(index);
        self.companions.push((name, index));
        self.defined.extend(&file.defines);
        true
    }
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
    fn modules_that_import_each_other_make_one_program() {
        let files = [("a.py", "import b"), ("b.py", "import c"), ("c.py", "import a")];
        assert_eq!(programs(&files), "a.py+b.py+c.py");
        let files = [("a.py", ""), ("b.py", "import a"), ("c.py", "import b")];
        assert_eq!(programs(&files), "c.py+b.py+a.py");
    }

    #[test]
    fn no_name_leads_out_of_the_build() {
        assert_eq!(programs(&[("a.py", "import b"), ("../b.py", "")]), "a.py ../b.py");
    }
}
