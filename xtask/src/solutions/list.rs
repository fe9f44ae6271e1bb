//! The solutions to judge, and what each must get.

type Edits = &'static [(&'static str, &'static str)];

pub(super) struct Trial {
    pub(super) source: &'static str,
    pub(super) name: &'static str,
    pub(super) edits: Edits,
    pub(super) flags: &'static [&'static str],
    pub(super) verdict: &'static str,
    /// Whether the judge must give `name` as the mistake. If not, it must give none.
    pub(super) named: bool,
}

const DSLR_C: &str = "dslr/backward.c";
const DSLR_CPP: &str = "dslr/bfs.cpp";
const DSLR_JAVA: &str = "dslr/Main.java";
const DSLR_PY: &str = "dslr/bfs.py";
const GRID_CPP: &str = "grid/dfs.cpp";
const GRID_JAVA: &str = "grid/Solution.java";
const GRID_PY: &str = "grid/bfs.py";

fn gets(verdict: &'static str, source: &'static str, name: &'static str, edits: Edits) -> Trial {
    Trial { source, name, edits, flags: &[], verdict, named: false }
}

fn named(source: &'static str, name: &'static str, edits: Edits) -> Trial {
    Trial { named: true, ..gets("wrong-answer", source, name, edits) }
}

pub(super) fn trials() -> impl Iterator<Item = Trial> {
    correct().into_iter().chain(dslr_mistakes()).chain(grid_mistakes()).chain(other_verdicts())
}

