//! The solutions to judge, and what each must get.

use super::trial::{Edits, Trial, Words};

const DSLR_C: &str = "dslr/backward.c";
const DSLR_CPP: &str = "dslr/bfs.cpp";
const DSLR_JAVA: &str = "dslr/Main.java";
const DSLR_JS: &str = "dslr/bfs.js";
const DSLR_PY: &str = "dslr/bfs.py";
const GRID_CPP: &str = "grid/dfs.cpp";
const GRID_JAVA: &str = "grid/Solution.java";
const GRID_PY: &str = "grid/bfs.py";

/// A short time limit, so that a slow program is not waited for long.
const HURRY: Words = &["--time-limit=2"];

fn gets(verdict: &'static str, source: &'static str, name: &'static str, edits: Edits) -> Trial {
    let warnings: Words = match source {
        GRID_CPP => &["recursion"],
        GRID_JAVA | GRID_PY => &["own-file"],
        _ => &[],
    };
    Trial { verdict, source, name, edits, warnings, ..Trial::default() }
}

fn named(source: &'static str, name: &'static str, edits: Edits) -> Trial {
    Trial { named: true, ..gets("wrong-answer", source, name, edits) }
}

pub(super) fn common() -> Vec<Trial> {
    [correct(), habits(), dslr_mistakes(), grid_mistakes(), other_verdicts()].concat()
}

pub(super) fn rare() -> Vec<Trial> {
    [slow(), languages(), toolchains()].concat()
}

