// A machine's times, scaled to those of an ordinary computer.

const SAMPLES = 3;
/** A device's speed drifts, so the oldest sample is replaced this often. */
const MILLISECONDS_BETWEEN_SAMPLES = 2000;
/** About what starting a process costs. The judge scales its allowances from the start-up. */
const START_UP_SECONDS = 0.02;
/** After a timeout this long, the browser's speed is measured again. */
const SECONDS_WORTH_CHECKING = 2;
/** If it has got slower by this factor, the run is repeated with more time. */
const NOTABLY_SLOWER = 1.5;

export class Pace {
  /** How many times as long as on the test machine a search takes here. */
  slowdown = 1;
  #machine;
  /** @type {number[]} */
  #samples = [];
  #lastSampled = 0;

  /** @param {Machine} machine */
  constructor(machine) {
    this.#machine = machine;
  }

  /** Takes `count` new samples in place of the oldest. */
  measure(count = SAMPLES) {
    const fresh = Array.from({ length: count }, () => this.#machine.measure());
    this.#samples = [...this.#samples, ...fresh].slice(-SAMPLES);
    this.#lastSampled = performance.now();
    const sorted = [...this.#samples].sort((a, b) => a - b);
    this.slowdown = Math.max(1, sorted[sorted.length >> 1]);
  }

  /**
   * @param {Built} built
   * @param {Task} task
   * @param {(seconds: number) => void} announce Hears how long each attempt may take.
   * @param {() => void} beat
   * @returns {Outcome}
   */
  run(built, task, announce, beat) {
    if (performance.now() - this.#lastSampled > MILLISECONDS_BETWEEN_SAMPLES) this.measure(1);
    const { slowdown } = this;
    const seconds = task.seconds * slowdown;
    announce(seconds);
    const outcome = built.run({ ...task, seconds, slowdown }, beat);
    // A process would have been killed at the limit.
    outcome.seconds = Math.min((outcome.seconds ?? 0) / slowdown + START_UP_SECONDS, task.seconds);

    if (outcome.limit === "time" && task.mode === "run" && task.seconds >= SECONDS_WORTH_CHECKING) {
      announce(Infinity);
      this.measure();
      if (this.slowdown > slowdown * NOTABLY_SLOWER) return this.run(built, task, announce, beat);
    }
    return outcome;
  }
}
