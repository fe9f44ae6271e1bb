// The worker in which the judge and a runtime's machine take turns. script/sandbox.js is its other end.

import init, { judge } from "../../generated/statewalk_web_worker.js";
import { Pace } from "./pace.js";

const MILLISECONDS_BETWEEN_BEATS = 200;

class Host {
  #machine;
  #pace;
  #tell;
  /** @type {Map<string, Built>} The builds of the program that is being judged. */
  #builds = new Map();
  /** @type {Progress | undefined} */
  #progress;
  #text = "";
  #lastBeat = 0;

  /**
   * @param {Machine} machine
   * @param {(news: News) => void} tell
   */
  constructor(machine, tell) {
    this.#machine = machine;
    this.#pace = new Pace(machine);
    this.#tell = tell;
  }

  /** @param {Order} order */
  obey(order) {
    if (order.trace) return this.#perform(order.trace);

    if (order.text !== this.#text) this.#builds.clear();
    [this.#text, this.#progress] = [order.text, undefined];
    this.#pace.measure();
    // The judge asks the same things again if it is given the same outcomes.
    const known = [...order.outcomes];
    /** The page has heard all that came before the last known outcome. */
    const tellIfNew = (/** @type {News} */ news) => known.length === 0 && this.#tell(news);
    globalThis.statewalkHost = {
      perform: (task) => {
        const earlier = known.shift();
        if (earlier) return earlier;
        const outcome = JSON.stringify(this.#perform(JSON.parse(task)));
        this.#tell({ outcome });
        return outcome;
      },
      progress: (stage, done, total) => {
        this.#progress = { stage, done, total };
        tellIfNew({ progress: this.#progress });
      },
      noteFailure: (failure) => tellIfNew({ early: JSON.parse(failure) }),
      slowdown: () => this.#pace.slowdown,
    };
    return JSON.parse(judge(order.contest, order.language, order.name, order.text));
  }

  /** @param {Task} task */
  #perform(task) {
    const built = this.#build(task);
    const { outcome } = built;
    if (task.mode === "build" || outcome.code || outcome.setAside) return outcome;
    const announce = (/** @type {number} */ seconds) => this.#tell({ running: seconds });
    return this.#pace.run(built, task, announce, () => this.#beat());
  }

  /** @param {Buildable} program */
  #build({ language, name, source, defines, dialects, isChecked }) {
    const program = { language, name, source, defines, dialects, isChecked };
    const key = JSON.stringify(program);
    const known = this.#builds.get(key);
    if (known) return known;
    this.#tell({ progress: { stage: "site-compiling", done: 0, total: 0 } });
    const built = this.#machine.build(program);
    this.#builds.set(key, built);
    this.#tell({ progress: this.#progress });
    return built;
  }

  #beat() {
    if (Date.now() - this.#lastBeat < MILLISECONDS_BETWEEN_BEATS) return;
    this.#lastBeat = Date.now();
    this.#tell({ beat: true });
  }
}

/**
 * @param {Record<string, ArrayBuffer>} files
 * @returns {Promise<Record<string, ArrayBuffer>>} The same, as they were before they were published.
 */
async function unpacked(files) {
  const entries = Object.entries(files).map(async ([name, bytes]) => {
    if (!name.endsWith(GZIPPED)) return [name, bytes];
    const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
    return [name.slice(0, -GZIPPED.length), await new Response(stream).arrayBuffer()];
  });
  return Object.fromEntries(await Promise.all(entries));
}

/** @param {Load} load */
export function serve(load) {
  /** @param {MessageEvent<Record<string, ArrayBuffer>>} event */
  async function start({ data: files, ports: [port] }) {
    const tell = (/** @type {News} */ news) => port.postMessage(news);
    const fail = (/** @type {unknown} */ error) => tell({ failure: `${error}` });
    try {
      await init({ module_or_path: files["judge.wasm"] });
      const host = new Host(await load(await unpacked(files)), tell);
      port.onmessage = ({ data: order }) => {
        try {
          tell({ result: host.obey(order) });
        } catch (error) {
          fail(error);
        }
      };
      tell({ result: true });
    } catch (error) {
      fail(error);
    }
  }
  addEventListener("message", start, { once: true });
}
