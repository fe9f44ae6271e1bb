// What passes between the page, the worker and Rust. The runtimes' own are in ../runtimes/types.d.ts.

/** A sentence, as text and code in turn. */
type Pieces = string[];

/** A report in one language: see worker/src/lib.rs. */
type View = {
  label: string;
  reason: Pieces | null;
  /** Whether there is nothing to add to the verdict. */
  isPlain: boolean;
  findings: { kind: string; role: string; line: number | null; text: Pieces; busy: number[] }[];
  /** Where it crashed, does not compile, or needs what the browser lacks. */
  line: number | null;
  speed: string | null;
  page: string;
};

/** One case, with the commands that a solution gave for it. */
type Playable = { input: string; attempt: string };
type Judged = {
  verdict: string;
  views: Record<string, View>;
  trace: Task | null;
  case: Playable | null;
};
/** A failure that is known before the verdict, with its reason in each language. */
type Early = { reasons: Record<string, Pieces>; trace: Task };
type Entry = { contest: string; language: string; name: string; text: string };
type Progress = { stage: string; done: number; total: number };
type Order = (Entry & { outcomes: string[]; trace?: undefined }) | { trace: Task };

/** One thing that the worker tells the page. */
type News = {
  /** A run has started, and may take so many seconds. */
  running?: number;
  /** The run can still be ended from within. */
  beat?: true;
  outcome?: string;
  progress?: Progress;
  early?: Early;
  result?: unknown;
  failure?: string;
};

/** The text of worker/start.js. */
declare const SANDBOX_SCRIPT: string;
/** What ends the name of a download that is published compressed. */
declare const GZIPPED: string;
/** The files of one visit, and a hash of them. */
declare const SHELL: { files: string[]; version: string };

declare var statewalkHost: {
  perform(task: string): string;
  progress(stage: string, done: number, total: number): void;
  noteFailure(failure: string): void;
  slowdown(): number;
};
