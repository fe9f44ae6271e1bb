// From a source to a module: compile to assembly, add the probes, assemble and link.
//
// WebAssembly cannot start a process, so Clang's driver is of no use, and each step is spelt out.

import lenient from "../../../runner/src/language/support/lenient.h";
import allHeaders from "../../../runner/src/language/support/stdc++.h";
import { withArraysPlaced } from "./arrays.js";
import { checkHandlers, UNDEFINED_CHECKS, WIDTH_CHECKS } from "./checks.js";
import * as complaints from "./complaints.js";
import { STACK_BYTES } from "./memory.js";
import { withFuel, withLineProbes } from "./probes.js";
import { HOST_FUNCTIONS, WRAPPED } from "./process.js";
import assertionHandler from "./support/assertion_handler.h";
import assertions from "./support/assertions.h";
import cpp98 from "./support/cpp98.h";
import exceptions from "./support/exceptions.cpp";

/** @typedef {{outcome: Outcome, module?: WebAssembly.Module, probes?: number[]}} Build */

const words = (/** @type {string} */ text) => text.trim().split(/\s+/);

const TARGET = "-triple wasm32-unknown-wasip1 -target-cpu generic";
const COMPILE = words(`clang -cc1 ${TARGET} -mrelocation-model static -fgnuc-version=4.2.1
  -disable-free -disable-llvm-verifier -discard-value-names -ferror-limit 10 -resource-dir /usr
  -O2 -fno-finite-loops -Wno-register -Wno-unknown-pragmas -Wno-pragma-clang-attribute
  -Wno-ignored-attributes
  -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_MMAN`);
const C_HEADERS = words(
  "-internal-isystem /usr/include -internal-isystem /usr/include/wasm32-wasip1",
);
/** GCC's library keeps what the standards have removed. */
const CPP = words(`-internal-isystem /support -internal-isystem /usr/include/c++/v1
  -mconstructor-aliases -fcxx-exceptions -fexceptions -exception-model=wasm -mllvm -wasm-enable-eh
  -target-feature +exception-handling -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST
  -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE -D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS
  -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION -D_GNU_SOURCE`);
const CHECKED = words(`-O1 -debug-info-kind=line-directives-only -dwarf-version=4
  -Wshadow -Wimplicit-fallthrough -Wreturn-type -Wuninitialized`);
const ASSEMBLE = words(`clang -cc1as ${TARGET} -target-feature +exception-handling -filetype obj
  -mno-type-check probed.s`);
const LINK = words(`wasm-ld -L/usr/lib/wasm32-wasip1 /usr/lib/wasm32-wasip1/crt1-command.o program.o
  --stack-first -z stack-size=${STACK_BYTES} --export=__stack_pointer --strip-all --fatal-warnings
  --export-if-defined=statewalk_lines --allow-undefined-file=/support/imports
  ${WRAPPED.map((name) => `--wrap=${name}`).join(" ")}`);
const C_LIBRARIES =
  words(`-lwasi-emulated-process-clocks -lwasi-emulated-signal -lwasi-emulated-mman
  -lc /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a`);

/**
 * Reading these takes most of a build, and each brings in most of those after it. So the first that a
 * program includes is compiled once, and kept for its other builds and for later programs.
 */
const HEAVY_HEADERS = ["bits/stdc++.h", "iostream", "queue", "string", "vector"];
const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*<([^>\n]+)>/gm;

export class Builder {
  #toolchain;
  /** @type {Map<string, string>} The dialect that took each source. */
  #dialects = new Map();

  /** @param {import("./toolchain.js").Toolchain} toolchain */
  constructor(toolchain) {
    this.#toolchain = toolchain;
    const handlers = Object.keys(checkHandlers(/** @type {any} */ ({})));
    const imports = [...HOST_FUNCTIONS, ...handlers, ...WRAPPED.map((name) => `__wrap_${name}`)];
    toolchain.write("support/imports", imports.join("\n"));
    toolchain.write("support/bits/stdc++.h", allHeaders);
    toolchain.write("support/__assertion_handler", assertionHandler);
    toolchain.write("support/exceptions.cpp", exceptions);
    toolchain.write("support/unchecked", "src:/usr/*\n");
  }

