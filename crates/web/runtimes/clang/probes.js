// What is added to a program's assembly, so that a run can be ended and its lines counted.
//
// Nothing can interrupt WebAssembly, so each loop and each function burns a unit of fuel, and calls
// the host when that runs out. WebAssembly is a stack machine: instructions that leave the stack as
// they found it may go between any two others.

/** The clock is slow to read, so the host is called only once in so many loops and calls. */
const FUEL = 4096;
export const COUNT_BYTES = 4;

const DECLARATIONS = `
  .functype statewalk_tick () -> ()
  .functype statewalk_fill (i32, i32, i32) -> ()
  .globaltype statewalk_fuel, i32
statewalk_fuel:
`;

const BURN_FUEL = `
  global.get statewalk_fuel
  i32.eqz
  if
  call statewalk_tick
  i32.const ${FUEL}
  global.set statewalk_fuel
  end_if
  global.get statewalk_fuel
  i32.const 1
  i32.sub
  global.set statewalk_fuel`;

const LOOP_OR_ENTRY = /^(\tloop\b|# %bb\.0:).*/gm;
/** After one of these, the line that ran last may be any other. */
const JUMP = /^\t(block|loop|try|catch|catch_all|delegate|end_\w+|br\w*|call\w*)\b/;
/** These only mark where a jump may go, so the code before them is another line's. */
const MARK = /^\t(block|loop|try|catch|catch_all|delegate|end_\w+)\b/;

/**
 * Makes a program one that can be ended. The host also fills memory for it, to see what it uses.
 * @param {string} assembly
 */
export function withFuel(assembly) {
  const filling = assembly.replace(/^\tmemory\.fill\b.*/gm, "\tcall statewalk_fill");
  return DECLARATIONS + filling.replace(LOOP_OR_ENTRY, `$&${BURN_FUEL}`);
}

/**
 * Puts a probe wherever a line of `file` starts or goes on. `statewalk_lines` is then an array of the
 * line that ran last, and a count for each probe.
 * @param {string} assembly With the compiler's `.loc` directives.
 * @param {string} file
 */
export function withLineProbes(assembly, file) {
  const rows = assembly.split("\n");
  const own = rows.find((row) => /^\t\.file\t\d/.test(row) && row.includes(`"${file}"`));
  const ownNumber = own?.match(/\d+/)?.[0];
  /** @type {number[]} The line of each probe. */
  const lines = [];
  let [line, probed] = [0, 0];
  const probing = rows.map((row) => {
    const place = row.match(/^\t\.loc\t(\d+) (\d+)/);
    if (place) line = place[1] === ownNumber ? Number(place[2]) : 0;
    if (place || /^\t\.file\t\d/.test(row)) return "";
    if (row.startsWith("\tend_function")) line = 0;
    const isDue = line && line !== probed && /^\t[a-z]/.test(row) && !MARK.test(row);
    const before = isDue ? probe(line, lines.push(line)) : "";
    if (isDue) probed = line;
    if (JUMP.test(row)) probed = 0;
    return before + row;
  });
  return { assembly: probing.join("\n") + array(1 + lines.length), lines };
}

/**
 * @param {number} line
 * @param {number} index
 */
function probe(line, index) {
  const count = `statewalk_lines+${index * COUNT_BYTES}`;
  return `
  i32.const 0
  i32.const ${line}
  i32.store statewalk_lines
  i32.const 0
  i32.const 0
  i32.load ${count}
  i32.const 1
  i32.add
  i32.store ${count}
`;
}

/** @param {number} length */
function array(length) {
  return `
  .type statewalk_lines,@object
  .section .bss.statewalk_lines,"",@
  .globl statewalk_lines
  .p2align 2
statewalk_lines:
  .skip ${length * COUNT_BYTES}
  .size statewalk_lines, ${length * COUNT_BYTES}
`;
}
