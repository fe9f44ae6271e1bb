// What both the compiler and a program need of files in memory, beyond what the WASI library gives.

import { Directory, OpenFile, wasi as WASI_TYPES } from "@bjorn3/browser_wasi_shim";

/** @typedef {import("@bjorn3/browser_wasi_shim").File} File */

/**
 * Puts `file` at `path`, and makes the folders on the way.
 * @param {Directory} root
 * @param {string} path
 * @param {File} file
 */
export function place(root, path, file) {
  const names = path.split("/").filter((name) => name && name !== ".");
  const last = names.pop() ?? "";
  let folder = root;
  for (const name of names) {
    const known = folder.contents.get(name);
    const inner = known instanceof Directory ? known : new Directory(new Map());
    folder.contents.set(name, inner);
    folder = inner;
  }
  folder.contents.set(last, file);
}

/**
 * The system call `fd_write`. The library's own copies the whole file whenever that gets longer.
 * @param {import("@bjorn3/browser_wasi_shim").WASI} wasi
 * @param {(file: File, length: number) => void} [beforeGrowing]
 * @returns {(descriptor: number, parts: number, count: number, written: number) => unknown}
 */
export function writeCall(wasi, beforeGrowing) {
  return (descriptor, parts, count, written) => {
    const open = wasi.fds[descriptor];
    if (open instanceof OpenFile) {
      const view = new DataView(wasi.inst.exports.memory.buffer);
      const sizes = WASI_TYPES.Ciovec.read_bytes_array(view, parts, count);
      const end = sizes.reduce((sum, part) => sum + part.buf_len, Number(open.file_pos));
      if (end > open.file.data.length) {
        beforeGrowing?.(open.file, end);
        lengthen(open.file, end);
      }
    }
    return wasi.wasiImport.fd_write(descriptor, parts, count, written);
  };
}

/**
 * @param {File} file
 * @param {number} length
 */
function lengthen(file, length) {
  let { buffer } = file.data;
  if (length > buffer.byteLength) {
    buffer = new ArrayBuffer(Math.max(length, 2 * buffer.byteLength));
    new Uint8Array(buffer).set(file.data);
  }
  file.data = new Uint8Array(buffer, 0, length);
}
