// The worker in which the judge and a runtime's machine take turns. script/sandbox.js is its other end.

import init, { judge } from "../../generated/statewalk_web_worker.js";
import { Pace } from "./pace.js";

const MILLISECONDS_BETWEEN_BEATS = 200;

class Host {
  #machine;
  #pace;
  #tell;
  /** @type {{name: string, source: string, outcome: Outcome} | undefined} */
  #built;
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
      progress: (stage, done, total) => tellIfNew({ progress: { stage, done, total } }),
      noteFailure: (failure) => tellIfNew({ early: JSON.parse(failure) }),
      slowdown: () => this.#pace.slowdown,
    };
    return JSON.parse(judge(order.contest, order.language, order.name, order.text));
  }

  /** @param {Task} task */
  #perform(task) {
    const { name, source } = task;
    if (this.#built?.name !== name || this.#built.source !== source) {
      this.#built = { name, source, outcome: this.#machine.build({ name, source }) };
    }
    const { outcome } = this.#built;
    if (task.mode === "build" || outcome.code || outcome.setAside) return outcome;
    const announce = (/** @type {number} */ seconds) => this.#tell({ running: seconds });
    return this.#pace.run(task, announce, () => this.#beat());
  }

  #beat() {
    if (Date.now() - this.#lastBeat < MILLISECONDS_BETWEEN_BEATS) return;
    this.#lastBeat = Date.now();
    this.#tell({ beat: true });
  }
}

/** @param {Load} load */
export function serve(load) {
  /** @param {MessageEvent<Record<string, ArrayBuffer>>} event */
  async function start({ data: files, ports: [port] }) {
    const tell = (/** @type {News} */ news) => port.postMessage(news);
    const fail = (/** @type {unknown} */ error) => tell({ failure: `${error}` });
    try {
      await init({ module_or_path: files["judge.wasm"] });
      const host = new Host(await load(files), tell);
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
