// Clang and its linker, as commands that work on files in memory.

import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { parseTar } from "nanotar";
import { place, writeCall } from "./disk.js";

export class Toolchain {
  #module;
  #root = new PreopenDirectory("/", new Map());
  /** @type {Uint8Array[]} */
  #headers = [];

  /**
   * @param {WebAssembly.Module} module All of LLVM's tools in one.
   * @param {ArrayBuffer} resources A tar of the headers and libraries.
   */
  constructor(module, resources) {
    this.#module = module;
    for (const { name, type, data } of parseTar(resources)) {
      if (type !== "file") continue;
      const file = new File([]);
      // The constructor would copy it.
      file.data = data ?? file.data;
      place(this.#root.dir, `usr/${name}`, file);
      if (/^include\/(c\+\+|wasm32)/.test(name)) this.#headers.push(file.data);
    }
  }

  /**
   * @param {string} path
   * @param {string} text
   */
  write(path, text) {
    place(this.#root.dir, path, new File(new TextEncoder().encode(text)));
  }

  /** @param {string} name */
  read(name) {
    const { data } = /** @type {File} */ (this.#root.dir.contents.get(name));
    return /** @type {Uint8Array<ArrayBuffer>} */ (data);
  }

  /** @param {string} name */
  has(name) {
    return this.#root.dir.contents.has(name);
  }

  /** @param {string} word Whether any header of the standard libraries has it. */
  knows(word) {
    const [pattern, decoder] = [new RegExp(`\\b${word}\\b`), new TextDecoder()];
    return this.#headers.some((header) => pattern.test(decoder.decode(header)));
  }

  /**
   * Runs a tool in an instance of its own.
   * @param {string[]} command
   * @param {string} output The file that it is to make.
   */
  run(command, output) {
    // A tool cannot replace a file here.
    this.#root.dir.contents.delete(output);
    const decoder = new TextDecoder();
    let said = "";
    const messages = new ConsoleStdout((bytes) => {
      said += decoder.decode(bytes, { stream: true });
    });
    const streams = [new OpenFile(new File([])), messages, messages, this.#root];
    const wasi = new WASI(["llvm", ...command, "-o", output], [], streams, { debug: false });
    const imports = { wasi_snapshot_preview1: { ...wasi.wasiImport, fd_write: writeCall(wasi) } };
    try {
      const code = wasi.start(/** @type {any} */ (new WebAssembly.Instance(this.#module, imports)));
      return { isDone: code === 0, said };
    } catch (error) {
      // Only its last words tell whether it has run out of memory.
      throw new Error(`${error}: ${said}`);
    }
  }
}