  /**
   * @param {Buildable} program
   * @returns {Build}
   */
  build(program) {
    const file = `solution.${program.language}`;
    const own = (/** @type {string} */ said) => said.replaceAll(file, () => program.name);
    /** @type {(said: string, setAside?: Outcome["setAside"]) => Build} */
    const refused = (said, setAside) => ({
      outcome: setAside ? { setAside } : { code: 1, stderr: own(said) },
    });

    const { isDone, said } = this.#compileInSomeDialect(program, file);
    if (!isDone) return refused(said, complaints.doubtOnError(said));
    const doubt = complaints.doubtOnWarnings(said, complaints.mayHaveLong(program.source));
    if (doubt) return refused(said, doubt);

    const compiled = new TextDecoder().decode(this.#toolchain.read("program.s"));
    if (!/\b__main_(void|argc_argv)\b/.test(compiled)) {
      const lacked = /^main:/m.test(compiled) ? "main() that returns no int" : undefined;
      return refused(
        "error: undefined symbol: main\n",
        lacked ? { why: "lacks", what: lacked } : undefined,
      );
    }
    const probed = program.isChecked ? withLineProbes(compiled, file) : undefined;
    const { assembly, end } = withArraysPlaced(probed?.assembly ?? compiled);
    this.#toolchain.write("probed.s", withFuel(assembly));
    const assembled = this.#toolchain.run(ASSEMBLE, "program.o");
    if (!assembled.isDone) return refused(said, complaints.doubtOnError(assembled.said));
    const linked = this.#link(program, end);
    if (!linked.isDone) {
      return refused(said + linked.said, complaints.doubtOnLink(linked.said, program.source));
    }
    const module = new WebAssembly.Module(this.#toolchain.read("program.wasm"));
    return { outcome: { stderr: own(said) }, module, probes: probed?.lines };
  }

  /**
   * Each dialect refuses some programs that another takes.
   * @param {Buildable} program
   * @param {string} file
   */
  #compileInSomeDialect(program, file) {
    this.#toolchain.write(file, program.source);
    const key = `${file} ${program.source}`;
    const known = this.#dialects.get(key);
    const failures = [];
    for (const dialect of known ? [known] : program.dialects) {
      const compiled = this.#compile(program, file, dialect);
      if (compiled.isDone) {
        this.#dialects.set(key, dialect);
        return compiled;
      }
      failures.push(compiled);
      if (complaints.isInAnyDialect(compiled.said, (name) => this.#toolchain.knows(name))) break;
    }
    return failures.sort(
      (a, b) => complaints.distraction(a.said) - complaints.distraction(b.said),
    )[0];
  }

  /**
   * @param {Buildable} program
   * @param {string} file
   * @param {string} dialect
   */
  #compile(program, file, dialect) {
    const { source, isChecked } = program;
    const isCpp = program.language === "cpp";
    const usual = [...COMPILE, dialect, ...(isCpp ? CPP : []), ...C_HEADERS];
    const headers = [...source.matchAll(INCLUDE)].map(([, header]) => header);
    const heavy = HEAVY_HEADERS.find((header) => isCpp && headers.includes(header));
    const isWorthKeeping = heavy && dialect === program.dialects[0];
    const checks = [
      ...(isChecked ? UNDEFINED_CHECKS : []),
      ...(complaints.mayHaveLong(source) ? WIDTH_CHECKS : []),
    ];
    this.#toolchain.write("support/prelude.h", prelude(program, headers));
    const command = [
      ...usual,
      ...(isWorthKeeping ? this.#precompiled(usual, heavy) : []),
      ...(isChecked ? CHECKED : []),
      ...checks.map((check) => `-fsanitize=${check}`),
      ...checks.filter((it) => it !== "return").map((check) => `-fsanitize-recover=${check}`),
      "-fsanitize-ignorelist=/support/unchecked",
      // Cleaning up after an exception is much code, and matters only if one can be caught.
      ...(/\bcatch\b/.test(source) ? [] : ["-fignore-exceptions"]),
      ...["-include", "/support/prelude.h", "-S", file],
    ];
    return this.#toolchain.run(command, "program.s");
  }

  /**
   * The flags that make a build start from where `header` has been read.
   * @param {string[]} command
   * @param {string} header
   */
  #precompiled(command, header) {
    const name = header.replace(/\W/g, "_");
    if (!this.#toolchain.has(`${name}.pch`)) {
      this.#toolchain.write(`support/${name}.heavy`, asLibrary([header]));
      const flags = ["-emit-pch", "-fpch-instantiate-templates", "-x", "c++-header"];
      this.#make([...command, ...flags, `/support/${name}.heavy`], `${name}.pch`);
    }
    // It would refuse a build with other checks, or less optimisation.
    return ["-include-pch", `${name}.pch`, "-fno-validate-pch"];
  }

  /**
   * @param {Buildable} program
   * @param {number} base The address at which its variables start.
   */
  #link({ language, source }, base) {
    const isCpp = language === "cpp";
    if (isCpp && !this.#toolchain.has("exceptions.o")) {
      const flags = [
        "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES",
        "-emit-obj",
        "/support/exceptions.cpp",
      ];
      this.#make([...COMPILE, ...CPP, ...C_HEADERS, ...flags], "exceptions.o");
    }
    const libraries = [
      ...(isCpp ? ["exceptions.o", "-lc++", "-lc++abi"] : []),
      ...(/long\s+double/.test(source) ? ["-lc-printscan-long-double"] : []),
      ...C_LIBRARIES,
    ];
    return this.#toolchain.run([...LINK, `--global-base=${base}`, ...libraries], "program.wasm");
  }

  /**
   * Builds something of our own, which must not fail.
   * @param {string[]} command
   * @param {string} output
   */
  #make(command, output) {
    const { isDone, said } = this.#toolchain.run(command, output);
    if (!isDone) throw new Error(said);
  }
}

/**
 * What is read before the program. In a checked build, the library comes first, so that it is still
 * optimised while the program's own lines stay as they were written.
 * @param {Buildable} program
 * @param {string[]} headers
 */
function prelude({ defines, isChecked }, headers) {
  return [
    ...defines.map((name) => `#define ${name} 1`),
    `#define STATEWALK_IS_CHECKED ${Number(isChecked)}`,
    lenient,
    assertions,
    cpp98,
    ...(isChecked ? [asLibrary(headers), "#pragma clang optimize off"] : []),
  ].join("\n");
}

/**
 * Includes `headers` with no lines of their own, which are slow to record.
 * @param {string[]} headers
 */
function asLibrary(headers) {
  return [
    "#pragma clang attribute push(__attribute__((nodebug)), apply_to = hasType(functionType))",
    ...headers.map((header) => `#if __has_include(<${header}>)\n#include <${header}>\n#endif`),
    "#pragma clang attribute pop\n",
  ].join("\n");
}