/// Each breaks ties in another order.
#[rustfmt::skip]
fn correct() -> Vec<Trial> {
    let sources = [DSLR_C, DSLR_CPP, DSLR_JAVA, DSLR_PY, "dslr/bfs.js", GRID_CPP, GRID_JAVA, GRID_PY];
    let mut trials = Vec::from(sources.map(|source| gets("accepted", source, "correct", &[])));
    trials.extend([
        gets("accepted", "dslr/wrong.py", "mended", &[("str(n)", "str(n).zfill(4)")]),
        gets("accepted", GRID_JAVA, "other-class", &[("class Solution", "public class 혁진이"), ("package swea.p1824;", "")]),
        gets("accepted", DSLR_JAVA, "large-table", &[("class Main {", "class Main {\nstatic int[] table = new int[35_000_000];")]),
        Trial { flags: &["--format=aoj"], ..gets("accepted", GRID_CPP, "aoj", &[("std::cin >> cases;", ""), (r##"<< "#" << number << " ""##, "")]) },
    ]);
    trials
}

#[rustfmt::skip]
fn dslr_mistakes() -> Vec<Trial> {
    vec![
        named("dslr/wrong.py", "unpadded-rotation", &[]),
        named(DSLR_CPP, "s-wraps-at-one", &[("n == 0 ? 9999", "n - 1 <= 0 ? 9999")]),
        named(DSLR_PY, "s-wraps-at-one", &[("if n == 0", "if n - 1 == 0")]),
        named(DSLR_CPP, "s-never-wraps", &[("n == 0 ? 9999", "n == 0 ? 0")]),
        named(DSLR_PY, "s-never-wraps", &[("9999 if n == 0 else n - 1", "max(n - 1, 0)"), ("while target", "while queue and target"), ("routes[target]", "routes.get(target)")]),
        named(DSLR_CPP, "d-wraps-late", &[("2 * n % 10000", "2 * n > 10000 ? 2 * n % 10000 : 2 * n")]),
        named(DSLR_PY, "d-wraps-late", &[("2 * n % 10000", "2 * n - 10000 if 2 * n > 10000 else 2 * n")]),
        named(DSLR_JAVA, "rotations-swapped", &[("LRDS", "RLDS")]),
        gets("wrong-answer", DSLR_C, "undo-d-misses-half", &[("if (n % 2 == 0) visit(n / 2 + 5000, n, 'D');", "")]),
        gets("wrong-answer", DSLR_C, "undo-d-halves-odd", &[("if (n % 2 == 0) ", "")]),
        gets("wrong-answer", DSLR_CPP, "visited-not-reset", &[("std::memset(seen, 0, sizeof seen);", "")]),
        gets("wrong-answer", DSLR_PY, "debug-print", &[("    queue = ", "    print('from', start)\n    queue = ")]),
    ]
}

#[rustfmt::skip]
fn grid_mistakes() -> Vec<Trial> {
    vec![
        named(GRID_CPP, "state-without-memory", &[("[heading][memory]", "[heading][0]")]),
        named(GRID_PY, "state-without-memory", &[("key = (row, column, heading, memory)", "key = (row, column, heading)")]),
        named(GRID_JAVA, "state-without-memory", &[("memories[memory]", "memories[0]")]),
        named(GRID_CPP, "state-without-heading", &[("[heading][memory]", "[0][memory]")]),
        named(GRID_PY, "state-without-heading", &[("key = (row, column, heading, memory)", "key = (row, column, memory)")]),
        named(GRID_JAVA, "state-without-heading", &[("[column][way]", "[column][0]")]),
        named(GRID_CPP, "choice-keeps-heading", &[("RIGHT[way], way,", "RIGHT[way], heading,")]),
        named(GRID_CPP, "choice-never-straight", &[("if (search(row", "if (way != heading && search(row")]),
        named(GRID_CPP, "no-wrap", &[("    row = (row + rows)", "    if (row < 0 || row >= rows || column < 0 || column >= columns) return false;\n    row = (row + rows)")]),
        named(GRID_PY, "memory-modulo-ten", &[("% 16", "% 10")]),
        named(GRID_JAVA, "memory-modulo-ten", &[("+ 1) % 16", "+ 1) % 10"), ("(memory + 15) % 16", "memory == 0 ? 9 : memory - 1")]),
        gets("wrong-answer", GRID_CPP, "memory-shared-by-branches", &[("int heading, int memory)", "int heading, int &memory)"), ("int cases = 1;", "int cases = 1, memory;"), ("3, 0)", "3, memory = 0)")]),
        gets("wrong-answer", GRID_PY, "step-cap", &[("while queue:", "for _ in range(10000):\n        if not queue:\n            break")]),
        gets("wrong-answer", GRID_PY, "random-walk", &[
            ("if key in seen:", "if len(seen) > 20000:"), ("seen.add(key)", "seen.add(len(seen))"),
            ("in MOVES if", "in __import__('random').choice('<>^v') if"),
        ]),
        gets("runtime-error", GRID_PY, "deep-recursion", &[
            ("def can_halt(grid: list[str]) -> bool:\n    seen = set()\n    queue = deque([(0, 0, \">\", 0)])", "def can_halt(grid, seen, start):\n    queue = deque([start])"),
            ("queue.append((*cell, way, memory))", "if can_halt(grid, seen, (*cell, way, memory)):\n                return True"),
            ("range(rows)])", "range(rows)], set(), (0, 0, '>', 0))"),
        ]),
        gets("wrong-answer", GRID_CPP, "visited-not-reset", &[("std::memset(seen, 0, sizeof seen);", "")]),
        gets("wrong-answer", GRID_JAVA, "no-case-number", &[(r##""#" + number + "##, ""), ("\" YES\" : \" NO\"", "\"YES\" : \"NO\"")]),
    ]
}

#[rustfmt::skip]
fn other_verdicts() -> Vec<Trial> {
    let hurried = |trial| Trial { flags: &["--time-limit=2"], ..trial };
    let starved = |trial| Trial { flags: &["--budget=0.002"], ..trial };
    vec![
        gets("compile-error", DSLR_CPP, "typo", &[("int main", "int main;")]),
        gets("compile-error", DSLR_PY, "typo", &[("def left", "fn left")]),
        gets("compile-error", DSLR_JAVA, "typo", &[("static String", "static Text")]),
        gets("runtime-error", DSLR_CPP, "throws", &[("if (n == to)", "if (n == 7777) throw n;\nif (n == to)")]),
        gets("runtime-error", GRID_PY, "index", &[(" % len(grid[0])", "")]),
        gets("runtime-error", DSLR_JAVA, "index", &[("String[10000]", "String[9999]")]),
        hurried(gets("time-limit", DSLR_CPP, "hangs", &[("if (n == to)", "for (volatile bool on = from == 5000; on;);\nif (n == to)")])),
        hurried(gets("time-limit", GRID_PY, "never-marks", &[("seen.add(key)", "queue = deque(set(queue))")])),
        hurried(gets("time-limit", DSLR_JAVA, "left-over", &[("    static String solve(int from, int to) {", "static int calls;\nstatic String solve(int from, int to) {\nfor (calls++; calls > 1;);")])),
        gets("memory-limit", DSLR_CPP, "never-marks", &[("seen[next[i]] = true;", "")]),
        gets("memory-limit", DSLR_PY, "hoards", &[("numbers = ", "hoard = b'x' * 2**30\nnumbers = ")]),
        gets("memory-limit", DSLR_JAVA, "hoards", &[("String[10000]", "String[100000000]")]),
        gets("output-limit", DSLR_CPP, "floods", &[("while (cases-- && std::cin >> from >> to)", "for (std::cin >> from >> to;;)"), ("<< \"\\n\"", "<< std::string(999, ' ')")]),
        gets("output-limit", DSLR_PY, "floods", &[("numbers = ", "while True:\n    print('D' * 9999)\nnumbers = ")]),
        gets("output-limit", DSLR_JAVA, "floods", &[("Scanner in", "while (args.length == 0) System.out.print(\"D\".repeat(9999));\nScanner in")]),
        starved(gets("incomplete", DSLR_CPP, "no-budget", &[])),
        starved(gets("incomplete", DSLR_PY, "no-budget", &[])),
        starved(gets("incomplete", DSLR_JAVA, "no-budget", &[])),
    ]
}
