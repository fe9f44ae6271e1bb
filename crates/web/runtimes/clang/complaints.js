// What to make of the compiler's complaints. The contests use GCC on 64-bit Linux, and this is Clang
// on 32-bit WebAssembly, with another library. Only what both would refuse is a compile error.

/** An error's words, and its line if it is in the program. */
const ERROR = /^(?:solution\.\w+:(\d+):\d+|.*?): (?:fatal )?error: (.*)/gm;
const NOTE_IN_PROGRAM = /^solution\.\w+:(\d+):\d+: note: /m;
const UNKNOWN_NAME =
  /(?:undeclared identifier|unknown type name|no (?:member|template) named) '(\w+)'/;
const BAD_SYNTAX =
  /^(expected '[;)\]}]'|extraneous closing|missing terminating|unexpected character)/;

/** Errors in programs that GCC may take. Each is matched against an error with its notes. */
const MAY_BE_OURS = [
  // The headers of Linux, of GCC's library and of x86.
  /'((bits|ext|tr\d|sys|linux|debug|parallel)\/.*|\w*intrin\.h|omp\.h|termios\.h)' file not found/,
  // The names that GCC and its library keep for themselves, as in `__gcd` and `_Find_first`.
  /(identifier|type name|named|builtin|call to) '_[_A-Z]|namespace __gnu/,
  // Calls that only a system with processes has.
  /identifier '(fork|pipe|popen|alarm|kill|sigaction|[gs]etrlimit|dup2?|exec[lv]\w*)'/,
  // This library's headers bring in names that GCC's do not, such as `count`.
  /is ambiguous|as different kind of symbol/,
  // There, `int64_t` is a `long`, and a pointer has 64 bits.
  /conflicting types.*long'.*long'|static assertion failed|is too large/,
  // GCC's extensions, and what it only warns of.
  /variable-sized object|variable length array|\basm\b|error: .*\[-W/,
];
/** GCC's C takes a function inside another, but more often a brace is missing. */
const NESTED_FUNCTION = /^(?![\s\S]*expected '\}')[\s\S]*function definition is not allowed/;

/** Warnings of a constant or a format that needs a `long` to have 64 bits. */
const NEEDS_WIDTH = [
  /'(const )?(unsigned )?long'.*\[-W(constant-conversion|literal-conversion|integer-overflow)\]/,
  /\[-Wshift-(count-)?overflow\]/,
];
const BAD_FORMAT = /format specifies type (.*) but the argument has type (.*)\[-Wformat\]/;
const WARNING = /^solution\.\w+:(\d+):\d+: warning: (.*)/gm;

/**
 * Whether the first error would be one in every version of the language.
 * @param {string} said
 * @param {(name: string) => boolean} isInLibrary
 */
export function isInAnyDialect(said, isInLibrary) {
  const [[, , words] = ["", "", ""]] = said.matchAll(ERROR);
  const name = words.match(UNKNOWN_NAME)?.[1];
  return name ? !isInLibrary(name) : BAD_SYNTAX.test(words) || words.endsWith("file not found");
}

/**
 * How much of a complaint comes from a dialect that does not suit the program.
 * @param {string} said
 */
export function distraction(said) {
  const errors = [...said.matchAll(ERROR)];
  return errors.length + (errors[0]?.[1] ? 0 : Number.MAX_SAFE_INTEGER / 2);
}

/**
 * Why a failed build may be this compiler's doing, if it may.
 * @param {string} said
 * @returns {Outcome["setAside"]}
 */
export function doubtOnError(said) {
  const [first, second] = said.matchAll(ERROR);
  const [, line, what] = first ?? ["", "", said.trim()];
  const withNotes = said.slice(first?.index, second?.index);
  // An error inside this library may be none in GCC's, which sorts by a `<` that is not `const`.
  const mayBeOurs =
    !line || MAY_BE_OURS.some((it) => it.test(withNotes)) || NESTED_FUNCTION.test(said);
  if (!mayBeOurs) return undefined;
  return {
    why: "compiler",
    what,
    line: Number(line ?? withNotes.match(NOTE_IN_PROGRAM)?.[1]) || null,
  };
}

/**
 * The same for a failed link. A function that the program only declares is missing anywhere.
 * @param {string} said
 * @param {string} source
 * @returns {Outcome["setAside"]}
 */
export function doubtOnLink(said, source) {
  const what = said.match(/(?:undefined symbol|signature mismatch): (.*)/)?.[1] ?? said.trim();
  const name = what.match(/^[\w:]*?(\w+)(\(|$)/)?.[1];
  const isDeclared = new RegExp(`\\b(?!return\\b|else\\b)\\w+[ *&]+${name}\\s*\\(`).test(source);
  // Microsoft's names end in `_s`, and the contests lack them too.
  const isCertain = said.includes("undefined symbol") && name && (isDeclared || /_s$/.test(name));
  return isCertain ? undefined : { why: "lacks", what };
}

/**
 * Why a program that did compile cannot be trusted here, if its warnings show that.
 * @param {string} said
 * @param {boolean} hasLong
 * @returns {Outcome["setAside"]}
 */
export function doubtOnWarnings(said, hasLong) {
  for (const [, line, words] of said.matchAll(WARNING)) {
    // There, each argument of `printf` takes 64 bits, so a wrong size does no harm.
    const [, wanted = "", given = ""] = words.match(BAD_FORMAT) ?? [];
    const isMisread = /long long/.test(wanted) !== /long long/.test(given);
    if (isMisread || (hasLong && NEEDS_WIDTH.some((pattern) => pattern.test(words)))) {
      return { why: "width", line: Number(line) };
    }
  }
  return undefined;
}

/** @param {string} source Whether it may have a value of 32 bits that has 64 at the contests. */
export function mayHaveLong(source) {
  const rest = source.replace(/\blong\s+(unsigned\s+|int\s+)*(long|double)\b/g, "");
  return /\b(long|s?size_t|ptrdiff_t|u?intptr_t|u?int_fast\d+_t|(0x[\da-f]+|\d+)u?lu?)\b/i.test(
    rest,
  );
}
