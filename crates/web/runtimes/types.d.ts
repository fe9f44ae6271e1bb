// The seam between the site and a language. A runtime's folder has three files that others read:
//
//   about.js      a `Runtime` for each of its languages, for the page
//   downloads.js  a `Downloads`, for the bundler
//   worker.js     calls `serve` of script/worker/serve.js with a `Load`

type Runtime = {
  /** The name of its language in the runner's table. */
  name: string;
  title: string;
  folder: string;
  /** Of the files that it opens. The first is for a program that has no name. */
  extensions: string[];
  /** Whether a text shows signs of this language. The first in list.js that does is taken. */
  recognises(text: string): boolean;
  highlighting: import("@codemirror/state").Extension;
  /** A program with a bug, for each problem. */
  samples: Record<string, string>;
  /** Whether its machine does tasks in the mode `trace`. */
  canTrace: boolean;
  /**
   * The ids of the texts for while it loads, and for if it cannot. One that is large tells its `size`
   * beforehand, and is loaded only for judging.
   */
  words: { loading: string; notLoaded: string; size?: string };
};

/** The large files, which are fetched only when they are needed. Paths are from crates/web. */
type Downloads = {
  /** Where they go in the site. A browser keeps it for good, so its name must hold their version. */
  folder: string;
  /** It is bundled, and runs in the worker after worker.js. */
  script?: string;
  files: string[];
  /** Whether the files are published compressed, for a host that would not do it. */
  isGzipped?: boolean;
};

/** Starts a machine. It is given its downloads by name, since a worker can fetch nothing. */
type Load = (files: Record<string, ArrayBuffer>) => Promise<Machine>;

type Machine = {
  build(program: Buildable): Built;
  /** Times a typical search, and gives how many times as long it took as on the test machine. */
  measure(): number;
};

type Built = {
  /** If it does not compile, the code is not 0. Errors and warnings are in `stderr`. */
  outcome: Outcome;
  /**
   * Runs it from a fresh start, with times by the wall clock. `beat` is to be called often, for as
   * long as the machine could still end the run by itself.
   */
  run(task: Task & { slowdown: number }, beat: () => void): Outcome;
};

/** `Buildable` of worker/src/program.rs. */
type Buildable = {
  language: string;
  name: string;
  source: string;
  /** The names that the contest defines. */
  defines: string[];
  /** The compiler's flag for each version of the language, to be tried in turn. */
  dialects: string[];
  /** Whether it is to catch bad accesses to memory, and to count its lines. */
  isChecked: boolean;
};

/** `Task` of worker/src/program.rs. */
type Task = Buildable & {
  /** `count` counts lines from the start, and `watch` once a sound search would be over. */
  mode: "build" | "run" | "count" | "watch" | "trace";
  input: string;
  /** The paths at which the input is put. */
  files: string[];
  seconds: number;
  memory: number;
  output: number;
};

type Crash = { exception: string; detail: string; line?: number };

/** `Outcome` of worker/src/program.rs, and what a trace adds. */
type Outcome = {
  code?: number;
  signal?: string;
  /** Without this, it is read from `stderr`. */
  crash?: Crash;
  limit?: "time" | "memory" | "output" | null;
  /** Why the browser cannot do this run. Nothing else of it then counts. */
  setAside?: {
    why: "stack" | "threads" | "memory" | "lacks" | "compiler" | "width" | "broke";
    what?: string;
    line?: number | null;
  };
  seconds?: number;
  idleSeconds?: number;
  memory?: number;
  stdout?: string;
  stderr?: string;
  /** The copy of the input that `stdout` was taken from. */
  outputFile?: string;
  lineCounts?: [line: number, count: number][];
  steps?: Step[];
  isCut?: boolean;
};

type Step = {
  /** It is null once the program's last line has run. */
  line: number | null;
  scope: string;
  variables: Variable[];
  hasMore: boolean;
  /** The bytes printed so far. */
  printed: number;
  leftOut: number;
};

type Variable = {
  name: string;
  text: string;
  /** For a table that is mostly one value: that value. `text` then has only the other entries. */
  others?: string;
  /** What has changed inside it since it was last shown. */
  changes: string[];
};

/** What the bundler made of a `Downloads`. `sizes` has the bytes of each file, by its name. */
type Published = { folder: string; script?: string; sizes: Record<string, number> };
/** By the name of each runtime's folder. */
declare const DOWNLOADS: Record<string, Published>;
