// Where a visitor's program runs: a worker, inside a frame that has no origin and may load nothing.
// So the program reaches neither the network nor the site's storage, and removing the frame ends it.

import { workerFiles } from "./downloads.js";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";
/** A run that is this far past its limit is in a call that its machine cannot interrupt. */
const GRACE_SECONDS = 3;
const TICK_SECONDS = 0.25;
/** WebKit ends a worker only once its WebAssembly calls JavaScript, which one long call never does. */
const IS_WEBKIT = /AppleWebKit/.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent);
/** A run that has been silent for this long is in such a call. */
const SILENCE_MILLISECONDS = 1500;
/** How the browsers, and the compiler, say so. */
const OUT_OF_MEMORY = /out of memory|allocat(e|ion)/i;

/** Why there is no result. Its message is the id of a text. */
export class NoResult extends Error {}

/**
 * @param {unknown} cause
 * @param {string} words Unless it is the memory that has run out.
 */
function failure(cause, words = "site-broke") {
  return new NoResult(OUT_OF_MEMORY.test(`${cause}`) ? "site-no-memory" : words, { cause });
}

class Stuck extends NoResult {
  /** @param {number} seconds The limit that the run had. */
  constructor(seconds) {
    super("site-stopped");
    this.seconds = seconds;
  }
}

/** Judging waits until `work` is done. */
class Pause extends Error {
  /** @param {() => Promise<void>} work */
  constructor(work) {
    super();
    this.work = work;
  }
}

export class Sandbox {
  /** @type {HTMLIFrameElement | undefined} */
  #frame;
  #port = new MessageChannel().port1;
  /** @type {{folder: string, ready: Promise<unknown>, fetching: AbortController} | undefined} */
  #started;
  /** @type {(why: Error) => void} Ends whatever is being waited for. */
  #abort = () => {};
  #isRunning = false;
  #isJudging = false;
  #onRunningOn;
  #onDownload;

  /**
   * @param {() => void} onRunningOn Hears of a program that the browser could not end.
   * @param {(done: number, total: number) => void} onDownload
   */
  constructor(onRunningOn, onDownload) {
    this.#onRunningOn = onRunningOn;
    this.#onDownload = onDownload;
    // The frame speaks only if its worker cannot start.
    addEventListener("message", ({ source, data: cause }) => {
      const isOurs = source && source === this.#frame?.contentWindow;
      if (isOurs) this.stop(failure(cause));
    });
  }

  /**
   * Starts `runtime`, unless it is running.
   * @param {Runtime} runtime
   */
  prepare(runtime) {
    if (this.#started?.folder !== runtime.folder) {
      this.stop();
      const { port1, port2 } = new MessageChannel();
      this.#port = port1;
      const fetching = new AbortController();
      const ready = this.#wait(() => this.#start(runtime, port2, fetching.signal));
      this.#started = { folder: runtime.folder, ready, fetching };
    }
    return this.#started.ready;
  }

  /** @param {Error} why */
  stop(why = new NoResult("site-stopped")) {
    const [frame, port] = [this.#frame, this.#port];
    const end = () => {
      frame?.remove();
      port.close();
    };
    if (IS_WEBKIT && this.#isRunning) {
      const silence = setTimeout(() => {
        end();
        this.#onRunningOn();
      }, SILENCE_MILLISECONDS);
      port.onmessage = ({ data: news }) => {
        if (news.running) return;
        clearTimeout(silence);
        end();
      };
    } else if (frame) end();
    this.#started?.fetching.abort();
    this.#frame = this.#started = undefined;
    this.#isRunning = false;
    this.#abort(why);
  }

  /**
   * @param {Runtime} runtime
   * @param {Entry} entry
   * @param {(news: News) => void} hear
   * @returns {Promise<Judged>}
   */
  async judge(runtime, entry, hear) {
    /** @type {string[]} A new worker is told all that happened so far, and goes on from there. */
    const outcomes = [];
    for (;;) {
      try {
        this.#isJudging = true;
        return await this.#ask(runtime, { ...entry, outcomes }, (news) => {
          if (news.outcome) outcomes.push(news.outcome);
          hear(news);
        }).finally(() => {
          this.#isJudging = false;
        });
      } catch (error) {
        if (error instanceof Pause) await error.work();
        // In WebKit, each further run like it would take a core for good.
        else if (!(error instanceof Stuck) || IS_WEBKIT) throw error;
        else outcomes.push(JSON.stringify({ limit: "time", seconds: error.seconds }));
      }
    }
  }

  /**
   * Has judging wait while `work` uses the sandbox.
   * @param {() => Promise<void>} work
   * @returns {Promise<void>}
   */
  pauseFor(work) {
    return new Promise((done) => {
      if (this.#isJudging) this.stop(new Pause(() => work().finally(done)));
      else done();
    });
  }

  /**
   * @param {Runtime} runtime
   * @param {Task} trace
   * @returns {Promise<Outcome | undefined>}
   */
  trace(runtime, trace) {
    return this.#ask(runtime, { trace }).catch((error) => {
      if (!(error instanceof Stuck)) throw error;
    });
  }

  /**
   * @param {Runtime} runtime
   * @param {Order} order
   * @param {(news: News) => void} [hear]
   */
  async #ask(runtime, order, hear) {
    await this.prepare(runtime);
    return this.#wait(() => this.#port.postMessage(order), hear);
  }

  /**
   * @param {Runtime} runtime
   * @param {MessagePort} port
   * @param {AbortSignal} signal
   */
  async #start(runtime, port, signal) {
    const frame = document.createElement("iframe");
    this.#frame = frame;
    try {
      const files = await workerFiles(runtime, signal, this.#onDownload);
      if (this.#frame !== frame) return;
      frame.hidden = true;
      frame.sandbox.add("allow-scripts");
      frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${SANDBOX_SCRIPT}</script>`;
      frame.onload = () => frame.contentWindow?.postMessage(files, "*", [port]);
      document.body.append(frame);
    } catch (cause) {
      if (this.#frame === frame) this.stop(failure(cause, runtime.words.notLoaded));
    }
  }

  /**
   * Calls `begin`, and waits for the worker's result.
   * @param {() => void} begin
   * @param {(news: News) => void} [hear]
   * @returns {Promise<any>}
   */
  #wait(begin, hear) {
    let [limit, waited] = [Infinity, 0];
    // Ticks are counted, and not the clock, so that time asleep does not count.
    const watchdog = setInterval(() => {
      waited += TICK_SECONDS;
      if (waited > limit + GRACE_SECONDS) this.stop(new Stuck(limit));
    }, TICK_SECONDS * 1000);
    return new Promise((resolve, reject) => {
      this.#abort = reject;
      this.#port.onmessage = (/** @type {MessageEvent<News>} */ { data: news }) => {
        if (news.beat) return;
        [limit, waited] = [news.running || Infinity, 0];
        this.#isRunning = limit < Infinity;
        hear?.(news);
        if (news.failure) this.stop(failure(news.failure));
        else if (news.result) resolve(news.result);
      };
      begin();
    }).finally(() => clearInterval(watchdog));
  }
}