/// Each breaks ties in another order.
#[rustfmt::skip]
fn correct() -> Vec<Trial> {
    let right = |source| gets("accepted", source, "correct", &[]);
    vec![
        right(DSLR_C).saying(&[r#""limits":{"mib":256,"seconds":6.0}"#]),
        right(DSLR_CPP),
        right(DSLR_JAVA).saying(&[r#""limits":{"mib":528,"seconds":13.0}"#]),
        right(DSLR_PY).with(&["--time-limit=5"]).saying(&[r#""speed":"over""#, r#""seconds":5.0"#]),
        right(DSLR_JS),
        right(GRID_CPP).finding(&["recursion"]),
        right(GRID_JAVA).finding(&["own-file:sample_input.txt"]).at("sample_input.txt"),
        right(GRID_PY).finding(&["own-file:input.txt"]),
        gets("accepted", DSLR_CPP, "visited-list", &[("#include <queue>", "#include <algorithm>\n#include <queue>\n#include <vector>"), ("seen[from] = true;", "std::vector<int> visited{from};"), ("!seen[next[i]]", "std::find(visited.begin(), visited.end(), next[i]) == visited.end()"), ("seen[next[i]] = true;", "visited.push_back(next[i]);")]).with(&["--budget=240"]).finding(&["superlinear"]),
        gets("accepted", DSLR_CPP, "visited-tree", &[("#include <queue>", "#include <queue>\n#include <set>"), ("seen[from] = true;", "std::set<int> visited{from};"), ("!seen[next[i]]", "visited.insert(next[i]).second")]),
        gets("accepted", "dslr/wrong.py", "mended", &[("str(n)", "str(n).zfill(4)")]),
        gets("accepted", GRID_JAVA, "other-class", &[("class Solution", "public class 혁진이"), ("package swea.p1824;", "")]),
        gets("accepted", DSLR_JAVA, "large-table", &[("class Main {", "class Main {\nstatic int[] table = new int[35_000_000];")]),
        Trial { flags: &["--format=aoj"], ..gets("accepted", GRID_CPP, "aoj", &[("std::cin >> cases;", ""), (r##"<< "#" << number << " ""##, "")]) },
    ]
}

/// Right logic, written as students really write it.
#[rustfmt::skip]
fn habits() -> Vec<Trial> {
    vec![
        gets("accepted", DSLR_JS, "exits-at-once", &[("console.log(solve(numbers[2 * i + 1], numbers[2 * i + 2]));", "console.log(solve(numbers[2 * i + 1], numbers[2 * i + 2]) + ' '.repeat(200));\nprocess.exit();")]),
        gets("accepted", DSLR_C, "defines", &[("int main(void) {", "int main(void) {\n#if !defined(BOJ) || !defined(ONLINE_JUDGE)\nputs(\"debug\");\n#endif")]),
        gets("accepted", GRID_JAVA, "defines", &[("        Scanner in", "if (System.getProperty(\"ONLINE_JUDGE\") == null) return;\nScanner in")]),
        gets("accepted", GRID_CPP, "only-c++98", &[("int cases = 1;", "int cases = 1, nullptr = 0;")]),
        gets("accepted", GRID_CPP, "only-c++23", &[("int cases = 1;", "int cases = auto(1); std::string().contains('a');")]),
        Trial { prefix: b"# -*- coding: cp949 -*-\n# \xB0\xDD\xC0\xDA\n", ..gets("accepted", GRID_PY, "cp949", &[]) },
        gets("accepted", GRID_JAVA, "project-folder", &[("sample_input.txt", "src/day7/cases")]).finding(&["own-file:src/day7/cases"]),
        gets("runtime-error", GRID_PY, "file-outside", &[("input.txt", "../cases.txt")]).finding(&["own-file:../cases.txt"]).at("cases.txt"),
        gets("wrong-answer", GRID_CPP, "file-on-a-drive", &[("int cases = 1;", "int cases = 0;\nfreopen(\"D:/a/in.txt\", \"r\", stdin);")]).finding(&["own-file"]).at("freopen"),
        gets("accepted", DSLR_C, "output-file", &[("    int cases, ", "freopen(\"out.txt\", \"w\", stdout);\nint cases, ")]).finding(&["own-file:out.txt"]),
        gets("accepted", GRID_CPP, "rows-by-byte", &[("std::cin >> grid[row];", "{ std::cin.get(); grid[row].resize(columns); std::cin.read(&grid[row][0], columns); }")]).finding(&["spacing"]),
        gets("accepted", DSLR_C, "lucky-overrun", &[("    command[before] = letter;", "static volatile int depth[9999];\n(void)depth[before];\ncommand[before] = letter;")]).finding(&["crash"]).at("(void)depth"),
        gets("accepted", DSLR_CPP, "overrun-by-the-last-value", &[("seen[from] = true;", "seen[from] = true;\nint found = 0;"), ("seen[next[i]] = true;", "seen[next[i]] = true;\nstatic volatile int order[9999];\n(void)order[++found];\nif (next[i] == to) return route + \"SLDR\"[i];")]).finding(&["crash"]).at("++found"),
        gets("accepted", GRID_PY, "keeps-a-log", &[("MOVES = {", "Path('log').mkdir()\nlog = open('log/debug.txt', 'x')\nMOVES = {")]).finding(&["own-file:input.txt"]),
        gets("output-limit", DSLR_C, "floods-a-file", &[("    int cases, ", "freopen(\"output.txt\", \"w\", stdout);\nfor (;;) printf(\"%999d\", 1);\nint cases, ")]),
        gets("accepted", DSLR_C, "pause", &[("return 0;", "system(\"pause\");\nreturn 0;")]).finding(&["not-portable:pause"]).at("pause"),
        Trial { environment: &[("JAVA_TOOL_OPTIONS", "-Dfile.encoding=UTF-8")], ..gets("runtime-error", DSLR_JAVA, "tool-options", &[("Scanner in", "Runtime.getRuntime().addShutdownHook(new Thread(() -> Runtime.getRuntime().halt(3)));\nScanner in")]) }.finding(&["exit-code"]),
        gets("runtime-error", DSLR_C, "exit-code", &[("return 0;", "return 1;")]).finding(&["exit-code"]),
        gets("runtime-error", DSLR_PY, "pause", &[("sys.stdin.read().split()))", "(count := input()).split()))\nnumbers += [int(n) for _ in range(int(count)) for n in input().split()]"), ("numbers[2 * case + 2]))", "numbers[2 * case + 2]))\ninput()")]).finding(&["waits-for-input"]),
        gets("wrong-answer", GRID_PY, "other-contest", &[("range(1, int(next(words)) + 1)", "[1]"), ("f\"#{case}\", ", "")]).finding(&["other-format:aoj"]),
        gets("wrong-answer", GRID_JAVA, "caught", &[("System.out.println(", "try { System.out.println("), ("\" NO\"));", "\" NO\")); } catch (Exception e) { e.printStackTrace(); }"), ("[4][16]", "[4][15]")]).finding(&["crash:ArrayIndexOutOfBoundsException"]).perhaps(&["symbol:+", "symbol:-"]).at("memories[memory]"),
        Trial { file: Some("\u{1112}\u{1161}\u{11AB}.py"), ..gets("runtime-error", DSLR_PY, "decomposed-name", &[("routes = {", "start // 0\n    routes = {")]) }.finding(&["crash:ZeroDivisionError"]).at("// 0").saying(&["\u{1112}\u{1161}\u{11AB}.py"]),
        gets("compile-error", DSLR_CPP, "missing-header", &[("#include <cstring>", ""), ("std::memset", "memset")]).saying(&["Add `#include <cstring>`"]),
        Trial { file: Some("bfs.c"), ..gets("compile-error", DSLR_CPP, "in-a-c-file", &[]) }.saying(&["the extension `.cpp`"]),
    ]
}

/// AOJ's format takes a run for each case, and Java is slow to start.
#[rustfmt::skip]
fn slow() -> Vec<Trial> {
    vec![
        gets("accepted", GRID_JAVA, "aoj", &[("cases = in.nextInt()", "cases = 1"), (r##""#" + number + "##, ""), ("\" YES\" : \" NO\"", "\"YES\" : \"NO\"")]).with(&["--format=aoj"]),
    ]
}

/// Newer, older and other tools than the system's, which `.ci/tools toolchains` installs.
#[rustfmt::skip]
fn toolchains() -> Vec<Trial> {
    const NO_ARGUMENTS: Edits = &[("main(String[] args)", "main()")];
    vec![
        gets("accepted", DSLR_JAVA, "older-java-on-the-path", &[]).on("old-java"),
        gets("accepted", DSLR_JAVA, "java-25-main", NO_ARGUMENTS).on("new").finding(&["not-portable:main"]).at("main()"),
        gets("compile-error", DSLR_JAVA, "java-17-main", NO_ARGUMENTS).saying(&["main(String[] args)"]),
        gets("accepted", DSLR_C, "gcc-14-old-c", &[("#include <string.h>", ""), ("int main(void) {", "twice(n) { if (!n) return; }\nmain(void) {\nint address = &twice; long *other = &address;")]).on("new"),
        gets("compile-error", DSLR_CPP, "gcc-14-missing-header", &[("#include <cstring>", ""), ("std::memset", "memset")]).on("new").saying(&["Add `#include <cstring>`"]),
        gets("accepted", DSLR_CPP, "clang-narrowing", &[("seen[from] = true;", "seen[from] = true;\nstruct { char low; } narrow = {from};\nauto only_since_2011 = nullptr;")]).on("clang"),
        gets("runtime-error", DSLR_CPP, "clang-exception", &[("if (n == to)", "if (n == 7777) route.at(99) = 0;\nif (n == to)")]).on("clang").finding(&["crash:std::out_of_range"]).saying(&["It crashes"]),
        Trial { environment: &[("FORCE_COLOR", "1")], ..gets("runtime-error", GRID_PY, "python-3.13-colours", &[(" % len(grid[0])", "")]) }.on("new").finding(&["edge", "crash:IndexError"]),
    ]
}

/// The languages that no other list has, each right, and then stepping to index -1 from 0.
#[rustfmt::skip]
fn languages() -> Vec<Trial> {
    const NO_WRAP: Edits = &[("(n + 9999) % 10000", "n - 1")];
    let right = |source| gets("accepted", source, "correct", &[]);
    let crashing = |source| gets("runtime-error", source, "index", NO_WRAP);
    vec![
        right("dslr/bfs.kt"),
        crashing("dslr/bfs.kt").finding(&["move:S", "crash:ArrayIndexOutOfBoundsException"]).at("parent[next[i]] >= 0"),
        right("dslr/bfs.go"),
        crashing("dslr/bfs.go").finding(&["move:S", "crash:index out of range"]).at("command[next] == 0"),
        right("dslr/bfs.cs"),
        crashing("dslr/bfs.cs").finding(&["move:S", "crash:IndexOutOfRangeException"]).at("routes[next[i]] != null"),
        Trial { name: "pypy", ..right(DSLR_PY) }.with(&["--language=pypy"]).saying(&[r#""language":"pypy""#, r#""mib":640"#]),
        gets("runtime-error", DSLR_PY, "pypy-key", &[("routes[n] + command", "routes[n or -1] + command")]).with(&["--language=pypy"]).finding(&["move:S", "crash:KeyError"]).at("n or -1"),
    ]
}

#[rustfmt::skip]
fn dslr_mistakes() -> Vec<Trial> {
    vec![
        named("dslr/wrong.py", "unpadded-rotation", &[]).finding(&["move:L", "move:R"]),
        named(DSLR_CPP, "s-wraps-at-one", &[("n == 0 ? 9999", "n - 1 <= 0 ? 9999")]).finding(&["move:S"]),
        named(DSLR_PY, "s-wraps-at-one", &[("if n == 0", "if n - 1 == 0")]).finding(&["move:S"]),
        named(DSLR_CPP, "s-never-wraps", &[("n == 0 ? 9999", "n == 0 ? 0")]).finding(&["move:S"]).mended_at("n == 0 ? 0 : n - 1"),
        named(DSLR_PY, "s-never-wraps", &[("9999 if n == 0 else n - 1", "max(n - 1, 0)"), ("while target", "while queue and target"), ("routes[target]", "routes.get(target)")]).finding(&["move:S"]),
        named(DSLR_CPP, "d-wraps-late", &[("2 * n % 10000", "2 * n > 10000 ? 2 * n % 10000 : 2 * n")]).finding(&["move:D"]),
        named(DSLR_PY, "d-wraps-late", &[("2 * n % 10000", "2 * n - 10000 if 2 * n > 10000 else 2 * n")]).finding(&["move:D"]).mended_at("2 * n - 10000 if 2 * n > 10000 else 2 * n"),
        gets("wrong-answer", DSLR_PY, "l-loses-a-digit", &[("n % 1000 * 10 + n // 1000", "n % 1000 * 10")]).finding(&["move:L"]).mended_at("n % 1000 * 10"),
        gets("wrong-answer", DSLR_PY, "fractions", &[("n // 1000", "n / 1000"), ("n // 10\n", "n / 10\n")]).finding(&["move:L"]).perhaps(&["move:R"]).saying(&["n // 1000"]),
        gets("wrong-answer", DSLR_JS, "l-loses-a-digit", &[("(n % 1000) * 10 + Math.floor(n / 1000)", "n % 1000 * 10 + 0")]).finding(&["move:L"]).mended_at("n % 1000 * 10 + 0"),
        gets("wrong-answer", DSLR_JAVA, "r-loses-a-digit", &[("n % 10 * 1000 + n / 10,", "(int) (n / 10),")]).finding(&["move:R"]).mended_at("(int) (n / 10)"),
        named(DSLR_JAVA, "rotations-swapped", &[("LRDS", "RLDS")]).finding(&["move:L", "move:R"]),
        gets("wrong-answer", DSLR_C, "undo-d-misses-half", &[("if (n % 2 == 0) visit(n / 2 + 5000, n, 'D');", "")]).finding(&["move:D"]),
        gets("wrong-answer", DSLR_C, "undo-d-halves-odd", &[("if (n % 2 == 0) ", "")]).finding(&["backward-search:D"]),
        gets("wrong-answer", DSLR_CPP, "visited-not-reset", &[("std::memset(seen, 0, sizeof seen);", "")]).finding(&["left-over-state"]),
        gets("wrong-answer", DSLR_CPP, "doubles-only-upwards", &[("if (!seen[next[i]])", "if (!seen[next[i]] && (i != 2 || n < to))")]).finding(&["skipped:D"]),
        gets("wrong-answer", DSLR_PY, "debug-print", &[("    queue = ", "    print('from', start)\n    queue = ")]).finding(&["output"]).at("print('from'"),
    ]
}

#[rustfmt::skip]
fn grid_mistakes() -> Vec<Trial> {
    vec![
        named(GRID_CPP, "state-without-memory", &[("[heading][memory]", "[heading][0]")]).finding(&["state-key:memory"]),
        named(GRID_PY, "state-without-memory", &[("key = (row, column, heading, memory)", "key = (row, column, heading)")]).finding(&["state-key:memory"]),
        named(GRID_JAVA, "state-without-memory", &[("memories[memory]", "memories[0]")]).finding(&["state-key:memory"]),
        named(GRID_CPP, "state-without-heading", &[("[heading][memory]", "[0][memory]")]).finding(&["state-key:heading"]),
        named(GRID_PY, "state-without-heading", &[("key = (row, column, heading, memory)", "key = (row, column, memory)")]).finding(&["state-key:heading"]),
        named(GRID_JAVA, "state-without-heading", &[("[column][way]", "[column][0]")]).finding(&["state-key:heading"]),
        named(GRID_CPP, "choice-keeps-heading", &[("RIGHT[way], way,", "RIGHT[way], heading,")]).finding(&["symbol:?"]),
        named(GRID_CPP, "choice-never-straight", &[("if (search(row", "if (way != heading && search(row")]).finding(&["symbol:?"]),
        named(GRID_CPP, "no-wrap", &[("    row = (row + rows)", "    if (row < 0 || row >= rows || column < 0 || column >= columns) return false;\n    row = (row + rows)")]).finding(&["edge"]),
        named(GRID_PY, "memory-modulo-ten", &[("% 16", "% 10")]).finding(&["symbol:+", "symbol:-"]),
        named(GRID_JAVA, "memory-modulo-ten", &[("+ 1) % 16", "+ 1) % 10"), ("(memory + 15) % 16", "memory == 0 ? 9 : memory - 1")]).finding(&["symbol:+", "symbol:-"]),
        gets("wrong-answer", GRID_CPP, "memory-shared-by-branches", &[("int heading, int memory)", "int heading, int &memory)"), ("int cases = 1;", "int cases = 1, memory;"), ("3, 0)", "3, memory = 0)")]).finding(&["branches"]),
        gets("wrong-answer", GRID_PY, "two-tables", &[("if key in seen:", "if key[:3] in seen and (memory, row, column) in seen:"), ("seen.add(key)", "seen.update([key[:3], (memory, row, column)])")]).finding(&["state-key"]).saying(&["is also reached"]),
        gets("wrong-answer", GRID_PY, "step-cap", &[("while queue:", "for _ in range(10000):\n        if not queue:\n            break")]).finding(&["gives-up"]),
        gets("wrong-answer", GRID_PY, "random-walk", &[
            ("if key in seen:", "if len(seen) > 20000:"), ("seen.add(key)", "seen.add(len(seen))"),
            ("in MOVES if", "in __import__('random').choice('<>^v') if"),
        ]).finding(&["random"]),
        gets("runtime-error", GRID_PY, "deep-recursion", &[
            ("def can_halt(grid: list[str]) -> bool:\n    seen = set()\n    queue = deque([(0, 0, \">\", 0)])", "def can_halt(grid, seen, start):\n    queue = deque([start])"),
            ("queue.append((*cell, way, memory))", "if can_halt(grid, seen, (*cell, way, memory)):\n                return True"),
            ("range(rows)])", "range(rows)], set(), (0, 0, '>', 0))"),
        ]).finding(&["recursion"]),
        gets("wrong-answer", GRID_CPP, "shadowed-memory", &[("if (symbol == '?') {", "if (symbol == '?') {\nint memory = 0;")]).finding(&["compiler"]).perhaps(&["symbol:?", "state-key"]).at("int memory = 0"),
        gets("wrong-answer", GRID_PY, "turns-late", &[("        symbol = grid", "        before = heading\n        symbol = grid"), ("MOVES[way]", "MOVES[way if symbol == '?' else before]")]).finding(&["reach"]),
        gets("wrong-answer", GRID_CPP, "visited-not-reset", &[("std::memset(seen, 0, sizeof seen);", "")]).finding(&["left-over-state"]),
        gets("wrong-answer", GRID_JAVA, "no-case-number", &[(r##""#" + number + "##, ""), ("\" YES\" : \" NO\"", "\"YES\" : \"NO\"")]).finding(&["output"]),
    ]
}

#[rustfmt::skip]
fn other_verdicts() -> Vec<Trial> {
    let hanging = |trial| Trial { hangs: true, flags: HURRY, ..trial };
    let starved = |trial| Trial { flags: &["--budget=0.002"], ..trial };
    vec![
        gets("compile-error", DSLR_CPP, "typo", &[("int main", "int main;")]),
        gets("compile-error", DSLR_PY, "typo", &[("def left", "fn left")]),
        gets("compile-error", DSLR_JAVA, "typo", &[("static String", "static Text")]),
        gets("runtime-error", DSLR_CPP, "throws", &[("if (n == to)", "if (n == 7777) throw n;\nif (n == to)")]).finding(&["crash"]),
        gets("runtime-error", DSLR_CPP, "memset-on-strings", &[("    queue.push({from,", "static std::string names[9];\nstd::memset(names, 0, sizeof names);\nnames[from % 9] = \"\";\nqueue.push({from,")]).finding(&["crash", "compiler"]).at("memset(names"),
        gets("runtime-error", DSLR_CPP, "out-of-range", &[("if (n == to)", "if (n == 7777) route.at(99) = 0;\nif (n == to)")]).finding(&["crash:std::out_of_range"]).at("at(99)").saying(&["It crashes on line"]),
        gets("time-limit or runtime-error", DSLR_CPP, "no-return", &[("std::string solve(", "bool clear() { std::memset(seen, 0, sizeof seen); }\nstd::string solve("), ("    std::memset(seen, 0, sizeof seen);\n", "clear();\n")]).with(HURRY).finding(&["crash"]).at("bool clear").saying(&["can end without returning a value"]),
        gets("runtime-error", GRID_PY, "index", &[(" % len(grid[0])", "")]).finding(&["edge", "crash:IndexError"]),
        gets("runtime-error", GRID_JAVA, "negative-remainder", &[("Math.floorMod(state[1] + RIGHT[way], columns)", "(state[1] + RIGHT[way]) % columns")]).finding(&["edge", "crash"]).saying(&["`(x + n) % n`"]),
        gets("runtime-error", DSLR_JAVA, "index", &[("String[10000]", "String[9999]")]).finding(&["crash"]),
        gets("runtime-error", DSLR_JS, "null", &[("routes[n] + ", "routes[n || to].trim() + ")]).finding(&["move:S", "crash:TypeError"]).at("n || to"),
        hanging(gets("time-limit", DSLR_CPP, "hangs", &[("if (n == to)", "for (volatile bool on = from == 5000; on;);\nif (n == to)")])).finding(&["stuck", "contrast"]).at("volatile bool"),
        hanging(gets("time-limit", DSLR_C, "walks-back-for-ever", &[("    after[before] = n;", "after[before] = before;"), ("n = after[n]) putchar(command[n]);", "n = after[n]) tail = *(volatile int *)&tail;")])).finding(&["stuck", "no-passing-input"]).at("n = after[n]"),
        hanging(gets("time-limit", DSLR_PY, "never-queued", &[("n = queue.popleft()", "n = queue[0]")])).finding(&["stuck", "contrast"]).saying(&["lines 8-12, 18-23", "but none of 2"]),
        hanging(gets("time-limit", DSLR_JAVA, "never-dequeued", &[("queue.remove()", "queue.peek()")])).finding(&["stuck", "contrast"]).saying(&["but none of 2"]),
        hanging(gets("time-limit", GRID_PY, "never-marks", &[("seen.add(key)", "queue = deque(set(queue))")])).finding(&["no-visited-set"]),
        gets("time-limit", GRID_PY, "visited-list", &[("seen = set()", "seen = []"), ("seen.add(key)", "seen.append(key)")]).with(HURRY).finding(&["superlinear"]),
        hanging(gets("time-limit", DSLR_JAVA, "left-over", &[("    static String solve(int from, int to) {", "static int calls;\nstatic String solve(int from, int to) {\nfor (calls++; calls > 1;);")])).finding(&["left-over-state"]),
        gets("memory-limit", DSLR_CPP, "never-marks", &[("seen[next[i]] = true;", "")]).finding(&["no-visited-set", "line-counts"]).saying(&["states from the queue"]),
        gets("memory-limit", DSLR_PY, "hoards", &[("numbers = ", "hoard = b'x' * 2**30\nnumbers = ")]),
        gets("memory-limit", DSLR_JAVA, "hoards", &[("String[10000]", "String[200000000]")]).finding(&["crash:OutOfMemoryError"]).at("200000000"),
        gets("output-limit", DSLR_CPP, "floods", &[("while (cases-- && std::cin >> from >> to)", "for (std::cin >> from >> to;;)"), ("<< \"\\n\"", "<< std::string(999, ' ')")]),
        gets("output-limit", DSLR_PY, "floods", &[("numbers = ", "while True:\n    print('D' * 9999)\nnumbers = ")]),
        gets("output-limit", DSLR_JAVA, "floods", &[("Scanner in", "while (args.length == 0) System.out.print(\"D\".repeat(9999));\nScanner in")]),
        starved(gets("incomplete", DSLR_CPP, "no-budget", &[])),
        starved(gets("incomplete", DSLR_PY, "no-budget", &[])),
        starved(gets("incomplete", DSLR_JAVA, "no-budget", &[])),
    ]
}
