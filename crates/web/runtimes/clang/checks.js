// What the compiler's checks call when they fail. Each is given the address of a record: a place in
// the source (a file, a line and a column), and then the types that are involved.

const [LINE, FIRST_TYPE, SECOND_TYPE] = [4, 12, 16];
/** A type's name follows its kind and its size. */
const TYPE_NAME = 4;
/** It has 32 bits here, and 64 at the contests. A name for it comes as `'size_t' (aka '…')`. */
const LONG = /'(const )?(unsigned )?long'\)?$/;

/** For the checked build. The words for them below are those of the command line's. */
export const UNDEFINED_CHECKS = ["array-bounds", "null", "integer-divide-by-zero", "return"];
/** For any build of a source that may have a `long`. */
export const WIDTH_CHECKS = [
  "signed-integer-overflow",
  "unsigned-integer-overflow",
  "shift-base",
  "shift-exponent",
  "unsigned-shift-base",
  "float-cast-overflow",
  "implicit-signed-integer-truncation",
  "implicit-unsigned-integer-truncation",
];

/**
 * @typedef {object} Checked
 * @property {() => import("./memory.js").Memory} memory
 * @property {(crash: Crash) => void} isUndefined
 * @property {(line: number) => void} isTooNarrow
 */

/** @param {Checked} run */
export function checkHandlers({ memory, isUndefined, isTooNarrow }) {
  const lineOf = (/** @type {number} */ record) => memory().word(record + LINE);
  /** @type {Map<number, string>} A hash may overflow an `int` millions of times. */
  const names = new Map();
  const typeAt = (/** @type {number} */ field) => {
    if (!names.has(field)) names.set(field, memory().text(memory().word(field) + TYPE_NAME));
    return names.get(field) ?? "";
  };
  const fails = (/** @type {string} */ exception) => (/** @type {number} */ record) =>
    isUndefined({ exception, detail: "", line: lineOf(record) });
  const overflows =
    (field = FIRST_TYPE, type = LONG) =>
    (/** @type {number} */ record) =>
      type.test(typeAt(record + field)) && isTooNarrow(lineOf(record));
  // `size() - 1`, and adding a step of -1, wrap around on purpose, and alike at any width.
  const overflowsIfSigned = overflows(FIRST_TYPE, /'long'\)?$/);

  return {
    __ubsan_handle_out_of_bounds: (/** @type {number} */ record, /** @type {number} */ value) => {
      // A value that is wider than an address is passed by its address.
      const index = /long long/.test(typeAt(record + SECOND_TYPE)) ? memory().word(value) : value;
      const detail = `for type ${typeAt(record + FIRST_TYPE)}`;
      isUndefined({ exception: `index ${index | 0} out of bounds`, detail, line: lineOf(record) });
    },
    __ubsan_handle_type_mismatch_v1: fails("use of a null pointer"),
    __ubsan_handle_divrem_overflow: fails("division by zero"),
    __ubsan_handle_missing_return: fails(
      "execution reached the end of a value-returning function without returning a value",
    ),
    __ubsan_handle_add_overflow: overflowsIfSigned,
    __ubsan_handle_sub_overflow: overflowsIfSigned,
    __ubsan_handle_negate_overflow: overflowsIfSigned,
    __ubsan_handle_mul_overflow: overflows(),
    __ubsan_handle_shift_out_of_bounds: overflows(),
    __ubsan_handle_float_cast_overflow: overflows(SECOND_TYPE),
    __ubsan_handle_implicit_conversion: overflows(SECOND_TYPE),
  };
}
