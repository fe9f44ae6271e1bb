// Programs in C and C++ for DSLR, and what the page must show of each in every browser.

import assert from "node:assert/strict";
import { fixture } from "./visit.js";

const RIGHT = fixture("dslr/backward.c");
const IN_CP949 = Buffer.from([0x2f, 0x2f, 0xc7, 0xd1, 0x0a]);

/** The right program, with lines put before it, at the start of `main`, and before each search. */
function right({ top = "", first = "", each = "" }) {
  const source = RIGHT.replace("int main(void) {", (start) => `${start}\n${first}`);
  return `${top}\n${source.replace("tail = 0;", (reset) => `${reset}\n${each}`)}`;
}

/** This runs in the page. */
export function shownResult() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  return {
    verdict: all("[data-verdict]")[0]?.dataset.verdict,
    kinds: all("[data-kind]").map((it) => it.dataset.kind),
    marked: all("#editor .marked")
      .map((it) => it.textContent)
      .join("\n"),
    said: all("#gist, #judge-status, .bench .speed")
      .map((it) => it.textContent)
      .join(" "),
  };
}

function program(title, name, source, { verdict, kind, marked, said }) {
  const check = (shown) => {
    assert.equal(shown.verdict, verdict, shown.said);
    if (kind) assert.ok(shown.kinds.includes(kind), shown.said);
    if (marked) assert.match(shown.marked, marked);
    if (said) assert.match(shown.said, said);
  };
  return { title, name, source, check };
}

export const PROGRAMS = [
  program(
    "C in CP949 with `freopen`, a huge array, `long` and `exit` is accepted, and its speed is placed",
    "내 풀이.c",
    Buffer.concat([
      IN_CP949,
      Buffer.from(
        right({
          top: "#include <stdlib.h>\nint huge[100000000]; long total;",
          first: '#ifndef BOJ\nreturn 1;\n#endif\nfreopen("input.txt", "r", stdin);',
          each: "total += huge[to * 9]++; if (total < 0) abort();",
        }).replace("return 0;", "exit(0);"),
      ),
    ]),
    { verdict: "accepted", said: /measured in this browser.*GCC/ },
  ),
  program(
    "C++ with all headers, unsynchronised streams and exceptions that it catches is accepted",
    "mine.cpp",
    right({
      top: "#include <bits/stdc++.h>\nstruct Counted { int &count; ~Counted() { count++; } };",
      first: `std::ios::sync_with_stdio(false);
int caught = 0;
try { Counted counted{caught}; (void)std::vector<int>().at(1); }
catch (const std::invalid_argument &) { return 1; } catch (const std::exception &) { caught++; }
try { try { (void)std::stoi("x"); } catch (...) { throw; } } catch (std::invalid_argument &) { caught++; }
if (caught != 3) return 1;`,
    }).replace(/putchar\((.*)\);/g, "std::cout << $1;"),
    { verdict: "accepted" },
  ),
  program(
    "C++ of an older standard is built",
    "mine.cpp",
    '#include <cstdio>\n#include <utility>\nint main() { int n = 1; printf("%d\\n", std::make_pair<int, int>(n, n).first); }',
    { verdict: "wrong-answer" },
  ),
  ...["std::vector<int>(1).at(from + 1)", 'std::stoi("x")'].map((call) =>
    program(
      `an exception from ${call} is a crash at its line`,
      "mine.cpp",
      right({ top: "#include <string>\n#include <vector>", each: `to += ${call};` }),
      { verdict: "runtime-error", kind: "crash", marked: /to \+=/, said: /std::(out_of|invalid)/ },
    ),
  ),
  program(
    "a bad index is marked",
    "mine.c",
    right({ each: "after[from - 1] = 0;" }).replace("'S'", "'D'"),
    { verdict: "wrong-answer", kind: "crash", marked: /from - 1/, said: /index -1/ },
  ),
  program(
    "a warning that explains a failure is marked",
    "mine.c",
    right({ each: "int tail = 0; (void)tail;" }).replace(
      "tail = 0;",
      "tail = 0; to = to / 10 * 10;",
    ),
    { verdict: "wrong-answer", kind: "compiler", marked: /int tail = 0/ },
  ),
  program("a compile error is marked", "mine.cpp", right({ each: "from = to to;" }), {
    verdict: "compile-error",
    marked: /from = to to/,
  }),
  program("a missing `main` does not compile", "mine.c", "int mian(void) { return 0; }", {
    verdict: "compile-error",
  }),
  program(
    "a hang gets its line",
    "mine.c",
    right({ each: "while (from >= 0) from = (from + 1) % 7;" }),
    { verdict: "time-limit", kind: "stuck", marked: /while \(from >= 0\)/ },
  ),
  program("a flood gets its verdict", "mine.c", right({ each: `for (;;) printf("%999d", to);` }), {
    verdict: "output-limit",
  }),
  program(
    "a memory hog gets its verdict",
    "mine.c",
    right({
      top: "int huge[100000000];",
      each: "memset(huge, 0, sizeof huge); huge[to]++; to += huge[from] / 2;",
    }),
    { verdict: "memory-limit" },
  ),
  ...[
    [
      "a `long` that needs 64 bits",
      "long bit = 1L << (from == 9999 ? 40 : 0); if (bit > 1 && bit < 999) to = 0;",
      /bit = 1L/,
      /64 bits/,
    ],
    ["recursion too deep for the browser", "if (from == 9999) down(1000000);", undefined, /stack/],
  ].flatMap(([what, each, marked, why]) => {
    const source = right({
      top: "volatile int depth;\nvoid down(int n) { if (n) down(n - 1); depth++; }",
      each,
    });
    const said = new RegExp(`\\d+ cases were answered correctly.*${why.source}`);
    return [
      program(`${what} is set aside`, "mine.c", source, { verdict: "incomplete", marked, said }),
      program(`${what} hides no other failure`, "mine.c", source.replace("'S'", "'D'"), {
        verdict: "wrong-answer",
      }),
    ];
  }),
  ...[
    ["a header of GCC's own", "#include <ext/pb_ds/assoc_container.hpp>"],
    ["an array of variable size with a value", "void f(int n) { int seen[n] = {0}; }"],
    [
      "sorting by a `<` that is not `const`",
      "#include <algorithm>\nstruct P { bool operator<(P &) { return false; } } all[2];\nvoid order() { std::sort(all, all + 2); }",
    ],
    ["a call that only Linux has", "#include <unistd.h>\nint child = fork();"],
  ].map(([what, top]) =>
    program(`${what} is no compile error`, "mine.cpp", right({ top }), { verdict: "incomplete" }),
  ),
  program(
    "a constant too large for a `long` is set aside",
    "mine.c",
    right({ top: "const long FAR = 1e18;" }),
    { verdict: "incomplete", marked: /FAR/ },
  ),
  program(
    "a program finds no file but its own, not even one of an earlier run",
    "mine.c",
    right({
      first: `if (fopen("/usr/include/stdint.h", "r") || fopen("/solution.c", "r") || fopen("mark", "r")) return 1;
fopen("mark", "w"); puts("alone"); return 0;`,
    }),
    { verdict: "wrong-answer", said: /alone/ },
  ),
];
