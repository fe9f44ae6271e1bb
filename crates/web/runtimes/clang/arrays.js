// Large global arrays. An object file for WebAssembly holds every byte of them, so building
// `int queue[100000000]` would take gigabytes. They are given fixed addresses instead, in a gap that
// the linker leaves between the stack and the other variables.

import { STACK_BYTES } from "./memory.js";

/** Each array starts at a multiple of this, and smaller ones stay where they are. */
const ALIGNMENT = 1 << 16;
const ALL_ZEROS = /^([\w.$]+):\n\t\.skip\t(\d+)\n\t\.size\t\1, \2$/gm;
const ADDRESS = /^(\t(?:i32\.const|\w+\.(?:load|store)\w*|\.int32)\s+)([\w.$]+)([+-]\d+)?/gm;

/**
 * Also gives the address at which the gap ends.
 * @param {string} assembly
 */
export function withArraysPlaced(assembly) {
  /** @type {Map<string, number>} */
  const addresses = new Map();
  // An index of -1 must not reach the stack.
  let end = STACK_BYTES + ALIGNMENT;
  const emptied = assembly.replace(ALL_ZEROS, (whole, name, size) => {
    if (size < ALIGNMENT) return whole;
    addresses.set(name, end);
    end += Math.ceil(size / ALIGNMENT) * ALIGNMENT;
    return `${name}:\n\t.skip\t1\n\t.size\t${name}, 1`;
  });
  const placed = emptied.replace(ADDRESS, (whole, before, name, offset = 0) => {
    const address = addresses.get(name);
    return address ? before + (address + Number(offset)) : whole;
  });
  return { assembly: placed, end };
}
