// One Pyodide that is as good as a new one for each run.
//
// Starting Python takes seconds, and copying its memory takes milliseconds. So the memory is saved
// once and put back before each run, and the files, which lie outside it, are tidied. A run may then
// end in any state: even an overflow of the browser's stack harms no later one.

/** @typedef {{memory: Uint8Array, handles: Map<unknown, number>}} Snapshot */

const STANDARD_STREAMS = 3;
const WORD_BYTES = 4;

export class Interpreter {
  /** Emscripten's module. Pyodide's own calls refuse to go on after an exit, and these do not. */
  #module;
  #emptyStack;
  #heapEndAddress;
  #ownNodes;
  /** @type {Snapshot["handles"]} Pyodide's number for each JavaScript object that Python holds. */
  #handles;

  /**
   * This worker can reach no address, so Pyodide is handed its files.
   * @param {Record<string, ArrayBuffer>} files
   */
  static loadPyodide(files) {
    const headers = { "Content-Type": "application/wasm" };
    globalThis.fetch = async (address) =>
      new Response(files[`${address}`.split("/").pop() ?? ""], { headers });
    return statewalkPyodide.loadPyodide({
      createPyodideModule: statewalkPyodide.createPyodideModule,
      indexURL: "file:///",
      packageBaseUrl: "file:///",
      lockFileContents: new TextDecoder().decode(files["pyodide-lock.json"]),
      jsglobals: {},
    });
  }

  /** @param {any} pyodide The files that it has now are kept. */
  constructor({ _module: module }) {
    this.#module = module;
    this.#emptyStack = module.stackSave();
    this.#heapEndAddress = module._emscripten_get_sbrk_ptr();
    this.#ownNodes = new Set(this.#nodesUnder(module.FS.root));
    this.#handles = module._hiwire_get(module.HEAPU32[module.__deduplicate_map / WORD_BYTES]);
  }

  /** @returns {number} The bytes in use, or once used: freeing gives none back. */
  get heapEnd() {
    return this.#module.HEAPU32[this.#heapEndAddress / WORD_BYTES];
  }

  /** @returns {Snapshot} */
  save() {
    return { memory: this.#module.HEAPU8.slice(0, this.heapEnd), handles: new Map(this.#handles) };
  }

  /** @param {Snapshot} snapshot */
  restore({ memory, handles }) {
    const { FS, HEAPU8, stackRestore } = this.#module;
    HEAPU8.set(memory);
    this.#handles.clear();
    for (const [object, handle] of handles) this.#handles.set(object, handle);
    stackRestore(this.#emptyStack);
    for (const stream of FS.streams.slice(STANDARD_STREAMS)) if (stream) FS.close(stream);
    FS.chdir("/");
    const added = this.#nodesUnder(FS.root).filter((node) => !this.#ownNodes.has(node));
    // This removes a node whatever rights the program has left on it.
    for (const node of added) {
      delete node.parent.contents[node.name];
      FS.destroyNode(node);
    }
  }

  /**
   * Runs `statement` until it ends or exits. Anything else that ends it is thrown.
   * @param {string} statement
   */
  execute(statement) {
    try {
      if (this.#module._PyRun_SimpleString(this.#module.stringToNewUTF8(statement)) !== 0) {
        throw new Error(`${statement} failed`);
      }
    } catch (error) {
      if (/** @type {Error} */ (error).name !== "ExitStatus") throw error;
    }
  }

  /**
   * @param {any} folder
   * @returns {any[]} Emscripten's record of each file and folder in it, at any depth.
   */
  #nodesUnder(folder) {
    const children = this.#module.FS.isDir(folder.mode) ? Object.values(folder.contents ?? {}) : [];
    return children.flatMap((child) => [child, ...this.#nodesUnder(child)]);
  }
}
