// The seam between the site and a language. A runtime's folder has three files that others read:
//
//   about.js      a `Runtime`, for the page
//   downloads.js  a `Downloads`, for the bundler
//   worker.js     calls `serve` of script/worker/serve.js with a `Load`

type Runtime = {
  /** The name of its folder, and of its language in the runner's table. */
  name: string;
  /** Of the files that it opens. The first is for a program that has no name. */
  extensions: string[];
  highlighting: import("@codemirror/state").Extension;
  /** A program with a bug, for each problem. */
  samples: Record<string, string>;
  /** Whether its machine does tasks in the mode `trace`. */
  canTrace: boolean;
  /** The ids of the texts for while it loads, and for if it cannot. */
  words: { loading: string; notLoaded: string };
};

/** The large files, which are fetched only when they are needed. Paths are from crates/web. */
type Downloads = {
  /** Where they go in the site. A browser keeps it for good, so its name must hold their version. */
  folder: string;
  /** It is bundled, and runs in the worker after worker.js. */
  script: string;
  files: string[];
};

/** Starts a machine. It is given its downloads by name, since a worker can fetch nothing. */
type Load = (files: Record<string, ArrayBuffer>) => Promise<Machine>;

type Machine = {
  /** Makes `program` the one that is run. If it does not compile, the code is not 0. */
  build(program: { name: string; source: string }): Outcome;
  /**
   * Runs it from a fresh start, with times by the wall clock. `beat` is to be called often, for as
   * long as the machine could still end the run by itself.
   */
  run(task: Task & { slowdown: number }, beat: () => void): Outcome;
  /** Times a typical search, and gives how many times as long it took as on the test machine. */
  measure(): number;
};

/** `Task` of worker/src/program.rs. */
type Task = {
  mode: "build" | "run" | "watch" | "trace";
  name: string;
  source: string;
  input: string;
  /** The paths at which the input is put. */
  files: string[];
  seconds: number;
  memory: number;
  output: number;
};

/** `Outcome` of worker/src/program.rs, and what a trace adds. */
type Outcome = {
  code?: number;
  limit?: "time" | "memory" | "output" | null;
  /** Why the browser cannot do this run. Nothing else of it then counts. */
  setAside?: {
    why: "stack" | "threads" | "memory" | "lacks" | "broke";
    what?: string;
    line?: number | null;
  };
  seconds?: number;
  memory?: number;
  stdout?: string;
  stderr?: string;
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

/** What the bundler made of each runtime's `Downloads`, by the runtime's name. */
declare const DOWNLOADS: Record<string, { folder: string; script: string; files: string[] }>;
